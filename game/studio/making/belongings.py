"""Gathers the files that make up a game, and gives it another id."""

import json
import posixpath
from collections.abc import Mapping
from pathlib import Path

from game.files.content import Content
from game.files.fonts.own import OwnFonts, font_names
from game.files.home import shipped_folder
from game.files.names import composed
from game.files.pictures.links import with_linked
from game.files.problems import ScenarioError, Where
from game.rules.library import content_of, load_from
from game.rules.reading.lessons import lesson_titles
from game.rules.yamlfile import Map, Scalar, read_yaml
from game.rules.yamlfile.source import decode
from game.studio.check.targets import board_pictures
from game.studio.examples import load_suite
from game.tiled import load_board

Files = dict[str, bytes]
"""By name in a content folder."""


def is_shipped(content: Content, name: str) -> bool:
    return content.path(name) == (shipped_folder() / name).resolve()


def belongings(folder: Path, *, shipped_too: bool) -> Files:
    """Rules, examples, lessons, maps, pictures, sounds and fonts. A built-in scenario that it extends is left out."""
    content, name = content_of(folder)
    scenarios = [load_from(content, name)]
    for other_board in scenarios[0].about.boards[1:]:
        try:
            scenarios.append(load_from(content, name, board=other_board.id))
        except ScenarioError:
            if not other_board.inherited:
                raise
    scenarios += [load_from(content, name, lesson=lesson.file) for lesson in lesson_titles(content, name)]
    boards = [scenario.board for scenario in scenarios]
    for reference in dict.fromkeys(e.record["map"] for e in load_suite(content, name).examples if e.record["map"]):
        boards.append(load_board(content, content.join("maps", reference, reference.where), reference.where))
    pictures = [picture for board in boards for picture in (*board_pictures(board), *board.tileset_pictures)]
    pictures += [picture for scenario in scenarios for picture in scenario.pictures]
    pictures = with_linked(content, pictures)
    sounds = [sound for scenario in scenarios for sound in scenario.about.sound_files]
    fonts = [*OwnFonts(content).usable, *font_names(content, (".txt", ".md"))]  # a font's licence goes with it
    examples = [other for other in content.names_in(f"{name}/examples") if other.endswith(".yaml")]
    files = {}
    for other in {composed(each): each for each in (*content.used, *examples, *pictures, *sounds, *fonts)}.values():
        own = other.startswith(f"{name}/")
        wanted = own or not is_shipped(content, other) or (shipped_too and not other.startswith("scenarios/"))
        if wanted and content.exists(other):
            files[other] = content.read(other, Where(other))
    return _moved(files, name, f"scenarios/{folder.name}")


def scenario_ids(files: Mapping[str, bytes]) -> list[str]:
    return [parts[1] for name in files if (parts := name.split("/"))[::2] == ["scenarios", "scenario.yaml"]]


def _moved(files: Files, old: str, new: str) -> Files:
    return {new + name.removeprefix(old) if name.startswith(f"{old}/") else name: data for name, data in files.items()}


def renamed(files: Files, old: str, new: str) -> Files:
    """Gives a scenario another id, which those that extend it follow."""
    files = _moved(files, f"scenarios/{old}", f"scenarios/{new}")
    for name in [name for name in files if posixpath.basename(name) == "scenario.yaml"]:
        root = read_yaml(files[name], name)
        if isinstance(root, Map) and isinstance(base := root.get("extends"), Scalar) and base.text == old:
            files[name] = with_settings(files[name], name, {"extends": new})
    return files


def retitled(files: Files, id: str, source: Path, settings: Mapping[str, str]) -> Files:
    """Sets each key in the file of rules that has it, or else in scenario.yaml. Errors name the files in `source`."""
    folder, files, left = f"scenarios/{id}/", dict(files), dict(settings)
    for name in [name for name in files if name.startswith(folder) and name.endswith((".yaml", ".yml"))]:
        own = name.removeprefix(folder)
        if own == "scenario.yaml" or own.startswith(("examples/", "lessons/")):
            continue
        root = read_yaml(files[name], str(source / own))
        if held := {key: left.pop(key) for key in list(left) if isinstance(root, Map) and root.get(key)}:
            files[name] = with_settings(files[name], str(source / own), held)
    main = f"{folder}scenario.yaml"
    return files | {main: with_settings(files[main], str(source / "scenario.yaml"), left)}


def setting(key: str, value: str) -> str:
    quoted = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in json.dumps(value, ensure_ascii=False))
    return f"{key}: {value if key == 'extends' else quoted}\n"


def with_settings(data: bytes, name: str, settings: Mapping[str, str]) -> bytes:
    """A file of rules with these keys set, and all its other lines and comments as they were."""
    root = read_yaml(data, name)
    if not isinstance(root, Map) or root.source is not None or root.entries[0][0].where.column > 1:
        raise ScenarioError.at(root.where, "write each section at the start of a line, so that the game can be renamed")
    lines = [line + "\n" for line in decode(data, name).text.rstrip("\n").split("\n")]
    starts = {key.text: key.where.line - 1 for key, _ in root.entries}
    ends = dict(zip(starts, [*list(starts.values())[1:], len(lines)], strict=True))
    for key in settings.keys() & starts.keys():
        for index in range(starts[key], ends[key]):
            if lines[index].strip() and not lines[index].startswith("#"):
                lines[index] = ""
        lines[starts[key]] = setting(key, settings[key])
    for key in (key for key in settings if key not in starts):
        lines[starts["language"]] += setting(key, settings[key])
    return "".join(lines).encode()
