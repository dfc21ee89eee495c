"""The end of a match: the winner's moment, then who won, pages that look back, and a rematch."""

from collections.abc import Callable, Generator
from functools import partial
from time import monotonic

import pygame
from pygame import Rect

from game.files.problems import ScenarioError
from game.host.host import Host
from game.host.story.tally import luck_of
from game.ui import kit
from game.ui.app import App
from game.ui.common.sheet import Sheet
from game.ui.common.waiting import WaitingScene
from game.ui.ending.awards import draw_awards
from game.ui.ending.finish import Finish
from game.ui.ending.graph import Graph
from game.ui.ending.luck import draw_luck
from game.ui.ending.moment import Moment
from game.ui.ending.reading import OpenBooks, WholeStory
from game.ui.ending.seats import draw_seats
from game.ui.kit import paint, theme
from game.ui.kit.intents import CYCLE, Intent, KeyHelp, is_press, meant
from game.ui.kit.pictures import Pictures
from game.ui.saving.opening import watch
from game.ui.setup import opening
from game.views.review import Count

WORK_A_FRAME, WORK_WHILE_WAITING = 0.006, 0.03
"""Seconds of each frame that go on looking back: in the winner's moment, and after it."""
OPEN_FROM = (1200, 640)
"""In less room than this, the result is a page like the others."""


