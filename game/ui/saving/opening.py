"""Opens a save, to play on or to watch. The interpreter is imported on first use, so that the menu opens quickly."""

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING

from game.host.library import Listed, SaveError
from game.ui.app import App, Scene
from game.ui.common.progress import ProgressScene
from game.ui.dialog import Dialog

if TYPE_CHECKING:
    from game.host.host import Host
    from game.host.opening import Opened


def play_on(app: App, opened: "Opened") -> None:
    """Replaces all but the main menu with the match, under a recap."""
    from game.ui.saving.recap import RecapScene

    host, header, warning = opened
    scene = app.play_scene(host)
    host.restart()
    app.home(scene)
    if not host.status.over:
        app.push(RecapScene(app, host, header, " ".join(filter(None, (warning, host.history_gap)))))
    elif warning:
        app.notify(warning)


def with_history(app: App, host: "Host", make: Callable[[], Scene]) -> None:
    """Opens a scene that needs all of a match's history, once that has been read from its save."""
    if work := host.history_reading():
        app.push(ProgressScene(app, "Going through the match…", work, lambda _: app.push(make())))
    else:
        app.push(make())


def watch(app: App, host: "Host", at: int | None = None) -> None:
    """With `at`, the replay plays from that position."""
    with_history(app, host, lambda: app.replay_scene(host, at))


def open_save(app: App, listed: Listed, *, to_watch: bool = False) -> None:
    def opening() -> Generator[float, None, "Opened | SaveError"]:
        from game.host.opening import open_listed

        try:
            return (yield from open_listed(listed))
        except SaveError as error:
            return error

    def opened(outcome: "Opened | SaveError") -> None:
        if isinstance(outcome, SaveError):
            app.push(Dialog(app, "This save cannot be opened", f"{outcome}."))
        elif to_watch:
            watch(app, outcome.host)
            if outcome.warning:
                app.notify(outcome.warning)
        else:
            play_on(app, outcome)

    scene = ProgressScene(app, "Setting the table…", opening(), opened)
    if to_watch:
        app.push(scene)
    else:
        app.leave_match(lambda: app.push(scene))
