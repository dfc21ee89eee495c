"""Says which way a line reads, and which way each character in it does.

Unicode's algorithm takes a line's direction from its first letter, and lets a right-to-left word draw the number
after it to its left. Both go wrong in a sentence that was put together from names, so it is given marks to guide it.
`names` are the players': each reads in its own direction, and has no say in that of the sentence.
"""

import re
from collections.abc import Sequence
from unicodedata import bidirectional

from game.files.fonts.letters import LEFT_TO_RIGHT, RIGHT_TO_LEFT

_STRONG = {"L": False, "R": True, "AL": True}
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_PARTING = ",:;·"
_COUNT = re.compile(r"\d+(?:[.,]\d+)* +[^\W\d]")


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(_STRONG.get(bidirectional(character)) for character in text)


def _any_of(names: Sequence[str]) -> str:
    whole = "|".join(re.escape(name) for name in sorted(names, key=len, reverse=True) if name)
    return rf"(?<!\w)(?:{whole or '(?!)'})(?!\w)"


def _ways(text: str) -> list[bool]:
    """For each word that has a direction, whether that is right to left."""
    firsts = (next((kind for kind in map(bidirectional, word) if kind in _STRONG), None) for word in text.split())
    return [_STRONG[kind] for kind in firsts if kind]


def is_right_to_left(text: str, names: Sequence[str] = ()) -> bool:
    """As its opening mark says, or else as most of its words do, unless both its ends read the other way."""
    if text.startswith((LEFT_TO_RIGHT, RIGHT_TO_LEFT)) or not has_right_to_left(text):
        return text.startswith(RIGHT_TO_LEFT)
    ways = _ways(re.sub(_any_of(names), " ", text)) or _ways(text)
    lead = 2 * sum(ways) - len(ways)
    return bool(ways) and (ways[0] if lead == 0 else lead > 0 and (ways[0] or ways[-1]))


def mark_for(text: str, names: Sequence[str]) -> str:
    """What to put before a part of the text, so that it reads the same way as the whole."""
    if not has_right_to_left(text):
        return ""
    return RIGHT_TO_LEFT if is_right_to_left(text, names) else LEFT_TO_RIGHT


def _phrase_ends(line: str) -> list[int]:
    """After each right-to-left phrase of a left-to-right line.

    A comma or a colon parts two phrases. A number after one belongs to it, unless a word follows for it to count.
    """
    ends, end = [], 0
    for at, character in enumerate(line):
        kind = bidirectional(character)
        own_number = kind == "AN" or (kind == "EN" and not _COUNT.match(line, at))
        if _STRONG.get(kind) or (end and (own_number or (kind == "NSM" and end == at))):
            end = at + 1
        elif end and (kind == "L" or character in _PARTING):
            ends.append(end)
            end = 0
    return [*ends, end] if end else ends


def levels(line: str, names: Sequence[str] = ()) -> list[int]:
    """Each character's depth of embedding. An odd one reads from right to left."""
    if not has_right_to_left(line):
        return [0] * len(line)
    backwards = is_right_to_left(line, names)
    spans = [found.span() for found in re.finditer(_any_of(names), line)]
    marks = [""] * (len(line) + 1)
    for at in () if backwards else _phrase_ends(line):
        marks[at] = "" if any(start < at < end for start, end in spans) else LEFT_TO_RIGHT
    for start, end in spans:
        marks[start], marks[end] = marks[start] + _ISOLATE, _END_ISOLATE + marks[end]
    by_byte = _levels_by_byte("".join(map(str.__add__, marks, [*line, ""])), backwards)
    found, offset = [], 0
    for mark, character in zip(marks, line, strict=False):
        found.append(by_byte[offset + len(mark.encode())])
        offset += len((mark + character).encode())
    return found


def _levels_by_byte(line: str, backwards: bool) -> list[int]:
    """python-bidi gives levels only as the text of a report, with one for each byte of UTF-8."""
    from bidi import get_display

    report = str(get_display(line, base_dir="R" if backwards else "L", debug=True))
    return [int(level) for level in re.findall(r"\d+", report.rpartition("levels:")[2].partition("]")[0])]


def visual_order(depths: Sequence[int]) -> list[int]:
    """The places of runs at these levels, from left to right."""
    order = list(range(len(depths)))
    for level in range(max(depths, default=0), 0, -1):
        start = 0
        for at in range(len(order) + 1):
            if at == len(order) or depths[order[at]] < level:
                order[start:at], start = order[start:at][::-1], at + 1
    return order
