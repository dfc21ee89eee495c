"""How long each kind of event holds the table."""

import math

from game.views.events import Event, Rolled, Said, Shown

LETTERS_A_SECOND = 22
LAST_LINE = 0.9
"""Seconds, at the usual speed, for a last look at a stage that waits for nobody."""
STEP = 0.15
"""The least for a move on the board."""


def seconds_for(event: Event, speed: float) -> float:
    """How long an event holds the table, apart from the board's own animation. Speed shortens reading less."""
    if isinstance(event, Said) and event.title:
        return math.inf if event.wait else (1.3 + len(event.text) / LETTERS_A_SECOND) / math.sqrt(speed)
    if isinstance(event, Shown):
        return (2.0 + len(event.card.text) / LETTERS_A_SECOND) / math.sqrt(speed)
    if isinstance(event, Rolled):
        return 0.0 if event.quiet or not event.dice else (1.6 if event.bonus or any(event.each) else 1.2) / speed
    return 0.35 / speed if isinstance(event, Said) and event.text else 0.0


def seconds_on_stage(event: Event, waits: bool) -> float:
    """At the usual speed. What a stage shows stays there, so one that `waits` for a person leaves no time to read."""
    if isinstance(event, Shown):
        return 0.6 if waits else 1.6
    if isinstance(event, Rolled):
        return 0.9 if waits else 2.2 if event.outcomes else 1.3
    return 0.3
