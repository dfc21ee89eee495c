"""Plays an imagined match on, and says how well it went for the deciding seat."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.budget import WORK_PER_DECISION, WORK_PER_SPACE, Budget
from game.bots.hinted import Chance, highest
from game.bots.tree import Descent, Tree
from game.bots.worth import can_judge, worth
from game.engine.hints import scores
from game.engine.match import Match
from game.files.problems import ScenarioError
from game.rules.runtime.chance import luck_from
from game.rules.runtime.state import ROUND, TURN

LONGEST = 400
"""The most decisions in a roll-out."""
_NEAR = 40
"""An end within so many decisions is played to, where there is only a score to judge by."""
_HASTE = 0.0005
"""What a win loses for each decision that it takes, so that a won game is not dragged out."""
_WORK_TO_JUDGE = 2 * WORK_PER_DECISION
_PLAIN_AT_FIRST, _FOR_EACH_VARIATION = 24, 5
"""Roll-outs. Where there are few, the first move needs them all."""


def has_hints(match: Match) -> bool:
    """For the open decision."""
    decision = match.state.decision
    return decision is not None and any(act.hint for act, _, _ in decision.groups)


def _foresight(match: Match) -> int | None:
    """How many turns after this one to play; None if that depends on how near the end is.

    With nothing to judge a position by, only the end will do. A score says what has been gained, but not what it cost.
    """
    if not can_judge(match):
        return LONGEST
    if (turns := match.scenario.foresight) is not None:
        return int(turns)
    return match.players if match.scenario.standing else None


class RollOut(NamedTuple):
    start: Match
    seed: int
    descent: Descent
    end: Match | None
    """None after a fault, which in a game that is only imagined must not stop the real one."""
    decisions: int
    """To the end of the game, or LONGEST."""

    def is_won_at_once(self, seat: int) -> bool:
        """By the first move, with no luck."""
        end = self.end
        return bool(end and end.result and seat in end.result.winners and not self.decisions and not end.state.drawn)

    def worth_to(self, seat: int) -> float:
        """From 0 to 1."""
        return worth(self.start, self.end, seat) * (1 - _HASTE * self.decisions) if self.end else 0


class RollOuts:
    """Those of one decision, and the tree that they grow."""

    def __init__(self, match: Match, budget: Budget, chance: Chance) -> None:
        self._turns, self._budget, self._chance = _foresight(match), budget, chance
        self._tree = Tree()
        self._unvaried = -_PLAIN_AT_FIRST

    def play(self, imagined: Match, index: int, seed: int) -> RollOut:
        """From the legal move at `index`. Raises OutOfWork."""
        if self._turns is None:
            trial = self._play(imagined, [index], seed, _NEAR)
            self._turns = LONGEST if trial.decisions < LONGEST else imagined.players
        done = self._play(imagined, [index], seed)
        done.descent.learn(done.worth_to)
        self._unvaried += 1
        return done

    def vary(self, played: Sequence[RollOut]) -> None:
        """Plays some of them again, with one later move that is not the hints' choice, and notes what it gains."""
        played = [each for each in played if each.descent.forks]
        while played and self._unvaried >= _FOR_EACH_VARIATION:
            self._unvaried -= _FOR_EACH_VARIATION
            plain = played[int(self._chance() * len(played))]
            if variation := plain.descent.variation(self._chance):
                opening, seat, gains = variation
                gains.each.append(self._play(plain.start, opening, plain.seed).worth_to(seat) - plain.worth_to(seat))

    def _play(self, imagined: Match, opening: Sequence[int], seed: int, most: int = LONGEST) -> RollOut:
        self._budget.spend(_WORK_TO_JUDGE)
        match, descent = imagined.copy(), Descent(self._tree)
        try:
            return RollOut(imagined, seed, descent, match, self._play_on(match, opening, seed, descent, most))
        except ScenarioError:
            return RollOut(imagined, seed, descent, None, LONGEST)

    def _play_on(self, match: Match, opening: Sequence[int], seed: int, descent: Descent, most: int) -> int:
        """Gives the decisions to the end of the game, or LONGEST.

        Luck is drawn afresh for each decision, from its turn, its question and how often that has been asked in the
        turn. So rival moves meet the same dice in their second battle, and in the next turn, whatever came before.
        """
        state, spend = match.state, self._budget.spend
        slots, graph = state.slots, state.graph
        turn, turns = (slots[ROUND], slots[TURN]), 0
        asked: dict[str, int] = {}
        for played in range(most):
            assert state.decision is not None
            question = state.decision.point.id
            asked[question] = asked.get(question, 0) + 1
            state.luck = luck_from(seed, turns, question, asked[question])
            spend(WORK_PER_DECISION)
            index = opening[played] if played < len(opening) else self._next(match, state.decision.size, descent)
            match.play(move := match.legal_moves()[index])
            descent.follow(match, index, move)
            if match.result:
                return played
            if state.graph is not graph:
                graph = state.graph
                spend(WORK_PER_SPACE * len(graph.spaces))
            spend(state.decision.size // 8)
            if turn != (slots[ROUND], slots[TURN]):
                turn, turns, asked = (slots[ROUND], slots[TURN]), turns + 1, {}
                if self._turns is not None and turns > self._turns:
                    break
        return LONGEST

    def _next(self, match: Match, count: int, descent: Descent) -> int:
        if count == 1:
            return 0
        luck = (match.state.luck >> 11) / 2**53
        if not has_hints(match):
            return descent.with_no_hints(match, int(luck * count))
        self._budget.spend(count)
        scored = scores(match)
        return descent.with_hints(match, scored, highest(scored, lambda: luck))
