"""What is known of a scenario's queries, for tuning the functions that call them."""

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

    def calls_costly(self, name: str) -> bool:
        """Whether one query leads to another that is costly."""
        reached = [name]
        for each in reached:
            source = self.sources[each]
            called = [used for used in source.in_line.used if used in self.sources and source.constant is None]
            if any(self.sources[used].is_costly and self.sources[used].constant is None for used in called):
                return True
            reached += [used for used in called if used not in reached]
        return False
