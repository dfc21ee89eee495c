"""The keys of a file of examples, declared once."""

from game.rules.reading.grammar import SECTIONS
from game.rules.reading.shapes import DATA, EXPRESSION, FLAG, NAME, TEXT, WHOLE, Key, ListOf, Named, Record, Shape
from game.rules.reading.steps import STEPS

_DICE = Key(ListOf(item=WHOLE), "What the next dice show. A die that is not given, or not used, fails the example.")
_PICKS = Key(ListOf(item=EXPRESSION), "What the next `pick` steps give. Others, and shuffles, follow the seed.")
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
        "dice": _DICE,
        "picks": _PICKS,
        "do": Key(STEPS, "Runs more steps. A decision that was open is dropped."),
        "play": Key(_MOVE, "Plays the first legal move that fits: `walk`, `{walk: c3}` or `{walk: {route: c3}}`."),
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
_SETTING = {
    "map": Key(TEXT, "A map in the maps folder, in place of the scenario's own. Its spaces can be named by id."),
    "players": Key(WHOLE, "How many play."),
    "options": Key(Named(item=TEXT), "Options to set."),
    "seed": Key(WHOLE, "With a seed, dice that are not given are rolled."),
    "given": Key(STEPS, "Steps that run in place of `play`: the file's first, then the example's."),
}
EXAMPLE = Record(
    "an example",
    {
        "name": Key(TEXT, "What it shows.", True),
        "rule": Key(ListOf(item=TEXT), "The numbers of the rules that it shows."),
        **_SETTING,
        "position": Key(DATA, "A position to start from, as the designer's overlay writes it. `given` is not run."),
        "dice": _DICE,
        "picks": _PICKS,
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
