"""Shares out the table among the seats' names and the piles. Rectangles are in pixels, from the table's corner."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pygame import Rect

from game.tiled.board import Board
from game.tiled.geometry import Box
from game.ui import kit
from game.ui.board.cards.faces import CARD_SHAPE, shape_of
from game.views.table import Lie, PileView, SeatView, Table

RIM, GAP, LABEL, PLATE, SIDE = 20, 22, 20, (138, 36), 164
TALLEST, TALLEST_FAR, TALLEST_TOKEN = 230, 130, 96
"""In layout units, like those above."""
APART = 1.08
"""From one card of a row to the next, in widths of a card."""
COVER = 1.7
"""A cover's side, in heights of what it covers."""


@dataclass(frozen=True)
class Zone:
    pile: PileView
    rect: Rect
    height: float
    """Of one card."""
    label: Rect | None
    title: str


@dataclass
class Zones:
    piles: list[Zone] = field(default_factory=list)
    plates: list[tuple[SeatView, Rect]] = field(default_factory=list)


def shape_in(pile: PileView) -> float:
    if pile.look.picture:
        return 1.0
    return min((shape_of(card.look) for card in pile.cards), default=CARD_SHAPE)


def map_frame(board: Board, size: tuple[int, int], scale: float) -> tuple[float, float, float]:
    """The left and top of the map on the table, and its zoom."""
    drawing, rim = board.drawing, 2 * RIM * scale
    zoom = max(0.001, min((size[0] - rim) / drawing.width, (size[1] - rim) / drawing.height))
    return (size[0] - drawing.width * zoom) / 2, (size[1] - drawing.height * zoom) / 2, zoom


def zones_of(board: Board, table: Table, size: tuple[int, int], scale: float, near: int) -> Zones:
    """The seat `near` sits at the foot, and the others clockwise from it."""
    sharing = _Sharing(table, scale, near)
    if board.areas:
        sharing.as_drawn(board, map_frame(board, size, scale))
    elif table.seats:
        sharing.by_itself(Rect((0, 0), size).inflate(-2 * sharing.px(RIM), -2 * sharing.px(RIM - 2)))
    return sharing.zones


def _widths(pile: PileView) -> tuple[float, float]:
    """The least that it needs and the most that it can use, in heights of a card."""
    shape, more = shape_in(pile), max(pile.places, pile.count, 1) - 1
    if pile.look.picture:
        return COVER + 0.1 + APART * (more + 1), COVER + 0.1 + APART * (more + 1)
    if pile.lie is Lie.STACK:
        return shape, shape
    if pile.lie is Lie.FAN:
        most = 1.15 + more * (1.0 if pile.open else 0.3)
        return shape * min(most, 1.15 + more * 0.2, 4), shape * most
    whole = pile.line and more < max(5, pile.places)
    return shape * (1 + more * APART if whole else min(1 + more * 0.25, 2.5)), shape * (1 + more * APART)


