"""The screen that stands before a secret: it names who should look, and sends the others' eyes away."""

import math
from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from game.files.phrases import series
from game.host.seating import Sharing
from game.ui import kit
from game.ui.app import App, Scene
from game.ui.kit import paint, theme
from game.ui.kit.intents import DIRECTIONS, Intent, KeyHelp, ends, is_press, means
from game.ui.kit.pictures import Pictures
from game.ui.play.cards import draw_spread
from game.views.table import Look

COUNTDOWN = 3.0
HOLD = "Hold to peek"


class CoverScene(Scene):
    """Calls `then` once only `who` is looking. Going back calls `otherwise`."""

    keys = (KeyHelp("Yes, nobody else is looking", Intent.UNCOVER),)

    def __init__(
        self,
        app: App,
        pictures: Pictures,
        who: Sequence[Look],
        sharing: Sharing,
        why: str,
        then: Callable[[], object] | None,
        otherwise: tuple[str, Callable[[], object] | None] = ("Back", None),
    ) -> None:
        super().__init__(app)
        self.pictures, self.who, self.sharing, self.why = pictures, who, sharing, why
        self.then, self.otherwise = then, otherwise
        self.left = COUNTDOWN if sharing is Sharing.TV else 0.0
        self._steered = False

    @property
    def animating(self) -> bool:
        return self.left > 0

    def update(self, dt: float) -> None:
        if self.left > 0:
            self.left -= dt
            if self.left <= 0:
                self.ready()

    def ready(self) -> None:
        self._close(self.then)

    def draw(self, ui: kit.Ui) -> None:
        ui.surface.fill(theme.GROUND)
        room = kit.centred(ui.inset(ui.rect, 16), ui.px(1000), ui.px(600))
        foot = kit.cut_bottom(room, ui.px(54), ui.px(24))
        self.draw_middle(ui, room)
        self.draw_buttons(ui, foot)

    def draw_middle(self, ui: kit.Ui, room: Rect) -> None:
        height = min(ui.px(220), room.height - ui.px(280))
        row = kit.centred(kit.cut_top(room, height, ui.px(10)), ui.px(200) * len(self.who), height)
        for who, portrait in zip(self.who, kit.columns(row, len(self.who), 0), strict=True):
            size = min(ui.px(190), *portrait.size)
            ui.picture(paint.glow(size, paint.mix(theme.colour_of(who.colour), theme.AMBER, 0.3), 130), portrait)
            mark = paint.seat_mark(who.colour, size * 2 // 3)
            ui.picture(self.pictures.get(who.picture, size, colour=who.colour) if who.picture else mark, portrait)
        names = series([who.name for who in self.who])
        title = f"Everyone but {names}, look away" if self.sharing is Sharing.TV else f"Only {names} should look"
        style = theme.DISPLAY.sized(44 if ui.text_width(title, theme.DISPLAY.sized(44)) <= room.width else 26)
        ui.paragraph(title, kit.cut_top(room, ui.px(104)), style, theme.AMBER_BRIGHT, "centre", middle=True)
        ui.label(self.why, kit.cut_top(room, ui.px(40)), theme.BODY.sized(20), theme.TEXT, "centre")
        if self.left > 0:
            ui.label(str(math.ceil(self.left)), room, theme.DISPLAY.sized(96), theme.TEXT, "centre")

    def draw_buttons(self, ui: kit.Ui, foot: Rect) -> None:
        places = kit.columns(
            kit.centred(foot, ui.px(300 if self.left > 0 else 610), foot.height), 2 - (self.left > 0), ui.px(10)
        )
        if self.left <= 0:
            words = f"Nobody else is looking ({Intent.UNCOVER.cap})"
            kit.button(ui, places[0], words, self.ready, id="show", kind="primary", icon="eye", intent=Intent.UNCOVER)
            ui.first_focus = "show"
        kit.button(ui, places[-1], self.otherwise[0], lambda: self._close(self.otherwise[1]), intent=Intent.BACK)

    def intercept(self, event: pygame.Event) -> bool:
        """The keys that skip and dismiss may still be coming, so they count only once the focus has been moved."""
        self._steered |= means(event, Intent.NEXT_CONTROL, *DIRECTIONS)
        return means(event, Intent.CONFIRM) and not self._steered

    def _close(self, action: Callable[[], object] | None) -> None:
        self.app.pop()
        if action:
            action()


class PeekScene(CoverScene):
    """One person's secrets: on a laptop while a button or Space is held, on a TV after the countdown."""

    keys = (KeyHelp("Peek", Intent.PEEK, pattern="{}, held"),)

    def __init__(
        self,
        app: App,
        pictures: Pictures,
        who: Look,
        sharing: Sharing,
        secrets: Sequence[Look],
        book: Callable[[], object] | None,
    ) -> None:
        super().__init__(app, pictures, [who], sharing, "These secrets are for one pair of eyes.", None, ("Done", None))
        self.secrets, self.book, self.open = secrets, book, False

    def ready(self) -> None:
        self.open = True

    def draw_middle(self, ui: kit.Ui, room: Rect) -> None:
        if not self.open and ui.attention.pressed != HOLD:
            super().draw_middle(ui, room)
        elif self.secrets:
            title = f"Only {self.who[0].name} knows this"
            ui.label(title, kit.cut_top(room, ui.px(48)), theme.TITLE, theme.AMBER_BRIGHT, "centre")
            draw_spread(ui, self.pictures, room, [(look, None) for look in self.secrets])
        else:
            ui.label("You hold nothing that the others cannot see.", room, theme.HEADING, theme.TEXT, "centre")

    def draw_buttons(self, ui: kit.Ui, foot: Rect) -> None:
        laptop, book = self.sharing is Sharing.LAPTOP, self.book if self.left <= 0 else None
        count = 1 + laptop + bool(book)
        places = kit.columns(kit.centred(foot, ui.px(250) * count, foot.height), count, ui.px(10))
        if laptop:
            tip = f"Or hold {Intent.PEEK.cap}."
            kit.button(ui, places.pop(0), HOLD, self.app.redraw, kind="primary", icon="eye", tip=tip)
        if book:
            kit.button(ui, places.pop(0), "My rule book", lambda: self._close(book), icon="book")
        kit.button(ui, places[0], "Back" if self.left > 0 else "Done", self.app.pop, id="Done", intent=Intent.BACK)
        ui.first_focus = "Done"

    def intercept(self, event: pygame.Event) -> bool:
        if (means(event, Intent.PEEK) or ends(event, Intent.PEEK)) and self.sharing is Sharing.LAPTOP:
            self.open = is_press(event)
            return True
        return False
