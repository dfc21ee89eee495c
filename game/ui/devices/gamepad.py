"""Gamepads. Each button stands for an intent, and reaches the scenes as a press of that intent's key."""

import ctypes
import sys
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.ui.kit.intents import Intent, key_event

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Intent.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Intent.BACK,
    pygame.CONTROLLER_BUTTON_X: Intent.SKIP,
    pygame.CONTROLLER_BUTTON_Y: Intent.UNCOVER,
    pygame.CONTROLLER_BUTTON_BACK: Intent.LIST_KEYS,
    pygame.CONTROLLER_BUTTON_START: Intent.END_PHASE,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Intent.PREVIOUS_CONTROL,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Intent.NEXT_CONTROL,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Intent.ROTATE,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Intent.FIT,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Intent.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Intent.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Intent.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Intent.DOWN,
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Intent.LEFT, Intent.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Intent.UP, Intent.DOWN),
    pygame.CONTROLLER_AXIS_RIGHTX: (Intent.PAN_LEFT, Intent.PAN_RIGHT),
    pygame.CONTROLLER_AXIS_RIGHTY: (Intent.PAN_UP, Intent.PAN_DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, Intent.ZOOM_OUT),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Intent.ZOOM_IN),
}
PUSHED, LET_GO = 20_000, 12_000
"""Of 32,767. The gap keeps a stick that trembles from pressing twice."""
REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.12

Control = tuple[int, str, int]
"""A pad, "button" or "axis", and its number."""


class Gamepads:
    """Any number may be plugged in at any time, and all work the one screen."""

    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self._held: dict[Control, Intent] = {}
        self._repeating: Control | None = None
        self._wait = 0.0

    def start(self) -> None:
        """SDL then announces those that are plugged in. It can be slow, so it waits for the first frame."""
        if sys.platform == "win32":
            # This keeps it loaded for good. SDL unloads it on quitting, while under Wine its thread still runs.
            with suppress(OSError):
                ctypes.WinDLL("xinput1_4")
        with suppress(pygame.error):
            controller.init()

    @property
    def connected(self) -> bool:
        return bool(self._open)

    @property
    def repeating(self) -> bool:
        return self._repeating in self._held

    def translated(self, event: pygame.Event) -> list[pygame.Event]:
        """The key events that a pad's event stands for. Any other is given back."""
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            return self._hold((event.instance_id, "button", event.button), _BUTTONS.get(event.button) if down else None)
        if event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            control, intent = (event.instance_id, "axis", event.axis), _AXES[event.axis][event.value > 0]
            pushed = abs(event.value) > (LET_GO if self._held.get(control) is intent else PUSHED)
            return self._hold(control, intent if pushed else None)
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # it may be gone again
                pad = controller.Controller(event.device_index)
                self._open[pad.as_joystick().get_instance_id()] = pad
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            return [up for held in list(self._held) if held[0] == event.instance_id for up in self._hold(held, None)]
        return [event]

    def pass_time(self, dt: float) -> None:
        self._wait -= dt

    def repeats(self) -> list[pygame.Event]:
        """The further press that is due from a direction that is held down."""
        if self._repeating not in self._held or self._wait > 0:
            return []
        self._wait = REPEAT_EVERY
        return [key_event(self._held[self._repeating], down=True)]

    def _hold(self, control: Control, intent: Intent | None) -> list[pygame.Event]:
        if (before := self._held.get(control)) is intent:
            return []
        events = [key_event(self._held.pop(control), down=False)] if before else []
        if intent:
            self._held[control] = intent
            # Whether it does repeat is the intent's affair, as with a key.
            self._repeating, self._wait = control, REPEAT_DELAY
            events.append(key_event(intent, down=True))
        return events
