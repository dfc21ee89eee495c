"""Finds what went up or down between two tables."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.ui.play.wording import signed
from game.views.index import TableIndex
from game.views.table import Look


@dataclass(frozen=True)
class Change:
    """A value that went up or down on something that both tables show."""

    id: str
    text: str
    rise: bool
    picture: str | None = None


def changes(before: TableIndex, after: TableIndex) -> list[Change]:
    found: list[Change] = []
    for name, new in after.looks.items():
        old = before.looks.get(name)
        if old is not None and old is not new and old != new:
            found += _changes(name, old, new)
    # A seat that looks like its pawn changes with it, and the news is told once.
    pawns = {seat: [replace(c, id=seat) for c in found if c.id in own] for seat, own in after.pawns.items()}
    return [change for change in found if change not in pawns.get(change.id, ())]


def _changes(name: str, old: Look, new: Look) -> Iterator[Change]:
    if new.count is not None or old.count is not None:
        gain = (new.count or 0) - (old.count or 0)
        if gain:
            yield Change(name, signed(gain), gain > 0)
    tracks = {track.name: track.at for track in old.tracks}
    for track in new.tracks:
        gain = track.at - tracks.get(track.name, track.at)
        if gain:
            yield Change(name, f"{signed(gain)} {track.name}", gain > 0)
    values = {badge.picture: badge.value for badge in old.badges}
    for badge in new.badges:
        was = values.get(badge.picture, "0")
        if badge.picture and badge.value != was and badge.value.isdecimal() and was.isdecimal():
            gain = int(badge.value) - int(was)
            yield Change(name, signed(gain), gain > 0, badge.picture)
