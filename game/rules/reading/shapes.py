"""The shapes that YAML may take. The checker, the JSON Schema and the reference all follow from these."""

import keyword
import re
import unicodedata
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from game.files.problems import Problem, ScenarioError, Where, suggestion
from game.rules.about import TRUTH_WORDS, WHOLE_NUMBER
from game.rules.yamlfile import Map, Node, Scalar, Seq, is_blank
from game.rules.yamlfile.slips import without_colon

MOST_PROBLEMS = 300
_NAME = re.compile(r"[a-z][a-z0-9_]{0,59}")


class Report:
    """Gathers problems, so that one run names them all."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.procedures: set[str] = set()
        """The names of the scenario's procedures, which are read as calls even where the language has such a step."""

    def error(self, where: Where, message: str) -> None:
        self.problems.append(Problem(where, message))
        if len(self.problems) > MOST_PROBLEMS:
            enough = Problem(where, f"there are more than {MOST_PROBLEMS} problems, so the rest is not checked")
            raise ScenarioError([*sorted(self.problems), enough])

    def warn(self, where: Where, message: str) -> None:
        self.problems.append(Problem(where, message, warning=True))

    @property
    def failed(self) -> bool:
        return any(not problem.warning for problem in self.problems)


class Source(str):
    """Text that knows where it was written."""

    where: Where
    alone = False
    """It is a key too, as in `{who}`."""

    @classmethod
    def at(cls, where: Where, text: str) -> "Source":
        source = cls(text)
        source.where = where
        return source


class Rec(dict[str, Any]):
    """A record as read. A key that is absent or could not be read gives None."""

    def __init__(self, where: Where) -> None:
        super().__init__()
        self.where = where

    def __missing__(self, key: str) -> None:
        return None


def found(node: Node) -> str:
    if isinstance(node, Scalar):
        return f'"{node.text[:40]}"' if node.text else "nothing"
    if isinstance(node, Seq):
        return "a list"
    return f'"{node.entries[0][0].text[:40]}:" and a value' if node.entries else "an empty mapping"


def likely_meant(wrong: str, known: Iterable[str]) -> str | None:
    """A key that is so near that reading on as if it had been typed spares a run of further errors."""
    return next(iter(get_close_matches(wrong[:80].lower(), sorted(known), 1, 0.66)), None)


def is_name(text: str) -> bool:
    return bool(_NAME.fullmatch(text)) and not keyword.iskeyword(text)


def with_colons(node: Map, report: Report, short: Container[str] = ()) -> list[tuple[Scalar, Node]]:
    """Its entries. A name that stands alone is its own value if it is among `short`; if not, it is reported."""
    entries = []
    for key, value in node.entries:
        if not (isinstance(value, Scalar) and value.alone):
            entries.append((key, value))
        elif key.text in short:
            entries.append((key, replace(value, text=key.text)))
        else:
            report.error(key.where, without_colon(key))
    return entries


def under(key: Scalar, node: Node) -> Node:
    """A block of keys is placed at the key that opens it, which is where a reader looks for what it lacks."""
    return Map(key.where, node.entries, None) if isinstance(node, Map) and node.source is None else node


@dataclass(frozen=True)
class Shape:
    """Any YAML, left as it is for the compiler to read."""

    what: str = "a value"

    def read(self, node: Node, report: Report) -> Any:
        return node

    def refuse(self, node: Node, report: Report, advice: str = "") -> None:
        report.error(node.where, f"expected {self.what} here, but found {found(node)}{advice}")


@dataclass(frozen=True)
class Text(Shape):
    what: str = "text"

    def read(self, node: Node, report: Report) -> Any:
        if isinstance(node, Scalar) and not is_blank(node):
            return Source.at(node.where, node.text.strip())
        quote = isinstance(node, Map) or (isinstance(node, Seq) and node.source)
        return self.refuse(node, report, "; if that is all one text, put it in quotes" if quote else "")


@dataclass(frozen=True)
class Expression(Text):
    what: str = "an expression"

    def read(self, node: Node, report: Report) -> Any:
        if isinstance(node, Seq) and node.source:
            return Source.at(node.where, node.source)
        source = super().read(node, report)
        if isinstance(node, Scalar) and node.alone:
            source.alone = True
        return source


