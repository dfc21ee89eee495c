"""Keeps, in tests/released/VERSION, what this version writes and declares, for the tests of every later one.

    python -m tools.keep_release

Run it once, on the commit that is released. It never replaces a file that is there.
"""

import gzip
import json
import shutil
from argparse import ArgumentParser, _SubParsersAction
from collections.abc import Callable, Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import game
from game import Match, load_scenario, make_bot
from game.cli import main as lanternfall
from game.cli.arguments import command_line
from game.engine.saves.header import Extras
from game.engine.saves.writing import save
from game.files.home import shipped_folder
from game.rules.compiler.declarations.catalogue import catalogue_of
from game.rules.library import read_scenario, scenario_folders
from game.rules.reading.shapes import Report
from game.rules.runtime.values import plain
from game.rules.scenario import Scenario
from game.ui.settings import Settings, save_settings

RELEASED = Path(__file__).parent.parent / "tests/released"
STARTERS = ("grid", "regions", "rooms")
DECISIONS = 100
_NOT_NAMED = ("play", "players", "presets", "score", "looks", "triggers", "modifiers", "fields", "always")


def read(path: Path) -> Any:
    return json.loads(gzip.decompress(path.read_bytes()))


def views(match: Match) -> list[Any]:
    return [match.view(seat) for seat in (None, *range(match.players))]


def digest(data: object) -> str:
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]


def listed(match: Match) -> list[list[Any]]:
    """The legal moves, each with the ids of what it really chooses."""
    return [[move.action, plain(move.choices)] for move in match.legal_moves()]


def decision(match: Match, index: int) -> dict[str, Any]:
    move = match.legal_moves()[index]
    return {
        "seat": match.to_act,
        "move": listed(match)[index],
        "args": move.args,
        "label": move.label,
        "moves": digest(listed(match)),
        "view": digest(match.view(match.to_act)),
    }


def future(start: Match) -> dict[str, Any]:
    """Every view now, the next decisions, and every view after them. Half of the moves are a normal bot's."""
    longest: dict[str, Any] = {"decisions": []}
    for seed in range(60):
        match, bot, random = start.copy(), make_bot("normal", seed), Random(seed)
        decisions: list[dict[str, Any]] = []
        while match.result is None and len(decisions) < DECISIONS:
            moves = list(match.legal_moves())
            index = moves.index(bot.choose(match)) if random.random() < 0.5 else random.randrange(len(moves))
            decisions.append(decision(match, index))
            match.play(moves[index])
        if len(decisions) > len(longest["decisions"]):
            longest = {"before": views(start), "decisions": decisions, "after": views(match)}
        if len(decisions) == DECISIONS:
            break
    return longest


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
    return {
        "python": sorted(game.__all__),
        "commands": sorted(commands()),
        "paths": sorted(path.relative_to(root).as_posix() for path in paths),
        **{folder.name: sorted(set(declared(load_scenario(folder)))) for folder in scenario_folders(root)},
    }


def _middle(scenario: Scenario, players: int, options: Mapping[str, object], begun: Callable[[Match], Any]) -> Match:
    """Well into a long game between normal bots, from where `begun` holds."""
    longest: list[Match] = []
    for seed in range(30):
        match, bot, passed = Match(scenario, players, seed, options), make_bot("normal", seed), []
        while match.result is None:
            if begun(match):
                passed.append(match.copy())
            match.play(bot.choose(match))
        if len(longest := max(longest, passed, key=len)) >= DECISIONS + 30:
            break
    return longest[max(min(len(longest) // 2, len(longest) - DECISIONS), 15)]


def _matches() -> Iterator[tuple[str, Match]]:
    for id, players in (("forest", 5), ("outbreak", 3), ("conquest", 4)):
        yield id, _middle(load_scenario(id), players, {}, lambda match: match.view(None)["round"])
    house = load_scenario("yuletide")
    [haunts] = [option.choices for option in house.about.options if option.id == "haunt"]
    for number, haunt in enumerate(haunt for haunt in haunts if haunt != "by_omen"):
        options = {"haunt": haunt, "balanced": haunt == "bells"}  # which is over too soon as printed
        yield haunt, _middle(house, min(6, 7 - number), options, lambda match: match.view(None)["state"]["haunt"])
    yield "yuletide", _after(house, 40)
    yield "morris", _after(load_scenario(shipped_folder() / "examples/morris"), 12)


def _after(scenario: Scenario, decisions: int) -> Match:
    match, bot = Match(scenario, seed=1), make_bot("normal", 1)
    for _ in range(decisions):
        match.play(bot.choose(match))
    return match


def _keep(path: Path, data: object) -> None:
    if not path.exists():
        path.write_bytes(gzip.compress(json.dumps(data).encode(), mtime=0))


def _keep_save(path: Path, match: Match) -> None:
    if not path.exists():
        save(match, path, Extras("Kept", (None, *["normal"] * (match.players - 1)), "laptop"))
        _keep(path.with_suffix(".json.gz"), future(match))


def main() -> None:
    folder = RELEASED / game.__version__
    for part in ("saves", "starters"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    for name, match in _matches():
        _keep_save(folder / "saves" / f"{name}.lantern", match)
    with TemporaryDirectory() as scratch:
        for starter in STARTERS:
            made, kept = Path(scratch, starter), folder / "starters" / starter
            if not kept.exists():
                lanternfall(["new", starter, str(made)])
                # These name the computer that made them, or are written again by every version.
                shutil.copytree(made, kept, ignore=shutil.ignore_patterns("*.tiled-project", "schema", ".vscode"))
                _keep(kept.with_suffix(".json.gz"), future(Match(load_scenario(kept), seed=1)))
    if not (pack := folder / "morris.lfpack").exists():
        morris = shipped_folder() / "examples/morris"
        lanternfall(["pack", str(morris), "--out", str(pack)])
        _keep(pack.with_suffix(".json.gz"), future(Match(load_scenario(morris), seed=1)))
    if not (path := folder / "settings.json").exists():
        names, tips = ("Zoë", "<b>Ана"), ("forest.walking",)
        save_settings(Settings(2.0, True, 35, True, False, 150, True, 3, True, names, "outbreak", tips), path)
    _keep(folder / "names.json.gz", public_names())


if __name__ == "__main__":
    ArgumentParser(description=__doc__).parse_args()
    main()
