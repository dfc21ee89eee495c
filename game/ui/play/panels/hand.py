"""Lays a short hand open, so that its cards can be read where they lie, and gathers a long one into heaps."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace

from pygame import Rect

from game.ui import kit
from game.ui.kit import theme
from game.ui.play.wording import heading
from game.views.index import unstacked
from game.views.table import Look, PieceView

OPEN_PICTURE, NAME, TEXT = 40, theme.SMALL_STRONG.sized(13), theme.SMALL.sized(12)
MOST_APART = 8
"""In a longer hand, cards that look alike lie in one heap."""


def heaps(
    cards: Sequence[PieceView], marked: Container[str], on_offer: Callable[[str], bool]
) -> list[tuple[PieceView, int]]:
    """Each card to draw, and how many it stands for. One that is on offer lies on top, and marked ones lie apart."""
    every = list(unstacked(cards))
    if len(every) <= MOST_APART:
        return [(card, 1) for card in every]
    found: list[tuple[object, list[PieceView]]] = []
    for card in every:
        face = replace(card.look, id=""), card.look.id in marked
        if alike := next((heap for other, heap in found if other == face), None):
            alike.append(card)
        else:
            found.append((face, [card]))
    return [(next((card for card in heap if on_offer(card.look.id)), heap[0]), len(heap)) for _, heap in found]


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
