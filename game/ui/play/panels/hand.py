"""Lays a short hand open, so that its cards can be read where they lie."""

from collections.abc import Sequence

from pygame import Rect

from game.ui import kit
from game.ui.kit import theme
from game.ui.play.wording import heading
from game.views.index import unstacked
from game.views.table import Look, PieceView

OPEN_PICTURE, NAME, TEXT = 40, theme.SMALL_STRONG.sized(13), theme.SMALL.sized(12)


def can_lie_open(ui: kit.Ui, cards: Sequence[PieceView], size: tuple[int, int]) -> bool:
    """Whether all the text of every card fits on one of that size."""
    looks = [card.look for card in unstacked(cards)]
    width, height = size[0] - ui.px(OPEN_PICTURE + 16), size[1] - ui.px(6) - ui.line_height(NAME)
    return size[0] >= 2 * size[1] and all(
        look.id
        and look.text
        and ui.text_height(look.text, width, TEXT) <= height
        and ui.text_width(heading(look.name), NAME) <= width
        for look in looks
    )


def draw_words(ui: kit.Ui, look: Look, room: Rect) -> None:
    room = ui.inset(room, 4, 0)
    room = kit.centred(room, room.width, ui.line_height(NAME) + ui.text_height(look.text, room.width, TEXT))
    ui.label(heading(look.name), kit.cut_top(room, ui.line_height(NAME)), NAME, theme.INK)
    ui.paragraph(look.text, room, TEXT, theme.INK)
