"""Steps that decide what happens next: conditions, loops, turns, rounds and the end."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.compiler.body import Body, may_ask
from game.rules.compiler.declarations.kinds import ANY, LIST, NUMBER
from game.rules.compiler.expressions.expression import condition
from game.rules.reading.shapes import EXPRESSION, NAME, Key, ListOf, Record
from game.rules.reading.steps import STEP_WORDS, STEPS, Step
from game.rules.runtime.limits import whole
from game.rules.runtime.running import LAST_ROUND_ENDING, finish
from game.rules.runtime.state import LAST_ROUND, ROUND, SEATS, TURN, USED, State
from game.rules.runtime.values import Rule, Thing
from game.rules.words.step import change, step

_DO = Key(STEPS, "The steps.", True)
_THEN = Key(STEPS, "What happens if it holds.")
_ELSE = Key(STEPS, "What happens otherwise.")


def branch(body: Body, cases: Sequence[tuple[str, list[Step] | None]], otherwise: list[Step] | None) -> None:
    """Runs the steps of the first test that holds."""
    where = body.where
    if may_ask(body.unit, [[steps for _, steps in cases], otherwise]):
        after = body.label()
        for test, steps in cases:
            body.where = where
            with body.when(test, True):
                body.steps(steps)
                body.line(body.jump(after))
        body.steps(otherwise)
        body.place(after)
        return
    for index, (test, steps) in enumerate(cases):
        body.where = where
        with body.block(f"{'elif' if index else 'if'} {test}"):
            body.steps(steps)
    if otherwise:
        with body.block("else" if cases else "if True"):
            body.steps(otherwise)


@step("if", EXPRESSION, "if: total >= 4\nthen: [pass_the_test]\nelse: [fail_the_test]", {"then": _THEN, "else": _ELSE})
def _if(body: Body, step: Step) -> None:
    """Does one thing or another. With no `then`, `if` may stand beside any other step, as a condition on it."""
    if not step.beside:
        body.unit.error(step.where, '"if" needs "then", or a step beside it')
    branch(body, [(condition(body.scope, step.body), step.beside["then"])], step.beside["else"])


_CASE = Record("a case", {"if": Key(EXPRESSION, "A condition."), "then": _THEN, "else": _ELSE})


@step("cases", ListOf(item=_CASE), "cases:\n  - if: total >= 5\n    then: [win_big]\n  - else: [lose]")
def _cases(body: Body, step: Step) -> None:
    """Does the first case whose condition holds. The last may have `else`."""
    for case in step.body:
        if ("if" in case) != ("then" in case) or ("else" in case and case is not step.body[-1]):
            body.unit.error(case.where, 'a case has "if" and "then"; only the last may have "else"')
    cases = [(condition(body.scope, case["if"]), case["then"]) for case in step.body if case["if"]]
    branch(body, cases, step.body[-1]["else"] if step.body else None)


@step("for", NAME, "for: seat\nin: seats\ndo: [{deal_to: seat}]", {"in": Key(EXPRESSION, "A list.", True), "do": _DO})
def _for(body: Body, step: Step) -> None:
    """Does the steps for each item of the list, as the list was when the loop began."""
    items, outer = body.code(step.beside["in"], LIST), body.scope
    body.scope = outer.child()
    variable = body.declare(step.body, items.type.items) if step.body else "_"
    with body.each(variable, items.py, may_ask(body.unit, step)):
        body.steps(step.beside["do"])
    body.scope = outer


@step("while", EXPRESSION, "while: deck.pieces\ndo: [draw_a_card]", {"do": _DO})
def _while(body: Body, step: Step) -> None:
    """Repeats the steps as long as the condition holds."""
    with body.loop(condition(body.scope, step.body), may_ask(body.unit, step)):
        body.steps(step.beside["do"])


@step("repeat", EXPRESSION, "repeat: 3\ndo: [draw_a_card]", {"do": _DO})
def _repeat(body: Body, step: Step) -> None:
    """Does the steps that many times."""
    left = body.temporary()
    body.line(f"{left} = {body.unit.constant(whole)}({body.code(step.body, NUMBER).py}, 'the number of repeats')")
    with body.loop(f"{left} > 0", may_ask(body.unit, step)):
        body.line(f"{left} -= 1")
        body.steps(step.beside["do"])


@step("leave_loop", None, "leave_loop:\nif: total == 6")
def _leave_loop(body: Body, step: Step) -> None:
    """Leaves the nearest `for`, `while` or `repeat`."""
    if not body.loops:
        body.unit.error(step.where, '"leave_loop" is not inside a loop')
    else:
        body.breaks[-1].inputs |= body.reached.secret
        body.line("break" if body.loops[-1] is None else body.jump(body.loops[-1]))


@step("stop", None, "stop")
def _stop(body: Body, step: Step) -> None:
    """Skips the rest of this procedure, action or trigger."""
    body.result.feed(body.reached)
    body.line(f"return {body.exit}")


@step("stop_if", EXPRESSION, "stop_if: amount == 0")
def _stop_if(body: Body, step: Step) -> None:
    """Short for `stop` with an `if` beside it."""
    body.steps([replace(step, word=STEP_WORDS["stop"], body=None, guard=step.body)])


@step("return", EXPRESSION, "return: total + bonus")
def _return(body: Body, step: Step) -> None:
    """Ends a procedure with a result, which its caller names with `as`."""
    if body.role != "procedure":
        body.unit.error(step.where, '"return" belongs in a procedure; use "stop" here')
    body.line(f"return {body.code(step.body).py}")
    body.result.feed(body.scope.effects.origin)


@step("cancel", None, "cancel")
def _cancel(body: Body, step: Step) -> None:
    """In a `before` trigger: the procedure does not happen, nor do its remaining triggers. Its result is none."""
    body.result.feed(body.reached)
    if body.role != "before":
        body.unit.error(step.where, '"cancel" belongs in a trigger that says "before"')
    body.line("return None")


def begin_turn(state: State, who: Thing | None) -> None:
    slots = state.slots
    slots[TURN] = None if who is None else slots[who.f_owner]
    slots[USED] = ()
    if state.events is not None:
        state.tell("turn")


@step("turn", EXPRESSION, "turn: seat\ndo: [{take_turn: seat}]", {"do": _DO})
def _turn(body: Body, step: Step) -> None:
    """The turn of a seat, of a piece's owner, or of `none` for the game itself. It sets `current`, and starts the
    count for `per_turn` afresh."""
    change(body, begin_turn, body.thing(step.body))
    body.steps(step.beside["do"])


def end_on_score(state: State, score: Rule) -> None:
    scores = {seat: score(state, seat) for seat in state.slots[SEATS]}
    finish(state, tuple([seat for seat in scores if scores[seat] == max(scores.values())]), LAST_ROUND_ENDING)


def begin_round(state: State) -> None:
    state.slots[ROUND] += 1
    if state.events is not None:
        state.tell("round")


@step("round", STEPS, "round:\n  - for: seat\n    in: seats\n    do: [{take_turn: seat}]")
def _round(body: Body, step: Step) -> None:
    """One round. It adds 1 to `round`, which starts at 0. In a game with a `score`, the players may agree that a
    round is the last."""
    body.unit.has_rounds = True
    # Tested before a round as well, since the last one may have been left by `stop` or `leave_loop`.
    ending = f"if 0 < slots[{LAST_ROUND}] <= slots[{ROUND}]: {body.unit.constant(end_on_score)}(S, score)"
    body.line(ending)
    change(body, begin_round)
    body.steps(step.body)
    body.where = step.where
    body.line(ending)


_END = Record(
    '"end"',
    {
        "ending": Key(NAME, "One of the scenario's `endings`.", True),
        "winners": Key(EXPRESSION, "A seat, a piece that a seat owns, or a list of them. The default is nobody."),
    },
    "ending",
)


@step("end", _END, "end: {ending: escape, winners: me}")
def _end(body: Body, step: Step) -> None:
    """Ends the game at once."""
    ending = body.unit.entry(step.body["ending"], "endings", "ending")
    change(body, finish, body.code(step.body["winners"], ANY).py, body.unit.constant(ending))
