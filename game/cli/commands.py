"""What each command does. Each imports what it needs only when it runs, so that the menu opens quickly."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from game import __version__
from game.engine.saves.container import is_save
from game.files.problems import ScenarioError, Where, printable

if TYPE_CHECKING:
    from game.rules.scenario import Scenario


def _scenario(target: str) -> str:
    from game.studio.places import scenario_for

    _warn_if_ambiguous(target)
    return str(scenario_for(target))


def _warn_if_ambiguous(target: str) -> None:
    from game.studio.places import hidden_by

    if other := hidden_by(target):
        print(printable(f'Using the folder "{target}" here, not the game of that id in {other}'), file=sys.stderr)


def _need_temporary_folder() -> None:
    from tempfile import gettempdir

    try:
        gettempdir()
    except OSError as error:
        advice = "there is none that can be written; free some room, or name another in TMPDIR"
        raise ScenarioError.at(Where("the temporary folder"), advice) from error


def menu(_: Namespace) -> int:
    from game.ui.launch import open_menu

    return open_menu()


def play(given: Namespace) -> int:
    from game import load_scenario
    from game.engine.opening import checked_players
    from game.host.opening import new_match
    from game.host.seating import Seating
    from game.ui.launch import open_match

    if is_save(Path(given.scenario)):
        return _play_save(given)
    scenario = load_scenario(_scenario(given.scenario))
    players = checked_players(scenario, given.players)
    people = 0 if given.watch else 1 if given.humans is None else given.humans
    if not 0 <= people <= players:
        raise ScenarioError.at(scenario.where, f"--humans must be from 0 to {players}, not {people}")
    return open_match(new_match(scenario, Seating.usual(players, people), dict(given.option), given.seed))


def _play_save(given: Namespace) -> int:
    from game.ui.save_commands import play_save

    if given.players is not None or given.seed is not None or given.option:
        advice = "a save has its own seats, seed and options; leave out --players, --seed and --option"
        raise ScenarioError.at(Where(given.scenario), advice)
    return play_save(Path(given.scenario), 0 if given.watch else given.humans)


def replay(given: Namespace) -> int:
    from game.ui.save_commands import replay_save

    return replay_save(given.save)


def list_scenarios(_: Namespace) -> int:
    from game.rules.library import find_scenarios

    for found in find_scenarios():
        if about := found.about:
            counts = "–".join(map(str, sorted({about.players[0], about.players[-1]})))
            print(printable(f"{found.id:<12} {about.name} ({counts} players, about {about.minutes} minutes)"))
        else:
            print(printable(f"{found.id:<12} cannot be played:"), *found.problems, sep="\n  ")
    return 0


def check(given: Namespace) -> int:
    from game.studio.check.command import run_check

    _warn_if_ambiguous(given.path)
    return run_check(given.path)


def examples(given: Namespace) -> int:
    from game.studio.examples.command import run_examples

    return run_examples(_scenario(given.scenario), given.only)


def simulate(given: Namespace) -> int:
    from game.studio.simulate.command import run_simulate
    from game.studio.simulate.plan import MOST_DECISIONS, Request

    def picture(scenario: "Scenario") -> bytes:
        from game.ui.mapdraw.backdrop import backdrop

        return backdrop(scenario.content, scenario.board.drawing)

    _need_temporary_folder()
    settings = _scenario(given.scenario), given.games, given.players, given.bots, given.rotate, given.seed or 0
    limit = MOST_DECISIONS if given.limit is None else given.limit
    request = Request(*settings, dict(given.option), dict(given.against), given.effort, limit)
    return run_simulate(request, given.workers, given.json, given.report, picture)


def render(given: Namespace) -> int:
    from game.ui.render import run_render

    if is_save(given.source):
        from game.ui.save_commands import render_save

        return render_save(given.source, given.out)
    return run_render(given.source, given.out)


def new(given: Namespace) -> int:
    from game.studio.commands import run_new

    return run_new(given.starter, given.folder, given.name, given.author)


def copy(given: Namespace) -> int:
    from game.studio.commands import report_made
    from game.studio.making import Identity, copy_game, make_variant

    make = make_variant if given.variant else copy_game
    return report_made(make(_scenario(given.scenario), Identity(given.id, given.name, given.author), given.into))


def pack(given: Namespace) -> int:
    from game.studio.commands import run_pack

    return run_pack(_scenario(given.scenario), given.out)


def install(given: Namespace) -> int:
    from game.studio.commands import run_install

    if given.update and given.file is None:
        raise ScenarioError.at(Where("--update"), "name the pack to install, as in: install FILE.lfpack --update")
    return run_install(given.file, given.update)


def uninstall(given: Namespace) -> int:
    from game.studio.commands import run_uninstall

    return run_uninstall(given.id)


def schema(given: Namespace) -> int:
    from game.studio.commands import run_schema

    return run_schema(given.out)


def version(_: Namespace) -> int:
    from game.rules.reading.grammar import LANGUAGE

    print(f"Lanternfall {__version__} (rule language {LANGUAGE})")
    return 0


def conform(given: Namespace) -> int:
    from game.studio.conformance.command import run_conform

    _need_temporary_folder()
    return run_conform(given.scenario and _scenario(given.scenario), given.decisions, given.seed)


def reproduce(given: Namespace) -> int:
    from game.studio.conformance.command import run_reproduce

    return run_reproduce(given.report)
