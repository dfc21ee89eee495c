"""Writes the Python for a list of steps.

Steps that never ask anyone become ordinary Python. Around a step that may, the function is cut into numbered blocks,
so that it can stop, leave its variables in a frame, and later go on from that block.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from game.files.problems import Where, suggestion
from game.rules.compiler.code import Code, Home, Procedure
from game.rules.compiler.declarations.kinds import ANY, Type, fits
from game.rules.compiler.expressions.expression import condition, expression
from game.rules.compiler.origins import PUBLIC, Origin, Trace, variable
from game.rules.compiler.scope import Scope
from game.rules.compiler.unit import Unit
from game.rules.program.functions import Line
from game.rules.program.outline import Outline, Stop
from game.rules.reading.shapes import NAME, Source
from game.rules.reading.steps import STEP_WORDS, Step, steps_within, words_in
from game.rules.runtime.decisions import Point
from game.rules.runtime.limits import STRAINED
from game.rules.runtime.values import Rule
from game.rules.yamlfile import Scalar


def may_ask(unit: Unit, part: object) -> bool:
    return any(
        step.word.asks if step.word else step.head in unit.procedures and unit.procedures[step.head].asks
        for step in steps_within(part)
    )


class Body:
    def __init__(self, scope: Scope, where: Where, asks: bool) -> None:
        self.scope, self.unit, self.where, self.asks = scope, scope.unit, where, asks
        self.parameters = scope.parameters
        self.exit = "None"
        """Python for what the function gives when it ends with no `return` value."""
        self.role = "rule"
        """`procedure`, `before` or `after` where the steps may `return` a value or `cancel`."""
        self.loops: list[int | None] = []
        """For each loop around this step, the block after it; None where it is an ordinary Python loop."""
        self._locals: dict[str, None] = {}
        self._lines: list[Line] = []
        self._base = self._depth = 2 if asks else 0
        self._labels = 0
        self._home = where
        """Where the lines that only find a block are from, so that a tracer does not take them for a step."""
        self._stops: list[Stop] = []
        self._at_stops: list[tuple[Origin, dict[str, Origin]]] = []
        self._counters: list[str] = []
        self._spent: set[str] = set()
        """Variables that no later step names. Were a hidden piece's first place held as a secret all game, `imagine`
        would play every move again, where `could_be` gives the answer."""
        self.result = Origin()
        """Fed by what the steps `return`."""
        self.reached = Origin(secret=scope.effects.origin.secret)
        """The origin of the conditions around the present step."""
        self.breaks: list[Trace] = []
        """For each loop around this step, what leaving it early may hang on."""

    def line(self, text: str) -> None:
        self._lines.append((" " * self._depth + text, self.where))

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        self.line(header + ":")
        self._depth += 1
        start = len(self._lines)
        yield
        if len(self._lines) == start:
            self.line("pass")
        self._depth -= 1

    @contextmanager
    def when(self, test: str, asks: bool) -> Iterator[None]:
        if not asks:
            with self.block(f"if {test}"):
                yield
            return
        after = self.label()
        self.line(f"if not ({test}): {self.jump(after)}")
        yield
        self.place(after)

    @contextmanager
    def loop(self, test: str, asks: bool) -> Iterator[None]:
        """Repeats while the test holds."""
        where, top, after = self.where, self.label(), self.label()
        self._enter_loop(after if asks else None)
        if asks:
            self.place(top)
            self.line(f"if not ({test}): {self.jump(after)}")
            self.pay()
            yield
            self.where = where
            self.line(self.jump(top))
            self.place(after)
        else:
            with self.block(f"while {test}"):
                self.pay()
                yield
        del self.loops[-1], self.breaks[-1]

    @contextmanager
    def each(self, name: str, items: str, asks: bool) -> Iterator[None]:
        if asks:
            listed, index = self.temporary(), self.temporary()
            self.line(f"{listed} = {items}; {index} = 0")
            with self.loop(f"{index} < {self.unit.constant(len)}({listed})", True):
                self.line(f"{name} = {listed}[{index}]; {index} += 1")
                yield
            del self._counters[-2:]
        else:
            self._enter_loop(None)
            with self.block(f"for {name} in {items}"):
                self.pay()
                yield
            del self.loops[-1], self.breaks[-1]

    def _enter_loop(self, after: int | None) -> None:
        self.loops.append(after)
        self.breaks.append(Trace())
        self.hangs_on(frozenset(self.breaks[-1:]))

    def hangs_on(self, secret: frozenset[Trace]) -> None:
        """What the present step stores, and the steps inside it, may depend on this."""
        self.scope.effects.origin = self.scope.effects.origin.joined(Origin(secret=secret))

    def pay(self) -> None:
        self.line("S.fuel -= 3")
        self.line(f"if S.fuel < {STRAINED}: strained(S)")

    def label(self) -> int:
        self._labels += 1
        return self._labels

    def jump(self, label: int) -> str:
        return f"pc = {label}; continue"

    def place(self, label: int) -> None:
        assert self.asks and self._depth == self._base
        self._lines += [(f"  pc = {label}", self._home), (f" if pc == {label}:", self._home)]

    def call(
        self,
        call: str,
        asks: bool,
        what: str = "",
        point: Point | None = None,
        it: bool = False,
        holding: Mapping[str, Origin] | None = None,
    ) -> None:
        """Leaves the result in `r`, now or when the rule goes on. With `it`, a loop has that name in use.

        `holding` has the temporaries that may be secret meanwhile.
        """
        self.line(f"r = {call}")
        if asks:
            after = self.label()
            variables = (*self.scope.parameters, *["v_it"] * it)
            origins = {code.py: code.origin for name, code in self.scope.variables.items() if name not in self._spent}
            origins.update(holding or {})
            self._stops.append(Stop(after, what, variables, tuple(self._counters), point, self.where.line))
            self._at_stops.append((self.reached, origins))
            self.line(f"if r is WAIT: pc = {after}; break")
            self.place(after)

    def keep(self, local: str) -> str:
        """Makes a Python name outlast a decision."""
        self._locals[local] = None
        return local

    def temporary(self) -> str:
        self._counters.append(self.keep(f"t{len(self._locals)}"))
        return self._counters[-1]

    def declare(self, name: Source, type: Type) -> str:
        if name in self.scope.variables:
            self.unit.error(name.where, f'the name "{name}" is already in use here; to change its value, use "set"')
        return self.keep(self.scope.declare(name, type, self.scope.effects.origin.of_type(type)))

    def turn_up(self, name: str | None, unless: Origin = PUBLIC) -> None:
        """For the rest of these steps everyone knows the piece in this variable, unless it has been put face down."""
        if (known := self.scope.variables.get(name or "")) is not None:
            stored, put = variable(), variable()
            known.origin.feed(stored)
            put.feed(Origin(unless.face_down, unless.face_down))
            self.scope.variables[name or ""] = known._replace(origin=stored.joined(put))

    def tell_of(self, name: str) -> None:
        """For the rest of these steps everyone has been told this variable's value, but for what is face down."""
        if (known := self.scope.variables.get(name)) is not None:
            stored = Origin(known.origin.face_down, variable().secret)
            known.origin.feed(Origin(secret=stored.secret))
            self.scope.variables[name] = known._replace(origin=stored)

    def bind(self, name: Source | None, py: str, type: Type) -> None:
        """For `as`: names a result, or changes the variable of that name."""
        if name is None:
            return
        known = self.scope.variables.get(name)
        if known and (known.home is not Home.VARIABLE or not fits(type, known.type)):
            self.unit.error(name.where, f'"{name}" is already {known.type} here; choose another name')
        if known:
            known.origin.feed(self.scope.effects.origin.of_type(type))
        self.line(f"{known.py if known else self.declare(name, type)} = {py}")

    def code(self, source: Source | None, wanted: Type = ANY) -> Code:
        return expression(self.scope, source, wanted)

    def thing(self, source: Source | None, kind: str = "thing") -> str:
        return self.code(source, self.unit.kinds[kind].type).py

    def steps(self, steps: Iterable[Step] | None) -> None:
        outer, counters = self.scope, len(self._counters)
        around, reached = outer.effects.origin, self.reached
        self.scope, self.reached = outer.child(), Origin(secret=around.secret)
        steps, spent = list(steps or ()), self._spent
        for index, step in enumerate(steps):
            self.where, outer.effects.origin = step.where, self.reached
            if self.asks and self.unit.hides_places:
                self._spent = spent | (self.scope.variables.keys() - outer.variables.keys() - words_in(steps[index:]))
            if step.guard is None:
                self._step(step)
            else:
                unguarded = self.reached
                with self.when(condition(self.scope, step.guard), may_ask(self.unit, step)):
                    outer.effects.origin = self.reached = Origin(secret=outer.effects.origin.secret)
                    self._step(step)
                self.reached = unguarded
            del self._counters[counters:]
        self.scope, outer.effects.origin, self.reached, self._spent = outer, around, reached, spent

    def _step(self, step: Step) -> None:
        if step.word:
            step.word.emit(self, step)
        elif procedure := self.unit.procedures.get(step.head):
            self._call_procedure(procedure, step)
        else:
            advice = suggestion(step.head, [*STEP_WORDS, *self.unit.procedures])
            if words := [name for name, word in STEP_WORDS.items() if step.head in word.beside]:
                advice = f'; it stands beside "{words[0]}", lined up with it and with no dash of its own'
            elif step.head in self.unit.sections["phases"] and not advice:
                advice = f'; to start that phase, write "offer: {{phase: {step.head}, to: …}}"'
            elif step.head in self.unit.sections["queries"]:
                advice = '; a query is used in an expression, as after "let"'
            self.unit.error(step.where, f'there is no step or procedure "{step.head[:60]}"{advice}')

    def _call_procedure(self, procedure: Procedure, step: Step) -> None:
        unit, takes, defaults = self.unit, procedure.takes, procedure.defaults
        unit.used.add(f"procedures.{step.head}")
        self.scope.effects.calls.add(str(step.head))
        given = dict(step.body) if isinstance(step.body, dict) else {}
        if isinstance(step.body, Source):
            if not takes:
                unit.error(step.body.where, f'"{step.head}" takes nothing')
            given = dict(zip(takes, [step.body], strict=False))
        result = given.pop("as", None)
        unknown = [name for name in given if name not in takes]
        for name in unknown:
            advice = suggestion(name, takes) or f"; it takes {', '.join(takes) or 'nothing'}"
            unit.error(name.where, f'"{step.head}" has no parameter "{name}"{advice}')
        values = []
        for name, parameter in takes.items():
            if name not in given and name not in defaults and not unknown:
                unit.error(step.where, f'"{step.head}" needs "{name}"')
            code = self.code(given[name], parameter.type) if name in given else Code(defaults.get(name, "0"))
            parameter.origin.feed(code.origin)
            values.append(code.py)
        self.call(f"p_{step.head}({', '.join(['S', 'None', *values])})", procedure.asks, f"the step {step.head}")
        if result is not None:
            self.scope.effects.origin = self.reached.joined(unit.origins.named(f"{step.head}()"))
            self.bind(NAME.read(Scalar(result.where, str(result), True), unit.report), "r", ANY)

    def define(self, name: str, where: Where, title: str = "") -> Rule:
        self.line(f"return {self.exit}")
        own = [local for local in self._locals if local not in self.parameters]
        variables = "".join(f"{each}, " for each in (*self.parameters, *own))
        title = stem = title or name
        number = 1
        while self.unit.titled.setdefault(title, name) != name:
            title = f"{stem} ({(number := number + 1)})"
        self.unit.outlines[name] = Outline(title, (*self.parameters, *own), tuple(self._stops))
        self.unit.at_stops[name] = self._at_stops
        clear = " = ".join([*own, "None"]) if own else "pass"
        opening: Sequence[str] = [clear]
        closing: Sequence[str] = []
        if self.asks:
            resume = f"else: _, pc, {variables}= frame; r = S.value"
            opening = [f"if frame is None: pc = 0; {clear}", resume, "while True:", " if pc == 0:"]
            closing = [f"S.unwound.append(({name!r}, pc, {variables}))", "return WAIT"]
        lines = [*((text, where) for text in opening), *self._lines, *((text, where) for text in closing)]
        return self.unit.define(name, ["frame", *(f"{p}=None" for p in self.parameters)], lines, where)


def compile_steps(scope: Scope, name: str, steps: list[Step] | None, where: Where, title: str = "") -> Rule:
    """A function of the state, a frame to go on from (or None), and the scope's variables."""
    body = Body(scope, where, may_ask(scope.unit, steps))
    body.steps(steps)
    return body.define(name, where, title)
