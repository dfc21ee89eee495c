"""The keys of endings and scores, of the look back at a match, and of what the table's record remembers."""

from game.rules.reading.grammar.common import SEEN_BY
from game.rules.reading.shapes import (
    EXPRESSION,
    FLAG,
    NAME,
    PICTURE,
    TEMPLATE,
    TEXT,
    Key,
    Named,
    Record,
    one_of,
)

_STANDING = Record(
    "the standing",
    {
        "value": Key(EXPRESSION, "How the seat `me` stands, as a number. It is read as each round ends.", True),
        "label": Key(TEXT, "The graph's heading."),
        "text": Key(TEXT, "What goes into it, in a line."),
        "chance": Key(FLAG, "It runs from 0 to 1, is shown in percent, and ends at 100 for winners and 0 for losers."),
    },
    "value",
)
_TURNING_POINT = Record(
    "a turning point",
    {
        "when": Key(NAME, "A procedure. `if` and `text` see its parameters, and the position as it is called.", True),
        "if": Key(EXPRESSION, "It is marked only if this holds."),
        "text": Key(TEMPLATE, "What happened, in a few words.", True),
        "picture": Key(PICTURE, "Its picture."),
    },
)
_COUNT = Record(
    "a count",
    {
        "label": Key(TEXT, "What is counted.", True),
        "award": Key(TEXT, "A title for the seat with the most. Nobody gets it for 0, or where more than two tie."),
        "fewest": Key(FLAG, "The award goes to the seat with the least, which may be 0."),
        "picture": Key(PICTURE, "The award's picture."),
        "when": Key(NAME, "A procedure, each call of which counts. `if`, `by` and `add` see its parameters."),
        "by": Key(EXPRESSION, "With `when`: the seat that it counts for, or something that the seat owns."),
        "add": Key(EXPRESSION, "With `when`: how much it counts. The default is 1."),
        "value": Key(EXPRESSION, "In place of `when`: a number for the seat `me`."),
        "take": Key(
            one_of("last", "highest", "rises"),
            "Of `value`: what it is at the end (the default), the highest at any decision, or all its rises added up.",
        ),
        "if": Key(EXPRESSION, "It counts only while this holds. For a rise, that is before the decision."),
    },
)
REVIEW_SECTIONS = {
    "standing": Key(_STANDING, "What the ending's graph shows. The default is the `score`, or the bots' `standing`."),
    "turning_points": Key(Named(item=_TURNING_POINT), "Moments to mark on that graph, beside its largest swings."),
    "counts": Key(Named(item=_COUNT), "What the ending counts for each seat, and the awards for it."),
}
VERDICT_KEYS = {
    "verdict": Key(TEMPLATE, 'The line that says who won. The default is such as "Victory for Ann" or "A draw".'),
    "no_winner": Key(
        one_of("draw", "defeat"),
        "What it is if nobody wins. The default is a defeat if all seats are on one side or dimmed, and else a draw.",
    ),
}
REMEMBERED = Key(
    Record(
        "what is remembered",
        {
            "title": Key(TEXT, 'Its heading in the record, such as "Cases solved".', True),
            "unseen": Key(TEXT, 'The label of one more choice in set-up, such as "A case that is new to us".', True),
            "seen": Key(EXPRESSION, "The choice that a finished match has shown, or none. The default is the option."),
        },
    ),
    "The table's record keeps which choices each person has seen: those of `choices_from`, if any, or else all.",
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
