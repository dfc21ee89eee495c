"""Pieces of a panel that know their height before they are drawn, and stack from the top."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pygame import Rect

from game.ui import kit
from game.ui.kit.frame import Align
from game.ui.kit.theme import Colour, Style


class Block(NamedTuple):
    height: int
    draw: Callable[[Rect], object] = lambda rect: None


def words(ui: kit.Ui, text: str, width: int, style: Style, colour: Colour, align: Align = "left") -> Block:
    """With a little space below."""
    if not text:
        return Block(0)
    height = ui.text_height(text, width, style) + ui.px(4)
    return Block(height, lambda rect: ui.paragraph(text, rect, style, colour, align))


def height_of(blocks: Iterable[Block]) -> int:
    return sum(block.height for block in blocks)


def stack(room: Rect, blocks: Iterable[Block], least: int = 1) -> None:
    """Cuts each from the top of `room`. The last that has room, of `least` pixels, may get less than it wants."""
    for block in blocks:
        if block.height and room.height >= min(block.height, least):
            block.draw(kit.cut_top(room, min(block.height, room.height)))
