"""Steps that stop for a decision."""

from collections.abc import Collection, Mapping

from game.rules.compiler.body import Body
from game.rules.compiler.code import Code
from game.rules.compiler.declarations.kinds import LIST
from game.rules.compiler.expressions.expression import condition
from game.rules.compiler.expressions.hints import advice, hint, told_by
from game.rules.compiler.expressions.template import wording
from game.rules.compiler.origins import PUBLIC, Origin
from game.rules.compiler.scope import Scope
from game.rules.compiler.sections.actions import (
    Listing,
    actor_type,
    add_choice,
    chosen,
    fixed_label,
    note_offer,
    point_of,
)
from game.rules.compiler.sections.odds import forecast
from game.rules.program.functions import Line
from game.rules.reading.grammar.actions import ASKING_KEYS, BOT, CHOICE_KEYS, ODDS
from game.rules.reading.grammar.common import DO
from game.rules.reading.shapes import EXPRESSION, FLAG, NAME, TEMPLATE, Key, Named, Rec, Record
from game.rules.reading.steps import Step
from game.rules.runtime.decisions import Act, Point
from game.rules.runtime.running import ask
from game.rules.words.flow import branch
from game.rules.words.step import step

_WHO = Key(EXPRESSION, "The seat that decides, or a piece that it owns.", True)
_WAIT = Key(FLAG, "The player is asked even when there is one answer.")
_OFFER = Record('"offer"', {"phase": Key(NAME, "One of the `phases`.", True), "to": _WHO})


@step("offer", _OFFER, "offer: {phase: trading, to: me}", asks=True)
def _offer(body: Body, step: Step) -> None:
    """Offers the phase's actions, with `to` as their `me`, again and again until the phase ends."""
    phase = step.body["phase"]
    actor = body.code(step.body["to"], actor_type(body.unit, [phase] if phase else []))
    body.scope.effects.writes = True
    body.call(f"run_phase(S, None, phase_{phase}, {actor.py})", True, f"the phase {phase}")


def question(body: Body, keys: Rec, acts: list[Act], lines: list[Line]) -> Point:
    # The id is a view's `asking`, so it must stay the same for the same rule files: see `Unit.fresh`.
    point = point_of(body.scope, body.unit.fresh("question_"), keys, acts, lines)
    body.unit.points[point.id] = point
    body.scope.effects.reads = True
    return point


def asking(body: Body, point: Point, who: str, holding: Mapping[str, Origin] | None = None) -> None:
    """Leaves the answer in `r`: the act and its choices, or None if there was nothing to choose."""
    unit, context = body.unit, "".join(f"{name}, " for name in body.scope.parameters)
    function, name = unit.constant(ask), unit.constant(point)
    call = f"{function}(S, {name}, {who}, ({context}), {name}.lister(S, {context}))"
    body.call(call, True, f"the question {point.acts[0].id if point.acts else ''}", point, holding=holding)


def listed_choice(
    body: Body, step: Step, id: str, name: str, options: Code, told: Collection[str] = ()
) -> tuple[Scope, list[Act], list[Line]]:
    """The answers that choose one of the options, or skip; and a scope in which the option has that name."""
    keys, unit, listing, scope = step.body, body.unit, Listing(), body.scope.child()
    choice = add_choice(scope, listing, name, keys, options, options.type.items)
    label = fixed_label(scope, keys["label"], name.replace("_", " ").capitalize(), [name], step.where)
    bot = hint(scope, keys["bot"], [name], told)
    acts = [Act(id, step.where, label, (choice,), hint=bot, wait=bool(keys["wait"]), direct=True)]
    acts[0].odds, acts[0].advice = forecast(scope, keys["odds"]), advice(scope, keys["bot"])
    lines = listing.lines(unit, acts[0])
    note_offer(scope, acts[0], options.origin)
    if keys["skip"]:
        skip = fixed_label(body.scope, keys["skip"], "", [], step.where)
        acts.append(Act("skip", step.where, skip, title=skip))
        lines += Listing().lines(unit, acts[1])
        note_offer(body.scope, acts[1], PUBLIC)
    return scope, acts, lines


