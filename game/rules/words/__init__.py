"""The words of the language. Each is declared once, with its shape, its description and its meaning."""

from game.rules.words import (
    asking,
    board,
    chance,
    changes,
    dealing,
    features,
    flow,
    geometry,
    hints,
    links,
    lists,
    rooms,
    telling,
    things,
    tiles,
    together,
)

__all__ = [
    "asking",
    "board",
    "chance",
    "changes",
    "dealing",
    "features",
    "flow",
    "geometry",
    "hints",
    "links",
    "lists",
    "rooms",
    "telling",
    "things",
    "tiles",
    "together",
]
