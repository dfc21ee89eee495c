"""The usual cases of small functions, as Python that a tuned rule holds in place of a call."""

import ast
from collections.abc import Callable
from inspect import cleandoc
from typing import Any, TypeVar


class Inline:
    """Statements that set `result`."""

    def __init__(self, parameters: list[str], body: list[ast.stmt]) -> None:
        self.parameters, self.body = parameters, body
        names = [node for line in body for node in ast.walk(line) if isinstance(node, ast.Name)]
        self.used = list(dict.fromkeys([node.id for node in names]))
        self.set = list(dict.fromkeys([node.id for node in names if isinstance(node.ctx, ast.Store)]))
        self.value = body[0].value if len(body) == 1 and isinstance(body[0], ast.Assign) else None
        """The expression, if setting `result` to it is all that they do."""


INLINE: dict[tuple[Callable[..., Any], int], Inline] = {}
"""By the function, and the number of arguments in the call."""
F = TypeVar("F", bound=Callable[..., Any])


def inline(parameters: str, body: str) -> Callable[[F], F]:
    """`body` sets `result` as the function would. It may use the names of the function's module, and leaves all that
    is unusual, and every fault, to `in_full`, which is the function itself."""

    def register(function: F) -> F:
        names = parameters.split(", ")
        INLINE[function, len(names)] = Inline(names, ast.parse(cleandoc(body)).body)
        return function

    return register


inline("a, b", "result = b if b > a else a")(max)
inline("a, b", "result = b if b < a else a")(min)
