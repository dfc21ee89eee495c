"""Compiles the lines of an example or a lesson."""

import ast
import json
from collections.abc import Iterator
from typing import Any

from game.files.problems import suggestion
from game.rules.compiler.body import compile_steps, may_ask
from game.rules.compiler.expressions.template import value, wording
from game.rules.compiler.scope import Scope
from game.rules.compiler.unit import Unit
from game.rules.program.script import Argument, Claim, Lesson, Line, Opening, Talk, Wanted
from game.rules.reading.grammar.scripts import SCREEN_PARTS, TALK
from game.rules.reading.lessons import lesson_id
from game.rules.reading.shapes import EXPRESSION, Rec, Source
from game.rules.runtime.values import Rule, Value
from game.rules.yamlfile import Map, Node, Scalar, Seq

_CHANCE = ("dice", "picks")


def name_spaces(unit: Unit) -> None:
    """A script may name any space of the map, and any link or part of a tile."""
    for space in unit.kinds["space"].things:
        unit.names.setdefault(space.id, unit.fixed(space, unit.kinds["space"].type))
    for fixture in (thing for thing in unit.world.things.values() if thing.drawn):
        unit.names.setdefault(fixture.id, unit.fixed(fixture, unit.kinds[fixture.kind].type))


def compile_opening(unit: Unit, record: Rec) -> Opening:
    chance = tuple(compile_line(unit, record, [key for key in _CHANCE if record[key]]))
    position = record["position"] and _data(record["position"])
    options = {str(name): str(text) for name, text in (record["options"] or {}).items()}
    where = record["position"].where if position else record.where
    return Opening(where, str(record["name"]), record["players"], options, record["seed"], chance, position or None)


def compile_line(unit: Unit, line: Rec, keys: list[str] | None = None) -> Iterator[Line]:
    """Its keys in the order in which they are written, or else those given."""
    for key in line if keys is None else keys:
        if key == "play":
            yield from (Line(line.where, key, (_wanted(unit, node),)) for node in line[key])
        elif key != "because" and line[key] is not None:
            yield Line(line.where, key, _parts(unit, line, key))


def _parts(unit: Unit, line: Rec, key: str) -> tuple[Any, ...]:
    given = line[key]
    match key:
        case "picks":
            return ([_value(unit, source) for source in given],)
        case "do" | "change":
            if key == "change" and may_ask(unit, given):
                unit.error(line.where, 'the steps of a "change" cannot ask anything; use "do"')
            title = f"the script at line {line.where.line}"
            return (compile_steps(Scope(unit), unit.fresh("example"), given, line.where, title),)
        case "refuse":
            return _wanted(unit, given), line["because"] and str(line["because"])
        case "offered":
            return ({str(name): _value(unit, source) for name, source in given.items()},)
        case "asks" | "seat":
            return (_value(unit, given),)
        case "expect":
            return _value(unit, given), _claims(unit, given)
        case "secret":
            return _value(unit, given["piece"]), _value(unit, given["seen_by"])
        case "ended":
            return str(given["ending"]), _value(unit, given["winners"])
    return (str(given) if isinstance(given, str) else given,)


def _value(unit: Unit, source: Source | None) -> Rule | None:
    return value(Scope(unit), source)


def _claims(unit: Unit, source: Source) -> list[Claim]:
    """Whatever is wrong with a part has been reported of the whole."""

    def part(node: ast.expr) -> tuple[str, Any]:
        return (text := ast.unparse(node)), _value(unit, Source.at(source.where, text))

    if unit.report.failed:
        return []
    tree, problems = ast.parse(source.strip().replace("\n", " "), mode="eval").body, unit.report.problems[:]
    nodes = tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And) else [tree]
    claims = [Claim(*part(node), *(part(node.left) if isinstance(node, ast.Compare) else ())) for node in nodes]
    unit.report.problems[:] = problems
    return claims


def _wanted(unit: Unit, node: Node) -> Wanted:
    if isinstance(node, Scalar):
        return Wanted(node.text)
    if isinstance(node, Map) and len(node.entries) == 1:
        return Wanted(node.entries[0][0].text, _argument(unit, node.entries[0][1]))
    unit.error(node.where, "expected one action here, alone or with its choices")
    return Wanted("")


def _argument(unit: Unit, node: Node) -> Argument:
    if isinstance(node, Map):
        return {key.text: _argument(unit, item) for key, item in node.entries}
    return _value(unit, EXPRESSION.read(node, unit.report)) or {}


def _data(node: Node) -> Value:
    if isinstance(node, Map):
        return {key.text: _data(item) for key, item in node.entries}
    if not isinstance(node, Scalar):
        return [_data(item) for item in node.items]
    try:
        return json.loads(node.text) if node.plain else node.text
    except ValueError:
        return node.text


def compile_lesson(unit: Unit) -> Lesson | None:
    if (record := unit.sections["lesson"]) is None:
        return None
    lines: list[Line | Talk] = [*compile_line(unit, record, ["seat"])]
    for line in record["steps"] or ():
        if line.keys().isdisjoint(TALK):
            lines += compile_line(unit, line)
        else:
            lines += [*compile_line(unit, line, list(_CHANCE)), *_talk(unit, line)]
    if not any(isinstance(line, Talk) for line in lines) and not unit.report.failed:
        unit.error(record.where, 'a lesson needs at least one step with a "say"')
    names = tuple(map(str, record["names"] or ()))
    return Lesson(lesson_id(record["file"]), record["file"], compile_opening(unit, record), names, tuple(lines))


def _talk(unit: Unit, line: Rec) -> Iterator[Talk]:
    for key in [key for key in line if key not in (*TALK, *_CHANCE)]:
        unit.error(line.where, f'"{key}" cannot be part of a step that talks; give it a line of its own, with a dash')
    if line["wrong"] and not line["wait"]:
        unit.error(line["wrong"].where, '"wrong" belongs beside a "wait"')
    if not line["say"] or (say := wording(Scope(unit), line["say"])) is None:
        unit.error(line.where, 'this step needs a "say": the sentence that goes with it')
        return
    point = line["point"] or Rec(line.where)
    if line["point"] is not None and len(point) != 1:
        unit.error(point.where, 'a step points at one thing: an expression, a "button" or a "panel"')
    panels = [*unit.sections["panels"], *SCREEN_PARTS]
    if (panel := point["panel"]) and panel not in panels:
        advice = suggestion(panel, panels) or f"; there are {', '.join(panels)}"
        unit.error(panel.where, f'there is no panel "{panel}"{advice}')
    wait = tuple(_allowed(unit, node) for node in line["wait"] or ())
    wrong, at = wording(Scope(unit), line["wrong"]), _value(unit, point["at"])
    yield Talk(line.where, say, wait, wrong, at, str(point["button"] or ""), str(panel or ""))


def _allowed(unit: Unit, node: Node) -> tuple[Wanted, ...]:
    several = node.get("one_of") if isinstance(node, Map) and len(node.entries) == 1 else None
    return tuple(_wanted(unit, item) for item in (several.items if isinstance(several, Seq) else (several or node,)))
