"""Steps that use chance."""

from game.files.problems import suggestion
from game.rules.compiler.body import Body
from game.rules.compiler.declarations.kinds import LIST, NUMBER, list_of
from game.rules.compiler.expressions.expression import expression
from game.rules.compiler.expressions.sources import itemised, repeated, sources
from game.rules.compiler.expressions.template import template
from game.rules.compiler.origins import CHOSEN, is_secret
from game.rules.compiler.scope import Scope
from game.rules.reading.grammar.procedures import REPEATED, SOURCES
from game.rules.reading.shapes import EXPRESSION, FLAG, NAME, TEMPLATE, Key, ListOf, Rec, Record, Source
from game.rules.reading.steps import Step
from game.rules.runtime.chance import pick, roll
from game.rules.runtime.state import State
from game.rules.runtime.values import Rule, Thing
from game.rules.words.step import change, step

DIE = Key(NAME, "One of the scenario's `dice`. The default is the first, or a six-sided die.")


def faces_of(body: Body, die: Source | None) -> str:
    dice = body.unit.dice
    if die is not None and die not in dice:
        body.unit.error(die.where, f'there is no die "{die}"{suggestion(die, dice)}')
    return body.unit.constant(dice.get(die or "") or next(iter(dice.values())))


_OUTCOME = Record(
    "an outcome of a roll",
    {
        "from": Key(EXPRESSION, "Its lowest total. It reaches up to the next outcome.", True),
        "text": Key(TEMPLATE, "What happens.", True),
        "if": Key(EXPRESSION, "It is listed only if this holds."),
        **REPEATED,
    },
)
_ROLL = Record(
    '"roll"',
    {
        "dice": Key(EXPRESSION, "How many. The default is 1."),
        "die": DIE,
        "by": Key(EXPRESSION, "The seat or piece that rolls. The default is the game itself."),
        "label": Key(TEMPLATE, "What the roll is for."),
        "why": Key(TEMPLATE, "What is at stake, in a sentence that is shown with the dice."),
        "need": Key(EXPRESSION, "The lowest good total, shown with its odds; 0 for none. The rule itself tests it."),
        "each_die": Key(FLAG, "`need` is for each die by itself, so no total is shown."),
        "outcomes": Key(ListOf(item=_OUTCOME), "What the totals lead to, shown with their odds."),
        "bonus": Key(EXPRESSION, "Added to the total, and shown."),
        "dice_from": Key(SOURCES, "Where the dice come from. It is only shown."),
        "bonus_from": Key(SOURCES, "Where the bonus comes from. It is only shown."),
        "kept": Key(EXPRESSION, "A list of dice from an earlier roll, which count in the total but not in `dice_as`."),
        "least": Key(EXPRESSION, "A lower total counts as this."),
        "at_once": Key(FLAG, "The button that led here was the roll, so a person is not asked to roll again."),
        "as": Key(NAME, "A name for the total."),
        "dice_as": Key(NAME, "A name for the list of dice, highest first."),
        "quiet": Key(FLAG, "The dice are not shown now, since a later `compare` shows them."),
        "seen_by": Key(EXPRESSION, "Who may see the dice. The rest are told only that they were rolled."),
    },
)


@step("roll", _ROLL, "roll: {dice: 2, by: me, label: to move, as: total}")
def _roll(body: Body, step: Step) -> None:
    """Rolls dice. The window waits for a person to roll their own. In a game with no secrets, a `dice` or `bonus`
    that is a query is shown with the modifiers that changed it."""
    keys, unit = step.body, body.unit
    faces, count = faces_of(body, keys["die"]), body.code(keys["dice"], NUMBER).py if keys["dice"] else "1"
    bonus = body.code(keys["bonus"], NUMBER).py if keys["bonus"] else "0"
    body.scope.effects.chance = True
    body.line(f"r = {unit.constant(roll)}(S, {faces}, {count}); bonus = {bonus}")
    shown = body.scope.apart()
    by = Body(shown, step.where, False).thing(keys["by"])
    details = f"{by}, {template(shown, keys['label'])}, {faces}, r, bonus, {bool(keys['quiet'])}"
    kept = body.code(keys["kept"], list_of(NUMBER)).py if keys["kept"] else "()"
    least = body.code(keys["least"], NUMBER).py
    more = f"{_stakes(shown, keys)}, {_origins(shown, keys, count, bonus)}, {kept}, {least}, {bool(keys['at_once'])}"
    if is_secret(keys["seen_by"]):
        audience = expression(shown, keys["seen_by"]).py
        words = f"({by}, ' rolls in secret.')" if keys["by"] else "('Dice are rolled in secret.',)"
        body.line(f"if S.events is not None: S.tell('confided', {audience}, {words}, 'rolled', {details}, {more})")
        body.hangs_on(CHOSEN)
        unit.rolls_in_secret = True
    else:
        body.line(f"if S.events is not None: S.tell('rolled', {details}, {more})")
    total = f"{unit.constant(sum)}(r, bonus)"
    if keys["kept"]:
        total = f"{unit.constant(sum)}({kept} or (), {total})"
    body.bind(keys["as"], f"{unit.constant(max)}({total}, {least})" if keys["least"] else total, NUMBER)
    body.bind(keys["dice_as"], "r", list_of(NUMBER))


def _stakes(scope: Scope, keys: Rec) -> str:
    rows = ""
    for row in keys["outcomes"] or ():
        inner, loop = repeated(scope, row)
        rows += f"*[({expression(inner, row['from'], NUMBER).py} or 0, {template(inner, row['text'])}) {loop}], "
    need = expression(scope, keys["need"], NUMBER).py
    return f"{template(scope, keys['why'])}, {need}, {bool(keys['each_die'])}, ({rows})"


def _origins(scope: Scope, keys: Rec, count: str, bonus: str) -> str:
    """Naming a modifier could give away a secret, so a game that has any must ask for it."""
    return ", ".join(
        sources(scope, keys[key]) if keys[key] or scope.unit.about.secrets else itemised(py) or "()"
        for key, py in (("dice_from", count), ("bonus_from", bonus))
    )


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


def shuffle(state: State, pile: Thing, note: Rule | None = None) -> None:
    if note is not None:
        note(state, pile)
    pieces = state.slots[pile.f_pieces]
    state.slots[pile.f_pieces] = pick(state, pieces, len(pieces), "shuffle")


@step("shuffle", EXPRESSION, "shuffle: deck")
def _shuffle(body: Body, step: Step) -> None:
    """Shuffles a pile. Bots forget what they knew to be in it."""
    body.scope.effects.chance = True
    change(body, shuffle, body.thing(step.body), *body.unit.noting(body.unit.memory.shuffling))
