"""The window, its stack of scenes and the loop that runs them."""

import os
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame

from game.files.home import home_folder
from game.files.problems import ScenarioError
from game.ui.crash import THREAD_FAILED, closing_on_thread_errors
from game.ui.freeing import free_large_pictures_at_once, free_memory
from game.ui.kit import paint, theme
from game.ui.kit.frame import Attention, Ui
from game.ui.kit.input import follow_caret, hold, route
from game.ui.kit.intents import HeldKeys, Intent, is_press, means
from game.ui.kit.tooltip import TIP_DELAY, draw_focus_and_tip, draw_notice
from game.ui.scene import Scene
from game.ui.settings import Settings, load_settings, save_settings
from game.ui.sounds import Sounds

FRAME_RATE = 60
IDLE_MILLISECONDS = 200
SMALLEST_WINDOW = (960, 540)
POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
INPUT_EVENTS = (*POINTER_EVENTS, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)
SHOWING_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class App:
    def __init__(self, size: tuple[int, int] = theme.CANVAS) -> None:
        free_large_pictures_at_once()
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or an input method shows no candidates
        pygame.display.init()
        pygame.font.init()
        self.window = pygame.Window("Lanternfall", size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = SMALLEST_WINDOW
        pygame.key.set_repeat(400, 60)
        pygame.key.stop_text_input()
        self._settings_file = home_folder() / "settings.json"
        self.settings, trouble = load_settings(self._settings_file)
        self.sounds = Sounds(self.settings)
        self.running = True
        self.frames_drawn = 0
        self.ask_before_leaving: Callable[[Callable[[], object]], bool] | None = None
        """Set by the match in play. True means that moves would be lost, and it has asked before doing the action."""
        self._stack: list[tuple[Scene, Attention]] = []
        self._backdrop: pygame.Surface | None = None
        self._dirty = self._stale = True
        self._littered = False
        self._pointer = (-1, -1)
        self._held = HeldKeys()
        self._notice, self._notice_left = "", 0.0
        if self.settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        self.ui = self._new_frame(Attention())
        """The last frame drawn, with its widgets and texts."""
        if trouble:
            self.notify(trouble)

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return tuple(scene for scene, _ in self._stack)

    @property
    def scene(self) -> Scene:
        return self._stack[-1][0]

    def push(self, scene: Scene) -> None:
        if self._stack:
            self._stack[-1][1].let_go()
            self.scene.pause()
        self._enter(scene)

    def pop(self) -> None:
        self._leave()
        if self._stack:
            self.scene.resume()
        else:
            self.quit()

    def replace(self, scene: Scene) -> None:
        self._leave()
        self._enter(scene)

    def home(self, then: Scene | None = None) -> None:
        """Leaves every scene but the first, which is the main menu, and then opens `then` over it."""
        self.leave_match(lambda: self._home(then))

    def leave_match(self, action: Callable[[], object]) -> None:
        """Does something that ends the match in play, if there is one. Where moves would be lost, it asks first."""
        if not (self.ask_before_leaving and self.ask_before_leaving(action)):
            action()

    def _home(self, then: Scene | None) -> None:
        while len(self._stack) > 1:
            self._leave()
        self.ask_before_leaving = None
        if then is None:
            self.scene.resume()
        else:
            self._enter(then)

    def quit(self) -> None:
        self.running = False

    def redraw(self) -> None:
        self._dirty = True

    def park_pointer(self) -> tuple[int, int]:
        """Moves the pointer to the top edge of the window, where it is on nothing. Returns where it was."""
        was, self._pointer = self._pointer, (-1, -1)
        pygame.mouse.set_pos(self.window.size[0] // 2, 1)
        return was

    def notify(self, message: str) -> None:
        """Shows a message at the top of the window for long enough to read it."""
        self._notice, self._notice_left = message, 2.5 + len(message) / 20
        self.redraw()

    def change_settings(self, **changes: Any) -> None:
        old: Settings = self.settings
        self.settings = replace(old, **changes)
        if self.settings == old:
            return
        if self.settings.full_screen and not old.full_screen:
            self.window.set_fullscreen(desktop=True)
        elif old.full_screen and not self.settings.full_screen:
            self.window.set_windowed()
        if self.settings.scale != old.scale:
            self._backdrop = None
        self.sounds.follow(self.settings)
        self.redraw()
        try:
            save_settings(self.settings, self._settings_file)
        except OSError as error:
            self.notify(f"Settings cannot be kept in {self._settings_file.parent}: {error.strerror}.")

    def run(self) -> None:
        try:
            with closing_on_thread_errors():
                self._loop()
        except Exception:
            self.window.destroy()  # the scenes are not left, lest they save a position that the error has spoiled
            raise
        self.close()

    def _loop(self) -> None:
        clock, last = pygame.Clock(), time.monotonic()
        while self.running:
            events = []
            attention = self.ui.attention
            if self._dirty or self.scene.animating or attention.pressed or attention.tip_pending(TIP_DELAY):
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
        self.sounds.ambience("")
        self.window.destroy()
        if self._littered:  # the collector was told to pass over the match, and would do so for ever
            free_memory()

    def step(self, dt: float, events: list[pygame.Event] | None = None) -> None:
        """One frame: `dt` seconds pass, events (by default, those posted) are handled, and what changed is drawn."""
        if not self.running:
            return
        self._pass_time(dt)
        for event in pygame.event.get() if events is None else events:
            try:
                self._handle(event)
            except ScenarioError as error:  # such as a fault in a page of the rule book that a click opens
                self.notify(f"A rule went wrong. {error}")
            if not self.running:
                return
        if self._dirty or self.scene.animating or self.window.get_surface().size != self.ui.rect.size:
            self._draw()
            self.window.flip()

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
        from game.engine.saves.container import is_save
        from game.engine.saves.store import Listed
        from game.ui.dialog import Dialog
        from game.ui.saving.opening import open_save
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
            from game.ui.menus.keys import KeysScene

            if not isinstance(self.scene, KeysScene):
                self.push(KeysScene(self))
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

    def _enter(self, scene: Scene) -> None:
        self._stack.append((scene, Attention(keyboard=self.ui.attention.keyboard)))
        self._backdrop, self._dirty, self._stale = None, True, True
        scene.enter()

    def _leave(self) -> None:
        self._backdrop, self._dirty, self._stale = None, True, True
        self._littered |= self.scene.heavy
        self._stack.pop()[0].leave()

    def _new_frame(self, attention: Attention, pointer: tuple[int, int] = (-1, -1)) -> Ui:
        surface = self.window.get_surface()
        surface.set_clip(None)
        return Ui(surface, theme.unit_for(surface.size, self.settings.scale), attention, pointer, self.sounds.play)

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
        if self._backdrop is not None and self._backdrop.size == surface.size:
            surface.blit(self._backdrop)
            return
        below = next((entry for entry in reversed(self._stack) if not entry[0].overlay), None)
        surface.fill(theme.GROUND)
        if below is not None:
            below[0].draw(self._new_frame(Attention(scroll=dict(below[1].scroll))))
        self._backdrop = paint.dimmed(surface, self.scene.blurs)
        surface.blit(self._backdrop)
