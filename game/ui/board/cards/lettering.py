"""Sets words on a card or on the cloth, as large as they fit."""

import pygame
from pygame import Rect

from game.files.fonts.letters import whole_letters
from game.ui.kit import text
from game.ui.kit.theme import Colour, Face
from game.ui.kit.typeset.breaks import words_of

LEADING = 1.17


def lines_for(words: str, face: Face, room: tuple[int, int], most: int, least: int) -> tuple[int, list[str], bool]:
    """The largest size at which no word is broken and all fit, the lines, and whether that is all of them."""
    words, width = words[:2000], max(1, room[0])
    longest = max(words_of(words) or [""], key=len)
    for size in range(max(most, least, 1), max(least, 1) - 1, -1):
        lines = text.wrap(words, face, size, width)
        if len(lines) * size * LEADING <= room[1] and text.width(longest, face, size) <= width:
            return size, list(lines), True
    kept = max(1, int(room[1] / (size * LEADING)))
    if len(lines) <= kept:
        return size, list(lines), True
    return size, [*lines[: kept - 1], text.shorten(lines[kept - 1] + "…", face, size, width)], False


def set_words(
    surface: pygame.Surface, words: str, room: Rect, face: Face, colour: Colour, most: float, least: float
) -> None:
    """In the middle of `room`. What does not fit at the `least` size ends in an ellipsis."""
    size, lines, _ = lines_for(words, face, room.size, round(most), round(least))
    for at, line in enumerate(lines):
        letters = text.render(line, face, size, colour)
        y = room.centery + (at - (len(lines) - 1) / 2) * size * LEADING
        surface.blit(letters, letters.get_rect(center=(room.centerx, round(y))))


def figure(words: str, room: tuple[float, float], colour: Colour) -> pygame.Surface:
    """A few characters with no space around them. They are narrowed before they are made smaller."""
    letters = text.render(whole_letters(words, 8), Face.SERIF, max(1, round(room[1] * 1.45)), colour)
    if not (ink := letters.get_bounding_rect()):
        return letters
    squeeze = min(1.0, room[0] / ink.width)
    size = max(1, round(ink.width * squeeze)), max(1, round(ink.height * min(1.0, squeeze / 0.7)))
    return pygame.transform.smoothscale(letters.subsurface(ink), size)
