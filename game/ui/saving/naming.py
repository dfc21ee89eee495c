"""Saves the match under a name."""

from functools import partial

from game.host.host import Host
from game.host.library import SaveError
from game.ui import kit
from game.ui.app import App
from game.ui.common.sheet import Sheet
from game.ui.kit import theme
from game.ui.saving import thumbnail
from game.ui.saving.folders import FolderScene

NAME = "name"


class SaveScene(Sheet):
    def __init__(self, app: App, host: Host, round_: int, png: bytes) -> None:
        super().__init__(app)
        self._autosave, self.title, self.problem, self._png = host.autosave, "", "", png
        self.usual = host.game.about.name + f", round {round_}" * bool(round_)

    def draw(self, ui: kit.Ui) -> None:
        width = ui.px(480)
        problem = min(ui.px(120), ui.text_height(self.problem, width)) + ui.px(10) if self.problem else 0
        room = self.frame(ui, "Save the game", width, ui.px(396) + problem)
        spot = kit.cut_top(room, room.height - ui.px(126) - problem, ui.px(16))
        if picture := thumbnail.decoded(self._png, spot.size):
            ui.picture(picture, spot)
        line = kit.cut_top(room, ui.px(46), ui.px(14))
        ui.label("Name", kit.cut_left(line, ui.px(60)))
        kit.entry(ui, line, "Name", self.title, self._rename, id=NAME, hint=self.usual, on_submit=self._save)
        foot = kit.cut_bottom(room, ui.px(48))
        ui.paragraph(self.problem, room, theme.BODY, theme.BAD)
        kit.button(ui, kit.cut_right(foot, ui.px(160), ui.px(10)), "Save", self._save, icon="save", kind="primary")
        if self.problem:
            kit.button(ui, foot, "Save in another folder", self._elsewhere, icon="folder")
        else:
            ui.label("No other save is replaced.", foot, theme.SMALL, theme.MUTED)
        ui.first_focus = NAME

    def enter(self) -> None:
        self.title = self.usual[:40]

    def _rename(self, title: str) -> None:
        self.title = title

    def _elsewhere(self) -> None:
        save = partial(self._autosave.save_in, title=self.title.strip() or self.usual, picture=self._png)
        self.app.replace(FolderScene(self.app, save))

    def _save(self) -> None:
        title = self.title.strip() or self.usual
        try:
            self._autosave.save_in(None, title, self._png)
        except SaveError as error:
            self.problem = f"{error}."
            return
        self.app.pop()
        self.app.notify(f"Saved as “{title}”.")
