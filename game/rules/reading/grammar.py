"""The sections of a scenario and the keys of each, declared once."""

from game.rules.about import NAMED_COLOURS
from game.rules.reading.review_keys import REMEMBERED, REVIEW_SECTIONS, VERDICT_KEYS
from game.rules.reading.shapes import (
    DATA,
    EXPRESSION,
    FLAG,
    NAME,
    PICTURE,
    TEMPLATE,
    TEXT,
    TYPE,
    WHOLE,
    Key,
    ListOf,
    Named,
    Record,
    Shape,
    Whole,
    one_of,
)
from game.rules.reading.steps import STEPS
from game.rules.reading.table_keys import FRONT, TABLE_SECTIONS

LANGUAGE = 1
MOST_PLAYERS = 8
MOST_ALIKE = 1000

IF = Key(EXPRESSION, "It applies only while this holds.")
EACH = Key(NAME, "A kind. It applies to each thing of that kind in turn, which is called `it`.")
DO = Key(STEPS, "What happens.")
PAGE = Key(NAME, "The page of the rule book that explains it.")
SEEN_BY = Key(EXPRESSION, "Who may see it: `everyone` (the default), `nobody`, a seat or its piece, or a list of them.")
LET = Key(Named(item=EXPRESSION), "Names for values, each worked out from those before it.")
ORDER = Key(WHOLE, "Lowest first; the default is 0. Among equals: those in kinds, pieces, spaces, then the section.")
TAKES = Key(Named(item=TYPE), "Its parameters, each with its type.")
DEFAULTS = Key(Named(item=DATA), "Values for the parameters that a caller may leave out.")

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

