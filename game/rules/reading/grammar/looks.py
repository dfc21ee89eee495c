"""The keys of looks, panels and the parts of a turn."""

from game.rules.reading.grammar.common import EACH, IF, SEEN_BY
from game.rules.reading.grammar.table import FRONT
from game.rules.reading.shapes import (
    EXPRESSION,
    FLAG,
    PICTURE,
    TEMPLATE,
    TEXT,
    WHOLE,
    Key,
    ListOf,
    Named,
    Record,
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
FRONT_KEY = Key(FRONT, "What is printed on it, wherever it is shown. A later look changes only the keys that it gives.")
LOOK_KEYS = {
    "if": IF,
    "seen_by": SEEN_BY,
    "like": Key(EXPRESSION, "Another thing, whose picture, colour, badges and tracks it takes."),
    "name": Key(TEMPLATE, "What it is called."),
    "caption": Key(TEMPLATE, "A second line: a seat's role, a card's type."),
    "text": Key(TEMPLATE, "Its tooltip, a card's text, or a seat's goal."),
    "progress": Key(TEMPLATE, "For a seat, how near it is to its goal. The default compares the scores."),
    "story": STORY,
    "front": FRONT_KEY,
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
