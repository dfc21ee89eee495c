"""Compares two sets of options, game by game on the same seeds."""

from dataclasses import dataclass
from math import inf

from game.rules.scenario import Scenario
from game.studio.simulate.figures import Tally, measures
from game.studio.simulate.intervals import beyond_noise, mean_and_reach, sign_test


@dataclass(frozen=True)
class Difference:
    """A figure under the first options and the second, and the interval of the change."""

    group: str
    name: str
    first: float
    second: float
    low: float
    high: float
    p: float
    beyond_noise: bool

    def cells(self) -> list[str]:
        form = ".1f" if self.group == "length" else ".1%"
        name = {"endings": "Ending {}", "length": "{}", "bots": "{} bots win"}.get(self.group, "{}: wins")
        change = f"{self.second - self.first:+{form}} ({self.low:+{form}} to {self.high:+{form}})"
        verdict = "more than noise" if self.beyond_noise else "could be noise"
        return [name.format(self.name), f"{self.first:{form}}", f"{self.second:{form}}", change, verdict]


COLUMNS = ("", "First", "Second", "Change (95% interval)", "Verdict")
CAUTION = "A verdict allows for how many figures are compared at once, so it is stricter than an interval."


@dataclass(frozen=True)
class Comparison:
    pairs: int
    differences: list[Difference]
    verdict: str


def compare(scenario: Scenario, players: int, first: Tally, second: Tally) -> Comparison:
    pairs = [(first.outcomes[n], second.outcomes[n]) for n in sorted(first.outcomes.keys() & second.outcomes.keys())]
    series: dict[tuple[str, str], list[tuple[int, int]]] = {}
    for group, named in measures(scenario, players, [game for pair in pairs for game in pair]).items():
        for name, measure in named.items() if group != "bots" or len(named) > 1 else ():
            both = ((measure(a), measure(b)) for a, b in pairs)
            values = [(int(a), int(b)) for a, b in both if a is not None and b is not None]
            if any(a or b for a, b in values):
                series[group, name] = values
    if pairs:
        series["length", "Rounds"] = [(a.rounds, b.rounds) for a, b in pairs]
        series["length", "Decisions"] = [(a.decisions, b.decisions) for a, b in pairs]
    chances = [sign_test(sum(b > a for a, b in each), sum(b < a for a, b in each)) for each in series.values()]
    differences = []
    for (key, values), chance, real in zip(series.items(), chances, beyond_noise(chances), strict=True):
        before, after = (sum(column) / len(values) for column in zip(*values, strict=True))
        change, reach = mean_and_reach([b - a for a, b in values])
        most = inf if key[0] == "length" else 1
        numbers = before, after, max(change - reach, -most), min(change + reach, most), chance
        before, after, low, high, chance = (round(number, 6) for number in numbers)
        differences.append(Difference(*key, before, after, low, high, chance, real))
    changed = [difference.cells()[0] for difference in differences if difference.beyond_noise]
    verdict = (
        f"The difference is more than noise in: {'; '.join(changed)}."
        if changed
        else f"No difference is more than noise in {len(pairs):,} pairs of games. More games may show a small one."
    )
    return Comparison(len(pairs), differences, verdict)
