"""The end of a match: who won, the scores adding up, its story, and a rematch."""

from functools import partial

import pygame
from pygame import Rect

from game.files.phrases import series
from game.host.host import Host
from game.ui import kit
from game.ui.app import App
from game.ui.common.moments import highlights, moments
from game.ui.common.scenery import art
from game.ui.common.sheet import Sheet
from game.ui.common.story import Story
from game.ui.common.waiting import WaitingScene
from game.ui.kit import paint, theme
from game.ui.kit.intents import is_press
from game.ui.kit.pictures import Pictures
from game.ui.saving.opening import watch
from game.ui.setup import opening
from game.views.table import SeatView

SECONDS_A_PART = 0.9


class ResultsScene(Sheet):
    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        ending = host.ending()
        if ending is None:
            raise ValueError("the match is not over")
        self.host, self.ending = host, ending
        self.seats = host.table(None).seats
        self.pictures = Pictures(host.game.content)
        self._overlay_note = host.overlay_note()
        told = moments(host.feed.story())
        best = highlights(told)
        self._stories = {False: Story(best, self.pictures), True: Story(told, self.pictures)}
        self._everything = len(best) < 3
        self._parts = max(len(seat.score) for seat in self.seats)
        self._counted = float(self._parts) if app.settings.reduced_motion else 0.0
        """How many parts of the scores have been added so far."""

    @property
    def animating(self) -> bool:
        return self._counted < self._parts

    def enter(self) -> None:
        if not self.animating:
            self._announce()

    def update(self, dt: float) -> None:
        if self.animating:
            self._count_to(self._counted + dt * self.app.settings.speed / SECONDS_A_PART)

    def intercept(self, event: pygame.Event) -> bool:
        if self.animating and (event.type == pygame.MOUSEBUTTONDOWN or is_press(event)):
            self._count_to(self._parts)
            return True
        return False

    def _count_to(self, parts: float) -> None:
        before, self._counted = self._counted, min(parts, self._parts)
        if not self.animating:
            self._announce()
        elif int(before) != int(self._counted):
            self.app.sounds.play("gain")

    def _announce(self) -> None:
        people, winners = set(self.host.seating.people), set(self.ending.winners)
        self.app.sounds.play("win" if winners and (not people or people & winners) else "lose")

    def draw(self, ui: kit.Ui) -> None:
        stage = kit.centred(ui.inset(ui.rect, 36, 18), ui.px(1200), ui.px(780))
        bar = kit.cut_bottom(stage, ui.px(52), ui.px(14))
        story = kit.cut_right(stage, ui.px(420), ui.px(16))
        room = kit.panel(ui, stage, 22, shadow=True)
        if self._overlay_note:
            ui.label(self._overlay_note, kit.cut_bottom(room, ui.px(22), ui.px(6)), theme.SMALL_STRONG, theme.AMBER)
        self._draw_ending(ui, room)
        self._draw_seats(ui, room)
        self._draw_story(ui, kit.parchment(ui, story, 22))
        rematch = partial(opening.start_rematch, self.app, self.host)
        replay = WaitingScene(self.app, partial(watch, self.app, self.host))
        places = kit.columns(kit.centred(bar, ui.px(920), bar.height), 4, ui.px(12))
        kit.button(ui, places[0], "Look at the board", self.app.pop, icon="eye")
        kit.button(ui, places[1], "Watch the replay", partial(self.app.push, replay), icon="play")
        kit.button(ui, places[2], "Rematch", rematch, icon="again", kind="primary")
        kit.button(ui, places[3], "Main menu", self.app.home, icon="exit")
        ui.first_focus = "Rematch"

    def _draw_ending(self, ui: kit.Ui, room: Rect) -> None:
        ending, side = self.ending, ui.px(140)
        names = [self.seats[seat].look.name for seat in ending.winners]
        verdict = f"Victory for {series(names)}" if names else "No player wins"
        lines = [(ending.title, theme.TITLE.sized(36), theme.AMBER_BRIGHT)]
        if not (names and ending.title.startswith(series(names))):
            lines.append((verdict, theme.HEADING, theme.TEXT))
        lines += [(ending.text, theme.BODY, theme.MUTED)] * bool(ending.text)
        width = room.width - side - ui.px(20)
        heights = [min(ui.text_height(words, width, style), ui.px(112)) + ui.px(4) for words, style, _ in lines]
        head = kit.cut_top(room, max(side, sum(heights)), ui.px(16))
        spot = kit.centred(kit.cut_left(head, side, ui.px(20)), side, side)
        ui.picture(paint.glow(side * 5 // 8, theme.AMBER, 120), spot)
        if self.animating or not self.pictures.shape(ending.picture):
            ui.picture(art().get("sprites/ui/lantern.svg", spot.size), spot)
        else:
            ui.picture(self.pictures.get(ending.picture, spot.size), spot)
        if self.animating:
            ui.label("Adding up the scores…", head, theme.TITLE, theme.AMBER_BRIGHT)
            return
        head = kit.centred(head, head.width, sum(heights))
        for (words, style, colour), height in zip(lines, heights, strict=True):
            ui.paragraph(words, kit.cut_top(head, height), style, colour)

    def _draw_seats(self, ui: kit.Ui, room: Rect) -> None:
        seats = list(self.seats)
        if not self.animating:
            seats.sort(key=lambda seat: (seat.seat not in self.ending.winners, -self._total(seat)))
        height = max(
            ui.px(84 if self._parts else 58), min(ui.px(100 if self._parts else 76), room.height // len(seats))
        )
        room.width += ui.px(kit.scroll.BAR)
        kit.scrolling_list(ui, "seats", room, [height] * len(seats), lambda i, row: self._draw_seat(ui, row, seats[i]))

    def _total(self, seat: SeatView) -> float:
        return sum(points * min(1, max(0, self._counted - i)) for i, (_, points) in enumerate(seat.score))

    def _draw_seat(self, ui: kit.Ui, row: Rect, seat: SeatView) -> None:
        look, won = seat.look, seat.seat in self.ending.winners and not self.animating
        row.height -= ui.px(6)
        paint.box(ui.surface, row, theme.RAISED if won else theme.WELL, ui.px(10), theme.AMBER if won else None, 2)
        room = ui.inset(row, 12, 3)
        ui.picture(paint.seat_mark(look.colour, ui.px(20)), kit.cut_left(room, ui.px(20), ui.px(8)))
        if self.pictures.shape(look.picture):
            size = min(room.height, ui.px(60))
            portrait = self.pictures.get(look.picture, size)
            portrait = pygame.transform.grayscale(portrait) if look.dimmed else portrait
            ui.picture(portrait, kit.cut_left(room, size, ui.px(8)))
        if seat.score:
            total, colour = str(round(self._total(seat))), theme.AMBER_BRIGHT if won else theme.TEXT
            ui.label(total, kit.cut_right(room, ui.px(70), ui.px(12)), theme.TITLE, colour, "right")
        room = kit.centred(room, room.width, ui.px(66 if seat.score else 46))
        top = kit.cut_top(room, ui.px(26))
        if won:
            badge = kit.cut_right(top if seat.score else room.union(top), ui.px(90))
            top.width = badge.left - top.left - ui.px(8)
            ui.icon("crown", kit.cut_left(badge, ui.px(22), ui.px(6)), theme.AMBER_BRIGHT, 22)
            ui.label("Winner", badge, theme.STRONG, theme.AMBER_BRIGHT)
        ui.label(look.name, top, theme.STRONG.sized(19))
        if seat.score:
            self._draw_score(ui, room, seat)
        else:
            ui.label(look.caption, kit.cut_left(room, top.width), theme.SMALL, theme.MUTED)

    def _draw_score(self, ui: kit.Ui, room: Rect, seat: SeatView) -> None:
        best = max(1, *(sum(max(0, points) for _, points in each.score) for each in self.seats))
        bar = ui.inset(kit.cut_top(room, ui.px(16), ui.px(2)), 0, 3)
        paint.box(ui.surface, bar, theme.PANEL, bar.height)
        bar.width = round(bar.width * max(0, self._total(seat)) / best)
        colour = theme.colour_of(seat.look.colour)
        paint.box(ui.surface, bar, colour, bar.height, paint.mix(colour, theme.TEXT, 0.4), ui.px(1))
        parts = (f"{label} {points}" for label, points in seat.score[: int(self._counted) + 1])
        ui.label("  +  ".join(parts), room, theme.BODY.sized(15), theme.MUTED)

    def _draw_story(self, ui: kit.Ui, room: Rect) -> None:
        ui.label("The story of the match", kit.cut_top(room, ui.px(36), ui.px(6)), theme.TITLE.sized(24), theme.INK)
        tabs = kit.columns(kit.cut_top(room, ui.px(36), ui.px(8)), 2, ui.px(6))
        for everything, label in ((False, "Highlights"), (True, "Everything")):
            pick, chosen = partial(setattr, self, "_everything", everything), everything == self._everything
            kit.button(ui, tabs[everything], label, pick, kind="ink", selected=chosen)
        room.width += ui.px(8)
        if not self.animating:
            self._stories[self._everything].draw(ui, f"story:{self._everything:d}", room)
