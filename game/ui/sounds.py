"""Plays sound effects and ambience. With no audio device it is silent."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pygame

from game.files.home import shipped_folder
from game.ui.settings import Settings

EFFECTS = ("click", "refuse", "step", "dice", "card", "hit", "gain", "turn", "magic", "dread", "win", "lose")
AMBIENCES = ("night", "wind", "house")
AMBIENCE_LEVEL = 0.35


@contextmanager
def _quietly() -> Iterator[None]:
    """ALSA writes a screenful of errors straight to the terminal when there is no sound card."""
    with ExitStack() as restore:
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            terminal = os.dup(2)
            restore.callback(os.close, terminal)
            restore.callback(os.dup2, terminal, 2)
            os.dup2(nowhere.fileno(), 2)
        yield


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._level = 0.0
        self._device: bool | None = None
        self._loaded: dict[str, pygame.Sound] = {}
        self._ambience = ""
        self.follow(settings)

    def follow(self, settings: Settings) -> None:
        was_silent = not self._level
        self._level = 0.0 if settings.mute else (settings.volume / 100) ** 2
        if self._ambience and was_silent == bool(self._level):
            self._loop()
        elif self._ambience in self._loaded:
            self._loaded[self._ambience].set_volume(self._level * AMBIENCE_LEVEL)

    def prepare(self) -> None:
        """Loads the effects now, so that none holds up the frame in which it is first heard."""
        for name in EFFECTS:
            self._sound(name)

    def play(self, name: str) -> None:
        """Plays one of EFFECTS; any other name is silence."""
        if name in EFFECTS and (sound := self._sound(name)):
            sound.set_volume(self._level)
            sound.play()

    def ambience(self, name: str) -> None:
        """Loops one of AMBIENCES; any other name stops the loop."""
        name = name if name in AMBIENCES else ""
        if name != self._ambience:
            self._ambience = name
            self._loop()

    def _loop(self) -> None:
        if self._device:
            pygame.Channel(0).fadeout(400)
        if self._ambience and (sound := self._sound(self._ambience)):
            sound.set_volume(self._level * AMBIENCE_LEVEL)
            pygame.Channel(0).play(sound, loops=-1, fade_ms=1500)

    def _sound(self, name: str) -> pygame.Sound | None:
        if not self._level or not self._open_device():
            return None
        if name not in self._loaded:
            try:
                self._loaded[name] = pygame.Sound(shipped_folder() / "sprites" / "ui" / "sounds" / f"{name}.wav")
            except (pygame.error, OSError):
                return None
        return self._loaded[name]

    def _open_device(self) -> bool:
        if self._device is None:
            try:
                with _quietly():
                    pygame.mixer.init()
                pygame.mixer.set_reserved(1)
                self._device = True
            except (pygame.error, NotImplementedError):
                self._device = False
        return self._device
