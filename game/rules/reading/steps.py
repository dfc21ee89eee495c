"""Reads lists of steps, by the words that are registered in `STEP_WORDS`."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.files.problems import Where
from game.rules.reading.shapes import (
    EXPRESSION,
    TEXT,
    Key,
    Named,
    Rec,
    Record,
    Report,
    Shape,
    Source,
    under,
    with_colons,
)
from game.rules.yamlfile import Map, Node, Scalar, Seq, is_blank


@dataclass(frozen=True)
class StepWord:
    """One word of the language that does something."""

    name: str
    doc: str
    example: str
    shape: Shape | None
    """What follows the word's colon; None where the word stands alone."""
    emit: Callable[..., None]
    beside: Mapping[str, Key] = field(default_factory=dict)
    """Keys written beside the word, such as `then` beside `if`."""
    asks: bool = False


STEP_WORDS: dict[str, StepWord] = {}


@dataclass(frozen=True)
class Step:
    head: Source
    word: StepWord | None
    """None for a call of one of the game's procedures."""
    body: Any
    beside: Rec
    guard: Source | None = None

    @property
    def where(self) -> Where:
        return self.head.where


@dataclass(frozen=True)
class Steps(Shape):
    what: str = "a list of steps"

    def read(self, node: Node, report: Report) -> list[Step]:
        items = node.items if isinstance(node, Seq) else (node,)
        return [step for item in items if (step := self._step(item, report))]

    def _step(self, node: Node, report: Report) -> Step | None:
        if isinstance(node, Scalar) and node.text:
            node = Map(node.where, ((node, Scalar(node.where, "", True)),), None)
        if not isinstance(node, Map) or not node.entries:
            self.refuse(node, report)
            return None
        if not (entries := with_colons(node, report)):
            return None
        guard = None
        # `if` with no `then` beside it is a condition on the other word.
        if len(entries) > 1 and (condition := node.get("if")) and not (node.get("then") or node.get("else")):
            guard = EXPRESSION.read(condition, report)
            entries = [entry for entry in entries if entry[0].text != "if"]
        worded = [entry for entry in entries if entry[0].text in STEP_WORDS and entry[0].text not in report.procedures]
        key, value = (worded or entries)[0]
        head, word = Source.at(key.where, key.text), STEP_WORDS[key.text] if worded else None
        rest = Map(node.where, tuple(entry for entry in entries if entry[0] is not key), None)
        keys = word.beside if word else {}
        for extra, _ in () if keys else rest.entries:
            advice = "start a new step with a dash, or indent it further"
            report.error(extra.where, f'"{extra.text[:60]}" cannot stand beside "{head[:60]}"; {advice}')
        beside = Record(f'"{head}"', keys).read(rest, report) if keys else Rec(node.where)
        body = None
        if word and word.shape:
            body = word.shape.read(under(key, value), report)
        elif word and not is_blank(value):
            report.error(value.where, f'"{head}" stands alone, with nothing after it')
        elif not is_blank(value):
            body = (Named(item=EXPRESSION, key=TEXT, arguments=True) if isinstance(value, Map) else EXPRESSION).read(
                value, report
            )
        return Step(head, word, body, beside, guard)


STEPS = Steps()


def steps_within(part: Any) -> Iterator[Step]:
    """Every step anywhere inside a declaration."""
    if isinstance(part, Step):
        yield part
        yield from steps_within([part.body, part.beside])
    elif isinstance(part, dict | list):
        for item in part.values() if isinstance(part, dict) else part:
            yield from steps_within(item)


def words_in(part: Any) -> set[str]:
    """Every word that is written anywhere inside a declaration."""
    if isinstance(part, Step):
        return words_in([part.body, part.beside, part.guard])
    if isinstance(part, dict | list):
        return set().union(*map(words_in, (*part, *part.values()) if isinstance(part, dict) else part))
    return set(re.findall(r"\w+", part)) if isinstance(part, str) else set()
