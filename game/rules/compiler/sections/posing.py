"""Compiles the keys of a look that say how a piece lies on the board, and which face it shows."""

from game.files.problems import suggestion
from game.rules.compiler.declarations.kinds import ANY, NUMBER, list_of
from game.rules.compiler.expressions.expression import expression
from game.rules.compiler.scope import Scope
from game.rules.reading.grammar.looks import PIECE_LOOK_KEYS
from game.rules.reading.shapes import Rec
from game.rules.runtime.values import Rule
from game.tiled.lattice import COMPASS

_TYPES = {"size": NUMBER, "layer": NUMBER, "height": NUMBER}


def posing(scope: Scope, record: Rec) -> tuple[tuple[str, Rule], ...]:
    unit, rules = scope.unit, []
    if bool(record["face"]) != bool(record["faces"]):
        unit.error(record.where, '"face" and "faces" go together: a value, and a picture for each that it may have')
    for key in (key for key in ("face", *PIECE_LOOK_KEYS) if record[key]):
        source, wanted = record[key], list_of(unit.kinds["space"].type) if key == "covers" else _TYPES.get(key, ANY)
        code = expression(scope, source, wanted)
        kind = scope.variables["it"].type.kind if key != "face" else None
        if kind and kind.role not in (None, "thing", "piece"):
            unit.error(source.where, f'"{key}" is for pieces, and means nothing for a {kind.role}; take it out')
        is_direction = bool(code.type.terms) and set(code.type.terms) <= set(COMPASS)
        if key == "rotation" and not is_direction and code.type.name not in ("number", "any", "none"):
            unit.error(source.where, f"a rotation is a number of degrees or a direction, not {code.type}")
        for name in (record["faces"] or ()) if key == "face" and code.type.terms else ():
            if name not in code.type.terms:
                unit.error(name.where, f'"face" is never "{name}"{suggestion(name, code.type.terms)}')
        rules.append((key, unit.later(scope.parameters, code.py, source.where)))
    return tuple(rules)


def faces(scope: Scope, record: Rec) -> tuple[tuple[str, str], ...]:
    pictures = ((str(name), scope.unit.picture(file)) for name, file in (record["faces"] or {}).items())
    return tuple((name, picture) for name, picture in pictures if picture)
