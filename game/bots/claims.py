"""Chooses in a game of claims, where each move can be made once, and is worth much the same whenever it is made.

One random game then tells of every move that the seat made in it, and not only of the first.
"""

from collections.abc import Iterable, Sequence

from game.engine.history.entries import entries
from game.engine.match import Match

_FEWEST_CLAIMS = 8
"""With fewer in a game, a race has the work to try each move first."""
_DOUBT = 4
"""Each move starts with so many games of the average result."""


def is_a_game_of_claims(start: Match, ends: Sequence[Match]) -> bool:
    """Whether the seat went on to make many of the moves that it has now, and hardly any twice."""
    made = _claims(start, ends)
    different = sum(len(set(indexes)) for indexes, _ in made)
    return different > _FEWEST_CLAIMS * len(ends) and different > 0.9 * sum(len(indexes) for indexes, _ in made)


def best_claim(start: Match, ends: Iterable[Match]) -> int:
    """The index of the move whose games went best."""
    made, count = _claims(start, ends), len(start.legal_moves())
    average = sum(points for _, points in made) / len(made)
    gains, games = [0.0] * count, [_DOUBT] * count
    for indexes, points in made:
        for index in indexes:
            gains[index] += points - average
            games[index] += 1
    return max(range(count), key=lambda index: gains[index] / games[index])


def _claims(start: Match, ends: Iterable[Match]) -> list[tuple[list[int], int]]:
    """For each game, which of its moves the seat made, and 1 for a win or -1 for a loss. `start` has no history."""
    seat, made = start.to_act, list[tuple[list[int], int]]()
    index_of = {(move.act, move.choices): index for index, move in enumerate(start.legal_moves())}
    for end in ends:
        own = [(entry.act, entry.choices) for entry in entries(end.history) if entry.seat == seat]
        points = sum(1 if winner == seat else -1 for winner in end.result.winners) if end.result else 0
        made.append(([index_of[move] for move in own if move in index_of], points))
    return made
