"""Other layouts, as SDL reports them, and a gamepad that SDL itself simulates."""

import ctypes

import pygame
import pytest

from game.ui.app import Scene
from game.ui.kit.intents import Intent, is_press, means
from game.ui.kit.keyboard import KEYBOARD
from game.ui.kit.sdl import sdl, system_layout

PLACES = [*range(4, 40), 45, 46, 54, 55, 56]
LAYOUTS = {
    "us": "abcdefghijklmnopqrstuvwxyz1234567890-=,./",
    "ru": "фисвуапршолдьтщзйкыегмцчня1234567890-=бю.",
    "gr": "αβψδεφγηιξκλμνοπ;ρστθωςχυζ1234567890-=,./",
    "fr": "qbcdefghijkl,nopqrstuvzxyw1234567890)=;:!".replace("opq", "opa"),
    "de": "abcdefghijklmnopqrstuvwxzy1234567890ß´,.-",
}


class Listener(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.presses = []

    def draw(self, ui):
        pass

    def intercept(self, event):
        self.presses += [event] * is_press(event)
        return not means(event, Intent.LIST_KEYS)


@pytest.fixture
def heard(driver):
    yield driver.show(Listener(driver.app)).presses
    KEYBOARD.follow({})


@pytest.mark.parametrize(
    ("layout", "printed", "mod", "intent", "cap"),
    [
        ("ru", "г", 0, Intent.UNDO, "Г"),
        ("ru", "я", pygame.KMOD_LCTRL, Intent.UNDO, "Г"),
        ("ru", "б", 0, Intent.PREVIOUS, "Б"),
        ("ru", ".", 0, Intent.NEXT, "."),
        ("gr", "ς", 0, Intent.WATCH_AGAIN, "ς"),
        ("gr", "η", 0, Intent.HINT, "Η"),
        ("fr", "6", 0, Intent.ZOOM_OUT, "−"),
        ("fr", "6", pygame.KMOD_LSHIFT, Intent.CHOICE_6, "Shift+6"),
        ("fr", "w", 0, Intent.WATCH_AGAIN, "W"),
        ("fr", ";", 0, Intent.NEXT, "."),
        ("de", "y", 0, Intent.UNCOVER, "Y"),
        ("us", "6", 0, Intent.CHOICE_6, "6"),
    ],
)
def test_a_key_of_any_layout_has_its_intent_and_its_own_name(
    driver, heard, monkeypatch, layout, printed, mod, intent, cap
):
    keys = dict(zip(PLACES, map(ord, LAYOUTS[layout]), strict=True))
    monkeypatch.setattr("game.ui.window.system_layout", lambda: keys)
    place = PLACES[LAYOUTS[layout].index(printed)]
    driver.send(
        pygame.Event(pygame.KEYMAPCHANGED), pygame.Event(pygame.KEYDOWN, key=ord(printed), scancode=place, mod=mod)
    )
    assert means(heard[0], intent) and intent.cap == cap
    assert means(heard[0], Intent.CHOICE_6) == (intent is Intent.CHOICE_6)


def test_the_system_tells_its_layout_and_the_keypad_works(driver, heard, monkeypatch):
    assert system_layout()[pygame.KSCAN_1] == pygame.K_1
    monkeypatch.setattr("game.ui.kit.keyboard.sys", type("sys", (), {"platform": "linux"}))
    for key, mod in ((pygame.K_KP_2, pygame.KMOD_NUM), (pygame.K_KP_2, 0), (pygame.K_KP_MINUS, 0)):
        driver.key(key, mod)
    assert all(map(means, heard, (Intent.CHOICE_2, Intent.DOWN, Intent.LESS))) and len(heard) == 3


def test_a_gamepad_is_plugged_in_pressed_held_and_pulled_out(driver, heard):
    library = sdl()
    library.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    driver.app.gamepads.start()
    index = library.SDL_JoystickAttachVirtual(1, 6, 15, 0)
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    pad = ctypes.c_void_p(library.SDL_JoystickOpen(index))

    def move(kind, number, *values):
        for value in values:
            getattr(library, f"SDL_JoystickSetVirtual{kind}")(pad, number, value)
            driver.app.step(0)

    move("Axis", pygame.CONTROLLER_AXIS_LEFTX, 0, 0)
    heard.clear()
    move("Button", pygame.CONTROLLER_BUTTON_A, 1)
    driver.step(0.25, 4)
    move("Button", pygame.CONTROLLER_BUTTON_A, 0)
    assert [means(press, Intent.CONFIRM) for press in heard] == [True]
    heard.clear()
    move("Axis", pygame.CONTROLLER_AXIS_LEFTX, 9000, 30000, 15000, 30000)
    assert [means(press, Intent.RIGHT) for press in heard] == [True]
    driver.step(0.25, 3)
    assert len(heard) == 3
    move("Button", pygame.CONTROLLER_BUTTON_BACK, 1, 0)
    driver.step()
    assert driver.sees("Gamepad") and driver.faults() == []
    library.SDL_JoystickDetachVirtual(index)
    driver.app.step(0)
    assert not driver.app.gamepads.connected and not driver.app.gamepads.repeating
