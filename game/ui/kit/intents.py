"""What the player means by a key. `Intent` is the one table of keys: no scene names one."""

from collections.abc import Mapping
from enum import Enum
from typing import TypeVar

import pygame

from game.ui.kit.keyboard import KEYBOARD

T = TypeVar("T")
SHIFT, CTRL, ALT = pygame.KMOD_SHIFT, pygame.KMOD_CTRL | pygame.KMOD_GUI, pygame.KMOD_ALT


class Keys:
    """Keys, each alone or as a modifier and a key. Those in `also` work too, but players are not told of them."""

    def __init__(
        self, *listed: int | tuple[int, int], also: tuple[int | tuple[int, int], ...] = (), repeats: bool = False
    ) -> None:
        self.chords = [(0, key) if isinstance(key, int) else key for key in (*listed, *also)]
        self.listed, self.repeats = self.chords[: len(listed)], repeats


class Intent(Enum):
    """A key may have several intents, of which a screen heeds one. Only those that move something repeat."""

    CONFIRM = Keys(pygame.K_RETURN, pygame.K_SPACE, also=(pygame.K_KP_ENTER,))
    SUBMIT = Keys(pygame.K_RETURN, also=(pygame.K_KP_ENTER,))
    BACK = Keys(pygame.K_ESCAPE)
    NEXT_CONTROL = Keys(pygame.K_TAB, repeats=True)
    PREVIOUS_CONTROL = Keys((SHIFT, pygame.K_TAB))
    LEFT = Keys(pygame.K_LEFT, repeats=True)
    RIGHT = Keys(pygame.K_RIGHT, repeats=True)
    UP = Keys(pygame.K_UP, repeats=True)
    DOWN = Keys(pygame.K_DOWN, repeats=True)
    PAGE_UP = Keys(pygame.K_PAGEUP, repeats=True)
    PAGE_DOWN = Keys(pygame.K_PAGEDOWN, repeats=True)
    FIRST = Keys(pygame.K_HOME)
    LAST = Keys(pygame.K_END)
    PREVIOUS = Keys(pygame.K_COMMA)
    NEXT = Keys(pygame.K_PERIOD)
    MORE = Keys(pygame.K_PLUS, also=(pygame.K_EQUALS,), repeats=True)
    LESS = Keys(pygame.K_MINUS, repeats=True)
    DELETE = Keys(pygame.K_DELETE, repeats=True)
    SEARCH = Keys((CTRL, pygame.K_f))
    # The window
    LIST_KEYS = Keys(pygame.K_F1)
    MUTE = Keys(pygame.K_F10)
    FULL_SCREEN = Keys(pygame.K_F11)
    # The board
    ZOOM_IN = Keys(pygame.K_PLUS, also=(pygame.K_EQUALS,))
    ZOOM_OUT = Keys(pygame.K_MINUS)
    FIT = Keys(pygame.K_f, also=(pygame.K_HOME,))
    PAN_LEFT = Keys((SHIFT, pygame.K_LEFT))
    PAN_RIGHT = Keys((SHIFT, pygame.K_RIGHT))
    PAN_UP = Keys((SHIFT, pygame.K_UP))
    PAN_DOWN = Keys((SHIFT, pygame.K_DOWN))
    FLOOR_UP = Keys(pygame.K_PAGEUP)
    FLOOR_DOWN = Keys(pygame.K_PAGEDOWN)
    # A match and its replay
    SKIP = Keys(pygame.K_SPACE)
    END_PHASE = Keys(pygame.K_e)
    LARGEST = Keys(pygame.K_m)
    ROTATE = Keys(pygame.K_r)
    UNDO = Keys(pygame.K_u, (CTRL, pygame.K_z))
    REDO = Keys(pygame.K_o, (CTRL, pygame.K_y))
    WATCH_AGAIN = Keys(pygame.K_w)
    HINT = Keys(pygame.K_h)
    GUIDES = Keys(pygame.K_g)
    FAST_FORWARD = Keys(pygame.K_n)
    PAUSE_BOTS = Keys(pygame.K_p)
    RULE_BOOK = Keys(pygame.K_b)
    DICE = Keys(pygame.K_d)
    SHEETS = Keys(pygame.K_i)
    SECRET_ACTIONS = Keys(pygame.K_s)
    UNCOVER = Keys(pygame.K_y)
    PEEK = Keys(pygame.K_SPACE)
    DESIGNER = Keys(pygame.K_F12)
    PLAY = Keys(pygame.K_SPACE)
    NEXT_VIEWER = Keys(pygame.K_v)
    CHOICE_1 = Keys(pygame.K_1)
    CHOICE_2 = Keys(pygame.K_2)
    CHOICE_3 = Keys(pygame.K_3)
    CHOICE_4 = Keys(pygame.K_4)
    CHOICE_5 = Keys(pygame.K_5)
    CHOICE_6 = Keys(pygame.K_6)
    CHOICE_7 = Keys(pygame.K_7)
    CHOICE_8 = Keys(pygame.K_8)
    CHOICE_9 = Keys(pygame.K_9)
    # A line of text
    ERASE = Keys(pygame.K_BACKSPACE, repeats=True)
    SELECT_ALL = Keys((CTRL, pygame.K_a))
    CUT = Keys((CTRL, pygame.K_x))
    COPY = Keys((CTRL, pygame.K_c), also=((CTRL, pygame.K_INSERT),))
    PASTE = Keys((CTRL, pygame.K_v), also=((SHIFT, pygame.K_INSERT),))

    @property
    def caps(self) -> list[str]:
        """Its keys, as they are printed on the user's keyboard."""
        held = {0: "", SHIFT: "Shift+", CTRL: "Ctrl+"}
        return [held[mod] + KEYBOARD.name(key) for mod, key in self.value.listed]

    @property
    def cap(self) -> str:
        return self.caps[0]


