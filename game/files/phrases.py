"""Counts, lists and titles, as messages write them."""

import re
from collections.abc import Iterable


def quantity(count: int, noun: str) -> str:
    """Such as "1 game" or "1,000 games"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def series(items: Iterable[object], conjunction: str = "and") -> str:
    """Such as "a, b and c"; empty for no items."""
    words = [str(item) for item in items]
    return f" {conjunction} ".join([", ".join(words[:-1]), words[-1]] if len(words) > 1 else words)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def heading(name: str) -> str:
    """A name as a title. In a sentence, and so in a look, it may be "the old well"."""
    return capitalised(re.sub(r"^(a|an|the) ", "", name))


def opening(name: str) -> str:
    """A name as it begins a sentence. One with no article may be a player's own, and stays as it is."""
    return capitalised(name) if name.startswith(("the ", "a ", "an ")) else name
