"""Compiles rules that only some seats know until they are first used."""

from game.rules.compiler.code import Code, Home
from game.rules.compiler.declarations.catalogue import disclosed_name
from game.rules.compiler.expressions.expression import expression
from game.rules.compiler.expressions.template import test, wording
from game.rules.compiler.scope import Scope
from game.rules.compiler.unit import Unit
from game.rules.program.secrets import SecretRule


def declare_secret_rules(unit: Unit) -> None:
    """A rule's name stands for those who know it."""
    for name in unit.sections["secret_rules"]:
        unit.names[name] = Code(
            f"(slots[{unit.world.state[disclosed_name(name)]}] or known_to_{name}(S))", home=Home.POSITION
        )


def compile_secret_rules(unit: Unit) -> None:
    for name, record in unit.sections["secret_rules"].items():
        scope, where = Scope(unit), (record["seen_by"] or name).where
        unit.define(f"known_to_{name}", [], [(f"return {expression(scope, record['seen_by']).py}", where)], where)
        unit.secret_rules[str(name)] = SecretRule(
            unit.world.state[disclosed_name(name)],
            test(scope, record),
            unit.later([], unit.names[name].py, where),
            wording(scope, record["title"]),
            wording(scope, record["text"]),
            unit.picture(record["picture"]),
            unit.entry(record["page"], "book", "page"),
        )
