"""Draws the coach's panel, which has a strip of the window to itself and so covers nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.ui import kit
from game.ui.common.scenery import art
from game.ui.kit import paint, theme
from game.ui.play.answering.controls import Control
from game.ui.play.panels.layout import OPEN_FROM

MARGIN, PAD, LAMP, HEAD, BUTTONS, WIDE_BUTTONS = 5, 9, 62, 19, 160, 330
LINES, MOST_LINES = 3, 7
TEXT, STRONG = theme.BODY.sized(18), theme.STRONG.sized(15)


@dataclass(frozen=True)
class Speech:
    heading: str
    progress: float
    text: str
    note: str = ""
    """What the learner should do, where no button says it."""
    correction: str = ""
    past: bool = False
    """The step has been done, and what follows from it is being shown."""
    wide: bool = False
    """There are several ways on."""


def _style(ui: kit.Ui) -> theme.Style:
    return TEXT if ui.holds(*OPEN_FROM) else TEXT.sized(16)


def _text_width(ui: kit.Ui, width: int, speech: Speech) -> int:
    return width - ui.px(2 * (MARGIN + PAD) + LAMP + 30 + (WIDE_BUTTONS if speech.wide else BUTTONS))


def panel_height(ui: kit.Ui, width: int, speech: Speech) -> int:
    """The same for all but the longest steps, so that the board keeps its place."""
    style = _style(ui)
    line, text = ui.line_height(style), ui.text_height(speech.text, _text_width(ui, width, speech), style)
    return ui.px(2 * (MARGIN + PAD) + HEAD) + min(max(text, LINES * line), MOST_LINES * line)


def draw_panel(ui: kit.Ui, rect: Rect, speech: Speech, back: Control, onward: Sequence[Control]) -> None:
    paint.fill(ui.surface, rect, theme.GROUND)
    kit.hotspot(ui, "lesson", rect, "")
    room = ui.inset(kit.parchment(ui, ui.inset(rect, MARGIN), PAD, shadow=False), 3, 0)
    lamp = kit.centred(kit.cut_left(room, ui.px(LAMP), ui.px(12)), ui.px(LAMP), ui.px(LAMP))
    paint.box(ui.surface, lamp, theme.PANEL, lamp.width // 2, theme.AMBER_DEEP, ui.px(2.5))
    ui.picture(paint.glow(lamp.width * 2 // 5, theme.AMBER, 150), lamp)
    ui.picture(art().get("sprites/ui/lantern.svg", ui.inset(lamp, 7).size), lamp)
    side = kit.cut_right(room, ui.px(WIDE_BUTTONS if speech.wide else BUTTONS), ui.px(12))
    head = kit.cut_top(room, ui.px(HEAD))
    if speech.correction:
        ui.icon("warning", kit.cut_left(head, ui.px(16), ui.px(5)), theme.INK_RED, 15)
        ui.label(speech.correction, head, theme.SMALL_STRONG, theme.INK_RED)
    else:
        ui.label(speech.heading, head, theme.SMALL_STRONG, theme.INK_MUTED)
    ui.paragraph(speech.text, room, _style(ui), theme.INK_MUTED if speech.past else theme.INK)
    track = kit.centred(kit.cut_top(side, ui.px(HEAD), ui.px(4)), side.width, ui.px(8))
    paint.box(ui.surface, track, theme.PARCHMENT_SHADE, ui.px(4), theme.PARCHMENT_EDGE, ui.px(1))
    filled = Rect(track.topleft, (max(track.height, round(track.width * speech.progress)), track.height))
    paint.box(ui.surface, filled, theme.INK_RED, ui.px(4))
    row = kit.centred(side, side.width, ui.px(46))
    _button(ui, kit.cut_left(row, ui.px(40), ui.px(6)), back)
    for control, place in zip(onward, kit.columns(row, len(onward), ui.px(6)) if onward else (), strict=True):
        _button(ui, place, control)
    if not onward:
        ui.paragraph(speech.note, row, STRONG, theme.INK_RED, "centre", middle=True)


def _button(ui: kit.Ui, rect: Rect, control: Control) -> None:
    label, click, icon = control.label, control.on_click, control.icon
    kit.button(
        ui, rect, label, click, id=control.id, kind=control.kind, reason=control.reason, tip=control.tip, icon=icon
    )
