"""Builds nodes from the parser's events, without recursion and within limits."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import yaml

from game.files.problems import Problem, ScenarioError, Where, suggestion
from game.rules.yamlfile import indents, slips, syntax
from game.rules.yamlfile.nodes import Map, Node, Scalar, Seq, is_blank
from game.rules.yamlfile.slips import QUOTE_IT, brief
from game.rules.yamlfile.source import MAX_BYTES, Source, decode

MAX_DEPTH = 64
# These two count what an alias stands for every time that it is used.
MAX_VALUES = 100_000
MAX_CHARACTERS = 4 * MAX_BYTES

_ABOUT_INDENT = re.compile("indent does not match|is indented further|is given twice")
_COLON = re.compile(r"\s*:")
_GOES_ON = re.compile(r"[^{}\n]*\}[ \t]*[^\s#,\]}]")
_ANCHOR = re.compile(r"&[\w-]+(?:\s|#.*)*")


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not been read. A mapping's `children` are its keys and values in turn."""

    event: Any
    is_map: bool
    flow: bool
    indent: int
    values_before: int
    characters_before: int
    height: int = 1
    children: list[Node] = field(default_factory=list)


@dataclass(frozen=True)
class _Anchored:
    node: Node
    values: int
    characters: int
    height: int


@lru_cache(maxsize=96)  # After an edit, only the edited file is read again.
def read_yaml(data: bytes, file: str) -> Node:
    """The file's one document; an empty file is an empty Map. Raises only ScenarioError."""
    source = decode(data, file)
    try:
        return _Reader(source).read()
    except ScenarioError as error:
        first = error.problems[0]
        if _ABOUT_INDENT.search(first.message) and (cause := indents.culprit(source, first.where.line, _reads)):
            raise ScenarioError([cause]) from None
        raise


