"""Parses XML into nodes that remember their place in the file."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from game.files.problems import ScenarioError, Where
from game.tiled.format.nesting import broken_nesting
from game.tiled.limits import MAX_DEPTH, MAX_ELEMENTS

TOO_DEEP = f"things are nested deeper than the limit of {MAX_DEPTH} levels; ungroup some"
TOO_MANY = f"the file has more than the limit of {MAX_ELEMENTS:,} elements; in Tiled, set Tile Layer Format to CSV"


@dataclass(eq=False, slots=True)
class Node:
    """An element of a Tiled file. JSON files are turned into the same nodes."""

    tag: str
    attributes: dict[str, str]
    file: str
    """The file's name in the content folder, from which its references start."""
    where: Where
    children: list["Node"] = field(default_factory=list)
    text: str = ""
    text_where: Where | None = None

    def get(self, key: str, default: str = "") -> str:
        return self.attributes.get(key, default)

    def all(self, tag: str) -> Iterator["Node"]:
        return (child for child in self.children if child.tag == tag)

    def first(self, tag: str) -> "Node | None":
        return next(self.all(tag), None)

    @property
    def class_name(self) -> str:
        """Tiled 1.9 alone calls it `class` on objects and tiles."""
        return self.get("class") or self.get("type")


def decode(data: bytes, shown: str) -> str:
    encoding = "utf-8-sig"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    elif re.match(rb"<\?xml[^>]{0,80}encoding=.(windows-1252|iso-8859-1|latin-?1)\b(?!\d)", data, re.IGNORECASE):
        encoding = "cp1252"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start]
        where = Where(shown, before.count(b"\n") + 1, len(before) - before.rfind(b"\n"))
        message = "this is not UTF-8 text (it may be Windows-1252); save the file as UTF-8"
        raise ScenarioError.at(where, message) from error


class _Builder:
    def __init__(self, file: str, shown: str) -> None:
        self.file, self.shown = file, shown
        self.open = [Node("", {}, file, Where(shown))]
        self.texts: list[list[str]] = [[]]
        self.count = 0
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.characters
        self.parser.StartDoctypeDeclHandler = self.doctype

    def here(self) -> Where:
        return Where(self.shown, self.parser.CurrentLineNumber, self.parser.CurrentColumnNumber + 1)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.count += 1
        if len(self.open) > MAX_DEPTH or self.count > MAX_ELEMENTS:
            raise ScenarioError.at(self.here(), TOO_MANY if self.count > MAX_ELEMENTS else TOO_DEEP)
        node = Node(tag, attributes, self.file, self.here())
        self.open[-1].children.append(node)
        self.open.append(node)
        self.texts.append([])

    def end(self, _tag: str) -> None:
        self.open.pop().text = "".join(self.texts.pop())

    def characters(self, text: str) -> None:
        if not self.texts[-1]:
            self.open[-1].text_where = self.here()
        self.texts[-1].append(text)

    def doctype(self, _name: str, _system: str | None, _public: str | None, has_declarations: int) -> None:
        if has_declarations:
            raise ScenarioError.at(self.here(), "XML entities are not allowed; delete the <!DOCTYPE ...> part")


def parse_xml(text: str, file: str, shown: str) -> Node:
    builder = _Builder(file, shown)
    try:
        builder.parser.Parse(text, True)
    except expat.ExpatError as error:
        where, cause = Where(shown, error.lineno, error.offset + 1), expat.ErrorString(error.code)
        inner = builder.open[-1]
        root = next(iter(builder.open[0].children), None)
        if root is not None and root.tag not in ("map", "tileset", "template"):
            where, cause = root.where, f"the line that opens the map or tileset is missing before this <{root.tag}>"
        elif cause in (expat.errors.XML_ERROR_NO_ELEMENTS, expat.errors.XML_ERROR_UNCLOSED_TOKEN):
            cause = "it stops short"
            if error.lineno > (last := text.rstrip().count("\n") + 1):
                where = Where(shown, last)
        elif cause == expat.errors.XML_ERROR_TAG_MISMATCH:
            cause = f"this does not close the <{inner.tag}> of line {inner.where.line}"
            if found := broken_nesting(text, error.lineno):
                where, cause = Where(shown, *found[:2]), found[2]
        message = f"the file is not whole XML: {cause}; mend this line, or save the file again from Tiled"
        raise ScenarioError.at(where, message) from error
    return builder.open[0].children[0]
