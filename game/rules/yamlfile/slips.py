"""Finds slips of typing that are valid YAML but do not mean what was meant."""

import re

from game.rules.yamlfile.nodes import Node, Scalar
from game.rules.yamlfile.source import Source

QUOTE_IT = "put the whole value in quotes"

_ODD_SPACE = "[\xa0\u2000-\u200b\u202f\u3000]"
_ODD_INDENT = re.compile(rf"^[ -]*{_ODD_SPACE}|^[^\s:]+:{_ODD_SPACE}", re.MULTILINE)
_HASH = re.compile(r"[ \t]+(#+[^\s#]\S*)")
_NEW_ENTRY = re.compile(r"\n( *)(?:- |[\w-]+:\s)")
_NEW_ITEM = re.compile(r"\n *(- )")


def brief(text: str) -> str:
    """Text in quotes, cut to fit a message."""
    return f'"{text[:40]}..."' if len(text) > 43 else f'"{text}"'


def check_spaces(source: Source, start: int, typed: str) -> None:
    """`typed` is unquoted text that begins at `start`."""
    if found := _ODD_INDENT.search(typed):
        message = f"this is a no-break or special space (U+{ord(found[0][-1]):04X}); replace it with an ordinary space"
        raise source.error(start + found.end() - 1, message)


def check_hash(source: Source, end: int) -> None:
    """`end` is where unquoted text stops."""
    if found := _HASH.match(source.text, end):
        raise source.error(found.start(1), lost_comment(found[1]))


def lost_comment(word: str) -> str:
    return (
        f'"#" starts a comment, so {brief(word)} would be lost; {QUOTE_IT}, '
        'or put a space after the "#" if it is a comment'
    )


def check_item(source: Source, start: int, end: int) -> None:
    """An unquoted list item swallows a next item that is indented further."""
    if found := _NEW_ITEM.search(source.text, start, end):
        raise source.error(found.start(1), 'this "-" is indented further than the one above; line them up')


def check_quote(source: Source, start: int, end: int, indent: int) -> None:
    """Quoted text that runs over the next key or item, at `indent` or less, has met the wrong closing quote."""
    if any(len(found[1]) <= indent for found in _NEW_ENTRY.finditer(source.text, start, end)):
        raise source.error(start, unclosed_quote(source.text[start]))


def unclosed_quote(quote: str) -> str:
    return f"the quote that opens here is not closed; add {quote} where the text ends"


def is_bare_name(key: Scalar) -> bool:
    return key.plain and bool(re.fullmatch(r"[a-z][a-z0-9_]*", key.text))


def without_colon(key: Scalar, previous: Node | None = None) -> str:
    """Why a key between braces has no colon. `previous` is the value before it."""
    if key.plain and re.match(r"[\w-]+:\S", key.text):
        return f"{brief(key.text)} needs a space after its colon"
    advice = f'; write "key: value", or if the braces are text, {QUOTE_IT}'
    if isinstance(previous, Scalar) and previous.plain:
        whole = brief(f"{previous.text}, {key.text}")
        advice = f": between braces a comma ends the value; if {whole} belongs together, {QUOTE_IT}"
    if previous and is_bare_name(key):
        advice += f"; if it is short for {brief(f'{key.text}: {key.text}')}, put it first"
    return f"{brief(key.text)} has no colon after it{advice}"
