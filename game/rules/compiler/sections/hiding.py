"""Compiles who may see each pile, field, face and place, and what those who may not imagine in its stead."""

from game.rules.compiler.declarations.kinds import NUMBER, Field, Kind, Type, list_of
from game.rules.compiler.expressions.template import value
from game.rules.compiler.origins import is_secret
from game.rules.compiler.scope import Scope
from game.rules.compiler.unit import Unit
from game.rules.program.presentation import Presentation
from game.rules.program.secrets import FaceDown, Guess, HiddenPlace, SecretField
from game.rules.reading.shapes import EXPRESSION, Source
from game.rules.runtime.values import Rule, Thing
from game.rules.yamlfile import Scalar


def _about(unit: Unit, kind: Kind | None) -> Scope:
    return Scope.having(unit, "it", (kind or unit.kinds["thing"]).type)


def _audience(scope: Scope, source: Source | None) -> Rule | None:
    return value(scope, source) if is_secret(source) else None


def secret_piles(unit: Unit) -> dict[Thing, Rule]:
    owners = {id(f.pile): kind for kind in unit.kinds.values() for f in kind.fields.values() if f.pile is not None}
    records = {id(record): record for record in unit.catalogue.piles.values()}
    scopes = {key: _about(unit, owners.get(key)) for key in records}
    rules = {key: _audience(scopes[key], record["seen_by"]) for key, record in records.items()}
    piles = {pile: rule for pile, record in unit.catalogue.piles.items() if (rule := rules[id(record)])}
    unit.memory.fickle += tuple(pile for pile in piles if scopes[id(unit.catalogue.piles[pile])].effects.reads)
    return piles


def _guess(unit: Unit, kind: Kind | None, source: Source | None, type: Type, by_item: bool = False) -> Guess | None:
    scope = _about(unit, kind)
    scope.declare("me", unit.kinds["seat"].type)
    if by_item:
        scope.declare("nth", NUMBER)
        scope.declare("later", type)
    options = value(scope, source, list_of(type))
    return Guess(options, source.where) if options and source is not None else None


def secret_fields(unit: Unit) -> tuple[SecretField, ...]:
    owned = [(kind, field) for kind in unit.kinds.values() for field in kind.fields.values()]
    fields = [*owned, *((None, field) for field in unit.catalogue.state.values())]
    return tuple(secret for kind, field in fields if field.pile is None for secret in _secret_field(unit, kind, field))


def _secret_field(unit: Unit, kind: Kind | None, field: Field) -> list[SecretField]:
    if not (rule := _audience(_about(unit, kind), field.seen_by)):
        return []
    name, could_be, guess, by_item = str(field.name), (), None, field.could_be is None
    if field.could_be is None:
        guess = _guess(unit, kind, field.each_could_be, field.type.items, by_item=True)
    elif isinstance(field.could_be, Scalar):
        guess = _guess(unit, kind, EXPRESSION.read(field.could_be, unit.report), field.type)
    elif not (could_be := unit.catalogue.data.read(field.could_be, list_of(field.type)).value):
        unit.error(field.could_be.where, '"could_be" must list at least one value')
    slots = [(t.slots[name], t) for t in kind.things if name in t.slots] if kind else [(unit.world.state[name], None)]
    return [SecretField(slot, owner, name, rule, could_be, guess, by_item) for slot, owner in slots]


def hidden_places(unit: Unit) -> dict[Thing, HiddenPlace]:
    found: dict[Thing, HiddenPlace] = {}
    for kind in unit.kinds["piece"].family():
        if (record := kind.record["place"]) and (rule := value(_about(unit, kind), record["seen_by"])):
            guess = _guess(unit, kind, record["could_be"], unit.kinds["space"].type)
            found.update(dict.fromkeys(kind.things, HiddenPlace(rule, guess)))
    return found


def face_down(unit: Unit) -> dict[Thing, FaceDown]:
    found: dict[Thing, FaceDown] = {}
    for kind in unit.kinds["piece"].family():
        if rule := value(_about(unit, kind), source := kind.record["seen_by"]):
            if any(other.record["place"] for other in (*kind.line, *kind.family())):
                unit.error(source.where, 'a piece may have "seen_by" or a secret "place", but not both')
            forms = [wider.record["form"] for wider in kind.line if wider.record["form"]]
            found.update(dict.fromkeys(kind.things, FaceDown(rule, str(forms[-1]) if forms else "token")))
    return found


def fill_memory(unit: Unit, shown: Presentation) -> None:
    memory = unit.memory
    memory.piles, memory.backs, memory.trails = shown.secret_piles, shown.backs, shown.trails
    piles = unit.catalogue.piles
    memory.closed = frozenset(pile for pile in memory.piles if piles[pile]["seen_by"] == "nobody")
    memory.faces = {piece: rules.seen_by for piece, rules in shown.face_down.items()}
    memory.fickle += tuple(shown.face_down)
    for point in unit.points.values() if memory.fickle else ():
        point.opening = memory.looking
