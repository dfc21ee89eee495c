"""What the commands `conform` and `reproduce` print. Each gives the exit status."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from game.bots import LEVELS, make_bot
from game.engine.opening import checked_options
from game.engine.saves.container import SaveError
from game.engine.saves.header import read_header
from game.engine.saves.loading import load
from game.engine.saves.report import reproduce
from game.engine.saves.store import keep
from game.files.problems import ScenarioError, printable
from game.rules.about import CLASSIC
from game.rules.library import installed_folders, load_scenario, worked_folders
from game.rules.scenario import Scenario
from game.studio.conformance.suite import Outcome, conform


def run_conform(scenario: str | None, decisions: int, seed: int, options: Mapping[str, object] | None = None) -> int:
    """With no scenario, checks all that are found."""
    failed = False
    for name in [scenario] if scenario else [*installed_folders(), *worked_folders()]:
        for loaded in _on_boards(name, options or {}):
            outcome = conform(loaded, decisions, seed, every=20, options=options)
            print_outcome(loaded.id + f" ({loaded.board_id})" * (loaded.board_id not in (None, CLASSIC)), outcome)
            failed |= bool(outcome.failures)
    return int(failed)


def _on_boards(name: str | Path, options: Mapping[str, object]) -> Iterator[Scenario]:
    """On the board that the options name, or else on each. An inherited board that does not load is passed over."""
    first = load_scenario(name, options.get("board"))
    checked_options(first, options, max(first.players))
    yield first
    for board in () if "board" in options else first.about.boards[1:]:
        try:
            yield load_scenario(name, board.id)
        except ScenarioError as error:
            if not board.inherited:
                raise
            print(printable(f"{first.id} ({board.id}): not played: {error.problems[0]}"))


def print_outcome(id: str, outcome: Outcome) -> None:
    for failure in outcome.failures:
        print(*map(printable, str(failure).split("\n")), sep="\n")
        try:
            if failure.report:
                print(printable(f"  report: {keep(failure.report)}"))
        except SaveError as error:
            print(f"  no report: {error}")
    print(
        printable(f"{id}: {outcome.decisions:,} decisions, {outcome.examined:,} with every check;"),
        f"{outcome.finished:,} of {outcome.games:,} games finished; failures: {len(outcome.failures)}",
        flush=True,
    )


def _fault_in_thinking(path: str) -> ScenarioError | None:
    """A report with no move may be of a bot's hints, so the seat's bot is asked, with several guesses at secrets."""
    match, header = load(path)
    if header.faulty_move is not None or match.to_act is None:
        return None
    level = header.extras.bots[match.to_act] if header.extras.bots else None
    try:
        for seed in range(5):
            make_bot(level if level is not None and level in LEVELS else "normal", seed).choose(match)
    except ScenarioError as error:
        return error
    return None


def run_reproduce(path: str) -> int:
    reported, fault = read_header(path).fault, reproduce(path) or _fault_in_thinking(path)
    if reported:
        print("Reported:", *map(printable, reported.split("\n")), sep="\n  ")
    print("No fault comes now." if fault is None else f"It comes again:\n  {fault}")
    return int(fault is not None)
