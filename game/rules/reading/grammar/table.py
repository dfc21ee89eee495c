"""The keys of a card table and of a card's front."""

from game.rules.reading.shapes import EXPRESSION, PICTURE, TEMPLATE, TEXT, Key, Named, Record, Whole, one_of

MOST_PLACES = 200
MOST_LINES = 4

FRONT = Record(
    "a front",
    {
        "index": Key(TEMPLATE, "A number or a letter or two, for the corners."),
        "suit": Key(PICTURE, "A small picture under the index. In an SVG, `currentColor` is the ink."),
        "pips": Key(EXPRESSION, "A number up to 13. The suit is printed so many times, in place of the `picture`."),
        "title": Key(TEMPLATE, 'Its heading. The default is the name, or none with `pips`. Write "" for none.'),
        "ink": Key(TEMPLATE, "The colour of the index, the title and the border."),
        "paper": Key(TEMPLATE, "The colour of the card. The default is parchment."),
        "frame": Key(PICTURE, "A picture that fills the card, in place of the plain border. All else lies over it."),
    },
)
LAID_PILE = Record(
    "a pile on the table",
    {
        "as": Key(one_of("stack", "row", "fan", "grid"), "How its pieces lie. A stack shows only its top one."),
        "if": Key(EXPRESSION, "It is on the table only while this holds. `it` is the pile, and `it.owner` its seat."),
        "name": Key(TEMPLATE, "Its label. The default is the pile's name."),
        "text": Key(TEMPLATE, "Its tooltip."),
        "line": Key(
            Whole(least=1, most=MOST_LINES), "Its line in the middle, from the top. A seat's pile moves there."
        ),
        "places": Key(Whole(least=1, most=MOST_PLACES), "Room is kept for so many. A grid's rows are multiples of it."),
        "sort_by": Key(EXPRESSION, "What its face-up pieces, `each`, are shown in order of. The rules see no change."),
        "cover": Key(PICTURE, "A cup or screen, which stands over its pieces for those who may not see them."),
    },
    "as",
)
TABLE_SECTIONS = {
    "table": Key(Named(item=LAID_PILE), "With no board, how each pile lies, by its name. Those listed come first."),
    "cloth": Key(TEXT, 'With no map, the colour of the table, as "#rrggbb".'),
}
