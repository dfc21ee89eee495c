"""Finds scenarios in the content folders, and loads them."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.content import Content
from game.files.home import home_folder, shipped_folder
from game.files.names import composed
from game.files.problems import Problem, ScenarioError, Where, suggestion
from game.rules.about import About, Found
from game.rules.reading.boards import with_own_rules, with_rules_for
from game.rules.reading.gather import Gatherer, Part, keeps_secrets, procedure_names, read_sections
from game.rules.reading.grammar.scripts import LESSON
from game.rules.reading.grammar.sections import HEADER, SECTIONS
from game.rules.reading.header import read_about
from game.rules.reading.lessons import find_lesson as find_lesson
from game.rules.reading.lessons import lesson_files as lesson_files
from game.rules.reading.lessons import lesson_titles as lesson_titles
from game.rules.reading.lessons import open_lesson, setting_of
from game.rules.reading.misnamed import misnamed_main
from game.rules.reading.shapes import Rec, Report, Source
from game.rules.spreadsheet.rows import ENDINGS
from game.rules.yamlfile import Node

if TYPE_CHECKING:
    from game.rules.scenario import Scenario
    from game.tiled.board import Board

RULE_FILES = (".yaml", *ENDINGS)
"""The endings of files that have no part in a map."""


def content_folders() -> list[Path]:
    """The shipped content, the user's own, and each content folder inside the user's `games` folder."""
    home = home_folder()
    return [shipped_folder(), home, *_folders_in(home / "games")]


def _folders_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.is_dir() and not path.name.startswith("."))
    except OSError:
        return []


def scenario_folders(content_folder: Path) -> list[Path]:
    return [folder for folder in _folders_in(content_folder / "scenarios") if os.path.isfile(folder / "scenario.yaml")]  # noqa: PTH113


def installed_folders() -> list[Path]:
    return [folder for root in dict.fromkeys(content_folders()) for folder in scenario_folders(root)]


def worked_folders() -> list[Path]:
    """The scenarios in `examples`. They do not reserve their ids, so one gives way to a user's game of the same."""
    taken = {folder.name for folder in installed_folders()}
    roots = _folders_in(shipped_folder() / "examples")
    return [folder for root in roots for folder in scenario_folders(root) if folder.name not in taken]


def find_worked_games() -> list[Found]:
    return [describe(folder, shipped=True) for folder in worked_folders()]


def find_scenarios(brief: bool = False) -> list[Found]:
    """Every scenario but the worked games, the shipped ones first. Only what each says about itself is read.

    With `brief`, the shipped ones may lack their options, presets, boards and `secrets`, which are slow to read.
    """
    found = []
    for root in dict.fromkeys(content_folders()):
        shipped = root == shipped_folder()
        for folder in scenario_folders(root):
            first = describe(folder, shipped, brief and shipped)
            found.append(describe(folder, shipped) if brief and shipped and first.about is None else first)
    return found


def describe(folder: Path, shipped: bool, brief: bool = False) -> Found:
    report, about = Report(), None
    try:
        content, name = content_of(folder)
        about = _gather(Gatherer(content, report, brief=brief), name)[1]
    except ScenarioError as error:
        report.problems += error.problems
    return Found(folder.name, folder, shipped, None if report.failed else about, tuple(dict.fromkeys(report.problems)))


def locate(scenario: str | os.PathLike[str]) -> Path:
    """The folder of a scenario, given its id or a path."""
    folders = installed_folders()
    name = os.fspath(scenario) if isinstance(scenario, str | os.PathLike) else repr(scenario)
    for folder in folders if isinstance(scenario, str) else ():
        if composed(folder.name) == composed(name):
            return folder
    path = Path(name).parent if Path(name).name == "scenario.yaml" else Path(name)
    if os.path.isfile(path / "scenario.yaml"):  # noqa: PTH113  (Path.is_file raises on a name that is too long)
        return path.resolve()
    if len(inside := scenario_folders(path) if name and "\0" not in name else []) == 1:
        return inside[0].resolve()
    worked = {folder.name: folder for folder in worked_folders()}
    if isinstance(scenario, str) and name in worked:
        return worked[name]
    given = path.parent if os.path.isfile(path) else path  # noqa: PTH113
    meant = [given, *_folders_in(given / "scenarios")] if name and "\0" not in name else []
    meant += [each for root in content_folders() for each in _folders_in(root / "scenarios") if each.name == name]
    if misnamed := next(filter(None, map(misnamed_main, meant)), None):
        raise ScenarioError([misnamed])
    ids = [*(folder.name for folder in folders), *worked]
    message = f"there is no such scenario, and no scenario.yaml in a folder of that name; there are {', '.join(ids)}"
    raise ScenarioError.at(Where(name), message + suggestion(name, ids))


def content_of(folder: Path) -> tuple[Content, str]:
    """The content that a scenario's folder may read, and the folder's name within it."""
    root = folder.parent.parent if folder.parent.name == "scenarios" else folder.parent
    return Content(list(dict.fromkeys([root, shipped_folder()]))), folder.relative_to(root).as_posix()


