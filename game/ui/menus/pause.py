"""The menu over a paused match."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import Rect

from game.host.host import Host
from game.ui import kit
from game.ui.app import App
from game.ui.common.sheet import Sheet
from game.ui.dialog import Dialog
from game.ui.kit import paint, theme
from game.ui.kit.frame import Action
from game.ui.menus.keys import KeysScene
from game.ui.menus.settings import SettingsScene
from game.ui.setup import opening

COLUMN, ROW, HEAD, GAP = 300, 46, 28, 8


class Entry(NamedTuple):
    label: str
    icon: str
    action: Action
    reason: str = ""
    """Why it cannot be used now. It is greyed rather than left out, so that no entry ever moves."""


class PauseScene(Sheet):
    def __init__(
        self,
        app: App,
        host: Host,
        groups: Mapping[str, Sequence[Entry]] | None = None,
        last: Entry | None = None,
    ) -> None:
        """Each of `groups` is a column under its heading, and `last` stands apart in the far corner.

        The menu closes before any of those acts.
        """
        super().__init__(app)
        self.host = host
        self.last = last and self._closing(last)
        self.groups = {
            "Help and settings": [
                Entry("Rule book", "book", lambda: app.push(opening.rule_book(app, host, host.audience.viewer))),
                Entry("Keys", "keys", lambda: app.push(KeysScene(app))),
                Entry("Settings", "settings", lambda: app.push(SettingsScene(app))),
            ],
            **{title: [self._closing(entry) for entry in entries] for title, entries in (groups or {}).items()},
        }

    def draw(self, ui: kit.Ui) -> None:
        tall = ui.holds(height=576)
        row, gap, apart, resume = map(ui.px, (ROW, GAP, 20, 56) if tall else (38, 4, 12, 44))
        across, down = max(3, len(self.groups)), max(map(len, self.groups.values()))
        height = resume + apart + ui.px(HEAD) + down * (row + gap) + apart + row
        room = self.frame(ui, "Paused", ui.px(COLUMN) * across, height)
        kit.button(ui, kit.cut_top(room, resume, apart), "Resume", self.app.pop, icon="play", kind="primary")
        foot = kit.cut_bottom(room, row, apart // 2)
        paint.fill(ui.surface, kit.cut_bottom(room, ui.px(1)), theme.RAISED)
        for (title, entries), column in zip(self.groups.items(), kit.columns(room, across, apart), strict=False):
            ui.label(title.upper(), kit.cut_top(column, ui.px(HEAD)), theme.SMALL_STRONG, theme.MUTED)
            for entry in entries:
                _draw_entry(ui, kit.cut_top(column, row, gap), entry)
        places = kit.columns(foot, across, apart)
        _draw_entry(ui, places[0], Entry("Main menu", "exit", self._asking("Leave", self.app.home)))
        _draw_entry(ui, places[1], Entry("Start again", "again", self._asking("Start again", self._restart)))
        if self.last:
            _draw_entry(ui, places[-1], self.last, "quiet")
        ui.first_focus = "Resume"

    def _restart(self) -> None:
        opening.start_rematch(self.app, self.host)

    def _closing(self, entry: Entry) -> Entry:
        def act() -> None:
            self.app.pop()
            entry.action()

        return entry._replace(action=act)

    def _asking(self, verb: str, action: Action) -> Action:
        if self.host.status.over or self.host.status.lesson:
            return action

        def ask() -> None:
            if self.app.ask_before_leaving and self.app.ask_before_leaving(action):
                return
            saved = "Leave this match?", "It is saved, and the main menu can bring it back."
            unsaved = "Give up this match?", "It is not finished, and is not saved."
            title, text = saved if self.host.autosave.finish() else unsaved
            self.app.push(Dialog(self.app, title, text, (("Keep playing", None), (verb, action))))

        return ask


def _draw_entry(ui: kit.Ui, place: Rect, entry: Entry, kind: kit.Kind = "normal") -> None:
    kit.button(ui, place, entry.label, entry.action, icon=entry.icon, reason=entry.reason, kind=kind)
