"""Finds things on a table by id, and what changed between two tables."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from game.views.table import Look, Panel, PieceView, SeatView, Table, Track


def seat_id(seat: int) -> str:
    return f"seat_{seat + 1}"


def unstacked(pieces: Iterable[PieceView]) -> Iterator[PieceView]:
    """Each piece, followed by all that it carries."""
    for piece in pieces:
        yield piece
        yield from unstacked(piece.carried)


class Survey:
    """An index of one table."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.looks: dict[str, Look] = {}
        self.space_of: dict[str, str] = {}
        """Where each piece on the board stands. Carried pieces are left out: they cannot be pointed at there."""
        self.held: set[str] = set()
        """The cards in hands and panels."""
        self.pawns: dict[str, list[str]] = {}
        """For each seat's id, the pieces on the board that stand for it."""
        for name, space in table.spaces.items():
            self.looks[name] = space.look
            for piece in space.pieces:
                self.space_of[piece.look.id] = name
                self.looks.update((part.look.id, part.look) for part in unstacked([piece]))
        holders: list[SeatView | Panel] = [*table.seats, *table.panels]
        for holder in holders:
            self.looks.setdefault(holder.look.id, holder.look)
            for card in unstacked(holder.cards):
                self.looks[card.look.id] = card.look
                self.held.add(card.look.id)
        self.looks.pop("", None)
        self.space_of.pop("", None)
        self.held.discard("")
        for seat in table.seats:
            colour = seat.look.colour
            own = [p for p in self.space_of if self.looks[p].form == "pawn" and self.looks[p].colour == colour]
            self.pawns[seat_id(seat.seat)] = own if colour else []

    def seat_of(self, piece: str) -> str | None:
        return next((seat for seat, pawns in self.pawns.items() if piece in pawns), None)

    def anchor(self, name: str) -> str | None:
        """The space or piece on the board at which to show news of a space, piece or seat."""
        if name in self.table.spaces or name in self.space_of:
            return name
        return next(iter(self.pawns.get(name, ())), None)

    def in_sight(self, name: str) -> bool:
        return name in self.table.spaces or name in self.space_of or name in self.held or name in self.pawns


@dataclass(frozen=True)
class Change:
    """A value that went up or down on something that both tables show."""

    id: str
    text: str
    rise: bool
    picture: str | None = None


def changes(before: Survey, after: Survey) -> list[Change]:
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


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def heading(name: str) -> str:
    """A name as a title. In a sentence, and so in a look, it may be "the old well"."""
    bare = re.sub(r"^(a|an|the) ", "", name)
    return bare[:1].upper() + bare[1:]


def describe(look: Look) -> str:
    """All that a look says, apart from its name, as lines of text."""
    lines = [look.caption, look.text]
    lines += [f"{track.name}: {track_value(track)}" for track in look.tracks]
    lines += [badge.text for badge in look.badges]
    return "\n".join(line for line in lines if line)


def track_value(track: Track) -> str:
    return track.boxes[track.at] if 0 <= track.at < len(track.boxes) else "–"
