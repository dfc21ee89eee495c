"""A line of text with a caret and a selection, and the changes that can be made to it."""

import re
import unicodedata

from game.ui.kit.text import clean

_RUNS = re.compile(r"[\w\u0300-\u036f]+|.")
"""A word with its accents, or one character between words."""


class TextEdit:
    """The selection lies between `anchor` and `caret`."""

    def __init__(self, value: str, longest: int) -> None:
        self.value, self.longest = value, longest
        self.anchor = self.caret = len(value)

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.value[slice(*self.span)]

    def move(self, to: int, selecting: bool) -> None:
        self.anchor, self.caret = self.anchor if selecting else to, to

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.value)

    def select_word(self, at: int) -> None:
        for run in _RUNS.finditer(self.value):
            if run.start() <= at:
                self.anchor, self.caret = run.span()

    def stops(self) -> list[int]:
        """Where the caret may stand: never between a letter and its accent."""
        inner = (at for at, letter in enumerate(self.value) if at and not unicodedata.combining(letter))
        return [0, *inner, len(self.value)]

    def beside(self, way: int, by_word: bool) -> int:
        """The next stop to the left (-1) or the right (1). By words, the start or the end of one."""
        words = [run.end() if way > 0 else run.start() for run in _RUNS.finditer(self.value) if run[0][0].isalnum()]
        ahead = (at for at in (words if by_word else self.stops())[::way] if (at - self.caret) * way > 0)
        return next(ahead, len(self.value) if way > 0 else 0)

    def put(self, text: str) -> None:
        """Replaces the selection with as much of `text` as fits, on one line."""
        before, after = self.value[: self.span[0]], self.value[self.span[1] :]
        head = clean(before + text[: 4 * self.longest].replace("\r\n", "\n"))[: self.longest - len(after)]
        self.value = clean(head + after)
        self.move(min(len(head), len(self.value)), selecting=False)
