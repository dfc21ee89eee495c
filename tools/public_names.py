"""Lists all that a program, a command line or a variant may name, and that a release therefore promises to keep."""

from argparse import _SubParsersAction
from collections.abc import Iterator

import game
from game import load_scenario
from game.cli.arguments import command_line
from game.files.home import shipped_folder
from game.rules.compiler.declarations.catalogue import catalogue_of
from game.rules.library import read_scenario, scenario_folders, worked_folders
from game.rules.reading.shapes import Report
from game.rules.scenario import Scenario

_NOT_NAMED = ("play", "players", "presets", "score", "looks", "triggers", "modifiers", "fields", "always")


def declared(scenario: Scenario) -> Iterator[str]:
    """All that a variant or a program may name."""
    sections, _ = read_scenario(scenario.content, scenario.folder, Report())
    for section, entries in sections.items():
        if isinstance(entries, dict) and section not in _NOT_NAMED:
            yield from (f"{section} {name}" for name in entries)
    for section in ("procedures", "queries"):
        for name, record in sections[section].items():
            yield from (f"{section} {name} {at} {taken}" for at, taken in enumerate(record["takes"] or (), 1))
    for name, kind in catalogue_of(sections, Report()).kinds.items():
        yield from (f"field {name} {field}" for wider in kind.line for field in wider.fields if not kind.single)
        yield from (f"plural {plural}" for plural in [kind.record["plural"]] if plural)
    for phase in sections["phases"]:
        for act in scenario.points[phase].acts:
            yield f"action {phase} {act.id}"
            yield from (f"action {phase} {act.id} {choice.name}" for choice in act.choices)
    yield from (f"term {term}" for term in scenario.terms)
    yield from (f"thing {id}" for id in scenario.world.things)
    yield from (f"choice {option.id} {choice}" for option in scenario.about.options for choice in option.choices)
    yield from (f"players {count}" for count in scenario.about.players)
    yield from (f"file {name}" for name in scenario.files)


def commands() -> Iterator[str]:
    [subcommands] = [action for action in command_line()._actions if isinstance(action, _SubParsersAction)]
    for name, parser in {"lanternfall": command_line(), **subcommands.choices}.items():
        yield name
        yield from (f"{name} {flag}" for action in parser._actions for flag in action.option_strings)
        for at, action in enumerate([action for action in parser._actions if not action.option_strings], 1):
            yield f"{name} argument {at}"
            yield from (f"{name} argument {at} {choice}" for choice in action.choices or ())


def public_names() -> dict[str, list[str]]:
    root = shipped_folder()
    paths = [path for folder in ("maps", "sprites") for path in (root / folder).rglob("*") if path.is_file()]
    games = [*scenario_folders(root), *worked_folders()]
    return {
        "python": sorted(game.__all__),
        "commands": sorted(commands()),
        "paths": sorted(path.relative_to(root).as_posix() for path in paths),
        **{folder.name: sorted(set(declared(load_scenario(folder)))) for folder in games},
    }
