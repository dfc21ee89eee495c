"""Says which rolls a person makes for themselves. The match has rolled already, so it is a pause in the telling."""

from game.host.story.concern import Concern
from game.host.story.feed import Cue
from game.views.events import Event, Rolled


def is_own_roll(cue: Cue) -> bool:
    roll = cue.event
    if not isinstance(roll, Rolled) or roll.quiet or not roll.dice:
        return False
    return cue.concern is Concern.OWN and roll.seat is not None and roll.seat == cue.person


def waits_for_person(cue: Cue, before: Cue) -> bool:
    """Not if the button that they have just pressed was the roll: the rules say so, or there is nothing to read."""
    roll = cue.event
    if not (isinstance(roll, Rolled) and is_own_roll(cue)) or roll.at_once:
        return False
    pressed = type(before.event) is Event and before.person == cue.person
    return not pressed or roll.need is not None or bool(roll.outcomes or roll.why)
