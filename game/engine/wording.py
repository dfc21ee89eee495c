"""Turns the parts of a rule's text into words."""

from collections.abc import Callable, Iterable, Mapping

from game.files.phrases import series
from game.rules.runtime.values import SIDES, Door, Route, Site, Thing, Value, Verbatim

Namer = Callable[[Thing], str]
LONGEST_TEXT = 20_000


def sentence(parts: Iterable[Value], name: Namer, terms: Mapping[str, str]) -> str:
    """A sentence that opens with a thing's name gets its capital, unless the name is a player's own."""
    parts = tuple(parts)
    text = "".join([words(part, name, terms) for part in parts])[:LONGEST_TEXT]
    if len(parts) > 1 and isinstance(parts[0], Thing) and text.startswith(("the ", "a ", "an ")):
        return text[0].upper() + text[1:]
    return text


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
    if isinstance(value, Site):
        return f"{name(value.c_room)}, facing {SIDES[value.placement.turns]}"
    if isinstance(value, dict):
        return words([f"{item} {words(key, name, terms)}" for key, item in value.items() if item], name, terms)
    if isinstance(value, tuple | list):
        return series(words(item, name, terms) for item in value[:100]) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else f"{value:g}" if isinstance(value, float) else str(value)
