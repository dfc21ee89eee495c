"""How a function of the expression language is declared."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from game.rules.compiler.code import Code
from game.rules.compiler.expressions.translator import Translator
from game.tiled.board import BoardKind


@dataclass(frozen=True)
class Function:
    name: str
    doc: str
    example: str
    takes: Mapping[str, str]
    """Parameters that must be given, each with its type as a scenario would write it."""
    optional: Mapping[str, str]
    gives: str
    """The type of its value. `item` is an item of its first argument."""
    run: Callable[..., Any] | None
    """Takes the state, then the arguments."""
    reads: bool
    """Its value can change during play though its arguments do not."""
    translate: Callable[[Translator, dict[str, ast.expr]], Code] | None
    """In place of `run`, for a function that is compiled in line or reads an argument in its own way."""
    boards: tuple[BoardKind, ...] = tuple(BoardKind)
    """Those on which it means something."""
    tolerated: bool = False
    """The first release let it stand on the others, so there it does not stop a game from loading."""
    geometric: bool = False
    """`run` takes the board's `Geometry` after the state."""
    along: Callable[..., Any] | None = None
    """In place of `run`, when a search is given the links that it may go `along`."""


WEIGHT = "number for each link"
"""The type of a parameter that is worked out for `each` of the links in the parameter `along`."""
FUNCTIONS: dict[str, Function] = {}
F = TypeVar("F", bound=Callable[..., Any])


def function(
    name: str, example: str, takes: Mapping[str, str], optional: Mapping[str, str] | None = None, *,
    gives: str = "any", reads: bool = False, in_line: bool = False, doc: str = "",
    boards: tuple[BoardKind, ...] = tuple(BoardKind), tolerated: bool = False, geometric: bool = False,
    along: Callable[..., Any] | None = None,
) -> Callable[[F], F]:  # fmt: skip
    """Declares its `run`, or with `in_line` its `translate`. With no `doc`, the docstring describes it to designers."""

    def register(code: F) -> F:
        told = " ".join((doc or code.__doc__ or "").split())
        run, translate = (None, code) if in_line else (code, None)
        on = boards, tolerated, geometric, along
        FUNCTIONS[name] = Function(name, told, example, takes, optional or {}, gives, run, reads, translate, *on)
        return code

    return register
