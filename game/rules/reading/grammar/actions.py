"""The keys of actions and phases: their choices, needs, odds, hints and shortcuts."""

from game.rules.reading.grammar.common import DO, EACH, IF, LET, PAGE
from game.rules.reading.shapes import (
    EXPRESSION,
    FLAG,
    NAME,
    PICTURE,
    TEMPLATE,
    TEXT,
    TYPE,
    Key,
    ListOf,
    Named,
    Record,
    Whole,
)
from game.rules.reading.steps import STEPS

HINT = Record(
    "a hint",
    {
        "let": LET,
        "score": Key(EXPRESSION, "Bots prefer higher scores. It may be left out if there is only `why`."),
        "why": Key(TEMPLATE, "What the Hint button says of this move, where no `because` in its score speaks."),
        "why_not": Key(TEMPLATE, "What it says if this scores below 0, and a move with no words of its own is better."),
        "vary": Key(Whole(least=0), "Bots add a random amount, up to this, to the score of each move."),
    },
    "score",
)
BOT = Key(HINT, "How much a bot likes this move. With no hint the score is 0.")
REASON = Record("a reason", {"if": IF, "say": Key(TEMPLATE, "The reason.", True)}, "say")
CHOICE_KEYS = {
    "from": Key(EXPRESSION, "The list to choose from.", True),
    "prompt": Key(TEMPLATE, "What the player is asked."),
    "note": Key(TEMPLATE, "Shown while the pointer is over an option."),
    "marks": Key(EXPRESSION, "A list of cards to mark while an option is chosen, such as those that pay for it."),
    "leads_to": Key(
        EXPRESSION,
        "A list of the doors that can be chosen after an option, if nothing happens on the way. "
        "A click on one plays both moves.",
    ),
    "why_not": Key(
        ListOf(item=REASON),
        "What to say when the player tries to choose `target`, a space, piece or seat that is not on offer. "
        "The first reason that applies is given.",
    ),
}
CHOICE = Record("a choice", {**CHOICE_KEYS, "if_none": Key(TEMPLATE, "Why the list is empty.")}, "from")
NEED = Record(
    "a need",
    {"that": Key(EXPRESSION, "What must hold.", True), "else": Key(TEMPLATE, "The reason given if not.", True)},
)
TRADE = Record(
    "a trade",
    {
        "between": Key(EXPRESSION, "A list of the two seats or pieces whose cards are laid out.", True),
        "chosen": Key(EXPRESSION, "A list of the cards that would change hands.", True),
    },
)
ASKING_KEYS = {
    "prompt": Key(TEMPLATE, "What the player is asked."),
    "page": PAGE,
    "chore": Key(FLAG, 'The window offers "Do it for me".'),
    "habit": Key(TEXT, "The label of a tick box that lets the bot's hint answer this from then on."),
    "trade": Key(TRADE, "The question is shown as a trade: two sides, their cards, and what each would give."),
    "secret": Key(FLAG, "Only the deciding seat may see the question. It is asked even when there is one answer."),
}
MEASURE = Record(
    "an outcome",
    {
        "label": Key(TEMPLATE, "What it is called.", True),
        "chance": Key(EXPRESSION, "A condition. The chance that it holds at the end is shown."),
        "average": Key(EXPRESSION, "In place of `chance`: a number, whose average at the end is shown."),
    },
)
ODDS = Record(
    "the odds",
    {
        "if": Key(EXPRESSION, "There are odds only if this holds."),
        "else": Key(TEMPLATE, "What is said in place of the odds where it does not."),
        "let": Key(LET.shape, "Names for values as they are before the move."),
        "first": Key(STEPS, "Steps that are done once, ahead of the others, such as the rest of a roll under way."),
        "do": Key(STEPS, "Steps that stand for the move. Questions in them are answered by their hints.", True),
        "until": Key(EXPRESSION, "The steps are repeated until this holds. Without it they are done once."),
        "show": Key(ListOf(item=MEASURE), "What the player is told.", True),
    },
)
ACTION = Record(
    "an action",
    {
        "during": Key(ListOf(item=NAME), "The phases that offer it.", True),
        "each": EACH,
        "if": Key(EXPRESSION, "The action is out of sight unless this holds."),
        "title": Key(TEMPLATE, "Its button."),
        "label": Key(TEMPLATE, "One move of it, choices included. It cannot quote what changes during play."),
        "text": Key(TEMPLATE, "Its tooltip."),
        "picture": Key(PICTURE, "Its icon."),
        "page": PAGE,
        "choose": Key(Named(item=CHOICE), "The choices that make up a move, in order."),
        "needs": Key(ListOf(item=NEED), "Conditions on the move. Where one fails, the player is told why."),
        "why_not": Key(ListOf(item=REASON), "Tried before each choice's own. A variant can add reasons so."),
        "per_turn": Key(Whole(least=1), "How often `me` may do it in a turn; with an `it`, how often with each."),
        "do": DO,
        "ends_phase": Key(FLAG, "The phase is over once it is done."),
        "cancels": Key(FLAG, "It calls off what was begun, so Esc presses its button."),
        "wait": Key(FLAG, "The player is asked even when it is the only legal move, as for their own roll."),
        "direct": Key(FLAG, "Its first choice is made on the table, with no button pressed first."),
        "reminder": Key(
            TEMPLATE, "Asked once if the player ends the phase, or makes a roll of their own, with it unused."
        ),
        "secret": Key(FLAG, "Only the deciding seat may see its choices, and whether it is possible."),
        "secret_rule": Key(
            NAME, "One of the `secret_rules`. Only those who know it see the action. Using it tells all."
        ),
        "final": Key(FLAG, "It cannot be undone."),
        "odds": Key(ODDS, "The odds shown before the move is made, worked out by trying steps on a copy of the game."),
        "bot": BOT,
    },
)
PHASE = Record(
    "a phase",
    {
        "for": Key(TYPE, "The kind of `me`, who acts in it. The default is `seat`."),
        "until": Key(EXPRESSION, "It ends as soon as this holds. It also ends when no action is legal."),
        "once": Key(FLAG, "It ends after one action."),
        **ASKING_KEYS,
    },
)
BOTS = Record(
    "the bots' section",
    {
        "standing": Key(EXPRESSION, "How well the seat `me` is doing, from 0 to 1."),
        "foresight": Key(
            Whole(least=0, most=100),
            "How many turns after this one a hard bot plays out before it reads `standing`. The default is `players`. "
            "With no `standing` and no `score`, it plays to the end.",
        ),
        "effort": Key(
            Whole(least=1, most=100),
            "The percentage of its usual work that a hard bot does in this game. Lower it where hints are slow.",
        ),
        "side": Key(EXPRESSION, "The side that the seat `me` is now on, as a term or text; or none."),
    },
)
SHORTCUT = Record(
    "a shortcut",
    {
        "label": Key(TEXT, "Its button.", True),
        "if": Key(EXPRESSION, "It can be taken only while this holds. Its file's `while` does not apply."),
        "do": Key(STEPS, "What happens. The phase that was open then goes on.", True),
    },
)
