"""Custom properties as typed, with the defaults that a Tiled project gives to classes."""

import math
import posixpath
from collections.abc import Mapping

from game.files.names import spellings
from game.files.problems import Where, suggestion
from game.tiled.format.model import Properties, Reference, plain_name
from game.tiled.format.nodes import Node
from game.tiled.format.reading import Reading
from game.tiled.limits import MAX_DEPTH, MAX_VALUES

_KINDS = ("string", "int", "float", "bool", "color", "file", "object", "class", "list")
_WANTED = {"int": "a whole number", "float": "a number", "bool": "true or false", "object": "an object's id"}


def property_nodes(node: Node) -> list[Node]:
    return [item for group in node.all("properties") for item in group.all("property")]


def property_places(node: Node) -> dict[str, Where]:
    return {plain_name(item.get("name")): item.where for item in property_nodes(node)}


class PropertyReader:
    def __init__(self, reading: Reading, map_name: str, where: Where) -> None:
        self.reading = reading
        self.classes: dict[str, Node] = {}
        self.enums: dict[str, Node] = {}
        for name in self._projects(map_name):
            if project := reading.open(name, where, "project"):
                self.classes.update({plain_name(item.get("name")): item for item in project.all("class")})
                self.enums.update({item.get("name"): item for item in project.all("enum")})

    def _projects(self, map_name: str) -> list[str]:
        """Those beside the map, or else in the nearest folder above it that has any."""
        content = self.reading.content
        folder = map_name
        while folder.strip("/"):
            folder = posixpath.dirname(folder)
            names = [name for name in content.names_in(folder) if name.endswith(".tiled-project")]
            # A map in a save keeps the project that it was saved with; a map on disk, that of its own folder.
            if names := [name for name in names if self._home(name) == self._home(map_name)]:
                return names
        return []

    def _home(self, name: str) -> int | None:
        content = self.reading.content
        path = None if name in content.held else content.path(name)
        homes = ([each.resolve() for each in spellings(folder, name)] for folder in content.folders)
        return next((number for number, paths in enumerate(homes) if path in paths), None)

    def defaults(self, class_name: str, depth: int = 0) -> dict[str, object]:
        declared = self.classes.get(plain_name(class_name)) if self.classes else None
        return self._values(list(declared.all("property")), {}, {}, depth) if declared else {}

    def own(self, node: Node) -> dict[str, object]:
        return self._values(property_nodes(node), {}, {}, 0)

    def of(self, node: Node) -> dict[str, object]:
        return self.defaults(node.class_name) | self.own(node)

    def _values(
        self, nodes: list[Node], base: Properties, declared: Mapping[str, Node], depth: int
    ) -> dict[str, object]:
        values: dict[str, object] = {}
        lines: dict[str, int] = {}
        for node in nodes:
            name = plain_name(node.get("name")) or node.get("name")
            if not name:
                self.reading.error(node.where, "a property has no name; name it or delete it")
            elif name in lines:
                message = f'the property "{node.get("name")}" is also set on line {lines[name]}; delete or rename one'
                self.reading.error(node.where, message)
            lines[name] = node.where.line
            typed = declared.get(name, node) if "guess" in node.attributes else node
            values[name] = self._value(node, typed, base.get(name), depth)
        return values

    def _value(self, node: Node, typed: Node, base: object, depth: int) -> object:
        self.reading.spend("property values", 1, MAX_VALUES, node.where)
        if depth > MAX_DEPTH:
            self.reading.stop(node.where, f'the class of "{node.get("name")}" holds itself; remove that member')
        kind = typed.get("type") or typed.get("guess", "string")
        custom = typed.get("propertytype")
        if kind == "class":
            members = dict(base) if isinstance(base, dict) else self.defaults(custom, depth + 1)
            owner = self.classes.get(plain_name(custom))
            declared = {plain_name(item.get("name")): item for item in owner.all("property")} if owner else {}
            return members | self._values(property_nodes(node), members, declared, depth + 1)
        if kind == "list":
            return tuple(self._value(item, item, None, depth + 1) for item in node.all("item"))
        text = node.get("value", node.text)
        try:
            value = self._scalar(node, kind, text)
        except ValueError:
            message = f'the property "{node.get("name")}" is "{text[:40]}"; make it {_WANTED[kind]}, or change its type'
            self.reading.error(node.where, message)
            return None
        if kind == "int" and isinstance(value, int) and custom in self.enums:
            return _enum_names(self.enums[custom], value)
        return value

    def _scalar(self, node: Node, kind: str, text: str) -> object:
        match kind:
            case "int":
                return int(text or 0)
            case "float":
                if not math.isfinite(number := float(text or 0)):
                    raise ValueError(text)
                return number
            case "bool":
                return ("false", "true", "0", "1").index(text.strip().lower() or "false") % 2 == 1
            case "object":
                return Reference(target, node.where) if (target := int(text or 0)) else None
            case "file":
                return text and self.reading.reference(node, text)
            case "string" | "color":
                return text
        message = f'the property "{node.get("name")}" has the unknown type "{kind}"{suggestion(kind, _KINDS)}'
        self.reading.error(node.where, message)
        return None


def _enum_names(enum: Node, value: int) -> object:
    """An enum reads the same whether Tiled saves it as a number or as text."""
    names = [item.text for item in enum.all("value")]
    if enum.get("valuesAsFlags") == "true":
        return ",".join(name for bit, name in enumerate(names) if value >> bit & 1)
    return names[value] if 0 <= value < len(names) else value
