"""What the commands `conform` and `reproduce` print. Each gives the exit status."""

from game.bots import LEVELS, make_bot
from game.engine.saves.container import SaveError
from game.engine.saves.header import read_header
from game.engine.saves.loading import load
from game.engine.saves.report import reproduce
from game.engine.saves.store import keep
from game.files.problems import ScenarioError, printable
from game.rules.library import find_scenarios, load_scenario
from game.studio.conformance.suite import Outcome, conform


def run_conform(scenario: str | None, decisions: int, seed: int) -> int:
    """With no scenario, checks all that are found."""
    failed = False
    for name in [scenario] if scenario else [found.folder for found in find_scenarios()]:
        loaded = load_scenario(name)
        outcome = conform(loaded, decisions, seed, every=20)
        print_outcome(loaded.id, outcome)
        failed |= bool(outcome.failures)
    return int(failed)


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
