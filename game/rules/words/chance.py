"""Steps that use chance."""

from game.files.problems import suggestion
from game.rules.compiler.body import Body
from game.rules.compiler.declarations.kinds import LIST, NUMBER, list_of
from game.rules.compiler.expressions.template import template
from game.rules.compiler.origins import CHOSEN
from game.rules.reading.shapes import EXPRESSION, FLAG, NAME, TEMPLATE, Key, Record, Source
from game.rules.reading.steps import Step
from game.rules.runtime.chance import pick, roll
from game.rules.runtime.state import State
from game.rules.runtime.values import Thing
from game.rules.words.step import change, step

DIE = Key(NAME, "One of the scenario's `dice`. The default is the first, or a six-sided die.")


def faces_of(body: Body, die: Source | None) -> str:
    dice = body.unit.dice
    if die is not None and die not in dice:
        body.unit.error(die.where, f'there is no die "{die}"{suggestion(die, dice)}')
    return body.unit.constant(dice.get(die or "") or next(iter(dice.values())))


_ROLL = Record(
    '"roll"',
    {
        "dice": Key(EXPRESSION, "How many. The default is 1."),
        "die": DIE,
        "by": Key(EXPRESSION, "The seat or piece that rolls. The default is the game itself."),
        "label": Key(TEMPLATE, "What the roll is for."),
        "bonus": Key(EXPRESSION, "Added to the total, and shown."),
        "as": Key(NAME, "A name for the total."),
        "dice_as": Key(NAME, "A name for the list of dice, highest first."),
        "quiet": Key(FLAG, "The dice are not shown now, since a later `compare` shows them."),
    },
)


@step("roll", _ROLL, "roll: {dice: 2, by: me, label: to move, as: total}")
def _roll(body: Body, step: Step) -> None:
    """Rolls dice."""
    keys, unit = step.body, body.unit
    faces, count = faces_of(body, keys["die"]), body.code(keys["dice"], NUMBER).py if keys["dice"] else "1"
    bonus = body.code(keys["bonus"], NUMBER).py if keys["bonus"] else "0"
    body.scope.effects.chance = True
    body.line(f"r = {unit.constant(roll)}(S, {faces}, {count}); bonus = {bonus}")
    shown = body.scope.apart()
    by = Body(shown, step.where, False).thing(keys["by"])
    details = f"{by}, {template(shown, keys['label'])}, {faces}, r, bonus, {bool(keys['quiet'])}"
    body.line(f"if S.events is not None: S.tell('rolled', {details})")
    body.bind(keys["as"], f"{unit.constant(sum)}(r, bonus)", NUMBER)
    body.bind(keys["dice_as"], "r", list_of(NUMBER))


_PICK = Record(
    '"pick"',
    {
        "from": Key(EXPRESSION, "A list.", True),
        "as": Key(NAME, "A name for the item picked, which is none if the list is empty.", True),
        "count": Key(EXPRESSION, "Pick up to this many different items; the result is then a list."),
    },
)


@step("pick", _PICK, "pick: {from: seats, as: starter}")
def _pick(body: Body, step: Step) -> None:
    """Picks from a list at random."""
    keys = step.body
    options, count = body.code(keys["from"], LIST), body.code(keys["count"], NUMBER).py if keys["count"] else "1"
    body.scope.effects.chance = True
    body.line(f"r = {body.unit.constant(pick)}(S, {options.py}, {count})")
    body.hangs_on(CHOSEN)
    if keys["count"]:
        body.bind(keys["as"], "r", list_of(options.type.items))
    else:
        body.bind(keys["as"], "r[0] if r else None", options.type.items)


def shuffle(state: State, pile: Thing) -> None:
    pieces = state.slots[pile.f_pieces]
    state.slots[pile.f_pieces] = pick(state, pieces, len(pieces), "shuffle")


@step("shuffle", EXPRESSION, "shuffle: deck")
def _shuffle(body: Body, step: Step) -> None:
    """Shuffles a pile."""
    body.scope.effects.chance = True
    change(body, shuffle, body.thing(step.body))
