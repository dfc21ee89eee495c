"""The choice in set-up that asks for something that the people at the table have not seen."""

import secrets
from collections.abc import Iterable, Mapping

from game.host.record.file import peek
from game.host.record.players import Record
from game.host.seating import Seating
from game.rules.about import About, Option

UNSEEN = "(unseen)"
"""As an option's value. No choice can have this name."""


def times_seen(record: Record, game: str, option: Option, names: Iterable[str]) -> dict[str, tuple[int, int]]:
    """For each remembered choice: how many of these people have seen it, and how often in all."""
    games = [player.games[game] for name in names if (player := record.player(name)) and game in player.games]
    seen = [each.seen[option.id].times for each in games if option.id in each.seen]
    choices = option.remembered.choices if option.remembered else ()
    return {id: (sum(id in times for times in seen), sum(times.get(id, 0) for times in seen)) for id in choices}


def settled(about: About, options: Mapping[str, object], seating: Seating) -> dict[str, object]:
    """Each UNSEEN becomes a choice that is new to all, or else to as many as can be, and the least seen of those."""
    chosen, names = dict(options), [seating.names[seat] for seat in seating.people]
    for option in about.options:
        if option.remembered and options.get(option.id) == UNSEEN:
            seen = times_seen(peek(), about.id, option, names)
            chosen[option.id] = secrets.choice([id for id in seen if seen[id] == min(seen.values())])
    return chosen


def prospect(record: Record, game: str, option: Option, seating: Seating) -> str:
    """What set-up says of the choice."""
    seen = times_seen(record, game, option, [seating.names[seat] for seat in seating.people])
    if new := sum(people == 0 for people, _ in seen.values()):
        return f"{new} of {len(seen)} {'is' if new == 1 else 'are'} new to everyone here."
    if any(people < len(seating.people) for people, _ in seen.values()):
        return "None is new to everyone here, so you get one that the fewest of you have seen."
    return f"You have seen all {len(seen)}, so you get one that you have played least."
