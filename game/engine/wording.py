"""Turns the parts of a rule's text into words."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from game.files.phrases import opening, series
from game.rules.runtime.values import SIDES, Door, Route, Site, Thing, Value, Verbatim

Namer = Callable[[Thing], str]
LONGEST_TEXT = 20_000
_ENDS = (". ", "! ", "? ", "\n")


def own_name(thing: Thing, names: Sequence[str]) -> str:
    """As it was declared, or for a seat its player's; whatever its looks may call it."""
    return names[thing.seat] if 0 <= thing.seat < len(names) else thing.c_name


def sentence(parts: Iterable[Value], name: Namer, terms: Mapping[str, str]) -> str:
    """Wherever a sentence opens with the name of a thing, or of several, that gets its capital."""
    parts = tuple(parts)
    text = ""
    for part in parts:
        more = words(part, name, terms)
        opens = text.endswith(_ENDS) if text else len(parts) > 1
        text += opening(more) if opens and isinstance(part, Thing | tuple | list) else more
    return text[:LONGEST_TEXT]


def words(value: Value, name: Namer, terms: Mapping[str, str]) -> str:
    if isinstance(value, Verbatim):
        return str(value)
    if isinstance(value, str):
        return terms.get(value, value)
    if isinstance(value, Thing):
        return name(value)
    if isinstance(value, Route):
        return name(value.c_end)
    if isinstance(value, Door):
        return f"the {SIDES[value.side]} door of {name(value.c_room)}"
    if isinstance(value, Site) and value.c_room.space and value.c_room.space.sides:
        at = value.placement
        return f"{name(value.c_room)} at column {at.column + 1}, row {at.row + 1}, facing {SIDES[at.turns]}"
    if isinstance(value, Site):
        return f"{name(value.c_room)}, facing {SIDES[value.placement.turns]}"
    if isinstance(value, dict):
        return words([f"{item} {words(key, name, terms)}" for key, item in value.items() if item], name, terms)
    if isinstance(value, tuple | list):
        return series(words(item, name, terms) for item in value[:100]) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else f"{value:g}" if isinstance(value, float) else str(value)
