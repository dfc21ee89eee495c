"""Compiles what the window shows: looks, panels, pages, tips, endings, scores and who may see what."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from game.rules.compiler.actions import actor_type
from game.rules.compiler.attached import attached
from game.rules.compiler.kinds import LIST, NUMBER, Kind, list_of
from game.rules.compiler.scope import Scope
from game.rules.compiler.template import test, value, wording
from game.rules.compiler.unit import Unit
from game.rules.reading.shapes import Rec, Source
from game.rules.runtime.values import Rule, Thing, Value

COLOURS = ("red", "blue", "yellow", "green", "violet", "white", "black")
MOST_LOOKS = 2_000_000
_WORDED = ("name", "caption", "text", "colour", "light", "group", "value", "title")
_VALUED = {"count": NUMBER, "at": NUMBER, "start": NUMBER, "points": NUMBER, "boxes": LIST, "cards": LIST}


@dataclass(frozen=True)
class Shown:
    """A look, panel, badge, track, page, tip, ending or score. Its rules all take the same arguments."""

    applies: Rule | None
    rules: Mapping[str, Rule]
    """By key. Those that are text give its parts."""
    fixed: Mapping[str, Value]
    """By key: picture, form, page, chapter, label and the like."""
    badges: tuple["Shown", ...] = ()
    tracks: tuple["Shown", ...] = ()
    rulings: tuple[Rule, ...] = ()


@dataclass(frozen=True)
class SecretField:
    slot: int
    owner: Thing | None
    name: str
    seen_by: Rule
    """Takes the owner."""
    could_be: tuple[Value, ...]


@dataclass(frozen=True)
class Presentation:
    looks: Mapping[Thing, tuple[Shown, ...]]
    """Their rules take the thing."""
    backs: Mapping[Thing, tuple[str, str | None]]
    panels: Mapping[str, Shown]
    pages: Mapping[str, Shown]
    tips: Mapping[str, Shown]
    """Their rules take the actor."""
    endings: Mapping[str, Shown]
    """Their rules take the winning seats."""
    score: tuple[Shown, ...]
    """Their rules take the seat."""
    secret_piles: Mapping[Thing, Rule]
    """Who may see into each. The rule takes the thing that has the pile, or None."""
    secret_fields: tuple[SecretField, ...]
    among_last: Mapping[Thing, Rule]
    """How near the bottom of its pile a hidden piece is known to be."""


def compile_presentation(unit: Unit) -> Presentation:
    sections, seat = unit.sections, unit.kinds["seat"].type
    looks: dict[Thing, list[Shown]] = {thing: [] for thing in unit.world.things.values()}
    backs, among_last, layers = {}, {}, 0
    for kind in unit.kinds["thing"].family():
        record = Rec(kind.record.where)
        record.update({key: kind.record[key] for key in ("text", "picture", "form") if kind.record[key]})
        shown = _shown(_having(unit, "it", kind.type), record)
        for thing in kind.things if record else ():
            looks[thing].append(shown)
        if depth := value(Scope(unit), kind.record["among_last"], NUMBER):
            among_last.update(dict.fromkeys(kind.things, depth))
        if back := kind.record["back"]:
            backs.update(dict.fromkeys(kind.things, (str(back["name"] or "a card"), unit.picture(back["picture"]))))
    for _, record, owner in attached(unit, "looks"):
        if owner is None and "each" not in record:
            unit.error(record.where, 'a look needs "each": the kind, piece or space that it is for')
        elif owner:
            if (layers := layers + len(owner.things)) > MOST_LOOKS:
                unit.error(record.where, f"all things together have more than the limit of {MOST_LOOKS:,} looks")
                break
            shown = _shown(_having(unit, "it", owner.type), record)
            for thing in owner.things:
                looks[thing].append(shown)
    return Presentation(
        looks={thing: tuple(layers) for thing, layers in looks.items()},
        backs=backs,
        panels={str(name): _shown(Scope(unit), record) for name, record in sections["panels"].items()},
        pages={str(name): _shown(Scope(unit), record) for name, record in sections["book"].items()},
        tips={
            str(name): _shown(_having(unit, "me", actor_type(unit, record["during"])), record)
            for name, record in sections["tips"].items()
        },
        endings={
            str(name): _shown(_having(unit, "winners", list_of(seat)), record)
            for name, record in sections["endings"].items()
        },
        score=tuple(_shown(_having(unit, "me", seat), record) for record in sections["score"]),
        secret_piles=_secret_piles(unit),
        secret_fields=_secret_fields(unit),
        among_last=among_last,
    )


def _having(unit: Unit, name: str, type: Value) -> Scope:
    scope = Scope(unit)
    scope.declare(name, type)
    return scope


def _shown(scope: Scope, record: Rec) -> Shown:
    unit = scope.unit
    rules = {key: wording(scope, record[key]) for key in _WORDED}
    rules |= {key: value(scope, record[key], wanted) for key, wanted in _VALUED.items()}
    rules |= {key: value(scope, record[key]) for key in ("seen_by", "dimmed", "stands_for")}
    rules["like"] = value(scope, record["like"], unit.kinds["thing"].type)
    for colour in (record["colour"], record["light"]):
        if colour and "{" not in colour and not is_colour(colour):
            unit.error(colour.where, f'a colour is {", ".join(COLOURS)} or "#rrggbb", not "{colour[:40]}"')
    fixed: dict[str, Value] = {key: str(record[key]) for key in ("form", "chapter", "label") if record[key]}
    fixed["picture"] = unit.picture(record["picture"])
    fixed["page"] = unit.entry(record["page"], "book", "page")
    fixed["during"] = tuple(map(str, record["during"] or ()))
    return Shown(
        test(scope, record) if record["if"] or record["while"] else None,
        {key: rule for key, rule in rules.items() if rule},
        {key: setting for key, setting in fixed.items() if setting},
        tuple(_shown(scope, badge) for badge in record["badges"] or ()),
        tuple(_shown(scope, track) for track in record["tracks"] or ()),
        tuple(rule for ruling in record["rulings"] or () if (rule := wording(scope, ruling))),
    )


def is_colour(text: str) -> bool:
    return text in COLOURS or bool(re.fullmatch(r"#[0-9a-fA-F]{6}", text))


def _audience(unit: Unit, kind: Kind | None, source: Source | None) -> Rule | None:
    return None if source == "everyone" else value(_having(unit, "it", (kind or unit.kinds["thing"]).type), source)


def _secret_piles(unit: Unit) -> dict[Thing, Rule]:
    owners = {id(f.pile): kind for kind in unit.kinds.values() for f in kind.fields.values() if f.pile is not None}
    records = {id(record): record for record in unit.world.piles.values()}
    rules = {key: _audience(unit, owners.get(key), record["seen_by"]) for key, record in records.items()}
    return {pile: rule for pile, record in unit.world.piles.items() if (rule := rules[id(record)])}


def _secret_fields(unit: Unit) -> tuple[SecretField, ...]:
    secrets = []
    owned = [(kind, field) for kind in unit.kinds.values() for field in kind.fields.values()]
    for kind, field in [*owned, *((None, field) for field in unit.catalogue.state.values())]:
        if field.could_be is None or not (rule := _audience(unit, kind, field.seen_by)):
            continue
        name, could_be = str(field.name), unit.catalogue.data.read(field.could_be, list_of(field.type)).value
        if not could_be:
            unit.error(field.could_be.where, '"could_be" must list at least one value')
        if kind is None:
            secrets.append(SecretField(unit.world.state[name], None, name, rule, could_be))
        else:
            secrets += [SecretField(t.slots[name], t, name, rule, could_be) for t in kind.things if name in t.slots]
    return tuple(secrets)