def _reads(text: str) -> bool:
    try:
        _Reader(Source("", text)).read()
    except ScenarioError:
        return False
    return True


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.stack = [_Open(None, is_map=False, flow=False, indent=-1, values_before=0, characters_before=0)]
        self.anchors: dict[str, _Anchored] = {}
        self.problems: list[Problem] = []
        self.values = 0
        self.characters = 0
        self.last = (0, 0)

    def read(self) -> Node:
        try:
            self._read_events()
        except ScenarioError as error:
            self.problems.extend(error.problems)
        if self.problems:
            raise ScenarioError(sorted(self.problems))
        documents = self.stack[0].children
        if not documents or is_blank(documents[0]):
            return Map(Where(self.source.file), (), None)
        return documents[0]

    def _read_events(self) -> None:
        handlers = {
            yaml.ScalarEvent: self._scalar,
            yaml.MappingStartEvent: self._open,
            yaml.SequenceStartEvent: self._open,
            yaml.MappingEndEvent: self._close,
            yaml.SequenceEndEvent: self._close,
            yaml.AliasEvent: self._alias,
            yaml.DocumentStartEvent: self._document,
        }
        loader = yaml.CSafeLoader(self.source.text)
        try:
            for event in iter(loader.get_event, None):
                if handler := handlers.get(type(event)):
                    handler(event)
        except yaml.MarkedYAMLError as error:
            # Newer parsers have a far deeper limit of their own, which they meet first as they look ahead.
            if error.problem_mark and "nesting depth" in (error.problem or ""):
                self._check_depth(MAX_DEPTH + 1, error.problem_mark.index)
            raise syntax.explain(error, self.source, self.last) from None
        except (yaml.YAMLError, UnicodeError):
            raise self.source.error(self.last[1], "what follows here cannot be read as YAML") from None
        finally:
            loader.dispose()

    def _document(self, event: Any) -> None:
        if self.stack[0].children:
            raise self.source.error(event.start_mark.index, 'a file holds one document; remove this "---"')

    def _scalar(self, event: Any) -> None:
        source, parent, text, style = self.source, self.stack[-1], event.value, event.style
        mark, end = event.start_mark, event.end_mark.index
        start, line, column = mark.index, mark.line + 1, mark.column + 1
        if event.tag or event.anchor:
            start, line, column = self._past_anchor(event)
        quoted = style in ("'", '"')
        several_lines = event.end_mark.line != mark.line
        if not style:
            if not text.isascii():
                slips.check_spaces(source, start, source.text[start:end])
            if several_lines and not parent.is_map and not parent.flow and parent.event:
                slips.check_item(source, start, end)
            slips.check_hash(source, end)
        elif quoted and several_lines:
            slips.check_quote(source, start, end, parent.indent)
        node = Scalar(Where(source.file, line, column + quoted), text, not style)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(node, 1, len(text), 0)
        if parent.flow and parent.is_map and start == end and len(parent.children) % 2:
            node = self._left_out(parent) or node
        self.last = (start, end)
        self._count(1, len(text), start)
        parent.children.append(node)

    def _past_anchor(self, event: Any) -> tuple[int, int, int]:
        """The index, line and column at which the value itself starts."""
        mark = event.start_mark
        if event.tag:
            raise self.source.error(mark.index, f'tags ("!") are not supported; if this is text, {QUOTE_IT}')
        found = _ANCHOR.match(self.source.text, mark.index, event.end_mark.index)
        skipped = found[0] if found else ""
        column = len(skipped) - skipped.rfind("\n") if "\n" in skipped else mark.column + 1 + len(skipped)
        return mark.index + len(skipped), mark.line + 1 + skipped.count("\n"), column

    def _left_out(self, parent: _Open) -> Scalar | None:
        """Marks a key with no colon. Only names at the start may lack one: a later one may be the rest of a text."""
        key = parent.children[-1]
        if not isinstance(key, Scalar) or _COLON.match(self.source.text, self.last[1]):
            return None
        previous = parent.children[-2] if len(parent.children) > 1 else None
        first = previous is None or (isinstance(previous, Scalar) and previous.alone)
        if first and _GOES_ON.match(self.source.text, self.last[1]):
            raise self.source.error(parent.event.start_mark.index, syntax.goes_on("{"))
        if first and slips.is_bare_name(key):
            return Scalar(key.where, "", True, alone=True)
        raise ScenarioError.at(key.where, slips.without_colon(key, None if first else previous))

    def _open(self, event: Any) -> None:
        self._check_depth(1, event.start_mark.index)
        flow = bool(event.flow_style)
        indent = self.stack[-1].indent if flow else event.end_mark.column
        is_map = isinstance(event, yaml.MappingStartEvent)
        if event.tag:
            self._past_anchor(event)
        self.stack.append(_Open(event, is_map, flow, indent, self.values, self.characters))
        self._count(1, 0, event.start_mark.index)

    def _close(self, event: Any) -> None:
        done = self.stack.pop()
        parent, mark = self.stack[-1], done.event.start_mark
        start, line, column = mark.index, mark.line + 1, mark.column + 1
        if done.event.anchor:
            start, line, column = self._past_anchor(done.event)
        typed = None
        if done.flow:
            self.last = (start, event.end_mark.index)
            typed = self.source.text[start : event.end_mark.index]
        where = Where(self.source.file, line, column)
        node = Map(where, self._entries(done), typed) if done.is_map else Seq(where, tuple(done.children), typed)
        if done.event.anchor:
            values, characters = self.values - done.values_before, self.characters - done.characters_before
            self.anchors[done.event.anchor] = _Anchored(node, values, characters, done.height)
        parent.height = max(parent.height, done.height + 1)
        parent.children.append(node)

    def _alias(self, event: Any) -> None:
        start, parent = event.start_mark.index, self.stack[-1]
        anchored = self.anchors.get(event.anchor)
        if any(around.event.anchor == event.anchor for around in self.stack[1:]):
            raise self.source.error(start, f"{brief('*' + event.anchor)} is used inside the value that it stands for")
        if anchored is None:
            hint = suggestion(event.anchor, self.anchors) or f"; if this is text, {QUOTE_IT}"
            raise self.source.error(start, f"there is no anchor {brief('&' + event.anchor)} above this line{hint}")
        self._check_depth(anchored.height, start)
        self._count(anchored.values, anchored.characters, start)
        self.last = (start, event.end_mark.index)
        parent.height = max(parent.height, anchored.height + 1)
        parent.children.append(anchored.node)

    def _check_depth(self, height: int, index: int) -> None:
        if len(self.stack) - 1 + height > MAX_DEPTH:
            raise self.source.error(index, f"lists and mappings are nested deeper than the limit of {MAX_DEPTH}")

    def _count(self, values: int, characters: int, index: int) -> None:
        self.values += values
        self.characters += characters
        if self.values > MAX_VALUES or self.characters > MAX_CHARACTERS:
            limit = f"{MAX_VALUES:,} values" if self.values > MAX_VALUES else f"{MAX_CHARACTERS:,} characters"
            raise self.source.error(index, f"the file passes the limit of {limit}, counting each use of an alias")

    def _entries(self, done: _Open) -> tuple[tuple[Scalar, Node], ...]:
        """A mapping's own keys win over merged ones, and an earlier merge wins over a later one."""
        own: dict[str, Scalar] = {}
        entries: dict[str, tuple[Scalar, Node]] = {}
        for key, value in zip(done.children[::2], done.children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise ScenarioError.at(key.where, f"a key cannot be a list or a mapping; if this is text, {QUOTE_IT}")
            if key.text in own:
                lines = f"on line {own[key.text].where.line} and on line {key.where.line}"
                self.problems.append(Problem(key.where, f"{brief(key.text)} is given twice, {lines}; keep one"))
                continue
            own[key.text] = key
            if key.text == "<<" and key.plain:
                for entry in _merged(key, value):
                    entries.setdefault(entry[0].text, entry)
            else:
                entries[key.text] = (key, value)
        return tuple(entries.values())


def _merged(key: Scalar, value: Node) -> list[tuple[Scalar, Node]]:
    entries: list[tuple[Scalar, Node]] = []
    for part in value.items if isinstance(value, Seq) else (value,):
        if not isinstance(part, Map):
            raise ScenarioError.at(key.where, '"<<" takes a mapping or a list of mappings, as in "<<: *name"')
        entries.extend(part.entries)
    return entries
