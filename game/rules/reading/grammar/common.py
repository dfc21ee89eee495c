"""The language's version and limits, and the keys that many sections share."""

from game.rules.reading.shapes import (
    DATA,
    EXPRESSION,
    NAME,
    TYPE,
    WHOLE,
    Key,
    Named,
)
from game.rules.reading.steps import STEPS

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
