"""What is wrong with a file, and where."""

from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

_MOST_COMPARED = 1000


@dataclass(frozen=True, order=True)
class Where:
    """A place in a file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True, order=True)
class Problem:
    where: Where
    message: str
    warning: bool = False

    def __str__(self) -> str:
        return printable(f"{self.where}: {'warning: ' if self.warning else ''}{self.message}")


class ScenarioError(Exception):
    """A scenario, a map or the settings for a match cannot be used. `problems` lists every cause found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        super().__init__(self.problems)

    @classmethod
    def at(cls, where: Where, message: str) -> "ScenarioError":
        return cls([Problem(where, message)])

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """The tail of a message that offers the nearest known name, or nothing."""
    word = wrong[:80].lower()
    names = sorted(set(known))
    if len(names) > _MOST_COMPARED:
        # Comparing is slow, so of very many names only the word's neighbours in the alphabet are tried.
        middle = bisect(names, word)
        names = names[max(middle - 25, 0) : middle + 25]
    close = get_close_matches(word, names, n=1, cutoff=0.6)
    return f'; did you mean "{close[0]}"?' if close else ""


def printable(text: str) -> str:
    """Spells out control characters, so that a stranger's text cannot steer a terminal."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)
