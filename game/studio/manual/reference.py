"""Writes the reference page from the declarations of sections, steps and functions."""

import re
import textwrap
from collections.abc import Iterator, Mapping

import game.rules.words  # noqa: F401  (registers the language's words)
from game.files.phrases import capitalised
from game.rules.compiler.expressions.functions import FUNCTIONS, Function
from game.rules.reading.grammar.common import LANGUAGE
from game.rules.reading.grammar.scripts import LESSON
from game.rules.reading.grammar.sections import FILE_KEYS, SECTIONS
from game.rules.reading.grammar.things import FIELD, FIELDS, PIECE, SPREADSHEETS
from game.rules.reading.shapes import PICTURE, TEMPLATE, Key, ListOf, Named, Record, Shape
from game.rules.reading.steps import STEP_WORDS, Steps, StepWord
from game.studio.examples.grammar import FILE

_OPENING = f"""# Reference

Every key, step and function of language {LANGUAGE}. [The rule language](language.md) explains the ideas.
`lanternfall schema --out docs` makes this page from the interpreter's own declarations.

[Sections](#sections) · [Entries](#entries) · [Steps](#steps) · [Functions](#functions) · [Examples](#examples)

Keys in **bold** are required. *Live text* may quote expressions in braces. A list of one item may be written as that
item alone. Between braces, a procedure's parameter or a key that takes an expression may stand alone, before the
others: `{{piece, to: me}}` is short for `{{piece: piece, to: me}}`."""
_FIELD = "a first value, a type, or "


class _Page:
    def __init__(self) -> None:
        self._titles: dict[int, str] = {}
        self._waiting: list[Record] = []

    def _link(self, record: Record) -> str:
        if id(record) not in self._titles:
            title = capitalised(record.what)
            while title in self._titles.values():
                title += ", as checked"
            self._titles[id(record)] = title
            self._waiting.append(record)
        anchor = re.sub(r"[^\w -]", "", self._titles[id(record)].lower()).replace(" ", "-")
        return f"[{record.what}](#{anchor})"

    def _value(self, shape: Shape) -> str:
        if shape is FIELDS.item:
            return _FIELD + self._link(FIELD)
        if shape is SECTIONS["pieces"].shape:
            return f"by name, {self._link(PIECE)}; under `from`, {self._value(SPREADSHEETS.shape)}"
        match shape:
            case Record():
                return self._link(shape)
            case Steps():
                return "[steps](#steps)"
            case ListOf():
                return f"a list, each {self._value(shape.item)}"
            case Named():
                return f"by name, {self._value(shape.item)}"
        return "live text" if shape is TEMPLATE else "a picture" if shape is PICTURE else shape.what

    def table(self, keys: Mapping[str, Key]) -> str:
        rows = [
            f"| {f'**`{name}`**' if key.required else f'`{name}`'} | {self._value(key.shape)} | {_cell(key.doc)} |"
            for name, key in keys.items()
        ]
        return "\n".join(["| Key | Takes | Meaning |", "|---|---|---|", *rows])

    def _record(self, record: Record) -> Iterator[str]:
        yield self.table(record.keys)
        if record.short:
            yield f"A value on its own stands for `{record.short}`."

    def mentioned(self, level: str = "###") -> Iterator[str]:
        """The records that have been linked to and not yet described."""
        while self._waiting:
            record = self._waiting.pop(0)
            yield f"{level} {self._titles[id(record)]}"
            yield from self._record(record)

    def step(self, word: StepWord) -> Iterator[str]:
        yield f"### `{word.name}`"
        yield textwrap.fill(word.doc, 120)
        yield "```yaml\n- " + word.example.replace("\n", "\n  ") + "\n```"
        if isinstance(word.shape, Record):
            yield from self._record(word.shape)
        elif isinstance(word.shape, ListOf):
            yield f"It takes {self._value(word.shape)}."
        if word.beside:
            yield "Beside it:"
            yield self.table(word.beside)
        yield from self.mentioned("####")


def _cell(text: str) -> str:
    return text.replace("|", "\\|")


def _function_row(function: Function) -> str:
    parameters = ", ".join([*function.takes, *(f"[{name}]" for name in function.optional)])
    return f"| `{function.name}({parameters})` | {_cell(function.doc)} | `{_cell(function.example)}` |"


def _parts() -> Iterator[str]:
    page = _Page()
    yield from (_OPENING, "## Sections", page.table({**FILE_KEYS, **SECTIONS}))
    yield from ("## Entries", *page.mentioned(), "## Steps")
    yield textwrap.fill(" ".join(f"[`{name}`](#{name})" for name in sorted(STEP_WORDS)), 120)
    for name in sorted(STEP_WORDS):
        yield from page.step(STEP_WORDS[name])
    yield "## Functions"
    yield "Parameters in square brackets may be left out. Any may be given by name: `avoid=walls`."
    rows = [_function_row(FUNCTIONS[name]) for name in sorted(FUNCTIONS)]
    yield "\n".join(["| Function | Gives | Example |", "|---|---|---|", *rows])
    yield from ("## Examples", "The keys of a file in a scenario's `examples` folder.", page.table(FILE.keys))
    yield from page.mentioned()
    yield from ("## Lessons", "The keys of [a lesson](lessons.md).", page.table(LESSON.keys))
    yield from page.mentioned()


def reference_page() -> str:
    return "\n\n".join(_parts()) + "\n"
