"""Finds a crowded position of a game, for benchmarks, screenshots and tests of the window."""

from collections.abc import Sequence

from game import Match, make_bot
from game.engine import show
from game.engine.moves import Move
from game.rules.runtime.state import Fate
from game.rules.runtime.values import Value
from game.rules.scenario import Scenario
from game.views.table import Table

LONGEST, LOOKS_EVERY, LEFT = 600, 10, 40
"""In decisions."""


def low_dice(kind: str, options: Sequence[Value], count: int) -> list[int] | None:
    """Every die shows its lowest face, under which the shipped house grows to its largest."""
    return [options.index(min(options))] * count if kind == "roll" else None


def crowding(table: Table) -> int:
    pieces = sum(len(space.pieces) + bool(space.look.count) for space in table.spaces.values())
    return len(table.spaces) + pieces + 2 * sum(len(seat.cards) for seat in table.seats)


def busy_match(scenario: Scenario, names: Sequence[str], seeds: Sequence[int] = (1, 2), fair: bool = False) -> Match:
    """A watched match at the most crowded point of some games between bots, with play still to come.

    Unless the dice are to be `fair`, they are loaded until then in a game of rooms.
    """
    fate = low_dice if scenario.board.floors and not fair else None
    _, seed, moves = max((_trial(scenario, names, seed, fate) for seed in seeds), key=lambda trial: trial[0])
    match = Match(scenario, len(names), seed, names=names, watched=True, fate=fate)
    for move in moves:
        match.play(move)
        show.beats(match)
    match.state.fate = None
    return match


def _trial(scenario: Scenario, names: Sequence[str], seed: int, fate: Fate | None) -> tuple[int, int, list[Move]]:
    """How crowded a game gets, its seed, and the moves that lead there."""
    match, bot = Match(scenario, len(names), seed, names=names, fate=fate), make_bot("normal", seed)
    moves, crowds = list[Move](), list[tuple[int, int]]()
    while match.result is None and len(moves) < LONGEST:
        if len(moves) % LOOKS_EVERY == 0:
            crowds.append((crowding(show.table(match, None)), len(moves)))
        moves.append(bot.choose(match))
        match.play(moves[-1])
    late = [crowd for crowd in crowds if len(moves) // 3 <= crowd[1] <= len(moves) - LEFT]
    crowded, played = max(late or [(0, len(moves) // 2)])
    return crowded, seed, moves[:played]
