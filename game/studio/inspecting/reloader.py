"""Live reload: when a file of the open match is saved, loads it on a thread and puts the match under it."""

from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from game.engine import show
from game.engine.history.entries import CARRIED_OVER, Entry
from game.engine.match import Match
from game.engine.replaying.carrying import installed_content
from game.engine.replaying.reloading import chosen_options, kept_in_place, set_up_change
from game.files.background import in_background
from game.files.content import Content
from game.files.home import is_built_in
from game.files.pictures.links import with_linked
from game.files.problems import Problem, ScenarioError, Where
from game.host.host import Host
from game.host.opening import new_match
from game.rules.library import RULE_FILES, load_from
from game.rules.scenario import Scenario
from game.studio.inspecting.inspector import catch_up
from game.studio.packs.archive import MANIFEST
from game.studio.watching import Watch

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


@dataclass(frozen=True)
class News:
    """What the banner over the board should say."""

    problems: tuple[Problem, ...] = ()
    set_up: str = ""
    where: Where | None = None
    """The scenario's own place, if its files load."""
    kept: bool = False
    """The match goes on under them."""


class Listener(Protocol):
    def can_draw(self, content: Content, picture: str) -> bool:
        """Called on the thread that loads."""

    def wake(self) -> None:
        """That thread has finished."""

    def tell(self, notice: str | None, refused: bool = False) -> None:
        """There is something new to show. An empty notice clears the last."""


class Reloader:
    def __init__(self, host: Host, listener: Listener) -> None:
        self.host, self.dealer, self._listener = host, host.dealer, listener
        self.new_pictures = False
        """The last reload brought some."""
        self._outcome: Outcome | None = None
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
        """And sounds."""
        self.users_own = False
        """The game is installed, and is neither shipped nor from a pack."""
        if not self.dealer.match.real:
            return
        with suppress(ScenarioError):  # only a save has these rules, so there is nothing to watch
            content, self._folder = installed_content(scenario)
            self._content, self._following = content, not scenario.content.held
            root = content.folders[0]
            self.users_own = not is_built_in(root) and not (root / MANIFEST).exists()
            self._watch = Watch(content.folders)
            self._pictures = set(with_linked(content, scenario.media) if self.users_own else scenario.media)
            self._watch.add([*scenario.files, *self._pictures])

    @property
    def news(self) -> News | None:
        if (last := self._outcome) is None:
            return None
        return News(last.problems, last.set_up, last.scenario.where if last.scenario else None, last.match is not None)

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
            self._pictures.update(with_linked(self._content, outcome.scenario.media if outcome.scenario else ()))
            self._watch.add([*self._content.used, *self._pictures])
        match = self.dealer.match
        if saved := self._watch.changed():
            self._saved |= saved
            if self._following:
                self._start(None)
            else:
                self.offered = True
                self._listener.tell(None)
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
        work = partial(_reloaded, base, scenario, self._content, self._folder, saved, self._listener)
        self._job = in_background(work, daemon=True)
        self._job.add_done_callback(lambda _: self._listener.wake())

    def _finish(self, outcome: Outcome, watch: Watch) -> None:
        self._outcome = outcome if outcome.problems or outcome.set_up else None
        # The notice of the last reload would cover the banner's title.
        self._listener.tell("" if self._outcome else None, refused=outcome.match is None)
        if outcome.match is None:
            watch.add(watch.folders_around(self._folder) if outcome.scenario is None else ())
            return
        new_pictures = not self._saved.isdisjoint(self._pictures)
        if outcome.match.scenario.files == self.dealer.match.scenario.files and not new_pictures:
            self._outcome = None
            self._saved.clear()
            return
        base, names = self._base(), sorted(name.rpartition("/")[2] for name in self._saved if "." in name)
        self._saved.clear()
        self.new_pictures = new_pictures
        self._take(outcome.match)
        self._before = base, outcome.match, outcome.match.history
        if not self._outcome:
            self._listener.tell(f"Reloaded {', '.join(names[:3]) or 'the files'}{' and more' * (len(names) > 3)}.")

    def follow(self) -> None:
        self.offered, self._following = False, True
        self._start(None)

    def dismiss(self) -> None:
        self._outcome, self.offered = None, False

    def restarted(self) -> Host | None:
        """Under the edited rules, with the same seats, options and seed. Raises ScenarioError."""
        if self._outcome is None or (scenario := self._outcome.scenario) is None:
            return None
        old = self._base()
        return new_match(scenario, self.host.seating, chosen_options(old, scenario), old.seed)

    def _take(self, match: Match) -> None:
        catch_up(self.host)
        old = self.dealer.match
        beats, match.state.fate = show.beats(match), old.state.fate
        if not (old.history and match.history and old.history.act is match.history.act):
            self.host.feed.log.tell(beats)
        self.host.adopt(match)


def _reloaded(
    old: Match, scenario: Scenario | None, content: Content, folder: str, saved: set[str], listener: Listener
) -> Outcome:
    try:
        only_rules = all(name.lower().endswith(RULE_FILES) for name in saved) and not old.scenario.content.held
        earlier = old.scenario if only_rules else None
        board, lesson = old.scenario.board_id, old.scenario.lesson_file
        scenario = scenario or load_from(content, folder, board=board, earlier=earlier, lesson=lesson)
    except ScenarioError as error:
        return Outcome(problems=tuple(problem for problem in error.problems if not problem.warning))
    cause = "this picture cannot be read; save it again"
    if unread := [name for name in sorted(saved & {*scenario.all_pictures}) if not listener.can_draw(content, name)]:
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
