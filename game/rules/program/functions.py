"""The Python functions that a scenario's rules became, and the line of the rules behind each of their lines."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from itertools import chain, repeat
from types import CodeType, FunctionType
from typing import Any

from game.files.problems import Where
from game.rules.runtime.limits import RuleFault, strained
from game.rules.runtime.running import WAIT, run_phase
from game.rules.runtime.values import Rule, Value
from game.rules.tuning.calls import Tuner
from game.rules.tuning.flattening import Untunable
from game.rules.tuning.queries import Queries
from game.rules.tuning.source import Source

Line = tuple[str, Where]
TUNE_AFTER = 2000
"""Calls. Tuning a function takes some milliseconds, which most would never win back."""
_BUSY = 20
"""A query is busy once it has had one part in so many of those calls."""
_LONGEST_TUNED = 50_000
_COUNT = "; count_%s()"
_FIRST_CALL = (lambda *arguments, defined: defined()(*arguments)).__code__


class Functions:
    def __init__(self, hides_pieces: bool = True) -> None:
        self.hides_pieces = hides_pieces
        self.named: dict[str, Any] = {"__builtins__": {}, "WAIT": WAIT, "strained": strained, "run_phase": run_phase}
        """Their globals: each of them by name, and the constants that they use."""
        self.lines: dict[str, list[Where]] = {}
        """For each generated file, the place in the scenario that each of its lines comes from."""
        self.tune_after: int | None = TUNE_AFTER
        """For functions that are still to be defined. With None, none is tuned, whenever it was defined."""
        self._plain: dict[str, tuple[FunctionType, str]] = {}
        self._first_code: dict[str, CodeType] = {}
        self._queries = Queries(self.named, self._sharing)
        self._settled: set[str] = set()

    def define(self, name: str, parameters: Iterable[str], body: Sequence[Line], where: Where, weight: int = 1) -> Rule:
        """Compiles a function of the state and the parameters. Other compiled code may call it by name.

        Each call counts `weight` times towards its being tuned.
        """
        lines = [(f"def {name}({', '.join(['S', *parameters])}):", where), (" slots = S.slots" + _COUNT % name, where)]
        lines += [(" " + text, place) for text, place in body]
        file, text = f"<rules {name}>", "\n".join(text for text, _ in lines)
        self.lines[file] = [place for _, place in lines]
        # Each call takes the next of these, which costs far less than counting in Python.
        wait = (self.tune_after or 0) // weight
        early = chain(repeat(None, wait // _BUSY), map(self._note_busy, [name]))
        calls = chain(early, repeat(None, wait - wait // _BUSY), map(self._tune, repeat(name)))
        self.named[f"count_{name}"] = calls.__next__
        try:
            exec(_compiled(text, file), self.named)
            self._plain[name], self._first_code[name] = (self.named[name], text), self.named[name].__code__
        except (SyntaxError, RecursionError, MemoryError):
            self.named[name] = too_deep
        return self.named[name]  # type: ignore[no-any-return]

    def copied(self) -> dict[str, Any]:
        """Like `named`, with functions that call each other there. They are untuned, and stay so."""
        named = dict(self.named)
        for name, code in list(self._first_code.items()):
            named[f"count_{name}"] = repeat(None).__next__
            if named.get(name) is self._plain[name][0]:
                named[name] = FunctionType(code, named, name, named[name].__defaults__)
        return named

    def note_query(self, name: str, keyed: bool, constant: list[Value] | None, tabled: bool) -> None:
        """Lets its callers be tuned for it. See `Source`."""
        if name in self._plain:
            source = replace(self._source(name), keyed=keyed, constant=constant, by_argument={} if tabled else None)
            self._queries.sources[name] = source

    def later(self, name: str, parameters: Sequence[str], body: Sequence[Line], where: Where, weight: int = 1) -> Rule:
        """Like `define`, for a function that many matches never call. It is compiled on first use."""

        def take_over(function: FunctionType) -> Rule:
            if (defined := self.define(name, parameters, body, where, weight)) is not too_deep:
                function.__code__, self._plain[name] = defined.__code__, (function, self._plain[name][1])
            return defined

        return self._unwritten(take_over)

    def _unwritten(self, write: Callable[[FunctionType], Rule]) -> FunctionType:
        """A function whose first call has `write` give it its code, so that later calls pass through nothing."""
        function = FunctionType(_FIRST_CALL, self.named)
        function.__kwdefaults__ = {"defined": lambda: write(function)}
        return function

    def _source(self, name: str) -> Source:
        return Source(self._plain[name][1].replace(_COUNT % name, "", 1), self.lines[f"<rules {name}>"])

    def _note_busy(self, name: str) -> None:
        if self.tune_after is not None and name in self._queries.sources:
            self._queries.note_busy(name, self.tune_after // 10)

    def _tune(self, name: str) -> None:
        """The function keeps its identity, so all that holds it gains. Tuned or not, it counts its calls no more."""
        if name in self._settled:
            return
        self._settled.add(name)
        code = None if self.tune_after is None else self._tuned(name, False)
        self._plain[name][0].__code__ = code or _code_of(self._source(name).text, f"<rules {name}>")

    def _sharing(self, query: str) -> str:
        def write(function: FunctionType) -> Rule:
            if (code := self._tuned(query, True)) is None:
                self.named[name] = lambda *arguments: self.named[query](*arguments[:-1])
            else:
                function.__code__ = code
            return self.named[name]  # type: ignore[no-any-return]

        self.named.setdefault(name := f"sharing_{query}", self._unwritten(write))
        return name

    def _tuned(self, name: str, shares: bool) -> CodeType | None:
        source = self._queries.sources.get(name) or self._source(name)
        file = f"<rules {name}, {'sharing' if shares else 'tuned'}>"
        if len(source.text) > _LONGEST_TUNED:
            return None
        try:
            lines = Tuner(source, self._queries, self.hides_pieces, shares).tuned()
            self.lines[file] = [place for _, place in lines]
            self.named[f"untuned_{name}"] = FunctionType(self._first_code[name], self.named)
            return _code_of("\n".join(text for text, _ in lines), file)
        except (Untunable, SyntaxError, RecursionError):
            return None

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


def _code_of(source: str, file: str) -> CodeType:
    return next(part for part in _compiled(source, file).co_consts if isinstance(part, CodeType))


def too_deep(*_: Value) -> Value:
    raise RuleFault("this rule is nested too deeply")
