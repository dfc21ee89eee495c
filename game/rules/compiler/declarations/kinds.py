"""Kinds and their fields, and the types that the checker gives to expressions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from game.files.problems import Where
from game.rules.reading.shapes import Rec, Source
from game.rules.runtime.values import Thing
from game.rules.yamlfile import Node
from game.tiled.lattice import COMPASS


@dataclass(frozen=True)
class Type:
    name: str
    item: "Type | None" = None
    """What a list or table holds."""
    kind: "Kind | None" = None
    terms: tuple[str, ...] = ()
    """The words that this text may be, where a set of terms limits it."""

    def __str__(self) -> str:
        if self.item == DIRECTION and self.name == "list":
            return "a list of direction"
        if self.name == "list" and self.item not in (None, ANY):
            return f"a list of {self.item.kind.name if self.item and self.item.kind else self.items.name}"
        if self.terms == COMPASS:
            return "a direction"
        name = self.kind.name.replace("_", " ") if self.kind else self.name
        return {"any": "anything", "text": "text", "truth": "true or false", "none": "none"}.get(
            name, f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
        )

    @property
    def items(self) -> "Type":
        return self.item or ANY


ANY, NUMBER, TEXT, TRUTH, NONE = Type("any"), Type("number"), Type("text"), Type("truth"), Type("none")
ROUTE, DOOR, SITE, TABLE = Type("route"), Type("door"), Type("site"), Type("table")
DIRECTION = Type("text", terms=COMPASS)
SIMPLE_TYPES = {simple.name: simple for simple in (ANY, NUMBER, TEXT, TRUTH, ROUTE, DOOR, SITE, TABLE)}
SIMPLE_TYPES["direction"] = DIRECTION


def list_of(item: Type) -> Type:
    return Type("list", item)


LIST = list_of(ANY)


@dataclass(eq=False)
class Field:
    name: str
    type: Type
    where: Where
    start: Node | None = None
    required: bool = False
    seen_by: Source | None = None
    could_be: Node | None = None
    pile: Rec | None = None
    each_could_be: Source | None = None


@dataclass(eq=False)
class Kind:
    """A declared kind. Each entry under `pieces` or `spaces` is a kind too, often of one thing."""

    name: str
    record: Rec
    parent: "Kind | None" = None
    single: bool = False
    fields: dict[str, Field] = field(default_factory=dict)
    children: list["Kind"] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)

    @property
    def type(self) -> Type:
        return Type("thing", kind=self)

    @property
    def line(self) -> list["Kind"]:
        """From the widest kind down to this one."""
        return [*self.parent.line, self] if self.parent else [self]

    @property
    def role(self) -> str:
        """piece, space, seat, pile, link or part; or thing."""
        return self.line[:2][-1].name

    def family(self) -> Iterator["Kind"]:
        yield self
        for child in self.children:
            yield from child.family()

    def fields_in_reach(self) -> list[Field]:
        """The fields that a thing of this kind may have. A space may be of several kinds at once."""
        narrower = self.line[1].family() if self.role == "space" else self.family()
        return [field for kind in (*self.line, *narrower) for field in kind.fields.values()]


def fixture_kind(kinds: Mapping[str, Kind], role: str) -> Kind | None:
    """The kind of all links, or of all parts, if the scenario has asked for them."""
    kind = kinds.get(role)
    return kind if kind and kind.parent is kinds["thing"] else None


def fits(given: Type, wanted: Type) -> bool:
    """Whether a value of one type could be of the other. Only what can never fit is refused."""
    if given.name in ("any", "none") or wanted.name in ("any", "none"):
        return True
    if given.kind and wanted.kind:
        related = given.kind in wanted.kind.line or wanted.kind in given.kind.line
        return related or given.kind.role == wanted.kind.role == "space"
    if {given.name, wanted.name} == {"number", "truth"}:
        return True
    if given.terms and wanted.terms:
        return not set(given.terms).isdisjoint(wanted.terms)
    return given.name == wanted.name and (given.item is None or fits(given.items, wanted.items))


def joined(a: Type, b: Type) -> Type:
    """The narrowest type that covers both."""
    if a == b or b == NONE:
        return a
    if a == NONE:
        return b
    if a.kind and b.kind:
        return [kind for kind in a.kind.line if kind in b.kind.line][-1].type
    if a.name == b.name:
        return Type(a.name, joined(a.items, b.items) if a.item else None)
    return NUMBER if {a.name, b.name} == {"number", "truth"} else ANY
