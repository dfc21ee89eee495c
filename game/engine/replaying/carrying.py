"""Carries a match over to corrected or edited rules, as far as its history fits them."""

from dataclasses import dataclass
from math import inf
from time import thread_time

from game.engine.history.drawn import Misfit
from game.engine.history.entries import CARRIED_OVER, OVERLAY_USED, REWOUND, entries
from game.engine.match import Match
from game.engine.replaying.transcript import begin, beginning_of, following, line_of
from game.files.content import Content
from game.files.problems import ScenarioError
from game.rules.library import content_of, describe, installed_folders, load_from, worked_folders
from game.rules.scenario import Scenario
from game.rules.seat_options import is_option


@dataclass(frozen=True)
class Carried:
    match: Match | None
    """After the last entry that fits; None if not even set-up does. It is watched if the old one is."""
    fitted: int
    total: int
    why: str
    """Where the history stops fitting, and why; nothing if all of it fits."""


def installed(scenario: Scenario) -> Scenario:
    """The scenario as its files now are. Raises ScenarioError."""
    return load_from(*installed_content(scenario), board=scenario.board_id, lesson=scenario.lesson_file)


def installed_content(scenario: Scenario) -> tuple[Content, str]:
    """Where its files are on disk, even if it came out of a save. Raises ScenarioError."""
    if not scenario.content.held:
        return Content(scenario.content.folders), scenario.folder
    for folder in installed_folders():
        if folder.name == scenario.id:
            return content_of(folder)
    for folder in worked_folders():
        # Anyone's game may have the id of a worked one.
        about = describe(folder, shipped=True, brief=True).about if folder.name == scenario.id else None
        if about and (about.name, about.author) == (scenario.about.name, scenario.about.author):
            return content_of(folder)
    raise ScenarioError.at(scenario.where, f'"{scenario.about.name}" is not installed; only the save has its rules')


def carry_over(old: Match, scenario: Scenario, *, noted: bool = True, seconds: float = inf) -> Carried:
    """The old match is not changed. With `noted`, the new one says in its log that the rules have changed.

    Where a saved history no longer replays, the new match begins at the first position that can be trusted.
    """
    deadline, old = thread_time() + seconds, old.copy()
    old.read_history()
    past = entries(old.history)
    options = {name: value for name, value in old.options.items() if is_option(scenario.about, name)}
    try:
        match = begin(scenario, old.players, old.seed, options, old.names, beginning_of(old))
    except Misfit as misfit:
        return Carried(None, 0, len(past), f"The game's set-up does not fit these rules: {misfit}.")
    fitted, why = len(past), ""
    try:
        for _ in following(match, map(line_of, past)):
            if thread_time() > deadline:
                raise Misfit(f"the history takes more than {seconds} seconds to follow")
    except Misfit as misfit:
        fitted = match.length
        why = f"Decision {old.start + fitted + 1} of {old.length} does not fit these rules: {misfit}."
        match.state = match.position_after(match.history)
    match.state.events = None if old.state.events is None else []
    for call in (REWOUND, OVERLAY_USED) if old.earlier else ():
        if call.id in old.calls and call.id not in match.calls:
            match.call(call)
    if noted:
        match.call(CARRIED_OVER)
    return Carried(match, fitted, len(past), why)
