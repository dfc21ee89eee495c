"""What roll-outs learn of the decisions that follow the first, so that later ones play them better than at random.

A node is a decision as its seat meets it: the moves that led there, as far as it saw them, the dice if the game is
open, and the moves on offer. So it gathers results from every imagined match, and no seat answers a secret choice.
"""

from collections.abc import Callable, Hashable
from math import sqrt

from game.engine.match import Match
from game.engine.moves import Move
from game.rules.runtime.values import Value

_DEEPEST = 8
_WIDEST = 40
_CURIOSITY = 0.3


class _Node:
    def __init__(self, moves: int) -> None:
        self.tries: list[int] = [0] * moves
        self.totals: list[float] = [0.0] * moves

    def most_promising(self, first: int) -> int:
        """By an upper confidence bound. It has no logarithm, whose last digit differs between machines."""
        tries, totals = self.tries, self.totals
        order: list[int] = [*range(first, len(tries)), *range(first)]
        if 0 in tries:
            return next(index for index in order if not tries[index])
        reach = sqrt(sum(tries))
        return max(order, key=lambda index: totals[index] / tries[index] + _CURIOSITY * sqrt(reach / tries[index]))


class Tree:
    def __init__(self) -> None:
        self._nodes: dict[Hashable, _Node] = {}
        self.begin()

    def begin(self) -> None:
        """Starts a roll-out."""
        self._path: list[tuple[Move, tuple[Value, ...]]] = []
        self._chosen: list[tuple[_Node, int, int]] = []
        self._growing = True

    def follow(self, match: Match, move: Move) -> None:
        """Notes the move that has just been played."""
        if self._growing:
            self._path.append((move, () if match.scenario.has_secrets else match.state.drawn))
            self._growing = len(self._path) <= _DEEPEST

    def choose(self, match: Match, first: int) -> int:
        """The index of a move; `first` where it knows no better."""
        seat, moves = match.to_act, match.legal_moves()
        if seat is None or not self._growing or len(moves) > _WIDEST:
            return first
        key = (seat, *[(_as_seen(move, seat), drawn) for move, drawn in self._path], *[move.key for move in moves])
        if (node := self._nodes.get(key)) is None:
            node = self._nodes[key] = _Node(len(moves))
            self._growing = False
        self._chosen.append((node, index := node.most_promising(first), seat))
        return index

    def learn(self, worth: Callable[[int], float]) -> None:
        """Ends a roll-out, given its worth to each seat."""
        found = {seat: worth(seat) for seat in {seat for _, _, seat in self._chosen}}
        for node, index, seat in self._chosen:
            node.tries[index] += 1
            node.totals[index] += found[seat]


def _as_seen(move: Move, seat: int) -> str:
    decision = move.among.decision
    return "" if decision.seat != seat and decision.hides(move.act) else move.key
