"""Words for what a save says of itself."""

from datetime import datetime

from game.files.phrases import quantity, series
from game.host.library import Header

CALLS = {"rewound": "rewound", "last round": "last round called", "carried over": "rules changed"}
CALLS["overlay"] = "designer’s overlay used"


def when(date: datetime) -> str:
    days = (datetime.now().astimezone().date() - date.date()).days
    day = {0: "Today", 1: "Yesterday"}.get(days) or f"{date.day} {date:%B} {date.year}"
    return f"{day}, {date:%H:%M}"


def result(header: Header) -> str:
    """Saves from before it was kept say only that the game is over."""
    if names := [header.names[seat][:40] for seat in header.winners[:20]]:
        return f"Won by {series(names)}"
    return {"draw": "A draw", "defeat": "Lost by all" if header.names[1:] else "Lost"}.get(header.outcome, "Finished")


def progress(header: Header) -> str:
    stage = result(header) if header.over else f"Round {header.round}" if header.round else "Setting up"
    return "  ·  ".join([stage, *(CALLS[call] for call in header.calls if call in CALLS), *header.extras.notes[:3]])


def players(header: Header) -> str:
    bots = header.extras.bots or (None,) * len(header.names)
    people = [name for name, level in zip(header.names, bots, strict=True) if level is None][:20]
    count = sum(level is not None for level in bots)
    return " and ".join(filter(None, (", ".join(people), quantity(count, "bot") if count else "")))
