import re
from pathlib import Path

import pygame
import pytest

import game
from game.ui.kit.intents import Intent, means
from game.ui.menus.keys import AMONG_ROOMS, EVERYWHERE, IN_A_MATCH


def test_only_the_table_of_intents_names_a_key():
    root, key = (
        Path(game.__file__).parent,
        re.compile(r"\bK_\w|\bKMOD_|\bKSCAN_|\bevent\.(key|mod|scancode)\b|key_code"),
    )
    naming = [path.relative_to(root).as_posix() for path in root.rglob("*.py") if key.search(path.read_text("utf-8"))]
    assert sorted(naming) == ["ui/kit/intents.py", "ui/kit/keyboard.py", "ui/kit/sdl.py"]


@pytest.mark.parametrize(
    ("key", "mod", "intents"),
    [
        (pygame.K_u, pygame.KMOD_CAPS, {Intent.UNDO}),
        (pygame.K_u, pygame.KMOD_LALT, set()),
        (pygame.K_z, 0, set()),
        (pygame.K_z, pygame.KMOD_RCTRL, {Intent.UNDO}),
        (pygame.K_z, pygame.KMOD_LGUI, {Intent.UNDO}),
        (pygame.K_z, pygame.KMOD_LCTRL | pygame.KMOD_RALT, set()),
        (pygame.K_f, pygame.KMOD_LCTRL, {Intent.SEARCH}),
        (pygame.K_KP_ENTER, pygame.KMOD_NUM, {Intent.CONFIRM, Intent.SUBMIT}),
    ],
)
def test_a_press_has_the_intents_of_its_key_and_modifiers(key, mod, intents):
    assert {each for each in Intent if means(pygame.Event(pygame.KEYDOWN, key=key, mod=mod), each)} == intents
    assert not means(pygame.Event(pygame.KEYUP, key=key, mod=mod), *Intent)


def test_the_list_of_keys_follows_the_table(driver, monkeypatch):
    caps = {"Tab, Shift+Tab", "Enter, Space", "U or Ctrl+Z", "+, − and F", "1 to 9", "Page Up, Page Down", "F10"}
    assert caps <= {row.caps for row in (*EVERYWHERE, *IN_A_MATCH, *AMONG_ROOMS)}
    monkeypatch.setattr(Intent.HINT.value, "listed", [(0, pygame.K_j)])
    assert [row.caps for row in IN_A_MATCH if row.meaning.startswith("Hint")] == ["J and G"]
