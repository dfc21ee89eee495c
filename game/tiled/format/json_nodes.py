"""Turns Tiled's JSON files into the nodes that its XML files give."""

import json
import json.decoder
import json.scanner
import re
from bisect import bisect_right
from typing import Any

from game.files.problems import ScenarioError, Where
from game.tiled.format.nodes import TOO_DEEP, TOO_MANY, Node
from game.tiled.limits import MAX_DEPTH, MAX_ELEMENTS

_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_CHILD_TAGS = {"tilesets": "tileset", "tiles": "tile", "objects": "object", "animation": "frame"}
_KINDS: dict[type, str] = {bool: "bool", int: "int", float: "float", list: "list"}
_NUMBERS = re.compile(r"[\d,\s]*\]")


class _Record(dict[str, Any]):
    """A JSON object and its place."""

    where: Where


class _Decoder(json.JSONDecoder):
    """The standard decoder in its Python form, which alone lets us see where an object starts."""

    def __init__(self, text: str, shown: str) -> None:
        super().__init__()
        self.shown = shown
        self.line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
        self.depth = self.count = 0
        self.standard = json.JSONDecoder()
        self.parse_object, self.parse_array = self.record, self.array
        self.scan_once = json.scanner.py_make_scanner(self)  # type: ignore[attr-defined]

    def enter(self, position: int) -> Where:
        line = bisect_right(self.line_starts, position - 1)
        where = Where(self.shown, line, position - self.line_starts[line - 1])
        self.depth += 1
        self.count += 1
        if self.depth > 2 * MAX_DEPTH or self.count > MAX_ELEMENTS:
            raise ScenarioError.at(where, TOO_MANY if self.count > MAX_ELEMENTS else TOO_DEEP)
        return where

    def record(self, start: tuple[str, int], *rest: Any) -> tuple[_Record, int]:
        where = self.enter(start[1])
        pairs, end = self.standard.parse_object(start, *rest)  # type: ignore[attr-defined]
        self.depth -= 1
        record = _Record(pairs)
        record.where = where
        return record, end

    def array(self, start: tuple[str, int], *rest: Any) -> Any:
        if _NUMBERS.match(*start):
            return self.standard.raw_decode(start[0], start[1] - 1)
        self.enter(start[1])
        found = self.standard.parse_array(start, *rest)  # type: ignore[attr-defined]
        self.depth -= 1
        return found


def parse_json(text: str, file: str, shown: str, tag: str) -> Node:
    """`tag` is what the file is taken for when it does not say."""
    try:
        root = _Decoder(text, shown).decode(text)
    except ValueError as error:
        where = Where(shown, getattr(error, "lineno", 1), getattr(error, "colno", 1))
        cause = getattr(error, "msg", "a number is too long").lower()
        message = f"the file is not whole JSON: {cause}; mend this line, or save the file again from Tiled"
        raise ScenarioError.at(where, message) from error
    return _Converter(file).node(_text(root.pop("type", tag)), root)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    # A lone surrogate is legal in JSON, and could be written nowhere else.
    return "" if value is None else str(value).encode(errors="replace").decode()


def _records(record: _Record, key: str) -> list[_Record]:
    found = record.get(key, [])
    if not isinstance(found, list) or not all(isinstance(item, _Record) for item in found):
        raise ScenarioError.at(record.where, f'"{key}" must be a list of {{...}}; save the file again from Tiled')
    return found


class _Converter:
    def __init__(self, file: str) -> None:
        self.file = file

    def plain(self, tag: str, record: _Record) -> Node:
        scalars = {key: _text(value) for key, value in record.items() if not isinstance(value, list | dict)}
        return Node(tag, scalars, self.file, record.where)

    def node(self, tag: str, record: _Record) -> Node:
        node = self.plain(tag, record)
        add = node.children.append

        def part(tag: str, **attributes: str) -> Node:
            add(Node(tag, {key: value for key, value in attributes.items() if value}, self.file, record.where))
            return node.children[-1]

        for key, child_tag in _CHILD_TAGS.items():
            children = [self.node(child_tag, child) for child in _records(record, key)]
            (part(key) if key == "animation" and children else node).children.extend(children)
        for layer in _records(record, "layers"):
            kind = _text(layer.pop("type", ""))
            if kind not in _LAYER_TAGS:
                raise ScenarioError.at(layer.where, f'a layer\'s "type" must be one of {", ".join(_LAYER_TAGS)}')
            add(self.node(_LAYER_TAGS[kind], layer))
        for key in ("tileoffset", "tileset", "object", "text"):
            if isinstance(record.get(key), _Record):
                add(self.node(key, record[key]))
        for key in ("ellipse", "point", "capsule"):
            if record.get(key):
                part(key)
        for key in ("polygon", "polyline"):
            if key in record:
                part(key, points=" ".join(f"{_text(p.get('x'))},{_text(p.get('y'))}" for p in _records(record, key)))
        if source := node.get("image"):
            size = {"width": node.get("imagewidth"), "height": node.get("imageheight")}
            part("image", source=source, trans=node.get("transparentcolor"), **size)
        if tag == "layer":
            add(self.data(record))
        part("properties").children = [self.value("property", item) for item in _records(record, "properties")]
        node.children.extend(self.custom_type(item) for item in _records(record, "propertyTypes"))
        return node

    def data(self, layer: _Record) -> Node:
        packing = {"encoding": _text(layer.get("encoding") or "csv"), "compression": _text(layer.get("compression"))}
        data = Node("data", packing, self.file, layer.where)
        chunks = _records(layer, "chunks")
        data.children = [self.plain("chunk", chunk) for chunk in chunks]
        for node, record in zip([data, *data.children], [layer, *chunks], strict=True):
            cells = record.get("data")
            node.text = ",".join(map(_text, cells)) if isinstance(cells, list) else _text(cells)
        return data

    def value(self, tag: str, record: _Record) -> Node:
        node = self.plain(tag, record)
        if "propertyType" in record:
            node.attributes["propertytype"] = node.get("propertyType")
        return self.fill(node, record.get("value"))

    def fill(self, node: Node, value: object) -> Node:
        if isinstance(value, list):
            node.children = [
                self.value("item", item) if isinstance(item, _Record) else self.member("item", "", item, node.where)
                for item in value
            ]
        elif isinstance(value, _Record):
            members = [self.member("property", name, member, value.where) for name, member in value.items()]
            node.children = [Node("properties", {}, self.file, value.where, members)]
        return node

    def member(self, tag: str, name: str, value: object, where: Where) -> Node:
        """JSON gives a class's members no types, so each has a `guess` until the project says better."""
        guess = "class" if isinstance(value, _Record) else _KINDS.get(type(value), "string")
        text = "" if guess in ("class", "list") else _text(value)
        return self.fill(Node(tag, {"name": _text(name), "guess": guess, "value": text}, self.file, where), value)

    def custom_type(self, record: _Record) -> Node:
        node = self.plain("enum" if record.get("type") == "enum" else "class", record)
        node.children = [self.value("property", member) for member in _records(record, "members")]
        if isinstance(values := record.get("values"), list):
            node.children += [Node("value", {}, self.file, node.where, text=_text(value)) for value in values]
        return node
