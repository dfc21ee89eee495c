"""Draws the key to the marks that the recent past has left on the board."""

import pygame
from pygame import Rect

from game.ui import kit
from game.ui.board.marks import Past
from game.ui.kit import paint, theme
from game.ui.play.panels.parts import TINY

ROW, SIGN, PAD, STYLE = 20, 44, 5, TINY.sized(12)
TRAIL = ""
COLOURS = {"Lost": (theme.BAD, theme.INK), "came": (theme.RAISED, theme.TEXT)}


def entries_of(past: Past, counted: bool) -> list[tuple[str, str]]:
    """Each mark that is on the board, and what it means. On a map of regions, arrivals are `counted`."""
    meanings = {"Lost": "from you", "Taken": "new owner"}
    found = {TRAIL: "way it went"} if past.trails else {}
    found |= {word: meanings[word] for _, word, _ in past.taken}
    if past.arrivals:
        found["came" if counted else "New"] = "just arrived"
    return list(found.items())


def size_of(ui: kit.Ui, entries: list[tuple[str, str]]) -> tuple[int, int]:
    words = max(ui.text_width(meaning, STYLE) for _, meaning in entries)
    return words + ui.px(SIGN + 2 * PAD + 6), ui.px(ROW) * len(entries) + ui.px(2 * PAD)


def draw_key(ui: kit.Ui, rect: Rect, entries: list[tuple[str, str]]) -> None:
    paint.fill(ui.surface, rect, theme.WELL)
    room = ui.inset(rect, PAD)
    for (mark, meaning), row in zip(entries, kit.rows(room, len(entries)), strict=True):
        sign = ui.inset(kit.cut_left(row, ui.px(SIGN), ui.px(4)), 1, 1)
        if mark == TRAIL:
            for place, spot in enumerate(kit.columns(sign, 4)):
                pygame.draw.aacircle(ui.surface, theme.TEXT, spot.center, ui.px(2 if place else 5), 0 if place else 2)
        else:
            ground, ink = COLOURS.get(mark, (theme.TEXT, theme.INK))
            paint.box(ui.surface, sign, ground, ui.px(4))
            ui.label(mark, sign, theme.SMALL_STRONG.sized(12), ink, "centre")
        ui.label(meaning, row, STYLE, theme.MUTED)