_CHOOSE = Record(
    '"choose"',
    {
        "who": _WHO,
        "as": Key(NAME, "A name for what is chosen. It is none if the list is empty, or the player skips.", True),
        **CHOICE_KEYS,
        **ASKING_KEYS,
        "label": Key(TEMPLATE, "One answer. It cannot quote what changes during play."),
        "skip": Key(TEMPLATE, "The label of an answer that chooses nothing. Its score for bots is 0."),
        "wait": _WAIT,
        "odds": Key(ODDS, "The odds that are shown for each item."),
        "bot": BOT,
    },
)


@step("choose", _CHOOSE, "choose:\n  who: me\n  as: victim\n  from: seats - [me]\n  prompt: Rob whom?", asks=True)
def _choose(body: Body, step: Step) -> None:
    """Asks a seat to choose one item of a list. A lone item is chosen without asking, unless there is `skip`,
    `wait` or `secret`."""
    keys, unit, name = step.body, body.unit, step.body["as"]
    if name is None:
        return
    options = body.code(keys["from"], LIST)
    if name in body.scope.variables:
        unit.error(name.where, f'the name "{name}" is already in use here')
        return
    _, acts, lines = listed_choice(body, step, str(name), name, options, told_by(keys))
    asking(body, question(body, keys, acts, lines), body.thing(keys["who"]))
    body.scope.effects.origin = body.reached.joined(chosen(options.origin, bool(keys["secret"])))
    body.bind(name, "r[1][0] if r and r[1] else None", options.type.items)


_ANSWER = Record(
    "an answer",
    {
        "label": Key(TEMPLATE, "Its button. It cannot quote what changes during play.", True),
        "text": Key(TEMPLATE, "Its tooltip."),
        "if": Key(EXPRESSION, "It is offered only if this holds."),
        "do": DO,
        "odds": Key(ODDS, "The odds that are shown for it."),
        "bot": BOT,
    },
    "label",
)
_ASK = Record(
    '"ask"',
    {"who": _WHO, "answers": Key(Named(item=_ANSWER), "The answers, by name.", True), "wait": _WAIT, **ASKING_KEYS},
)


@step(
    "ask",
    _ASK,
    "ask:\n  who: me\n  prompt: Open the chest?\n  answers:\n"
    "    open: {label: Open it, do: [spring_it]}\n    leave: Leave it",
    asks=True,
)
def _ask(body: Body, step: Step) -> None:
    """Asks a seat a question, and does the steps of its answer. A lone answer is taken without asking, unless there is
    `wait` or `secret`."""
    unit, scope = body.unit, body.scope
    acts, lines, cases = [], [], []
    for name, answer in (step.body["answers"] or {}).items():
        label = fixed_label(scope, answer["label"], name, [], name.where)
        text, bot = wording(scope, answer["text"]), hint(scope, answer["bot"], (), told_by(step.body))
        act = Act(str(name), name.where, label, title=label, text=text, hint=bot, wait=bool(step.body["wait"]))
        act.odds, act.advice = forecast(scope, answer["odds"]), advice(scope, answer["bot"])
        tests = [(0, (condition(scope, answer["if"]), answer["if"].where))] if answer["if"] else []
        acts.append(act)
        note_offer(scope, act, PUBLIC)
        lines += Listing(tests=tests).lines(unit, act)
        cases.append((f"r == {unit.constant(name)}", answer["do"]))
    asking(body, question(body, step.body, acts, lines), body.thing(step.body["who"]))
    body.line("r = r and r[0].id")
    scope.effects.origin = chosen(body.reached, bool(step.body["secret"]))
    branch(body, cases, None)
