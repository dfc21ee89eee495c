"""Makes a content folder for a new game, a copy or a variant."""

import itertools
import json
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from game.files.home import home_folder, shipped_folder
from game.files.names import is_device
from game.files.problems import ScenarioError, Where
from game.files.writing import write_folder, writing_to
from game.rules.library import content_of, installed_folders, load_from, locate, worked_folders
from game.rules.reading.grammar.common import LANGUAGE
from game.rules.reading.shapes import NAME, Report
from game.rules.yamlfile import Scalar
from game.studio.making.belongings import Files, belongings, renamed, retitled, scenario_ids, setting
from game.studio.making.tiled_project import PROJECT, tiled_project
from game.studio.manual import examples_schema, lessons_schema, rules_schema

STARTERS = ("grid", "hex", "regions", "rooms", "tiles", "cards")
_EDITOR_SETTINGS = {
    "yaml.schemas": {
        "./schema/rules.schema.json": "scenarios/*/*.yaml",
        "./schema/examples.schema.json": "scenarios/*/examples/*.yaml",
        "./schema/lessons.schema.json": "scenarios/*/lessons/*.yaml",
    }
}
_VARIANT = """
# Write here only what differs. An entry of the same name changes the other game's key by key:
#
# options:
#   NAME: {default: 3}
# values:
#   NAME: 5
#
# `without` leaves out its files or entries, and `map` names a map of your own in this content folder.
"""


@dataclass(frozen=True)
class Identity:
    """What sets a game apart in the menu. The name follows from the id if it is left empty."""

    id: str
    name: str = ""
    author: str = ""
    version: str = "0.1"

    @property
    def settings(self) -> dict[str, str]:
        name = self.name.strip() or self.id.replace("_", " ").capitalize()
        return {"name": name, "author": self.author.strip() or "Anonymous", "version": self.version.strip() or "0.1"}


def taken_ids() -> dict[str, Path]:
    """Each scenario's id, in lower case as some disks compare it, with its folder."""
    return {folder.name.lower(): folder for folder in reversed(installed_folders())}


def _id_problem(id: str) -> str | None:
    report = Report()
    NAME.read(Scalar(Where(id), id, True), report)
    if report.failed or id != id.strip():
        return (
            "an id starts with a small letter, has only a to z, digits and underscores, and is no word of the language"
        )
    if is_device(id):
        return "Windows lets no folder have this name; choose another id"
    if other := taken_ids().get(id):
        return f"the game in {other} has this id already; choose another"
    return None


def free_id(name: str, *, may_hide: bool = False) -> str:
    """An id, made from any text, that no game has. With `may_hide`, it may be that of a worked game."""
    worked = () if may_hide else [folder.name for folder in worked_folders()]
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = re.sub(r"^[\d_]+", "", "_".join(re.findall(r"[a-z0-9]+", letters)))[:40] or "my_game"
    ids = (stem if number == 1 else f"{stem}_{number}" for number in itertools.count(1))
    return next(id for id in ids if id not in worked and not _id_problem(id))


def new_game(starter: str, identity: Identity, folder: Path | None = None) -> Path:
    """A small playable game on that kind of board."""
    if starter not in STARTERS:
        raise ScenarioError.at(Where(starter), f"there is no such starter; there are {', '.join(STARTERS)}")
    return copy_game(shipped_folder() / "starters" / starter, identity, folder)


def copy_game(scenario: str | Path, identity: Identity, folder: Path | None = None) -> Path:
    """The copy has its own rules, maps, tilesets and pictures. By default it goes where the menu finds it."""
    source = locate(scenario)
    _check_id(identity.id)
    files = renamed(belongings(source, shipped_too=True), source.name, identity.id)
    return _write(retitled(files, identity.id, source, identity.settings), identity.id, folder)


def make_variant(scenario: str | Path, identity: Identity, folder: Path | None = None) -> Path:
    """A game that `extends` another. One in another content folder is out of reach, so it is brought along."""
    source = locate(scenario)
    _check_id(identity.id)
    load_from(*content_of(source))
    shipped = source.parent.parent == shipped_folder()
    base = source.name if shipped else f"{identity.id}_original"
    files = {} if shipped else renamed(belongings(source, shipped_too=False), source.name, base)
    settings = {"extends": base, **identity.settings}
    text = f"language: {LANGUAGE}\n" + "".join(setting(*pair) for pair in settings.items()) + _VARIANT
    return _write(files | {f"scenarios/{identity.id}/scenario.yaml": text.encode()}, identity.id, folder)


def _check_id(id: str) -> None:
    if problem := _id_problem(id):
        raise ScenarioError.at(Where(id), problem)


def with_bases_renamed(files: Files, id: str) -> Files:
    """The scenarios that a game brings with it get ids of its own, so that they hide nobody's."""
    for number, base in enumerate([other for other in scenario_ids(files) if other != id], 1):
        files = renamed(files, base, f"{id[:50]}_base{number if number > 1 else ''}")
    return files


def _write(files: Files, id: str, folder: Path | None) -> Path:
    folder = folder or home_folder() / "games" / id
    if any(folder.resolve().is_relative_to(shipped_folder() / part) for part in ("scenarios", "maps", "sprites")):
        raise ScenarioError.at(Where(str(folder)), "this is among the built-in games; choose a folder of your own")
    files = with_bases_renamed(files, id)
    projects = [name for name in files if name.endswith(".tiled-project")]
    files |= {name: tiled_project(files.get(name)) for name in projects or [PROJECT]}
    files["schema/rules.schema.json"] = rules_schema().encode()
    files["schema/examples.schema.json"] = examples_schema().encode()
    files["schema/lessons.schema.json"] = lessons_schema().encode()
    files[".vscode/settings.json"] = json.dumps(_EDITOR_SETTINGS, indent=2).encode()
    with writing_to(folder):
        write_folder(folder, files)
    return folder / "scenarios" / id
