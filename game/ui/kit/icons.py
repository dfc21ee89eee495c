"""The interface's line icons, in any colour and size."""

import pygame

from game.ui.kit import paint
from game.ui.kit.theme import Colour

_RING = "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18z"
_SPEAKER = "M3 9.5h4l5-4.5v14l-5-4.5H3z"
ICONS = {
    "left": "M15 5l-7 7l7 7",
    "right": "M9 5l7 7l-7 7",
    "up": "M5 15l7-7l7 7",
    "down": "M5 9l7 7l7-7",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "check": "M4.5 12.5l5 5l10-11",
    "close": "M6 6l12 12M18 6L6 18",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "play": "M7 4.5l12 7.5l-12 7.5z",
    "pause": "M8 5v14M16 5v14",
    "skip": "M5 5l10 7l-10 7zM19 5v14",
    "undo": "M8 4L3.5 8.5L8 13M4 8.5h10a5.5 5.5 0 0 1 0 11H8",
    "redo": "M16 4l4.5 4.5L16 13M20 8.5H10a5.5 5.5 0 0 0 0 11h6",
    "flag": "M5.5 21V3.5M5.5 4.5H19l-3.5 4.5L19 13.5H5.5",
    "again": "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13.5",
    "book": "M12 6.5C10 4.5 6 4 3 5v13.5c3-1 7-.5 9 1.5c2-2 6-2.5 9-1.5V5c-3-1-7-.5-9 1.5zV20",
    "settings": "M4 6h8M17 6h3M4 12h3M12 12h8M4 18h9M18 18h2M15 3.5v5M9 9.5v5M16 15.5v5",
    "keys": "M2.5 6h19v12h-19zM6.5 10h.5M11.7 10h.5M17 10h.5M8 14.5h8",
    "person": "M12 3.5a4 4 0 1 0 0 8a4 4 0 1 0 0-8zM4.5 20.5c0-8 15-8 15 0",
    "bot": "M4.5 8.5h15v11h-15zM12 8.5V4M9 13v1.5M15 13v1.5M1.5 13v2M22.5 13v2",
    "clock": _RING + "M12 7v5l3.5 2",
    "help": _RING + "M9.3 9.5c.3-3.3 5.6-3 5.4 0c-.1 2-2.7 1.8-2.7 4M12 16.8v.2",
    "search": "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13zM15.5 15.5L21 21",
    "warning": "M12 3.5L22 20H2zM12 10v4M12 17v.2",
    "eye": "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5z",
    "lock": "M5 11h14v9.5H5zM8 11V7.5a4 4 0 0 1 8 0V11",
    "fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "dice": "M4 4h16v16H4zM8.5 8.5h.2M15.5 8.5h.2M12 12h.2M8.5 15.5h.2M15.5 15.5h.2",
    "crown": "M4.5 18.5L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1.5 11.5z",
    "exit": "M10 4H4.5v16H10M9.5 12H21M16.5 7.5L21 12l-4.5 4.5",
    "save": "M12 3.5V15M7.5 10.5L12 15l4.5-4.5M4 15v5h16v-5",
    "folder": "M3 5h6.5l2 3H21v11H3z",
    "pencil": "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
    "sound": _SPEAKER + "M15.5 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
    "mute": _SPEAKER + "M16 9.5l5 5M21 9.5l-5 5",
}


def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    body = (
        f'<path d="{ICONS[name]}" fill="none" stroke="{paint.hex_of(colour)}" stroke-width="2.1" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )
    return paint.svg(body, (24, 24), (size, size))
