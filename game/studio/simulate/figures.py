"""Turns the games of one set of options into figures. The order in which they ended makes no difference."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from game.bots import LEVELS
from game.rules.about import OptionValue
from game.rules.scenario import Scenario
from game.studio.simulate.intervals import Share, mean_and_reach, share
from game.studio.simulate.runner import Failure, Outcome, Played
from game.studio.simulate.usage import Counts, actions_of, of_form

Measure = Callable[[Outcome], bool | None]
"""Whether something happened in a game, or None if it could not have."""
HEADINGS = {"seats": "Wins by seat", "sides": "Wins by side", "bots": "Wins by bot", "endings": "Endings"}


@dataclass
class Tally:
    outcomes: dict[int, Outcome] = field(default_factory=dict)
    failures: dict[int, tuple[Failure, Path | None]] = field(default_factory=dict)
    counts: Counts = field(default_factory=Counter)

    def add(self, played: Played) -> None:
        if isinstance(played.result, Failure):
            self.failures[played.number] = played.result, played.save
        else:
            self.counts.update(played.counts)
            self.outcomes[played.number] = played.result


@dataclass(frozen=True)
class Length:
    mean: float
    low: float
    high: float
    least: int
    median: float
    most: int

    def __str__(self) -> str:
        if self.least == self.most:
            return f"{self.least:,} in every game"
        middle = f"{self.median:,.1f}".removesuffix(".0")
        interval, span = f"{self.low:,.1f} to {self.high:,.1f}", f"{self.least:,} to {self.most:,}"
        return f"{self.mean:,.1f} ({interval}); median {middle}, range {span}"


@dataclass(frozen=True)
class Unused:
    name: str
    why: str


@dataclass(frozen=True)
class Fault:
    """The games that failed for one cause, and how to see the first of them."""

    cause: str
    games: int
    seed: int
    decisions: int
    move: str
    save: str | None

    @property
    def advice(self) -> str:
        if self.save is None:
            return f"To see it, play with these options and --seed {self.seed}."
        return f"To see it, open {self.save}" + (f' and play "{self.move}".' if self.move else "")


@dataclass(frozen=True)
class Figures:
    options: Mapping[str, OptionValue]
    games: int
    """Those that ended. Failed games count in no figure."""
    seats: list[Share]
    sides: list[Share]
    bots: list[Share]
    endings: list[Share]
    rounds: Length | None
    decisions: Length | None
    actions: dict[str, int]
    unused_actions: list[Unused]
    unused_cards: list[Unused]
    failures: list[Fault]
    unwon: int = 0
    """The games that ended with no winner."""

    @property
    def unwon_line(self) -> str:
        return f"Won by no seat: {self.unwon:,} of {self.games:,}" if self.unwon else ""

    def shares(self) -> dict[str, list[Share]]:
        """The groups worth showing, by heading."""
        groups = {"sides": self.sides, "bots": self.bots[1:] and self.bots, "seats": self.seats}
        return {HEADINGS[key]: rows for key, rows in (groups | {"endings": self.endings}).items() if rows}


def measures(scenario: Scenario, players: int, outcomes: Sequence[Outcome]) -> dict[str, dict[str, Measure]]:
    def seat_won(seat: int) -> Measure:
        return lambda game: seat in game.winners

    def group_won(name: str, groups: Callable[[Outcome], tuple[str, ...]]) -> Measure:
        return lambda game: any(groups(game)[seat] == name for seat in game.winners) if name in groups(game) else None

    def ended(ending: str) -> Measure:
        return lambda game: game.ending == ending

    sides = sorted({side for game in outcomes for side in game.sides if side})
    levels = {level for game in outcomes for level in game.levels}
    return {
        "seats": {f"Seat {seat + 1}": seat_won(seat) for seat in range(players)},
        "sides": {side: group_won(side, lambda game: game.sides) for side in sides},
        "bots": {level: group_won(level, lambda game: game.levels) for level in LEVELS if level in levels},
        "endings": {ending: ended(ending) for ending in scenario.presentation.endings},
    }


def figures_of(
    scenario: Scenario, players: int, options: Mapping[str, OptionValue], tally: Tally, failures: list[Fault]
) -> Figures:
    outcomes, counts = list(tally.outcomes.values()), tally.counts

    def counted(name: str, measure: Measure) -> Share:
        found = [result for result in map(measure, outcomes) if result is not None]
        return share(name, sum(found), len(found))

    groups = measures(scenario, players, outcomes)
    seats, sides, bots, endings = ([counted(*entry) for entry in groups[key].items()] for key in HEADINGS)
    actions = {act.id: counts["action", act.id] for act in actions_of(scenario)}
    idle, cards = _unused(scenario, counts) if outcomes else ([], [])
    rounds, decisions = _length([game.rounds for game in outcomes]), _length([game.decisions for game in outcomes])
    unwon = sum(not game.winners for game in outcomes)
    return Figures(
        options, len(outcomes), seats, sides, bots, endings, rounds, decisions, actions, idle, cards, failures, unwon
    )


def _unused(scenario: Scenario, counts: Counts) -> tuple[list[Unused], list[Unused]]:
    """The actions and the cards, but for those whose file was never in force."""
    cards, conditions = of_form(scenario, "card"), scenario.kind_conditions

    def in_force(condition: str | None) -> bool:
        return not condition or bool(counts["in force", condition])

    idle = [
        Unused(action, "never chosen" if counts["offered", action] else "never legal")
        for action, condition in {act.id: act.condition for act in actions_of(scenario)}.items()
        if not counts["action", action] and in_force(condition)
    ]
    unplayed = [
        Unused(name, "never chosen" if counts["card offered", kind] else "never drawn")
        for kind, name in {card.kind: card.c_name for card in cards}.items()
        if not counts["card chosen", kind]
        and (counts["card offered", kind] or (not counts["card drawn", kind] and in_force(conditions.get(kind))))
    ]
    return idle, unplayed


def _length(values: list[int]) -> Length | None:
    if not values:
        return None
    values.sort()
    mean, reach = mean_and_reach(values)
    low, high = max(mean - reach, 0), mean + reach
    return Length(round(mean, 3), round(low, 3), round(high, 3), values[0], median(values), values[-1])
