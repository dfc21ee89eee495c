"""Draws the line above the board: whose decision it is, what to do, the last roll and the tools."""

from collections.abc import Sequence

from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.play.answering.controls import Control
from game.ui.play.playback.dice import die, in_short
from game.views.events import Rolled
from game.views.table import Look


def draw_headline(
    ui: kit.Ui,
    rect: Rect,
    who: Look | None,
    text: str,
    asking: bool,
    tools: Sequence[Control],
    roll: Rolled | None,
    roller: Look | None,
) -> None:
    """`roller` is whose the last roll was, if not `who`'s."""
    paint.fill(ui.surface, rect, paint.mix(theme.PANEL, theme.AMBER_DEEP, 0.22) if asking else theme.PANEL)
    paint.fill(ui.surface, kit.cut_bottom(rect.copy(), ui.px(2)), theme.AMBER_DEEP if asking else theme.RAISED)
    room = ui.inset(rect.move(0, -ui.px(1)), 10, 3)
    strip = kit.cut_right(room, len(tools) * room.height, ui.px(8))
    for tool, place in zip(tools, kit.columns(strip, len(tools), ui.px(2)), strict=True):
        kit.button(
            ui, place, tool.label, tool.on_click, id=tool.id, kind="quiet", icon=tool.icon, tip=tool.tip,
            intent=tool.intent,
            reason=tool.reason, selected=tool.selected,
        )  # fmt: skip
    if roll is not None:
        _roll(ui, room, roll)
        if roller is not None:
            ui.picture(paint.seat_mark(roller.colour, ui.px(18)), kit.cut_right(room, ui.px(18), ui.px(8)))
    if who is not None:
        ui.picture(paint.seat_mark(who.colour, ui.px(22)), kit.cut_left(room, ui.px(24), ui.px(7)))
        name = kit.cut_left(room, min(ui.px(190), ui.text_width(who.name, theme.HEADING)), ui.px(14))
        ui.label(who.name, name, theme.HEADING, theme.AMBER_BRIGHT if asking else theme.TEXT)
    style, colour = theme.STRONG.sized(18) if asking else theme.BODY, theme.TEXT if asking else theme.MUTED
    if ui.text_width(text, style) > room.width:
        style = style.sized(15)
    ui.paragraph(text, room, style, colour, middle=True)


def _roll(ui: kit.Ui, room: Rect, roll: Rolled) -> None:
    dice, tail = in_short(roll)
    place = kit.cut_right(room, ui.px(28) * len(dice) + ui.text_width(tail, theme.STRONG) + ui.px(4), ui.px(8))
    kit.hotspot(ui, "last roll", place, "Last roll", tip=roll.text or roll.label)
    for value in dice:
        ui.picture(die(value, ui.px(26)), kit.cut_left(place, ui.px(28)))
    ui.label(tail, place, theme.STRONG, theme.AMBER_BRIGHT, "right")
