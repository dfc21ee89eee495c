"""The smoke test's steps that need no display."""

import json
from pathlib import Path

from tools.smoke_program import Program, SmokeError, expect

ROOT = Path(__file__).resolve().parent.parent
STARTERS = ("grid", "hex", "regions", "rooms", "tiles", "cards")
WITHOUT_A_MAP = ("goofspiel", "liars_dice")
WINDOW_COMMANDS = {"play", "replay", "learn"}


def run_terminal_steps(program: Program) -> None:
    program.step("version and list", _lists_every_game)
    for game in shipped_games():
        program.step(f"{game}: check, examples, simulate, conform", _runs_game, game)
    for starter in STARTERS:
        program.step(f"{starter} starter: new, render, pack, install, uninstall", _makes_game, starter)
    program.step("copy", _copies)
    program.step("schema", lambda _: expect("properties" in json.loads(program.run("schema")), "not a schema"))
    program.step("bad input", _refuses)
    program.step("every command was tried", _tried_all)


def shipped_games() -> list[str]:
    homes = ROOT, *ROOT.glob("examples/*")
    return sorted(path.parent.name for home in homes for path in home.glob("scenarios/*/scenario.yaml"))


def install_starter(program: Program, starter: str, name: str) -> str:
    """Makes, packs and installs a game. Gives its id."""
    before = set(program.games())
    program.run("new", starter, name)
    program.run("pack", name, "--out", f"{name}.lfpack")
    program.run("install", f"{name}.lfpack")
    added = set(program.games()) - before
    expect(len(added) == 1, f"installing one pack added {added}")
    return added.pop()


def _lists_every_game(program: Program) -> None:
    expect(program.run("--version").startswith("Lanternfall "), "no version")
    expect(sorted(program.games()) == shipped_games(), f"it lists {program.games()}, not {shipped_games()}")


def _runs_game(program: Program, game: str) -> None:
    program.run("check", game)
    program.run("examples", game)
    report = program.folder / f"отчёт {game}.html"
    figures = program.run("simulate", game, "--games", 4, "--workers", 2, "--json", "--report", report)
    expect(json.loads(figures), "simulate printed no figures")
    has_map = game not in WITHOUT_A_MAP
    expect((b"data:image" in report.read_bytes()) == has_map, f"the report {'lacks' if has_map else 'has'} a map")
    program.run("conform", game, "--decisions", 40)


def _makes_game(program: Program, starter: str) -> None:
    name = f"my_{starter}"
    game = install_starter(program, starter, name)
    program.run("examples", game)
    program.run("simulate", game, "--games", 4)
    picture = program.folder / f"карта {starter}.png"
    program.run("render", next((program.folder / name).rglob("*.tmx"), game), "--out", picture)
    expect(picture.read_bytes().startswith(b"\x89PNG"), "render wrote no PNG")
    program.run("uninstall", game)
    expect(game not in program.games(), "the pack is still listed")


def _copies(program: Program) -> None:
    program.run("copy", "forest", "my_copy", "--into", "копия")
    program.run("check", "копия")
    # What came from a read-only folder must be the user's to edit.
    expect(all(path.stat().st_mode & 0o200 for path in (program.folder / "копия").rglob("*")), "the copy is read-only")


def _refuses(program: Program) -> None:
    (program.folder / "junk.lantern").write_bytes(b"not a save")
    for command, given in (("check", "no_such_game"), ("install", "junk.lantern"), ("reproduce", "junk.lantern")):
        expect(given in program.run(command, given, status=1), f"{command} does not name what it refuses")


def _tried_all(program: Program) -> None:
    if untried := program.commands() - WINDOW_COMMANDS - program.tried:
        raise SmokeError(f"no step ran {', '.join(sorted(untried))}")
