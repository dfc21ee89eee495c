"""Works out which content folder and scenario a designer's file belongs to."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.opening import checked_options
from game.files.content import Content
from game.files.home import shipped_folder
from game.files.names import composed
from game.files.problems import ScenarioError, Where
from game.rules.library import content_of, installed_folders, load_scenario, read_scenario, scenario_folders
from game.rules.reading.shapes import Report

if TYPE_CHECKING:
    from game.rules.scenario import Scenario

MAP_ENDINGS = (".tmx", ".tmj")
_PARTS = ("scenarios", "maps", "sprites")


def is_map(name: str | os.PathLike[str]) -> bool:
    return os.fspath(name).lower().endswith(MAP_ENDINGS)


def content_of_map(path: Path, loose_root: Path | None = None) -> tuple[Content, str]:
    """The content that a map may read, and its name there. One outside any `maps` folder reads from `loose_root`."""
    if not os.path.isfile(path):  # noqa: PTH113  (Path.is_file raises on a name that is too long)
        raise ScenarioError.at(Where(str(path)), Content([path.absolute().parent]).missing(path.name))
    path = path.resolve()
    root = next((folder.parent for folder in path.parents if folder.name == "maps"), loose_root or path.parent)
    return Content(list(dict.fromkeys([root, shipped_folder()]))), path.relative_to(root).as_posix()


def maps_of(folder: Path) -> dict[str, str | None]:
    """The maps that a scenario names, each with its board's id if there is a choice; as far as they can be read."""
    content, name = content_of(folder)
    try:
        sections, about = read_scenario(content, name, Report())
        named: list[tuple[str, str | None]] = [(sections["map"], None)]
        named += [(board.map, board.id) for board in reversed(about.boards)]
        return {composed(content.join("maps", map, sections.where)): id for map, id in named if map}
    except ScenarioError:
        return {}


def scenarios_using(path: Path) -> list[Path]:
    """The scenarios of a map's own content folder that are played on it; any named like the map comes first."""
    content, name = content_of_map(path)
    using = [folder for folder in scenario_folders(content.folders[0]) if composed(name) in maps_of(folder)]
    return sorted(using, key=lambda folder: folder.name != path.stem)


def content_around(path: Path) -> Path | None:
    """The content folder that holds a file or folder."""
    if not os.path.exists(path):  # noqa: PTH110  (Path.exists raises on a name that is too long)
        return None
    path = path.resolve()
    return next((folder.parent for folder in (path, *path.parents) if folder.name in _PARTS), None)


def scenarios_at(path: Path) -> list[Path]:
    """The scenario that a folder is, or that a file of rules belongs to; or else those of a content folder."""
    if not os.path.exists(path):  # noqa: PTH110
        return []
    path = path.resolve()
    around = path.parents if path.suffix.lower() in (".yaml", ".yml") and path.is_file() else [path]
    return [folder for folder in around if os.path.isfile(folder / "scenario.yaml")][:1] or scenario_folders(path)  # noqa: PTH113


def hidden_by(target: str) -> Path | None:
    """The scenario of this id, if a folder of the same name in the working folder holds another."""
    here = scenarios_at(Path(target))
    other = next((folder for folder in installed_folders() if folder.name == target), None)
    return other if here and other and other.resolve() not in here else None


def scenario_for(target: str) -> str | Path:
    """What a command's SCENARIO means. A folder comes before an id, and a map stands for the scenario that uses it."""
    if is_map(target):
        return _scenario_on(target)
    here = scenarios_at(Path(target)) if target else []
    if named := here if len(here) == 1 else [folder for folder in here if folder.name == target]:
        return named[0]
    if here:
        choices = ", ".join(str(Path(target, "scenarios", folder.name)) for folder in here)
        raise ScenarioError.at(Where(target), f"this folder holds several games; name one of {choices}")
    return target


def options_for(target: str) -> dict[str, object]:
    """A map that stands for a scenario also says which of its boards is meant."""
    board = maps_of(_scenario_on(target))[composed(content_of_map(Path(target))[1])] if is_map(target) else None
    return {"board": board} if board else {}


def with_options(scenario: str, options: Mapping[str, object]) -> "Scenario":
    """The scenario on the board that these options choose."""
    loaded = load_scenario(scenario, options.get("board"))
    checked_options(loaded, options, max(loaded.players))
    return loaded


def _scenario_on(target: str) -> Path:
    if using := scenarios_using(Path(target)):
        return using[0]
    content, name = content_of_map(Path(target))
    for folder in scenario_folders(content.folders[0]):
        read_scenario(*content_of(folder), Report())  # One that cannot be read may be the map's, so say why.
    advice = f'write "map: {name.removeprefix("maps/")}" in a scenario.yaml of the same content folder'
    raise ScenarioError.at(Where(target), f"no scenario is played on this map; {advice}")
