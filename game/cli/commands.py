"""What each command does. Each imports what it needs only when it runs, so that the menu opens quickly."""

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game import __version__
from game.engine.saves.container import is_save
from game.files.home import home_folder
from game.files.names import entries
from game.files.phrases import capitalised, quantity
from game.files.problems import ScenarioError, Where, printable
from game.files.writing import write_together, writing_to

if TYPE_CHECKING:
    from game.rules.scenario import Scenario


def _say(*lines: str) -> int:
    print(*map(printable, lines), sep="\n")
    return 0


def _scenario(target: str) -> str:
    from game.studio.places import scenario_for

    _warn_if_ambiguous(target)
    return str(scenario_for(target))


def _options(target: str, given: Namespace) -> dict[str, object]:
    from game.studio.places import options_for

    return options_for(target) | dict(given.option)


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


def menu(given: Namespace) -> int:
    from game.ui.launch import open_menu

    return open_menu(given.files)


def play(given: Namespace) -> int:
    from game import load_scenario
    from game.engine.opening import checked_players
    from game.host.opening import new_match
    from game.host.seating import Seating
    from game.ui.launch import open_match

    if is_save(Path(given.scenario)):
        return _play_save(given)
    options = _options(given.scenario, given)
    scenario = load_scenario(_scenario(given.scenario), options.get("board"))
    players = checked_players(scenario, given.players)
    people = 0 if given.watch else 1 if given.humans is None else given.humans
    if not 0 <= people <= players:
        raise ScenarioError.at(scenario.where, f"--humans must be from 0 to {players}, not {people}")
    return open_match(new_match(scenario, Seating.usual(players, people), options, given.seed))


def learn(given: Namespace) -> int:
    from game.host.lessons.opening import new_lesson
    from game.rules.library import locate
    from game.ui.launch import open_match

    return open_match(new_lesson(locate(_scenario(given.scenario)), given.lesson))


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
    from game.rules.library import find_scenarios, find_worked_games

    for found in (*find_scenarios(), *find_worked_games()):
        if about := found.about:
            counts = "–".join(map(str, sorted({about.players[0], about.players[-1]})))
            print(printable(f"{found.id:<12} {about.name} ({counts} players, about {about.minutes} minutes)"))
        else:
            print(printable(f"{found.id:<12} cannot be played:"), *found.problems, sep="\n  ")
    return 0


def check(given: Namespace) -> int:
    """Warnings alone do not fail."""
    from game.cli.tiled import started_by_tiled
    from game.studio.check import check_path

    _warn_if_ambiguous(given.path)
    problems = check_path(given.path)
    warnings = sum(problem.warning for problem in problems)
    errors = len(problems) - warnings
    counts = [quantity(count, word) for count, word in ((errors, "error"), (warnings, "warning")) if count]
    for_tiled = bool(problems) and (given.tiled or started_by_tiled())
    for problem in problems:
        print(problem, file=sys.stderr if for_tiled else sys.stdout, flush=for_tiled)
    print(", ".join(counts) or "No problems found.")
    return int(bool(errors))


def examples(given: Namespace) -> int:
    from game.rules.library import content_of, load_scenario, locate
    from game.rules.reading.lessons import lesson_titles
    from game.studio.examples import lesson_problems, load_suite

    scenario = _scenario(given.scenario)
    content, folder = content_of(locate(scenario))
    suite = load_suite(content, folder)
    runs = [(example.name, example.where, partial(suite.run, example)) for example in suite.examples]
    for lesson in lesson_titles(content, folder):
        taken = partial(lesson_problems, content.aside(), folder, lesson.file)
        runs.append((lesson.name, Where(content.shown(lesson.file)), taken))
    chosen = [(name, where, run) for name, where, run in runs if given.only.lower() in f"{where.file} {name}".lower()]
    if not chosen:
        load_scenario(scenario)
        print("There are no such examples." if given.only else "This scenario has no examples.")
        return int(bool(given.only))
    failed, printed = 0, set()
    for name, where, run in chosen:
        problems = run()
        failed += bool(problems)
        if problems and problems not in printed:
            printed.add(problems)
            print(printable(f"FAILED {name} ({where})"), *problems, sep="\n  ")
    print(f"{len(chosen) - failed} passed, {failed} failed")
    return int(bool(failed))


def simulate(given: Namespace) -> int:
    from game.studio.simulate.command import run_simulate
    from game.studio.simulate.plan import MOST_DECISIONS, Request

    def picture(scenario: "Scenario") -> bytes:
        from game.ui.mapdraw.backdrop import backdrop

        return backdrop(scenario.content, scenario.board.drawing)

    _need_temporary_folder()
    settings = _scenario(given.scenario), given.games, given.players, given.bots, given.rotate, given.seed or 0
    limit = MOST_DECISIONS if given.limit is None else given.limit
    request = Request(*settings, _options(given.scenario, given), dict(given.against), given.effort, limit)
    return run_simulate(request, given.workers, given.json, given.report, picture)


