"""Saves the match in a folder that the player chooses, for when the usual one cannot be written."""

import os
import string
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Rect

from game.host.library import SaveError
from game.ui import kit
from game.ui.app import App
from game.ui.common.sheet import Sheet
from game.ui.dialog import Dialog
from game.ui.kit import paint, theme

FOLDER = "folder"
WIDTH, HEIGHT, ROW = 720, 480, 42
MOST_LISTED = 500


def folders_in(folder: Path) -> list[Path]:
    found = []
    with suppress(OSError, ValueError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                found += [Path(entry)] * (not entry.name.startswith(".") and entry.is_dir())
    if sys.platform == "win32" and folder == folder.parent:  # the way to a memory stick
        drives = [Path(f"{letter}:\\") for letter in string.ascii_uppercase]
        found += [drive for drive in drives if drive != folder and os.path.isdir(drive)]  # noqa: PTH112
    return sorted(found, key=lambda path: path.name.casefold())[:MOST_LISTED]


class FolderScene(Sheet):
    def __init__(self, app: App, save: Callable[[Path], Path], then: Callable[[], object] | None = None) -> None:
        """`save` writes into a folder and gives the file, or raises SaveError. `then` follows a success."""
        super().__init__(app)
        self._save_in, self._then = save, then
        self._go(os.path.expanduser("~"))  # noqa: PTH111  (Path.home raises where there is none)

    @property
    def folder(self) -> Path:
        return Path(os.path.expanduser(self.typed.strip().strip('"')))  # noqa: PTH111

    def _go(self, folder: str | Path) -> None:
        self.typed, self.problem = str(folder), ""
        self._inside = folders_in(self.folder) if self.folder.is_absolute() else []

    def _open(self, folder: Path) -> None:
        self._go(folder)
        self.app.ui.attention.scroll.pop("folders", None)

    def draw(self, ui: kit.Ui) -> None:
        room = self.frame(ui, "Save in another folder", ui.px(WIDTH), ui.px(HEIGHT))
        line, folder = kit.cut_top(room, ui.px(46), ui.px(12)), self.folder
        top = "This is the top folder." if folder == folder.parent else ""
        up = partial(self._open, folder.parent)
        kit.button(ui, kit.cut_right(line, ui.px(100), ui.px(10)), "Up", up, icon="up", reason=top)
        kit.entry(ui, line, "Folder", self.typed, self._go, id=FOLDER, longest=1000, on_submit=self._save)
        foot = kit.cut_bottom(room, ui.px(48), ui.px(12))
        if self.problem:
            height = min(ui.px(90), ui.text_height(self.problem, room.width))
            ui.paragraph(self.problem, kit.cut_bottom(room, height, ui.px(10)), theme.BODY, theme.BAD)
        paint.box(ui.surface, room, theme.WELL, ui.px(8))
        room = ui.inset(room, 6)
        if self._inside:
            kit.scrolling_list(ui, "folders", room, [ui.px(ROW)] * len(self._inside), partial(self._draw_row, ui))
        else:
            ui.label("There are no folders in here.", room, theme.BODY, theme.MUTED, "centre")
        place = kit.cut_right(foot, ui.px(180), ui.px(10))
        kit.button(ui, place, "Save here", self._save, icon="save", kind="primary")
        ui.label("If the disk is full, choose another, such as a memory stick.", foot, theme.SMALL, theme.MUTED)
        ui.first_focus = "Save here"

    def _draw_row(self, ui: kit.Ui, index: int, place: Rect) -> None:
        folder = self._inside[index]
        name = os.fsencode(folder.name or folder).decode(errors="replace")
        if kit.hotspot(ui, f"folders:{index}", place, name, partial(self._open, folder)):
            paint.box(ui.surface, place, theme.RAISED, ui.px(8))
        ui.icon("folder", kit.cut_left(row := place.copy(), ui.px(ROW)), theme.AMBER_BRIGHT, 20)
        ui.label(name, row)

    def _save(self) -> None:
        if not (self.folder.is_absolute() and os.path.isdir(self.folder)):  # noqa: PTH112
            self.problem = "There is no such folder. Type the whole of its path, or choose one from the list."
            return
        try:
            path = self._save_in(self.folder)
        except SaveError as error:
            self.problem = f"{error}."
            return
        text = f"{path.name}\nin {path.parent}\n\nTo play on from it, drop this file on the Lanternfall window."
        self.app.replace(Dialog(self.app, "The game is saved", text, (("OK", self._then),)))
