"""Words that tell the players something. All but `disclose` change nothing that a rule can read."""

import re

from game.files.phrases import series
from game.files.problems import suggestion
from game.rules.compiler.body import Body
from game.rules.compiler.declarations.kinds import LIST, NUMBER, list_of
from game.rules.compiler.expressions.expression import expression
from game.rules.compiler.expressions.functions import function
from game.rules.compiler.expressions.template import template
from game.rules.program.secrets import knows
from game.rules.reading.grammar.common import SEEN_BY
from game.rules.reading.grammar.sections import TABLE_SOUNDS
from game.rules.reading.shapes import EXPRESSION, FLAG, NAME, PICTURE, TEMPLATE, Key, Record
from game.rules.reading.steps import Step
from game.rules.words.chance import DIE, faces_of
from game.rules.words.step import change, step


def remember(body: Body, shown: str, audience: str = "True") -> None:
    for note in body.unit.noting(body.unit.memory.shown):
        body.line(f"{note}(S, {shown}, {audience})")


def _tell(body: Body, kind: str, *details: str) -> None:
    body.line(f"if S.events is not None: S.tell({kind!r}, {', '.join(details)})")


_SAY = Record(
    '"say"',
    {
        "text": Key(TEMPLATE, "The line for the log.", True),
        "title": Key(TEMPLATE, "With a title, it is announced in the middle of the table."),
        "picture": Key(PICTURE, "A picture for the announcement."),
        "wait": Key(FLAG, "The announcement stays until it is dismissed."),
        "at": Key(EXPRESSION, "The piece or space that it is about."),
        "floats": Key(TEMPLATE, 'A word or number that floats up from `at`, in its colour: "+{points}", "Miss!".'),
        "sound": Key(NAME, f"A sound to play: one of the game's `sounds`, or {series(TABLE_SOUNDS, 'or')}."),
        "deed": Key(TEMPLATE, "One line that stands in the log for the whole deed of which this is a part."),
        "seen_by": SEEN_BY,
    },
    "text",
)


@step("say", _SAY, 'say: "{me} finds {card}."')
def _say(body: Body, step: Step) -> None:
    """Writes a line in the log. A piece that a viewer may not see is named by its back."""
    keys, scope, constant = step.body, body.scope.apart(), body.unit.constant
    if (sound := keys["sound"]) and sound not in (known := dict.fromkeys([*TABLE_SOUNDS, *body.unit.about.sounds])):
        advice = suggestion(sound, known) or f'; declare it under "sounds", or use {series(known, "or")}'
        body.unit.error(sound.where, f'there is no sound "{sound}"{advice}')
    if keys["floats"] and not keys["at"]:
        body.unit.error(step.where, '"floats" needs "at", the piece or space that it floats up from')
    with body.unit.numbering(aside=True):
        extras = [template(scope, keys[key]) for key in ("deed", "floats")] if keys["deed"] or keys["floats"] else []
    _tell(
        body,
        "said",
        template(scope, keys["text"]),
        template(scope, keys["title"]),
        constant(body.unit.picture(keys["picture"])),
        expression(scope, keys["at"], body.unit.kinds["thing"].type).py,
        constant(bool(keys["wait"])),
        constant(keys["sound"] or ""),
        *extras,
        expression(scope, keys["seen_by"]).py if keys["seen_by"] else "True",
    )
    if not keys["seen_by"]:
        body.unit.announced[step.where] = scope.effects.origin
    if not keys["seen_by"] and step.guard is None and "{if " not in (keys["text"] or ""):
        for name in re.findall(r"(?<!\{)\{(\w+)\}", keys["text"] or ""):
            body.tell_of(name)


@step("show", EXPRESSION, "show: card", {"to": Key(EXPRESSION, "A seat or a list of them. The default is everyone.")})
def _show(body: Body, step: Step) -> None:
    """Turns a card over in the middle of the table, for everyone to read. Bots remember it."""
    scope, to = body.scope.apart(), step.beside["to"]
    card = expression(scope, step.body, body.unit.kinds["thing"].type).py
    audience = expression(scope, to).py if to else "True"
    remember(body, card, audience)
    if to:
        _tell(body, "confided", audience, "()", "'shown'", card)
    else:
        _tell(body, "shown", card)
    if step.guard is None and not to:
        body.turn_up(step.body)


@step("disclose", NAME, "disclose: poisoned_wine")
def _disclose(body: Body, step: Step) -> None:
    """Explains one of the `secret_rules` to everyone, the first time. From then on they all know it."""
    if name := body.unit.entry(step.body, "secret_rules", "secret rule"):
        change(body, body.unit.secret_rules[name].disclose)


_KNOWS = """Whether the reader is among these seats, or knows this secret rule. In a step or a condition on a move,
whether everyone does."""
function("knows", "knows(poisoned_wine)", {"who": "any"}, gives="truth", reads=True, doc=_KNOWS)(knows)


_MARCH = Record(
    '"march"',
    {
        "from": Key(EXPRESSION, "A space.", True),
        "to": Key(EXPRESSION, "A space.", True),
        "picture": Key(PICTURE, "What is seen to go."),
    },
)


@step("march", _MARCH, "march: {from: source, to: target}")
def _march(body: Body, step: Step) -> None:
    """Shows something going from one space to another, such as figures that are only counted, or a shot."""
    scope, space = body.scope.apart(), body.unit.kinds["space"].type
    ends = [expression(scope, step.body[end], space).py for end in ("from", "to")]
    _tell(body, "marched", *ends, body.unit.constant(body.unit.picture(step.body["picture"])))


_HAND = Record(
    "one side",
    {
        "by": Key(EXPRESSION, "The seat or piece whose dice they are."),
        "name": Key(TEMPLATE, "What to call it, in place of that."),
        "dice": Key(EXPRESSION, "Its dice as rolled, highest first."),
        "totals": Key(EXPRESSION, "The same dice with their modifiers."),
        "sum": Key(EXPRESSION, "In place of `dice`: the one number that its `roll` came to."),
    },
)
_COMPARE = Record(
    '"compare"',
    {
        "left": Key(_HAND, "One side.", True),
        "right": Key(_HAND, "The other.", True),
        "left_wins": Key(EXPRESSION, "A list that is true for each pair that the left side wins.", True),
        "die": DIE,
    },
)


@step("compare", _COMPARE, "compare:\n  left: {by: me, dice: mine}\n  right: {by: foe, dice: theirs}\n  left_wins: won")
def _compare(body: Body, step: Step) -> None:
    """Shows two sides' dice pair by pair, or their sums, on the fight screen. The rule itself works out who wins
    each pair."""
    keys, scope, hands = step.body, body.scope.apart(), []
    for hand in (keys["left"], keys["right"]):
        if hand is None:
            continue
        if ("dice" in hand) == ("sum" in hand):
            body.unit.error(hand.where, 'this side needs either "dice" or "sum"')
        dice = [expression(scope, hand[key] or hand["dice"], list_of(NUMBER)).py for key in ("dice", "totals")]
        if hand["sum"]:
            dice = ["()", "()", expression(scope, hand["sum"], NUMBER).py]
        hands.append(f"({expression(scope, hand['by']).py}, {template(scope, hand['name'])}, {', '.join(dice)})")
    _tell(body, "compared", faces_of(body, keys["die"]), *hands, expression(scope, keys["left_wins"], LIST).py)
