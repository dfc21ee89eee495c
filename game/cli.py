"""The commands. Each imports what it needs only when it runs, so that the menu opens quickly."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game import __version__
from game.engine.saves.container import SaveError, is_save
from game.files.crashes import report, watching_threads
from game.files.problems import ScenarioError, Where, printable

if TYPE_CHECKING:
    from game.rules.scenario import Scenario

UNEXPECTED_ERROR = 70


def _menu(_: Namespace) -> int:
    from game.ui.launch import open_menu

    return open_menu()


def _play(given: Namespace) -> int:
    from secrets import randbelow

    from game import Match, load_scenario
    from game.engine.opening import checked_players
    from game.studio.places import scenario_for
    from game.ui.launch import open_match
    from game.ui.seating import Seating

    if is_save(Path(given.scenario)):
        return _play_save(given)
    scenario = load_scenario(scenario_for(given.scenario))
    players = checked_players(scenario, given.players)
    people = 0 if given.watch else 1 if given.humans is None else given.humans
    if not 0 <= people <= players:
        raise ScenarioError.at(scenario.where, f"--humans must be from 0 to {players}, not {people}")
    seating = Seating.usual(players, people)
    seed = randbelow(10**9) if given.seed is None else given.seed
    return open_match(Match(scenario, players, seed, dict(given.option), names=seating.names, watched=True), seating)


def _play_save(given: Namespace) -> int:
    from game.ui.saving.commands import play_save

    if given.players is not None or given.seed is not None or given.option:
        advice = "a save has its own seats, seed and options; leave out --players, --seed and --option"
        raise ScenarioError.at(Where(given.scenario), advice)
    return play_save(Path(given.scenario), 0 if given.watch else given.humans)


def _replay(given: Namespace) -> int:
    from game.ui.saving.commands import replay_save

    return replay_save(given.save)


def _list(_: Namespace) -> int:
    from game.rules.library import find_scenarios

    for found in find_scenarios():
        if about := found.about:
            counts = "–".join(map(str, sorted({about.players[0], about.players[-1]})))
            print(printable(f"{found.id:<12} {about.name} ({counts} players, about {about.minutes} minutes)"))
        else:
            print(printable(f"{found.id:<12} cannot be played:"), *found.problems, sep="\n  ")
    return 0


def _check(given: Namespace) -> int:
    from game.studio.check.command import run_check

    return run_check(given.path)


def _examples(given: Namespace) -> int:
    from game.studio.examples.command import run_examples

    return run_examples(given.scenario, given.only)


def _simulate(given: Namespace) -> int:
    from game.studio.simulate.command import simulate
    from game.studio.simulate.plan import MOST_DECISIONS, Request

    def picture(scenario: "Scenario") -> bytes:
        from game.ui.mapdraw.backdrop import backdrop

        return backdrop(scenario.content, scenario.board.drawing)

    settings = given.scenario, given.games, given.players, given.bots, given.rotate, given.seed or 0
    limit = MOST_DECISIONS if given.limit is None else given.limit
    request = Request(*settings, dict(given.option), dict(given.against), given.effort, limit)
    return simulate(request, given.workers, given.json, given.report, picture)


def _render(given: Namespace) -> int:
    from game.ui.render import run_render

    if is_save(given.source):
        from game.ui.saving.commands import render_save

        return render_save(given.source, given.out)
    return run_render(given.source, given.out)


def _new(given: Namespace) -> int:
    from game.studio.commands import run_new

    return run_new(given.starter, given.folder, given.name, given.author)


def _copy(given: Namespace) -> int:
    from game.studio.commands import report_made
    from game.studio.making import Identity, copy_game, make_variant

    make = make_variant if given.variant else copy_game
    return report_made(make(given.scenario, Identity(given.id, given.name, given.author), given.into))


def _pack(given: Namespace) -> int:
    from game.studio.commands import run_pack

    return run_pack(given.scenario, given.out)


def _install(given: Namespace) -> int:
    from game.studio.commands import run_install

    return run_install(given.file, given.update)


def _uninstall(given: Namespace) -> int:
    from game.studio.commands import run_uninstall

    return run_uninstall(given.id)


def _schema(given: Namespace) -> int:
    from game.studio.commands import run_schema

    return run_schema(given.out)


def _version(_: Namespace) -> int:
    from game.rules.reading.grammar import LANGUAGE

    print(f"Lanternfall {__version__} (rule language {LANGUAGE})")
    return 0


def _workshop_commands(command: Callable[[str, Callable[[Namespace], int], str], ArgumentParser]) -> None:
    add = command("render", _render, "draw a map, or a saved position, as a picture").add_argument
    add("source", type=Path, metavar="MAP_OR_SAVE")
    add("--out", type=Path, required=True, metavar="FILE.png")
    new = command("new", _new, "write a content folder with one small playable game")
    new.add_argument("starter", choices=("grid", "regions", "rooms"), help="the kind of board")
    new.add_argument("folder", type=Path, metavar="FOLDER", help="a new or empty folder")
    copy = command("copy", _copy, "copy a game, with its maps and pictures, to make it your own")
    copy.add_argument("scenario", metavar="SCENARIO")
    copy.add_argument("id", metavar="ID", help="the new game's id")
    copy.add_argument("--variant", action="store_true", help="extend the game, and hold only what differs")
    copy.add_argument("--into", type=Path, metavar="FOLDER", help="default: among your games, where the menu finds it")
    for added in (new, copy):
        added.add_argument("--name", default="", metavar="TEXT", help="its name in the menu")
        added.add_argument("--author", default="", metavar="TEXT")
    add = command("pack", _pack, "check a game and write it as one file").add_argument
    add("scenario", metavar="SCENARIO")
    add("--out", type=Path, metavar="FILE.lfpack", help="default: ID.lfpack, here")
    add = command("install", _install, "install a pack, or list those that are installed").add_argument
    add("file", type=Path, nargs="?", metavar="FILE.lfpack")
    add("--update", action="store_true", help="replace the installed version")
    command("uninstall", _uninstall, "remove an installed pack").add_argument("id", metavar="ID")
    add = command("schema", _schema, "print the rule language's JSON Schema").add_argument
    add("--out", type=Path, metavar="FOLDER", help="write both schemas and the reference page there instead")


def _conform(given: Namespace) -> int:
    from game.studio.conformance.command import run_conform

    return run_conform(given.scenario, given.decisions, given.seed)


def _reproduce(given: Namespace) -> int:
    from game.studio.conformance.command import run_reproduce

    return run_reproduce(given.report)


def _positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 12 and int(text)):
        raise ArgumentTypeError(f'expected a whole number from 1, not "{printable(text)}"')
    return int(text)


def _option(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f'write an option as NAME=VALUE, not "{printable(text)}"')
    return name.strip(), value


def _parser() -> ArgumentParser:
    about = "A table for board games. With no command, opens the menu."
    # A shortened flag would stop working as soon as a later one began the same way.
    parser = ArgumentParser(prog="lanternfall", description=about, allow_abbrev=False)
    parser.set_defaults(run=_menu)
    parser.add_argument("--version", action="store_const", dest="run", const=_version, help="print the version")
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, run: Callable[[Namespace], int], help: str) -> ArgumentParser:
        added = commands.add_parser(name, help=help, description=help, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    def match_settings(added: ArgumentParser) -> None:
        added.add_argument("scenario", metavar="SCENARIO", help="an id from `list`, or a scenario's folder")
        added.add_argument("--players", type=int, metavar="N", help="how many seats")
        added.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same dice")
        added.add_argument("--option", type=_option, action="append", default=[], metavar="K=V", help="a house rule")

    play = command("play", _play, "go straight to a match; name a save instead of a scenario to continue it")
    match_settings(play)
    play.add_argument("--humans", type=int, metavar="N", help="the first N seats are people (default 1)")
    play.add_argument("--watch", action="store_true", help="bots take every seat")
    command("replay", _replay, "watch a saved match again").add_argument("save", type=Path, metavar="SAVE")
    command("list", _list, "list the scenarios found")
    check = command("check", _check, "list the problems in a scenario, a map or a content folder")
    check.add_argument("path", metavar="PATH", help="a scenario's id or folder, a map, or a content folder")
    examples = command("examples", _examples, "run a scenario's rule examples")
    examples.add_argument("scenario", metavar="SCENARIO")
    examples.add_argument("--only", default="", metavar="TEXT", help="just those with this in their name or file")
    add = command("conform", _conform, "play at random, and check what must hold of every game").add_argument
    add("scenario", nargs="?", metavar="SCENARIO", help="the default is every scenario found")
    add("--decisions", type=_positive, default=2000, metavar="N", help="how many (default 2000)")
    add("--seed", type=int, default=0, metavar="N", help="the same seed gives the same games")
    command("reproduce", _reproduce, "play a fault's report again").add_argument("report", metavar="FILE")
    simulate = command("simulate", _simulate, "play bots against each other, and report who wins")
    match_settings(simulate)
    add = simulate.add_argument
    add("--games", type=int, default=100, metavar="N", help="how many (default 100)")
    add("--bots", default="normal", metavar="A,B,…", help="levels in seat order, repeated; SIDE=LEVEL for a side")
    add("--rotate", action="store_true", help="move the bots on by one seat each game")
    add("--against", type=_option, action="append", default=[], metavar="K=V", help="compare with this option changed")
    add("--effort", type=int, default=100, metavar="PERCENT", help="the share of its usual work that a hard bot does")
    add(
        "--most-decisions",
        type=int,
        dest="limit",
        metavar="N",
        help="a longer game counts as endless",
    )
    add("--workers", type=int, metavar="N", help="how many processes (default: one for each core)")
    add("--json", action="store_true", help="print the figures for a script")
    add("--report", metavar="FILE.html", help="also write a page with charts and heat maps")
    _workshop_commands(command)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            # Windows would write a redirected stream in its old code page, which garbles names and JSON.
            reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="backslashreplace")
    given = _parser().parse_args(arguments)
    try:
        with watching_threads():
            status: int = given.run(given)
    except (ScenarioError, SaveError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        message = report(error, __version__)
        print(message, file=sys.stderr)
        if window := sys.modules.get("game.ui.crash"):  # imported only by the commands that open a window
            window.show_crash(message)
        return UNEXPECTED_ERROR
    return status
