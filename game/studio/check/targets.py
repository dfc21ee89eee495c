"""Runs every check that suits a scenario, a map or a content folder."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from game.files.content import Content
from game.files.home import shipped_folder
from game.files.names import entries, is_side_file
from game.files.problems import Problem, ScenarioError, Where
from game.rules.about import CLASSIC
from game.rules.compiler.passes import compile_scenario, declared
from game.rules.compiler.unit import Unit
from game.rules.library import content_of, locate, read_on_board, read_scenario, scenario_folders
from game.rules.reading.lessons import lesson_titles
from game.rules.reading.misnamed import misnamed_main
from game.rules.reading.shapes import Report
from game.studio.check.boards import Findings, joined
from game.studio.check.causes import texts_of, traced
from game.studio.check.declarations import blamed
from game.studio.check.letters import letter_problems
from game.studio.check.pictures import case_problems, picture_problems
from game.studio.check.sounds import sound_problems
from game.studio.check.unread import unread_in_scenario, unread_outside_scenarios
from game.studio.check.unused import unused_warnings
from game.studio.examples import lesson_problems, load_suite
from game.studio.examples.diagrams import diagram_problems
from game.studio.places import content_around, content_of_map, is_map, scenarios_at, scenarios_using
from game.tiled import load_board
from game.tiled.board import Board


def check_path(target: str | os.PathLike[str]) -> list[Problem]:
    """The problems of a scenario's id, folder or any of its files; a map; or any other part of a content folder."""
    path = Path(target)
    try:
        if is_map(target):
            return check_map(path)
        if any(os.path.isdir(path / part) for part in ("scenarios", "maps")):  # noqa: PTH112  (a long name raises in Path)
            return _check_content(path)
        if here := scenarios_at(path):
            return check_scenario(*content_of(here[0]))
        if root := content_around(path):
            return _check_content(root)
        return check_scenario(*content_of(locate(target)))
    except ScenarioError as error:
        return list(error.problems)


def check_map(path: Path) -> list[Problem]:
    """The map, and the scenarios that are played on it."""
    content, name = content_of_map(path)
    problems = _map_problems(content, name) + list(_unreadable(content.folders[0]))
    return _in_order(problems + [p for folder in scenarios_using(path) for p in check_scenario(*content_of(folder))])


def _unreadable(root: Path) -> Iterator[Problem]:
    """Any scenario that cannot be read may be played on the map that is being checked."""
    for folder in entries(root / "scenarios"):
        if misnamed := misnamed_main(folder):
            yield replace(misnamed, warning=True)
    for folder in () if root == shipped_folder() else scenario_folders(root):
        try:
            read_scenario(*content_of(folder), Report())
        except ScenarioError as error:
            first = error.problems[0]
            yield Problem(first.where, f'the game "{folder.name}" was not checked: {first.message}', warning=True)


def _check_content(root: Path) -> list[Problem]:
    maps = sorted(path for path in (root / "maps").rglob("*") if is_map(path) and not is_side_file(path.name))
    folders = scenario_folders(root.resolve())
    games = [content_of(folder) for folder in folders]
    problems = [problem for game in games for problem in check_scenario(*game)]
    problems += unread_outside_scenarios(root.resolve(), folders, (name for own, _ in games for name in own.used))
    if not maps and not folders and all(problem.warning for problem in problems):
        return [Problem(Where(str(root)), "there is no map in maps/, and no scenario.yaml in a folder of scenarios/")]
    return _in_order(problems + [problem for path in maps for problem in _map_problems(*content_of_map(path))])


def _map_problems(content: Content, name: str) -> list[Problem]:
    try:
        board = load_board(content, name, Where(content.shown(name)))
    except ScenarioError as error:
        return traced(error.problems, error.problems, texts_of(content))
    return list(_board_problems(content, board))


def _board_problems(content: Content, board: Board) -> Iterator[Problem]:
    yield from (*board.warnings, *board.drawing.warnings)
    where = Where(content.shown(board.file))
    for name in board_pictures(board):
        if not content.exists(name):
            yield Problem(where, content.missing(name))
        yield from picture_problems(content, {where: name})


