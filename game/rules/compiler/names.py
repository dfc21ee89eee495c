"""Gives a meaning to every name that an expression may use."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce

from game.rules.compiler.attached import all_of
from game.rules.compiler.catalogue import RESERVED_NAMES
from game.rules.compiler.kinds import ANY, NONE, NUMBER, TEXT, TRUTH, Type, joined, list_of
from game.rules.compiler.scope import Code
from game.rules.compiler.unit import Unit
from game.rules.reading.shapes import Named, Shape, Whole
from game.rules.runtime.state import LAST_ROUND, ROUND, SEATS, TURN
from game.rules.runtime.values import Value
from game.rules.yamlfile import Map, Node


@dataclass(frozen=True)
class Settings:
    """The slots that are filled in as a match begins, and never change."""

    options: Mapping[str, int]
    by_players: Mapping[int, Mapping[int, Value]]
    """For each slot, its value for each number of players."""


def built_in_names(unit: Unit) -> dict[str, Code]:
    world, seat, space = unit.world, unit.kinds["seat"], unit.kinds["space"]
    return {
        "true": Code("True", TRUTH),
        "false": Code("False", TRUTH),
        "none": Code("None", NONE),
        "seats": Code(f"slots[{SEATS}]", list_of(seat.type)),
        "everyone": Code("True", ANY),
        "nobody": Code("()", list_of(seat.type)),
        "players": Code(f"{unit.constant(len)}(slots[{SEATS}])", NUMBER),
        "round": Code(f"slots[{ROUND}]", NUMBER),
        "last_round_agreed": Code(f"(slots[{LAST_ROUND}] > 0)", TRUTH),
        "current": Code(f"slots[{TURN}]", seat.type),
        "spaces": Code("S.graph.spaces" if world.graph.placed else all_of(unit, space), list_of(space.type)),
    }


def declare_names(unit: Unit) -> Settings:
    names, world, data = unit.names, unit.world, unit.catalogue.data
    # The scenario's names cover the language's, so that one added to the language later cannot break it.
    names.update(built_in_names(unit))
    for name in unit.sections["queries"].keys() - RESERVED_NAMES:
        names.pop(name, None)
    for thing in world.things.values():
        if thing.role in ("seat", "piece"):
            names[thing.id] = Code(unit.constant(thing), unit.kinds[thing.kind].type)
    for name, kind in unit.kinds.items():
        if kind.single:
            names[name] = Code(unit.constant(kind.things[0] if kind.things else None), kind.type)
        if kind.record["plural"]:
            names[kind.record["plural"]] = Code(all_of(unit, kind), list_of(kind.type))
    for term in unit.catalogue.terms:
        names[term] = Code(unit.constant(term), data.term_type(term) or TEXT)
    for name, terms in data.term_sets.items():
        names[name] = Code(unit.constant(terms), list_of(Type("text", terms=terms)))
    for name, variable in unit.catalogue.state.items():
        names[name] = Code(f"slots[{world.state[name]}]", variable.type)
    options = {}
    for option in unit.about.options:
        options[option.id] = world.new_slot(None)
        type = TRUTH if isinstance(option.default, bool) else NUMBER
        if option.choices:
            pieces = any(choice in unit.sections["pieces"] for choice in option.choices)
            type = ANY if pieces else Type("text", terms=tuple(option.choices))
        names[f"options.{option.id}"] = Code(f"slots[{options[option.id]}]", type)
    by_players = {}
    for name, node in unit.sections["values"].items():
        if isinstance(node, Map) and (table := node.get("by_players")):
            slot = world.new_slot(None)
            by_players[slot], type = _by_players(unit, table)
            names[name] = Code(f"slots[{slot}]", type)
        else:
            value, type = data.read(node)
            names[name] = Code(unit.constant(value), type)
    return Settings(options, by_players)


def _by_players(unit: Unit, node: Node) -> tuple[dict[int, Value], Type]:
    table = Named("player counts, each with its value", Shape(), Whole()).read(node, unit.report)
    read = {count: unit.catalogue.data.read(item) for count, item in table.items()}
    if missing := [str(count) for count in unit.about.players if count not in read]:
        unit.error(node.where, f"there is no value for {' or '.join(missing)} players")
    type = reduce(joined, [datum.type for datum in read.values()], NONE)
    return {count: datum.value for count, datum in read.items()}, type