CHOICES = tuple(Intent[f"CHOICE_{number}"] for number in range(1, 10))
DIRECTIONS = {Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0), Intent.UP: (0, -1), Intent.DOWN: (0, 1)}
PANS = {Intent.PAN_LEFT: (-1, 0), Intent.PAN_RIGHT: (1, 0), Intent.PAN_UP: (0, -1), Intent.PAN_DOWN: (0, 1)}
CYCLE = {Intent.PREVIOUS: -1, Intent.NEXT: 1}


class KeyHelp:
    """A row of the list of keys. `pattern` has a {} for each key of the intents; without one, commas part them."""

    def __init__(self, meaning: str, *intents: Intent, pattern: str = "") -> None:
        self.meaning, self.intents, self._pattern = meaning, intents, pattern

    @property
    def caps(self) -> str:
        caps = [cap for intent in self.intents for cap in intent.caps]
        return self._pattern.format(*caps) if self._pattern else ", ".join(caps)


def key_event(intent: Intent, down: bool) -> pygame.Event:
    """Its first key going down or up, for a device that stands in for the keyboard."""
    mod, key = intent.value.chords[0]
    return pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, key=key, mod=mod, unicode="", scancode=0)


def is_press(event: pygame.Event) -> bool:
    """Any key went down, whether or not it means something."""
    return event.type == pygame.KEYDOWN


def means(event: pygame.Event, *intents: Intent) -> bool:
    """The event is a press that has one of these intents."""
    return is_press(event) and any(_fits(event, *chord) for intent in intents for chord in intent.value.chords)


def ends(event: pygame.Event, intent: Intent) -> bool:
    """A key that has this intent was let go."""
    return event.type == pygame.KEYUP and any(event.key == key for _, key in intent.value.chords)


def meant(event: pygame.Event, table: Mapping[Intent, T]) -> T | None:
    """What the table holds for the first of its intents that the event has."""
    return next((value for intent, value in table.items() if means(event, intent)), None)


def with_shift(event: pygame.Event | None = None) -> bool:
    """Shift was held at this press, or is held now. It asks for more: the largest amount, or a longer selection."""
    return bool((event.mod if event else pygame.key.get_mods()) & SHIFT)


def with_command(event: pygame.Event) -> bool:
    """Ctrl, Alt or the system's own key was held at this press. In a line of text it asks for a whole word."""
    return bool(event.mod & (CTRL | ALT))


def _fits(event: pygame.Event, mod: int, key: int) -> bool:
    if event.key != key:
        return False
    if mod:  # Windows may report AltGr, which types letters, as Ctrl with Alt
        return bool(event.mod & mod) and not (mod == CTRL and event.mod & ALT)
    return not (pygame.K_a <= key <= pygame.K_z and with_command(event))


class HeldKeys:
    """Tells the repeats of a key that is held down from its first press, so that it cannot play move after move."""

    def __init__(self) -> None:
        self._down: set[int] = set()

    def stops(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYUP:
            self._down.discard(event.key)
        elif is_press(event) and not means(event, *(intent for intent in Intent if intent.value.repeats)):
            if event.key in self._down:
                return True
            self._down.add(event.key)
        return False
