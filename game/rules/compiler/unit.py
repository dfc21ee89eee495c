"""One scenario while it is being compiled: its names, its problems, and the Python functions made so far."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import FunctionType

from game.files.content import Content
from game.files.problems import Problem, ScenarioError, Where, suggestion
from game.rules.about import About
from game.rules.compiler.code import Code, Effects, Procedure, Query
from game.rules.compiler.declarations.catalogue import Catalogue
from game.rules.compiler.declarations.kinds import Kind, Type
from game.rules.compiler.origins import Origin, Origins, is_secret
from game.rules.program.functions import Functions, Line, too_deep
from game.rules.program.memory import Memory
from game.rules.program.outline import Outline, Trigger
from game.rules.program.presentation import FightRules
from game.rules.program.secrets import SecretRule
from game.rules.program.world import Settings, World
from game.rules.reading.shapes import Rec, Report, Source
from game.rules.runtime.decisions import Act, Point
from game.rules.runtime.values import Rule, Value


@dataclass
class _Numbering:
    """The Python names that have been given out."""

    mark: str
    serial: int = 0
    constants: dict[int, str] = field(default_factory=dict)
    members: dict[Kind, str] = field(default_factory=dict)


class Unit:
    query: Callable[[str], Query]
    """Compiles a query when it is first used, so that its user knows its type."""
    settings: Settings

    def __init__(
        self, sections: Rec, about: About, catalogue: Catalogue, world: World, content: Content | None, report: Report
    ) -> None:
        self.sections, self.about, self.catalogue, self.world, self.report = sections, about, catalogue, world, report
        self.content = content
        """Where pictures are looked for; None not to check them."""
        self.pictures: dict[Where, str] = {}
        """Each place that names a picture."""
        self.misplaced: list[Problem] = []
        """The warnings of words that mean nothing on this board, which `check` takes for errors."""
        self.has_rounds = False
        self.kinds = catalogue.kinds
        self.names: dict[str, Code] = {}
        """What expressions may name, apart from variables and queries."""
        self.used = catalogue.data.used
        self.procedures: dict[str, Procedure] = {}
        self.points: dict[str, Point] = {}
        self.outlines: dict[str, Outline] = {}
        """For each compiled list of steps, by its Python name."""
        self.at_stops: dict[str, list[tuple[Origin, dict[str, Origin]]]] = {}
        """For each stop of each outline, the origin of the conditions around it and of its variables."""
        self.triggers: dict[str, list[Trigger]] = {}
        self.fights: dict[str, FightRules] = {}
        self.conditions: dict[str, Line] = {}
        """Python for each file's `while`, by its text."""
        self.titled: dict[str, str] = {}
        """The Python name for each outline's title."""
        self.secret_rules: dict[str, SecretRule] = {}
        self.origins = Origins(
            self.kinds.values(),
            [name for name, part in catalogue.state.items() if is_secret(part.seen_by)],
            [name for name, record in sections["piles"].items() if is_secret(record["seen_by"])],
        )
        self.memory = Memory()
        self.rolls_in_secret = False
        self.hides_places = any(kind.record["place"] for kind in self.kinds.values())
        self._hides_pieces = any(is_secret(record["seen_by"]) for record in catalogue.piles.values()) or any(
            kind.record["seen_by"] or kind.record["trail"] for kind in self.kinds["piece"].family()
        )
        self.offered: dict[Act, tuple[Origin, Origin]] = {}
        """The origin of what each act offers, and of the variables that its label may quote."""
        self.hinted: dict[Rule, Origin] = {}
        """The origin of the variables that each hint uses, apart from what it scores."""
        self.hint_effects: dict[Rule, Effects] = {}
        self.announced: dict[Where, Origin] = {}
        """The origin of the text of each `say` that does not say who may see it."""
        self.shortcuts: dict[str, Act] = {}
        self.dice = {str(name): tuple(faces) for name, faces in sections["dice"].items()} or {"d6": (1, 2, 3, 4, 5, 6)}
        self.functions = Functions(self._hides_pieces or self.hides_places)
        self._names = self._main = _Numbering("")
        self._aside = _Numbering("_aside")

    def error(self, where: Where, message: str) -> None:
        self.report.error(where, message)

    def fresh(self, stem: str) -> str:
        """A question's id is such a name, and views show it as `asking`. So for the same rule files, every call up
        to the last question must stay as it is, with those made through `constant`, `members` and `later`."""
        self._names.serial += 1
        return f"{stem}{self._names.mark}{self._names.serial}"

    @contextmanager
    def numbering(self, *, aside: bool) -> Iterator[None]:
        """What is compiled `aside` has its names numbered apart, so adding it to a game shifts no question's id."""
        before, self._names = self._names, self._aside if aside else self._main
        try:
            yield
        finally:
            self._names = before

    def constant(self, value: Value) -> str:
        """Python that stands for the value: any object of ours, or a function for the rules to call."""
        if value is None or type(value) in (int, bool, float):
            return f"({value!r})" if repr(value).startswith("-") else repr(value)
        if isinstance(value, str):
            return ascii(str(value))
        if id(value) not in self._names.constants:
            stem = f"{value.__name__}_" if isinstance(value, FunctionType) and value.__name__.isidentifier() else "k"
            self._names.constants[id(value)] = self.fresh(stem)
            self.functions.named[self._names.constants[id(value)]] = value
        return self._names.constants[id(value)]

    def noting(self, method: Callable[..., None]) -> list[str]:
        """Python for a method of `memory`; nothing in a game that has no use for it."""
        with self.numbering(aside=True):
            return [self.constant(method)] if self._hides_pieces else []

    def fixed(self, value: Value, type: Type) -> Code:
        return Code(self.constant(value), type, simple=not isinstance(value, int | float | str | None))

    def members(self, kind: Kind) -> str:
        """Python for the set of a kind's things."""
        if kind not in self._names.members:
            self._names.members[kind] = self.constant(frozenset(kind.things))
        return self._names.members[kind]

    def kind(self, name: Source) -> Kind | None:
        self.used.add(name)
        if name not in self.kinds:
            unknown = f'there is no kind "{name}"{suggestion(name, self.kinds)}'
            self.error(name.where, self.catalogue.data.undeclared.kind(name) or unknown)
        return self.kinds.get(name)

    def entry(self, name: Source | None, section: str, what: str) -> str | None:
        """Checks that the name is declared in the section."""
        if name is None:
            return None
        self.used.add(f"{section}.{name}")
        if name not in self.sections[section]:
            self.error(name.where, f'there is no {what} "{name}"{suggestion(name, self.sections[section])}')
            return None
        return str(name)

    def picture(self, reference: Source | None) -> str | None:
        if reference is None:
            return None
        try:
            name = (self.content or Content([])).join("sprites", reference, reference.where)
        except ScenarioError as error:
            self.report.problems += error.problems
            return None
        self.pictures[reference.where] = name
        if self.content and not self.content.exists(name):
            self.error(reference.where, self.content.missing(name))
        return name

    def define(self, name: str, parameters: Iterable[str], body: Sequence[Line], where: Where) -> Rule:
        rule = self.functions.define(name, parameters, body, where)
        if rule is too_deep and not self.report.failed:
            self.error(where, "this rule is nested too deeply; move a part of it into a procedure or query")
        return rule

    def later(self, parameters: Sequence[str], py: str, where: Where, before: Sequence[Line] = ()) -> Rule:
        """A function that gives the value of `py`. It is compiled on first use."""
        return self.functions.later(self.fresh("later"), parameters, [*before, (f"return {py}", where)], where)
