"""Plays an imagined match on, and says how well it went for the deciding seat."""

from random import Random

from game.bots.budget import WORK_PER_DECISION, WORK_PER_SPACE, Budget
from game.bots.hinted import Chance, highest, new_seed
from game.bots.tree import Tree
from game.bots.worth import can_judge, worth
from game.engine.hints import scores
from game.engine.match import Match
from game.files.problems import ScenarioError
from game.rules.runtime.state import ROUND, TURN

LONGEST = 400
"""The most decisions in a roll-out."""
_HASTE = 0.0005
"""What a win loses for each decision that it takes, so that a won game is not dragged out."""


def has_hints(match: Match) -> bool:
    """For the open decision."""
    decision = match.state.decision
    return decision is not None and any(act.hint for act, _, _ in decision.groups)


def _foresight(match: Match) -> int:
    """How many turns after this one to play. With nothing to judge a position by, only the end will do."""
    if not can_judge(match):
        return LONGEST
    turns = match.scenario.foresight
    return match.players if turns is None else int(turns)


class RollOuts:
    """Those of one decision. Seats follow the hints. If it has none, a tree stands in for any that are missing."""

    def __init__(self, match: Match, budget: Budget) -> None:
        assert match.to_act is not None
        self._seat, self._turns, self._budget = match.to_act, _foresight(match), budget
        self._tree = None if has_hints(match) else Tree()

    def worth_of(self, imagined: Match, index: int, seed: int) -> float:
        """Of the legal move at `index`, from 0 to 1. Raises OutOfWork."""
        match, tree = imagined.copy(), self._tree
        if tree:
            tree.begin()
        try:
            played = self._play_on(match, index, seed)
        except ScenarioError:
            # A fault in a game that is only imagined must not stop the real one.
            return 0
        if tree:
            tree.learn(lambda seat: worth(imagined, match, seat))
        return worth(imagined, match, self._seat) * (1 - _HASTE * played)

    def _play_on(self, match: Match, index: int, seed: int) -> int:
        """Gives the decisions to the end of the game, or LONGEST.

        Chance starts afresh from `seed` at each turn, so rival moves meet the same luck however many dice each rolls.
        """
        state, seeds, ties = match.state, Random(seed), Random(seed + 1)
        slots, graph, spend = state.slots, state.graph, self._budget.spend
        turn, turns = (slots[ROUND], slots[TURN]), self._turns
        spend(WORK_PER_DECISION)
        for played in range(LONGEST):
            match.play(move := match.legal_moves()[index])
            if state.decision is None:
                return played
            if self._tree:
                self._tree.follow(match, move)
            if state.graph is not graph:
                graph = state.graph
                spend(WORK_PER_SPACE * len(graph.spaces))
            if turn != (slots[ROUND], slots[TURN]):
                turn, turns = (slots[ROUND], slots[TURN]), turns - 1
                if turns < 0:
                    break
                state.luck = new_seed(seeds.random)
                ties.seed(state.luck)
            spend(WORK_PER_DECISION + state.decision.size)
            index = self._next(match, state.decision.size, ties.random) if state.decision.size > 1 else 0
        return LONGEST

    def _next(self, match: Match, count: int, chance: Chance) -> int:
        if has_hints(match):
            return highest(scores(match), chance)
        first = int(chance() * count)
        return self._tree.choose(match, first) if self._tree else first
