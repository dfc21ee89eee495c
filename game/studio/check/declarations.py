"""Finds the declaration that is at fault when errors show only where it is used."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence

from game.files.content import Content
from game.files.problems import Problem, ScenarioError, Where
from game.rules.reading.shapes import Rec
from game.rules.yamlfile import Map, Scalar, read_yaml
from game.studio.check.causes import MOST_TRACED, UNKNOWN, Texts

_Blame = tuple[Problem, list[Problem]]
"""A cause, and the errors that follow from it."""

_TAKES_NOTHING = re.compile(r'(\w+)"?(?: has no parameter "\w+"; it)? takes nothing')


def blamed(problems: Iterable[Problem], sections: Rec, content: Content, texts: Texts) -> list[Problem]:
    """The problems, with each cause that is found in place of the errors that follow from it."""
    problems = sorted(set(problems))
    errors = [problem for problem in problems if not problem.warning]
    if not 0 < len(errors) <= MOST_TRACED:
        return problems
    blames = [
        *_not_included(errors, content),
        *_without_takes(errors, sections, texts),
        *_without_kind(errors, sections, texts),
        *_quoted_numbers(errors, sections, texts),
    ]
    explained = {error for _, effects in blames for error in effects}
    return [cause for cause, _ in blames] + [problem for problem in problems if problem not in explained]


def _unknown_name(error: Problem) -> str | None:
    found = UNKNOWN.search(error.message)
    return found[1] if found else None


def _inside(errors: Sequence[Problem], start: Where, texts: Texts) -> list[Problem]:
    """The errors in the entry whose name is at `start`."""
    lines, end = texts.get(start.file, ()), start.line
    while end < len(lines) and lines[end][: start.column].strip()[:1] in ("", "#"):
        end += 1
    return [error for error in errors if error.where.file == start.file and start.line <= error.where.line <= end]


def _root(content: Content, name: str) -> Map | None:
    try:
        root = read_yaml(content.aside().read(name, Where(name)), content.shown(name))
    except ScenarioError:
        return None
    return root if isinstance(root, Map) else None


def _not_included(errors: Sequence[Problem], content: Content) -> Iterator[_Blame]:
    """A file beside the included ones declares names that are missing."""
    used = [name for name in content.used if name.endswith(".yaml")]
    lists: dict[str, tuple[str, Where]] = {}
    for name in used:
        root = _root(content, name)
        for key, value in root.entries if root else ():
            for item in getattr(value, "items", (value,)) if key.text == "include" else ():
                if isinstance(item, Scalar):
                    other = posixpath.join(posixpath.dirname(name), item.text)
                    lists.setdefault(posixpath.dirname(other), (posixpath.dirname(name), key.where))
    messages = {error.message for error in errors}
    own = posixpath.dirname(used[0]) + "/"
    for folder, (base, where) in lists.items():
        for name in content.names_in(folder) if f"{folder}/".startswith(own) else ():
            misspelt = any(f'"{posixpath.basename(name)}"?' in message for message in messages)
            if name in used or misspelt or not name.endswith(".yaml") or not (root := _root(content, name)):
                continue
            declared = {key.text for _, part in root.entries if isinstance(part, Map) for key, _ in part.entries}
            if effects := [error for error in errors if _unknown_name(error) in declared]:
                need = f'"{_unknown_name(effects[0])}", which is used at {effects[0].where}'
                message = f'"{posixpath.relpath(name, base)}" is not included, but it declares {need}; list it here'
                yield Problem(where, message), effects


def _without_takes(errors: Sequence[Problem], sections: Rec, texts: Texts) -> Iterator[_Blame]:
    """A procedure or query is given values, and uses names that it does not have."""
    callee = {error: found[1] for error in errors if (found := _TAKES_NOTHING.search(error.message))}
    for name in (*sections["procedures"], *sections["queries"]):
        if calls := [error for error in callee if callee[error] == name]:
            uses = [error for error in _inside(errors, name.where, texts) if "there is nothing called" in error.message]
            if uses:
                facts = f'uses "{_unknown_name(uses[0])}" and is given values at {calls[0].where}'
                yield Problem(name.where, f'"{name}" {facts}, but takes nothing; list them under "takes"'), calls + uses


def _without_kind(errors: Sequence[Problem], sections: Rec, texts: Texts) -> Iterator[_Blame]:
    """A piece with no `is` sets fields that some kind has."""
    fields = {field: kind for kind, record in sections["kinds"].items() for field in record["fields"] or ()}
    for name, piece in sections["pieces"].items():
        if piece["is"] or not piece["has"]:
            continue
        lacking = [
            error
            for error in _inside(errors, name.where, texts)
            if "has no field" in error.message and _unknown_name(error) in piece["has"]
        ]
        if field := next((field for field in map(_unknown_name, lacking) if field in fields), None):
            advice = f'say what it is, as in "is: {fields[field]}"'
            yield Problem(name.where, f'"{name}" is of no kind, so it lacks the field "{field}"; {advice}'), lacking


def _quoted_numbers(errors: Sequence[Problem], sections: Rec, texts: Texts) -> Iterator[_Blame]:
    """A value is a number in quotes, and is used as a number."""
    about_text = [error for error in errors if re.search(r"\btext\b", error.message) and "number" in error.message]
    lines = {e: "".join(texts.get(e.where.file, ())[e.where.line - 1 : e.where.line]) for e in about_text}
    for name, node in sections["values"].items():
        quoted = isinstance(node, Scalar) and not node.plain and re.fullmatch(r"-?[0-9]{1,18}", node.text)
        if quoted and (uses := [error for error, line in lines.items() if re.search(rf"\b{name}\b", line)]):
            facts = f'"{name}" is text because of its quotes, but is used as a number at {uses[0].where}'
            yield Problem(node.where, f"{facts}; take them away"), uses
