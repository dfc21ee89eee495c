"""Races the most promising moves over imagined matches, and overrules the hints only on evidence."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from game.bots.budget import WORK_PER_DECISION, Budget, OutOfWork
from game.bots.hinted import Chance, imagined_alike, new_seed
from game.bots.rivals import FEWEST_RUNNERS_UP, NOTHING, Gains, shortlist
from game.bots.rollout import RollOut, RollOuts, has_hints
from game.engine.match import Match

_WORK_TO_IMAGINE = 3 * WORK_PER_DECISION
_MOST_SAMPLES = 300
_MOST_RUNNERS_UP, _ROLL_OUTS_EACH = 10, 40
_LEAST_EVIDENCE, _MOST_EVIDENCE = 0.5, 1.6
"""By how many standard errors a move must beat the hints' choice."""
_ROUGH = 0.12
"""A standard error of this share of the stake calls for the most."""
_CERTAIN = 4
_UNLIKELY = 0.1
_SLIGHT = 0.01
"""A gain is not worth looking for below this share of the stake."""
_PATIENCE = 16
"""No move is given up in the first such part of the budget, as the tree may yet find what should follow it."""


class Race:
    def __init__(self, match: Match, scored: Sequence[float], usual: int, budget: Budget, chance: Chance) -> None:
        """`usual` is the index of the hints' choice."""
        self._match, self._scored, self._usual, self._budget, self._chance = match, scored, usual, budget, chance
        self._begun = budget.spent
        self._rivals: dict[int, Gains] = {}
        """By index, with the leader first."""
        self._improved: set[int] = set()
        """Those for which the tree has found a better sequel than the hints'. Each may start afresh, once."""
        self._restarted: set[int] = set()
        self._stake = 0.5
        """The chance to win with the hints' choice, or to lose if that is less."""

    def best(self) -> int:
        """The index of the move to play."""
        with suppress(OutOfWork):
            self._run()
        merits = {
            index: gains.bound(-errors)
            for index, gains in self._rivals.items()
            for errors, samples in [(0, 1) if self._ties(index) else (self._evidence(gains), 4)]
            if gains.prove(errors, samples)
        }
        return max(merits, key=merits.__getitem__, default=self._usual)

    def _run(self) -> None:
        roll_outs, stage, total = RollOuts(self._match, self._budget, self._chance), 1, 0.0
        for samples, (imagined, seed) in enumerate(self._imagined(), 1):
            played = [roll_outs.play(imagined, self._usual, seed)]
            if samples == 1:
                self._rivals = {index: Gains() for index in self._shortlist()}
                stages = len(self._rivals).bit_length()
            played += [roll_outs.play(imagined, index, seed) for index in self._rivals]
            total += self._compare(played)
            roll_outs.vary(played)
            self._stake = max(min(total / samples, 1 - total / samples), NOTHING)
            self._drop_hopeless()
            if not self._rivals or (samples >= 12 and self._is_decided()):
                return
            # Successive halving: each stage has an equal share of the work, and the worse half then leaves.
            if samples >= 3 and self._has_spent(stage, stages):
                self._rivals, stage = dict(list(self._rivals.items())[: (len(self._rivals) + 1) // 2]), stage + 1

    def _compare(self, played: Sequence[RollOut]) -> float:
        """Notes each rival's gain over the first of these, and gives the worth of that."""
        match = self._match
        assert match.to_act is not None
        to_beat, *worths = [each.worth_to(match.to_act) for each in played]
        # With no hints to say what the others hold, it supposes that they seldom leave it a win in one move.
        gift = any(each.is_won_at_once(match.to_act) for each in played)
        weight = _UNLIKELY if gift and match.scenario.has_secrets and not has_hints(match) else 1
        for (index, gains), worth, each in zip(self._rivals.items(), worths, played[1:], strict=True):
            gains.each.append(weight * (worth - to_beat))
            if each.descent.overruled:
                self._improved.add(index)
        return to_beat

    def _imagined(self) -> Iterator[tuple[Match, int]]:
        for _ in range(_MOST_SAMPLES):
            self._budget.spend(_WORK_TO_IMAGINE)
            if imagined := imagined_alike(self._match, seed := new_seed(self._chance)):
                yield imagined, seed

    def _shortlist(self) -> list[int]:
        """The less that the first roll-out cost, the more moves can be tried."""
        budget = self._budget
        affordable = (budget.limit - self._begun) // ((budget.spent - self._begun) * _ROLL_OUTS_EACH)
        runners_up = min(max(affordable, FEWEST_RUNNERS_UP), _MOST_RUNNERS_UP)
        return shortlist(list(self._match.legal_moves()), self._scored, self._usual, runners_up, self._chance)

    def _drop_hopeless(self) -> None:
        slight = max(_SLIGHT * self._stake, NOTHING)
        for index, gains in list(self._rivals.items()) if self._has_spent(1, _PATIENCE) else ():
            if gains.rule_out(NOTHING, 24) if self._ties(index) else gains.rule_out(slight, 8):
                if index in self._improved and index not in self._restarted:
                    self._restarted.add(index)
                    del gains.each[:-1]
                else:
                    del self._rivals[index]
        self._rivals = dict(sorted(self._rivals.items(), key=lambda rival: -rival[1].mean))

    def _is_decided(self) -> bool:
        leader, *others = self._rivals.values()
        return leader.bound(-_CERTAIN) > max([0, *(gains.bound(1) for gains in others)])

    def _evidence(self, gains: Gains) -> float:
        """The hints count for more against a rough measure than against a fine one."""
        return min(max(_MOST_EVIDENCE * gains.error / (_ROUGH * self._stake), _LEAST_EVIDENCE), _MOST_EVIDENCE)

    def _ties(self, index: int) -> bool:
        """Whether the hints like it just as well, so that any lead will do."""
        return self._scored[index] == self._scored[self._usual]

    def _has_spent(self, parts: int, of: int) -> bool:
        return (self._budget.spent - self._begun) * of >= (self._budget.limit - self._begun) * parts
