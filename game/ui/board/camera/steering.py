"""Turns the mouse and keys into camera moves, and tells a click from a drag."""

import math

import pygame

from game.ui.board.camera.camera import Camera
from game.ui.kit.intents import PANS, Intent, is_press, means, meant

DRAG_UNITS = 6
ZOOM_STEP = 1.25
PAN_SHARE = 0.2
HOLD_SECONDS = 5.0
"""For so long after a person last moved the view, it follows nothing."""
_ZOOMS = {Intent.ZOOM_IN: ZOOM_STEP, Intent.ZOOM_OUT: 1 / ZOOM_STEP}
_BUTTONS = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT


class Steering:
    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.rect = pygame.Rect()
        """The view's place in the window. The camera's positions count from its corner."""
        self.scale = 1.0
        self.pointer: tuple[int, int] | None = None
        self.dragging = False
        self.held = 0.0
        """The seconds for which the view is still the person's."""
        self._pressed: tuple[int, tuple[int, int]] | None = None
        """The button that is down, and where the board was last held."""

    def handle(self, event: pygame.event.Event) -> bool:
        """Whether the event completes a click."""
        if event.type == pygame.MOUSEMOTION:
            self.pointer = event.pos
            if not any(getattr(event, "buttons", (1,))):
                # The button came up over something else, which kept the news to itself.
                self.release()
            self._follow(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in _BUTTONS:
            self.pointer, self.dragging = event.pos, False
            self._pressed = (event.button, event.pos) if self.rect.collidepoint(event.pos) else None
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed and event.button == self._pressed[0]:
            self._follow(event.pos)
            clicked = not self.dragging and self.rect.collidepoint(event.pos)
            self.release()
            return clicked
        elif event.type == pygame.MOUSEWHEEL and self.pointer and self.rect.collidepoint(self.pointer):
            turn = max(-4, min(4, getattr(event, "precise_y", event.y)))
            if turn:
                self.hold()
                self.camera.zoom_by(ZOOM_STEP**turn, (self.pointer[0] - self.rect.x, self.pointer[1] - self.rect.y))
        elif is_press(event):
            self._key(event)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.release()
        return False

    def hold(self) -> None:
        self.held = HOLD_SECONDS

    def update(self, seconds: float) -> None:
        self.held = HOLD_SECONDS if self.dragging else max(self.held - seconds, 0)

    def release(self) -> None:
        self._pressed, self.dragging = None, False

    def _follow(self, position: tuple[int, int]) -> None:
        if self._pressed is None:
            return
        button, held = self._pressed
        if self.dragging or math.dist(held, position) > DRAG_UNITS * self.scale:
            self.dragging, self._pressed = True, (button, position)
            self.hold()
            self.camera.drag(position[0] - held[0], position[1] - held[1])

    def _key(self, event: pygame.event.Event) -> None:
        if factor := meant(event, _ZOOMS):
            self.hold()
            self.camera.zoom_by(factor)
        elif means(event, Intent.FIT):
            self.held = 0
            self.camera.fit()
        elif way := meant(event, PANS):
            self.hold()
            step = PAN_SHARE * min(self.rect.size)
            self.camera.pan(-way[0] * step, -way[1] * step)
