"""Draws the key to the marks that the recent past has left on the board."""

from typing import NamedTuple

import pygame
from pygame import Rect

from game.ui import kit
from game.ui.board.marks import Past
from game.ui.kit import paint, theme
from game.ui.kit.pictures import Pictures
from game.ui.play.panels.parts import TINY

ROW, SIGN, PAD, STYLE = 20, 44, 5, TINY.sized(12)


class Entry(NamedTuple):
    meaning: str
    word: str = ""
    picture: str | None = None
    """With neither a word nor a picture, it is a trail."""


def entries_of(past: Past, counted: bool) -> list[Entry]:
    """Each mark that is on the board, and what it means. On a map of regions, arrivals are `counted`."""
    meanings = {"Lost": "from you", "Taken": "new owner"}
    found = [Entry("way it went")] if past.trails else []
    found += [Entry(meanings[word], word) for _, word, _ in past.taken]
    for picture, name in past.newcomers:
        found.append(Entry(f"{name} came here", "", picture) if counted and picture else Entry("just arrived", "New"))
    return list(dict.fromkeys(found))


def _width(ui: kit.Ui, entry: Entry) -> int:
    return ui.text_width(entry.meaning, STYLE) + ui.px((ROW if entry.picture else SIGN) + 12)


def size_of(ui: kit.Ui, entries: list[Entry], across: bool = False) -> tuple[int, int]:
    """As a column, or else in one row."""
    widths, pad = [_width(ui, entry) for entry in entries], 2 * ui.px(PAD)
    return (sum(widths) + pad, ui.px(ROW) + pad) if across else (max(widths) + pad, ui.px(ROW) * len(entries) + pad)


def draw_key(ui: kit.Ui, rect: Rect, entries: list[Entry], pictures: Pictures, across: bool = False) -> None:
    paint.fill(ui.surface, rect, theme.GROUND if across else theme.WELL)
    room = ui.inset(rect, PAD)
    for entry in entries:
        row = kit.cut_left(room, _width(ui, entry)) if across else kit.cut_top(room, ui.px(ROW))
        sign = ui.inset(kit.cut_left(row, ui.px(ROW if entry.picture else SIGN), ui.px(4)), 1, 1)
        if entry.picture:
            ui.picture(pictures.get(entry.picture, sign.size), sign)
        elif entry.word:
            paint.box(ui.surface, sign, theme.BAD if entry.word == "Lost" else theme.TEXT, ui.px(4))
            ui.label(entry.word, sign, theme.SMALL_STRONG.sized(12), theme.INK, "centre")
        else:
            for place, spot in enumerate(kit.columns(sign, 4)):
                pygame.draw.aacircle(ui.surface, theme.TEXT, spot.center, ui.px(2 if place else 5), 0 if place else 2)
        ui.label(entry.meaning, row, STYLE, theme.MUTED)