class _Sharing:
    def __init__(self, table: Table, scale: float, near: int) -> None:
        self.table, self.scale, self.zones = table, scale, Zones()
        self.seats = [*table.seats[near:], *table.seats[:near]]

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def as_drawn(self, board: Board, frame: tuple[float, float, float]) -> None:
        left, top, zoom = frame

        def rect(box: Box) -> Rect:
            return Rect(left + box.left * zoom, top + box.top * zoom, box.width * zoom, box.height * zoom)

        places: dict[int | None, int] = {seat.seat: at for at, seat in enumerate(self.seats, 1)}
        for seat in self.seats:
            if area := board.area("", places[seat.seat], len(self.seats)):
                self.zones.plates.append((seat, rect(area.box)))
        for pile in self.table.piles:
            if area := board.area(pile.look.id.rpartition(".")[2], places.get(pile.seat, 0), len(self.seats)):
                self._pack([pile], rect(area.box), 10_000, True)

    def by_itself(self, room: Rect) -> None:
        near, *others = self.seats
        height, gap = room.height, self.px(8)
        middle = [pile for pile in self.table.piles if pile.line]
        # Cards need more of the table than dice do.
        cards = any(shape_in(pile) < 1 for pile in self.table.piles if not pile.line)
        shares = (0.37, 0.22 if len(others) < 2 else 0.25) if cards else (0.25, 0.21 if len(others) < 2 else 0.26)
        shares = shares if middle else (0.55, 0.4)
        foot = kit.cut_bottom(room, round(height * shares[0]) if self._own(near) else self.px(PLATE[1]), gap)
        self._seat(near, foot, TALLEST)
        beside = [others.pop(0), others.pop()] if len(others) > 3 else []
        if others:
            tall = round(height * shares[1]) if any(map(self._own, others)) else self.px(PLATE[1])
            for seat, place in zip(others, kit.columns(kit.cut_top(room, tall, gap), len(others), gap), strict=True):
                self._seat(seat, place, TALLEST_FAR)
        for seat, cut in zip(beside, (kit.cut_left, kit.cut_right), strict=False):
            place = cut(room, self.px(SIDE), gap)
            self._seat(seat, kit.centred(place, place.width, round(height * shares[1])), TALLEST_FAR)
        lines = [[pile for pile in middle if pile.line == line] for line in sorted({pile.line for pile in middle})]
        weights = [2 if any(pile.lie is Lie.GRID for pile in line) else 1 for line in lines]
        share = room.height // max(1, sum(weights))
        for line, weight in zip(lines, weights, strict=True):
            self._pack(line, kit.cut_top(room, share * weight), TALLEST, True)

    def _own(self, seat: SeatView) -> list[PileView]:
        return [pile for pile in self.table.piles if pile.seat == seat.seat and not pile.line]

    def _seat(self, seat: SeatView, room: Rect, tallest: int) -> None:
        piles, (width, height) = self._own(seat), map(self.px, PLATE)
        wide = room.width >= self.px(600)
        if wide and piles:
            place = kit.cut_left(room, width, self.px(10))
            if len(piles) == 1 and room.width > 4 * width:  # a lone pile stays in the middle
                kit.cut_right(room, width + self.px(10))
        else:
            place = kit.cut_top(room, height if not piles else self.px(28), self.px(5))
        self.zones.plates.append((seat, kit.centred(place, width, height)))
        self._pack(piles, room, tallest, wide)

    def _pack(self, piles: Sequence[PileView], room: Rect, tallest: float, labelled: bool) -> None:
        """Side by side, in the middle of `room`. A grid takes what the others leave."""
        if not piles:
            return
        gap = min(self.px(GAP if labelled else 6), room.width // (4 * len(piles)))
        spread = [pile for pile in piles if pile.lie is not Lie.GRID]
        grids = len(piles) - len(spread)
        free = room.width - gap * (len(piles) - 1)
        sizes = list(self._sizes(spread, free // (4 if grids else 1), room.height, tallest, labelled))
        rest = (free - sum(width for width, _ in sizes)) // max(1, grids)
        sizes = [(rest, float(self.px(TALLEST_TOKEN))) if pile.lie is Lie.GRID else sizes.pop(0) for pile in piles]
        x = room.centerx - (sum(width for width, _ in sizes) + gap * (len(piles) - 1)) // 2
        for pile, (width, height) in zip(piles, sizes, strict=True):
            under = self._under(pile, labelled)
            tall = room.height - under if pile.lie is Lie.GRID else round(height * _tallness(pile))
            rect = Rect(x, room.centery - (tall + under) // 2, max(1, width), max(1, tall))
            label = Rect(rect.x - gap // 2, rect.bottom, rect.width + gap, under) if under else None
            self.zones.piles.append(Zone(pile, rect, max(4.0, height), label, self._title(pile)))
            x += width + gap

    def _under(self, pile: PileView, labelled: bool) -> int:
        named = labelled and pile.look.name and (pile.line or not (pile.lie is Lie.FAN or pile.look.picture))
        return self.px(LABEL) if named else 0

    def _sizes(
        self, piles: Sequence[PileView], width: int, height: int, tallest: float, labelled: bool
    ) -> Iterator[tuple[int, float]]:
        """Each pile's width, and the height of its cards. Beside a fan, the other piles are smaller."""
        fanned = any(pile.lie is Lie.FAN for pile in piles) and tallest > TALLEST_FAR
        heights = []
        for pile in piles:
            most = self.px(tallest if shape_in(pile) < 1 or tallest > TALLEST else TALLEST_TOKEN)
            fits = min(most, (height - self._under(pile, labelled)) / _tallness(pile))
            heights.append(fits * (0.7 if fanned and pile.lie is not Lie.FAN and not pile.line else 1))
        widths = [(low * tall, high * tall) for (low, high), tall in zip(map(_widths, piles), heights, strict=True)]
        least, most_width = sum(low for low, _ in widths), sum(high for _, high in widths)
        shrink = min(1.0, width / max(1.0, least))
        stretch = min(1.0, max(0.0, width - least) / max(1.0, most_width - least))
        for (low, high), tall in zip(widths, heights, strict=True):
            yield int(low * shrink + (high - low) * stretch), tall * shrink

    def _title(self, pile: PileView) -> str:
        """A seat's pile that lies in the middle says whose it is."""
        owner = self.table.seats[pile.seat].look.name if pile.line and pile.seat is not None else ""
        return pile.look.name if owner in pile.look.name else f"{owner}: {pile.look.name}"


def _tallness(pile: PileView) -> float:
    """In heights of a card."""
    return COVER if pile.look.picture else 1.1 if pile.lie is Lie.FAN else 1.0
