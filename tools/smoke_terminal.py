"""The smoke test's steps that need no display."""

import json
import shutil
from pathlib import Path

from tools.smoke_program import Program, SmokeError, expect

ROOT = Path(__file__).resolve().parent.parent
STARTERS = ("grid", "hex", "regions", "rooms", "tiles", "cards")
WITHOUT_A_MAP = ("goofspiel", "liars_dice")
WINDOW_COMMANDS = {"play", "replay", "learn"}


def run_terminal_steps(program: Program) -> None:
    program.step("version and list", _lists_every_game)
    for game in shipped_games():
        program.step(f"{game}: check, and a whole game between bots", _runs_game, game)
    program.step("examples, conform, and simulate with workers", _tries_rules)
    for starter in STARTERS:
        program.step(f"{starter} starter: new, check", _makes_game, starter)
    program.step("render, pack, install, uninstall", _packs)
    program.step("pictures: a CMYK JPEG, and an SVG with text", _draws_pictures)
    program.step("copy", _copies)
    program.step("schema", lambda _: expect("properties" in json.loads(program.run("schema")), "not a schema"))
    program.step("bad input", _refuses)
    program.step("every command was tried", _tried_all)


def shipped_games() -> list[str]:
    homes = ROOT, *ROOT.glob("examples/*")
    return sorted(path.parent.name for home in homes for path in home.glob("scenarios/*/scenario.yaml"))


def _lists_every_game(program: Program) -> None:
    expect(program.run("--version").startswith("Lanternfall "), "no version")
    listed = sorted(program.games())
    expect(listed == shipped_games(), f"it lists {listed}, not {shipped_games()}")


def _checks(program: Program, game: str) -> None:
    """A picture or a font that the build left out may be only a warning."""
    said = program.run("check", game)
    expect(said.strip() == "No problems found.", said)


def _simulates(program: Program, game: str, games: int, *arguments: object) -> None:
    figures = json.loads(program.run("simulate", game, "--games", games, "--json", *arguments))
    expect((figures["games"], figures["stopped"]) == (games, None), f"{figures['games']} of {games} games were played")


def _runs_game(program: Program, game: str) -> None:
    _checks(program, game)
    report = program.folder / f"отчёт {game}.html"
    _simulates(program, game, 1, "--bots", "easy", "--report", report.name)
    has_map = game not in WITHOUT_A_MAP
    expect((b"data:image" in report.read_bytes()) == has_map, f"the report {'lacks' if has_map else 'has'} a map")


def _tries_rules(program: Program) -> None:
    program.run("examples", "morris")
    program.run("conform", "morris", "--decisions", 40)
    _simulates(program, "morris", 4, "--workers", 2)


def _makes_game(program: Program, starter: str) -> None:
    program.run("new", starter, f"my_{starter}")
    _checks(program, f"my_{starter}")


def _packs(program: Program) -> None:
    program.run("new", "grid", "packed")
    program.run("pack", "packed", "--out", "набор.lfpack")
    shutil.rmtree(program.folder / "packed")
    program.run("install", "набор.lfpack")
    program.run("render", "packed", "--out", "карта.png")
    expect((program.folder / "карта.png").read_bytes().startswith(b"\x89PNG"), "render wrote no PNG")
    program.run("uninstall", "packed")
    expect("packed" not in program.games(), "the pack is still listed")


def _draws_pictures(program: Program) -> None:
    """No shipped picture needs the libraries that draw these."""
    layer = '<imagelayer><image source="{}"/></imagelayer>'
    layers = layer.format(program.given(ROOT / "tests/ui/mapdraw/cases/cmyk/cmyk.jpg")) + layer.format("sign.svg")
    board = f'<map orientation="orthogonal" width="2" height="1" tilewidth="40" tileheight="40">{layers}</map>'
    (program.folder / "sign.tmx").write_bytes(board.encode())
    drawn = set()
    for word in ("Inn", "Mill"):
        sign = f'<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40"><text y="30">{word}</text></svg>'
        (program.folder / "sign.svg").write_bytes(sign.encode())
        program.run("render", "sign.tmx", "--out", "sign.png")
        drawn.add((program.folder / "sign.png").read_bytes())
    expect(len(drawn) == 2, "the SVG's text was not drawn")


def _copies(program: Program) -> None:
    program.run("copy", "hex", "my_copy", "--into", "копия")
    _checks(program, "копия")
    # What came from a read-only folder must be the user's to edit.
    expect(all(path.stat().st_mode & 0o200 for path in (program.folder / "копия").rglob("*")), "the copy is read-only")


def _refuses(program: Program) -> None:
    (program.folder / "junk.lantern").write_bytes(b"not a save")
    for command, given in (("check", "no_such_game"), ("install", "junk.lantern"), ("reproduce", "junk.lantern")):
        expect(given in program.run(command, given, status=1), f"{command} does not name what it refuses")


def _tried_all(program: Program) -> None:
    if untried := program.commands() - WINDOW_COMMANDS - program.tried:
        raise SmokeError(f"no step ran {', '.join(sorted(untried))}")
