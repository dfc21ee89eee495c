"""Makes hosts: for a new match, for a save, and for a match that goes on under corrected rules."""

import secrets
from collections.abc import Generator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.bots import LEVELS
from game.engine.match import Match
from game.engine.replaying.carrying import carry_over, installed, installed_content
from game.engine.saves.header import Header
from game.engine.saves.loading import load
from game.engine.saves.store import Listed, opening_listed
from game.files.problems import ScenarioError, Where
from game.host.host import Host
from game.host.lessons.tutor import Tutor
from game.host.record.unseen import UNSEEN, settled
from game.host.seating import Seating, Sharing
from game.rules.library import load_from, load_scenario
from game.rules.scenario import Scenario


class Opened(NamedTuple):
    host: Host
    header: Header
    warning: str = ""


class CarriedOver(NamedTuple):
    host: Host | None
    """None if not even set-up fits."""
    why: str
    """Where the history stops fitting; nothing if all of it fits."""
    lost: int
    """How many decisions come after that."""


def new_match(game: Path | Scenario, seating: Seating, options: Mapping[str, object], seed: int | None = None) -> Host:
    """Raises ScenarioError."""
    scenario = load_scenario(game, options.get("board")) if isinstance(game, Path) else game
    seed = secrets.randbelow(10**9) if seed is None else seed
    chosen = settled(scenario.about, options, seating)
    host = Host(Match(scenario, len(seating.names), seed, chosen, names=seating.names, watched=True), seating)
    host.record.unseen = tuple(id for id, value in options.items() if value == UNSEEN)
    return host


def rematch(old: Host) -> Host:
    """The same rules, seats and options with new luck. A lesson starts again; after one, it is the real game."""
    if (scenario := old.dealer.match.scenario).lesson and old.status.lesson:
        return Tutor(scenario, old.seating.names)
    if scenario.lesson:
        return new_match(load_from(*installed_content(scenario), board=scenario.board_id), old.seating, {})
    match = old.dealer.match
    again = {option.id: UNSEEN for option in match.scenario.about.options if option.id in old.record.unseen}
    return new_match(match.scenario, old.seating, {**match.options, **again})


def open_listed(listed: Listed) -> Generator[float, None, Opened]:
    """Gives the share that is done as it goes. Raises SaveError."""
    match, header, warning = yield from opening_listed(listed)
    return Opened(_resumed(match, header, _seating_of(header), None if warning else listed), header, warning)


def open_file(path: Path, people: int | None = None) -> Opened:
    """With `people`, that many first seats are people's, whoever played them before. Raises SaveError."""
    match, header = load(path, watched=True)
    seating = _seating_of(header)
    if people is not None:
        if not 0 <= people <= match.players:
            raise ScenarioError.at(Where(str(path)), f"--humans must be from 0 to {match.players}, not {people}")
        bots = tuple(None if seat < people else level or "normal" for seat, level in enumerate(seating.bots))
        seating = replace(seating, bots=bots)
    return Opened(_resumed(match, header, seating, None), header)


def _seating_of(header: Header) -> Seating:
    """A save that does not say who plays has one person. A level that is unknown here becomes the usual one."""
    bots = header.extras.bots or Seating.usual(len(header.names), 1).bots
    levels = tuple(level if level is None or level in LEVELS else "normal" for level in bots)
    return Seating(header.names, levels, Sharing.TV if header.extras.sharing == Sharing.TV else Sharing.LAPTOP)


def _resumed(match: Match, header: Header, seating: Seating, source: Listed | None) -> Host:
    if header.extras.trail is not None and match.scenario.lesson:
        with suppress(ScenarioError):  # its position can still be played on
            return Tutor(match.scenario, match.names, header.extras.trail)
    host = Host(match, seating)
    host.record.resume(header)
    host.dealer.keep_habits(header.extras.habits)
    host.autosave.notes, host.autosave.wanted, host.autosave.continues = header.extras.notes, True, source
    return host


def under_installed_rules(old: Host) -> CarriedOver | None:
    """None if they are the rules that the match has. Raises ScenarioError if they do not load."""
    match = old.dealer.match
    if old.status.lesson or (scenario := installed(match.scenario)).files == match.scenario.files:
        return None
    carried = carry_over(match, scenario)
    if host := Host(carried.match, old.seating) if carried.match else None:
        host.autosave.notes, host.autosave.wanted = old.autosave.notes, old.autosave.wanted
        host.record.follow(old.record)
        host.dealer.keep_habits(old.dealer.habits)
    return CarriedOver(host, carried.why, carried.total - carried.fitted)
