"""Works out which content folder and scenario a designer's file belongs to."""

import os
from pathlib import Path

from game.files.content import Content
from game.files.home import shipped_folder
from game.files.problems import ScenarioError, Where
from game.rules.library import content_of, read_scenario, scenario_folders
from game.rules.reading.shapes import Report

MAP_ENDINGS = (".tmx", ".tmj")


def is_map(name: str | os.PathLike[str]) -> bool:
    return os.fspath(name).lower().endswith(MAP_ENDINGS)


def content_of_map(path: Path, loose_root: Path | None = None) -> tuple[Content, str]:
    """The content that a map may read, and its name there. One outside any `maps` folder reads from `loose_root`."""
    if not os.path.isfile(path):  # noqa: PTH113  (Path.is_file raises on a name that is too long)
        raise ScenarioError.at(Where(str(path)), Content([path.absolute().parent]).missing(path.name))
    path = path.resolve()
    root = next((folder.parent for folder in path.parents if folder.name == "maps"), loose_root or path.parent)
    return Content(list(dict.fromkeys([root, shipped_folder()]))), path.relative_to(root).as_posix()


def map_name(folder: Path) -> str | None:
    """The map that a scenario names, if that much of it can be read."""
    content, name = content_of(folder)
    try:
        reference = read_scenario(content, name, Report())[0]["map"]
        return content.join("maps", reference, reference.where) if reference else None
    except ScenarioError:
        return None


def scenarios_using(path: Path) -> list[Path]:
    """The scenarios of a map's own content folder that are played on it; any named like the map comes first."""
    content, name = content_of_map(path)
    using = [folder for folder in scenario_folders(content.folders[0]) if map_name(folder) == name]
    return sorted(using, key=lambda folder: folder.name != path.stem)


def scenario_for(target: str) -> str | Path:
    """A map stands for the scenario that uses it. Anything else is passed on as it is."""
    if not is_map(target):
        return target
    if using := scenarios_using(Path(target)):
        return using[0]
    content, name = content_of_map(Path(target))
    for folder in scenario_folders(content.folders[0]):
        read_scenario(*content_of(folder), Report())  # One that cannot be read may be the map's, so say why.
    advice = f'write "map: {name.removeprefix("maps/")}" in a scenario.yaml of the same content folder'
    raise ScenarioError.at(Where(target), f"no scenario is played on this map; {advice}")