def board_pictures(board: Board) -> list[str]:
    around = [str(name) for key, name in board.properties.items() if name and key.partition("_")[0] == "outside"]
    return [*board.drawing.pictures, *(around if board.floors else ())]


def check_scenario(content: Content, folder: str, *, examples: bool = True) -> list[Problem]:
    """On each of its boards. Afterwards `content.used` holds every rule file and map that the scenario reads."""
    found = {CLASSIC: _check_on(None, content, folder)}
    for board in found[CLASSIC].boards[1:]:
        own = content.aside()
        found[board.id] = _check_on(board.id, own, folder)
        content.used |= own.used
    problems = list(joined(found))
    problems += case_problems(content, {Where(content.shown(name)): name for name in content.used})
    read = set(content.used)
    if taught := examples and all(problem.warning for problem in problems):
        problems += _lesson_problems(content, folder, read)
        problems += diagram_problems(classic) if (classic := found[CLASSIC].scenario) else ()
    if all(findings.compiled for findings in found.values()):
        problems += unread_in_scenario(content, folder, read, lessons=taught)
        problems += letter_problems(content, read, (each.scenario.board for each in found.values() if each.scenario))
    return _in_order([*problems, *(_example_problems(content, folder) if examples else ())])


def _check_on(chosen: str | None, content: Content, folder: str) -> Findings:
    report, found = Report(), Findings()
    units: list[Unit] = []
    misshapen: list[Problem] = []
    try:
        sections, about, board = read_on_board(content, folder, report, chosen)
        found.boards = about.boards
        misshapen += [problem for problem in report.problems if problem.where.file.endswith((".yaml", ".yml"))]
        if board:
            report.problems += _board_problems(content, board)
        units.append(declared(sections, about, board, content, report))
        found.scenario = compile_scenario(units[0], board, content, folder)
    except ScenarioError as error:
        report.problems += error.problems
    texts, miscased = texts_of(content), [p for unit in units for p in case_problems(content, unit.pictures)]
    pictures = [*miscased, *(problem for unit in units for problem in picture_problems(content, unit.pictures))]
    pictures += [problem for unit in units for problem in sound_problems(content, unit.sections)]

    def explain(problems: list[Problem]) -> list[Problem]:
        others = [problem for problem in problems if problem not in pictures]
        others = blamed(others, units[0].sections, content, texts) if units else others
        others = traced(others, misshapen if units else report.problems, texts)
        others = [problem for problem in others if problem.where not in {p.where for p in miscased}]
        return others + [problem for problem in problems if problem in pictures]

    found.problems, found.explain = [*report.problems, *pictures], explain
    for unit in units:
        found.files = {content.shown(name) for name in content.used if name.startswith(f"{folder}/")}
        misplaced = [problem for problem in unit.misplaced if problem.where.file in found.files]
        found.problems = [replace(p, warning=False) if p in misplaced else p for p in found.problems]
        if not report.failed:
            found.compiled, found.unused = True, list(unused_warnings(unit, found.files))
    return found


def _lesson_problems(content: Content, folder: str, read: set[str]) -> Iterator[Problem]:
    """Adds the lessons' files to `read`."""
    ids: set[str] = set()
    for lesson in lesson_titles(content, folder):
        if lesson.id in ids:
            yield Problem(
                Where(content.shown(lesson.file)), f'there is already a lesson "{lesson.id}"; rename the file'
            )
        ids.add(lesson.id)
        yield from lesson_problems(own := content.aside(), folder, lesson.file)
        read.update(own.used, [lesson.file])


def _example_problems(content: Content, folder: str) -> Iterator[Problem]:
    try:
        suite = load_suite(content, folder)
    except ScenarioError as error:
        yield from error.problems
        return
    for reference in dict.fromkeys(example.record["map"] for example in suite.examples if example.record["map"]):
        try:
            load_board(content, content.join("maps", reference, reference.where), reference.where)
        except ScenarioError as error:
            yield from error.problems


def _in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(set(problems), key=lambda problem: (problem.warning, problem))
