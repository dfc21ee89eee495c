"""Gathers all that a table says of one seat or figure. The table is redacted, so a sheet is too."""

from dataclasses import dataclass

from game.views.index import TableIndex, seat_id, unstacked
from game.views.table import Form, Look, PieceView, SeatView


@dataclass(frozen=True)
class SheetView:
    ids: tuple[str, ...]
    """The seat or the figure, or both where one stands for the other. The first is the sheet's own."""
    look: Look
    cards: tuple[PieceView, ...]
    seat: SeatView | None = None
    story: str = ""
    """What a seat's figure says of itself, where the seat has its goal."""
    place: str = ""
    """The name of the space where the figure stands."""


def is_figure(look: Look) -> bool:
    return bool(look.id) and (look.form is Form.PAWN or bool(look.tracks))


def sheets(index: TableIndex) -> list[SheetView]:
    """Each seat's, then those of the figures on the board that no seat stands for."""
    spaces = index.table.spaces.values()
    figures = {p.look.id: (p, space.look.name) for space in spaces for p in space.pieces if is_figure(p.look)}
    found = []
    for seat in index.table.seats:
        name, look = seat_id(seat.seat), seat.look
        alike = [id for id, (p, _) in figures.items() if (p.look.picture, p.look.colour) == (look.picture, look.colour)]
        if len(alike) != 1:
            laid = [
                card
                for pile in index.table.piles
                if pile.seat == seat.seat
                for card in pile.cards[: len(pile.in_sight)]
            ]
            found.append(SheetView((name,), look, tuple(unstacked([*seat.cards, *laid])), seat))
            continue
        piece, place = figures.pop(alike[0])
        story = piece.look.text if piece.look.text != look.text else ""
        found.append(SheetView((name, *alike), look, tuple(unstacked(seat.cards)), seat, story, place))
    others = (SheetView((id,), p.look, tuple(unstacked(p.carried)), place=place) for id, (p, place) in figures.items())
    return [*found, *others]


def sheet_of(index: TableIndex, name: str | None) -> SheetView | None:
    return next((sheet for sheet in sheets(index) if name in sheet.ids), None)


def commanded(index: TableIndex, seat: int, actor: str | None) -> SeatView:
    """The seat, or in its place the figure that it is moving, if that has a sheet of its own."""
    sheet = sheet_of(index, actor) if actor in index.space_of else None
    return SeatView(seat, sheet.look, sheet.cards) if sheet and sheet.seat is None else index.table.seats[seat]
