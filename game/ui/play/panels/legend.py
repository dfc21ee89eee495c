"""The row under the board: the switch for goals and dangers, and what each mark means."""

from collections.abc import Callable

from pygame import Rect

from game.tiled.board import BoardKind
from game.ui import kit
from game.ui.board.drawing.guides import key_picture
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent
from game.ui.kit.pictures import Pictures
from game.views.guides import Guide

TITLE, SWITCH = "Goals and dangers", "guides"
TITLED_FROM = 690
"""In a narrower row with many marks, the switch has only its icon."""
_STYLES = (theme.SMALL, theme.SMALL.sized(12))


def legend_width(ui: kit.Ui, guides: tuple[Guide, ...]) -> int:
    """With each label on one line."""
    labels = sum(ui.text_width(guide.label, _STYLES[0]) + ui.px(34) for guide in guides)
    return labels + ui.text_width(TITLE, theme.SMALL_STRONG.sized(13)) + ui.px(70)


def draw_legend(
    ui: kit.Ui,
    rect: Rect,
    guides: tuple[Guide, ...],
    board: BoardKind,
    pictures: Pictures,
    on: bool,
    switch: Callable[[], object],
) -> None:
    paint.fill(ui.surface, rect, theme.GROUND)
    room, style = ui.inset(rect, 4, 0), theme.SMALL_STRONG.sized(13)
    titled = rect.width >= ui.px(TITLED_FROM) or len(guides) < 3
    width = ui.text_width(TITLE, style) + ui.px(52) if titled else ui.px(32)
    place = ui.inset(kit.cut_left(room, width, ui.px(8)), 0, 3)
    tip = f"{'Hide' if on else 'Show'} them on the board. Key: {Intent.GUIDES.cap}"
    kit.button(
        ui, place, TITLE, switch, id=SWITCH, kind="quiet", icon="check" if on else "flag", tip=tip,
        intent=Intent.GUIDES, selected=on, style=style,
    )  # fmt: skip
    around = ui.px(34)
    widths = [ui.text_width(guide.label, _STYLES[0]) + around for guide in guides]
    tight = sum(widths) > room.width
    # Where one line each is too long, the labels share the room by their lengths, and take two.
    share = (room.width - around * len(guides)) / max(1, sum(widths) - around * len(guides)) if tight else 1
    for guide, width in zip(guides, widths, strict=True):
        entry = kit.cut_left(room, around + int((width - around) * share))
        kit.hotspot(ui, f"guide:{guide.id}", entry.copy(), guide.label, tip=guide.label if tight else "")
        ui.picture(key_picture(guide, board, pictures, ui.px(20)), kit.cut_left(entry, ui.px(20), ui.px(5)))
        ui.paragraph(guide.label, entry, _STYLES[tight], theme.TEXT, middle=True)