def _gather(
    gatherer: Gatherer, folder: str, lesson: str = "", rules: Node | None = None
) -> tuple[list[Part], About, Rec]:
    where, report = Where(gatherer.content.shown(f"{folder}/scenario.yaml")), gatherer.report
    left_out = ("options", "seat_options", "presets", "boards") if gatherer.brief else ()
    parts = [part for part in gatherer.scenario(folder, where) if part.section not in left_out]
    parts = gatherer.with_rules(parts, lesson, rules) if rules else parts
    _check_complete(gatherer)
    header = read_sections(parts, HEADER, where, report)
    about = read_about(folder.rpartition("/")[2], header, parts, report)
    return parts, replace(about, seat_options=()) if gatherer.brief else about, header


def _check_complete(gatherer: Gatherer) -> None:
    if gatherer.incomplete:
        # Checking the rest would only list every name that the unread file declares.
        raise ScenarioError(sorted(gatherer.report.problems))


def _sections(parts: list[Part], where: Where, report: Report) -> Rec:
    import game.rules.words  # noqa: F401  (registers the language's words)

    report.procedures = procedure_names(parts)
    return read_sections(parts, SECTIONS, where, report)


def read_scenario(content: Content, folder: str, report: Report) -> tuple[Rec, About]:
    """A scenario's declarations on no board, checked for shape but not yet for meaning."""
    parts, about, header = _gather(Gatherer(content, report), folder)
    return _sections(parts, header.where, report), about


def read_on_board(
    content: Content,
    folder: str,
    report: Report,
    board: object = None,
    *,
    pictures: bool = True,
    map: Source | None = None,
    earlier: "Scenario | None" = None,
    lesson: str = "",
) -> "tuple[Rec, About, Board | None]":
    """The declarations for one value of the option `board`, which they hold under that name, and its map.

    A scenario with no `boards` ignores `board`. A `map` is read in place of the board's own. The file of a
    `lesson` chooses both, and brings its own rules.
    """
    gatherer = Gatherer(content, report)
    root, rules = open_lesson(content, lesson) if lesson else None, None
    if root is not None:
        rules, map, board = setting_of(root)
    parts, about, header = _gather(gatherer, folder, lesson, rules)
    try:
        chosen = about.board_named(board)
    except ValueError as error:
        raise ScenarioError([*sorted(report.problems), Problem((root or header).where, str(error))]) from None
    record = (chosen and header["boards"].get(chosen.id)) or Rec(header.where)
    reference = map or record["map"] or read_sections(parts, ["map"], header.where, Report())["map"]
    if earlier and _same_map(reference, content, earlier):
        loaded: Board | None = earlier.board
    elif reference:
        loaded = _read_map(reference, content, report, pictures)
    else:
        loaded = _bare_table(parts, header.where)
    classes = {tag for space in loaded.spaces for tag in space.tags} if loaded else set()
    parts = with_own_rules(record, with_rules_for(classes, parts, gatherer, report), gatherer, report)
    _check_complete(gatherer)
    sections = _sections(parts, header.where, report)
    sections["map"], sections["board"] = reference, chosen and chosen.id
    if root is not None:
        taught = sections["lesson"] = LESSON.read(root, report)
        taught["file"] = lesson
        sections["play"] = (not taught["position"] and taught["given"]) or sections["play"]
    secrets = about.secrets or any(keeps_secrets(part.node) for part in parts)
    return sections, replace(about, secrets=secrets), loaded or None


def _bare_table(parts: list[Part], where: Where) -> "Board | None":
    """None if a map is meant, and its name is at fault."""
    from game.tiled.board import bare_table

    if any(part.section == "map" for part in parts):
        return None
    return bare_table(str(read_sections(parts, ["cloth"], where, Report())["cloth"] or ""))


def _read_map(reference: Source, content: Content, report: Report, pictures: bool) -> "Board | None":
    from game.tiled import load_board

    try:
        name = content.join("maps", reference, reference.where)
        return load_board(content, name, reference.where, check_pictures=pictures)
    except ScenarioError as error:
        report.problems += error.problems
        return None


def load_from(
    content: Content,
    folder: str,
    *,
    board: object = None,
    pictures: bool = True,
    earlier: "Scenario | None" = None,
    lesson: str = "",
) -> "Scenario":
    """With `pictures` off, a missing picture is no error. An `earlier` load lends its board, if the map is the same.

    With the file of a `lesson`, they are the rules as that lesson has them.
    """
    from game.rules.compiler.passes import compile_scenario, declared

    report = Report()
    with _collector_paused():
        sections, about, loaded = read_on_board(
            content, folder, report, board, pictures=pictures, earlier=earlier, lesson=lesson
        )
        unit = declared(sections, about, loaded, content if pictures else None, report)
        scenario = compile_scenario(unit, loaded, content, folder)
    return replace(scenario, load_on=partial(_load_again, content, folder, pictures))


def _load_again(content: Content, folder: str, pictures: bool, board: str) -> "Scenario":
    return load_from(content.aside(), folder, board=board, pictures=pictures)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Nearly all that loading makes is kept, so Python would only search it for garbage again and again."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


def _same_map(reference: str | None, content: Content, earlier: "Scenario") -> bool:
    files = {name: data for name, data in earlier.files.items() if not name.lower().endswith(RULE_FILES)}
    try:
        named = reference == earlier.map
        return bool(named) and all(content.read(name, Where(name)) == data for name, data in files.items())
    except ScenarioError:
        return False


def load_scenario(scenario: str | os.PathLike[str], board: object = None) -> "Scenario":
    """Loads a scenario by its id or the path of its folder. Raises ScenarioError with every problem found.

    Of several boards only this one is loaded, or else `classic`. A match that asks for another loads that.
    """
    return load_from(*content_of(locate(scenario)), board=board)
