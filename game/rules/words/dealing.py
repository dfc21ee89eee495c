"""The step that deals from the top of a pile."""

from game.rules.compiler.body import Body
from game.rules.compiler.code import Code
from game.rules.compiler.declarations.kinds import NUMBER, fits, list_of
from game.rules.reading.shapes import EXPRESSION, NAME, Key, Rec, Record, Source
from game.rules.reading.steps import Step
from game.rules.runtime.limits import RuleFault, describe, spend, whole
from game.rules.runtime.state import State
from game.rules.runtime.values import Rule, Thing, Value
from game.rules.words.chance import shuffle
from game.rules.words.changes import move
from game.rules.words.step import step

_DEAL = Record(
    '"deal"',
    {
        "from": Key(EXPRESSION, "A pile, or anything else that holds pieces.", True),
        "to": Key(EXPRESSION, "A pile, seat, space or piece; or a list of them, which get one each in turn.", True),
        "into": Key(NAME, "A pile that each of those has, such as `hand`, where the pieces go."),
        "count": Key(EXPRESSION, "How many each gets. The default is 1."),
        "position": Key(EXPRESSION, "Where in a pile each goes; 1 is the top. The default is the bottom."),
        "refill": Key(EXPRESSION, "A pile that is shuffled into `from` when a piece is wanted and none is left."),
        "as": Key(NAME, "A name for the piece, or none. With `count` or a list in `to`, for the list of all dealt."),
    },
)


def deal(
    state: State,
    source: Thing,
    to: Value,
    count: Value,
    position: int | None,
    refill: Thing | None,
    moving: Rule | None = None,
    shuffling: Rule | None = None,
) -> tuple[Thing, ...]:
    takers, slots, dealt = to if type(to) is tuple else (to,), state.slots, list[Thing]()
    for taker in takers:
        if not isinstance(taker, Thing):
            raise RuleFault(f"pieces cannot be dealt to {describe(taker)}")
    for turn in range(whole(count, "the count") * len(takers)):
        if not slots[source.f_pieces] and refill is not None and slots[refill.f_pieces]:
            move(state, slots[refill.f_pieces], source, None, moving)
            shuffle(state, source, shuffling)
        if not slots[source.f_pieces]:
            break
        spend(state, 1 + len(slots[source.f_pieces]) // 100)
        dealt.append(slots[source.f_pieces][0])
        move(state, dealt[-1], takers[turn % len(takers)], position, moving)
    return tuple(dealt)


def _takers(body: Body, keys: Rec) -> Code:
    thing, problems = body.unit.kinds["thing"].type, len(body.unit.report.problems)
    to, into = body.code(keys["to"]), keys["into"]
    if not fits(to.type, thing) and not fits(to.type, list_of(thing)):
        body.unit.error(keys["to"].where, f"expected a pile, seat, space or piece here, or a list, but found {to.type}")
    if not (into and keys["to"]) or len(body.unit.report.problems) > problems:
        return to
    piles = f"[taker.{into} for taker in ({keys['to']})]" if to.type.name == "list" else f"({keys['to']}).{into}"
    return body.code(Source.at(into.where, piles))


@step("deal", _DEAL, "deal: {from: deck, to: seats, into: hand, count: 5}")
def _deal(body: Body, step: Step) -> None:
    """Moves pieces from the top of a pile, one at a time, and stops early if it runs out."""
    keys, effects, thing = step.body, body.scope.effects, body.unit.kinds["thing"].type
    source, refill = body.code(keys["from"], thing), body.code(keys["refill"], thing)
    to, position = _takers(body, keys), body.code(keys["position"], NUMBER)
    count = body.code(keys["count"], NUMBER).py if keys["count"] else "1"
    effects.writes = effects.reads = True
    effects.chance |= bool(keys["refill"])
    notes = [*body.unit.noting(body.unit.memory.moving), *body.unit.noting(body.unit.memory.shuffling)]
    given = ", ".join([source.py, to.py, count, position.py, refill.py, *notes])
    with body.unit.numbering(aside=True):
        body.line(f"r = {body.unit.constant(deal)}(S, {given})")
    if keys["count"] or to.type.name == "list":
        body.bind(keys["as"], "r", list_of(thing))
    else:
        body.bind(keys["as"], "r[0] if r else None", thing)
    if step.guard is None:
        body.turn_up(keys["as"], unless=to.origin)
