"""What the play screen keeps for a designer: the watch on the match's files, and the overlay's page."""

from collections.abc import Callable
from contextlib import suppress

import pygame

from game.files.content import Content
from game.files.problems import ScenarioError
from game.host.host import Host
from game.studio.inspecting.reloader import Reloader
from game.ui.app import App
from game.ui.board import BoardView
from game.ui.common.problems import ProblemsScene
from game.ui.kit.pictures import Pictures


class Designer:
    def __init__(self, app: App, host: Host, board: Callable[[], BoardView]) -> None:
        """`board` gives the play screen's, which a reload may replace."""
        self.app, self.host, self.board = app, host, board
        self.reloader, self.page = Reloader(host, self), "Space"

    @property
    def offered(self) -> bool:
        """Whether the pause menu has the overlay."""
        return self.app.settings.designer or self.reloader.users_own

    def can_draw(self, content: Content, picture: str) -> bool:
        return Pictures(Content(content.folders)).cover(picture, (8, 8)) is not None

    def wake(self) -> None:
        """Ends the idle window's sleep. Drawing frames while it waits would slow the loading down."""
        with suppress(pygame.error):
            pygame.event.post(pygame.Event(pygame.USEREVENT))

    def tell(self, notice: str | None, refused: bool = False) -> None:
        if notice is not None:
            self.app.notify(notice)
        self.app.sounds.play("refuse" if refused else "")
        self.app.redraw()

    def restart(self) -> None:
        try:
            host = self.reloader.restarted()
        except ScenarioError as error:
            self.app.push(ProblemsScene(self.app, f"{self.host.game.about.name} cannot start", error.problems))
        else:
            if host:
                self.app.home(self.app.play_scene(host))
