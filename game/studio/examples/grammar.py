"""The keys of a file of examples, declared once."""

from game.rules.reading.grammar.scripts import DICE, LINE, PICKS, POSITION, SETTING
from game.rules.reading.grammar.sections import SECTIONS
from game.rules.reading.shapes import TEXT, Key, ListOf, Record
from game.rules.reading.steps import STEPS

_SETTING = {**SETTING, "given": Key(STEPS, "Steps that run in place of `play`: the file's first, then the example's.")}
EXAMPLE = Record(
    "an example",
    {
        "name": Key(TEXT, "What it shows.", True),
        "rule": Key(ListOf(item=TEXT), "The numbers of the rules that it shows."),
        **_SETTING,
        "position": POSITION,
        "dice": DICE,
        "picks": PICKS,
        "then": Key(ListOf(item=LINE), "Moves and checks, in order.", True),
    },
)
FILE = Record(
    "a file of examples",
    {
        **_SETTING,
        "procedures": Key(SECTIONS["procedures"].shape, "Procedures that every example of the scenario may call."),
        "pieces": Key(SECTIONS["pieces"].shape, "Pieces that exist in the scenario's examples only."),
        "examples": Key(ListOf(item=EXAMPLE), "The examples. The keys above are their defaults."),
    },
)
