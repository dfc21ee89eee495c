"""The menu over a paused match."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.ui import kit
from game.ui.app import App
from game.ui.dialog import Dialog
from game.ui.kit.frame import Action
from game.ui.menus import opening
from game.ui.menus.keys import KeysScene
from game.ui.menus.settings import SettingsScene
from game.ui.menus.sheet import Sheet
from game.ui.seating import Seating

if TYPE_CHECKING:
    from game import Match

Entry = tuple[str, str, Action]
"""A label, an icon's name and what it does."""


class PauseScene(Sheet):
    def __init__(
        self,
        app: App,
        match: "Match",
        seating: Seating,
        viewer: int | None = None,
        extra: Sequence[Entry] = (),
        save: Callable[[], bool] = lambda: False,
    ) -> None:
        """The rule book shows what `viewer` may read. The menu closes before an `extra` entry acts.

        `save` is called before leaving, and says whether it worked.
        """
        super().__init__(app)
        self.match, self.seating, self.viewer, self.extra = match, seating, viewer, extra
        self._save = save

    def entries(self) -> list[Entry]:
        app = self.app
        return [
            ("Resume", "play", app.pop),
            ("Rule book", "book", lambda: app.push(opening.rule_book(app, self.match, self.viewer))),
            *((label, icon, self._closing(action)) for label, icon, action in self.extra),
            ("Settings", "settings", lambda: app.push(SettingsScene(app))),
            ("Keys", "keys", lambda: app.push(KeysScene(app))),
            ("Start again", "again", self._asking("Start again", self._restart)),
            ("Main menu", "exit", self._asking("Leave", app.home)),
        ]

    def draw(self, ui: kit.Ui) -> None:
        entries, gap = self.entries(), ui.px(10)
        across = 1 if len(entries) <= 8 else 2
        down = -(-len(entries) // across)
        room = self.frame(ui, "Paused", ui.px(320) * across, ui.px(60) * down - gap)
        places = [place for column in kit.columns(room, across, gap) for place in kit.rows(column, down, gap)]
        for index, (label, icon, action) in enumerate(entries):
            kit.button(ui, places[index], label, action, icon=icon, kind="normal" if index else "primary")
        ui.first_focus = "Resume"

    def _restart(self) -> None:
        opening.start_rematch(self.app, self.match, self.seating)

    def _closing(self, action: Action) -> Action:
        def act() -> None:
            self.app.pop()
            action()

        return act

    def _asking(self, verb: str, action: Action) -> Action:
        if self.match.result is not None:
            return action

        def ask() -> None:
            saved = "Leave this match?", "It is saved, and the main menu can bring it back."
            title, text = saved if self._save() else ("Give up this match?", "It is not finished, and is not saved.")
            self.app.push(Dialog(self.app, title, text, (("Keep playing", None), (verb, action))))

        return ask
