"""Plays sound effects, ambience and music. With no audio device it is silent."""

import io
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pygame

from game.files.audio import ALL_EFFECTS_SECONDS, EFFECT, MUSIC, seconds_of
from game.files.content import Content
from game.files.home import shipped_folder
from game.files.problems import ScenarioError, Where
from game.ui.settings import Settings

EFFECTS = ("click", "refuse", "step", "dice", "card", "hit", "gain", "turn", "magic", "dread", "win", "lose")
AMBIENCES = ("night", "wind", "house")
AMBIENCE_LEVEL = 0.35
_UNPLAYABLE = (ScenarioError, ValueError, pygame.error)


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
        self._content = Content([])
        self._own_files: Mapping[str, str] = {}
        self._own: dict[str, pygame.Sound] | None = None
        """The open game's sounds that can be played, once they are loaded."""
        self._music, self._music_level = b"", 0.0
        self._secret: Callable[[], bool] = bool
        self.follow(settings)

    def follow(self, settings: Settings) -> None:
        was_silent = not self._level
        self._level = 0.0 if settings.mute else (settings.volume / 100) ** 2
        if self._ambience and was_silent == bool(self._level):
            self._loop()
        elif self._ambience in self._loaded:
            self._loaded[self._ambience].set_volume(self._level * AMBIENCE_LEVEL)
        music_was_silent, self._music_level = not self._music_level, self._level * (settings.music / 100) ** 2
        if music_was_silent == bool(self._music_level):
            self._play_music()
        elif self._device and self._music:
            pygame.mixer.music.set_volume(self._music_level)

    def open_game(self, content: Content, sounds: Mapping[str, str], music: str, secret: Callable[[], bool]) -> None:
        """Takes up a game's own sounds, and starts its music. No effect is played while `secret` holds."""
        self._content, self._own_files, self._own, self._secret = content, sounds, None, secret
        data = b""
        with suppress(*_UNPLAYABLE):
            found = content.aside().read(music, Where(music)) if music else b""
            data = found if seconds_of(found, MUSIC) else b""
        if data != self._music:
            self._music = data
            self._play_music()

    def close_game(self) -> None:
        self.open_game(Content([]), {}, "", bool)
        self.ambience("")

    def prepare(self) -> None:
        """Loads the effects now, so that none holds up the frame in which it is first heard."""
        for name in (*EFFECTS, *self._own_files):
            self._effect(name)

    def play(self, name: str) -> None:
        """Plays one of EFFECTS or of the open game's own; any other name is silence."""
        if not self._secret() and (sound := self._effect(name)):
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

    def _play_music(self) -> None:
        if self._device:
            pygame.mixer.music.stop()
            pygame.mixer.music.unload()
        if self._music and self._music_level and self._open_device():
            with suppress(pygame.error):
                pygame.mixer.music.load(io.BytesIO(self._music))
                pygame.mixer.music.set_volume(self._music_level)
                pygame.mixer.music.play(loops=-1, fade_ms=1500)

    def _effect(self, name: str) -> pygame.Sound | None:
        if name not in self._own_files:
            return self._sound(name) if name in EFFECTS else None
        if not self._level or not self._open_device():
            return None
        if self._own is None:
            self._own = dict(self._load_own())
        return self._own.get(name)

    def _load_own(self) -> Iterator[tuple[str, pygame.Sound]]:
        seconds = 0.0
        for name, file in self._own_files.items():
            with suppress(*_UNPLAYABLE):
                data = self._content.aside().read(file, Where(file))
                if (seconds := seconds + seconds_of(data, EFFECT)) > ALL_EFFECTS_SECONDS:
                    return
                yield name, pygame.Sound(file=io.BytesIO(data))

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
