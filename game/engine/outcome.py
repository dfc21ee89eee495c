"""How a match came out: won, drawn, or lost by all."""

from contextlib import suppress

from game.engine.match import Match
from game.engine.sides import sides
from game.files.problems import ScenarioError
from game.rules.runtime.state import SEATS
from game.rules.runtime.values import Thing
from game.views.review import Outcome


def outcome(match: Match) -> Outcome | None:
    if match.result is None:
        return None
    if match.result.winners:
        return Outcome.VICTORY
    if declared := match.scenario.review.no_winner.get(match.result.ending):
        return Outcome(declared)
    with suppress(ScenarioError):  # a fault in a look must not keep a finished match from being saved
        together = len(on := set(sides(match))) == 1 and "" not in on
        if match.players == 1 or together or all(_is_out(match, seat) for seat in match.state.slots[SEATS]):
            return Outcome.DEFEAT
    return Outcome.DRAW


def _is_out(match: Match, seat: Thing) -> bool:
    state, out = match.state, False
    with match.scenario.guard(state):
        for layer in match.scenario.presentation.looks[seat]:
            if layer.dimmed and (layer.applies is None or layer.applies(state, seat)):
                out = bool(layer.dimmed(state, seat))
    return out
