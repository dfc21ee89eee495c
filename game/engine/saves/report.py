"""A report of a fault: a save of the last good position, with the move that went wrong from there."""

import os

from game.engine import show
from game.engine.history.drawn import Misfit
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.replaying.transcript import Line, checked_line, move_of, stable
from game.engine.saves.container import Cause, SaveError
from game.engine.saves.header import Extras
from game.engine.saves.loading import load
from game.engine.saves.writing import Snapshot
from game.files.problems import ScenarioError


def report_of(match: Match, move: Move | None, fault: object, extras: Extras | None = None) -> Snapshot:
    """`move` is None for a fault in showing or judging the position itself."""
    line = None if move is None else Line(move.among.decision.seat, move.action, stable(move.choices), [])
    return Snapshot(match.copy(), extras or Extras(), fault=str(fault)[:10_000], faulty_move=line)


def reproduce(path: str | os.PathLike[str]) -> ScenarioError | None:
    """Opens a report, plays its move and shows the outcome to everyone. Gives the fault if it comes again."""
    match, header = load(path, watched=True)
    try:
        if header.faulty_move is not None:
            act, choices = move_of(match, checked_line(header.faulty_move))
            match.play(next(move for move in match.legal_moves() if move.act is act and move.choices == choices))
        show_everything(match)
        if broken := match.broken_invariants():
            return ScenarioError(broken)
    except Misfit as misfit:
        raise SaveError(Cause.DAMAGED, f"its move does not fit its rules: {misfit}", path) from misfit
    except ScenarioError as error:
        return error
    return None


def show_everything(match: Match) -> None:
    """Runs every rule that the window could, for every viewer. Raises ScenarioError."""
    happened = show.beats(match)
    show.question(match)
    show.tips(match)
    show.ending(match)
    for viewer in (None, *range(match.players)):
        show.table(match, viewer)
        show.pages(match, viewer)
        for beat in happened:
            beat.event(viewer)
    for beat in happened:
        beat.table(None)
