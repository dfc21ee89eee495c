"""Compiles the goals and dangers that are laid on the board."""

from game.rules.compiler.declarations.kinds import ANY, fits, fixture_kind, list_of
from game.rules.compiler.expressions.expression import expression
from game.rules.compiler.expressions.template import applies, lets, template
from game.rules.compiler.scope import Scope
from game.rules.compiler.unit import Unit
from game.rules.program.guides import GuideRules
from game.rules.reading.shapes import Rec
from game.rules.runtime.limits import counted


def compile_guides(unit: Unit) -> dict[str, GuideRules]:
    with unit.numbering(aside=True):
        return {str(name): _guide(unit, record) for name, record in unit.sections["guides"].items()}


def _guide(unit: Unit, record: Rec) -> GuideRules:
    scope = Scope.having(unit, "me", unit.kinds["seat"].type)
    scope.declare("actor", ANY)
    body = [(f"if not ({applies(scope, record)}): return None", (record["if"] or record).where)]
    body += lets(scope, record["let"])
    space, link = unit.kinds["space"], fixture_kind(unit.kinds, "link")
    spaces = expression(scope, record["spaces"], list_of((unit.kinds["thing"] if link else space).type))
    if link and not any(fits(spaces.type, list_of(kind.type)) for kind in (space, link)):
        unit.error((record["spaces"] or record).where, f"a guide marks spaces or links, but this is {spaces.type}")
    body.append((f"marked = {unit.constant(counted)}(S, {spaces.py} or ())", (record["spaces"] or record).where))
    body.append(("if not marked: return None", record.where))
    body.append((f"label = {template(scope, record['label'])}", (record["label"] or record).where))
    scope.declare("it", spaces.type.items)
    found = f"label, [(v_it, {template(scope, record['text'])}) for v_it in marked if v_it]"
    rule = unit.later(["v_me", "v_actor"], found, (record["text"] or record).where, body)
    return GuideRules(str(record["kind"]), unit.picture(record["picture"]), rule)
