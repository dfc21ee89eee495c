"""Runs a plan, and gathers all that is to be reported."""

from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.engine.opening import on_its_board
from game.files.home import home_folder
from game.files.phrases import quantity
from game.files.problems import ScenarioError
from game.files.writing import write_whole
from game.rules.scenario import Scenario
from game.studio.simulate.comparison import Comparison, compare
from game.studio.simulate.figures import Fault, Figures, Tally, Unused, figures_of
from game.studio.simulate.plan import Plan, side_key
from game.studio.simulate.pool import played_games
from game.studio.simulate.usage import of_form

INTERRUPTED = "Stopped by Ctrl-C"
_MOST_SAVES = 20


@dataclass(frozen=True)
class Study:
    scenario: Scenario
    plan: Plan
    tallies: tuple[Tally, ...]
    figures: tuple[Figures, ...]
    comparison: Comparison | None
    stopped: str
    """Why not every game was played; else empty."""

    @property
    def method(self) -> str:
        plan = self.plan
        seats = plan.levels[0] if len(set(plan.levels)) == 1 else ", ".join(plan.levels)
        bots = [seats + ", rotated" * plan.rotate, *(f"{side}: {level}" for side, level in plan.side_levels.items())]
        effort = f" Hard bots use {plan.effort}% of their usual work." * (plan.effort != 100)
        return f"{plan.players} players, seed {plan.seed}. Bots: {'; '.join(bots)}.{effort}"

    @property
    def stopped_line(self) -> str:
        return f"{self.stopped}, before all {self.plan.games:,} games were played." if self.stopped else ""

    def scenario_of(self, index: int) -> Scenario:
        """On the board of that set of options."""
        return on_its_board(self.scenario, self.plan.option_sets[index])

    def unused(self, index: int) -> dict[str, list[Unused]]:
        """By heading. A game with no cards has none for them."""
        figures = self.figures[index]
        cards = {"Cards": figures.unused_cards} if of_form(self.scenario_of(index), "card") else {}
        return {"Actions": figures.unused_actions} | cards

    def heading(self, index: int) -> str:
        """Names a set of options by those that are not the default, or that the other set changes."""
        sets, games = self.plan.option_sets, self.figures[index].games
        usual = {option.id: option.default for option in self.scenario.about.options}
        names = dict.fromkeys(name for each in sets for name in each)
        named = [name for name in names if any(each.get(name) != usual.get(name) for each in sets)]
        options = ", ".join(f"{name}={str(sets[index].get(name, 'random')).lower()}" for name in named)
        options = options or "the default options"
        return f"{('First: ', 'Second: ')[index] * (len(sets) > 1)}{quantity(games, 'game')} with {options}"

    def data(self) -> dict[str, Any]:
        """JSON-ready."""
        plan = self.plan
        return {
            "scenario": self.scenario.id,
            "players": plan.players,
            "seed": plan.seed,
            "levels": plan.levels,
            "side_levels": plan.side_levels,
            "rotate": plan.rotate,
            "effort": plan.effort,
            "games_asked": plan.games,
            "stopped": self.stopped or None,
            **asdict(self.figures[0]),
            "against": asdict(self.figures[1]) if self.comparison else None,
            "comparison": asdict(self.comparison) if self.comparison else None,
        }


def run_study(scenario: Scenario, plan: Plan, workers: int, advance: Callable[[], object] = bool) -> Study:
    tallies, stopped = tuple(Tally() for _ in plan.option_sets), ""
    with TemporaryDirectory(prefix="lanternfall-") as scratch:
        try:
            with closing(played_games(plan, workers, Path(scratch))) as games:
                for played in games:
                    tallies[played.option_set].add(played)
                    advance()
                    if played.number == min(plan.games - 1, 30):
                        _check_sides(scenario, plan, tallies)
        except KeyboardInterrupt:
            stopped = INTERRUPTED
        except BrokenProcessPool:
            stopped = "Stopped because the system ended a worker"
        figures = tuple(
            figures_of(on_its_board(scenario, options), plan.players, options, tally, _faults(scenario, plan, tally))
            for options, tally in zip(plan.option_sets, tallies, strict=True)
        )
    comparison = compare(scenario, plan.players, *tallies) if len(tallies) == 2 else None
    return Study(scenario, plan, tallies, figures, comparison, stopped)


def _check_sides(scenario: Scenario, plan: Plan, tallies: tuple[Tally, ...]) -> None:
    """A side is any value of an expression, so only play shows which there are."""
    met = sorted({side for tally in tallies for kind, side in tally.counts if kind == "side" and side})
    for side in plan.side_levels:
        if any(tally.outcomes for tally in tallies) and side not in map(side_key, met):
            found = f"the sides are {', '.join(map(side_key, met))}" if met else "nobody had a side"
            raise ScenarioError.at(scenario.where, f'no seat was on the side "{side}" in the first games; {found}')


def _faults(scenario: Scenario, plan: Plan, tally: Tally) -> list[Fault]:
    numbers: dict[str, list[int]] = {}
    for number, (failure, _) in sorted(tally.failures.items()):
        numbers.setdefault(failure.cause, []).append(number)
    faults: list[Fault] = []
    for cause, failed in numbers.items():
        (failure, save), seed = tally.failures[failed[0]], plan.seed_of(failed[0])
        kept = None
        if save and len(faults) < _MOST_SAVES:
            mark = sha256(repr((plan, save.name, cause)).encode()).hexdigest()[:8]
            kept = _kept(save, f"failed-{seed}-{mark}{save.suffix}")
        faults.append(Fault(cause, len(failed), seed, failure.decisions, failure.move, kept))
    return faults


def _kept(save: Path, name: str) -> str | None:
    target = home_folder() / "simulations" / name
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        write_whole(target, save.read_bytes())
    except OSError:
        return None
    return str(target)
