"""Compiles `thing.field`, `options.name` and `list[item]`."""

import ast
from functools import reduce

from game.files.problems import suggestion
from game.rules.compiler.code import NOTHING, Code, Home
from game.rules.compiler.declarations.kinds import ANY, NUMBER, Type, joined, list_of
from game.rules.compiler.expressions import boards
from game.rules.compiler.expressions.slips import function_advice
from game.rules.compiler.expressions.translator import Translator
from game.rules.runtime.limits import item_at


def _parts_of_values(space: Type) -> dict[str, dict[str, Type]]:
    return {
        "route": {"start": space, "end": space, "spaces": list_of(space), "cost": NUMBER},
        "door": {"room": space},
        "site": {"room": space},
    }


def field(translator: Translator, node: ast.Attribute) -> Code:
    unit, effects, name = translator.unit, translator.scope.effects, node.attr
    if isinstance(node.value, ast.Name) and node.value.id == "options":
        unit.used.add(f"options.{name}")
        effects.settings = True
        advice = f'there is no option "{name}"{suggestion(name, unit.sections["options"])}'
        return unit.names.get(f"options.{name}") or translator.refuse(node, advice)
    owner = translator.code(node.value)
    if owner == NOTHING:
        return owner
    unit.used.add(f".{name}")
    parts = _parts_of_values(unit.kinds["space"].type)
    unknown = owner.type.name in ("any", "none")
    kind = unit.kinds["thing"] if unknown else owner.type.kind
    fields = kind.fields_in_reach() if kind else []
    if types := [field.type for field in fields if field.name == name]:
        type = reduce(joined, types)
        if name == "space":
            effects.reads = effects.reads_more = True
            return Code(f"S.space_of({owner.py})", type)
        if name == "neighbours":
            effects.reads = True
            return Code(f"S.graph.near.get({owner.py}, ())", type)
        if name in unit.catalogue.changing:
            effects.reads = True
            effects.fields.add((kind.role if kind else "thing", name))
            return Code(f"slots[{owner.py}.f_{name}]", type, home=Home.STATE)
        return Code(f"{owner.py}.c_{name}", type)
    if kind and kind.role == "seat" and name.startswith("chosen_") and (chosen := unit.names.get(f"options.{name}")):
        effects.settings = True
        return Code(f"{chosen.py}[{owner.py}.seat]", chosen.type.items, home=Home.SETTING)
    own = {n: t for part in parts.values() for n, t in part.items()} if unknown else parts.get(owner.type.name, {})
    if name in own:
        return Code(f"{owner.py}.c_{name}", own[name])
    if name in boards.FIELDS and kind and kind.role in ("space", "thing"):
        return boards.field(translator, node, owner)
    advice = suggestion(name, [*own, *(field.name for field in fields)]) or function_advice(name)
    if not advice and owner.type.name == "list":
        advice = f"; take one item first, or write [x.{name} for x in …]"
    elif not advice and kind and kind.record and not unknown:
        advice = f'; declare it under "fields" of "{kind.name}", at {kind.record.where}'
    return translator.refuse(node, f'{"nothing has a" if unknown else f"{owner.type} has no"} field "{name}"{advice}')


def item(translator: Translator, node: ast.Subscript) -> Code:
    holder, key = translator.code(node.value), translator.code(node.slice)
    if holder.type.name not in ("any", "list", "table", "thing"):
        return translator.refuse(node, f"{holder.type} has no items to look up")
    if holder.type.name == "list" and key.py == "0":
        return translator.refuse(node, "items count from 1")
    type = holder.type.items
    # What is declared to be a list or table may yet be a thing, whose fields are looked up by their names.
    by_name = key.type != NUMBER and holder.py not in translator.unit.functions.named
    translator.scope.effects.reads_more |= by_name or holder.type.name in ("any", "thing")
    if kind := holder.type.kind:
        types = [field.type for field in kind.fields_in_reach() if field.name in key.type.terms]
        translator.unit.used.update(f".{term}" for term in key.type.terms)
        translator.scope.effects.reads = True
        return Code(f"slots[{holder.py}.slots[{key.py}]]", reduce(joined, types) if types else ANY, home=Home.STATE)
    translator.scope.effects.reads |= holder.type.name == "any"
    return Code(f"{translator.unit.constant(item_at)}(slots, {holder.py}, {key.py})", type)
