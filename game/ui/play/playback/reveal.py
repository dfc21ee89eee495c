"""An announcement or a card that fills the window until people dismiss it."""

from collections.abc import Callable

import pygame

from game.ui import kit
from game.ui.app import App, Scene
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent, is_press, means
from game.ui.kit.pictures import Pictures
from game.ui.play.wording import heading
from game.views.events import Event, Rolled, Said, Shown

RISE = 1.4
"""Seconds for it to come out of the dark."""


class RevealScene(Scene):
    overlay = True
    blurs = True

    def __init__(self, app: App, pictures: Pictures, event: Event, then: Callable[[], object]) -> None:
        super().__init__(app)
        self.pictures, self.then = pictures, then
        self.title, self.text, self.picture = "", event.text, None
        if isinstance(event, Said):
            self.title, self.picture = event.title, event.picture
        elif isinstance(event, Shown):
            self.title, self.text, self.picture = heading(event.card.name), event.card.text, event.card.picture
        elif isinstance(event, Rolled):
            self.title = "   ".join(map(str, event.dice))
        self.age = RISE if app.settings.reduced_motion else 0.0

    @property
    def animating(self) -> bool:
        return self.age < RISE

    def update(self, dt: float) -> None:
        self.age += dt * self.app.settings.speed

    def draw(self, ui: kit.Ui) -> None:
        paint.fill(ui.surface, ui.rect, theme.WELL, 170)
        width, style = ui.px(760), theme.BODY.sized(20)
        text = ui.text_height(self.text, width - ui.px(kit.scroll.BAR), style)
        title = min(2 * ui.line_height(theme.DISPLAY), ui.text_height(self.title, width, theme.DISPLAY))
        most = min(ui.px(540), ui.rect.height - ui.px(180))
        picture = max(ui.px(110), min(ui.px(250), most - text - title)) if self.picture else 0
        room = kit.centred(ui.inset(ui.rect, 30), width, picture + title + text + ui.px(116))
        top = kit.cut_top(room, picture, ui.px(8))
        if self.age:  # the first frame is all dark, and has the backdrop to make
            ui.picture(paint.glow(ui.px(330), theme.AMBER_DEEP, 120), top.move(0, ui.px(30)))
        if self.picture and (not self.animating or self.pictures.ready(self.picture, top.size)):
            ui.picture(self.pictures.get(self.picture, top.size, self.title), top)
        ui.paragraph(self.title, kit.cut_top(room, title, ui.px(8)), theme.DISPLAY, theme.AMBER_BRIGHT, "centre")
        paint.fill(
            ui.surface, kit.centred(kit.cut_top(room, ui.px(2), ui.px(16)), ui.px(220), ui.px(2)), theme.AMBER_DEEP
        )
        button = kit.centred(kit.cut_bottom(room, ui.px(52), ui.px(26)), ui.px(220), ui.px(52))
        with kit.scrolling(ui, "text", room, text) as content:
            ui.paragraph(self.text, content, style, theme.TEXT, "centre")
        if self.animating:
            paint.fill(ui.surface, ui.rect, theme.WELL, round(254 * (1 - self.age / RISE) ** 2))
        else:
            kit.button(ui, button, "Continue", self._close, kind="primary")
            ui.first_focus = "Continue"

    def handle(self, event: pygame.Event) -> bool:
        if self.animating and (is_press(event) or event.type == pygame.MOUSEBUTTONUP):
            self.age = RISE
        elif means(event, Intent.BACK):
            self._close()
        else:
            return False
        return True

    def _close(self) -> None:
        self.app.pop()
        self.then()
