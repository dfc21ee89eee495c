"""Finds a crowded position of a game, for benchmarks, screenshots and tests of the window."""

from collections.abc import Sequence

from game import Match, make_bot
from game.engine import show
from game.engine.moves import Move
from game.engine.show.table import Table
from game.rules.runtime.state import Fate
from game.rules.runtime.values import Value
from game.rules.scenario import Scenario

LONGEST, LOOKS_EVERY = 1200, 10


def high_dice(kind: str, options: Sequence[Value], count: int) -> list[int] | None:
    """Every die shows its highest face, which lets a board that is laid in play grow to its largest."""
    return [options.index(max(options))] * count if kind == "roll" else None


def crowding(table: Table) -> int:
    pieces = sum(len(space.pieces) + bool(space.look.count) for space in table.spaces.values())
    return len(table.spaces) + pieces + 2 * sum(len(seat.cards) for seat in table.seats)


def busy_match(scenario: Scenario, names: Sequence[str], seed: int = 1, left: int = 60) -> Match:
    """A watched match at the most crowded point of a game between bots that has `left` decisions still to come."""
    fate: Fate | None = high_dice if scenario.board.floors else None
    trial, match = (Match(scenario, len(names), seed, names=names, watched=w, fate=fate) for w in (False, True))
    bot, moves, crowds = make_bot("normal", seed), list[Move](), list[tuple[int, int]]()
    while trial.result is None and len(moves) < LONGEST:
        if len(moves) % LOOKS_EVERY == 0:
            crowds.append((crowding(show.table(trial, None)), len(moves)))
        moves.append(bot.choose(trial))
        trial.play(moves[-1])
    _, played = max([crowd for crowd in crowds if len(moves) // 3 <= crowd[1] <= len(moves) - left] or crowds[:1])
    for move in moves[:played]:
        match.play(move)
        show.beats(match)
    match.state.fate = None
    return match
