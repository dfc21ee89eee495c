"""Draws the main row of the bar: whose decision it is, what to do, the last roll and the tools."""

from collections.abc import Sequence

from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.kit.pictures import Pictures
from game.ui.play.answering.controls import Control
from game.ui.play.fight.brief import dice_width, draw_dice
from game.ui.play.playback.dice import die, in_short
from game.views.bar import Speaker
from game.views.events import Compared, Rolled
from game.views.table import Look

HEIGHT, TOOL, MOST_LINES = 46, 31, 6
NAME, TURN, WHY = theme.HEADING.sized(18), theme.SMALL_STRONG.sized(13), theme.SMALL_STRONG.sized(13)
SQUEEZED = theme.SMALL.sized(12)
OUT_OF_TURN = (30, 62, 96)


class Headline:
    """Measures itself when made. It grows rather than cut a question short."""

    def __init__(self, ui: kit.Ui, width: int, speaker: Speaker, text: str, asking: bool, tools: int) -> None:
        self.speaker, self.text, self.asking = speaker, text, asking
        look = speaker.look
        names = ui.text_width(look.name, NAME) if look else 0, ui.text_width(speaker.turn, TURN)
        self._name = min(ui.px(190), max(names))
        self._wide = width - ui.px(24 + TOOL * tools) - (self._name + ui.px(60) if look else 0)
        self._why = min(2 * ui.line_height(WHY), ui.text_height(speaker.interruption, self._wide, WHY))
        self._why *= bool(speaker.interruption)
        style = theme.STRONG.sized(17 if self._why else 18) if asking else theme.BODY
        self._style = style if ui.text_width(text, style) <= self._wide else style.sized(15)
        most = MOST_LINES if asking else 2
        self._tall = min(most * ui.line_height(self._style), ui.text_height(text, self._wide, self._style))
        self.height = max(ui.px(HEIGHT), self._why + self._tall + ui.px(6))

    def draw(
        self,
        ui: kit.Ui,
        rect: Rect,
        pictures: Pictures,
        tools: Sequence[Control],
        roll: Rolled | Compared | None,
        roller: Look | None,
    ) -> None:
        """`roller` is whose the last roll was, if not the speaker's."""
        ground, edge, accent = theme.PANEL, theme.RAISED, theme.MUTED
        if self.speaker.interruption:
            ground, edge, accent = OUT_OF_TURN, theme.FOCUS, theme.FOCUS
        elif self.asking:
            ground, edge, accent = paint.mix(theme.PANEL, theme.AMBER_DEEP, 0.22), theme.AMBER_DEEP, theme.AMBER_BRIGHT
        paint.fill(ui.surface, rect, ground)
        room = ui.inset(rect, 8, 0)
        paint.fill(ui.surface, kit.cut_bottom(rect.copy(), ui.px(2)), edge)
        room.height -= ui.px(2)
        _tools(ui, kit.cut_right(room, ui.px(TOOL * len(tools)), ui.px(6)), tools)
        if look := self.speaker.look:
            self._speaker(ui, room, pictures, look, accent)
        used = max(ui.text_width(self.text, self._style), ui.text_width(self.speaker.interruption, WHY))
        if isinstance(roll, Compared):
            _fight(ui, room, room.width - used, roll)
        elif roll is not None:
            _roll(ui, room, room.width - used, roll, roller)
        words = kit.centred(room, room.width, self._why + self._tall)
        if self._why:
            ui.paragraph(self.speaker.interruption, kit.cut_top(words, self._why), WHY, accent)
        ui.paragraph(self.text, words, self._style, theme.TEXT if self.asking else theme.MUTED, middle=True)

    def _speaker(self, ui: kit.Ui, room: Rect, pictures: Pictures, look: Look, accent: theme.Colour) -> None:
        portrait = kit.centred(kit.cut_left(room, ui.px(38), ui.px(6)), ui.px(38), ui.px(38))
        if look.picture:
            ui.picture(pictures.get(look.picture, portrait.width, look.name, look.colour), portrait)
        if look.id:
            mark = paint.seat_mark(look.colour, ui.px(14 if look.picture else 24))
            ui.picture(mark, mark.get_rect(bottomleft=portrait.bottomleft) if look.picture else portrait)
        turn = ui.line_height(TURN) if self.speaker.turn else 0
        lines = kit.centred(kit.cut_left(room, self._name, ui.px(14)), self._name, turn + ui.line_height(NAME))
        if turn:
            ui.label(self.speaker.turn, kit.cut_top(lines, turn), TURN, accent)
        ui.label(look.name, lines, NAME, theme.TEXT)


def _tools(ui: kit.Ui, room: Rect, tools: Sequence[Control]) -> None:
    for tool, place in zip(tools, kit.columns(kit.centred(room, room.width, ui.px(36)), len(tools)), strict=True):
        kit.button(
            ui, place, tool.label, tool.on_click, id=tool.id, kind="quiet", icon=tool.icon, tip=tool.tip,
            intent=tool.intent, reason=tool.reason, selected=tool.selected,
        )  # fmt: skip


def _fight(ui: kit.Ui, room: Rect, spare: int, compared: Compared) -> None:
    width, purpose = dice_width(ui, compared), "Last fight:"
    words = min(ui.text_width(purpose, SQUEEZED) + ui.px(8), spare - width - ui.px(10))
    if words >= ui.px(40):
        place = kit.cut_right(room, width + words, ui.px(8))
        kit.hotspot(ui, "last roll", place, "The last dice of the fight", tip=compared.text)
        ui.paragraph(purpose, kit.cut_left(place, words - ui.px(6), ui.px(6)), SQUEEZED, theme.MUTED, "right", True)
        draw_dice(ui, place, compared)


def _roll(ui: kit.Ui, room: Rect, spare: int, roll: Rolled, roller: Look | None) -> None:
    """It takes only what the words leave `spare`."""
    dice, tail = in_short(roll)
    width = ui.px(28) * len(dice) + ui.text_width(tail, theme.STRONG) + ui.px(26 if roller else 4)
    if width + ui.px(10) > spare:
        return
    purpose, style = f"Last roll, {roll.label}:" if roll.label else "Last roll:", theme.SMALL
    words = ui.text_width(purpose, theme.SMALL) + ui.px(8)
    if width + words + ui.px(10) > spare:  # on two lines, or not at all
        words = min(spare - width - ui.px(10), words)
        fits = words > ui.px(40) and ui.text_height(purpose, words - ui.px(6), SQUEEZED) <= 2 * ui.line_height(SQUEEZED)
        style, words = SQUEEZED, words * fits
    if not words and not dice:  # a bare total would be a riddle
        return
    place = kit.cut_right(room, width + words, ui.px(8))
    kit.hotspot(ui, "last roll", place, "Last roll", tip=roll.text or roll.label)
    if words:
        ui.paragraph(purpose, kit.cut_left(place, words - ui.px(6), ui.px(6)), style, theme.MUTED, "right", True)
    if roller:
        ui.picture(paint.seat_mark(roller.colour, ui.px(18)), kit.cut_left(place, ui.px(22)))
    for value in dice:
        ui.picture(die(value, ui.px(26)), kit.cut_left(place, ui.px(28)))
    ui.label(tail, place, theme.STRONG, theme.AMBER_BRIGHT, "right")
