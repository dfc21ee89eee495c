"""Compiles a `bot:` hint: the function that scores its moves, and its words."""

import re
from collections.abc import Collection, Sequence

from game.rules.compiler.declarations.kinds import NUMBER
from game.rules.compiler.expressions.expression import expression
from game.rules.compiler.expressions.template import lets, template
from game.rules.compiler.origins import PUBLIC
from game.rules.compiler.scope import Scope
from game.rules.program.functions import Line
from game.rules.reading.shapes import Rec, Source
from game.rules.runtime.decisions import Advice
from game.rules.runtime.limits import STEPS
from game.rules.runtime.reasons import as_score
from game.rules.runtime.values import Rule

_ONCE, _EACH_GROUP, _EACH_MOVE = range(3)
"""How often a line is run, which is also how deep it stands in the loops."""
_WEIGHT = 10
"""A hint that goes through many moves is tuned this many times sooner."""
_QUOTED = re.compile(r"(?<!\{)\{\s*(\w+)\s*\}")


def told_by(question: Rec) -> set[str]:
    """The names that a question to one seat gives away to it: its `who`, and those that its prompt always quotes."""
    opening = (question["prompt"] or "").partition("{if")[0]
    return {str(question["who"]), *_QUOTED.findall(opening)}


def hint(scope: Scope, record: Rec | None, choices: Sequence[str], told: Collection[str] = ()) -> Rule | None:
    """A function that scores all the moves of an act, and works out no name more often than it may change."""
    if record is None:
        return None
    if "score" not in record:
        if record["let"] or record["vary"] or not record["why"]:
            scope.unit.error(record.where, 'a hint needs "score": bots prefer higher scores')
        return None
    scope, unit = scope.apart(), scope.unit
    chosen = [f"v_{name}" for name in choices]
    context = [name for name in scope.parameters if name not in chosen]
    depths = dict.fromkeys(choices[:-1], _EACH_GROUP) | dict.fromkeys(choices[-1:], _EACH_MOVE)
    lines: tuple[list[Line], ...] = [], [], []
    used = set[str]()

    def depth_of_latest() -> int:
        names = scope.effects.names
        depth = max([depths.get(name, _ONCE) for name in names], default=_ONCE)
        used.update(names)
        names.clear()
        return depth

    for name, source in (record["let"] or {}).items():
        if name in scope.variables:
            unit.error(name.where, f'the name "{name}" is already in use here')
        [line] = lets(scope, {name: source})
        depths[name] = depth_of_latest()
        lines[depths[name]].append(line)
    score, where = expression(scope, record["score"], NUMBER), (record["score"] or record).where
    depth = depth_of_latest()
    with unit.numbering(aside=True):
        lines[depth].append((f"score = {unit.constant(as_score)}({score.py})", where))
    if choices:
        first = "".join(f"{name}, " for name in chosen[:-1])
        lines[_ONCE].append(("scores = []", where))
        lines[_ONCE].append((f"for _, {f'({first})' if first else '_'}, options in listed:", where))
        lines[_EACH_GROUP].insert(0, (f"S.fuel = {STEPS}", where))
        lines[_EACH_GROUP].append((f"for {chosen[-1]} in options:", where))
        lines[_EACH_MOVE].append(("scores.append(score)", where))
    body = [(" " * depth + text, place) for depth, some in enumerate(lines) for text, place in some]
    body.append(("return scores" if choices else "return [score]", where))
    weight = _WEIGHT if choices else 1
    rule = unit.functions.later(unit.fresh("later"), [*context, "listed"], body, where, weight)
    given = used - {*choices[-1:], *(record["let"] or ()), *told}
    unit.hinted[rule] = PUBLIC.joined(*[code.origin for name, code in scope.variables.items() if name in given])
    unit.hint_effects[rule] = scope.effects
    return rule


def advice(scope: Scope, record: Rec | None) -> Advice:
    """A hint's words, which may use the names under its `let`."""
    if record is None:
        return Advice()

    def words(source: Source | None) -> Rule | None:
        # The names are compiled again here, and a fault in them has been reported once.
        if source is None or (record["let"] and scope.unit.report.failed):
            return None
        inner = scope.apart()
        named = lets(inner, record["let"]) if "{" in source else []
        return scope.unit.later(scope.parameters, template(inner, source), source.where, named)

    with scope.unit.numbering(aside=True):
        return Advice(words(record["why"]), words(record["why_not"]), record["vary"] or 0)
