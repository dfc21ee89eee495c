"""Shows a waiting card while a scenario loads, then opens what was asked for, or the scenario's problems.

The interpreter is imported only here, on first use, so that the main menu opens quickly.
"""

import secrets
from collections.abc import Callable, Mapping
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.problems import ScenarioError
from game.host.seating import Seating
from game.rules.about import About, OptionValue
from game.ui import kit
from game.ui.app import App
from game.ui.common.problems import ProblemsScene
from game.ui.common.scenery import art
from game.ui.kit import theme
from game.ui.kit.pictures import Pictures
from game.ui.scene import Scene
from game.ui.setup.plan import Plan

if TYPE_CHECKING:
    from game.engine.match import Match


class OpeningScene(Scene):
    overlay = True
    blurs = True

    def __init__(self, app: App, about: About, make: Callable[[], Scene], afresh: bool) -> None:
        """With `afresh`, the scene that `make` gives replaces all but the main menu."""
        super().__init__(app)
        self._about, self._make, self._afresh, self._seen = about, make, afresh, False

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

    def draw(self, ui: kit.Ui) -> None:
        self._seen = True
        draw_waiting(ui)


def draw_waiting(ui: kit.Ui, words: str = "Setting the table…") -> None:
    room = kit.panel(ui, kit.centred(ui.rect, ui.px(340), ui.px(210)), 20, shadow=True)
    ui.label(words, kit.cut_bottom(room, ui.px(36)), theme.HEADING, theme.AMBER_BRIGHT, "centre")
    ui.picture(art().get("sprites/ui/lantern.svg", room.size), room)


def _new_match(folder: Path, seating: Seating, options: Mapping[str, OptionValue]) -> "Match":
    from game import load_scenario
    from game.engine.match import Match

    players, seed = len(seating.names), secrets.randbelow(10**9)
    return Match(load_scenario(folder), players, seed=seed, options=options, names=seating.names, watched=True)


def _play(app: App, about: About, match: Callable[[], "Match"], seating: Seating) -> None:
    def make() -> Scene:
        from game.ui.play import PlayScene

        return PlayScene(app, match(), seating)

    app.leave_match(lambda: app.push(OpeningScene(app, about, make, afresh=True)))


def start_match(app: App, folder: Path, plan: Plan) -> None:
    seating, options = plan.seating(), plan.match_options(date.today())
    _play(app, plan.about, lambda: _new_match(folder, seating, options), seating)


def start_rematch(app: App, old: "Match", seating: Seating) -> None:
    """The same rules, seats and options with new luck."""
    from game.engine.match import Match

    def match() -> Match:
        seed = secrets.randbelow(10**9)
        return Match(old.scenario, old.players, seed=seed, options=old.options, names=seating.names, watched=True)

    _play(app, old.scenario.about, match, seating)


def rule_book(app: App, match: "Match", viewer: int | None = None) -> Scene:
    from game.engine import show
    from game.ui.common.rulebook import RuleBookScene

    try:
        pages = show.pages(match, viewer)
    except ScenarioError as error:
        return ProblemsScene(app, "The rule book cannot open", error.problems)
    return RuleBookScene(app, match.scenario.about.name, pages, Pictures(match.scenario.content))


def open_rules(app: App, folder: Path, plan: Plan) -> None:
    def make() -> Scene:
        return rule_book(app, _new_match(folder, plan.seating(), plan.match_options(date.today())))

    app.push(OpeningScene(app, plan.about, make, afresh=False))
