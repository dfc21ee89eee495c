"""A position that looks the same to a viewer, made from nothing but what the viewer can see and a seed."""

from collections.abc import Callable

from game.engine.secrecy.choosing import chosen_again
from game.engine.secrecy.dealing import Unseen, deal
from game.engine.secrecy.deriving import Deriving, with_pieces_swapped
from game.engine.secrecy.rerunning import Rerunner
from game.engine.secrecy.trail import Steps
from game.engine.secrecy.viewer import Viewer
from game.rules.runtime.held import Cause, causes
from game.rules.runtime.running import listed_again, resume
from game.rules.runtime.state import State

_ATTEMPTS = 30
"""Deals tried for one in which the seat sees what it saw, and whoever is to act still has a move."""
_RUNS = 400
"""The most steps that are run again in trying them."""


def imagined(viewer: Viewer, seed: int, steps: Steps) -> tuple[State, Callable[[], Steps]]:
    """`steps` are those of the trail. Also gives a way to the steps that would have led to the new position."""
    scenario, real = viewer.scenario, viewer.state
    rules = Rerunner(scenario, viewer.seat)
    closed, slots = viewer.out_of_sight()
    vouched = bool(steps) and slots.isdisjoint(f.slot for f in scenario.presentation.secret_fields if f.could_be)
    if steps and Cause.CHOSEN in causes(real.stack, scenario.secrets.held):
        steps, real = chosen_again(rules, steps, real, f"{seed:x}")
    deriving = Deriving(rules, steps, real)
    unseen = Unseen(viewer.seat, closed, viewer.face_down() if scenario.presentation.face_down else [], slots)
    for attempt in range(_ATTEMPTS):
        dealt = real.copy()
        swaps = deal(scenario, dealt, unseen, f"{seed:x} {attempt}")
        state, fits = with_pieces_swapped(dealt, swaps) if swaps else dealt, True
        # Where only what an expression gives is dealt, the scenario vouches that it fits all that the seat has seen.
        trusted = vouched and not swaps
        if steps and (swaps or slots) and (deriving.holds_findings if trusted else deriving.needed):
            _, state, fits = deriving.under(dealt, swaps, slots)
            fits = fits or trusted
        if state.decision is not None and (swaps or slots or steps):
            state = state.copy() if steps else state
            state.decision = state.decision and listed_again(state, state.decision)
        moves_left = real.decision is None or state.decision is not None
        same = not slots or Viewer(scenario, state, viewer.seat).out_of_sight() == (closed, slots)
        if moves_left and same and (fits or attempt * len(steps) > _RUNS):
            break
    if not moves_left:
        resume(state, scenario.functions.named, None)
    if not steps:
        return state, tuple
    then = dealt.copy()
    return state, lambda: deriving.under(then, swaps, slots)[0]
