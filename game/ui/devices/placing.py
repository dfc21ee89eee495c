"""Where the window opens: where it was left, or else in the middle of the main screen, and never larger than that."""

import re
from collections.abc import Sequence

from pygame import Rect

from game.ui.kit.theme import CANVAS

TITLE_BAR, BORDER = 40, 8
_WRITTEN = re.compile(r"([0-9]{3,5})x([0-9]{3,5})([+-][0-9]{1,6})([+-][0-9]{1,6})")
MAXIMISED = " maximised"


def written(place: Rect) -> str:
    """As the settings keep it."""
    return f"{place.width}x{place.height}{place.x:+}{place.y:+}"


def first_place(screens: Sequence[Rect], remembered: str) -> Rect:
    """The window's inside. `screens` has the main one first."""
    if found := _WRITTEN.match(remembered):
        width, height, x, y = map(int, found.groups())
        was = Rect(x, y, width, height)
        if screen := next((screen for screen in screens if screen.collidepoint(was.center)), None):
            # It may have been snapped to the screen's edges, under a title bar of less than the usual allowance.
            room = Rect(screen.x, screen.y + TITLE_BAR // 2, screen.width, screen.height - TITLE_BAR // 2)
            return Rect(x, y, min(width, room.width), min(height, room.height)).clamp(room)
    main = screens[0]
    room = Rect(main.x + BORDER, main.y + TITLE_BAR, main.width - 2 * BORDER, main.height - TITLE_BAR - BORDER)
    zoom = max(1.0, 0.8 * min(main.width / CANVAS[0], main.height / CANVAS[1]))
    size = min(round(CANVAS[0] * zoom), room.width), min(round(CANVAS[1] * zoom), room.height)
    return Rect((0, 0), size).move_to(center=room.center).clamp(room)
