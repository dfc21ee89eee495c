"""Draws a ring round each thing that a lesson points at, and an arrow beside it."""

import math
from collections.abc import Sequence
from itertools import product

from pygame import SRCALPHA, Rect, Surface, draw

from game.ui import kit
from game.ui.kit import paint, theme

NODDING = 2.4
"""Seconds for which a new pointer moves, to catch the eye."""
MOST_ARROWS = 4
ARROW, SMALL_ARROW = 40, 26
_SHAPE = "M13 3h14v15h9.5L20 37.5L3.5 18H13z"
_SIDES = {0: (0, -1), 180: (0, 1), 90: (1, 0), 270: (-1, 0), 45: (1, -1), 315: (-1, -1), 135: (1, 1), 225: (-1, 1)}
"""For each turn of the arrow, on which side of its subject it stands."""


def draw_pointer(ui: kit.Ui, places: Sequence[Rect], within: Rect, filled: Sequence[Rect], age: float) -> None:
    """An arrow stays `within`, and off all text, buttons and what is `filled`. Failing that, the ring must do."""
    rings = [ui.inset(place, -5) for place in places]
    _draw_rings(ui, rings)
    nod = ui.px(3 + (9 * abs(math.sin(age * math.pi / 0.6)) if age < NODDING else 0))
    taken = [*rings, *filled, *(box.visible for box in ui.texts), *(w.visible for w in ui.widgets if w.on_click)]
    for ring in rings if len(rings) <= MOST_ARROWS else ():
        if found := arrow_for(ring, within, taken, (ui.px(ARROW), ui.px(SMALL_ARROW)), ui.px(3)):
            turn, size = found
            ui.picture(paint.svg(_arrow(turn), (ARROW, ARROW), (size, size)), beside(ring, turn, size, nod))
            taken.append(beside(ring, turn, size, ui.px(3)))


def arrow_for(
    ring: Rect, within: Rect, taken: Sequence[Rect], sizes: Sequence[int], gap: int
) -> tuple[int, int] | None:
    """The turn and size of the first arrow that hides nothing."""
    for size, turn in product(sizes, _SIDES):
        spot = beside(ring, turn, size, gap).inflate(-size // 5, -size // 5)
        if within.contains(spot) and spot.collidelist([rect for rect in taken if rect is not ring]) < 0:
            return turn, size
    return None


def beside(ring: Rect, turn: int, size: int, gap: int) -> Rect:
    across, down = _SIDES[turn]
    gap -= size // 4 if across and down else 0
    offset = across * ((ring.width + size) // 2 + gap), down * ((ring.height + size) // 2 + gap)
    return Rect(0, 0, size, size).move_to(center=ring.center).move(offset)


def _draw_rings(ui: kit.Ui, rings: Sequence[Rect]) -> None:
    """Rings that meet become one outline, so that none is drawn across what another holds."""
    radii = [ring.width // 2 if ring.width == ring.height < ui.px(110) else ui.px(12) for ring in rings]
    meeting = any(len(ring.collidelistall(rings)) > 1 for ring in rings)
    area = ui.inset(rings[0].unionall(rings), -4) if meeting else ui.rect
    surface, red = Surface(area.size, SRCALPHA) if meeting else ui.surface, theme.SEAT_COLOURS["red"]
    moved = [(ring.move(-area.x, -area.y), radius) for ring, radius in zip(rings, radii, strict=True)]
    for grown, colour, line in ((3.5, red, 7.5), (0, (255, 255, 255), 3)):
        for ring, radius in moved:
            paint.box(surface, ui.inset(ring, -grown), None, radius + ui.px(grown), colour, ui.px(line))
    if meeting:
        for ring, radius in moved:
            draw.rect(surface, (0, 0, 0, 0), ui.inset(ring, 4), border_radius=radius - ui.px(4))
        ui.surface.blit(surface, area)


def _arrow(turn: int) -> str:
    outline, red = paint.hex_of(theme.OUTLINE), paint.hex_of(theme.SEAT_COLOURS["red"])
    return (
        f'<g transform="rotate({turn} 20 20)" stroke-linejoin="round">'
        f'<path d="{_SHAPE}" fill="#fff" stroke="{outline}" stroke-width="3"/>'
        f'<path d="M16.5 6.5h7v15h5L20 31.5L11.5 21.5h5z" fill="{red}"/></g>'
    )
