"""Plays one example. The first line that fails raises a ScenarioError that names it."""

import ast
import json
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NoReturn

from game.engine import show
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.position import restore
from game.engine.refusal import refusal, stands_for
from game.engine.replaying.undo import can_undo
from game.engine.show.presenter import Presenter
from game.files.problems import ScenarioError, Where, suggestion
from game.rules.compiler.body import compile_steps
from game.rules.compiler.expressions.template import value
from game.rules.compiler.scope import Scope
from game.rules.compiler.unit import Unit
from game.rules.reading.shapes import EXPRESSION, Rec, Source
from game.rules.reading.steps import Step
from game.rules.runtime.decisions import Act
from game.rules.runtime.limits import RuleFault
from game.rules.runtime.running import start
from game.rules.runtime.state import SEATS
from game.rules.runtime.values import SIDES, Door, Route, Rule, Thing, Value, plain
from game.rules.scenario import Scenario
from game.rules.yamlfile import Map, Node, Scalar
from game.views.events import Said

_ANYTHING = object()


class _Excerpt(Match):
    """A match whose steps may run out before the game ends."""

    def _check_going(self) -> None:
        pass


class Script:
    def __init__(self, scenario: Scenario, unit: Unit, example: Rec) -> None:
        self.scenario, self.unit, self.example = scenario, unit, example
        self.where = example.where
        self.dice: deque[int] = deque()
        self.picks: deque[Value] = deque()
        self.log: list[show.Beat] = []
        idle = replace(scenario, play=lambda *_: None)
        seed = example["seed"] or 0
        self.match = _Excerpt(idle, example["players"], seed, example["options"], watched=True, fate=self._fate)

    def run(self) -> None:
        example = self.example
        self._dice(example["dice"])
        self._picks(example["picks"])
        if position := example["position"]:
            restore(self.scenario, self.match.state, _data(position), position.where)
            self.match.origin = self.match.state.copy()
        else:
            self._start(self._compiled(example["given"]) if example["given"] else self.scenario.play)
        for line in example["then"] or ():
            self.where = line.where
            for key in line:
                if key != "because":
                    getattr(self, f"_{key}")(*([line[key], line["because"]] if key == "refuse" else [line[key]]))
        self.where = example.where
        if self.dice or self.picks:
            self._fail(f"the example ends with {plain([*self.dice, *self.picks])} not rolled or picked")

    def _fail(self, message: str) -> NoReturn:
        raise ScenarioError.at(self.where, message)

    def _fate(self, kind: str, options: Sequence[Value], count: int) -> list[int] | None:
        queue = {"roll": self.dice, "pick": self.picks}.get(kind, deque())
        if not queue and (kind != "roll" or self.example["seed"] is not None):
            return None
        if len(queue) < count:
            raise RuleFault(f'this needs {count} more for "{kind}" than the example "{self.example["name"]}" gives')
        given = [queue.popleft() for _ in range(count)]
        if missing := [item for item in given if item not in options]:
            raise RuleFault(f"the example gives {plain(missing[0])}, but this can give only {plain(options)}")
        return [options.index(item) for item in given]

    def _checked(self, rule: Rule | None) -> Rule:
        problems = [problem for problem in self.unit.report.problems if not problem.warning]
        self.unit.report.problems.clear()
        if problems or rule is None:
            raise ScenarioError(problems)
        return rule

    def _compiled(self, steps: list[Step]) -> Rule:
        return self._checked(compile_steps(Scope(self.unit), self.unit.fresh("example"), steps, self.where))

    def _value(self, source: Source | None) -> Value:
        rule = self._checked(value(Scope(self.unit), source))
        with self.scenario.guard(self.match.state):
            return rule(self.match.state)

    def _start(self, rule: Rule) -> None:
        match, state = self.match, self.match.state
        state.stack.clear()
        with self.scenario.guard():
            start(state, rule)
        match.origin, match.history = state.copy(), None

    def _dice(self, dice: list[int] | None) -> None:
        self.dice += dice or ()

    def _picks(self, picks: list[Source] | None) -> None:
        self.picks += map(self._value, picks or ())

    def _do(self, steps: list[Step]) -> None:
        self._start(self._compiled(steps))

    def _wanted(self, node: Node) -> tuple[Act | None, list[Value]]:
        """The action, if the open decision has it, and a value or _ANYTHING for each of its choices."""
        if isinstance(node, Scalar):
            name, given = node.text, None
        elif isinstance(node, Map) and len(node.entries) == 1:
            name, given = node.entries[0][0].text, node.entries[0][1]
        else:
            self._fail("expected one action here, alone or with its choices")
        known = {act.id for point in self.unit.points.values() for act in point.acts}
        if name not in known:
            self._fail(f'there is no action or answer "{name}"{suggestion(name, known)}')
        decision = self.match.state.decision
        act = next((act for act in decision.point.acts if act.id == name), None) if decision else None
        if act is None or given is None:
            return act, []
        names = [choice.name for choice in act.choices]
        if not names:
            self._fail(f'"{name}" has no choices')
        nodes = {key.text: item for key, item in given.entries} if isinstance(given, Map) else {}
        if not nodes or not nodes.keys() <= set(names):
            nodes = {names[-1]: given}
        wanted = [self._argument(nodes[choice]) if choice in nodes else _ANYTHING for choice in names]
        return act, [self._standing_on(item, act, level) for level, item in enumerate(wanted)]

    def _standing_on(self, wanted: Value, act: Act, level: int) -> Value:
        """Where the choice is among pieces, a space stands for the one piece on it."""
        if not isinstance(wanted, Thing) or wanted.space is None:
            return wanted
        options = [move.choices[level] for move in self._fitting(act, [])]
        if not options or not all(isinstance(option, Thing) and option.space is None for option in options):
            return wanted
        here = self.match.state.slots[wanted.f_pieces]
        return here[0] if len(here) == 1 else wanted

    def _argument(self, node: Node) -> Value:
        if isinstance(node, Map):
            return {key.text: self._argument(item) for key, item in node.entries}
        return self._value(EXPRESSION.read(node, self.unit.report))

    def _fitting(self, act: Act | None, wanted: list[Value]) -> list[Move]:
        return [move for move in self.match.legal_moves() if move.act is act and all(map(_fits, move.choices, wanted))]

    def _reason(self, act: Act | None, wanted: list[Value]) -> str:
        decision = self.match.state.decision
        if act is None or decision is None:
            return ""
        leading = wanted[: wanted.index(_ANYTHING)] if _ANYTHING in wanted else wanted
        with self.scenario.guard():
            refused = refusal(self.match.state, decision, act, leading)
            return Presenter(self.match, decision.seat).say(refused.parts) if refused and refused.parts else ""

    def _on_offer(self) -> str:
        if self.match.to_act is None:
            return "the game is over" if self.match.result else "nobody has a decision to make"
        moves = [move.key for move in self.match.legal_moves()]
        return f"seat_{self.match.to_act + 1} may play {', '.join(moves[:12])}{' …' * (len(moves) > 12)}"

    def _play(self, node: Node) -> None:
        act, wanted = self._wanted(node)
        if not (moves := self._fitting(act, wanted)):
            self._fail(f"this move is not legal: {self._reason(act, wanted) or self._on_offer()}")
        self.match.play(moves[0])

    def _refuse(self, node: Node, because: str | None) -> None:
        act, wanted = self._wanted(node)
        if moves := self._fitting(act, wanted):
            self._fail(f"{moves[0].key} should be refused, but it is legal")
        if because and because.lower() not in (reason := self._reason(act, wanted)).lower():
            self._fail(f'the reason given is "{reason}", with nothing of "{because}"')

    def _offered(self, actions: dict[Source, Source]) -> None:
        for name, source in actions.items():
            act, _ = self._wanted(Scalar(name.where, name, True))
            options = [move.choices[-1] for move in self._fitting(act, []) if move.choices]
            wanted = _listed(self._value(source))
            extra = [option for option in options if not any(_fits(option, item) for item in wanted)]
            missing = [item for item in wanted if not any(_fits(option, item) for option in options)]
            if extra or missing:
                self._fail(f'"{name}" also offers {plain(extra)}, and does not offer {plain(missing)}')

    def _asks(self, source: Source) -> None:
        seat = self.match.state.seat_of(self._value(source))
        if self.match.to_act != (seat and seat.seat):
            self._fail(f"expected {plain(seat) or 'nobody'} to decide, but {self._on_offer()}")

    def _expect(self, source: Source) -> None:
        if not self._value(source):
            tree = ast.parse(source.replace("\n", " "), mode="eval").body
            parts = tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And) else [tree]
            false = next(part for part in parts if not self._part(part, source.where))
            left = false.left if isinstance(false, ast.Compare) else None
            found = f": {ast.unparse(left)} is {plain(self._part(left, source.where))}" if left else ""
            self._fail(f'"{ast.unparse(false)}" does not hold{found}')

    def _part(self, node: ast.expr, where: Where) -> Value:
        return self._value(Source.at(where, ast.unparse(node)))

    def _said(self, words: str) -> None:
        self.log += show.beats(self.match)
        events = [event for beat in self.log if (event := beat.event(None))]
        lines = [f"{event.title} {event.text}" if isinstance(event, Said) else event.text for event in events]
        if not any(words.lower() in line.lower() for line in lines):
            self._fail(f'the log has no "{words}"; it ends with {[line for line in lines if line][-3:]}')

    def _secret(self, record: Rec) -> None:
        piece, audience, match = self._value(record["piece"]), self._value(record["seen_by"]), self.match
        with self.scenario.guard():
            for seat in match.state.slots[SEATS]:
                viewer = match.viewer(seat.seat)
                if (sees := viewer.sees(piece)) != viewer.among(audience):
                    self._fail(f"{seat.id} {'sees' if sees else 'does not see'} {piece.id}")

    def _undo(self, allowed: bool) -> None:
        if can_undo(self.match) != allowed:
            self._fail(f"the last decision {'cannot' if allowed else 'can'} be taken back")

    def _ended(self, record: Rec) -> None:
        result = self.match.result
        if result is None or result.ending != record["ending"]:
            self._fail(f'expected the ending "{record["ending"]}", but {result.ending if result else self._on_offer()}')
        if record["winners"]:
            seats = {
                seat.seat for w in _listed(self._value(record["winners"])) if (seat := self.match.state.seat_of(w))
            }
            if seats != set(result.winners):
                self._fail(f"the winners are {[f'seat_{seat + 1}' for seat in result.winners]}")


def _data(node: Node) -> Value:
    if isinstance(node, Map):
        return {key.text: _data(item) for key, item in node.entries}
    if not isinstance(node, Scalar):
        return [_data(item) for item in node.items]
    try:
        return json.loads(node.text) if node.plain else node.text
    except ValueError:
        return node.text


def _listed(items: Value) -> tuple[Value, ...]:
    return items if type(items) is tuple else (items,)


def _fits(option: Value, wanted: Value) -> bool:
    """A route is named by its end, or by spaces on it and then its end; a door by its room, or its room and side."""
    if wanted is _ANYTHING:
        return True
    if isinstance(option, Route) and type(wanted) is tuple:
        return option.c_end is wanted[-1] and set(wanted) <= set(option.c_spaces)
    if isinstance(option, Door) and type(wanted) is tuple:
        return wanted == (option.c_room, SIDES[option.side])
    if isinstance(option, dict) and isinstance(wanted, dict):
        return all(option.get(key, 0) == share for key, share in wanted.items())
    return stands_for(option, wanted)
