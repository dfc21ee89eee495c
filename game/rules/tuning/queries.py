"""What is known of a scenario's queries, for tuning the functions that call them."""

import ast
from collections import Counter
from collections.abc import Callable
from typing import Any

from game.rules.tuning.reads import slots_read
from game.rules.tuning.remembering import Remembered
from game.rules.tuning.source import Source


class Queries:
    def __init__(self, named: dict[str, Any], sharing: Callable[[str], str]) -> None:
        self.named, self.sharing = named, sharing
        """`sharing` gives the name of a query's twin, which takes its caller's answers as its last argument."""
        self.sources: dict[str, Source] = {}
        self.busy: set[str] = set()
        """Those that are called often enough to be worth writing in line."""
        self._remembered: dict[str, Remembered] = {}

    def note_busy(self, name: str, trial: int) -> None:
        """Where it can be remembered by its slots, that is tried for so many calls."""
        self.busy.add(name)
        if self.sources[name].is_costly and (slots := slots_read(name, self.named, self.sources)):
            self._remembered[name] = Remembered(name, self.named, slots, trial)

    def remembered(self, name: str) -> Remembered | None:
        found = self._remembered.get(name)
        return found if found and found.passed else None

    def reached(self, name: str) -> list[str]:
        """The query, and then all that it leads to, apart from those that are constant."""
        found = [name]
        for each in found:
            called = [used for used in self.sources[each].in_line.used if used in self.sources and used not in found]
            found += [used for used in called if self.sources[used].constant is None]
        return found

    def calls_costly(self, name: str) -> bool:
        """Whether one query leads to another that is costly, or to itself."""
        reached = self.reached(name)
        recurses = any(name in self.sources[each].in_line.used for each in reached)
        return any(self.sources[each].is_costly for each in reached[not recurses :])

    def uses(self, node: ast.AST) -> Counter[str]:
        """For each query, how many of the calls in this Python lead to it."""
        called = [part.id for part in ast.walk(node) if isinstance(part, ast.Name) and part.id in self.sources]
        return Counter(used for name in called for used in self.reached(name))
