"""The user's own keyboard: which of its keys stand for those that the intents name, and what is printed on them."""

import sys
from collections.abc import Mapping
from string import ascii_lowercase

import pygame

_PLACES = {
    **{ord(letter): pygame.KSCAN_A + number for number, letter in enumerate(ascii_lowercase)},
    **{ord(digit): pygame.KSCAN_1 + number for number, digit in enumerate("1234567890")},
    pygame.K_COMMA: pygame.KSCAN_COMMA,
    pygame.K_PERIOD: pygame.KSCAN_PERIOD,
    pygame.K_MINUS: pygame.KSCAN_MINUS,
    pygame.K_PLUS: pygame.KSCAN_EQUALS,
}
"""Where an American keyboard has each key that other layouts move or lack."""
_KEYPAD = {
    pygame.K_KP_1: (pygame.K_1, pygame.K_END),
    pygame.K_KP_2: (pygame.K_2, pygame.K_DOWN),
    pygame.K_KP_3: (pygame.K_3, pygame.K_PAGEDOWN),
    pygame.K_KP_4: (pygame.K_4, pygame.K_LEFT),
    pygame.K_KP_5: (pygame.K_5, pygame.K_CLEAR),
    pygame.K_KP_6: (pygame.K_6, pygame.K_RIGHT),
    pygame.K_KP_7: (pygame.K_7, pygame.K_HOME),
    pygame.K_KP_8: (pygame.K_8, pygame.K_UP),
    pygame.K_KP_9: (pygame.K_9, pygame.K_PAGEUP),
    pygame.K_KP_0: (pygame.K_0, pygame.K_INSERT),
    pygame.K_KP_PERIOD: (pygame.K_KP_PERIOD, pygame.K_DELETE),
    pygame.K_KP_PLUS: (pygame.K_PLUS, pygame.K_PLUS),
    pygame.K_KP_MINUS: (pygame.K_MINUS, pygame.K_MINUS),
}
"""With Num Lock, and without. A Mac has none, and always gives digits."""
_NAMES = {pygame.K_RETURN: "Enter", pygame.K_ESCAPE: "Esc", pygame.K_MINUS: "−"}
_OWN_ALPHABETS = range(0x370, 0x530)
"""Greek and Cyrillic. Keys of other scripts are named by the Latin letters that are printed beside them."""


class Keyboard:
    """A key that the layout has is used wherever it lies. For one that it lacks, the key in its American place is."""

    def __init__(self) -> None:
        self.follow({})

    def follow(self, layout: Mapping[int, int]) -> None:
        self._layout, self._six = layout, pygame.K_6
        self._stand_ins: dict[int, int] = {}
        self._printed = dict(_NAMES)
        at = {key: place for place, key in layout.items()}
        azerty = layout.get(pygame.KSCAN_Q) == pygame.K_a
        # SDL gives AZERTY's top row as digits, though they need Shift, and so hides the minus under the 6.
        self._minus_under_six = azerty and pygame.K_MINUS not in at
        if self._minus_under_six:
            self._printed[pygame.K_6], at[pygame.K_MINUS] = "Shift+6", pygame.KSCAN_6
        if azerty and pygame.K_SEMICOLON in at:  # the full stop is printed above it
            at[pygame.K_PERIOD] = at[pygame.K_SEMICOLON]
            self._stand_ins[at[pygame.K_PERIOD]] = pygame.K_PERIOD
        if pygame.K_PLUS not in at and pygame.K_EQUALS in at:
            at[pygame.K_PLUS] = at[pygame.K_EQUALS]
            shared = azerty or at[pygame.K_EQUALS] != pygame.KSCAN_MINUS
            self._printed[pygame.K_PLUS] = "+" if shared else "="
        for key, place in _PLACES.items():
            own = layout.get(place, key)
            if key not in at and own != key and (own not in _PLACES or chr(key).isalpha()):
                self._stand_ins[place] = key
                if own in _OWN_ALPHABETS or (32 < own < 0x250 and not chr(key).isalnum()):
                    self._printed[key] = chr(own) if chr(own) in "ςß" else chr(own).upper()
                elif key in (pygame.K_PLUS, pygame.K_MINUS):  # a key for accents, which SDL does not name
                    self._printed[key] = f"Keypad {_NAMES.get(key, '+')}"

    def name(self, key: int) -> str:
        """What is printed on the key that gives this one."""
        return self._printed.get(key) or pygame.key.name(key).title()

    def translated(self, event: pygame.Event) -> pygame.Event:
        """The event with the key that the intents know it by."""
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return event
        key, place, mod = event.key, getattr(event, "scancode", 0), getattr(event, "mod", 0)
        if key in _KEYPAD:
            key = _KEYPAD[key][not (mod & pygame.KMOD_NUM or sys.platform == "darwin")]
        elif self._minus_under_six and place == pygame.KSCAN_6:
            if event.type == pygame.KEYDOWN:  # Shift may be let go first
                self._six = pygame.K_6 if mod & pygame.KMOD_SHIFT else pygame.K_MINUS
            key = self._six
        elif place in self._stand_ins and key == self._layout[place]:
            key = self._stand_ins[place]
        elif pygame.KSCAN_A <= place <= pygame.KSCAN_Z and _OWN_ALPHABETS.start <= key < 0x10000:
            key = pygame.K_a + place - pygame.KSCAN_A  # a layout of which the system has not told
        return event if key == event.key else pygame.Event(event.type, {**event.dict, "key": key})


KEYBOARD = Keyboard()
