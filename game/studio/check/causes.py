"""Traces errors back to the slip that caused them, so that one slip is reported once and in its own place."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from game.files.content import Content
from game.files.problems import Problem, ScenarioError, Where
from game.rules.yamlfile.source import decode

Texts = Mapping[str, Sequence[str]]
"""The lines of each file, by the name that messages give it."""

UNKNOWN = re.compile(
    r'(?:(?:there is no|has no|nothing has a|there is nothing called)[a-z ]* |^(?=.* have not declared it;))"(\w+)"'
)
_MEANT = re.compile(r'did you mean "(\w+)"\?$')
_PROPERTY = re.compile(r'^(?:the property )?"(\w+)" of ')
_MOST_REPEATS = 3
MOST_TRACED = 300


def texts_of(content: Content) -> Texts:
    texts = {}
    for name, data in content.used.items():
        try:
            texts[content.shown(name)] = decode(data, name).text.split("\n")
        except ScenarioError:
            continue
    return texts


def traced(problems: Iterable[Problem], misshapen: Iterable[Problem], texts: Texts) -> list[Problem]:
    """`misshapen` are those found before compiling, which may have left a declaration unread."""
    problems, misshapen = sorted(set(problems)), set(misshapen)
    if len(problems) > MOST_TRACED:
        return problems
    rules = {file: lines for file, lines in texts.items() if file.endswith((".yaml", ".yml"))}
    kept, misspelt = [], defaultdict(list)
    for problem in (_pinpointed(problem, texts.get(problem.where.file, ())) for problem in problems):
        unknown, meant = UNKNOWN.search(problem.message), _MEANT.search(problem.message)
        if unknown and problem not in misshapen:
            if _left_unread(unknown[1], misshapen, rules):
                continue
            if meant and len(places := list(_places(meant[1], rules))) == 1:
                misspelt[places[0], meant[1], unknown[1]].append(problem)
                continue
        kept.append(problem)
    for (where, declared, used), uses in misspelt.items():
        more = f" and in {len(uses) - 1} more places" if len(uses) > 1 else ""
        message = f'"{declared}" is never used, but "{used}" is, at {uses[0].where}{more}; spell them alike'
        # With one of each, either may be the slip.
        kept += [Problem(where, message), *(uses if len(uses) == 1 else ())]
    return _without_repeats(kept)


def _places(word: str, texts: Texts) -> Iterator[Where]:
    pattern = re.compile(rf"\b{word}\b")
    for file, lines in texts.items():
        for number, line in enumerate(lines, 1):
            if word in line:
                yield from (
                    Where(file, number, m.start() + 1) for m in pattern.finditer(f" {line}".split(" # ")[0][1:])
                )


def _left_unread(name: str, misshapen: set[Problem], texts: Texts) -> bool:
    """Whether the name is declared in a file whose shape is already at fault."""
    files = {problem.where.file for problem in misshapen if not problem.warning}
    declaration = re.compile(rf" *{name}:( |$)")
    return any(declaration.match(line) for file in files for line in texts.get(file, ()))


def _pinpointed(problem: Problem, lines: Sequence[str]) -> Problem:
    """Moves an error from the start of a text of several lines, or of a map's object, to the line that it is about."""
    start = problem.where.line
    if not 0 < start <= len(lines):
        return problem
    first = lines[start - 1]
    if (word := _PROPERTY.match(problem.message)) and first.lstrip().startswith("<object "):
        pattern = rf'<property name="{word[1]}"'
    elif (word := UNKNOWN.search(problem.message)) and not re.search(rf"\b{word[1]}\b", first):
        pattern = rf"\b{word[1]}\b" + (r"(?=[^{}]*\})" if first.rstrip().endswith("|") else "")
    else:
        return problem
    for number, line in enumerate(lines[start : start + 100], start + 1):
        if line.strip() and len(line) - len(line.lstrip()) <= len(first) - len(first.lstrip()):
            break
        if found := re.search(pattern, line[:2000]):
            return replace(problem, where=Where(problem.where.file, number, found.start() + 1))
    return problem


def _without_repeats(problems: Iterable[Problem]) -> list[Problem]:
    """A name that is missing in many places has most likely lost its declaration."""
    kept: list[Problem] = []
    repeats: dict[str, list[Problem]] = defaultdict(list)
    for problem in sorted(problems):
        (repeats[problem.message] if UNKNOWN.search(problem.message) else kept).append(problem)
    for first, *rest in repeats.values():
        if len(rest) < _MOST_REPEATS:
            kept += [first, *rest]
        else:
            kept.append(replace(first, message=f"{first.message} (the same in {len(rest)} more places)"))
    return kept
