"""Compiles procedures, with things' own versions and the triggers around them."""

from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field

from game.rules.compiler.body import Body, may_ask
from game.rules.compiler.code import Code, Procedure
from game.rules.compiler.declarations.kinds import ANY
from game.rules.compiler.expressions.template import applies, in_force
from game.rules.compiler.origins import PUBLIC, Origin, Trace
from game.rules.compiler.scope import Scope
from game.rules.compiler.sections.attached import Attached, all_of, attached, own_versions, read_parameters, with_it
from game.rules.compiler.sections.fights import define_fight
from game.rules.compiler.unit import Unit
from game.rules.program.outline import Trigger
from game.rules.reading.shapes import Rec, Source
from game.rules.reading.steps import STEP_WORDS, Step, steps_within

_UNPAID_CALLS = 32


@dataclass
class Definition:
    """A procedure whose steps are still to be compiled."""

    name: Source
    record: Rec
    scope: Scope
    triggers: list[Attached] = field(default_factory=list)
    multiplies: bool = False
    """Whether each call of it pays steps."""

    @property
    def result(self) -> Origin:
        return self.scope.unit.origins.named(f"{self.name}()")

    def define(self) -> None:
        if self.record["fight"]:
            self._define(inner := self.scope.unit.fresh("fought"))
            define_fight(self.scope, self.name, self.record["fight"], inner)
        else:
            self._define(f"p_{self.name}")

    def _define(self, name: str) -> None:
        unit, scope = self.scope.unit, self.scope
        asks = unit.procedures[self.name].asks
        versions = {}
        # Which version runs hangs on what the first argument is.
        first = next(iter(scope.variables.values()), Code("")).origin
        which = Origin(secret=first.face_down | first.secret)
        for kind, own in own_versions(unit, self.name, scope):
            steps = kind.record["own"][self.name]
            scope.effects.origin = which
            version = self._steps(own, steps, "procedure", f"{kind.name}'s own {self.name}")
            versions.update(dict.fromkeys(kind.things, unit.functions.named[version]))
        if not versions and not self.triggers:
            self._steps(scope, self.record["do"], "procedure", f"the procedure {self.name}", name)
            return
        usual = self._steps(scope, self.record["do"], "procedure", f"the procedure {self.name}")
        scope.effects.origin = PUBLIC
        body = Body(scope.child(), self.record.where, asks)
        if self.multiplies:
            body.pay()
        self._fire(body, "before", name)
        arguments = ", ".join(["S", "None", *scope.parameters])
        chosen = f"{unit.constant(versions)}.get({scope.parameters[0]}, {usual})" if versions else usual
        body.where = self.record.where
        body.call(f"{chosen}({arguments})", asks, "its steps")
        scope.effects.origin = self.result
        body.bind(Source.at(self.record.where, "result"), "r", ANY)
        self.result.feed(body.scope.variables["result"].origin)
        self._fire(body, "after", name)
        body.exit = "v_result"
        body.define(name, self.record.where, f"the call of {self.name}")

    def _steps(
        self, scope: Scope, steps: list[Step] | None, role: str, title: str, name: str = "", exit: str = "None"
    ) -> str:
        """Those with no `name` are part of a call that has paid its steps."""
        pays, name = name and self.multiplies, name or scope.unit.fresh("steps")
        where = steps[0].where if steps else self.record.where
        body = Body(scope, where, may_ask(scope.unit, steps))
        body.role, body.exit, body.result = role, exit, self.result
        if pays:
            body.pay()
        body.steps(steps)
        body.define(name, where, title)
        return name

    def _fire(self, body: Body, when: str, function: str) -> None:
        unit = body.unit
        parameters = "(" + "".join(f"{name}, " for name in self.scope.parameters) + ")"
        changed = parameters if when == "before" else "v_result"
        for _, record, kind in self.triggers:
            if not record[when]:
                continue
            scope, asks = with_it(body.scope, kind), may_ask(unit, record["do"])
            owner = kind.name if kind else record.where.file.replace("\\", "/").rpartition("/")[2]
            applying = Trace()
            scope.effects.origin = Origin(secret=frozenset([applying]))
            steps = self._steps(scope, record["do"], when, f"{owner}'s trigger {when} {self.name}", exit=changed)
            body.where = (record["if"] or record).where
            title = f"{when} {self.name}{f', for {kind.name}' if kind else ''}"
            written = tuple(f"{key}: {' '.join(record[key].split())}" for key in ("while", "if") if record[key])
            unit.triggers.setdefault(function, []).append(Trigger(steps, title, written, body.where))
            with ExitStack() as blocks:
                if kind and not kind.single:
                    if record["while"]:
                        blocks.enter_context(body.when(in_force(body.scope, record["while"]), asks))
                    body.keep("v_it")
                    blocks.enter_context(body.each("v_it", all_of(unit, kind), asks))
                blocks.enter_context(body.when(applies(scope, record), asks))
                applying.inputs |= scope.effects.origin.secret
                call = f"{steps}({', '.join(['S', 'None', *scope.parameters])})"
                body.call(call, asks, f"{owner}'s trigger {when} it", it=bool(kind and not kind.single))
                if when == "before":
                    body.line("if r is None: return None")
                body.line(f"{changed} = r")


