"""What roll-outs learn of the decisions that follow the first, so that later ones play them better.

A node is a decision as its seat meets it: the moves that led there, as far as it saw them, the dice if the game is
open, and the hints' choice or else the moves on offer and its own secret fields. So it gathers results from every
imagined match, and no seat answers a secret choice.
"""

from collections.abc import Callable, Hashable, Sequence
from math import sqrt
from typing import NamedTuple

from game.bots.hinted import Chance
from game.bots.rivals import FEWEST_RUNNERS_UP, NOTHING, Gains, shortlist
from game.engine.match import Match
from game.engine.moves import Move
from game.rules.runtime.values import Value

_DEEPEST = 8
_WIDEST = 40
_CURIOSITY = 0.3
_EVIDENCE, _SAMPLES = 2, 4
"""What it takes to overrule the hints: more standard errors than at the root, since a tree makes many such tests."""


class _Tries:
    """A decision with no hints."""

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
        self.unhinted: dict[Hashable, _Tries] = {}
        self.hinted: dict[Hashable, dict[str, Gains]] = {}
        """For each node, the rivals to the hints' choice by their keys."""


class _Fork(NamedTuple):
    """A decision at which a roll-out followed the hints."""

    node: Hashable
    depth: int
    seat: int
    moves: Sequence[Move]
    scored: Sequence[float]


class Descent:
    """One roll-out's way down the tree, and on beyond it."""

    def __init__(self, tree: Tree) -> None:
        self._tree, self._growing = tree, True
        self._indexes: list[int] = []
        self._path: list[tuple[int, str, bool, tuple[Value, ...]]] = []
        self._tried: list[tuple[_Tries, int, int]] = []
        self.forks: list[_Fork] = []
        self.overruled = False
        """Whether it has left the hints for a move that proved better."""

    def follow(self, match: Match, index: int, move: Move) -> None:
        """Notes the move that has just been played."""
        if self._growing:
            decision, drawn = move.among.decision, () if match.scenario.has_secrets else match.state.drawn
            self._indexes.append(index)
            self._path.append((decision.seat, move.key, decision.hides(move.act), drawn))
            self._growing = len(self._path) <= _DEEPEST

    def with_no_hints(self, match: Match, first: int) -> int:
        """The index of a move; `first` where it knows no better."""
        seat, moves = match.to_act, match.legal_moves()
        if seat is None or not self._growing or len(moves) > _WIDEST:
            return first
        key = self._node(seat, *[move.key for move in moves], self._own_secrets(match, seat))
        if (node := self._tree.unhinted.get(key)) is None:
            node = self._tree.unhinted[key] = _Tries(len(moves))
            self._growing = False
        self._tried.append((node, index := node.most_promising(first), seat))
        return index

    def with_hints(self, match: Match, scored: Sequence[float], usual: int) -> int:
        """The index of a move; `usual` unless a variation has proved better."""
        seat, moves = match.to_act, match.legal_moves()
        if seat is None or not self._growing:
            return usual
        node = self._node(seat, moves[usual].key)
        rivals = self._tree.hinted.get(node, {})
        if proved := {key: gains.mean for key, gains in rivals.items() if gains.prove(_EVIDENCE, _SAMPLES)}:
            better, self.overruled = max(proved, key=proved.__getitem__), True
            return next((index for index, move in enumerate(moves) if move.key == better), usual)
        self.forks.append(_Fork(node, len(self._path), seat, moves, scored))
        return usual

    def learn(self, worth: Callable[[int], float]) -> None:
        """Ends a roll-out, given its worth to each seat."""
        found = {seat: worth(seat) for seat in {seat for _, _, seat in self._tried}}
        for node, index, seat in self._tried:
            node.tries[index] += 1
            node.totals[index] += found[seat]

    def variation(self, chance: Chance) -> tuple[list[int], int, Gains] | None:
        """The indexes of moves that leave this way at the first open question, who leaves it, and where gains go."""
        for node, depth, seat, moves, scored in self.forks:
            if depth == len(self._indexes):
                break  # A fault ended the roll-out here.
            rivals = self._tree.hinted.setdefault(node, {})
            others = shortlist(list(moves), scored, self._indexes[depth], FEWEST_RUNNERS_UP, chance)
            known = {index: rivals.setdefault(moves[index].key, Gains()) for index in others}
            if hopeful := [index for index in others if not known[index].rule_out(NOTHING, _SAMPLES)]:
                index = min(hopeful, key=lambda index: len(known[index].each))
                return [*self._indexes[:depth], index], seat, known[index]
        return None

    def _own_secrets(self, match: Match, seat: int) -> Hashable:
        """The secret fields that the seat sees, such as its dice."""
        if not (fields := match.scenario.presentation.secret_fields):
            return ()
        with match.scenario.guard():
            _, unseen = match.viewer(seat).out_of_sight()
        return tuple([match.state.slots[field.slot] for field in fields if field.slot not in unseen])

    def _node(self, seat: int, *facing: Hashable) -> Hashable:
        return seat, facing, *[("" if hidden and who != seat else key, drawn) for who, key, hidden, drawn in self._path]
