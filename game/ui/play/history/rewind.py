"""Picks an earlier decision to go back to, if the whole table agrees. It shows only what everyone may know."""

from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game import ScenarioError
from game.engine.replaying.undo import rewind
from game.engine.show.replay import Replay
from game.ui import kit
from game.ui.common.sheet import Sheet
from game.ui.kit import paint, theme
from game.ui.saving.chooser import KEYS, Chooser
from game.ui.saving.opening import with_history
from game.views.table import Table

if TYPE_CHECKING:
    from game.ui.play.flow import Flow

NOTE = (
    "Play goes back to just before this decision, and the log says so. "
    "The dice will fall as they did, and what people have seen stays seen."
)


def open_rewind(flow: "Flow") -> None:
    with_history(flow.app, flow.dealer.match, lambda: RewindScene(flow))


class RewindScene(Sheet):
    keys = KEYS

    def __init__(self, flow: "Flow") -> None:
        from game.ui.play.history.onlooker import Onlooker

        super().__init__(flow.app)
        self.flow, self.replay = flow, Replay(flow.dealer.match)
        decided = [(at, moment.seat) for at, moment in enumerate(self.replay.moments) if moment.seat is not None]
        own = [(at, seat) for at, seat in decided if seat in flow.dealer.seating.people]
        self.moments = (own or decided)[::-1]
        """People's decisions, or else the bots', newest first: the position before each, and the seat."""
        self.chooser = Chooser("moment", len(self.moments))
        self._onlooker = Onlooker(flow.dealer.match)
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
        self.chooser.draw(ui, kit.cut_left(room, ui.px(430), ui.px(10)), ui.px(62), lambda i, r: self._row(ui, i, r))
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
        look, number = self.flow.playback.survey.table.seats[seat].look, self.replay.moments[at].round
        ui.picture(paint.seat_mark(look.colour, ui.px(20)), kit.cut_left(room, ui.px(26), ui.px(8)))
        top = kit.cut_top(room, ui.px(20))
        stage = f"Round {number}" if number else "Setting up"
        ui.label(stage, kit.cut_right(top, ui.px(90), ui.px(6)), theme.SMALL, theme.MUTED, "right")
        ui.label(look.name, top, theme.SMALL_STRONG, theme.MUTED)
        if at not in self._labels:
            self.replay.seek(at)
            try:
                self._labels[at] = self.replay.next_label()
            except ScenarioError:
                self._labels[at] = "A decision"
        ui.label(self._labels[at], room)

    def _table(self) -> Table | None:
        if self._shown[0] != (at := self.moments[self.chooser.at][0]):
            self.replay.seek(at)
            try:
                self._shown = at, self.replay.table()
            except ScenarioError:
                self._shown = at, None
        return self._shown[1]

    def _rewind(self) -> None:
        dealer = self.flow.dealer
        self.app.pop()
        rewind(dealer.match, self.replay.start + self.moments[self.chooser.at][0])
        self.flow.keeper.forget_picture()
        self.flow.replace(dealer.match, dealer.seating)
        self.app.notify("The game was rewound.")
