"""Finds scenarios in the content folders, and loads them."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.content import Content
from game.files.home import home_folder, shipped_folder
from game.files.problems import ScenarioError, Where, suggestion
from game.rules.about import About, Found
from game.rules.reading.gather import Gatherer, Part, procedure_names, read_sections
from game.rules.reading.grammar import HEADER, SECTIONS
from game.rules.reading.header import read_about
from game.rules.reading.shapes import Rec, Report

if TYPE_CHECKING:
    from game.rules.scenario import Scenario
    from game.tiled.board import Board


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


def find_scenarios(brief: bool = False) -> list[Found]:
    """Every scenario, the shipped ones first. Only what each says about itself is read.

    With `brief`, the shipped ones may lack their options, presets and `secrets`, which take far longer to read.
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
        about = _gather(*content_of(folder), report, brief)[1]
    except ScenarioError as error:
        report.problems += error.problems
    return Found(folder.name, folder, shipped, None if report.failed else about, tuple(dict.fromkeys(report.problems)))


def locate(scenario: str | os.PathLike[str]) -> Path:
    """The folder of a scenario, given its id or a path."""
    folders = [folder for root in content_folders() for folder in scenario_folders(root)]
    name = os.fspath(scenario) if isinstance(scenario, str | os.PathLike) else repr(scenario)
    for folder in folders if isinstance(scenario, str) else ():
        if folder.name == name:
            return folder
    path = Path(name).parent if Path(name).name == "scenario.yaml" else Path(name)
    if os.path.isfile(path / "scenario.yaml"):  # noqa: PTH113  (Path.is_file raises on a name that is too long)
        return path.resolve()
    if len(inside := scenario_folders(path) if name and "\0" not in name else []) == 1:
        return inside[0].resolve()
    ids = [folder.name for folder in folders]
    message = f"there is no such scenario, and no scenario.yaml in a folder of that name; there are {', '.join(ids)}"
    raise ScenarioError.at(Where(name), message + suggestion(name, ids))


def content_of(folder: Path) -> tuple[Content, str]:
    """The content that a scenario's folder may read, and the folder's name within it."""
    root = folder.parent.parent if folder.parent.name == "scenarios" else folder.parent
    return Content(list(dict.fromkeys([root, shipped_folder()]))), folder.relative_to(root).as_posix()


def _gather(content: Content, folder: str, report: Report, brief: bool = False) -> tuple[list[Part], About, Where]:
    where = Where(content.shown(f"{folder}/scenario.yaml"))
    gatherer = Gatherer(content, report, brief=brief)
    parts = [
        part for part in gatherer.scenario(folder, where) if not (brief and part.section in ("options", "presets"))
    ]
    if gatherer.incomplete:
        # Checking the rest would only list every name that the unread file declares.
        raise ScenarioError(sorted(report.problems))
    header = read_sections(parts, HEADER, where, report)
    return parts, read_about(folder.rpartition("/")[2], header, parts, report), where


def read_scenario(content: Content, folder: str, report: Report) -> tuple[Rec, About]:
    """A scenario's declarations, checked for shape but not yet for meaning."""
    import game.rules.words  # noqa: F401  (registers the language's words)

    parts, about, where = _gather(content, folder, report)
    report.procedures = procedure_names(parts)
    return read_sections(parts, SECTIONS, where, report), about


def read_board(sections: Rec, content: Content, report: Report, pictures: bool) -> "Board | None":
    from game.tiled import load_board

    if (reference := sections["map"]) is None:
        return None
    try:
        name = content.join("maps", reference, reference.where)
        return load_board(content, name, reference.where, check_pictures=pictures)
    except ScenarioError as error:
        report.problems += error.problems
        return None


def load_from(content: Content, folder: str, *, pictures: bool = True, earlier: "Scenario | None" = None) -> "Scenario":
    """With `pictures` off, a missing picture is no error. An `earlier` load lends its board, if the map is the same."""
    from game.rules.compiler.passes import compile_scenario, declared

    report = Report()
    with _collector_paused():
        sections, about = read_scenario(content, folder, report)
        lent = earlier.board if earlier and _same_map(sections, content, earlier) else None
        board = lent or read_board(sections, content, report, pictures)
        unit = declared(sections, about, board, content if pictures else None, report)
        return compile_scenario(unit, board, content, folder)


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


def _same_map(sections: Rec, content: Content, earlier: "Scenario") -> bool:
    files = {name: data for name, data in earlier.files.items() if not name.endswith(".yaml")}
    try:
        named = sections["map"] == earlier.map
        return bool(named) and all(content.read(name, Where(name)) == data for name, data in files.items())
    except ScenarioError:
        return False


def load_scenario(scenario: str | os.PathLike[str]) -> "Scenario":
    """Loads a scenario by its id or the path of its folder. Raises ScenarioError with every problem found."""
    return load_from(*content_of(locate(scenario)))
