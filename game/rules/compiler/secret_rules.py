"""Compiles rules that only some seats know until they are first used."""

from dataclasses import dataclass

from game.rules.compiler.catalogue import disclosed_name
from game.rules.compiler.expression import expression
from game.rules.compiler.kinds import ANY
from game.rules.compiler.scope import Code, Scope
from game.rules.compiler.template import test, wording
from game.rules.compiler.unit import Unit
from game.rules.runtime.state import SEATS, State
from game.rules.runtime.values import Rule, Value


@dataclass(frozen=True)
class SecretRule:
    slot: int
    """Holds whether it has been disclosed."""
    in_force: Rule
    seen_by: Rule
    """Who knows it now."""
    title: Rule | None
    text: Rule | None
    picture: str | None
    page: str | None

    def disclose(self, state: State) -> None:
        """Explains it to everyone, unless they all know it."""
        if state.slots[self.slot]:
            return
        news = state.events is not None and not knows(state, self.seen_by(state))
        state.slots[self.slot] = True
        if news and self.title and self.text:
            state.tell("said", self.text(state), self.title(state), self.picture, None, True, "magic", True)


def knows(state: State, audience: Value) -> bool:
    """Whether all who are reading are in the value of a `seen_by`."""
    if audience is True:
        return True
    listed = audience if type(audience) is tuple else (audience,) if audience else ()
    return set(map(state.seat_of, listed)).issuperset(state.slots[SEATS] if state.readers is None else state.readers)


def declare_secret_rules(unit: Unit) -> None:
    """A rule's name stands for those who know it."""
    for name in unit.sections["secret_rules"]:
        unit.names[name] = Code(f"(slots[{unit.world.state[disclosed_name(name)]}] or known_to_{name}(S))", ANY)


def compile_secret_rules(unit: Unit) -> None:
    for name, record in unit.sections["secret_rules"].items():
        scope, where = Scope(unit), (record["seen_by"] or name).where
        unit.define(f"known_to_{name}", [], [(f"return {expression(scope, record['seen_by']).py}", where)], where)
        unit.secret_rules[str(name)] = SecretRule(
            unit.world.state[disclosed_name(name)],
            test(scope, record),
            unit.later([], [(f"return {unit.names[name].py}", where)], where),
            wording(scope, record["title"]),
            wording(scope, record["text"]),
            unit.picture(record["picture"]),
            unit.entry(record["page"], "book", "page"),
        )
