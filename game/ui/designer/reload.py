"""Live reload: when a file of the open match is saved, loads it on a thread and puts the match under it."""

from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game import ScenarioError
from game.engine import show
from game.engine.history.entries import CARRIED_OVER, Entry
from game.engine.match import Match
from game.engine.replaying.carrying import installed_content
from game.engine.replaying.reloading import chosen_options, kept_in_place, set_up_change
from game.files.content import Content
from game.files.problems import Problem, Where
from game.rules.library import load_from
from game.rules.scenario import Scenario
from game.studio.watching import Watch, pictures_of
from game.ui.common.problems import ProblemsScene
from game.ui.kit.pictures import Pictures
from game.ui.workshop.working import in_background

if TYPE_CHECKING:
    from game.ui.play import PlayScene

POLL = 0.18
"""Seconds between looks at the files. An idle window wakes a little less often than this."""


@dataclass(frozen=True)
class Outcome:
    scenario: Scenario | None = None
    """None if the files do not load."""
    match: Match | None = None
    """None if the position cannot be kept."""
    problems: tuple[Problem, ...] = ()
    set_up: str = ""
    """What a restart would set up differently."""


class Reloader:
    def __init__(self, scene: "PlayScene") -> None:
        self.scene, self.dealer = scene, scene.dealer
        self.news: Outcome | None = None
        """What the banner over the board should say."""
        self.offered = False
        """The installed files have changed, but the match came from a save and keeps its own until it is told."""
        self._following = False
        self._watch: Watch | None = None
        self._job: Future[Outcome] | None = None
        self._saved: set[str] = set()
        """What has been saved since the files last loaded."""
        self._waited = 0.0
        self._asked: tuple[Match, Entry | None] | None = None
        self._before: tuple[Match, Match, Entry | None] | None = None
        """The match before the last reloads, and the one and its history after them."""
        scenario = self.dealer.match.scenario
        self._pictures: set[str] = set()
        if not self.dealer.match.real:
            return
        with suppress(ScenarioError):  # only a save has these rules, so there is nothing to watch
            content, self._folder = installed_content(scenario)
            self._content, self._following = content, not scenario.content.held
            self._watch = Watch(content.folders)
            self._pictures = pictures_of(scenario)
            self._watch.add([*scenario.files, *self._pictures])

    @property
    def busy(self) -> bool:
        """Play should wait."""
        return self._job is not None

    def update(self, dt: float) -> None:
        self._waited += dt
        if self._watch is None or not (self._job.done() if self._job else self._waited >= POLL):
            return
        outcome, self._job, self._waited = self._job and self._job.result(), None, 0.0
        if outcome:
            self._pictures.update(pictures_of(outcome.scenario) if outcome.scenario else ())
            self._watch.add([*self._content.used, *self._pictures])
        match = self.dealer.match
        if saved := self._watch.changed():
            self._saved |= saved
            if self._following:
                self._start(None)
            else:
                self.offered = True
                self.scene.app.redraw()
        elif outcome and outcome.scenario and not self._still(*self._asked or (match, None)):
            self._start(outcome.scenario)
        elif outcome:
            self._finish(outcome, self._watch)

    def _still(self, match: Match, history: Entry | None) -> bool:
        return self.dealer.match is match and match.history is history

    def _base(self) -> Match:
        """Until someone moves, each reload starts from the same match, so a half-written file can take nothing away."""
        if self._before and self._still(*self._before[1:]):
            return self._before[0]
        return self.dealer.match

    def _start(self, scenario: Scenario | None) -> None:
        match, base, saved = self.dealer.match, self._base().copy(), set(self._saved)
        self._asked, self._content = (match, match.history), Content(self._content.folders)
        self._job = in_background(partial(_reloaded, base, scenario, self._content, self._folder, saved), daemon=True)
        self._job.add_done_callback(_wake)

    def _finish(self, outcome: Outcome, watch: Watch) -> None:
        app, playing = self.scene.app, self.dealer.match.scenario
        self.news = outcome if outcome.problems or outcome.set_up else None
        if self.news:
            app.notify("")  # The notice of the last reload would cover the banner's title.
        app.redraw()
        if outcome.match is None:
            watch.add(watch.folders_around(self._folder) if outcome.scenario is None else ())
            app.sounds.play("refuse")
            return
        new_pictures = not self._saved.isdisjoint(self._pictures)
        if outcome.match.scenario.files == playing.files and not new_pictures:
            self.news = None
            self._saved.clear()
            return
        base, names = self._base(), sorted(name.rpartition("/")[2] for name in self._saved if "." in name)
        self._saved.clear()
        self.scene.take(outcome.match, new_pictures)
        self._before = base, outcome.match, outcome.match.history
        if not self.news:
            app.notify(f"Reloaded {', '.join(names[:3]) or 'the files'}{' and more' * (len(names) > 3)}.")

    def follow(self) -> None:
        self.offered, self._following = False, True
        self._start(None)

    def dismiss(self) -> None:
        self.news, self.offered = None, False

    def restart(self) -> None:
        """Under the edited rules, with the same seats, options and seed."""
        if self.news is None or (scenario := self.news.scenario) is None:
            return
        app, old = self.scene.app, self._base()
        try:
            match = Match(scenario, old.players, old.seed, chosen_options(old, scenario), names=old.names, watched=True)
        except ScenarioError as error:
            app.push(ProblemsScene(app, f"{scenario.about.name} cannot start", error.problems))
        else:
            app.home(type(self.scene)(app, match, self.dealer.seating))


def _wake(_: object) -> None:
    """Ends the idle window's sleep. Drawing frames while it waits would slow the loading down."""
    with suppress(pygame.error):
        pygame.event.post(pygame.Event(pygame.USEREVENT))


def _reloaded(old: Match, scenario: Scenario | None, content: Content, folder: str, saved: set[str]) -> Outcome:
    try:
        only_rules = all(name.endswith(".yaml") for name in saved) and not old.scenario.content.held
        scenario = scenario or load_from(content, folder, earlier=old.scenario if only_rules else None)
    except ScenarioError as error:
        return Outcome(problems=tuple(problem for problem in error.problems if not problem.warning))
    pictures, cause = Pictures(Content(content.folders)), "this picture cannot be read; save it again"
    if unread := [name for name in sorted(saved & pictures_of(scenario)) if pictures.shape(name) is None]:
        return Outcome(problems=tuple(Problem(Where(content.shown(name)), cause) for name in unread))
    same = scenario.files == old.scenario.files
    outcome = Outcome(scenario, set_up="" if same else set_up_change(old, scenario))
    try:
        match = kept_in_place(old, scenario)
        if not same and (match.history is None or match.history.act is not CARRIED_OVER):
            match.call(CARRIED_OVER)
        show.table(match, None)
        show.question(match)
    except ScenarioError as error:
        return replace(outcome, problems=error.problems)
    return replace(outcome, match=match)
