"""A scene that lies over another until Escape closes it."""

import pygame

from game.ui.app import Scene
from game.ui.kit.intents import Intent, means


class Overlay(Scene):
    overlay = True

    def handle(self, event: pygame.Event) -> bool:
        if means(event, Intent.BACK):
            self.app.pop()
            return True
        return False
