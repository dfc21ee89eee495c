"""Declares the commands and their arguments."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from game.cli import commands
from game.engine.saves.container import SUFFIX
from game.files.names import is_device
from game.files.problems import printable


def parsed(arguments: Sequence[str]) -> Namespace:
    """A file manager gives the files that were dropped on the program, or opened with it, and no command."""
    if arguments and all(_is_file(word) for word in arguments):
        given = command_line().parse_args([])
        given.files = [Path(word) for word in arguments]
        return given
    return command_line().parse_args(arguments)


def _is_file(word: str) -> bool:
    """A command is a bare word, whatever files lie in the working folder."""
    if word.startswith("-") or word.isalpha():
        return False
    return word.lower().endswith((".lfpack", SUFFIX)) or os.path.exists(word)  # noqa: PTH110  (Path raises on a long name)


def command_line() -> ArgumentParser:
    about = "A table for board games. With no command, opens the menu; with only a pack or a save, offers it there."
    # A shortened flag would stop working as soon as a later one began the same way.
    parser = ArgumentParser(prog="lanternfall", description=about, allow_abbrev=False)
    parser.set_defaults(run=commands.menu, files=(), tiled=False)
    parser.add_argument("--version", action="store_const", dest="run", const=commands.version, help="print the version")
    choices = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, run: Callable[[Namespace], int], help: str) -> ArgumentParser:
        added = choices.add_parser(name, help=help, description=help, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    def match_settings(added: ArgumentParser) -> None:
        added.add_argument("scenario", metavar="SCENARIO", help="an id from `list`, or a scenario's folder")
        added.add_argument("--players", type=_whole, metavar="N", help="how many seats")
        added.add_argument("--seed", type=_whole, metavar="N", help="the same seed gives the same dice")
        added.add_argument("--option", type=_option, action="append", default=[], metavar="K=V", help="a house rule")

    play = command("play", commands.play, "go straight to a match; name a save instead of a scenario to continue it")
    match_settings(play)
    people = play.add_mutually_exclusive_group()
    people.add_argument("--humans", type=_whole, metavar="N", help="the first N seats are people (default 1)")
    people.add_argument("--watch", action="store_true", help="bots take every seat")
    play.add_argument("--tiled", action="store_true", help="print in the encoding that Tiled reads")
    add = command("learn", commands.learn, "take one of a game's lessons").add_argument
    add("scenario", metavar="SCENARIO", help="an id from `list`, or a scenario's folder")
    add("lesson", nargs="?", metavar="LESSON", help="its id; the default is the first")
    command("replay", commands.replay, "watch a saved match again").add_argument("save", type=Path, metavar="SAVE")
    command("list", commands.list_scenarios, "list the scenarios found")
    check = command("check", commands.check, "list the problems in a scenario, a map or a content folder")
    check.add_argument("path", metavar="PATH", help="a scenario's id or folder, a map, or a content folder")
    check.add_argument("--tiled", action="store_true", help="print the problems where Tiled lists them as issues")
    examples = command("examples", commands.examples, "run a scenario's rule examples and lessons")
    examples.add_argument("scenario", metavar="SCENARIO")
    examples.add_argument("--only", default="", metavar="TEXT", help="just those with this in their name or file")
    add = command("conform", commands.conform, "play at random, and check what must hold of every game").add_argument
    add("scenario", nargs="?", metavar="SCENARIO", help="the default is every scenario found")
    add("--option", type=_option, action="append", default=[], metavar="K=V", help="keep an option at this value")
    add("--decisions", type=_positive, default=2000, metavar="N", help="how many (default 2000)")
    add("--seed", type=_whole, default=0, metavar="N", help="the same seed gives the same games")
    command("reproduce", commands.reproduce, "play a fault's report again").add_argument("report", metavar="FILE")
    simulate = command("simulate", commands.simulate, "play bots against each other, and report who wins")
    match_settings(simulate)
    add = simulate.add_argument
    add("--games", type=_whole, default=100, metavar="N", help="how many (default 100)")
    add("--bots", default="normal", metavar="A,B,…", help="levels in seat order, repeated; SIDE=LEVEL for a side")
    add("--rotate", action="store_true", help="move the bots on by one seat each game")
    add("--against", type=_option, action="append", default=[], metavar="K=V", help="compare with this option changed")
    add(
        "--effort", type=_whole, default=100, metavar="PERCENT", help="the share of its usual work that a hard bot does"
    )
    add("--most-decisions", type=_whole, dest="limit", metavar="N", help="a longer game counts as endless")
    add("--workers", type=_whole, metavar="N", help="how many processes (default: one for each core)")
    add("--json", action="store_true", help="print the figures for a script")
    add("--report", metavar="FILE.html", help="also write a page with charts and heat maps")
    _making_commands(command)
    return parser


def _making_commands(command: Callable[[str, Callable[[Namespace], int], str], ArgumentParser]) -> None:
    add = command("render", commands.render, "draw a map, or a saved position, as a picture").add_argument
    add("source", type=Path, metavar="MAP_OR_SAVE", help="or a scenario, for its map")
    add("--option", type=_option, action="append", default=[], metavar="board=ID", help="which of a scenario's boards")
    add("--out", type=Path, required=True, metavar="FILE.png")
    new = command("new", commands.new, "write a content folder with one small playable game")
    new.add_argument("starter", choices=("grid", "hex", "regions", "rooms", "tiles", "cards"), help="the kind of board")
    new.add_argument("folder", type=_folder, metavar="FOLDER", help="a new or empty folder")
    copy = command("copy", commands.copy, "copy a game, with its maps and pictures, to make it your own")
    copy.add_argument("scenario", metavar="SCENARIO")
    copy.add_argument("id", metavar="ID", help="the new game's id")
    copy.add_argument("--variant", action="store_true", help="extend the game, and hold only what differs")
    copy.add_argument("--into", type=_folder, metavar="FOLDER", help="default: among your games, so it is in the menu")
    for added in (new, copy):
        added.add_argument("--name", default="", metavar="TEXT", help="its name in the menu")
        added.add_argument("--author", default="", metavar="TEXT")
    add = command("pack", commands.pack, "check a game and write it as one file").add_argument
    add("scenario", metavar="SCENARIO")
    add("--out", type=Path, metavar="FILE.lfpack", help="default: ID.lfpack, here")
    add = command("install", commands.install, "install a pack, or list those that are installed").add_argument
    add("file", type=Path, nargs="?", metavar="FILE.lfpack")
    add("--update", action="store_true", help="replace the installed version")
    command("uninstall", commands.uninstall, "remove an installed pack").add_argument("id", metavar="ID")
    add = command("schema", commands.schema, "print the rule language's JSON Schema").add_argument
    add("--out", type=_folder, metavar="FOLDER", help="write the schemas and the reference page there instead")


def _folder(text: str) -> Path:
    if sys.platform == "win32" and (device := next(filter(is_device, Path(text).parts), None)):
        raise ArgumentTypeError(f'Windows keeps the name "{printable(device)}" for a device; choose another')
    return Path(text)


def _whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f'expected a whole number, not "{printable(text[:40])}"') from None


def _positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 12 and int(text)):
        raise ArgumentTypeError(f'expected a whole number from 1, not "{printable(text)}"')
    return int(text)


def _option(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f'write an option as NAME=VALUE, not "{printable(text)}"')
    return name.strip(), value
