"""Finds things on a table by id."""

from collections.abc import Iterable, Iterator

from game.views.table import Look, Panel, PieceView, SeatView, Table


def seat_id(seat: int) -> str:
    return f"seat_{seat + 1}"


def unstacked(pieces: Iterable[PieceView]) -> Iterator[PieceView]:
    """Each piece, followed by all that it carries."""
    for piece in pieces:
        yield piece
        yield from unstacked(piece.carried)


class TableIndex:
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
        # One that stands on a link or on a part of a tile marks a claim, and is not the player.
        roaming = [piece for piece, space in self.space_of.items() if not table.spaces[space].length]
        for seat in table.seats:
            colour = seat.look.colour
            own = [p for p in roaming if self.looks[p].form == "pawn" and self.looks[p].colour == colour]
            self.pawns[seat_id(seat.seat)] = own if colour else []
        self.laid: set[str] = set()
        """A card table's piles, and its cards that are in sight. With its seats, they count as pieces on the board."""
        for pile in table.piles:
            self.looks[pile.look.id] = pile.look
            self.looks.update(zip(pile.in_sight, (card.look for card in pile.cards), strict=False))
            self.space_of.update(dict.fromkeys((*pile.in_sight, pile.look.id), pile.look.id))
            self.laid.update((*pile.in_sight, pile.look.id))
        self.held -= self.laid
        for name in self.pawns if table.piles else ():
            self.space_of[name], self.pawns[name] = name, [name]

    def seat_of(self, piece: str) -> str | None:
        return next((seat for seat, pawns in self.pawns.items() if piece in pawns), None)

    def anchor(self, name: str) -> str | None:
        """The space or piece on the board at which to show news of a space, piece or seat."""
        if name in self.table.spaces or name in self.space_of:
            return name
        return next(iter(self.pawns.get(name, ())), None)

    def in_sight(self, name: str) -> bool:
        return name in self.table.spaces or name in self.space_of or name in self.held or name in self.pawns
