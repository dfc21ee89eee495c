"""The three kinds of thing that a YAML file holds."""

from __future__ import annotations

from dataclasses import dataclass

from game.files.problems import Where


@dataclass(frozen=True, slots=True)
class Scalar:
    """Text, never converted. An absent value is plain and empty. Quoted text is placed just inside its quote."""

    where: Where
    text: str
    plain: bool
    alone: bool = False
    """Its key has no colon, as `who` in `{who, amount: 2}`. Whoever reads the mapping allows that or not."""


@dataclass(frozen=True, slots=True)
class Seq:
    """A list. `source` is the text as typed when it is written in brackets."""

    where: Where
    items: tuple[Node, ...]
    source: str | None


@dataclass(frozen=True, slots=True)
class Map:
    """Keys and values in the file's order. `source` is the text as typed when it is written in braces."""

    where: Where
    entries: tuple[tuple[Scalar, Node], ...]
    source: str | None

    def get(self, key: str) -> Node | None:
        for name, value in self.entries:
            if name.text == key:
                return value
        return None


Node = Scalar | Seq | Map


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.plain and not node.text