def declare_procedures(unit: Unit) -> list[Definition]:
    """Reads every signature, and finds which procedures may ask, before any steps are compiled."""
    definitions = {}
    for name, record in unit.sections["procedures"].items():
        if name in STEP_WORDS:
            unit.report.warn(name.where, f'this procedure hides the step "{name}"; rename it if you need both')
        scope, defaults = read_parameters(unit, record)
        definitions[name] = Definition(name, record, scope)
        unit.procedures[name] = Procedure(scope.variables, defaults, scope.effects)
    for trigger in attached(unit, "triggers"):
        record = trigger.record
        if ("before" in record) == ("after" in record):
            unit.error(record.where, 'a trigger needs either "before" or "after"')
        elif name := unit.entry(record["before"] or record["after"], "procedures", "procedure"):
            definitions[name].triggers.append(trigger)
    calls, asking = dict[str, list[str]](), []
    for name, definition in definitions.items():
        own = [(kind.record["own"] or {}).get(name) for kind in unit.kinds.values()]
        steps = list(steps_within([definition.record["do"], own, [t.record["do"] for t in definition.triggers]]))
        calls[name] = [step.head for step in steps if step.word is None]
        asking += [name] * any(step.word and step.word.asks for step in steps)
    for name in _with_callers(asking, calls):
        unit.procedures[name].asks = True
    for name, definition in definitions.items():
        definition.multiplies = _multiplies(name, calls)
    return list(definitions.values())


def _multiplies(name: str, calls: Mapping[str, list[str]]) -> bool:
    """Whether it leads to many calls, apart from loops, which pay. A lone call can only go as deep as the stack."""
    reached = [name]
    for each in reached:
        reached += calls.get(each, ())
        if len(reached) > _UNPAID_CALLS:
            return len(calls[name]) > 1
    return False


def only_rolling(unit: Unit) -> frozenset[str]:
    """The Python names of those that, with all that they call, use chance but neither read nor change the position."""
    known = unit.procedures
    calls = {name: procedure.effects.calls for name, procedure in known.items()}
    rolling = _with_callers([name for name, p in known.items() if p.effects.chance], calls)
    touching = _with_callers(
        [name for name, p in known.items() if p.asks or p.effects.reads or p.effects.writes], calls
    )
    return frozenset(f"p_{name}" for name in rolling - touching)


def _with_callers(names: list[str], calls: Mapping[str, Iterable[str]]) -> set[str]:
    callers: dict[str, list[str]] = {}
    for caller, called in calls.items():
        for name in called:
            callers.setdefault(name, []).append(caller)
    for name in names:
        names += callers.pop(name, ())
    return set(names)
