"""Names each place where rules can wait, in the words and lines of the rule files and in nothing of the compiler's."""

import re
from collections import Counter
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.rules.scenario import Scenario


class Address(NamedTuple):
    rule: str
    at: str
    line: int
    nth: int
    """From 1, among those that are alike in all the rest."""


class Addresses(NamedTuple):
    of: dict[tuple[str, int], Address]
    """By the compiled function's name and the stop's block."""
    stops: dict[Address, tuple[str, int]]
    """The compiled function's name, and which of its stops. A `Stop` itself would keep its scenario alive."""


_KNOWN: WeakKeyDictionary[Scenario, Addresses] = WeakKeyDictionary()
_NUMBERED, _TRIGGER = re.compile(r" \([0-9]+\)$"), re.compile(r"^(.*)'s trigger ", re.DOTALL)


def addresses(scenario: Scenario) -> Addresses:
    if scenario not in _KNOWN:
        found, seen = Addresses({}, {}), Counter[tuple[str, str, int]]()
        for name, outline in scenario.outlines.items():
            for index, stop in enumerate(outline.stops):
                alike = _plain(scenario, _NUMBERED.sub("", outline.title)), _plain(scenario, stop.at), stop.line
                seen[alike] += 1
                address = found.of[name, stop.block] = Address(*alike, seen[alike])
                found.stops[address] = name, index
        _KNOWN[scenario] = found
    return _KNOWN[scenario]


def _plain(scenario: Scenario, title: str) -> str:
    """Without a file's name, which may be spelled otherwise on disk than in a save."""
    return _TRIGGER.sub(lambda found: found[0] if found[1] in scenario.world.kinds else "the trigger ", title)
