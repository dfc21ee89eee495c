"""Draws dice: one die, and a roll that tumbles and settles."""

import math

import pygame
from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.kit.theme import Colour
from game.ui.play.wording import signed
from game.views.events import Rolled

PIPS = ("", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")
"""For each number, its pips' places on a grid of three by three."""
TUMBLE = 0.5
"""Seconds, at the usual speed."""
SETTLED = 1000.0
"""An age at which every animation is over."""


def die(value: int | None, size: int, colour: Colour = theme.PARCHMENT) -> pygame.Surface:
    """With no value, it has not been thrown yet."""
    ink = theme.OUTLINE if theme.contrast(theme.OUTLINE, colour) > 4.5 else (255, 255, 255)
    face, shade = paint.hex_of(colour), paint.hex_of(paint.mix(colour, theme.OUTLINE, 0.3))
    body = (
        f'<rect x="4" y="4" width="92" height="92" rx="20" fill="{shade}" stroke="#1b1622" stroke-width="4"/>'
        f'<rect x="6" y="6" width="85" height="82" rx="18" fill="{face}"/>'
    )
    for place in map(int, PIPS[value] if value is not None and 0 <= value < len(PIPS) else ""):
        body += f'<circle cx="{26 + place % 3 * 23}" cy="{25 + place // 3 * 22}" r="8.5" fill="{paint.hex_of(ink)}"/>'
    picture = paint.svg(body, (100, 100), (size, size))
    if value is None or not 0 < value < len(PIPS):
        mark = "?" if value is None else str(value)
        picture, digits = picture.copy(), kit.text.render(mark, theme.Face.BOLD, size // 2, ink)
        picture.blit(digits, digits.get_rect(center=(size / 2, size * 0.47)))
    return picture


def draw_die(
    ui: kit.Ui, rect: Rect, value: int, faces: tuple[int, ...], colour: Colour, age: float, index: int
) -> None:
    left = max(0.0, 1 - age / TUMBLE)
    if not left or age < 0:
        ui.picture(die(None if age < 0 else value, rect.width, colour), rect)
        return
    passing = faces[(int(left**2 * 9) * 5 + index * 2 + value) % len(faces)] if faces else value
    spun = pygame.transform.rotozoom(die(passing, rect.width, colour), left**2 * (400 + 70 * index) * (-1) ** index, 1)
    bounce = abs(math.sin(left * (7 + index % 3))) * left * rect.height * 0.5
    ui.picture(spun, rect.move(-(left**2) * rect.width * 0.6, -bounce))


def draw_modifier(ui: kit.Ui, rect: Rect, amount: int) -> None:
    if amount:
        tag = Rect(0, 0, ui.px(28), ui.px(20)).move_to(center=rect.move(ui.px(1), -ui.px(2)).topright)
        paint.box(ui.surface, tag, theme.AMBER, tag.height, theme.OUTLINE, ui.px(1))
        ui.label(signed(amount), tag, theme.SMALL_STRONG, theme.INK, "centre")


def in_short(roll: Rolled) -> tuple[tuple[int, ...], str]:
    """The dice to draw where there is little room, and the words after them, which together make a true sum."""
    dice = (*roll.dice, *roll.kept)
    more = sum(roll.each) + roll.bonus
    if roll.each_die:
        return dice[:8], ""
    if not 0 < len(dice) <= 4 or sum(dice) + more != roll.total:
        return (), f"Total {roll.total}"
    return dice, f"{signed(more)} = {roll.total}" if more else f"= {roll.total}" if dice[1:] else ""
