"""A function as the compiler wrote it."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.files.problems import Where
from game.rules.runtime.inline import Inline
from game.rules.runtime.values import Value


@dataclass
class Source:
    """That of a query has its only `return` last, unless it is `constant`."""

    text: str
    places: Sequence[Where]
    keyed: bool = False
    """It is a query whose arguments are things or terms, which are equal only when they are the same."""
    constant: list[Value] | None = None
    """For a query that reads nothing, it holds the value once that has been worked out."""
    by_argument: dict[Value, Value] | None = None
    """For a keyed query that reads nothing but its one argument, the values that have been worked out."""

    def tree(self) -> ast.FunctionDef:
        [function] = ast.parse(self.text).body
        assert isinstance(function, ast.FunctionDef)
        return function

    @cached_property
    def in_line(self) -> Inline:
        """A query without its first line, which takes `slots`, any that pay for the call, and its `return`."""
        tree = self.tree()
        pays = isinstance(tree.body[1], ast.AugAssign)
        return Inline([parameter.arg for parameter in tree.args.args], tree.body[3 if pays else 1 : -1])

    @cached_property
    def results(self) -> list[ast.expr]:
        """Each expression that may give a query its value."""
        sets = [node for line in self.in_line.body for node in ast.walk(line) if isinstance(node, ast.Assign)]
        return [node.value for node in sets if ast.unparse(node.targets[0]) == "result"]

    @property
    def leads_on(self) -> bool:
        """Whether it may call another rule."""
        return re.search(r"(\bq_\w+|\bscore|])\(S\b", self.text.partition("\n")[2]) is not None

    @property
    def ranks(self) -> bool:
        """Whether it has a `by`, as `best` and `sort` do."""
        return "lambda " in self.text

    @property
    def is_costly(self) -> bool:
        """Whether it loops, makes several calls, or may call a thing's own version."""
        body = self.text.partition("\n")[2]
        return " for " in body or " places_" in body or "](S, " in body or body.count("(S, ") > 1
