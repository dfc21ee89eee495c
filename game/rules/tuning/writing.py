"""Collects the lines of a tuned function, each with its place in the scenario."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from game.files.problems import Where

Line = tuple[str, Where]


def is_atom(py: str) -> bool:
    return py.isidentifier() or py.isdigit()


class Writer:
    def __init__(self, places: Sequence[Where]) -> None:
        self.lines: list[Line] = []
        self.places, self.where = places, places[0]
        """`places` has one for each line of the Python being read. It is empty where that is not from a scenario."""
        self._depth = self._serial = 0

    def line(self, text: str) -> None:
        self.lines.append((self.indented(text), self.where))

    def indented(self, text: str) -> str:
        return " " * self._depth + text

    def temporary(self) -> str:
        self._serial += 1
        return f"u{self._serial}"

    def named(self, py: str) -> str:
        """The value, worked out now, in a form that may be written twice."""
        if is_atom(py):
            return py
        self.line(f"{(name := self.temporary())} = {py}")
        return name

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        self.line(header + ":")
        self._depth += 1
        yield
        self._depth -= 1

    @contextmanager
    def _apart(self, deeper: int) -> Iterator[list[Line]]:
        outer, self.lines = self.lines, []
        self._depth += deeper
        yield self.lines
        self._depth -= deeper
        self.lines = outer

    def _branch(self, header: str, lines: list[Line], last: str) -> None:
        with self.block(header):
            self.lines += lines
            self.line(last)
