"""Reads what a map says of its own size, and passes over its layers, which may be most of a very large file."""

import re
from contextlib import suppress
from xml.parsers import expat

from game.files.problems import Where
from game.tiled.format.nodes import Node

_HEAD = 16_384
_MOST_TOKENS = 20_000
_TOKEN = re.compile(r'"((?:[^"\\]|\\.){0,4096}+)"(?:\s*:\s*([\w.+-]+|(?=["\[])))?|[\[\]{}]')


def xml_header(text: str, file: str, shown: str) -> Node | None:
    """The root without its children. None leaves all judgement to the full reading."""
    found: list[Node] = []
    parser = expat.ParserCreate()

    def start(tag: str, attributes: dict[str, str]) -> None:
        found.append(
            Node(tag, attributes, file, Where(shown, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1))
        )
        parser.StartElementHandler = None

    parser.StartElementHandler = start
    if "<!ENTITY" not in text[:_HEAD]:
        with suppress(expat.ExpatError):
            parser.Parse(text[:_HEAD], False)
    return next(iter(found), None)


def json_header(text: str, file: str, shown: str) -> Node | None:
    """The same for JSON, where Tiled writes the width after the layers."""
    start = position = text.index("{")
    attributes, depth = {}, 0
    for _ in range(_MOST_TOKENS):
        if (token := _TOKEN.search(text, position)) is None:
            break
        key, value, position = token[1], token[2], token.end()
        if key is None:
            depth += 1 if token[0] in "[{" else -1
        elif depth == 1 and value:
            attributes[key] = value
        elif key == "data" and value == "":
            position = text.find("]" if text[position] == "[" else '"', position + 1) + 1 or len(text)
        if depth == 0:
            where = Where(shown, text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start))
            return Node("map", attributes, file, where)
    return None