class ResultsScene(Sheet):
    keys = (KeyHelp("Turn to another page of the ending", Intent.PREVIOUS, Intent.NEXT, pattern="{} and {}"),)

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        ended, verdict = host.ending(), host.aftermath.verdict()
        if ended is None or verdict is None:
            raise ValueError("the match is not over")
        self.host, self.finish = host, Finish(ended, verdict, host.table(None).seats, Pictures(host.game.content))
        self._note = " ".join(filter(None, (host.overlay_note(), host.record.note)))
        self._moment = Moment(self.finish)
        if app.settings.reduced_motion:
            self._moment.end()
        self._pages: dict[str, Callable[[kit.Ui, Rect], object]] = {}
        self._folded = False
        self._counts: list[Count] = []
        self._page, self._missing, self._share = "", "", 0.0
        self._work: Generator[float, None, None] | None = self._looking_back()

    def _looking_back(self) -> Generator[float, None, None]:
        """Makes the pages, a little in each frame. Each can be read as soon as it is made."""
        host, finish, pages = self.host, self.finish, self._pages
        try:
            review = yield from host.aftermath.reviewing()
            self._counts, self._missing = [c for c in review.counts if any(c.amounts)], " ".join(review.notes)
            if review.standing:
                pages["How it went"] = Graph(finish, review, review.standing, self._watch).draw
            if self._counts:
                pages["Awards"] = partial(draw_awards, finish=finish, counts=self._counts)
            if books := host.aftermath.books():
                pages["The books"] = OpenBooks(books, finish.pictures).draw
        except ScenarioError as error:
            self._missing = f"A rule went wrong, so a part is left out. {error}"
        while host.feed.filling:
            host.feed.fill(WORK_A_FRAME)
            yield 1.0
        story = host.feed.story()
        if luck := luck_of(story):
            pages["Luck"] = partial(draw_luck, finish=finish, luck=luck)
        yield 1.0
        pages["The story"] = WholeStory(story, finish.pictures).draw

    @property
    def animating(self) -> bool:
        return not self._moment.over or self._work is not None

    def enter(self) -> None:
        if self._moment.lit >= 0:
            self._announce()

    def update(self, dt: float) -> None:
        moment = self._moment
        if not moment.over:
            counted, known = int(moment.counted), moment.lit >= 0
            moment.time += dt * self.app.settings.speed
            if moment.lit >= 0 and not known:
                self._announce()
            elif int(moment.counted) != counted:
                self.app.sounds.play("gain")
            self.app.redraw()
        deadline = monotonic() + (WORK_WHILE_WAITING if moment.over else WORK_A_FRAME)
        while self._work is not None and monotonic() < deadline:
            if (share := next(self._work, None)) is None:
                self._work = None
                self.app.redraw()
            self._share = share or 0.0

    def intercept(self, event: pygame.Event) -> bool:
        if not self._moment.over and (event.type == pygame.MOUSEBUTTONDOWN or is_press(event)):
            if self._moment.lit < 0:
                self._announce()
            self._moment.end()
            return True
        if self._page and (step := meant(event, CYCLE)):
            names = list(self._tabs)
            self._page = names[(names.index(self._page) + step) % len(names)]
            return True
        return False

    def _announce(self) -> None:
        people, winners = set(self.host.seating.people), set(self.finish.ended.winners)
        won, drawn = winners and (not people or people & winners), self.finish.verdict.outcome == "draw"
        self.app.sounds.play("win" if won else "turn" if drawn else "lose")

    def _watch(self, at: int | None = None) -> None:
        self.app.push(WaitingScene(self.app, partial(watch, self.app, self.host, at)))

    def draw(self, ui: kit.Ui) -> None:
        if not self._moment.over:
            self._moment.draw(ui)
            return
        self._folded = not ui.holds(*OPEN_FROM)
        stage = kit.centred(ui.inset(ui.rect, *((12, 8) if self._folded else (24, 14))), ui.px(1320), ui.px(820))
        bar = kit.cut_bottom(stage, ui.px(48), ui.px(10))
        if not self._folded:
            left = kit.cut_left(stage, ui.px(350), ui.px(12))
            self._draw_ending(ui, left)
            draw_seats(ui, left, self.finish, self._counts)
            self._draw_note(ui, kit.cut_left(bar, ui.px(350), ui.px(12)))
        self._draw_pages(ui, kit.panel(ui, stage, 14, shadow=True))
        places, rematch = kit.columns(bar, 4, ui.px(10)), partial(opening.start_rematch, self.app, self.host)
        kit.button(ui, places[0], "Look at the board", self.app.pop, icon="eye")
        kit.button(ui, places[1], "Watch the replay", self._watch, icon="play")
        kit.button(ui, places[2], "Main menu", self.app.home, icon="exit")
        kit.button(ui, places[3], "Rematch", rematch, icon="again", kind="primary")
        ui.first_focus = "Rematch"

    @property
    def _tabs(self) -> dict[str, Callable[[kit.Ui, Rect], object]]:
        return {"Result": self._draw_result, **self._pages} if self._folded else self._pages

    def _draw_result(self, ui: kit.Ui, room: Rect) -> None:
        left, right = kit.columns(room, 2, ui.px(12))
        self._draw_note(ui, kit.cut_bottom(right, ui.text_height(self._note, right.width, theme.SMALL_STRONG)))
        self._draw_ending(ui, left)
        draw_seats(ui, right, self.finish, self._counts)

    def _draw_note(self, ui: kit.Ui, rect: Rect) -> None:
        ui.paragraph(self._note, rect, theme.SMALL_STRONG, theme.AMBER, middle=True)

    def _draw_ending(self, ui: kit.Ui, column: Rect) -> None:
        """Takes its room from the top of the column."""
        finish, pad, side = self.finish, ui.px(14), ui.px(84)
        title, width = finish.ended.title, column.width - 2 * pad
        big, small = theme.TITLE.sized(25), theme.BODY.sized(15)
        head = max(side, min(ui.text_height(title, width - side - pad, big), 4 * ui.line_height(big)))
        said = (
            (finish.verdict.text, theme.HEADING.sized(19), theme.TEXT, 4),
            (finish.ended.text, small, theme.MUTED, 6),
        )
        lines = [
            (words, style, colour, min(ui.text_height(words, width, style), most * ui.line_height(style)) + ui.px(4))
            for words, style, colour, most in said
            if words and words != title
        ]
        whole = kit.cut_top(column, head + 2 * pad + ui.px(4) + sum(line[3] for line in lines), ui.px(10))
        room = kit.panel(ui, whole, 14, finish.light, shadow=True)
        top = kit.cut_top(room, head, ui.px(6))
        spot = kit.centred(kit.cut_left(top, side, pad), side, side)
        ui.picture(paint.glow(side * 5 // 8, finish.light, 120), spot)
        finish.draw_picture(ui, finish.ended.picture, spot)
        ui.paragraph(title, top, big, theme.AMBER_BRIGHT, middle=True)
        for words, style, colour, height in lines:
            ui.paragraph(words, kit.cut_top(room, height), style, colour)

    def _draw_pages(self, ui: kit.Ui, room: Rect) -> None:
        if not (pages := self._tabs):
            middle = kit.centred(room, ui.px(360), ui.px(56))
            ui.label("Looking back…", kit.cut_top(middle, ui.px(36), ui.px(10)), theme.HEADING, theme.MUTED, "centre")
            paint.box(ui.surface, middle, theme.WELL, middle.height)
            middle.width = max(middle.height, round(middle.width * self._share))
            paint.box(ui.surface, middle, theme.AMBER, middle.height)
            return
        self._page = self._page if self._page in pages else next(iter(pages))
        if len(pages) > 1:
            tabs, names = kit.cut_top(room, ui.px(40), ui.px(12)), {name: name for name in pages}
            kit.choice(ui, tabs, "page", self._page, names, partial(setattr, self, "_page"))
        if self._missing:
            height = min(ui.text_height(self._missing, room.width, theme.SMALL), 3 * ui.line_height(theme.SMALL))
            ui.paragraph(self._missing, kit.cut_bottom(room, height, ui.px(6)), theme.SMALL, theme.BAD)
        pages[self._page](ui, room)
