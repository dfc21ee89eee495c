"""The Python functions that a scenario's rules became, and the line of the rules behind each of their lines."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from types import CodeType
from typing import Any

from game.files.problems import Where
from game.rules.runtime.limits import RuleFault, strained
from game.rules.runtime.running import WAIT, run_phase
from game.rules.runtime.values import Rule, Value

Line = tuple[str, Where]


class Functions:
    def __init__(self) -> None:
        self.named: dict[str, Any] = {"__builtins__": {}, "WAIT": WAIT, "strained": strained, "run_phase": run_phase}
        """Their globals: each of them by name, and the constants that they use."""
        self.lines: dict[str, list[Where]] = {}
        """For each generated file, the place in the scenario that each of its lines comes from."""

    def define(self, name: str, parameters: Iterable[str], body: Sequence[Line], where: Where) -> Rule:
        """Compiles a function of the state and the parameters. Other compiled code may call it by name."""
        lines = [(f"def {name}({', '.join(['S', *parameters])}):", where), (" slots = S.slots", where)]
        lines += [(" " + text, place) for text, place in body]
        file = f"<rules {name}>"
        self.lines[file] = [place for _, place in lines]
        try:
            exec(_compiled("\n".join(text for text, _ in lines), file), self.named)
        except (SyntaxError, RecursionError, MemoryError):
            self.named[name] = too_deep
        return self.named[name]  # type: ignore[no-any-return]

    def later(self, name: str, parameters: Sequence[str], body: Sequence[Line], where: Where) -> Rule:
        """Like `define`, for a function that many matches never call. It is compiled on first use."""
        named = self.named

        def call(*arguments: Value) -> Value:
            return (named.get(name) or self.define(name, parameters, body, where))(*arguments)

        return call

    def on_demand(self, name: str, parameters: Sequence[str], body: Sequence[Line], where: Where) -> None:
        """Like `later`, for a function that other compiled code calls by name."""
        self.named[name] = self.later(f"real_{name}", parameters, body, where)

    @contextmanager
    def overheard(
        self, state: Value, procedures: Iterable[str], listener: Callable[[str, tuple[Value, ...]], object]
    ) -> Iterator[None]:
        """Within the block, tells of each call of these procedures in that one state, with its arguments.

        Rules call a procedure by its name, so this needs no line in them, and play pays nothing for it.
        """

        def telling(name: str, procedure: Rule) -> Rule:
            def call(running: Value, frame: Value, *arguments: Value) -> Value:
                if running is state and frame is None:
                    listener(name, arguments)
                return procedure(running, frame, *arguments)

            return call

        usual = {name: self.named[name] for name in procedures}
        self.named.update({name: telling(name, procedure) for name, procedure in usual.items()})
        try:
            yield
        finally:
            self.named.update(usual)


@lru_cache(maxsize=4096)
def _compiled(source: str, file: str) -> CodeType:
    """After an edit, most rules come out as the same Python."""
    return compile(source, file, "exec")


def too_deep(*_: Value) -> Value:
    raise RuleFault("this rule is nested too deeply")
