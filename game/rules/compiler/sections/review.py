"""Compiles what the ending looks back on. It comes last, and adds nothing to the rules that play runs."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import PurePath
from typing import TypeVar

from game.rules.compiler.declarations.kinds import NUMBER, list_of
from game.rules.compiler.expressions.template import in_force, required, test, value, wording
from game.rules.compiler.scope import Scope
from game.rules.compiler.sections.attached import read_parameters
from game.rules.compiler.unit import Unit
from game.rules.program.review import CountRules, ReviewRules, StandingRules, TurningPointRules
from game.rules.reading.shapes import Rec
from game.rules.runtime.values import Rule

_Part = TypeVar("_Part")


def compile_review(unit: Unit) -> ReviewRules:
    sections, endings = unit.sections, unit.sections["endings"]
    won = Scope.having(unit, "winners", list_of(unit.kinds["seat"].type))
    standing = _fitting(unit, _standing, [sections["standing"]] if sections["standing"] else [])
    remembered = {name: option["remembered"] for name, option in sections["options"].items() if option["remembered"]}
    seen = {str(name): _fitting(unit, partial(_seen, name), [record]) for name, record in remembered.items()}
    return ReviewRules(
        standing[0] if standing else None,
        _fitting(unit, _turning_point, sections["turning_points"].values()),
        _fitting(unit, _count, sections["counts"].values()),
        {str(name): rule for name, record in endings.items() if (rule := wording(won, record["verdict"]))},
        {str(name): str(record["no_winner"]) for name, record in endings.items() if record["no_winner"]},
        {name: rules[0] for name, rules in seen.items() if rules},
    )


def _fitting(unit: Unit, compiled: Callable[[Unit, Rec], _Part], records: Iterable[Rec]) -> tuple[_Part, ...]:
    """A variant may take away what an inherited entry names. That entry is then left out, and is no error."""
    parts, problems, own = [], unit.report.problems, PurePath(unit.sections.where.file).parent
    for record in records:
        before = len(problems)
        part = compiled(unit, record)
        if len(problems) > before and own not in PurePath(record.where.file).parents:
            del problems[before:]
        else:
            parts.append(part)
    return tuple(parts)


def _seated(unit: Unit) -> Scope:
    return Scope.having(unit, "me", unit.kinds["seat"].type)


def _called(unit: Unit, record: Rec) -> tuple[str, Scope] | None:
    """The Python name of the procedure under `when`, and a scope with its parameters."""
    name = unit.entry(record["when"], "procedures", "procedure")
    return None if name is None else (f"p_{name}", read_parameters(unit, unit.sections["procedures"][name])[0])


def _standing(unit: Unit, record: Rec) -> StandingRules:
    label, text = str(record["label"] or "The standing"), str(record["text"] or "")
    return StandingRules(label, text, required(_seated(unit), record, "value", NUMBER), bool(record["chance"]))


def _seen(option: str, unit: Unit, record: Rec) -> Rule:
    return value(Scope(unit), record["seen"]) or unit.later([], unit.names[f"options.{option}"].py, record.where)


def _turning_point(unit: Unit, record: Rec) -> TurningPointRules:
    if (called := _called(unit, record)) is None:
        return TurningPointRules("", _never, None, None)
    name, scope = called
    return TurningPointRules(name, test(scope, record), wording(scope, record["text"]), unit.picture(record["picture"]))


def _count(unit: Unit, record: Rec) -> CountRules:
    if ("when" in record) == ("value" in record):
        unit.error(record.where, 'a count needs either "when" or "value"')
    elif "when" in record and "by" not in record:
        unit.error(record.where, 'a count with "when" needs "by": the seat that it counts for')
    for key, partner in (("by", "when"), ("add", "when"), ("take", "value"), ("fewest", "award")):
        if key in record and partner not in record:
            unit.error(record.where, f'"{key}" belongs in a count that has "{partner}"')
    holds = in_force(Scope(unit), record["while"]) if record["while"] else "True"
    name, scope = _called(unit, record) or (None, _seated(unit))
    if name is None and "value" not in record:
        return CountRules("", "", None, False, _never, None, "last", _never, None, None)
    return CountRules(
        label=str(record["label"]),
        award=str(record["award"] or ""),
        picture=unit.picture(record["picture"]),
        fewest=bool(record["fewest"]),
        in_force=unit.later([], holds, record.where),
        procedure=name,
        take=str(record["take"] or "last"),
        applies=test(scope, record),
        by=value(scope, record["by"], unit.kinds["thing"].type),
        amount=value(scope, record["add"] or record["value"], NUMBER),
    )


def _never(*_: object) -> bool:
    """Stands in for a rule whose error has been reported."""
    return False
