"""Shows a waiting card while a scenario loads, then opens what was asked for, or the scenario's problems.

The interpreter is imported only here, on first use, so that the main menu opens quickly.
"""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.problems import ScenarioError
from game.host.library import About
from game.ui import kit
from game.ui.app import App, Scene
from game.ui.common.briefing import offer_briefing
from game.ui.common.problems import ProblemsScene
from game.ui.common.waiting import draw_waiting
from game.ui.kit.pictures import Pictures
from game.ui.setup.plan import Plan

if TYPE_CHECKING:
    from game.host.host import Host


class OpeningScene(Scene):
    overlay = True
    blurs = True

    def __init__(self, app: App, about: About, make: Callable[[], Scene], afresh: bool) -> None:
        """With `afresh`, the scene that `make` gives replaces all but the main menu."""
        super().__init__(app)
        self._about, self._make, self._afresh, self._seen = about, make, afresh, False
        self.then: Callable[[], object] | None = None
        """Called once that scene is open."""

    @property
    def animating(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        if not self._seen:
            return
        try:
            scene = self._make()
        except ScenarioError as error:
            self.app.replace(ProblemsScene(self.app, f"{self._about.name} cannot start", error.problems))
        else:
            (self.app.home if self._afresh else self.app.replace)(scene)
            if self.then and self.app.scene is scene:
                self.then()

    def draw(self, ui: kit.Ui) -> None:
        self._seen = True
        draw_waiting(ui)


def _new_match(folder: Path, plan: Plan) -> "Host":
    from game.host.opening import new_match

    return new_match(folder, plan.seating(), plan.match_options(date.today()))


def _play(app: App, about: About, make: Callable[[], "Host"], briefed: bool = False) -> None:
    def scene() -> Scene:
        host = make()
        opening.then = partial(offer_briefing, app, host) if briefed else None
        return app.play_scene(host)

    opening = OpeningScene(app, about, scene, afresh=True)
    app.leave_match(lambda: app.push(opening))


def start_match(app: App, folder: Path, plan: Plan) -> None:
    _play(app, plan.about, lambda: _new_match(folder, plan), briefed=True)


def start_rematch(app: App, old: "Host") -> None:
    from game.host.opening import rematch

    _play(app, old.game.about, lambda: rematch(old))


def rule_book(app: App, host: "Host", viewer: int | None = None) -> Scene:
    from game.ui.common.rulebook import RuleBookScene

    try:
        pages = host.books.book(viewer).pages
    except ScenarioError as error:
        return ProblemsScene(app, "The rule book cannot open", error.problems)
    return RuleBookScene(app, host.game.about.name, pages, Pictures(host.game.content))


def open_rules(app: App, folder: Path, plan: Plan) -> None:
    app.push(OpeningScene(app, plan.about, lambda: rule_book(app, _new_match(folder, plan)), afresh=False))
