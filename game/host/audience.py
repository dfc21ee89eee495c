"""Who is looking at the screen, and so whose secrets it may be given."""

from collections.abc import Iterator
from contextlib import contextmanager


class NotEntitledError(Exception):
    """The screen has asked for something that those who are looking at it may not see."""


class Audience:
    def __init__(self, people: tuple[int, ...]) -> None:
        self.people = people
        self.unveiled: int | None = None
        """The person who has a shared screen to themselves until their move is made."""
        self._covered: int | None = None

    @property
    def shared(self) -> bool:
        return len(self.people) > 1

    @property
    def viewer(self) -> int | None:
        """Whose view is shown; None for the public one."""
        return self.people[0] if len(self.people) == 1 else self.unveiled

    @contextmanager
    def behind_cover(self, seat: int) -> Iterator[None]:
        """The screen's word that only this person is looking. Nobody may look for a bot."""
        if seat not in self.people:
            raise NotEntitledError(f"no person plays seat {seat + 1}")
        before, self._covered = self._covered, seat
        try:
            yield
        finally:
            self._covered = before

    def entitled(self, seat: int | None) -> int | None:
        """Gives the viewer back, or raises NotEntitledError."""
        if seat not in (None, self.viewer, self._covered):
            raise NotEntitledError("a seat's secrets are given only behind a cover")
        return seat
