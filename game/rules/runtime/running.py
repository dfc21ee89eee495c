"""How a rule stops to ask a seat, and how it goes on with the answer."""

from collections.abc import Mapping
from typing import Any

from game.rules.runtime.decisions import NO_CHOICE, Decision, Group, Point, arguments
from game.rules.runtime.limits import MOVES, STEPS, UNFINISHED_RULES, RuleFault, describe, spend
from game.rules.runtime.state import SEATS, Frame, Result, State
from game.rules.runtime.values import Rule, Thing, Value, new_tuple

WAIT: Any = object()
"""What a compiled function returns when it has stopped for a decision and left its frame in `state.unwound`."""
LAST_ROUND_ENDING = "last_round"
"""Where the players agreed on a last round. A scenario need not declare it."""


class Finished(Exception):
    """The game is over, whatever rules were under way."""


def ask(state: State, point: Point, actor: Thing, context: tuple[Value, ...], groups: list[Group]) -> Value:
    """Takes the legal moves. Gives None if there are none, `(act, choices)` if there is no choice, or else WAIT."""
    size = 0
    for group in groups:
        size += len(group[2] or NO_CHOICE)
    if size < 2:
        if not size:
            return None
        if not groups[0][0].wait and not point.secret:
            return groups[0][0], arguments(groups[0], 0)
    elif size > MOVES:
        raise RuleFault(f"this decision has more than the limit of {MOVES:,} legal moves")
    seat = None if actor is None else state.slots[actor.f_owner]
    if seat is None or seat not in state.slots[SEATS]:
        raise RuleFault(f"{describe(actor)} has no owner to decide for it")
    if point.opening is not None:
        point.opening(state)
    state.decision = new_tuple(Decision, (seat.seat, point, actor, context, groups, size))
    return WAIT


def listed_again(state: State, decision: Decision) -> Decision | None:
    """The same question, with its moves in a position that has been changed from outside; None if it has none."""
    state.fuel = STEPS
    groups = decision.point.lister(state, *decision.context)
    size = sum([len(last or NO_CHOICE) for _, _, last in groups])
    return decision._replace(groups=groups, size=size) if size else None


def run_phase(state: State, frame: Frame | None, point: Value = None, me: Value = None) -> Value:
    """Offers a phase's actions until one ends it, or none is legal. It stops and goes on as compiled rules do."""
    if frame is None:
        answer, done = None, False
    else:
        _, asking, point, me, done = frame
        answer = state.value if asking else None
    while True:
        if answer is None:
            if done or (point.until is not None and point.until(state, me)):
                break
            answer = ask(state, point, me, (me,), point.lister(state, me))
            if answer is None:
                break
            if answer is WAIT:
                state.unwound.append(("run_phase", True, point, me, False))
                return WAIT
            spend(state, 10)
        act, choices = answer
        answer, done = None, act.ends_phase or point.once
        if act.run(state, None, me, *choices) is WAIT:
            state.unwound.append(("run_phase", False, point, me, done))
            return WAIT
    return None


def finish(state: State, winners: Value, ending: str) -> None:
    listed = winners if type(winners) is tuple else (winners,)
    seats = {seat.seat for seat in map(state.seat_of, listed) if seat is not None and seat in state.slots[SEATS]}
    state.result = Result(tuple(sorted(seats)), ending)
    raise Finished


def resume(state: State, code: Mapping[str, Rule], answer: Value) -> None:
    """Hands the answer to the unfinished rules, and runs to the next decision or until they are all done."""
    state.decision = None
    state.fuel = STEPS
    state.drawn, state.picked = (), False
    stack = state.stack
    try:
        while stack:
            frame = stack.pop()
            state.value = answer
            answer = code[frame[0]](state, frame)
            if answer is WAIT:
                unwound = state.unwound
                unwound.reverse()
                stack += unwound
                unwound.clear()
                if len(stack) > UNFINISHED_RULES:
                    raise RecursionError
                return
    except Finished:
        stack.clear()


def start(state: State, rule: Rule) -> None:
    """Runs a list of steps from its beginning, up to the first decision."""
    state.stack.append(("start",))
    resume(state, {"start": lambda state, _: rule(state, None)}, None)
