"""Gives a meaning to every name that an expression may use."""

from functools import reduce

from game.rules.compiler.code import Code, Home
from game.rules.compiler.declarations.catalogue import RESERVED_NAMES
from game.rules.compiler.declarations.kinds import (
    ANY,
    NONE,
    NUMBER,
    TEXT,
    TRUTH,
    Kind,
    Type,
    fixture_kind,
    joined,
    list_of,
)
from game.rules.compiler.unit import Unit
from game.rules.program.world import Settings
from game.rules.reading.shapes import Named, Shape, Whole
from game.rules.runtime.state import LAST_ROUND, ROUND, SEATS, TURN
from game.rules.runtime.values import Value
from game.rules.yamlfile import Map, Node


def built_in_names(unit: Unit) -> dict[str, Code]:
    world, seat, space = unit.world, unit.kinds["seat"], unit.kinds["space"]
    laid = Code("S.graph.spaces", list_of(space.type), home=Home.POSITION)
    link = fixture_kind(unit.kinds, "link")
    return {
        **({"links": _all(unit, link)} if link else {}),
        "true": Code("True", TRUTH),
        "false": Code("False", TRUTH),
        "none": Code("None", NONE),
        "seats": _slot(SEATS, list_of(seat.type), Home.SETTING),
        "everyone": Code("True", ANY),
        "nobody": Code("()", list_of(seat.type)),
        "players": Code(f"{unit.constant(len)}(slots[{SEATS}])", NUMBER, home=Home.SETTING),
        "round": _slot(ROUND, NUMBER, Home.POSITION),
        "last_round_agreed": Code(f"(slots[{LAST_ROUND}] > 0)", TRUTH, home=Home.POSITION),
        "current": _slot(TURN, seat.type, Home.POSITION),
        "spaces": laid if world.graph.placed else _all(unit, space),
    }


def declare_names(unit: Unit) -> Settings:
    names, world, data = unit.names, unit.world, unit.catalogue.data
    # The scenario's names cover the language's, so that one added to the language later cannot break it.
    names.update(built_in_names(unit))
    for name in unit.sections["queries"].keys() - RESERVED_NAMES:
        names.pop(name, None)
    for thing in world.things.values():
        if thing.role in ("seat", "piece"):
            names[thing.id] = unit.fixed(thing, unit.kinds[thing.kind].type)
    for name, kind in unit.kinds.items():
        if kind.single:
            names[name] = unit.fixed(kind.things[0] if kind.things else None, kind.type)
        if kind.record["plural"]:
            names[kind.record["plural"]] = _all(unit, kind)
    for term in unit.catalogue.terms:
        names[term] = unit.fixed(term, data.term_type(term) or TEXT)
    for name, terms in data.term_sets.items():
        names[name] = unit.fixed(terms, list_of(Type("text", terms=terms)))
    for name, variable in unit.catalogue.state.items():
        names[name] = _slot(world.state[name], variable.type, Home.STATE)
    options = {}
    for option in unit.about.options:
        options[option.id] = world.new_slot(None)
        type = TRUTH if isinstance(option.default, bool) else NUMBER
        if option.choices:
            names_pieces = any(choice in unit.sections["pieces"] for choice in option.choices)
            type = ANY if names_pieces else Type("text", terms=tuple(option.choices))
        names[f"options.{option.id}"] = _slot(options[option.id], type, Home.SETTING)
    by_players = {}
    for name, node in unit.sections["values"].items():
        if isinstance(node, Map) and (table := node.get("by_players")):
            slot = world.new_slot(None)
            by_players[slot], type = _by_players(unit, table)
            names[name] = _slot(slot, type, Home.SETTING)
        else:
            names[name] = unit.fixed(*data.read(node))
    pieces = {str(name): world.things[name] for name in unit.sections["pieces"] if name in world.things}
    return Settings(options, pieces, by_players, _seat_options(unit))


def _seat_options(unit: Unit) -> dict[str, int]:
    slots = {}
    for option in unit.about.seat_options:
        slots[option.id] = slot = unit.world.new_slot(None)
        type = reduce(joined, [unit.names[id].type if id in unit.names else TEXT for id in option.choices], NONE)
        unit.names.setdefault(f"options.chosen_{option.id}", _slot(slot, list_of(type), Home.SETTING))
    return slots


def _slot(slot: int, type: Type, home: Home) -> Code:
    return Code(f"slots[{slot}]", type, home=home, simple=True)


def _all(unit: Unit, kind: Kind) -> Code:
    return unit.names["seats"] if kind.name == "seat" else unit.fixed(tuple(kind.things), list_of(kind.type))


def _by_players(unit: Unit, node: Node) -> tuple[dict[int, Value], Type]:
    table = Named("player counts, each with its value", Shape(), Whole()).read(node, unit.report)
    read = {count: unit.catalogue.data.read(item) for count, item in table.items()}
    if missing := [str(count) for count in unit.about.players_on(unit.sections["board"]) if count not in read]:
        unit.error(node.where, f"there is no value for {' or '.join(missing)} players")
    type = reduce(joined, [datum.type for datum in read.values()], NONE)
    return {count: datum.value for count, datum in read.items()}, type