BADGE = Record(
    "a badge",
    {
        "if": IF,
        "picture": Key(PICTURE, "Its icon."),
        "value": Key(TEMPLATE, "A number or a word or two."),
        "text": Key(TEMPLATE, "Its tooltip."),
    },
)
TRACK = Record(
    "a track",
    {
        "if": IF,
        "name": Key(TEMPLATE, "Its name.", True),
        "boxes": Key(EXPRESSION, "A list of what the boxes show.", True),
        "at": Key(EXPRESSION, "The box with the marker, counted from 1.", True),
        "start": Key(EXPRESSION, "A box to mark as the start."),
        "picture": Key(PICTURE, "Its icon."),
        "text": Key(TEMPLATE, "Its tooltip."),
        "stands_for": Key(EXPRESSION, "The term that a click on it chooses."),
    },
)
STORY = Key(TEMPLATE, "A line of flavour. A card sets it in italics, above its text.")
PIECE_LOOK_KEYS = {
    "rotation": Key(EXPRESSION, "How a piece is turned: degrees clockwise, or the direction in which its top points."),
    "size": Key(EXPRESSION, "How large a piece is drawn, from 0.1 to 4 times the usual."),
    "layer": Key(EXPRESSION, "A piece lies over those of lower layers. The default is 0; below that is the ground."),
    "stacks": Key(EXPRESSION, "Whether a piece is piled with the others on its space that stack."),
    "height": Key(EXPRESSION, "A piece is drawn as a pile of so many."),
    "covers": Key(EXPRESSION, "A list of the spaces that a piece [lies over](pieces.md#several-spaces)."),
}
_FRONT = Key(FRONT, "What is printed on it, wherever it is shown. A later look changes only the keys that it gives.")
LOOK_KEYS = {
    "if": IF,
    "seen_by": SEEN_BY,
    "like": Key(EXPRESSION, "Another thing, whose picture, colour, badges and tracks it takes."),
    "name": Key(TEMPLATE, "What it is called."),
    "caption": Key(TEMPLATE, "A second line: a seat's role, a card's type."),
    "text": Key(TEMPLATE, "Its tooltip, a card's text, or a seat's goal."),
    "progress": Key(TEMPLATE, "For a seat, how near it is to its goal. The default compares the scores."),
    "story": STORY,
    "front": _FRONT,
    "picture": Key(PICTURE, "Its picture. On a space it is drawn over the map."),
    "colour": Key(
        TEMPLATE, 'red, yellow, green, blue, violet, white, black or "#rrggbb". The default is the owner\'s.'
    ),
    "light": Key(TEMPLATE, "The colour of a pool of light around it."),
    "count": Key(EXPRESSION, "A number shown large on it."),
    "figures": Key(ListOf(item=PICTURE), "Pictures of one figure each. A region's or piece's count stands as a group."),
    "group": Key(TEMPLATE, "Spaces with the same group are outlined together."),
    "dimmed": Key(EXPRESSION, "Whether it is drawn faded: a stunned piece, a seat that is out."),
    "face": Key(EXPRESSION, "Which of its `faces` is its picture now."),
    "faces": Key(Named(item=PICTURE, key=TEXT), "A picture for each value of `face`."),
    **PIECE_LOOK_KEYS,
    "badges": Key(ListOf(item=BADGE), "Small marks on it."),
    "tracks": Key(ListOf(item=TRACK), "Rows of boxes with a marker."),
    "cards": Key(EXPRESSION, "For a seat or panel, a list of pieces to show in it."),
}
LOOK = Record("a look", {"each": EACH, **LOOK_KEYS})
_NOT_OF_PANELS = ("like", "colour", "light", "figures", "group", "dimmed", "progress", "front", *PIECE_LOOK_KEYS)
PANEL = Record("a panel", {name: key for name, key in LOOK_KEYS.items() if name not in _NOT_OF_PANELS})
TURN_PART = Record(
    "a part of a turn",
    {
        "title": Key(TEMPLATE, "Its name in the bar: a word or two.", True),
        "text": Key(TEMPLATE, "Its tooltip."),
        "if": Key(EXPRESSION, "It is listed only while this holds."),
        "now": Key(EXPRESSION, "Whether it is under way. Without this, it is while the phase of its name is."),
        "order": Key(WHOLE, "Lowest first; the default is 0."),
        "whose": Key(TEMPLATE, 'Who acts in it, if not a seat: "the monsters". The bar calls it their turn.'),
        "picture": Key(PICTURE, "The picture of those who act in it."),
        "commanded": Key(FLAG, "With `whose`: the seat whose turn it is plays them."),
        "on_card": Key(FLAG, "It is lit, ahead of the others, while a card is on the stage."),
        "why": Key(TEMPLATE, "Why a seat is asked in it out of turn. The default is the latest news."),
    },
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
    "front": _FRONT,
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
_SET_UP_KEYS = {
    "options": Key(Named(item=ListOf(item=TEXT)), "Each of these options has that value, or one in that list."),
    "players": Key(ListOf(item=Whole(least=1, most=MOST_PLAYERS)), "The number of players is one of these."),
}
SET_UP = Record("a set-up", _SET_UP_KEYS)
WARNING = Record("a warning", {**_SET_UP_KEYS, "say": Key(TEXT, "What the players are told.", True)})
OPTION = Record(
    "an option",
    {
        "label": Key(TEXT, "Its name in set-up.", True),
        "text": Key(TEXT, "What it does."),
        "default": Key(TEXT, "true or false, a whole number, or one of the choices.", True),
        "choices": Key(Named(item=TEXT), "Terms to choose from, each with its label."),
        "choices_from": Key(NAME, "A kind, whose single pieces are choices too."),
        "least": Key(WHOLE, "The lowest number allowed; the default is 0."),
        "most": Key(WHOLE, "The highest number allowed; the default is 1000."),
        "zero": Key(TEXT, 'What 0 is called, such as "Off".'),
        "today": Key(FLAG, "The window fills it in with the date, as month × 100 + day."),
        "on_label": Key(TEXT, "What true is called. With `off_label`, set-up offers two buttons in place of a switch."),
        "off_label": Key(TEXT, "What false is called."),
        "shown_for": Key(SET_UP, "Set-up lists it only then, and else uses its default. It may name earlier options."),
        "warnings": Key(ListOf(item=WARNING), "Set-up shows each that applies under the option."),
        "remembered": REMEMBERED,
    },
)
SEAT_NEED = Record(
    "a part that must be played",
    {
        "one_of": Key(NAME, "A choice, or a kind of them. Some seat must have it, or have chosen nothing.", True),
        "seat_in": Key(NAME, "An option that holds the number of that seat, or 0. Choosing the part sets it."),
        **_SET_UP_KEYS,
    },
)
SEAT_OPTION = Record(
    "a seat option",
    {
        "label": Key(TEXT, "Its name in set-up.", True),
        "text": Key(TEXT, "What it does, and what happens to a seat that chooses nothing."),
        "from": Key(ListOf(item=NAME), "Pieces, kinds of piece or sets of terms. No two seats take the same.", True),
        "unchosen": Key(TEXT, 'What it is called to choose nothing. The default is "Random".'),
        "one_per": Key(NAME, "A field. No two seats take pieces that have the same value of it under `has`."),
        "needs": Key(ListOf(item=SEAT_NEED), "Parts that some seat must play."),
    },
)
PRESET = Record(
    "a preset",
    {
        "label": Key(TEXT, "Its name in set-up.", True),
        "text": Key(TEXT, "What it is for."),
        "options": Key(Named(item=TEXT), "The options that it sets.", True),
        "against_bots": Key(FLAG, "It puts people, who take the first seats, on one side."),
        "minutes": Key(Whole(least=1), "How long a game takes with it, if that differs."),
    },
)
BOARD = Record(
    "a board",
    {
        "map": Key(TEXT, "Its file in the maps folder. `classic` has the scenario's `map`."),
        "title": Key(TEXT, "Its name in set-up."),
        "text": Key(TEXT, "A sentence for set-up, on how it plays."),
        "players": Key(ListOf(item=Whole(least=1, most=MOST_PLAYERS)), "The numbers that it suits, if not all."),
        "minutes": Key(Whole(least=1), "How long a game takes on it, if that differs."),
        "include": Key(ListOf(item=TEXT), "Files for this board alone. Their entries change the scenario's."),
    },
    "map",
)
ENDING = Record(
    "an ending",
    {
        "title": Key(TEMPLATE, "Its headline. `winners` is the list of winning seats.", True),
        "text": Key(TEMPLATE, "How the story ends."),
        **VERDICT_KEYS,
        "picture": Key(PICTURE, "Its picture."),
    },
)
SCORE = Record(
    "a score",
    {
        "label": Key(TEXT, "What the points are for.", True),
        "points": Key(EXPRESSION, "The points of the seat `me`.", True),
        "seen_by": SEEN_BY,
    },
)
DIAGRAM = Record(
    "a diagram",
    {
        "example": Key(TEXT, "The name of an example. It is drawn at its last `play` or `offered`.", True),
        "caption": Key(TEXT, "A sentence under it. The default is the example's name."),
        "around": Key(ListOf(item=TEXT), "Spaces and pieces to keep in the picture, besides the move."),
        "whole": Key(FLAG, "It shows the whole board, or the whole floor."),
    },
    "example",
)
BOOK_PAGE = Record(
    "a page",
    {
        "title": Key(TEMPLATE, "Its heading.", True),
        "chapter": Key(TEXT, "Pages with the same chapter are listed together."),
        "text": Key(TEMPLATE, "Its paragraphs, parted by line breaks.", True),
        "diagrams": Key(ListOf(item=DIAGRAM), "Pictures of the board, drawn from examples."),
        "rulings": Key(ListOf(item=TEMPLATE), "What the scenario settles where the printed rules are silent."),
        "picture": Key(PICTURE, "Its picture."),
        "if": IF,
        "seen_by": SEEN_BY,
    },
)
SECRET_RULE = Record(
    "a secret rule",
    {
        "seen_by": Key(
            EXPRESSION, "Who knows it before it is disclosed: a seat or its piece, or a list of them.", True
        ),
        "title": Key(TEMPLATE, "What it is called.", True),
        "text": Key(TEMPLATE, "The rule, in words that suit every reader.", True),
        "picture": Key(PICTURE, "Its picture."),
        "page": Key(NAME, "The page of the rule book that lists it, for those who know it."),
    },
)
TIP = Record(
    "a tip",
    {
        "during": Key(ListOf(item=NAME), "The phases in which it may appear; `me` is whoever acts.", True),
        "if": IF,
        "text": Key(TEMPLATE, "What it teaches.", True),
        "page": PAGE,
    },
)
GUIDE = Record(
    "a guide",
    {
        "kind": Key(one_of("danger", "goal", "sight", "way"), "How it is drawn. A move into `danger` warns.", True),
        "label": Key(TEMPLATE, "Its line in the legend.", True),
        "if": Key(EXPRESSION, "Shown only while this holds. `me` is the seat, and `actor` the piece or seat asked."),
        "let": LET,
        "spaces": Key(EXPRESSION, "The spaces or links to mark. For a `way`, spaces in the order walked.", True),
        "text": Key(TEMPLATE, "What is said while the pointer is over the space `it`. The default is the label."),
        "picture": Key(PICTURE, "A picture to put in its sign."),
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
TABLE_SOUNDS = ("step", "dice", "card", "hit", "gain", "turn", "magic", "dread", "win", "lose")

FILE_KEYS = {
    "language": Key(Whole(least=1), "The version of this language. It stands in scenario.yaml."),
    "extends": Key(NAME, "A scenario to start from. An entry of the same name changes its keys, or replaces a value."),
    "without": Key(
        ListOf(item=TEXT), "Files (`events.yaml`) and entries (`options.fog`) of that scenario to leave out."
    ),
    "include": Key(ListOf(item=TEXT), "More files, named from this file's folder."),
    "continued_in": Key(ListOf(item=TEXT), "As `include`, but for `without` they count as part of this file."),
    "while": Key(
        EXPRESSION,
        "This file's actions, triggers, modifiers, looks, panels, turn parts, pages, tips, guides and secret rules "
        "apply only then.",
    ),
}
BRIEFING = Record(
    "a briefing",
    {
        "goal": Key(TEXT, "How the game is won.", True),
        "turn": Key(TEXT, "What a player does in a turn.", True),
        "beware": Key(TEXT, "The one thing that beginners miss.", True),
    },
)
HEADER = {
    "name": Key(TEXT, "The game's name.", True),
    "text": Key(TEXT, "A sentence or two for the menu."),
    "author": Key(TEXT, "Who made it."),
    "version": Key(TEXT, "Its own version."),
    "players": Key(ListOf(item=Whole(least=1, most=MOST_PLAYERS)), "Each number of players that it suits.", True),
    "minutes": Key(Whole(least=1), "How long a game takes."),
    "picture": Key(PICTURE, "Its cover."),
    "ambience": Key(one_of("night", "wind", "house"), "The sound behind it."),
    "music": Key(TEXT, "An Ogg or WAV file in the sounds folder, which loops during a match."),
    "sounds": Key(
        Named(item=TEXT), "Its own sounds, as files in that folder. One with a name of the table's replaces it."
    ),
    "briefing": Key(BRIEFING, "One page before the first turn, for a group that has taken no lesson."),
    "options": Key(Named(item=OPTION), "House rules, read as `options.NAME`."),
    "seat_options": Key(Named(item=SEAT_OPTION), "Set-up's choices: `seat.chosen_NAME`; all, `options.chosen_NAME`."),
    "seat_colours": Key(
        ListOf(item=one_of(*NAMED_COLOURS)),
        "The colours that a seat may choose; by default all. There is no choice if a look gives seats their colours.",
    ),
    "presets": Key(Named(item=PRESET), "Named sets of options."),
    "boards": Key(Named(item=BOARD), "More maps to play on, which the option `board` chooses among."),
}
SECTIONS = {
    **HEADER,
    "map": Key(TEXT, "Its map's file in the maps folder. With none, it is played on a [card table](cards.md)."),
    **TABLE_SECTIONS,
    "rules_for": Key(Named(item=ListOf(item=TEXT)), "For a class of space, files that are read if the map has one."),
    "terms": Key(Named(item=DATA), "Sets of words, such as sides or suits: a list, or each word with its label."),
    "values": Key(Named(item=DATA), "Named numbers, lists and tables. `by_players:` gives one for each player count."),
    "dice": Key(Named(item=ListOf(item=WHOLE)), "Kinds of die, each with its faces. The first is the usual one."),
    "state": Key(FIELDS, "What the game as a whole keeps track of."),
    "kinds": Key(Named(item=KIND), "Kinds of piece and space. `seat`, `piece` and `space` themselves may be given."),
    "fields": Key(ListOf(item=Named(item=FIELDS)), "More fields for kinds that another file declares."),
    "pieces": Key(Named(item=PIECE), "Pawns, tokens and cards. `from` names spreadsheets that hold more."),
    "spaces": Key(Named(item=SPACE), "The map's named spaces that the rules speak of."),
    "piles": Key(Named(item=PILE), "Decks, bags and discard piles."),
    "queries": Key(Named(item=QUERY), "Named expressions. They change nothing."),
    "procedures": Key(Named(item=PROCEDURE), "Named lists of steps, used like the language's own words."),
    "phases": Key(Named(item=PHASE), "Times at which someone chooses among actions."),
    "actions": Key(Named(item=ACTION), "What players may do."),
    "triggers": Key(ListOf(item=TRIGGER), "Steps that happen before or after a procedure."),
    "modifiers": Key(ListOf(item=MODIFIER), "Changes to the value of a query."),
    "play": Key(STEPS, "The whole game, from set-up to its end.", True),
    "endings": Key(Named(item=ENDING), "The ways in which the game can end.", True),
    "score": Key(ListOf(item=SCORE), "The parts of a seat's score."),
    **REVIEW_SECTIONS,
    "always": Key(Named(item=EXPRESSION, key=TEXT), "What must hold at every decision, each under its description."),
    "looks": Key(ListOf(item=LOOK), "How things appear. Later looks cover earlier ones; badges and tracks add up."),
    "panels": Key(Named(item=PANEL), "What is shown beside the board."),
    "round_name": Key(TEMPLATE, 'What the bar calls the present round. The default is "Round {round}".'),
    "turn_parts": Key(Named(item=TURN_PART), "The shape of a turn, as the bar shows it. The default is the `phases`."),
    "book": Key(Named(item=BOOK_PAGE), "The pages of the rule book."),
    "secret_rules": Key(Named(item=SECRET_RULE), "Rules that only some seats know until they are first used."),
    "tips": Key(Named(item=TIP), "Shown the first time that they matter."),
    "guides": Key(Named(item=GUIDE), "Goals and dangers that are marked on the board."),
    "shortcuts": Key(Named(item=SHORTCUT), "Steps that the designer's overlay can run, to reach a part of the game."),
    "bots": Key(BOTS, "What searching bots aim for."),
}