@dataclass(frozen=True)
class Name(Text):
    what: str = "a name"

    def read(self, node: Node, report: Report) -> Any:
        name = super().read(node, report)
        if name is not None and (keyword.iskeyword(name) or name in ("true", "false", "none")):
            return report.error(node.where, f'"{name}" is a word of the language, so it cannot be a name')
        if name is not None and not _NAME.fullmatch(name):
            self.refuse(node, report, "; a name has small letters a to z, digits and underscores")
            # Reading on with the name as it was likely meant spares an error at each of its uses.
            meant = re.sub(r"[ -]", "_", unicodedata.normalize("NFKC", name).lower().rstrip(".,;"))
            return Source.at(node.where, meant) if is_name(meant) else None
        return name


@dataclass(frozen=True)
class OneOf(Text):
    words: tuple[str, ...] = ()

    def read(self, node: Node, report: Report) -> Any:
        word = super().read(node, report)
        if word is not None and word not in self.words:
            return self.refuse(node, report, suggestion(word, self.words))
        return word


def one_of(*words: str) -> OneOf:
    return OneOf("one of " + ", ".join(words), words)


@dataclass(frozen=True)
class Whole(Shape):
    what: str = "a whole number"
    least: int = -(10**9)
    most: int = 10**9

    def read(self, node: Node, report: Report) -> Any:
        if not isinstance(node, Scalar) or not WHOLE_NUMBER.fullmatch(node.text):
            return self.refuse(node, report)
        if not self.least <= int(node.text) <= self.most:
            return self.refuse(node, report, f"; it must be from {self.least:,} to {self.most:,}")
        return int(node.text)


@dataclass(frozen=True)
class Flag(Shape):
    what: str = "true or false"

    def read(self, node: Node, report: Report) -> Any:
        if isinstance(node, Scalar) and node.text.lower() in TRUTH_WORDS:
            return TRUTH_WORDS[node.text.lower()]
        return self.refuse(node, report)


@dataclass(frozen=True)
class ListOf(Shape):
    """A list. A single item may stand without its dash."""

    what: str = "a list"
    item: Shape = Shape()

    def read(self, node: Node, report: Report) -> Any:
        items = node.items if isinstance(node, Seq) else (node,)
        return [value for item in items if (value := self.item.read(item, report)) is not None]


@dataclass(frozen=True)
class Named(Shape):
    """A mapping whose keys the designer chooses."""

    what: str = "names, each with a colon and its value"
    item: Shape = Shape()
    key: Shape = Name()
    arguments: bool = False
    """`{who}` is short for `{who: who}`."""

    def read(self, node: Node, report: Report) -> Any:
        if not isinstance(node, Map):
            self.refuse(node, report)
            return {}
        entries = with_colons(node, report, {key.text for key, _ in node.entries} if self.arguments else ())
        pairs = ((self.key.read(key, report), self.item.read(under(key, value), report)) for key, value in entries)
        return {name: value for name, value in pairs if name is not None}


@dataclass(frozen=True)
class Key:
    shape: Shape
    doc: str
    required: bool = False


@dataclass(frozen=True)
class Record(Shape):
    """A mapping with known keys. Where `short` names a key, a value on its own stands for that key."""

    keys: Mapping[str, Key] = field(default_factory=dict)
    short: str | None = None

    @cached_property
    def arguments(self) -> set[str]:
        """The keys for which `{piece}` is short for `{piece: piece}`."""
        return {name for name, key in self.keys.items() if isinstance(key.shape, Expression) and is_name(name)}

    def read(self, node: Node, report: Report) -> Rec:
        record = Rec(node.where)
        if isinstance(node, Map):
            entries = with_colons(node, report, self.arguments)
            if len(entries) < len(node.entries):
                return record
        elif is_blank(node):
            entries = []
        elif self.short:
            entries = [(Scalar(node.where, self.short, True), node)]
        else:
            self.refuse(node, report, f"; it takes {', '.join(self.keys)}")
            return record
        written = {key.text for key, _ in entries}
        for key, value in entries:
            name = key.text
            if name not in self.keys:
                advice = suggestion(name, self.keys) or f"; it takes {', '.join(self.keys)}"
                report.error(key.where, f'{self.what} has no "{name[:60]}"{advice}')
                name = likely_meant(name, self.keys.keys() - written) or name
            if name in self.keys:
                record[name] = self.keys[name].shape.read(under(key, value), report)
        for name, wanted in self.keys.items():
            if wanted.required and name not in record:
                report.error(
                    node.where, f'{self.what} needs "{name}": {wanted.doc[:1].lower()}{wanted.doc[1:].rstrip(".")}'
                )
        return record


TEXT = Text()
TEMPLATE = Text("a line of text")
PICTURE = Text("a picture's file in the sprites folder")
TYPE = Text("a type")
EXPRESSION = Expression()
NAME = Name()
FLAG = Flag()
WHOLE = Whole()
DATA = Shape()
