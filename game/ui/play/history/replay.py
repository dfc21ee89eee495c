"""Watches a match again: step, play and scrub. Secrets stay hidden unless the game is over."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.files.problems import ScenarioError
from game.host.host import Host
from game.ui import kit
from game.ui.app import App, Scene
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent, KeyHelp, is_press, means, meant, with_shift
from game.ui.menus.keys import CHANGING_FLOOR, ZOOMING
from game.ui.play.answering.pointing import BOARD, Pointing
from game.ui.play.fight.screen import FightScreen
from game.ui.play.history.onlooker import Onlooker
from game.ui.play.history.timeline import draw_timeline
from game.ui.play.panels.layout import HEADLINE, OPEN_FROM, SIDE
from game.ui.play.panels.log import LogView
from game.ui.play.playback.player import Playback
from game.ui.play.playback.reveal import RevealScene
from game.ui.play.playback.spotlight import draw_event
from game.ui.play.stage.screen import draw_stage

PAUSE = 0.3
"""Seconds between decisions, at the usual speed."""
SPEEDS = {0.5: "½×", 1.0: "1×", 2.0: "2×", 4.0: "4×", 8.0: "8×"}
"""On top of the speed in the settings."""


class ReplayScene(Scene):
    keys = (
        KeyHelp("Play or pause", Intent.PLAY),
        KeyHelp("One decision back or on", Intent.LEFT, Intent.RIGHT),
        KeyHelp("One round back or on", Intent.PREVIOUS, Intent.NEXT, pattern="{} and {}"),
        KeyHelp("Play faster or slower", Intent.UP, Intent.DOWN),
        KeyHelp("Go to the start or the end", Intent.FIRST, Intent.LAST),
        KeyHelp("Look through the next seat’s eyes, once the game is over", Intent.NEXT_VIEWER),
        ZOOMING,
        CHANGING_FLOOR,
    )

    def __init__(self, app: App, host: Host, at: int | None = None) -> None:
        """With `at`, it plays from that position."""
        super().__init__(app)
        self.game, self.seating, self.replay = host.game, host.seating, host.recording()
        self.viewer: int | None = None
        self.playing, self.speed = at is not None, 1.0
        self._rounds = self.replay.round_starts()
        self.onlooker = Onlooker(host)
        self.board = self.onlooker.board
        self._pointing, self._log = Pointing(self.board), LogView()
        self._still, self._caught_up = 0.0, True
        self.seek(at or 0)
        if self.replay.gap:
            app.notify(self.replay.gap)

    @property
    def animating(self) -> bool:
        moving = self.playing or not self._caught_up or self.board.animating
        return moving or self.onlooker.markers.sliding or self._pointing.tip_pending

    def seek(self, at: int) -> None:
        feed = self.replay.seek(at, self.viewer)
        self.playback = Playback(self.app, self.board, feed, self.replay.table(), ())
        self._fight = FightScreen(self.playback, self.onlooker.pictures, self.game.board.kind)
        self._caught_up, self._until = True, self.replay.length
        self._log.follow()

    def play_part(self, start: int, end: int) -> None:
        self.seek(start)
        self.playing, self._until = True, end

    def step(self) -> None:
        if not self._caught_up:
            self.seek(self.replay.at)
        self.replay.step()
        self._caught_up, self._still = False, 0.0

    def update(self, dt: float) -> None:
        settings, playback = self.app.settings, self.playback
        self.board.speed, self.board.reduced_motion = settings.speed, settings.reduced_motion
        self._pointing.rested += dt
        dt *= self.speed
        self.board.update(dt)
        self.onlooker.markers.update(1000 if settings.reduced_motion else dt * settings.speed)
        try:
            playback.update(dt)
        except ScenarioError as error:
            self.app.notify(f"A rule went wrong in showing this. {error}")
            self.seek(self.replay.at)
            return
        if playback.waiting and playback.event:
            self.app.push(RevealScene(self.app, self.onlooker.pictures, playback.event, playback.dismiss))
        elif not playback.busy and not self._caught_up:
            self._caught_up = True
            playback.show(self.replay.table())
        elif not playback.busy and self.playing:
            self._still += dt * settings.speed
            if self.replay.at >= self._until:
                self.playing, self._until = False, self.replay.length
            elif self._still >= PAUSE:
                self.step()

    def draw(self, ui: kit.Ui) -> None:
        room, table = ui.rect.copy(), self.playback.index.table
        head, foot = kit.cut_top(room, ui.px(HEADLINE)), kit.cut_bottom(room, ui.px(66))
        side = kit.cut_right(room, ui.px(SIDE))
        if ui.holds(*OPEN_FROM):
            side.top, side.height, head.width, foot.width = 0, ui.rect.height, room.width, room.width
        kit.hotspot(ui, BOARD, room, "")
        self._pointing.mark(ui, None, self.playback.index)
        self.onlooker.draw_board(ui, room)
        self._draw_transport(ui, foot)
        self._draw_head(ui, head, table.round)
        paint.fill(ui.surface, side, theme.GROUND)
        log = self.onlooker.draw_seats(ui, ui.inset(side, 6), table, self.seating)
        self._log.draw(ui, log, self.playback.deeds(), table)
        ui.layer += 1
        self._fight.draw(ui, room, ui.inset(side, 6))
        draw_stage(ui, self.onlooker.pictures, room, self.playback)
        draw_event(ui, self.onlooker.pictures, room, self.playback)
        ui.first_focus = "play"

    def _draw_head(self, ui: kit.Ui, rect: Rect, number: int) -> None:
        paint.fill(ui.surface, rect, theme.PANEL)
        room = ui.inset(rect, 10, 5)
        kit.button(ui, kit.cut_right(room, room.height, ui.px(12)), "Close", self.app.pop, icon="close", kind="quiet")
        place = kit.cut_right(room, ui.px(330), ui.px(8))
        if len(self.replay.viewers) > 1:
            names = {
                v: "What everyone saw" if v is None else f"As {self.seating.names[v]}" for v in self.replay.viewers
            }
            at, turn = self.replay.viewers.index(self.viewer), self._view
            kit.stepper(
                ui, place, "View", at, -1, len(names), turn, id="view", shown=names[self.viewer],
                tip=f"The game is over, so any seat’s secrets may be seen. Key: {Intent.NEXT_VIEWER.cap}",
                icons=("left", "right"),
            )  # fmt: skip
        else:
            words = ui.label("Secrets stay hidden until the game is over", place, theme.SMALL, theme.MUTED, "right")
            ui.icon("lock", Rect(words.left - ui.px(26), place.y, ui.px(20), place.height), theme.MUTED, 16)
        stage = kit.cut_right(room, ui.px(110), ui.px(8))
        ui.label(f"Round {number}" if number else "Setting up", stage, theme.STRONG, theme.TEXT)
        ui.label(f"Replay: {self.game.about.name}", room, theme.HEADING, theme.AMBER_BRIGHT)

    def _draw_transport(self, ui: kit.Ui, rect: Rect) -> None:
        paint.fill(ui.surface, rect, theme.PANEL)
        room, at, length = ui.inset(rect, 12, 10), self.replay.at, self.replay.length
        first, last = "" if at else "This is the start.", "" if at < length else "This is the end."
        play = "Pause" if self.playing else "Play"
        for id, label, icon, action, reason, intent in (
            ("start", "To the start", "again", partial(self._jump, 0), first, Intent.FIRST),
            ("back", "Step back", "left", partial(self._jump, at - 1), first, Intent.LEFT),
            ("play", play, play.lower(), self._play, "", Intent.PLAY),
            ("on", "Step on", "right", self._step_on, last, Intent.RIGHT),
            ("end", "To the end", "skip", partial(self._jump, length), last, Intent.LAST),
        ):
            place, tip = kit.cut_left(room, ui.px(116) if id == "play" else room.height, ui.px(6)), f"Key: {intent.cap}"
            kind: kit.Kind = "primary" if id == "play" else "normal"
            kit.button(ui, place, label, action, id=id, icon=icon, kind=kind, reason=reason, tip=tip)
        count = f"{self.replay.start + at} of {self.replay.start + length}"
        ui.label(count, kit.cut_right(room, ui.px(104), ui.px(2)), theme.SMALL_STRONG, theme.MUTED, "right")
        kit.stepper(
            ui, ui.inset(kit.cut_right(room, ui.px(122), ui.px(6)), 0, 5), "Speed", list(SPEEDS).index(self.speed), 0,
            len(SPEEDS) - 1, self._set_speed, id="speed", shown=SPEEDS[self.speed],
            tip=f"How fast it plays. Keys: {Intent.UP.cap} and {Intent.DOWN.cap}",
        )  # fmt: skip
        draw_timeline(ui, ui.inset(room, 6, -6), at, length, self._rounds, self._jump)

    def _set_speed(self, index: int) -> None:
        self.speed = list(SPEEDS)[min(max(index, 0), len(SPEEDS) - 1)]

    def _jump(self, at: int) -> None:
        self.playing = False
        if at != self.replay.at or not self._caught_up:
            self.seek(at)

    def _step_on(self) -> None:
        self.playing = False
        self.step()

    def _play(self) -> None:
        self.playing, self._still = not self.playing, PAUSE
        if self.playing and self.replay.at == self.replay.length:
            self.seek(0)

    def _view(self, index: int) -> None:
        self.viewer = self.replay.viewers[index % len(self.replay.viewers)]
        self.seek(self.replay.at)

    def _round(self, step: int) -> None:
        ahead = [n for n in list(self._rounds)[::step] if (n - self.replay.at) * step > 0]
        self._jump(ahead[0] if ahead else 0 if step < 0 else self.replay.length)

    def intercept(self, event: pygame.Event) -> bool:
        if not is_press(event) or with_shift(event):
            return False
        keys: dict[Intent, Callable[[], object]] = {
            Intent.PLAY: self._play,
            Intent.LEFT: partial(self._jump, self.replay.at - 1),
            Intent.RIGHT: self._step_on,
            Intent.PREVIOUS: partial(self._round, -1),
            Intent.NEXT: partial(self._round, 1),
            Intent.UP: partial(self._set_speed, list(SPEEDS).index(self.speed) + 1),
            Intent.DOWN: partial(self._set_speed, list(SPEEDS).index(self.speed) - 1),
            Intent.FIRST: partial(self._jump, 0),
            Intent.LAST: partial(self._jump, self.replay.length),
            Intent.NEXT_VIEWER: partial(self._view, self.replay.viewers.index(self.viewer) + 1),
            Intent.BACK: self.app.pop,
        }
        attention = self.app.ui.attention
        if attention.keyboard and attention.focus in ("view", "speed") and means(event, Intent.LEFT, Intent.RIGHT):
            return False
        if action := meant(event, keys):
            action()
        return action is not None

    def handle(self, event: pygame.Event) -> bool:
        on_board = self.board.rect.collidepoint(self.app.ui.pointer)
        for_board = on_board or event.type not in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)
        if for_board and self.board.handle(event):
            self.playback.skip()
            return True
        if event.type != pygame.MOUSEMOTION:
            return False
        return self._pointing.point_at(self.board.hit(event.pos)) or self.board.dragging
