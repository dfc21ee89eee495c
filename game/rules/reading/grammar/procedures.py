"""The keys of procedures and queries, of the triggers and modifiers on them, and of fights."""

from game.rules.reading.grammar.common import DEFAULTS, DO, EACH, IF, LET, ORDER, TAKES
from game.rules.reading.shapes import (
    EXPRESSION,
    NAME,
    PICTURE,
    TEMPLATE,
    Key,
    ListOf,
    Record,
)
from game.rules.reading.steps import STEPS

TRIGGER = Record(
    "a trigger",
    {
        "before": Key(NAME, "A procedure. The trigger may `set` its parameters, or `cancel` it."),
        "after": Key(NAME, "A procedure. The trigger sees its parameters, and may `set` its `result`."),
        "each": EACH,
        "if": IF,
        "order": ORDER,
        "do": Key(STEPS, "What happens.", True),
    },
)
MODIFIER = Record(
    "a modifier",
    {
        "change": Key(NAME, "A query. The modifier sees its parameters, and its `value` so far.", True),
        "each": EACH,
        "if": IF,
        "order": ORDER,
        "add": Key(EXPRESSION, "A number or list to add to the value."),
        "to": Key(EXPRESSION, "The new value."),
        "name": Key(TEMPLATE, "What a roll calls it among its sources. The default is `it`."),
    },
)
REPEATED = {
    "for": Key(NAME, "With `in`, it counts once for each item of a list, under this name."),
    "in": Key(EXPRESSION, "That list."),
}
SOURCES = ListOf(
    item=Record(
        "a source",
        {
            "amount": Key(EXPRESSION, "How much it gives. If this is a query, its modifiers are listed apart.", True),
            "name": Key(TEMPLATE, "What gives it."),
            "if": Key(EXPRESSION, "It counts only if this holds."),
            **REPEATED,
        },
    )
)
FIGHTER = Record(
    "a side of a fight",
    {
        "by": Key(EXPRESSION, "The seat or piece that rolls for it, which gives its picture, colour and name."),
        "name": Key(TEMPLATE, "What to call it, in place of that."),
        "picture": Key(PICTURE, "Its picture, if `by` is none or has no picture."),
        "at": Key(EXPRESSION, "The space or piece where it stands, which the screen does not cover."),
        "strength": Key(EXPRESSION, "A number, or none if it is not known. A fall in it is shown as a loss."),
        "caption": Key(TEMPLATE, "What that number is."),
        "on_each": Key(SOURCES, "What is added to each of its dice. It is only shown."),
        "on_highest": Key(SOURCES, "What is added to its highest die. It is only shown."),
    },
)
FIGHT = Record(
    "a fight",
    {
        "title": Key(TEMPLATE, "Who attacks whom.", True),
        "text": Key(TEMPLATE, "How it is decided, in one line."),
        "result": Key(TEMPLATE, "The title once it is over. It also sees the procedure's `result`."),
        "left": Key(FIGHTER, "The attacker.", True),
        "right": Key(FIGHTER, "The defender.", True),
    },
)
_FIGHT = Key(FIGHT, "The fight screen is up while it and its triggers run. It sees the parameters, and follows play.")
PROCEDURE = Record("a procedure", {"takes": TAKES, "defaults": DEFAULTS, "fight": _FIGHT, "do": DO}, "do")
QUERY = Record(
    "a query", {"takes": TAKES, "defaults": DEFAULTS, "let": LET, "is": Key(EXPRESSION, "Its value.", True)}, "is"
)
