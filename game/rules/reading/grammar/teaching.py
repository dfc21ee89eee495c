"""The keys of what explains a game: pages, secret rules, tips, guides and the briefing."""

from game.rules.reading.grammar.common import IF, LET, PAGE, SEEN_BY
from game.rules.reading.shapes import (
    EXPRESSION,
    FLAG,
    NAME,
    PICTURE,
    TEMPLATE,
    TEXT,
    Key,
    ListOf,
    Record,
    one_of,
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
BRIEFING = Record(
    "a briefing",
    {
        "goal": Key(TEXT, "How the game is won.", True),
        "turn": Key(TEXT, "What a player does in a turn.", True),
        "beware": Key(TEXT, "The one thing that beginners miss.", True),
    },
)
