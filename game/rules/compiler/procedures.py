"""Compiles procedures, with things' own versions and the triggers around them."""

from contextlib import ExitStack
from dataclasses import dataclass, field

from game.files.problems import suggestion
from game.rules.compiler.attached import Attached, all_of, attached, own_versions, read_parameters, with_it
from game.rules.compiler.body import Body, may_ask
from game.rules.compiler.kinds import ANY
from game.rules.compiler.origins import PUBLIC, Origin, Trace
from game.rules.compiler.scope import Code, Scope
from game.rules.compiler.template import applies
from game.rules.compiler.unit import Unit
from game.rules.reading.shapes import NAME, Rec, Source
from game.rules.reading.steps import STEP_WORDS, Step, steps_within
from game.rules.yamlfile import Scalar


@dataclass
class Procedure:
    name: Source
    record: Rec
    scope: Scope
    defaults: dict[str, str]
    triggers: list[Attached] = field(default_factory=list)
    asks: bool = False
    """Whether it may stop for a decision, in its own steps or any that they lead to."""
    fired: dict[str, Attached] = field(default_factory=dict)
    """Each trigger, by the Python name of its steps, in the order in which they are tried."""

    @property
    def result(self) -> Origin:
        return self.scope.unit.origins.named(f"{self.name}()")

    def emit_call(self, body: Body, step: Step) -> None:
        unit, takes = body.unit, self.scope.variables
        unit.used.add(f"procedures.{self.name}")
        body.scope.effects.calls.add(str(self.name))
        given = dict(step.body) if isinstance(step.body, dict) else {}
        if isinstance(step.body, Source):
            if not takes:
                unit.error(step.body.where, f'"{self.name}" takes nothing')
            given = dict(zip(takes, [step.body], strict=False))
        result = given.pop("as", None)
        unknown = [name for name in given if name not in takes]
        for name in unknown:
            advice = suggestion(name, takes) or f"; it takes {', '.join(takes) or 'nothing'}"
            unit.error(name.where, f'"{self.name}" has no parameter "{name}"{advice}')
        values = []
        for name, parameter in takes.items():
            if name not in given and name not in self.defaults and not unknown:
                unit.error(step.where, f'"{self.name}" needs "{name}"')
            code = body.code(given[name], parameter.type) if name in given else Code(self.defaults.get(name, "0"))
            parameter.origin.feed(code.origin)
            values.append(code.py)
        body.call(f"p_{self.name}({', '.join(['S', 'None', *values])})", self.asks, f"the step {self.name}")
        if result is not None:
            body.scope.effects.origin = body.reached.joined(self.result)
            body.bind(NAME.read(Scalar(result.where, str(result), True), unit.report), "r", ANY)

    def define(self) -> None:
        unit, scope, name = self.scope.unit, self.scope, f"p_{self.name}"
        unit.effects[str(self.name)] = scope.effects
        versions = {}
        # Which version runs hangs on what the first argument is.
        first = next(iter(scope.variables.values()), Code("")).origin
        which = Origin(secret=first.face_down | first.secret)
        for kind, own in own_versions(unit, self.name, scope):
            steps = kind.record["own"][self.name]
            scope.effects.origin = which
            version = self._steps(own, steps, "procedure", f"{kind.name}'s own {self.name}")
            versions.update(dict.fromkeys(kind.things, unit.namespace[version]))
        if not versions and not self.triggers:
            self._steps(scope, self.record["do"], "procedure", f"the procedure {self.name}", name)
            return
        usual = self._steps(scope, self.record["do"], "procedure", f"the procedure {self.name}")
        scope.effects.origin = PUBLIC
        body = Body(scope.child(), self.record.where, self.asks)
        body.pay()
        self._fire(body, "before")
        arguments = ", ".join(["S", "None", *scope.parameters])
        chosen = f"{unit.constant(versions)}.get({scope.parameters[0]}, {usual})" if versions else usual
        body.where = self.record.where
        body.call(f"{chosen}({arguments})", self.asks, "its steps")
        scope.effects.origin = self.result
        body.bind(Source.at(self.record.where, "result"), "r", ANY)
        self.result.feed(body.scope.variables["result"].origin)
        self._fire(body, "after")
        body.exit = "v_result"
        body.define(name, self.record.where, f"the call of {self.name}")

    def _steps(
        self, scope: Scope, steps: list[Step] | None, role: str, title: str, name: str = "", exit: str = "None"
    ) -> str:
        name = name or scope.unit.fresh("steps")
        where = steps[0].where if steps else self.record.where
        body = Body(scope, where, may_ask(scope.unit, steps))
        body.role, body.exit, body.result = role, exit, self.result
        if any(step.word is None for step in steps_within(steps)):
            body.pay()
        body.steps(steps)
        body.define(name, where, title)
        return name

    def _fire(self, body: Body, when: str) -> None:
        unit = body.unit
        parameters = "(" + "".join(f"{name}, " for name in self.scope.parameters) + ")"
        changed = parameters if when == "before" else "v_result"
        for trigger in self.triggers:
            _, record, kind = trigger
            if not record[when]:
                continue
            scope, asks = with_it(body.scope, kind), may_ask(unit, record["do"])
            owner = kind.name if kind else record.where.file.replace("\\", "/").rpartition("/")[2]
            applying = Trace()
            scope.effects.origin = Origin(secret=frozenset([applying]))
            steps = self._steps(scope, record["do"], when, f"{owner}'s trigger {when} {self.name}", exit=changed)
            self.fired[steps] = trigger
            body.where = (record["if"] or record).where
            with ExitStack() as blocks:
                if kind and not kind.single:
                    if record["while"]:
                        blocks.enter_context(body.when(applies(body.scope, _only_while(record)), asks))
                    body.keep("v_it")
                    blocks.enter_context(body.each("v_it", all_of(unit, kind), asks))
                blocks.enter_context(body.when(applies(scope, record), asks))
                applying.inputs |= scope.effects.origin.secret
                call = f"{steps}({', '.join(['S', 'None', *scope.parameters])})"
                body.call(call, asks, f"{owner}'s trigger {when} it", it=bool(kind and not kind.single))
                if when == "before":
                    body.line("if r is None: return None")
                body.line(f"{changed} = r")


def _only_while(record: Rec) -> Rec:
    only = Rec(record.where)
    only["while"] = record["while"]
    return only


def declare_procedures(unit: Unit) -> None:
    """Reads every signature, and finds which procedures may ask, before any steps are compiled."""
    for name, record in unit.sections["procedures"].items():
        if name in STEP_WORDS:
            unit.report.warn(name.where, f'this procedure hides the step "{name}"; rename it if you need both')
        unit.procedures[name] = Procedure(name, record, *read_parameters(unit, record))
    for trigger in attached(unit, "triggers"):
        record = trigger.record
        if ("before" in record) == ("after" in record):
            unit.error(record.where, 'a trigger needs either "before" or "after"')
        elif name := unit.entry(record["before"] or record["after"], "procedures", "procedure"):
            unit.procedures[name].triggers.append(trigger)
    callers: dict[str, list[Procedure]] = {}
    asking = []
    for name, procedure in unit.procedures.items():
        own = [(kind.record["own"] or {}).get(name) for kind in unit.kinds.values()]
        for step in steps_within([procedure.record["do"], own, [t.record["do"] for t in procedure.triggers]]):
            if step.word is None:
                callers.setdefault(step.head, []).append(procedure)
            elif step.word.asks:
                asking.append(procedure)
    for procedure in asking:
        if not procedure.asks:
            procedure.asks = True
            asking += callers.get(procedure.name, [])
