"""The sheet on which one seat chooses its side, faction or colour."""

import math
from functools import partial

from pygame import Rect

from game.files.phrases import heading
from game.host.library import COLOUR, SeatOption
from game.ui import kit
from game.ui.app import App
from game.ui.common.sheet import Sheet
from game.ui.kit import paint, theme
from game.ui.kit.pictures import Pictures
from game.ui.setup.plan import Plan

TILE, GAP, MOST_ACROSS = 128, 8, 8
HEAD, NAME, NOTE = 30, 22, 18


def choice_picture(ui: kit.Ui, pictures: Pictures, option: SeatOption, id: str | None, rect: Rect) -> None:
    size = min(rect.size)
    if id is None:
        ui.icon("dice", rect, theme.MUTED, size / ui.unit * 0.6)
    elif option.id == COLOUR:
        ui.picture(paint.seat_mark(id, size), rect)
    else:
        ui.picture(pictures.get(option.choices[id].picture, size, option.choices[id].label), rect)


class ChoosingScene(Sheet):
    def __init__(self, app: App, plan: Plan, seat: int, pictures: Pictures) -> None:
        super().__init__(app)
        self.plan, self.seat, self._pictures = plan, seat, pictures

    def draw(self, ui: kit.Ui) -> None:
        options, gap = self.plan.about.seat_options, ui.px(GAP)
        most = min(MOST_ACROSS, (ui.rect.width - ui.px(90)) // (ui.px(TILE) + gap))
        across = min(most, max(5, *(len(option.choices) + 1 for option in options)))
        width = across * (ui.px(TILE) + gap) - gap
        heights = [
            ui.px(HEAD + 8)
            + _text_height(ui, option, width)
            + math.ceil((len(option.choices) + 1) / across) * (_tile_height(ui, option) + gap)
            for option in options
        ]
        names = self.plan.seating().names
        room = self.frame(ui, f"Seat {self.seat + 1}: {names[self.seat]}", width, sum(heights) + ui.px(52))
        done = kit.cut_right(kit.cut_bottom(room, ui.px(46), ui.px(6)), ui.px(180))
        room.width += ui.px(kit.scroll.BAR)
        with kit.scrolling(ui, "seat options", room, sum(heights)) as rest:
            for option, height in zip(options, heights, strict=True):
                self._draw_option(ui, kit.cut_top(rest, height), option, across, width, names)
        kit.button(ui, done, "Done", self.app.pop, kind="primary", icon="check")
        ui.first_focus = f"{options[0].id}:{self.plan.chosen(options[0], self.seat) or ''}"

    def _draw_option(
        self, ui: kit.Ui, room: Rect, option: SeatOption, across: int, width: int, names: tuple[str, ...]
    ) -> None:
        room.width = width
        ui.label(option.label, kit.cut_top(room, ui.px(HEAD)), theme.HEADING)
        words = kit.cut_top(room, _text_height(ui, option, width))
        if option.text:
            ui.paragraph(option.text, words, theme.SMALL, theme.MUTED)
        ids, gap = [None, *option.choices], ui.px(GAP)
        for start in range(0, len(ids), across):
            places = kit.columns(kit.cut_top(room, _tile_height(ui, option), gap), across, gap)
            for id, place in zip(ids[start:], places, strict=False):
                self._draw_tile(ui, place, option, id, names)

    def _draw_tile(self, ui: kit.Ui, rect: Rect, option: SeatOption, id: str | None, names: tuple[str, ...]) -> None:
        plan = self.plan
        chosen, rival = plan.chosen(option, self.seat) == id, plan.rival(option, self.seat, id)
        label, tip = (heading(option.choices[id].label), option.choices[id].text) if id else (option.unchosen, "")
        if rival is not None:
            theirs = option.choices[plan.chosen(option, rival) or ""].label
            tip = f"{tip}\n{names[rival]} has {theirs}, and gives that up if you choose this.".strip()
        choose = partial(plan.choose, option, self.seat, id)
        hot = kit.hotspot(ui, f"{option.id}:{id or ''}", rect, label, choose, tip=tip)
        edge = theme.AMBER if chosen else theme.EDGE if hot else theme.RAISED
        paint.box(ui.surface, rect, theme.RAISED if chosen or hot else theme.WELL, ui.px(10), edge, ui.px(1 + chosen))
        room = ui.inset(rect, 6)
        note, name = kit.cut_bottom(room, ui.px(NOTE)), kit.cut_bottom(room, ui.px(NAME))
        if rival is None:
            room, name = room.move(0, ui.px(5)), name.move(0, ui.px(10))
        else:
            ui.label(f"Taken by {names[rival]}", note, theme.SMALL.sized(13), theme.MUTED, "centre")
        ui.picture(paint.glow(room.height // 2, theme.AMBER if chosen else theme.EDGE), room)
        choice_picture(ui, self._pictures, option, id, room)
        if rival is not None:
            paint.box(ui.surface, room, theme.RAISED if hot else theme.WELL, ui.px(6), alpha=150)
        ui.label(label, name, theme.STRONG.sized(15), theme.AMBER_BRIGHT if chosen else theme.TEXT, "centre")
        if chosen:
            ui.icon(
                "check", Rect(rect.right - ui.px(26), rect.y + ui.px(6), ui.px(20), ui.px(20)), theme.AMBER_BRIGHT, 16
            )


def _tile_height(ui: kit.Ui, option: SeatOption) -> int:
    return ui.px(146 if any(choice.picture for choice in option.choices.values()) else 96)


def _text_height(ui: kit.Ui, option: SeatOption, width: int) -> int:
    return ui.px(4) + (ui.text_height(option.text, width, theme.SMALL) + ui.px(4) if option.text else 0)
