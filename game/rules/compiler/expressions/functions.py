"""How a function of the expression language is declared."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.rules.compiler.code import Code
from game.rules.compiler.expressions.translator import Translator


@dataclass(frozen=True)
class Function:
    name: str
    doc: str
    example: str
    takes: Mapping[str, str] = field(default_factory=dict)
    """Parameters that must be given, each with its type as a scenario would write it."""
    optional: Mapping[str, str] = field(default_factory=dict)
    gives: str = "any"
    """The type of its value. `item` is an item of its first argument."""
    run: Callable[..., Any] | None = None
    """Takes the state, then the arguments."""
    reads: bool = False
    """Its value can change during play though its arguments do not."""
    translate: Callable[[Translator, dict[str, ast.expr]], Code] | None = None
    """In place of `run`, for a function that is compiled in line or reads an argument in its own way."""


FUNCTIONS: dict[str, Function] = {}


def declare(function: Function) -> None:
    FUNCTIONS[function.name] = function
