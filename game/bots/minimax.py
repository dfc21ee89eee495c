"""Alpha-beta search by iterative deepening, for two rivals with no secrets, as far as no chance comes into it."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from game.bots.budget import WORK_PER_DECISION, WORK_PER_SPACE, Budget, OutOfWork
from game.bots.rollout import has_hints
from game.engine.hints import scores
from game.engine.match import Match
from game.engine.moves import Move
from game.files.problems import ScenarioError
from game.rules.runtime.state import Frame

Lead = Callable[[Match, int], float]
"""How far a seat is ahead of its rival, from -1 to 1."""

_WIN = 1000.0
"""Less one for each decision that it takes."""
_LONGEST = 80
_PROVED = _WIN - 2 * _LONGEST
_UNPROVED_LOSS = -2.0
"""Worse than any lead. Other moves, which were not tried, might avoid it."""
_DRAW = -0.01
"""A little worse than an even game, so that it plays on."""
_FREEDOM = 1e-6
"""What each legal move is worth to its seat. It only parts positions of the same lead."""
_LEAST_DEPTH, _DEPTH_DESPITE_CHANCE = 2, 4
_LONGEST_TURN = 12
_FORCED, _MOST_EXTENSIONS = 2, 3
"""A turn with so few moves is searched even at the horizon, so many times in a line."""
_EARLY_MOVES = 3
_WORK_PER_HINT = 4


class _MetChance(Exception):
    pass


class _Line(NamedTuple):
    """How a position was reached."""

    decisions: int
    this_turn: int
    """How many of them the seat to act has made since its rival last did."""
    rival_moves: int
    """How many legal moves that rival had as its turn began."""
    own_moves: int


class _Known(NamedTuple):
    depth: int
    low: float
    high: float
    order: list[int]
    """The indexes of the moves, with the best first."""
    stack: list[Frame]


class Minimax:
    """Depth is counted in turns, each of which lasts until the other seat is asked. Values are for the seat to act.

    With no `lead`, it tells only wins, losses and draws apart.
    """

    def __init__(self, match: Match, lead: Lead | None, budget: Budget) -> None:
        self._root, self._lead, self._budget = match, lead, budget
        self._work = WORK_PER_DECISION + len(match.state.slots) // 100
        self._table: dict[Hashable, _Known] = {}
        self._refutations: dict[Hashable, int] = {}
        """How often, and how deep, each move has been the best."""
        self._killers: dict[int, Hashable] = {}
        """The last move that cut a search short, after each number of decisions."""
        self._cut_short, self._best = False, 0
        self._depth = 0
        """Of the last search that was finished."""

    def best(self, order: Sequence[int]) -> int | None:
        """The index of the best move, the first in `order` among equals. None if it cannot see far enough."""
        self._best = order[0]
        try:
            # Where even a move and its answer cost much, most of the work is left for another way of choosing.
            with self._budget.share(1, 3):
                settled = self._deepen(order, _LEAST_DEPTH)
            if not settled:
                self._deepen(order, _LONGEST)
        except OutOfWork:
            return self._best if self._depth >= _LEAST_DEPTH else None
        except _MetChance:
            return self._best if self._depth >= _DEPTH_DESPITE_CHANCE else None
        return self._best

    def _deepen(self, order: Sequence[int], deepest: int) -> bool:
        """Whether the result is proved, so that there is no more to search."""
        while self._depth < deepest:
            self._cut_short = False
            value = self._search_root(order, self._depth + 1)
            self._depth += 1
            if not self._cut_short or abs(value) > _PROVED:
                return True
        return False

    def _search_root(self, order: Sequence[int], depth: int) -> float:
        """The last best move goes first, so a search that is stopped half-way can only have improved on it."""
        moves, top = self._root.legal_moves(), -2 * _WIN
        line = _Line(0, 0, 0, len(moves))
        for index in dict.fromkeys([self._best, *order]):
            value = self._after(self._play(self._root, moves[index]), moves[index], depth, top, 2 * _WIN, line)
            if value > top:
                top, self._best = value, index
        return top

    def _play(self, match: Match, move: Move) -> Match | None:
        """None for a fault, which must not stop the real game."""
        self._budget.spend(self._work)
        after = match.copy()
        try:
            after.play(move)
        except ScenarioError:
            return None
        state = after.state
        if state.drawn:
            raise _MetChance
        if state.graph is not match.state.graph:
            self._budget.spend(WORK_PER_SPACE * len(state.graph.spaces))
        if state.decision and state.decision.size > WORK_PER_DECISION:
            self._budget.spend(state.decision.size // 8)
        return after

    def _after(self, match: Match | None, move: Move, depth: int, low: float, high: float, line: _Line) -> float:
        """The value of the position that a move has led to, for the seat that made it."""
        seat, decisions = move.among.decision.seat, line.decisions + 1
        sign = 1 if seat == self._root.to_act else -1
        if match is None:
            return -sign * _PROVED
        if (decision := match.state.decision) is None:
            winners = match.result.winners if match.result else ()
            return sign * _DRAW if len(winners) != 1 else _WIN - decisions if seat in winners else decisions - _WIN
        if decision.seat == seat:
            return self._value(match, depth, low, high, _Line(decisions, line.this_turn + 1, *line[2:]))
        return -self._value(match, depth - 1, -high, -low, _Line(decisions, 0, line.own_moves, decision.size))

    def _value(self, match: Match, depth: int, low: float, high: float, line: _Line) -> float:
        """Exact between `low` and `high`, and otherwise a bound."""
        decision = match.state.decision
        assert decision is not None
        at_horizon = depth <= 0 and not line.this_turn and (decision.size > _FORCED or depth <= -_MOST_EXTENSIONS)
        if at_horizon or line.this_turn > _LONGEST_TURN or line.decisions >= _LONGEST:
            self._cut_short = True
            if self._lead is None:
                return 0
            return self._lead(match, decision.seat) + _FREEDOM * (line.own_moves - line.rival_moves)
        key = _key(match, line)
        if (known := self._table.get(key)) and known.stack != match.state.stack:
            known = None
        if known and known.depth >= depth and (known.low >= high or known.high <= low or known.low == known.high):
            self._cut_short = True
            return known.low if known.low >= high else known.high
        moves = list(match.legal_moves())
        # A long turn branches at no more of its decisions than there are turns left to search, and then follows hints.
        follows = line.this_turn >= max(depth, 1)
        order = known.order if known else self._ordered(match, moves, line, hinted=follows or depth > 1)
        top, best = -2 * _WIN, order[0]
        for rank, index in enumerate(order[:1] if follows else order):
            move, floor = moves[index], max(low, top)
            after = self._play(match, move)
            # A late move that ends the turn is first tried two turns less deep, which keeps the same seat moving last.
            late = rank >= _EARLY_MOVES and depth > 3 and after is not None and after.to_act != decision.seat
            value = self._after(after, move, depth - 2 if late else depth, floor, high, line)
            if late and (value > floor or top < -_PROVED):
                value = self._after(after, move, depth, floor, high, line)
            if value > top:
                top, best = value, index
            if top >= high:
                self._killers[line.decisions] = name = _name(move)
                self._refutations[name] = self._refutations.get(name, 0) + max(depth, 1) ** 2
                break
        if follows and len(moves) > 1:
            self._cut_short, top = True, max(top, _UNPROVED_LOSS)
        order = [best, *[index for index in order if index != best]] if top > low else order
        bounds = top if top > low else -2 * _WIN, top if top < high else 2 * _WIN
        self._table[key] = _Known(depth, *bounds, order, match.state.stack)
        return top

    def _ordered(self, match: Match, moves: Sequence[Move], line: _Line, hinted: bool) -> list[int]:
        """The last killer, and then by the hints if they are worth their cost, or else by what has done well."""
        if len(moves) == 1:
            return [0]
        scored: Sequence[float] = [0] * len(moves)
        if hinted and has_hints(match):
            self._budget.spend(WORK_PER_DECISION + _WORK_PER_HINT * len(moves))
            scored = scores(match)
        killer, refutations = self._killers.get(line.decisions), self._refutations
        ranks = [
            (name != killer or line.this_turn > 0, -score, -refutations.get(name, 0))
            for name, score in zip(map(_name, moves), scored, strict=True)
        ]
        return sorted(range(len(moves)), key=ranks.__getitem__)


def _name(move: Move) -> Hashable:
    return move.among.decision.seat, move.act, move.choices


def _key(match: Match, line: _Line) -> Hashable:
    state = match.state
    # A frame's variables need not be hashable, so the frames are compared when the position is found.
    return line.decisions, line.this_turn, state.graph, tuple(state.slots)
