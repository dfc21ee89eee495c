"""Checks a game and writes it as a pack."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from game.files.content import Content
from game.files.home import shipped_folder
from game.files.phrases import quantity
from game.files.problems import Problem, ScenarioError, Where
from game.files.writing import write_whole, writing_to
from game.rules.library import content_of, load_from, locate, scenario_folders
from game.studio.check import check_scenario
from game.studio.examples import load_suite
from game.studio.making.belongings import belongings, scenario_ids
from game.studio.making.games import with_bases_renamed
from game.studio.making.tiled_project import tiled_project
from game.studio.packs.archive import ENDING, Pack, archive_of, check_entries, read_archive

_NOTICES = ("readme", "license", "licence", "credits")


def described(id: str, files: Mapping[str, bytes], where: Where) -> Pack:
    """Loads the game from these files and the built-in ones alone, as a friend's computer will."""
    if id not in (ids := scenario_ids(files)):
        raise ScenarioError.at(where, f'this pack has no "scenarios/{id[:60]}/scenario.yaml"')
    shipped = {folder.name for folder in scenario_folders(shipped_folder())}
    if clash := next((other for other in ids if other.lower() in shipped), None):
        raise ScenarioError.at(where, f'"{clash}" is the id of a built-in game; use `copy` to give it one of its own')
    about = load_from(Content([shipped_folder()], files), f"scenarios/{id}").about
    return Pack(id, about.name, about.author, about.version)


def pack_game(scenario: str | Path, out: Path | None = None) -> Path:
    """The game must pass `check` and its own examples. Only an earlier pack is ever overwritten."""
    folder = locate(scenario)
    content, name = content_of(folder)
    if errors := [problem for problem in check_scenario(content, name) if not problem.warning]:
        advice = "Mend what is listed, and pack it again"
        if any(Path(problem.where.file).parent.name == "lessons" for problem in errors):
            advice += ". If you changed the map or the rules on purpose, bring the lesson up to date or delete it"
        raise _not_packed(folder, errors, f"`check` finds {quantity(len(errors), 'error')}. {advice}")
    suite = load_suite(content, name)
    if failed := [(example, problems) for example in suite.examples if (problems := suite.run(example))]:
        named = [replace(p, message=f'in the example "{e.name}": {p.message}') for e, found in failed for p in found]
        count = f"{len(failed)} of its {quantity(len(suite.examples), 'example')} failed"
        advice = "If you changed the map or the rules on purpose, bring those examples up to date or delete them"
        raise _not_packed(folder, named, f"{count}. {advice}; `lanternfall examples` runs them")
    files = with_bases_renamed(belongings(folder, shipped_too=False), folder.name)
    files |= {n: tiled_project(data, this_computer=False) for n, data in files.items() if n.endswith(".tiled-project")}
    own = Content(content.folders[:1])
    for notice in own.names_in(""):
        stem, _, ending = notice.lower().partition(".")
        if stem in _NOTICES and ending in ("", "txt", "md"):
            files[notice if ending else f"{notice}.txt"] = own.read(notice, Where(notice))
    where = Where(content.shown(f"{name}/scenario.yaml"))
    check_entries(((name, len(data)) for name, data in files.items()), where)
    data = archive_of(described(folder.name, files, where), files)
    out = out or Path(folder.name + ENDING)
    _write(out, data)
    return out


def _not_packed(folder: Path, problems: list[Problem], why: str) -> ScenarioError:
    return ScenarioError([*problems, Problem(Where(str(folder)), f"this game was not packed, since {why}")])


def _write(out: Path, data: bytes) -> None:
    if os.path.lexists(out):
        try:
            read_archive(out)
        except ScenarioError as error:
            raise ScenarioError.at(Where(str(out)), "this is there already, and is no pack; choose another") from error
    with writing_to(out):
        write_whole(out, data)
