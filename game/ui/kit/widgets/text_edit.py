"""A line of text with a caret and a selection, and the changes that can be made to it."""

from itertools import accumulate, pairwise

from game.files.fonts.letters import letters_of, whole_letters
from game.ui.kit.text import clean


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
        for start, end in self._runs():
            if start <= at:
                self.anchor, self.caret = start, end

    def stops(self) -> list[int]:
        """Where the caret may stand: never between a letter and its marks."""
        return [0, *accumulate(map(len, letters_of(self.value)))]

    def _runs(self) -> list[tuple[int, int]]:
        """The span of each word, and of each letter between words."""

        def in_word(at: int) -> bool:
            return self.value[at].isalnum() or self.value[at] == "_"

        stops = self.stops()
        inner = [at for before, at in pairwise(stops[:-1]) if not (in_word(before) and in_word(at))]
        return list(pairwise([0, *inner, len(self.value)])) if self.value else []

    def beside(self, way: int, by_word: bool) -> int:
        """The next stop back (-1) or on (1). By words, the start or the end of one."""
        words = [run[way > 0] for run in self._runs() if self.value[run[0]].isalnum()]
        ahead = (at for at in (words if by_word else self.stops())[::way] if (at - self.caret) * way > 0)
        return next(ahead, len(self.value) if way > 0 else 0)

    def put(self, text: str) -> None:
        """Replaces the selection with as much of `text` as fits, on one line."""
        before, after = self.value[: self.span[0]], self.value[self.span[1] :]
        head = clean(before + text[: 4 * self.longest].replace("\r\n", "\n"))
        head = whole_letters(head, self.longest - len(after))
        self.value = clean(head + after)
        self.move(min(len(head), len(self.value)), selecting=False)
