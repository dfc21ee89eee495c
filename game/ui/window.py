"""The loop that runs the scenes: time, input and drawing."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.files.crashes import watching_threads
from game.files.problems import ScenarioError
from game.host.library import Listed, is_save
from game.ui.app import App, Scene
from game.ui.devices.gamepad import Gamepads
from game.ui.dialog import Dialog
from game.ui.freeing import free_memory
from game.ui.kit import paint, theme
from game.ui.kit.frame import Attention
from game.ui.kit.input import follow_caret, hold, route
from game.ui.kit.intents import HeldKeys, Intent, is_press, means
from game.ui.kit.keyboard import KEYBOARD
from game.ui.kit.sdl import system_layout
from game.ui.kit.tooltip import TIP_DELAY, draw_focus_and_tip, draw_notice
from game.ui.menus.keys import KeysScene
from game.ui.saving.opening import open_save

if TYPE_CHECKING:
    from game.host.host import Host

FRAME_RATE = 60
IDLE_MILLISECONDS = 200
POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
INPUT_EVENTS = (*POINTER_EVENTS, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)
SHOWING_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED)
THREAD_FAILED = pygame.event.custom_type()


@contextmanager
def _closing_on_thread_errors() -> Iterator[None]:
    """Play must not go on as if all were well once, say, the thread that autosaves has died."""
    with watching_threads(lambda: pygame.event.post(pygame.Event(THREAD_FAILED))):
        yield


class Window(App):
    """A match's screens are imported on first use, so that the menu opens without the compiler."""

    def __init__(self, size: tuple[int, int] | None = theme.CANVAS) -> None:
        super().__init__(size)
        self._held = HeldKeys()
        self._backdrop_for = 0, 0
        self.gamepads = Gamepads()
        KEYBOARD.follow(system_layout())
        self.given: list[Path] = []
        """Files that the program was started with. Each waits until the main menu is on top."""

    def play_scene(self, host: "Host") -> Scene:
        from game.ui.play import PlayScene

        return PlayScene(self, host)

    def replay_scene(self, host: "Host", at: int | None = None) -> Scene:
        from game.ui.play.history.replay import ReplayScene

        return ReplayScene(self, host, at)

    def run(self) -> None:
        try:
            with _closing_on_thread_errors():
                self._loop()
        except Exception:
            self.window.destroy()  # the scenes are not left, lest they save a position that the error has spoiled
            raise
        self.close()

    def _loop(self) -> None:
        clock, last = pygame.Clock(), time.monotonic()
        self.step(0, [])
        self.gamepads.start()
        while self.running:
            events = []
            attention = self.ui.attention
            held = attention.pressed or self.gamepads.repeating
            if self._dirty or self.scene.animating or held or attention.tip_pending(TIP_DELAY):
                clock.tick(FRAME_RATE)
            else:
                events.append(pygame.event.wait(IDLE_MILLISECONDS))
            now = time.monotonic()
            self.step(min(now - last, 0.25), events + pygame.event.get())
            last = now

    def close(self) -> None:
        while self._stack:
            self._leave()
        self.ask_before_leaving = None
        self.remember_place()
        self.sounds.close_game()
        self.window.destroy()
        if self._littered:  # the collector was told to pass over the match, and would do so for ever
            free_memory()

    def step(self, dt: float, events: list[pygame.Event] | None = None) -> None:
        """One frame: `dt` seconds pass, events (by default, those posted) are handled, and what changed is drawn."""
        if not self.running:
            return
        if self.given and len(self._stack) == 1:
            self._open_dropped(self.given.pop(0))
        self._pass_time(dt)
        for event in self._as_keys(pygame.event.get() if events is None else events, dt):
            try:
                self._handle(event)
            except ScenarioError as error:  # such as a fault in a page of the rule book that a click opens
                self.notify(f"A rule went wrong. {error}")
            if not self.running:
                return
        if self._dirty or self.scene.animating or self.window.get_surface().size != self.ui.rect.size:
            self._draw()
            self.window.flip()

    def _as_keys(self, events: list[pygame.Event], dt: float) -> Iterator[pygame.Event]:
        """Each press, on whatever keyboard or gamepad, as the key that the intents know."""
        self.gamepads.pass_time(dt)
        for event in events:
            if event.type == pygame.KEYMAPCHANGED:
                KEYBOARD.follow(system_layout())
                self.redraw()
            yield from self.gamepads.translated(KEYBOARD.translated(event))
        yield from self.gamepads.repeats()

    def _pass_time(self, dt: float) -> None:
        attention = self.ui.attention
        waited = attention.tip_pending(TIP_DELAY)
        attention.rested += dt
        if waited and not attention.tip_pending(TIP_DELAY):
            self.redraw()
        if self._notice:
            self._notice_left -= dt
            if self._notice_left <= 0:
                self._notice = ""
                self.redraw()
        if hold(self.ui, dt) or self.scene.animating:
            self.redraw()
        self.scene.update(dt)

    def _handle(self, event: pygame.Event) -> None:
        if event.type == THREAD_FAILED:
            self.quit()
        elif event.type == pygame.QUIT or event.type == pygame.WINDOWCLOSE:
            self.leave_match(self.quit)
        elif event.type == pygame.DROPFILE:
            self._open_dropped(Path(event.file))
        elif event.type in SHOWING_EVENTS:
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._maximised = event.type == pygame.WINDOWMAXIMIZED
            self.redraw()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE):
            self.scene.handle(event)
        elif event.type in INPUT_EVENTS and not self._held.stops(event):
            if event.type in POINTER_EVENTS:
                event = self._in_pixels(event)
                self._pointer = event.pos
            if self._stale or (self._dirty and (is_press(event) or event.type == pygame.MOUSEBUTTONUP)):
                self._draw()  # input must never reach the widgets of a position that has passed
                self._dirty = True
            scene, hover = self.scene, self.ui.attention.hover
            self.ui.pointer = self._pointer
            used = scene.intercept(event) or route(self.ui, event, scene.handle) or self._window_key(event)
            if used or event.type != pygame.MOUSEMOTION or hover != self.ui.attention.hover:
                self.redraw()

    def _open_dropped(self, path: Path) -> None:
        from game.ui.workshop.packs import offer_pack
        from game.ui.workshop.working import WorkingScene

        if is_save(path) and not isinstance(self.scene, WorkingScene):
            answers = ("Play on", lambda: open_save(self, Listed(path, None))), ("Cancel", None)
            self.push(Dialog(self, "Open this saved game?", str(path), answers))
        else:
            offer_pack(self, path)

    def _window_key(self, event: pygame.Event) -> bool:
        if means(event, Intent.FULL_SCREEN):
            self.change_settings(full_screen=not self.settings.full_screen)
        elif means(event, Intent.MUTE):
            self.change_settings(mute=not self.settings.mute)
            self.notify("Sound is off." if self.settings.mute else "Sound is on.")
        elif means(event, Intent.LIST_KEYS):
            if not isinstance(self.scene, KeysScene):
                self.push(KeysScene(self, self.gamepads.connected))
        else:
            return False
        return True

    @property
    def _density(self) -> float:
        """On a dense display the system counts in points, which are larger than pixels."""
        return self.window.get_surface().width / self.window.size[0]

    def _in_pixels(self, event: pygame.Event) -> pygame.Event:
        density = self._density
        scaled = {
            key: (round(value[0] * density), round(value[1] * density)) if key in ("pos", "rel") else value
            for key, value in event.dict.items()
        }
        return pygame.Event(event.type, scaled)

    def _draw(self) -> None:
        self._dirty = self._stale = False
        self.frames_drawn += 1
        (scene, attention), caret = self._stack[-1], self.ui.caret
        self.ui = ui = self._new_frame(attention, self._pointer)
        if self._littered:  # only now have the last frame's widgets let go of the scene that was left
            self._littered = False
            free_memory()
        if scene.overlay:
            self._draw_backdrop(ui.surface)
        scene.draw(ui)
        follow_caret(caret, ui.caret, self._density)
        if ui.finish():
            self.redraw()
        draw_focus_and_tip(ui)
        if self._notice:
            draw_notice(ui, self._notice)

    def _draw_backdrop(self, surface: pygame.Surface) -> None:
        """A blurred one is kept small, since making a surface of the window's size takes most of a frame."""
        if self._backdrop is None or self._backdrop_for != surface.size:
            below = next((entry for entry in reversed(self._stack) if not entry[0].overlay), None)
            surface.fill(theme.GROUND)
            if below is not None:
                below[0].draw(self._new_frame(Attention(scroll=dict(below[1].scroll))))
            self._backdrop, self._backdrop_for = paint.dimmed_small(surface, self.scene.blurs), surface.size
        if self._backdrop.size == surface.size:
            surface.blit(self._backdrop)
        else:
            pygame.transform.scale(self._backdrop, surface.size, surface)
