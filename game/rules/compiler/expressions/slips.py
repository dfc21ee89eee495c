"""Advice for slips that come from other languages, from word processors, or from a word used in the wrong place."""

import re

from game.rules.compiler.expressions.functions import FUNCTIONS
from game.rules.compiler.unit import Unit

_SLIPS = (
    (r"[“”‘’]", "type straight quotes in place of the curly ones"),
    (r"[–—−]", 'type a plain "-" in place of the dash'),
    (r"&&", 'write "and" in place of "&&"'),
    (r"\|\|", 'write "or" in place of "||"'),
    (r"!(?!=)\s*[\w(]", 'write "not" in place of "!"'),
    (r"=>|=<", 'write ">=" or "<="'),
    (r"(?<![=<>!])=(?!=)(?![^()]*\))", 'to compare, write "=="'),
    (r"^(?!.* (else|for) ).* if ", '"if" needs an "else" here'),
    (r"^[A-Z]\w* \w+", "if it is text, it needs quotes inside YAML's own: \"'like this'\""),
)
_BORROWED = {
    "len": "count",
    "length": "count",
    "size": "count",
    "range": "numbers",
    "sorted": "sort",
    "index": "position",
}
_GIVEN = {
    "me": "an action, phase, tip or score has it, and a procedure or query only if it takes it",
    "it": 'it is known inside a kind, piece or space, and beside "each"',
    "each": 'it is known only inside "by=" and "choose_together"',
    "target": 'it is known in "why_not"',
    "result": 'it is known in a trigger that says "after"',
    "value": "it is known in a modifier",
    "winners": "it is known in an ending",
}


def likely_slip(text: str) -> str:
    """The tail of a message for text that is no expression."""
    if text.count("(") != text.count(")") or text.count("[") != text.count("]"):
        return "; its brackets do not pair up"
    return next((f"; {advice}" for pattern, advice in _SLIPS if re.search(pattern, text)), "")


def name_advice(unit: Unit, name: str) -> str:
    """The tail of a message for an unknown name that is not merely misspelt, or nothing."""
    if name in _GIVEN:
        return f"; {_GIVEN[name]}"
    if name in unit.sections["options"]:
        return f'; write "options.{name}"'
    if name in unit.sections["procedures"]:
        return '; a procedure is called as a step, and its result is named with "as"'
    if name in FUNCTIONS:
        return f"; a function needs brackets, as in {FUNCTIONS[name].example}"
    return function_advice(name)


def function_advice(name: str) -> str:
    return f'; use the function "{_BORROWED[name]}"' if name in _BORROWED else ""
