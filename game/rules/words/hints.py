"""The function that gives a part of a hint's score its words."""

import ast

from game.rules.compiler.code import Code
from game.rules.compiler.declarations.kinds import NUMBER
from game.rules.compiler.expressions.functions import function
from game.rules.compiler.expressions.template import template
from game.rules.compiler.expressions.translator import Translator
from game.rules.reading.shapes import Source
from game.rules.runtime.reasons import because


@function(
    "because",
    'because(8 * (route.end in inns), "This reaches {route.end}.")',
    {"score": "number", "words": "text"},
    in_line=True,
    reads=True,
)
def _because(translator: Translator, given: dict[str, ast.expr]) -> Code:
    """The score. The Hint button says the words if this part of a move's score set it above other moves. They are
    written in quotes, and may hold `{expressions}`."""
    unit, words = translator.unit, given["words"]
    if not (isinstance(words, ast.Constant) and isinstance(words.value, str)):
        return translator.refuse(words, 'write the words here, in quotes: because(5, "This takes {prize}.")')
    for node in ast.walk(given["score"]):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "because":
            return translator.refuse(node, 'one "because" cannot stand inside another; add them up instead')
    score, scope = translator.as_a(NUMBER, given["score"]).py, translator.scope.apart()
    with unit.numbering(aside=True):
        parts = template(scope, Source.at(translator.where(words), words.value))
        reasoned = f"{unit.constant(because)}({score}, {unit.fresh('reason')!r}, {parts})"
    translator.scope.effects.names |= scope.effects.names
    return Code(f"({reasoned} if S.explaining else {score})", NUMBER)
