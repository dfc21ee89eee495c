"""A scene, and what it may ask of the window: the stack of scenes, settings, sounds and notices."""

import os
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import pygame

from game.files.home import home_folder
from game.ui.devices.placing import MAXIMISED, first_place, written
from game.ui.freeing import free_large_pictures_at_once
from game.ui.kit import theme
from game.ui.kit.frame import Attention, Ui
from game.ui.kit.intents import KeyHelp
from game.ui.kit.sdl import usable_screens
from game.ui.settings import Settings, load_settings, save_settings
from game.ui.sounds import Sounds

if TYPE_CHECKING:
    from game.host.host import Host

SMALLEST_WINDOW = (960, 540)


class Scene:
    """Only the top scene is updated and gets input. It lays itself out afresh in every `draw`."""

    overlay = False
    """The scene below shows through, dimmed and still."""
    blurs = False
    """As an overlay, it also blurs the scene below."""
    heavy = False
    """It holds so many pictures that they are freed as soon as it has gone."""
    keys: tuple[KeyHelp, ...] = ()
    """Its own keys and what they do, for the list of keys."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def animating(self) -> bool:
        """While true, the scene is drawn in every frame. Otherwise only after input or `app.redraw()`."""
        return False

    def enter(self) -> None:
        """It was put on the stack."""

    def pause(self) -> None:
        """Another scene covers it."""

    def resume(self) -> None:
        """It is on top again."""

    def leave(self) -> None:
        """It was taken off the stack, or the window is closing."""

    def update(self, dt: float) -> None:
        """`dt` seconds have passed. Called a few times a second even when nothing moves."""

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def intercept(self, event: pygame.Event) -> bool:
        """Sees input before the widgets do. True keeps it from them."""
        return False

    def handle(self, event: pygame.Event) -> bool:
        """Gets the input that no widget took, and all pointer motion. True says that it was used."""
        return False


class App:
    """`Window` runs it. It also makes the screens of a match, which those that lead to them cannot import."""

    def __init__(self, size: tuple[int, int] | None = theme.CANVAS) -> None:
        """With no `size`, the window opens where it was last left, and remembers where it is left now."""
        free_large_pictures_at_once()
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or an input method shows no candidates
        pygame.display.init()
        pygame.display.set_allow_screensaver(True)
        pygame.font.init()
        self._settings_file = home_folder() / "settings.json"
        self.settings, trouble = load_settings(self._settings_file)
        place = first_place(usable_screens(), self.settings.window) if size is None else pygame.Rect((0, 0), size)
        self._opened_at = place if size is None else None
        self._maximised = size is None and self.settings.window.endswith(MAXIMISED)
        position = pygame.WINDOWPOS_CENTERED if size else place.topleft
        self.window = pygame.Window(
            "Lanternfall", place.size, position, resizable=True, allow_high_dpi=True, maximized=self._maximised
        )
        self.window.minimum_size = min(SMALLEST_WINDOW[0], place.width), min(SMALLEST_WINDOW[1], place.height)
        pygame.key.set_repeat(400, 60)
        pygame.key.stop_text_input()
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

    def play_scene(self, host: "Host") -> Scene:
        raise NotImplementedError

    def replay_scene(self, host: "Host", at: int | None = None) -> Scene:
        raise NotImplementedError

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
        pygame.mouse.set_pos(self.window.size[0] * 9 // 10, 1)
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

    def remember_place(self) -> None:
        """The settings are written only if the window was moved, sized or maximised."""
        if self._opened_at is None or self.settings.full_screen:
            return
        place = self._opened_at if self._maximised else pygame.Rect(self.window.position, self.window.size)
        if place != self._opened_at or self._maximised != self.settings.window.endswith(MAXIMISED):
            self.change_settings(window=written(place) + MAXIMISED * self._maximised)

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
        unit = theme.unit_for(surface.size, self.settings.scale)
        return Ui(surface, unit, attention, pointer, self.sounds.play)
