"""What to simulate: checks a request, and fixes each game's seed and bots."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.bots import make_bot
from game.engine.opening import checked_options, checked_players, on_its_board
from game.files.problems import ScenarioError
from game.rules.about import OptionValue
from game.rules.scenario import Scenario

MOST_GAMES = 1_000_000
MOST_DECISIONS = 20_000


@dataclass(frozen=True)
class Request:
    scenario: str
    games: int = 100
    players: int | None = None
    bots: str = "normal"
    rotate: bool = False
    seed: int = 0
    options: Mapping[str, object] = field(default_factory=dict)
    against: Mapping[str, object] = field(default_factory=dict)
    effort: int = 100
    limit: int = MOST_DECISIONS


@dataclass(frozen=True)
class Plan:
    """All that a worker needs. A game depends only on this and on its number."""

    folder: Path
    games: int
    players: int
    levels: tuple[str, ...]
    side_levels: Mapping[str, str]
    rotate: bool
    seed: int
    option_sets: tuple[Mapping[str, OptionValue], ...]
    """One set, or two to compare."""
    effort: int
    limit: int

    def seed_of(self, number: int) -> int:
        return self.seed * MOST_GAMES + number

    def level_of(self, number: int, seat: int, side: str) -> str:
        by_seat = self.levels[(seat - number * self.rotate) % self.players]
        return self.side_levels.get(side_key(side), by_seat)


def side_key(side: str) -> str:
    """A side as it is typed, whatever its capitals and spaces."""
    return "_".join(side.casefold().split())


def plan_for(request: Request, scenario: Scenario, folder: Path) -> Plan:
    def refuse(message: str) -> ScenarioError:
        return ScenarioError.at(scenario.where, message)

    if not 1 <= request.games <= MOST_GAMES:
        raise refuse(f"--games must be from 1 to {MOST_GAMES:,}, not {request.games}")
    if request.limit < 1:
        raise refuse(f"--most-decisions must be 1 or more, not {request.limit}")
    levels, side_levels = [], {}
    for entry in request.bots.split(","):
        side, equals, level = entry.rpartition("=")
        make_bot(level := level.strip().lower(), effort=request.effort)
        if not equals:
            levels.append(level)
        elif scenario.side is None:
            raise refuse(f'--bots names the side "{side}", but this game has no "side" under "bots"')
        elif not side_key(side) or side_key(side) in side_levels:
            raise refuse(f'"{entry}" in --bots must name a side, and one that is not named already')
        else:
            side_levels[side_key(side)] = level
    levels = levels or ["normal"]
    one_each = request.players is None and len(levels) > 1 and len(levels) in scenario.players
    players = checked_players(scenario, len(levels) if one_each else request.players)
    if len(levels) > players:
        raise refuse(f"--bots names {len(levels)} seats, but there are {players} players")
    sets = [checked_options(scenario, request.options, players)]
    if request.against:
        sets.append(checked_options(scenario, {**request.options, **request.against}, players))
        checked_players(on_its_board(scenario, sets[1]), players)
        if sets[0] == sets[1]:
            raise refuse("--against changes no option, so there is nothing to compare")
    seated = tuple(levels[seat % len(levels)] for seat in range(players))
    settings = request.rotate, request.seed, tuple(sets), request.effort, request.limit
    return Plan(folder, request.games, players, seated, side_levels, *settings)
