"""The keys that examples and lessons share, and those of a lesson, declared once."""

from game.rules.reading.shapes import (
    DATA,
    EXPRESSION,
    FLAG,
    NAME,
    TEMPLATE,
    TEXT,
    WHOLE,
    Key,
    ListOf,
    Named,
    Record,
    Shape,
)
from game.rules.reading.steps import STEPS

DICE = Key(ListOf(item=WHOLE), "What the next dice show. A die that is not given, or not used, is a failure.")
PICKS = Key(ListOf(item=EXPRESSION), "What the next `pick` steps give. Others, and shuffles, follow the seed.")
POSITION = Key(DATA, "A position to start from, as the designer's overlay writes it. `given` is not run.")
SETTING = {
    "map": Key(TEXT, "A map in the maps folder, in place of the scenario's own. Its spaces can be named by id."),
    "players": Key(WHOLE, "How many play."),
    "options": Key(Named(item=TEXT), "Options to set."),
    "seed": Key(WHOLE, "With a seed, dice that are not given are rolled."),
}
_MOVE = Shape("an action, alone or with its choices")
_ENDED = Record(
    "an ending",
    {"ending": Key(NAME, "Its name.", True), "winners": Key(EXPRESSION, "A seat or piece, or a list of them.")},
    "ending",
)
_SIGHT = Record(
    "a secret",
    {"piece": Key(EXPRESSION, "A piece.", True), "seen_by": Key(EXPRESSION, "Exactly the seats that see it.", True)},
)
LINE = Record(
    "a line of an example",
    {
        "dice": DICE,
        "picks": PICKS,
        "do": Key(STEPS, "Runs more steps. A decision that was open is dropped."),
        "change": Key(STEPS, "Runs steps that ask nothing. The open decision stays, with its moves listed again."),
        "play": Key(
            ListOf(item=_MOVE),
            "Plays the first legal move that fits: `walk`, `{walk: c3}` or `{walk: {route: c3}}`. A list plays each.",
        ),
        "refuse": Key(_MOVE, "No legal move fits."),
        "because": Key(TEXT, "Beside `refuse`: words that the reason must contain."),
        "offered": Key(Named(item=EXPRESSION), "For an action, exactly the options of its last choice."),
        "asks": Key(EXPRESSION, "The seat, or the piece's owner, that must now decide; `none` if the steps are done."),
        "expect": Key(EXPRESSION, "What must hold."),
        "said": Key(TEXT, "Words that the public log must contain by now."),
        "secret": Key(_SIGHT, "Who can see a piece."),
        "undo": Key(FLAG, "Whether the last decision can be taken back."),
        "ended": Key(_ENDED, "The game is over in this way."),
    },
)

SCREEN_PARTS = ("bar", "hand", "seats", "log", "guides", "tools")
_POINTER = Record(
    "what a lesson points at",
    {
        "at": Key(EXPRESSION, "A space, piece, card or seat, or a list of spaces and pieces on the board."),
        "button": Key(NAME, "The button of this action."),
        "panel": Key(NAME, f"One of the game's `panels`, or a part of the screen: {', '.join(SCREEN_PARTS)}."),
    },
    "at",
)
TALK = {
    "say": Key(TEMPLATE, "A sentence or two. The lesson stops here for the learner."),
    "point": Key(_POINTER, "Beside `say`. The default is what the learner must click next."),
    "wait": Key(
        ListOf(item=_MOVE),
        "Beside `say`: the learner's move, or their moves in order. `{one_of: [...]}` allows any of several.",
    ),
    "wrong": Key(TEMPLATE, "Beside `wait`: what is said of any other legal move."),
}
_SEAT = Key(EXPRESSION, "The seat that the learner plays from here on, or a piece of that seat's.")
LESSON_LINE = Record("a line of a lesson", {**TALK, "seat": _SEAT, **LINE.keys})
LESSON = Record(
    "a lesson",
    {
        "name": Key(TEXT, "Its name in the menu.", True),
        "text": Key(TEXT, "A sentence for the menu."),
        **SETTING,
        "names": Key(ListOf(item=TEXT), "A name for each seat."),
        "seat": Key(EXPRESSION, "The seat that the learner plays first, or a piece of that seat's. Default: `seat_1`."),
        "rules": Key(Shape("sections of a scenario"), "Rules of its own, or an `include`. They act as a variant's do."),
        "given": Key(STEPS, "Steps that run in place of `play`. They must go on to the end of the game."),
        "position": POSITION,
        "dice": DICE,
        "picks": PICKS,
        "steps": Key(ListOf(item=LESSON_LINE), "What is said, played and checked, in order.", True),
    },
)
