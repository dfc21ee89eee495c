"""Finds where a tag was lost or mistyped, which may be far above the place where XML stops making sense."""

import re
from difflib import get_close_matches

_TAG = re.compile(r"<(/?)([\w-]+)(?:[^<>]*?)(/?)>")
_KNOWN = (
    "map tileset tile image layer data chunk group imagelayer objectgroup object template properties property "
    "animation text wangsets wangset"
)


def broken_nesting(text: str, failed: int) -> tuple[int, int, str] | None:
    """The line, column and cause, judged by the indents that Tiled writes. `failed` is the parser's line."""
    opened: list[tuple[str, int, int]] = []
    deeper: tuple[int, int, int] | None = None
    for number, line in enumerate(text.split("\n")[:failed], 1):
        indent = len(line) - len(line.lstrip())
        for found in _TAG.finditer(line):
            closes, tag, empty = found.groups()
            leads = found.start() == indent and tag != "data"
            if opened:
                inner, began, depth = opened[-1]
                if closes and tag != inner and get_close_matches(tag[:40], [inner[:40]], 1, 0.7) and indent == depth:
                    if tag in _KNOWN.split() and inner not in _KNOWN.split():
                        return began, depth + 1, f"<{inner}> is closed by </{tag}> on line {number}"
                    return None
                if leads and depth > 0 and (indent < depth if closes else indent <= depth):
                    return number, indent + 1, f"the <{inner}> of line {began} needs </{inner}> before this"
                if closes and tag == "data" and inner == "layer":
                    return began + 1, 1, f"the </data> of line {number} needs its <data> here"
                if closes and tag != inner:
                    start = deeper[:2] if deeper and deeper[2] > indent else (number, indent + 1)
                    return (*start, f"the </{tag}> of line {number} needs its <{tag}> before this") if indent else None
                if not closes and leads and indent > depth + 1 and deeper is None:
                    deeper = number, indent + 1, indent
            if closes and opened:
                opened.pop()
            elif not closes and not empty:
                opened.append((tag, number, indent))
    return None
