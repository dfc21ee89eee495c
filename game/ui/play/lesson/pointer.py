"""Draws a ring round each thing that a lesson points at, and an arrow beside it."""

import math
from collections.abc import Sequence

from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme

NODDING = 2.4
"""Seconds for which a new pointer moves, to catch the eye."""
MOST_ARROWS = 4
ARROW = 40
_SHAPE = "M13 3h14v15h9.5L20 37.5L3.5 18H13z"
_SIDES = {0: (0, -1), 180: (0, 1), 90: (1, 0), 270: (-1, 0)}
"""For each turn of the arrow, on which side of its subject it stands."""


def draw_pointer(ui: kit.Ui, places: Sequence[Rect], within: Rect, keep_clear: Rect, age: float) -> None:
    """Neither rings nor arrows lie on any of the `places`. Arrows stay `within`, and off `keep_clear` if they can."""
    rings = [ui.inset(place, -5) for place in places]
    for ring in rings:
        radius = ring.width // 2 if ring.width == ring.height < ui.px(110) else ui.px(12)
        paint.box(ui.surface, ui.inset(ring, -1.5), None, radius + ui.px(1.5), theme.OUTLINE, ui.px(6))
        paint.box(ui.surface, ring, None, radius, (255, 255, 255), ui.px(3))
    size = ui.px(ARROW)
    nod = ui.px(3 + (9 * abs(math.sin(age * math.pi / 0.6)) if age < NODDING else 0))
    buttons = [widget.visible for widget in ui.widgets if widget.on_click]
    for ring in rings if len(rings) <= MOST_ARROWS else ():

        def beside(turn: int, gap: int, ring: Rect = ring) -> Rect:
            across, down = _SIDES[turn]
            offset = across * ((ring.width + size) // 2 + gap), down * ((ring.height + size) // 2 + gap)
            return Rect(0, 0, size, size).move_to(center=ring.center).move(offset)

        def faults(turn: int) -> tuple[int, ...]:
            spot = beside(turn, ui.px(3))
            on_things = spot.collidelist(places) >= 0
            hidden = sum(part.width * part.height for part in map(spot.clip, buttons))
            return not within.contains(spot), on_things, spot.colliderect(keep_clear), hidden

        turn = min(_SIDES, key=faults)
        ui.picture(paint.svg(_arrow(turn), (ARROW, ARROW), (size, size)), beside(turn, nod))


def _arrow(turn: int) -> str:
    outline, red = paint.hex_of(theme.OUTLINE), paint.hex_of(theme.SEAT_COLOURS["red"])
    return (
        f'<g transform="rotate({turn} 20 20)" stroke-linejoin="round">'
        f'<path d="{_SHAPE}" fill="#fff" stroke="{outline}" stroke-width="3"/>'
        f'<path d="M16.5 6.5h7v15h5L20 31.5L11.5 21.5h5z" fill="{red}"/></g>'
    )
