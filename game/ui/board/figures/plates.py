"""Sets words and small pictures in rows and columns, and on plates."""

from collections.abc import Sequence

import pygame

from game.ui.kit import paint, text, theme
from game.ui.kit.theme import Colour, Face
from game.ui.kit.typeset.breaks import halves

NARROWEST = 0.84
"""The share of its width to which a name is narrowed before it is broken."""


def name_lines(name: str, size: int, most: int) -> tuple[str, ...]:
    if text.width(name, Face.BOLD, size) * NARROWEST <= most:
        return (name,)
    breaks: Sequence[tuple[str, ...]] = halves(name) or [(name,)]
    return min(breaks, key=lambda lines: max(text.width(line, Face.BOLD, size) for line in lines))


def narrowed(line: str, size: int, most: int) -> pygame.Surface:
    letters = text.render(text.shorten(line, Face.BOLD, size, round(most * 1.6)), Face.BOLD, size, theme.INK)
    return letters if letters.width <= most else pygame.transform.smoothscale(letters, (most, letters.height))


def blank(width: int, height: int) -> pygame.Surface:
    return pygame.Surface((max(1, width), max(1, height)), pygame.SRCALPHA)


def row_of(parts: Sequence[pygame.Surface], gap: int) -> pygame.Surface:
    row = blank(sum(part.width + gap for part in parts) - gap, max((part.height for part in parts), default=1))
    x = 0
    for part in parts:
        row.blit(part, (x, (row.height - part.height) // 2))
        x += part.width + gap
    return row


def column_of(lines: Sequence[pygame.Surface], step: int) -> pygame.Surface:
    tallest = max(line.height for line in lines)
    column = blank(max(line.width for line in lines), tallest + step * (len(lines) - 1))
    for n, line in enumerate(lines):
        column.blit(line, ((column.width - line.width) // 2, n * step + (tallest - line.height) // 2))
    return column


def on_plate(content: pygame.Surface, height: int, filling: Colour, edge: Colour, padding: int) -> pygame.Surface:
    plate = blank(max(height, content.width + 2 * padding), height)
    paint.box(
        plate, plate.get_rect(), filling, min(round(height * 0.3), round(padding * 1.2)), edge, max(1, padding // 4)
    )
    plate.blit(content, content.get_rect(center=plate.get_rect().center))
    return plate
