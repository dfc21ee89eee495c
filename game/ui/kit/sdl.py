"""Asks SDL the two things that pygame does not tell: the keyboard's layout, and the room on each screen."""

import ctypes
import sys
from contextlib import suppress

import pygame
from pygame import Rect


def sdl() -> ctypes.CDLL:
    """The library that pygame has loaded. Raises OSError."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


def system_layout() -> dict[int, int]:
    """The key at each place, by scancode. Empty if it cannot be had."""
    with suppress(OSError, AttributeError):
        key_at = sdl().SDL_GetKeyFromScancode
        return {place: key_at(place) for place in range(pygame.KSCAN_A, pygame.KSCAN_SLASH + 1)}
    return {}


def usable_screens() -> list[Rect]:
    """Each screen without its task bar or dock, the main one first. Failing that, the whole of the main one."""
    sizes, bounds = pygame.display.get_desktop_sizes(), (ctypes.c_int * 4)()
    with suppress(OSError, AttributeError):
        ask = sdl().SDL_GetDisplayUsableBounds
        found = [Rect(*bounds) for number in range(len(sizes)) if ask(number, bounds) == 0]
        if found and all(found):
            return found
    return [Rect((0, 0), sizes[0])]
