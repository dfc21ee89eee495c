"""Turns an exception inside compiled rules into a problem that names the rule's line."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from traceback import walk_tb

from game.files.problems import ScenarioError, Where
from game.rules.runtime.limits import RuleFault, describe

FAULTS = (RuleFault, ArithmeticError, AttributeError, LookupError, MemoryError, RecursionError, TypeError, ValueError)
"""What a rule can cause by using a value in a way that does not suit it."""


def fault(error: Exception, lines: Mapping[str, Sequence[Where]], fallback: Where) -> ScenarioError:
    where = fallback
    for frame, line in walk_tb(error.__traceback__):
        places = lines.get(frame.f_code.co_filename)
        if places and line:
            where = places[min(line, len(places)) - 1]
    return ScenarioError.at(where, _cause(error))


@contextmanager
def guarded(lines: Mapping[str, Sequence[Where]], fallback: Where) -> Iterator[None]:
    try:
        yield
    except FAULTS as error:
        raise fault(error, lines, fallback) from error


def _cause(error: Exception) -> str:
    if isinstance(error, RuleFault):
        return str(error)
    if isinstance(error, RecursionError):
        return "rules call each other too deeply; does this call itself for ever?"
    if isinstance(error, MemoryError):
        return "the rules have used up the memory; do they keep many long lists?"
    if isinstance(error, ZeroDivisionError):
        return "this divides by zero"
    if isinstance(error, AttributeError) and error.name:
        if error.name[:2] in ("f_", "c_"):
            return f'{describe(error.obj)} has no field "{error.name[2:]}"'
        return f"expected a piece, space or seat here, but found {describe(error.obj)}"
    if isinstance(error, KeyError):
        return f"there is no field or entry for {error}"
    if "NoneType" in str(error):
        return "a value here is none, where the rule needs something"
    return f"a value here is of the wrong type ({error})"
