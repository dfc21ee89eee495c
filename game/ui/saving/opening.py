"""Opens a save, to play on or to watch. The interpreter is imported on first use, so that the menu opens quickly."""

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING

from game.engine.saves.container import SaveError
from game.engine.saves.header import Header
from game.engine.saves.store import Listed, opening_listed
from game.host.seating import Seating, Sharing
from game.ui import kit
from game.ui.app import App
from game.ui.common.progress import ProgressScene
from game.ui.dialog import Dialog
from game.ui.scene import Scene
from game.ui.setup.opening import draw_waiting

if TYPE_CHECKING:
    from game.engine.match import Match


class WaitingScene(Scene):
    """Shows the waiting card for a frame, closes, and does something slow."""

    overlay = True
    blurs = True

    def __init__(self, app: App, work: Callable[[], object]) -> None:
        super().__init__(app)
        self._work, self._seen = work, False

    @property
    def animating(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        if self._seen:
            self.app.pop()
            self._work()

    def draw(self, ui: kit.Ui) -> None:
        self._seen = True
        draw_waiting(ui)


def seating_of(header: Header) -> Seating:
    """A save that does not say who plays has one person. A level that is unknown here becomes the usual one."""
    from game.bots import LEVELS

    bots = header.extras.bots or Seating.usual(len(header.names), 1).bots
    levels = tuple(level if level is None or level in LEVELS else "normal" for level in bots)
    return Seating(header.names, levels, Sharing.TV if header.extras.sharing == Sharing.TV else Sharing.LAPTOP)


def play_on(
    app: App,
    match: "Match",
    header: Header,
    warning: str = "",
    seating: Seating | None = None,
    source: Listed | None = None,
) -> None:
    """Replaces all but the main menu with the match, under a recap."""
    from game.ui.play import PlayScene
    from game.ui.saving.recap import RecapScene

    scene = PlayScene(app, match, seating or seating_of(header))
    scene.flow.keeper.notes, scene.flow.keeper.wanted = header.extras.notes, True
    scene.flow.keeper.continues = source
    scene.flow.retell()
    app.home(scene)
    if match.result is None:
        app.push(RecapScene(app, scene.flow, header, " ".join(filter(None, (warning, match.history_gap)))))
    elif warning:
        app.notify(warning)


def with_history(app: App, match: "Match", make: Callable[[], Scene]) -> None:
    """Opens a scene that needs all of a match's history, once that has been read from its save."""
    from game.engine.saves.earlier import read_for, reading, unread

    read_for(match, 0.2)
    if unread(match):
        app.push(ProgressScene(app, "Going through the match…", reading(match), lambda _: app.push(make())))
    else:
        app.push(make())


def watch(app: App, match: "Match", seating: Seating) -> None:
    from game.ui.play.history.replay import ReplayScene

    app.push(WaitingScene(app, lambda: with_history(app, match, lambda: ReplayScene(app, match, seating))))


def open_save(app: App, listed: Listed, *, to_watch: bool = False) -> None:
    def opening() -> Generator[float, None, "tuple[Match, Header, str] | SaveError"]:
        try:
            return (yield from opening_listed(listed))
        except SaveError as error:
            return error

    def opened(outcome: "tuple[Match, Header, str] | SaveError") -> None:
        from game.ui.play.history.replay import ReplayScene

        if isinstance(outcome, SaveError):
            app.push(Dialog(app, "This save cannot be opened", f"{outcome}."))
            return
        match, header, warning = outcome
        if not to_watch:
            play_on(app, match, header, warning, source=None if warning else listed)
            return
        with_history(app, match, lambda: ReplayScene(app, match, seating_of(header)))
        if warning:
            app.notify(warning)

    scene = ProgressScene(app, "Setting the table…", opening(), opened)
    if to_watch:
        app.push(scene)
    else:
        app.leave_match(lambda: app.push(scene))
