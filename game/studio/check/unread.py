"""Finds the files of rules, examples, lessons and cards that nothing reads."""

import os
import posixpath
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.files.content import Content
from game.files.names import composed, entries
from game.files.problems import Problem, Where, suggestion
from game.rules.reading.misnamed import looks_like_main, looks_like_yaml, misnamed_main
from game.rules.spreadsheet.rows import ENDINGS

_NOT_RUN = {"examples": "these examples are not run", "lessons": "this is not offered as a lesson"}


def _files_under(folder: Path, passed_over: Iterable[Path] = ()) -> Iterator[Path]:
    for path in entries(folder):
        if path.name.startswith(".") or path in passed_over:
            continue
        if not os.path.isdir(path):  # noqa: PTH112  (Path.is_dir raises where a folder may not be searched)
            yield path
        elif not path.is_symlink():
            yield from _files_under(path, passed_over)


def _holds_rules(name: str) -> bool:
    return looks_like_yaml(name) or name.lower().removesuffix(".txt").endswith(ENDINGS)


def unread_in_scenario(content: Content, folder: str, read: Iterable[str], *, lessons: bool) -> Iterator[Problem]:
    """`read` names the files that its rules read, and with `lessons`, those that its lessons do."""
    known = {composed(name) for name in read}
    for root in [root for root in content.folders if Content([root]).exists(f"{folder}/scenario.yaml")][:1]:
        for path in _files_under(root / folder, () if lessons else [root / folder / "lessons"]):
            name = path.relative_to(root).as_posix()
            if _holds_rules(name) and composed(name) not in known and (why := _why(name.removeprefix(f"{folder}/"))):
                yield Problem(Where(content.shown(name)), why, warning=True)


def _why(name: str) -> str:
    """`name` is within the scenario's folder."""
    within, top = posixpath.dirname(name), name.rpartition("/")[0].partition("/")[0]
    if not looks_like_yaml(name):
        return 'this spreadsheet is not part of the game; name it under a deck\'s "from", or move it out'
    for own, cause in _NOT_RUN.items():
        if within == own and not name.endswith(".yaml"):
            return f'{cause}; end the name in ".yaml"'
        if within == own:
            return f'{cause}, since it has no "steps"' if own == "lessons" else ""
        if suggestion(top, [own]) and top[:1].lower() == own[0]:
            return f'{cause}; put the file directly in a folder called "{own}"'
    return 'this file is not part of the game; list it under "include" in scenario.yaml'


def unread_outside_scenarios(root: Path, scenarios: list[Path], read: Iterable[str]) -> Iterator[Problem]:
    """In a content folder. Several scenarios may include files from a folder that is none of theirs."""
    known, content = {composed(name) for name in read}, Content([root])
    paths = [path for path in entries(root) if looks_like_main(path.name) and path.is_file()]
    for folder in entries(root):
        if folder.name.lower() in ("scenarios", "scenario"):
            paths += _files_under(folder, scenarios)
    unread = [path for path in paths if composed(path.relative_to(root).as_posix()) not in known]
    explained: list[Path] = []
    for path in sorted(unread, key=lambda path: (not looks_like_main(path.name), len(path.parts))):
        where = Where(content.shown(path.relative_to(root).as_posix()))
        if any(folder in path.parents for folder in explained):
            continue
        if looks_like_main(path.name):
            misnamed = misnamed_main(path.parent) if path.parent.parent == root / "scenarios" else None
            advice = 'these rules are not read; a game\'s file is "scenarios/ID/scenario.yaml" in its content folder'
            yield Problem(where, misnamed.message) if misnamed else Problem(where, advice, warning=bool(scenarios))
            explained += [path.parent] * (path.parent != root)
        elif _holds_rules(path.name):
            yield Problem(where, 'no game reads this file; a game\'s folder needs a "scenario.yaml"', warning=True)
