"""Says in a designer's words why YAML could not be parsed, at the place of the cause."""

import re
from dataclasses import dataclass

import yaml

from game.files.problems import ScenarioError
from game.rules.yamlfile import slips
from game.rules.yamlfile.slips import QUOTE_IT, brief
from game.rules.yamlfile.source import Source

_TIGHT_COLON = re.compile(r"[\w-]+:[^\s/]\S*")
_NEW_ENTRY = re.compile(r" *(- |[\w-]+:(\s|$))")
_COMMENT_IN_BRACKETS = re.compile(r"""(?:[^\n#"']|"[^\n"]*"|'[^\n']*')*(#[^\s#,\]}]+)""")
_INDENT = "this line's indent does not match the lines above; line it up with the keys or items that it belongs with"


@dataclass(frozen=True)
class _Failure:
    """The parser stopped at `at`, inside something that began at `opened`. The last whole value was at `last`."""

    source: Source
    problem: str
    context: str
    at: int
    opened: int
    last: tuple[int, int]

    @property
    def starts_line(self) -> bool:
        return not self.source.before(self.at).strip()


_Cause = tuple[int, str] | None


def explain(error: yaml.MarkedYAMLError, source: Source, last: tuple[int, int]) -> ScenarioError:
    at = error.problem_mark.index if error.problem_mark else 0
    opened = error.context_mark.index if error.context_mark else at
    failure = _Failure(source, error.problem or "", error.context or "", at, opened, last)
    for index in (opened, at):
        start = source.line_start(index)
        slips.check_spaces(source, start, source.after(start))
    for find in (_tab, _quote, _colon, _first_character, _bracket, _goes_on):
        if cause := find(failure):
            return source.error(*cause)
    if failure.starts_line:
        return source.error(at, _INDENT)
    return source.error(at, f"this cannot be read as YAML ({failure.problem}); if it is text, {QUOTE_IT}")


def _tab(f: _Failure) -> _Cause:
    if "tab character" in f.problem or f.source.text.startswith("\t", f.at):
        return f.at, "there is a tab here; indent with spaces"
    return None


def _quote(f: _Failure) -> _Cause:
    text = f.source.text
    if "quoted scalar" in f.context:
        if "escape" in f.problem or "hexdecimal" in f.problem:
            return f.at, "a backslash has a special meaning in double quotes; write it twice, or use single quotes"
        return f.opened, slips.unclosed_quote(text[f.opened])
    start, end = f.last
    if text.startswith(("'", '"'), start) and "\n" in text[start:end] and "\n" not in text[end : f.at]:
        return start, slips.unclosed_quote(text[start])
    return None


def _colon(f: _Failure) -> _Cause:
    if "simple key" in f.context:
        return f.opened, _no_colon(f.source.after(f.opened))
    if "unexpected ':'" in f.problem:
        return f.at, f"this colon needs a space and a value after it; if it is part of the text, {QUOTE_IT}"
    if "mapping values" not in f.problem:
        return None
    start, line = f.last[0], f.source.line_start(f.at)
    if start >= line:
        return f.at, f'a value cannot have ": " in it or end with ":"; {QUOTE_IT}, or start a new line for a new key'
    lead = f.source.before(start).strip()
    if not lead or (lead == "-" and _TIGHT_COLON.match(f.source.text, start)):
        return start, _no_colon(f.source.after(start))
    return f.at - len(f.source.before(f.at).lstrip()), (
        "this line is indented further than the one above, which already has a value; "
        f"line them up, or if it continues that text, {QUOTE_IT}"
    )


def _no_colon(line: str) -> str:
    if found := _TIGHT_COLON.match(line):
        return f"{brief(found[0])} needs a space after its colon"
    if line.startswith("-"):
        return f'{brief(line)} needs a space after its "-"'
    return f'{brief(line)} has no colon; write "key: value", or indent it further if it continues the line above'


def _first_character(f: _Failure) -> _Cause:
    if f.source.text.startswith("```", f.opened) and not f.source.before(f.opened).strip():
        return f.opened, "this line only marks code on a web page or in a chat; delete it, and any other like it"
    special = ("next token", "an alias", "an anchor", "a tag", "a block scalar", "directive")
    if any(words in f.context for words in special) or "tag handle" in f.problem or "not allowed" in f.problem:
        return f.opened, f'a value cannot start with "{f.source.text[f.opened : f.opened + 1]}"; {QUOTE_IT}'
    return None


def _bracket(f: _Failure) -> _Cause:
    if "flow" not in f.context:
        return None
    text = f.source.text
    found = text[f.at : f.at + 1]
    if "node" in f.context:
        if found == ",":
            return f.at, "there is nothing before this comma"
        opened = _open_bracket(text, f.at)
    else:
        opened = f.opened
    closer = "]" if text.startswith("[", opened) else "}"
    if comment := _COMMENT_IN_BRACKETS.match(text, opened):
        return comment.start(1), slips.lost_comment(comment[1])
    line = f.source.line_start(f.at)
    if line > opened and _NEW_ENTRY.match(f.source.after(line)) and _indent(f.source, f.at) > _indent(f.source, opened):
        if f.last[0] < line:
            return f.last[0], f'a comma or "{closer}" is missing after this'
    elif not found or (line > opened and _NEW_ENTRY.match(f.source.after(line))):
        return opened, f'the bracket that opens here is not closed; add "{closer}"'
    if found in ("]", "}"):
        return f.at, f'"{closer}" is expected here, to close the bracket on line {f.source.where(opened).line}'
    if found == ":":
        return f.at, f'a comma is missing before this key, or a value has ": " in it; add the comma, or {QUOTE_IT}'
    if found in ("[", "{"):
        return f.at, f'between brackets a value cannot have "{found}" in it; {QUOTE_IT}, or add a missing comma'
    return f.at, f'a comma or "{closer}" is expected here; if the value goes on, {QUOTE_IT}'


def _indent(source: Source, index: int) -> int:
    line = source.after(source.line_start(index))
    return len(line) - len(line.lstrip(" -"))


def _open_bracket(text: str, end: int) -> int:
    """The last bracket before `end` that has no partner."""
    depth = 0
    for index in range(min(end, len(text)) - 1, -1, -1):
        depth += (text[index] in "]}") - (text[index] in "[{")
        if depth < 0:
            return index
    return end


def _goes_on(f: _Failure) -> _Cause:
    start, end = f.last
    first = f.source.text[start : start + 1]
    if f.starts_line or "\n" in f.source.text[end : f.at]:
        return None
    if first in ("[", "{"):
        return start, goes_on(first)
    if first in ("'", '"'):
        return start, f"this value goes on after its closing quote; {QUOTE_IT} of the other kind"
    return None


def goes_on(bracket: str) -> str:
    return f'this value starts with "{bracket}" and goes on after the bracket closes; {QUOTE_IT}'
