"""The words of the language. Each is declared once, with its shape, its description and its meaning."""

from game.rules.words import asking, boards, chance, changes, dealing, flow, hints, lists, telling, things, together

__all__ = [
    "asking",
    "boards",
    "chance",
    "changes",
    "dealing",
    "flow",
    "hints",
    "lists",
    "telling",
    "things",
    "together",
]
