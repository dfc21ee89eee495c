"""Says where a line may end: at a space, and between most letters of Chinese and Japanese."""

import unicodedata
from collections.abc import Iterator

from game.files.fonts.letters import BREAK, is_wide, letters_of

_NEVER_FIRST = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ〜～\u3000\xa0"


def _has_no_spaces(letter: str) -> bool:
    """Korean is as wide, but has spaces between its words."""
    return is_wide(letter[0]) and not "가" <= letter[0] <= "힣"


def _may_part(before: str, after: str) -> bool:
    opens = unicodedata.category(before[0]) in ("Ps", "Pi", "Sc") or before == "\xa0"
    closes = unicodedata.category(after[0]) in ("Pe", "Pf", "Po", "Lm") or after[0] in _NEVER_FIRST
    return before == BREAK or ((_has_no_spaces(before) or _has_no_spaces(after)) and not (opens or closes))


def pieces(line: str) -> Iterator[tuple[str, str]]:
    """What stays together, each after the space, or the nothing, that joins it to the one before."""
    for word in line.split(" "):
        gap, piece, before = " ", "", ""
        for letter in [word] if word.isascii() else letters_of(word):
            if before and _may_part(before, letter):
                yield gap, piece
                gap, piece = "", ""
            piece, before = piece + letter, letter
        yield gap, piece


def words_of(text: str) -> list[str]:
    """The pieces that wrapping would rather not break."""
    return [piece for word in text.split() for _, piece in pieces(word)]


def halves(text: str) -> list[tuple[str, str]]:
    """Every way to set it on two lines."""
    parts = [gap + piece for gap, piece in pieces(" ".join(text.split()))]
    return [("".join(parts[:at]).lstrip(), "".join(parts[at:]).lstrip()) for at in range(1, len(parts))]
