"""Takes back the last decision that a person made, or says why it must stand; and makes it again."""

from collections.abc import Iterable

from game.engine.history.entries import TABLE, Entry, entries
from game.engine.match import Match
from game.engine.replaying.undo import last_by, undo_for, why_no_undo
from game.files.problems import ScenarioError
from game.host.story.log import Log


def last_person(match: Match, people: tuple[int, ...]) -> int | None:
    entry = match.history
    while people and entry is not None and entry.seat not in people:
        entry = entry.before
    return entry.seat if people and entry else None


def _plainly_final(match: Match, seat: int) -> bool:
    entry = match.history
    while entry is not None and not (entry.drawn or entry.act.final):
        if entry.seat == seat:
            return False
        entry = entry.before
    return entry is not None


def undo_reason(match: Match, people: tuple[int, ...], hurried: bool) -> str:
    if people and not hurried:
        last_by(match, people)
    if (seat := last_person(match, people)) is None and people and match.start:
        seat = people[0]  # What a person last decided is in the save's history, which may not replay.
    if seat is None:
        return "There is nothing to take back."
    if hurried and not _plainly_final(match, seat):
        return ""
    try:
        reason = why_no_undo(match, seat, people)
    except ScenarioError:
        reason = "A rule went wrong since."
    if reason == match.history_gap:
        return reason
    return reason and f"{reason} The menu can rewind{', if everyone agrees' * (len(people) > 1)}."


def take_back(match: Match, seat: int, people: tuple[int, ...], log: Log) -> Log | None:
    """Gives the log cut short, which is quicker than retelling it; or None if that cannot be done."""

    def decisions() -> int:
        return sum(entry.seat != TABLE and entry.number > log.since for entry in entries(match.history))

    whole = log.decisions == decisions()
    undo_for(match, seat, people)
    if not whole or match.length < log.since:
        return None
    log.keep_first(decisions())
    return log


def since_decision_of(match: Match, seat: int) -> list[Entry]:
    """What an undo for the seat would take back, oldest first."""
    found, entry = [], match.history
    while entry is not None:
        found.append(entry)
        entry = None if entry.seat == seat else entry.before
    return found[::-1]


def play_again(match: Match, undone: Iterable[Entry]) -> None:
    """Nothing that is undone has rolled or drawn, so the same moves lead to the same position."""
    for entry in undone:
        wanted = entry.act, entry.choices
        match.play(next(move for move in match.legal_moves() if (move.act, move.choices) == wanted))
