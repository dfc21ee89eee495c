"""The keys of kinds, pieces, spaces and piles, and of their fields."""

from game.rules.reading.grammar.actions import ACTION
from game.rules.reading.grammar.common import MOST_ALIKE, SEEN_BY
from game.rules.reading.grammar.looks import FRONT_KEY, LOOK, STORY
from game.rules.reading.grammar.procedures import MODIFIER, TRIGGER
from game.rules.reading.shapes import (
    DATA,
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
    Shape,
    Whole,
    one_of,
)

_EACH_COULD_BE = Key(
    EXPRESSION,
    "For a secret list whose length all know: the values that its `nth` item may be, if the one after it is `later`.",
)
FIELD = Record(
    "a field",
    {
        "type": Key(TYPE, "What it holds."),
        "start": Key(DATA, "Its first value. A space takes it from the map's property of the same name, if any."),
        "required": Key(FLAG, "Every space of this kind must have the property in the map."),
        "seen_by": SEEN_BY,
        "could_be": Key(DATA, "For a secret field, the values that bots imagine it may hold: a list or an expression."),
        "each_could_be": _EACH_COULD_BE,
    },
)
FIELDS = Named(item=Shape("a first value, a type, or a field's keys"))
PILE = Record("a pile", {"name": Key(TEXT, "What it is called."), "seen_by": SEEN_BY})
_BACK = Record("a back", {"name": Key(TEXT, 'Such as "a card".'), "picture": Key(PICTURE, "Its picture.")})
_WHO_SEES = Key(EXPRESSION, "Who may see it now: `everyone`, `nobody`, a seat or its piece, or a list of them.", True)
_COULD_STAND = Key(EXPRESSION, "The spaces where it may be, by all that `me` has seen. The default is any.")
_HIDING = {
    "seen_by": Key(EXPRESSION, "Who may see what a piece is. The rest see its `back`, where it lies."),
    "place": Key(
        Record("a secret place", {"seen_by": _WHO_SEES, "could_be": _COULD_STAND}),
        "Who may see on which space a piece stands. For the rest it is not on the board.",
    ),
    "trail": Key(
        Record("a trail", {"seen_by": _WHO_SEES, "each_could_be": _EACH_COULD_BE}),
        "Gives a piece the field `trail`: the spaces that it has left, oldest first. It is drawn for those who see it.",
    ),
}
_SHARED = {
    "name": Key(TEXT, "What it is called."),
    "text": Key(TEMPLATE, "Its tooltip, or a card's text."),
    "story": STORY,
    "picture": Key(PICTURE, "Its picture."),
    "form": Key(
        one_of("pawn", "token", "plain", "card"),
        "How a piece is drawn: on a base, on a disc (`token`, the default), as its picture alone, or as a card.",
    ),
    "front": FRONT_KEY,
    "back": Key(_BACK, "How it appears to those who may not see it."),
    "plural": Key(NAME, "A name for the list of them all."),
    "fields": Key(FIELDS, "What each one keeps track of."),
    "has": Key(Named(item=DATA), "First values for fields of the kind that it belongs to."),
    "piles": Key(Named(item=PILE), "Piles that each one has, such as a hand."),
    "starts_in": Key(NAME, "The pile or space where it starts. The default is outside the game."),
    "own": Key(Named(item=DATA), "Its own steps for a procedure, or value for a query, when it is the first argument."),
    "looks": Key(ListOf(item=LOOK), "Looks for it."),
    "actions": Key(Named(item=ACTION), "Actions whose first choice is `it`."),
    "triggers": Key(ListOf(item=TRIGGER), "Triggers for it."),
    "modifiers": Key(ListOf(item=MODIFIER), "Modifiers for it."),
}
KIND = Record(
    "a kind",
    {
        "is": Key(
            NAME,
            "The wider kind; the default is `piece`. A kind of `space` has the map's spaces of its class, a kind "
            "of [`link`](links.md) has its routes, and a kind of [`part`](tiles.md) has the parts of its tiles.",
        ),
        "at_least": Key(Whole(least=0), "The map must have this many spaces of the kind."),
        **_SHARED,
        **_HIDING,
    },
)
PIECE = Record(
    "a piece",
    {
        "is": Key(NAME, "Its kind."),
        "among_last": Key(EXPRESSION, "While it is hidden, all know its pile, and that it is among the last so many."),
        "count": Key(Whole(least=0, most=MOST_ALIKE), "How many there are. The name then stands for their kind."),
        **_SHARED,
        **_HIDING,
    },
)
SPREADSHEET = Record(
    "a spreadsheet",
    {
        "file": Key(TEXT, "A CSV file with a row for each piece, named from this file's folder.", True),
        "is": Key(NAME, "The kind of its pieces, where no column says. The default is `card`."),
        "columns": Key(Named(item=TEXT, key=TEXT), "Headings, each with the name to read it as, or `none` to skip it."),
        "decimal": Key(one_of("point", "comma"), "Its decimal mark, for numbers such as 1,250 that could be either."),
    },
    "file",
)
SPREADSHEETS = Key(ListOf(item=SPREADSHEET), "Spreadsheets whose rows are pieces.")
SPACE = Record("a space", {key: _SHARED[key] for key in _SHARED if key not in ("form", "front", "back", "plural")})
