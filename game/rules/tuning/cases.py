"""Passes at once over a run of tests of one slot, such as the modifiers of many cards that each ask `today == it`."""

import ast
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from game.rules.runtime.values import Thing

_FEWEST = 3


def runs(lines: Sequence[ast.stmt], named: dict[str, Any]) -> Iterator[tuple[str, list[ast.stmt]]]:
    """The lines in order, each run with Python for whether any of it may apply, or with none. It adds to `named`."""
    for slot, cases in groupby(lines, lambda line: _case(line, named)[0]):
        run, test = list(cases), ""
        if slot is not None and len(run) >= _FEWEST:
            names = [_case(line, named)[1] for line in run]
            named[those := "_".join(["any_of", *names])] = frozenset([named[name] for name in names])
            test = f"slots[{slot}] in {those}"
        yield test, run


def _case(line: ast.AST, named: dict[str, Any]) -> tuple[int | None, str]:
    """The slot and the name in `if slots[7] is k12 and ...:`."""
    match line:
        case ast.If(first, _, []) | ast.BoolOp(ast.And(), [first, *_]):
            return _case(first, named)
        case ast.Compare(ast.Subscript(ast.Name("slots"), ast.Constant(int(slot))), [ast.Is()], [ast.Name(name)]):
            if isinstance(named.get(name), Thing):
                return slot, name
    return None, ""
