"""Draws the coach's panel, which has a strip or a column of the window to itself and so covers nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.ui import kit
from game.ui.common.scenery import art
from game.ui.kit import paint, theme
from game.ui.play.answering.controls import Control
from game.ui.play.blocks import Block, height_of, stack, words
from game.ui.play.panels.layout import OPEN_FROM

MARGIN, PAD, LAMP, HEAD, BUTTONS, WIDE_BUTTONS = 5, 9, 62, 19, 160, 330
LINES, MOST_LINES = 3, 7
ROW, COLUMN_SIZES = 40, (18, 16, 15, 14)
TEXT, STRONG = theme.BODY.sized(18), theme.STRONG.sized(15)


@dataclass(frozen=True)
class Speech:
    title: str
    place: str
    """How far the lesson has come, in words."""
    progress: float
    text: str
    note: str = ""
    """What the learner should do, where no button says it."""
    correction: str = ""
    past: bool = False
    """The step has been done, and what follows from it is being shown."""
    wide: bool = False
    """There are several ways on."""

    @property
    def ink(self) -> theme.Colour:
        return theme.INK_MUTED if self.past else theme.INK


def _style(ui: kit.Ui) -> theme.Style:
    return TEXT if ui.holds(*OPEN_FROM) else TEXT.sized(16)


def _text_width(ui: kit.Ui, width: int, speech: Speech) -> int:
    return width - ui.px(2 * (MARGIN + PAD) + LAMP + 30 + (WIDE_BUTTONS if speech.wide else BUTTONS))


def panel_height(ui: kit.Ui, width: int, speech: Speech) -> int:
    """As a strip. It is the same for all but the longest steps, so that the board keeps its place."""
    style = _style(ui)
    line, text = ui.line_height(style), ui.text_height(speech.text, _text_width(ui, width, speech), style)
    return ui.px(2 * (MARGIN + PAD) + HEAD) + min(max(text, LINES * line), MOST_LINES * line)


def draw_panel(ui: kit.Ui, rect: Rect, speech: Speech, back: Control, onward: Sequence[Control]) -> None:
    paint.fill(ui.surface, rect, theme.GROUND)
    kit.hotspot(ui, "lesson", rect, "")
    room = ui.inset(kit.parchment(ui, ui.inset(rect, MARGIN), PAD, shadow=False), 3, 0)
    (_strip if rect.width > 2 * rect.height else _column)(ui, room, speech, back, onward)


def _strip(ui: kit.Ui, room: Rect, speech: Speech, back: Control, onward: Sequence[Control]) -> None:
    _lamp(ui, kit.centred(kit.cut_left(room, ui.px(LAMP), ui.px(12)), ui.px(LAMP), ui.px(LAMP)))
    side = kit.cut_right(room, ui.px(WIDE_BUTTONS if speech.wide else BUTTONS), ui.px(12))
    head = kit.cut_top(room, ui.px(HEAD))
    if speech.correction:
        ui.icon("warning", kit.cut_left(head, ui.px(16), ui.px(5)), theme.INK_RED, 15)
        ui.label(speech.correction, head, theme.SMALL_STRONG, theme.INK_RED)
    else:
        ui.label(f"{speech.title} · {speech.place}", head, theme.SMALL_STRONG, theme.INK_MUTED)
    ui.paragraph(speech.text, room, _style(ui), speech.ink)
    _progress(ui, kit.cut_top(side, ui.px(HEAD), ui.px(4)), speech.progress)
    _ways(ui, kit.centred(side, side.width, ui.px(46)), speech.note, back, onward)


def _column(ui: kit.Ui, room: Rect, speech: Speech, back: Control, onward: Sequence[Control]) -> None:
    head = kit.cut_top(room, ui.px(2 * HEAD), ui.px(4))
    _lamp(ui, kit.cut_left(head, head.height, ui.px(7)))
    ui.label(speech.title, kit.cut_top(head, ui.px(HEAD)), theme.SMALL_STRONG, theme.INK_MUTED)
    place = kit.cut_left(head, ui.text_width(speech.place, theme.SMALL), ui.px(7))
    ui.label(speech.place, place, theme.SMALL, theme.INK_MUTED)
    _progress(ui, head, speech.progress)
    _ways(ui, kit.cut_bottom(room, ui.px(ROW), ui.px(6)), speech.note, back, onward[:1])
    for control in onward[1:]:
        _button(ui, kit.cut_bottom(room, ui.px(ROW), ui.px(6)), control)
    _words(ui, room, speech)


def _words(ui: kit.Ui, room: Rect, speech: Speech) -> None:
    """A correction, and the step under it, in the largest type that fits. Failing that, they scroll."""

    def blocks(size: float, width: int) -> list[Block]:
        said = ((speech.correction, STRONG.sized(size - 1), theme.INK_RED), (speech.text, TEXT.sized(size), speech.ink))
        return [words(ui, text, width, style, ink) for text, style, ink in said if text]

    sizes = [size for size in COLUMN_SIZES if size <= _style(ui).size]
    if size := next((size for size in sizes if height_of(blocks(size, room.width)) <= room.height), None):
        stack(room, blocks(size, room.width))
        return
    smallest = blocks(sizes[-1], room.width - ui.px(kit.scroll.BAR))
    with kit.scrolling(ui, "lesson:words", room, height_of(smallest), on_parchment=True) as area:
        stack(area, smallest)


def _lamp(ui: kit.Ui, rect: Rect) -> None:
    paint.box(ui.surface, rect, theme.PANEL, rect.width // 2, theme.AMBER_DEEP, ui.px(2.5))
    ui.picture(paint.glow(rect.width * 2 // 5, theme.AMBER, 150), rect)
    ui.picture(art().get("sprites/ui/lantern.svg", rect.width * 7 // 9), rect)


def _progress(ui: kit.Ui, row: Rect, progress: float) -> None:
    track = kit.centred(row, row.width, ui.px(8))
    paint.box(ui.surface, track, theme.PARCHMENT_SHADE, ui.px(4), theme.PARCHMENT_EDGE, ui.px(1))
    filled = Rect(track.topleft, (max(track.height, round(track.width * progress)), track.height))
    paint.box(ui.surface, filled, theme.INK_RED, ui.px(4))


def _ways(ui: kit.Ui, row: Rect, note: str, back: Control, onward: Sequence[Control]) -> None:
    _button(ui, kit.cut_left(row, ui.px(40), ui.px(6)), back)
    for control, place in zip(onward, kit.columns(row, len(onward), ui.px(6)) if onward else (), strict=True):
        _button(ui, place, control)
    if not onward:
        ui.paragraph(note, row, STRONG, theme.INK_RED, "centre", middle=True)


def _button(ui: kit.Ui, rect: Rect, control: Control) -> None:
    label, click, icon = control.label, control.on_click, control.icon
    kit.button(
        ui, rect, label, click, id=control.id, kind=control.kind, reason=control.reason, tip=control.tip, icon=icon
    )
