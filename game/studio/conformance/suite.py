"""Plays seeded games over the player counts and house rules, with the checks along the way."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.engine.hints import scores
from game.engine.match import Match
from game.engine.moves import IllegalMove, Move
from game.engine.review import reviewing, seen, verdict
from game.engine.saves.container import SaveError
from game.engine.saves.loading import finished
from game.engine.saves.report import report_of, show_everything
from game.engine.saves.writing import Snapshot
from game.files.problems import ScenarioError
from game.rules.about import Option, OptionValue
from game.rules.scenario import Scenario
from game.studio.conformance.checks import QUICK, THOROUGH, Broken, Probe

LONGEST_GAME = 20_000
"""Decisions after which a game is left for a new one."""
_MOST_FAILURES = 10


@dataclass(frozen=True)
class Failure:
    game: str
    """Its seed, players and options, and how far it had come."""
    message: str
    report: Snapshot | None = field(repr=False)
    """None if set-up itself failed."""

    def __str__(self) -> str:
        return f"{self.message}\n  in {self.game}"


@dataclass
class Outcome:
    decisions: int = 0
    examined: int = 0
    """Decisions that had every check."""
    games: int = 0
    finished: int = 0
    failures: list[Failure] = field(default_factory=list)


def conform(
    scenario: Scenario,
    decisions: int,
    seed: int = 0,
    *,
    every: int = 1,
    most_moves: int = 200,
    hinted: bool = True,
    options: Mapping[str, object] | None = None,
) -> Outcome:
    """The quick checks are made at each decision, and the rest at one in `every`.

    With `hinted`, every other game leans on the scenario's hints, and so goes where random play seldom does.
    Every game is on the scenario's own board, and has the `options` given.
    """
    fixed = {**(options or {}), **({"board": scenario.board_id} if scenario.board_id else {})}
    outcome = Outcome()
    with TemporaryDirectory(prefix="lanternfall-") as scratch:
        for number in range(decisions):
            random = Random(f"{seed} {number}")
            players, varied = _settings(scenario, number, random)
            options = {**varied, **fixed}
            dice, probe, start = random.getrandbits(30), None, outcome.decisions
            outcome.games += 1
            try:
                probe = Probe(Match(scenario, players, dice, options, watched=True), random, Path(scratch), most_moves)
                _play(probe, outcome, min(decisions, start + LONGEST_GAME), every, hinted and number % 2 == 1)
            except (Broken, ScenarioError, IllegalMove, SaveError) as error:
                game = f"a game of {players} with seed {dice} and options {options}"
                if all(failure.message != str(error) for failure in outcome.failures):
                    where = f"{game}, after {outcome.decisions - start} decisions"
                    outcome.failures.append(Failure(where, str(error), _report(probe, error) if probe else None))
                outcome.decisions += 1
            if outcome.decisions >= decisions or len(outcome.failures) == _MOST_FAILURES:
                break
    return outcome


def _report(probe: Probe, error: Exception) -> Snapshot:
    if probe.trying and probe.trying[0].real:
        return report_of(*probe.trying, error)
    return report_of(probe.match, None, error)


def _settings(scenario: Scenario, number: int, random: Random) -> tuple[int, dict[str, OptionValue]]:
    """The first game has the usual rules. Later ones change a few."""
    about = scenario.about
    options = dict(random.choice(about.presets).options) if about.presets and number % 5 == 4 else {}
    house_rules = about.options[1:] if about.boards else about.options
    options |= {option.id: _value(option, random) for option in house_rules if number and random.random() < 0.3}
    return scenario.players[-1 - number // 2 % len(scenario.players)], options


def _value(option: Option, random: Random) -> OptionValue:
    if isinstance(option.default, bool):
        return not option.default
    if isinstance(option.default, str):
        return random.choice(list(option.choices))
    most = option.most if option.today else min(option.most, max(2 * option.default, option.least + 10))
    return random.choice([option.least, random.randint(option.least, most)])


def _play(probe: Probe, outcome: Outcome, until: int, every: int, hinted: bool) -> None:
    match, random = probe.match, probe.random
    while True:
        for check in QUICK:
            check(probe)
        thorough = match.result is not None or (outcome.decisions + 1) % every == 0
        if match.state.events is not None:
            show_everything(match)
        if match.result is not None:
            finished(reviewing(match, strict=True))
            verdict(match)
            seen(match)
        if thorough:
            outcome.examined += 1
            for check in THOROUGH:
                check(probe)
        if match.result is not None or outcome.decisions >= until:
            outcome.finished += match.result is not None
            return
        move = _choice(match, random, hinted)
        probe.seen.append(move)
        del probe.seen[:-40]
        # What a move tells the window is checked more often than the rest, since each line of the log is a rule.
        match.state.events = [] if random.randrange(every) < 4 else None
        probe.play(match, move)
        outcome.decisions += 1


def _choice(match: Match, random: Random, hinted: bool) -> Move:
    moves = match.legal_moves()
    if hinted and random.random() < 0.7:
        scored = scores(match)
        return moves[scored.index(max(scored))]
    return moves[random.randrange(len(moves))]
