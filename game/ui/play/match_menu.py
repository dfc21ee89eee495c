"""What people can do about a match rather than in it: the pause menu's entries."""

from collections.abc import Callable
from contextlib import suppress

from game.files.problems import ScenarioError
from game.host.host import Host
from game.ui.app import App
from game.ui.dialog import Dialog
from game.ui.menus.pause import Entry
from game.ui.menus.reseating import SeatsScene
from game.ui.play.history.onlooker import picture_of
from game.ui.play.history.rewind import open_rewind
from game.ui.saving import thumbnail
from game.ui.saving.load import LoadScene
from game.ui.saving.naming import SaveScene


def entries(app: App, host: Host, finish_by_bots: Callable[[], object]) -> dict[str, list[Entry]]:
    """By heading. They are the same in every game and at every point of it."""

    def ask(title: str, text: str, verb: str, action: Callable[[], object]) -> None:
        app.push(Dialog(app, title, text, (("Keep playing", None), (verb, action))))

    def finish() -> None:
        text = "Bots play every seat to the end, without the animations. You can stop them."
        ask("Let the bots finish?", text, "Let them finish", finish_by_bots)

    def last_round() -> None:
        text = "The scores are counted as soon as this round is over, with no finale. Everyone should agree."
        ask("Make this the last round?", text, "Last round", call)

    def call() -> None:
        host.call_last_round()
        app.notify("This is the last round. The highest score wins.")

    def save() -> None:
        png = b""
        with suppress(ScenarioError):  # a position that cannot be drawn can still be saved
            png = thumbnail.encoded(picture_of(host, (960, 540)))
        app.push(SaveScene(app, host, host.table(None, at_any_cost=True).round, png))

    def load() -> None:
        host.autosave.finish()
        app.push(LoadScene(app))

    lesson = "Finish the lesson first." if host.status.lesson else ""
    over = lesson or ("The game is over." if host.status.over else "")
    no_habit = "" if host.status.has_habits else "Nobody has asked to have a question answered for them."
    return {
        "This match": [
            Entry("Save", "save", save),
            Entry("Load", "folder", load),
            Entry("Rewind if everyone agrees", "undo", lambda: open_rewind(app, host), lesson),
        ],
        "At the table": [
            Entry("Who plays", "person", lambda: app.push(SeatsScene(app, host)), over),
            Entry("Let the bots finish", "bot", finish, over),
            Entry("Last round, then score", "crown", last_round, lesson or host.why_no_last_round()),
            Entry("Ask me everything again", "help", host.drop_habits, no_habit),
        ],
    }
