"""Plays one game of a plan."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import dataclass, field
from pathlib import Path

from game.bots import Bot, make_bot
from game.engine.match import Match
from game.engine.opening import on_its_board
from game.engine.saves.container import SUFFIX, SaveError
from game.engine.saves.writing import save as write_save
from game.engine.sides import sides
from game.files.problems import ScenarioError
from game.rules.library import load_scenario
from game.rules.runtime.chance import luck_from
from game.rules.runtime.state import ROUND
from game.studio.simulate.plan import Plan
from game.studio.simulate.usage import Counts, Usage


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[int, ...]
    ending: str
    sides: tuple[str, ...]
    levels: tuple[str, ...]
    """Each seat's side and level, as the game ended."""
    rounds: int
    decisions: int


@dataclass(frozen=True)
class Failure:
    cause: str
    decisions: int
    move: str = ""
    """The label of the move that fails, if one does."""


@dataclass(frozen=True)
class Played:
    option_set: int
    number: int
    result: Outcome | Failure
    counts: Counts = field(default_factory=Counter)
    save: Path | None = None
    """For a failure, the position before it."""


class Runner:
    """Loads the scenario once for each board, and plays any of the plan's games. Failed ones are saved in `scratch`."""

    def __init__(self, plan: Plan, scratch: Path, stopping: Callable[[], bool] = bool) -> None:
        self._plan, self._scratch, self._stopping = plan, scratch, stopping
        first = load_scenario(plan.folder, plan.option_sets[0].get("board"))
        self._scenarios = [on_its_board(first, options) for options in plan.option_sets]
        self._usages = {scenario: Usage(scenario) for scenario in dict.fromkeys(self._scenarios)}

    def play(self, option_set: int, number: int) -> Played:
        plan, scenario = self._plan, self._scenarios[option_set]
        usage = self._usages[scenario]
        usage.begin()
        try:
            match = Match(scenario, plan.players, plan.seed_of(number), plan.option_sets[option_set], watched=True)
        except ScenarioError as error:
            return Played(option_set, number, Failure(str(error), 0))
        result = self._play_out(match, number)
        if isinstance(result, Outcome):
            return Played(option_set, number, result, usage.counts)
        save = self._scratch / f"{option_set}-{number}{SUFFIX}"
        try:
            write_save(match, save)
        except SaveError:
            return Played(option_set, number, result)
        return Played(option_set, number, result, save=save)

    def _play_out(self, match: Match, number: int) -> Outcome | Failure:
        plan, usage = self._plan, self._usages[match.scenario]
        bots: dict[tuple[int, str], Bot] = {}
        decisions, move = 0, None
        try:
            while True:
                if self._stopping():
                    raise CancelledError
                side = sides(match)
                usage.happened(match, side)
                if (seat := match.to_act) is None:
                    break
                if broken := match.broken_invariants():
                    raise ScenarioError(broken)
                if decisions == plan.limit:
                    return Failure(f"the game had not ended after {plan.limit:,} decisions", decisions)
                level = plan.level_of(number, seat, side[seat])
                if (seat, level) not in bots:
                    bots[seat, level] = make_bot(level, luck_from("bot", match.seed, seat), effort=plan.effort)
                move = bots[seat, level].choose(match)
                usage.decided(match, move)
                match.play(move)
                decisions, move = decisions + 1, None
        except ScenarioError as error:
            return Failure(str(error), decisions, "" if move is None else move.label)
        assert match.result is not None
        usage.ended(match)
        levels = tuple(plan.level_of(number, seat, own) for seat, own in enumerate(side))
        return Outcome(
            match.result.winners, match.result.ending, tuple(side), levels, match.state.slots[ROUND], decisions
        )
