"""Picks an earlier decision to go back to, if the whole table agrees. It shows only what everyone may know."""

import pygame
from pygame import Rect

from game.host.host import Host
from game.ui import kit
from game.ui.app import App
from game.ui.common.sheet import Sheet
from game.ui.kit import paint, theme
from game.ui.saving.chooser import KEYS, Chooser
from game.ui.saving.opening import with_history
from game.views.table import Table

NOTE = (
    "Play goes back to just before this decision, and the log says so. "
    "The dice will fall as they did, and what people have seen stays seen."
)


def open_rewind(app: App, host: Host) -> None:
    with_history(app, host, lambda: RewindScene(app, host))


class RewindScene(Sheet):
    keys = KEYS

    def __init__(self, app: App, host: Host) -> None:
        from game.ui.play.history.onlooker import Onlooker

        super().__init__(app)
        self.host, self.replay = host, host.recording()
        self._entries, self._seats = self.replay.moments(), host.table(None, at_any_cost=True).seats
        decided = [(at, moment.seat) for at, moment in enumerate(self._entries) if moment.seat is not None]
        own = [(at, seat) for at, seat in decided if seat in host.seating.people]
        self.moments = (own or decided)[::-1]
        """People's decisions, or else the bots', newest first: the position before each, and the seat."""
        self.chooser = Chooser("moment", len(self.moments))
        self._onlooker = Onlooker(host)
        self._labels: dict[int, str] = {}
        self._shown: tuple[int, Table | None] = -1, None

    def intercept(self, event: pygame.Event) -> bool:
        return self.chooser.key(event)

    def draw(self, ui: kit.Ui) -> None:
        if not self.moments:
            words = self.replay.gap if self.replay.start else "Nothing has been decided yet."
            room = self.frame(ui, "Rewind", ui.px(420), max(ui.px(60), ui.text_height(words, ui.px(420))))
            ui.paragraph(words, room, theme.BODY, theme.MUTED, middle=True)
            ui.first_focus = "Close"
            return
        room = self.frame(ui, "Rewind, if everyone agrees", ui.px(1100), ui.px(560))
        self.chooser.draw(
            ui, kit.cut_left(room, room.width * 39 // 100, ui.px(10)), ui.px(62), lambda i, r: self._row(ui, i, r)
        )
        foot = kit.cut_bottom(room, ui.px(50), ui.px(8))
        if self.replay.start:
            ui.paragraph(self.replay.gap, kit.cut_bottom(room, ui.px(48), ui.px(4)), theme.BODY, theme.BAD)
        ui.paragraph(NOTE, kit.cut_bottom(room, ui.px(48), ui.px(10)), theme.BODY, theme.MUTED)
        if table := self._table():
            self._onlooker.draw_still(ui, room, table)
        else:
            ui.label("A rule goes wrong in drawing this position.", room, theme.BODY, theme.BAD, "centre")
        paint.box(ui.surface, room, None, ui.px(2), theme.EDGE, ui.px(1))
        stay, go = kit.columns(kit.cut_right(foot, ui.px(460)), 2, ui.px(10))
        kit.button(ui, stay, "Stay here", self.app.pop)
        kit.button(ui, go, "We all agree: rewind", self._rewind, id="rewind", icon="undo", kind="primary")
        ui.first_focus = "rewind"

    def _row(self, ui: kit.Ui, index: int, room: Rect) -> None:
        at, seat = self.moments[index]
        look, number = self._seats[seat].look, self._entries[at].round
        ui.picture(paint.seat_mark(look.colour, ui.px(20)), kit.cut_left(room, ui.px(26), ui.px(8)))
        top = kit.cut_top(room, ui.px(20))
        stage = f"Round {number}" if number else "Setting up"
        ui.label(stage, kit.cut_right(top, ui.px(90), ui.px(6)), theme.SMALL, theme.MUTED, "right")
        ui.label(look.name, top, theme.SMALL_STRONG, theme.MUTED)
        if at not in self._labels:
            self._labels[at] = self.replay.public_label(at)
        ui.label(self._labels[at], room)

    def _table(self) -> Table | None:
        if self._shown[0] != (at := self.moments[self.chooser.at][0]):
            self._shown = at, self.replay.public_table(at)
        return self._shown[1]

    def _rewind(self) -> None:
        self.app.pop()
        self.host.rewind(self.replay.start + self.moments[self.chooser.at][0])
        self.app.notify("The game was rewound.")
