"""A game's own sounds and music, on SDL's dummy device."""

import pygame
import pytest

from game.files.content import Content
from game.files.home import shipped_folder
from game.ui.settings import Settings, load_settings
from game.ui.sounds import Sounds

MORRIS = Content([shipped_folder() / "examples/morris"], {"sounds/bad.wav": b"RIFF\0\0\0\0WAVEfmt "})
TUNE = "sounds/morris/by_the_fire.ogg"


@pytest.fixture
def sounds(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield Sounds(Settings(volume=100, music=50))
    pygame.mixer.quit()


def test_a_games_own_sound_replaces_the_tables(sounds):
    sounds.open_game(MORRIS, {"win": "sounds/morris/man.wav"}, "", bool)
    sounds.play("win")
    assert pygame.Channel(1).get_sound().get_length() < 0.2


def test_music_follows_its_own_volume_and_stops_with_the_game(sounds):
    sounds.open_game(MORRIS, {}, TUNE, bool)
    assert pygame.mixer.music.get_busy() and pygame.mixer.music.get_volume() == 0.25
    for settings, playing in [(Settings(music=0), False), (Settings(), True), (Settings(mute=True), False)]:
        sounds.follow(settings)
        assert pygame.mixer.music.get_busy() == playing
    sounds.follow(Settings())
    sounds.close_game()
    assert not pygame.mixer.music.get_busy()


@pytest.mark.parametrize("file", ["sounds/bad.wav", "sounds/absent.ogg"])
def test_a_missing_or_damaged_file_is_silence(sounds, file):
    sounds.open_game(MORRIS, {"win": file}, file, bool)
    sounds.play("win")
    assert not pygame.mixer.get_busy() and not pygame.mixer.music.get_busy()


def test_settings_from_before_music_open(tmp_path):
    (path := tmp_path / "settings.json").write_text('{"format": 1, "volume": 20}')
    assert load_settings(path) == (Settings(volume=20, music=70), "")
