"""The step at which several seats choose in secret, and all is revealed at once."""

from collections.abc import Sequence

from game.rules.compiler.body import Body
from game.rules.compiler.declarations.kinds import LIST, Type, list_of
from game.rules.compiler.expressions.template import template
from game.rules.compiler.origins import Origin
from game.rules.compiler.scope import Scope
from game.rules.compiler.sections.actions import chosen
from game.rules.reading.grammar.actions import ASKING_KEYS, BOT, CHOICE_KEYS
from game.rules.reading.shapes import EXPRESSION, FLAG, NAME, TEMPLATE, Key, Rec, Record, Source
from game.rules.reading.steps import Step
from game.rules.runtime.limits import RuleFault, describe
from game.rules.runtime.state import SEATS, State
from game.rules.runtime.values import Lookup, Thing, Value
from game.rules.words.asking import asking, listed_choice, question
from game.rules.words.step import step
from game.rules.words.telling import remember

_KEYS = Record(
    '"choose_together"',
    {
        "who": Key(EXPRESSION, "A list of seats, or of pieces that they own. In the other keys, one is `each`.", True),
        "as": Key(NAME, "A name for the table of what each chose. One who skips or has no option has none.", True),
        **CHOICE_KEYS,
        "item": Key(NAME, "What `label`, `note`, `say` and `bot` call one item of the list. The default is `choice`."),
        **{key: ASKING_KEYS[key] for key in ("prompt", "page")},
        "label": Key(TEMPLATE, "One answer. It cannot quote what changes during play."),
        "skip": Key(TEMPLATE, "The label of an answer that chooses nothing. Its score for bots is 0."),
        "title": Key(TEMPLATE, "The title under which the choices are announced."),
        "say": Key(TEMPLATE, 'What is announced of one choice. The default is "{each} chooses {choice}."'),
        "quiet": Key(FLAG, "Nothing is announced, and the choices stay secret until later steps show them."),
        "bot": BOT,
    },
)


def in_order(state: State, who: Sequence[Thing]) -> tuple[Thing, ...]:
    """As listed, but with all of one seat's together, so that a shared screen goes round once."""
    by_seat: dict[Thing | None, list[Thing]] = {}
    for each in dict.fromkeys(who):
        if not isinstance(each, Thing) or state.seat_of(each) not in state.slots[SEATS]:
            raise RuleFault(f"{describe(each)} has no owner to decide for it")
        by_seat.setdefault(state.seat_of(each), []).append(each)
    return tuple([each for own in by_seat.values() for each in own])


def _table(who: Sequence[Thing], made: Sequence[tuple[Thing, Value]]) -> Lookup:
    return Lookup({**dict.fromkeys(who), **dict(made)})


@step(
    "choose_together",
    _KEYS,
    "choose_together:\n  who: seats\n  as: bids\n  from: each.hand.pieces\n  prompt: Bid a card.",
    asks=True,
)
def _choose_together(body: Body, step: Step) -> None:
    """Asks each of several seats, in secret, for one item of its list, and then announces all the choices at once.
    `bids[seat]` is then what that seat chose. A seat is asked even when it has one option."""
    keys, unit, outer = step.body, body.unit, body.scope
    item = keys["item"] or Source.at(step.where, "choice")
    if keys["as"] is None:
        return
    if item in outer.variables:
        unit.error(item.where, f'the name "{item}" is already in use here; give another under "item"')
        return
    who = body.code(keys["who"], list_of(unit.kinds["thing"].type))
    left, made, ordered = body.temporary(), body.temporary(), f"{unit.constant(in_order)}(S, {who.py})"
    body.line(f"{left} = {ordered}; {made} = ()")
    body.scope = outer.child()
    body.keep(body.scope.declare("each", who.type.items, who.origin))
    options = body.code(keys["from"], LIST)
    scope, acts, lines = listed_choice(body, step, str(keys["as"]), item, options)
    point = question(body, keys, acts, lines)
    point.secret = True
    if not keys["quiet"]:
        point.company = unit.later(body.scope.parameters, ordered, step.where)
    secret = body.reached.joined(chosen(options.origin, True))
    with body.loop(left, True):
        body.line(f"v_each = {left}[0]; {left} = {left}[1:]")
        # The first to choose waits at a stop of its own, where no secret is held, so imagining looks no further back.
        answered = body.label()
        with body.when(f"not {made}", True):
            asking(body, point, "v_each")
            body.line(body.jump(answered))
        asking(body, point, "v_each", {made: secret})
        body.place(answered)
        body.line(f"if r: {made} += ((v_each, r[1][0] if r[1] else None),)")
    body.scope = outer
    if not keys["quiet"]:
        remember(body, made)
        _announce(body, scope.apart(), keys, item, made)
    outer.effects.origin = secret if keys["quiet"] else body.reached.joined(Origin(options.origin.face_down))
    body.bind(keys["as"], f"{unit.constant(_table)}({who.py}, {made})", Type("table", options.type.items))


def _announce(body: Body, scope: Scope, keys: Rec, item: str, made: str) -> None:
    def words(key: str, default: str, scope: Scope = scope) -> str:
        return template(scope, keys[key] or Source.at(keys.where, default))

    passes = template(scope, Source.at(keys.where, "{each} passes."))
    one = f"{passes} if v_{item} is None else {words('say', f'{{each}} chooses {{{item}}}.')}"
    text = f"(*[part for v_each, v_{item} in {made} for part in (' ', *({one}))][1:],)"
    title = words("title", "All have chosen", body.scope.apart())
    body.line(f"if {made} and S.events is not None: S.tell('revealed', {made}, {text}, {title})")
