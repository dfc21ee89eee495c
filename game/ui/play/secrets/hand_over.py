"""The card that passes the screen from one person to the next, as their turn begins."""

import pygame

from game.host.host import Host
from game.ui import kit
from game.ui.app import App, Scene
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent, KeyHelp, means
from game.ui.kit.pictures import Pictures
from game.ui.play.wording import heading
from game.views.bar import goal_of
from game.views.table import Table


class HandOver:
    """Knows who last had the screen."""

    def __init__(self, app: App, host: Host, pictures: Pictures) -> None:
        self.app, self.host, self.pictures = app, host, pictures
        self.holder = host.status.to_act if host.status.asked and not host.feed.pending else None

    def offer(self, seat: int | None) -> bool:
        """Shows the card if the turn that the feed has reached is another person's. True if so.
        Where that person's cover comes next, it does the card's work."""
        host = self.host
        if seat is None or seat not in host.seating.people or host.audience.viewer is not None:
            return False
        last, self.holder = self.holder, seat
        if last == seat or not self.app.settings.hand_over:
            return False
        if host.status.asked and host.status.to_act == seat and host.asking.question() is None:
            return False
        self.app.push(HandOverScene(self.app, host, self.pictures, host.feed.table(), seat))
        return True


class HandOverScene(Scene):
    """It has only what everyone may know."""

    overlay = True
    keys = (KeyHelp("Take the turn", Intent.CONFIRM),)

    def __init__(self, app: App, host: Host, pictures: Pictures, table: Table, seat: int) -> None:
        super().__init__(app)
        self.pictures, self.look, self.round = pictures, table.seats[seat].look, table.agenda.round
        self.player = host.seating.names[seat] or self.look.name
        self.goal = goal_of(table, seat, {seat: self.player}, host.game.about.text)
        played = table.agenda.whose or ("" if self.player in self.look.name else self.look.name)
        self.role = f"You play {played}." if played else heading(self.look.caption)

    def draw(self, ui: kit.Ui) -> None:
        look, width, portrait = self.look, ui.px(440), ui.px(170)
        title, goal = f"{self.player}, it is your turn", f"{self.goal.label}: {self.goal.text}\n{self.goal.progress}"
        rows = [
            (self.round, theme.STRONG, theme.INK_MUTED),
            (title, theme.TITLE, theme.INK_RED),
            (self.role, theme.STRONG, theme.INK),
            (goal.strip(), theme.BODY, theme.INK),
        ]
        heights = [min(ui.px(150), ui.text_height(text, width, style)) if text else 0 for text, style, _ in rows]
        card = kit.centred(ui.rect, width + portrait + ui.px(80), max(portrait, sum(heights) + ui.px(90)) + ui.px(56))
        room = kit.parchment(ui, card, 28)
        side = kit.cut_left(room, portrait, ui.px(24))
        paint.box(ui.surface, side, paint.mix(theme.PANEL, theme.colour_of(look.colour), 0.35), ui.px(10))
        if look.picture:
            ui.picture(self.pictures.get(look.picture, portrait - ui.px(16), look.name, look.colour), side)
        mark = paint.seat_mark(look.colour, ui.px(30 if look.picture else 110))
        ui.picture(mark, mark.get_rect(bottomleft=ui.inset(side, 8).bottomleft) if look.picture else side)
        button = kit.cut_left(kit.cut_bottom(room, ui.px(48)), ui.px(220))
        for (text, style, colour), height in zip(rows, heights, strict=True):
            if text:
                ui.paragraph(text, kit.cut_top(room, height, ui.px(6)), style, colour)
        kit.button(ui, button, "Take my turn", self.app.pop, id="Continue", kind="primary", icon="play")
        ui.first_focus = "Continue"

    def handle(self, event: pygame.Event) -> bool:
        if closing := means(event, Intent.BACK):
            self.app.pop()
        return closing