def render(given: Namespace) -> int:
    from game.rules.library import locate
    from game.studio.places import is_map, with_options
    from game.ui.render import render_board, run_render

    if given.option and (is_map(given.source) or is_save(given.source)):
        raise ScenarioError.at(Where(str(given.source)), "--option chooses among a scenario's boards; leave it out")
    if is_save(given.source):
        from game.ui.save_commands import render_save

        return render_save(given.source, given.out)
    if given.option or not given.source.suffix:
        scenario = _scenario(str(given.source))
        loaded = with_options(scenario, dict(given.option))
        if loaded.board.spaces:
            return render_board(loaded.content, loaded.board.file, given.out)
        from game.ui.save_commands import render_table

        return render_table(locate(scenario), dict(given.option), min(loaded.players), given.out)
    return run_render(given.source, given.out)


def new(given: Namespace) -> int:
    from game.studio.making import Identity, free_id, new_game

    title = given.folder.resolve().name.replace("_", " ")
    identity = Identity(free_id(title, may_hide=True), given.name or capitalised(title), given.author)
    return _report_made(new_game(given.starter, identity, given.folder))


def copy(given: Namespace) -> int:
    from game.studio.making import Identity, copy_game, make_variant

    make = make_variant if given.variant else copy_game
    return _report_made(make(_scenario(given.scenario), Identity(given.id, given.name, given.author), given.into))


def _report_made(scenario: Path) -> int:
    from game.studio.places import is_map

    root, games = scenario.parent.parent, home_folder() / "games"
    in_menu = root.resolve().parent == games.resolve()
    handle = scenario.name if in_menu else f'"{root}"' if len(entries(scenario.parent)) == 1 else f'"{scenario}"'
    maps = f"  Maps:  open {next(root.rglob('[!.]*.tiled-project'))} in Tiled"
    return _say(
        f'Made the game "{scenario.name}" in {root}',
        f"  Rules: {scenario / 'scenario.yaml'}",
        *([maps] if any(map(is_map, root.rglob("*"))) else []),
        f"  Play:  lanternfall play {handle}",
        "It is in the menu." if in_menu else f"To have it in the menu, keep its folder in {games}",
    )


def pack(given: Namespace) -> int:
    from game.studio.packs import pack_game

    return _say(f"Wrote {pack_game(_scenario(given.scenario), given.out)}")


def install(given: Namespace) -> int:
    from game.studio.packs import install_pack, installed_packs

    if given.update and given.file is None:
        raise ScenarioError.at(Where("--update"), "name the pack to install, as in: install FILE.lfpack --update")
    if given.file is None:
        rows = [f"{p.id:<12} {p.title} by {p.author or 'Anonymous'}" for p in installed_packs().values()]
        return _say(*rows or ["No packs are installed."])
    pack, kept = install_pack(given.file, update=given.update)
    return _say(f"Installed {pack.title}. Play it with: lanternfall play {pack.id}", *_kept(kept))


def uninstall(given: Namespace) -> int:
    from game.studio.packs import remove_pack

    kept = remove_pack(given.id)
    return _say(f'Removed "{given.id}".', *_kept(kept))


def _kept(folder: Path | None) -> list[str]:
    return [f"You had edited its files, so they are kept in {folder}"] if folder else []


def schema(given: Namespace) -> int:
    from game.studio.manual import generated_files

    files, folder = generated_files(), given.out
    if folder is None:
        print(files["rules.schema.json"], end="")
        return 0
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        write_together({folder / name: text.encode() for name, text in files.items()})
    return _say(f"Wrote {', '.join(files)} in {folder}")


def version(_: Namespace) -> int:
    from game.rules.reading.grammar.common import LANGUAGE

    print(f"Lanternfall {__version__} (rule language {LANGUAGE})")
    return 0


def conform(given: Namespace) -> int:
    from game.studio.conformance.command import run_conform

    _need_temporary_folder()
    if given.option and not given.scenario:
        raise ScenarioError.at(Where("--option"), "name the scenario whose option this is")
    options = _options(given.scenario, given) if given.scenario else {}
    return run_conform(given.scenario and _scenario(given.scenario), given.decisions, given.seed, options)


def reproduce(given: Namespace) -> int:
    from game.studio.conformance.command import run_reproduce

    return run_reproduce(given.report)
