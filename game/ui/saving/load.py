"""The list of saves, each with its picture, date and players."""

from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.host.library import Listed, list_saves, reason
from game.ui import kit
from game.ui.app import App
from game.ui.common.scenery import art
from game.ui.common.sheet import Sheet
from game.ui.dialog import Dialog
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent, KeyHelp
from game.ui.saving import thumbnail
from game.ui.saving.chooser import KEYS, Chooser
from game.ui.saving.opening import open_save
from game.ui.saving.summary import players, progress, when

ROW = 114
KINDS = {"all": "All", "named": "Named", "automatic": "Autosaves"}


class LoadScene(Sheet):
    keys = (*KEYS, KeyHelp("Delete the chosen save", Intent.DELETE))

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pictures: dict[tuple[Path, tuple[int, int]], pygame.Surface | None] = {}
        self._list("all")

    def _list(self, kind: str, at: int = 0) -> None:
        self.kind = kind
        self.saves = [save for save in list_saves() if kind == "all" or save.automatic == (kind == "automatic")]
        self.chooser = Chooser("save", len(self.saves))
        self.chooser.at = max(0, min(at, len(self.saves) - 1))

    def intercept(self, event: pygame.Event) -> bool:
        return self.chooser.key(event)

    def draw(self, ui: kit.Ui) -> None:
        room = self.frame(ui, "Saved games", ui.px(900), ui.px(640))
        foot = kit.cut_bottom(room, ui.px(48), ui.px(12))
        tabs = kit.cut_left(kit.cut_top(room, ui.px(36), ui.px(12)), ui.px(390))
        kit.choice(ui, tabs, "kind", self.kind, KINDS, self._list)
        if not self.saves:
            words = "Nothing is here yet.\nA match saves itself as you play, and its menu saves it under a name."
            ui.paragraph(words, room, theme.BODY.sized(19), theme.MUTED, "centre", middle=True)
            ui.first_focus = "Close"
            return
        room.width += ui.px(kit.scroll.BAR)
        self.chooser.draw(ui, room, ui.px(ROW), lambda index, row: self._draw_save(ui, row, self.saves[index]))
        save = self.saves[self.chooser.at]
        shut = "" if save.header or save.earlier else "This save cannot be opened."
        delete, place = partial(self._ask_to_delete, save), kit.cut_left(foot, ui.px(140))
        kit.button(ui, place, "Delete", delete, icon="close", intent=Intent.DELETE)
        watch, play = kit.columns(kit.cut_right(foot, ui.px(440)), 2, ui.px(10))
        replay = partial(open_save, self.app, save, to_watch=True)
        kit.button(ui, watch, "Watch the replay", replay, icon="eye", reason=shut)
        label = "Open an earlier copy" if save.earlier and not save.header else "Load"
        load = partial(open_save, self.app, save)
        kit.button(ui, play, label, load, id="load", icon="play", kind="primary", reason=shut)
        ui.first_focus = "load"

    def _draw_save(self, ui: kit.Ui, room: Rect, save: Listed) -> None:
        spot, header = kit.cut_left(room, room.height * 16 // 9, ui.px(16)), save.header
        paint.box(ui.surface, spot, theme.PANEL, ui.px(4))
        room.width -= ui.px(8)
        top = kit.cut_top(room, ui.px(34), ui.px(2))
        if header is None:
            ui.icon("warning", spot, theme.BAD, 40)
            ui.label(save.path.name, top, theme.HEADING)
            ui.paragraph(save.problem.replace(str(save.path), "This file") + ".", room, theme.BODY, theme.BAD)
            return
        if (key := (save.path, spot.size)) not in self._pictures:
            self._pictures[key] = thumbnail.decoded(header.extras.picture, spot.size)
        ui.picture(self._pictures[key] or art().get("sprites/ui/lantern.svg", spot.height * 3 // 4), spot)
        paint.box(ui.surface, spot, None, ui.px(4), theme.EDGE, ui.px(1))
        ui.label(when(header.date), kit.cut_right(top, ui.px(190), ui.px(8)), theme.BODY, theme.MUTED, "right")
        ui.label((header.extras.title or header.game)[:200], top, theme.HEADING, theme.AMBER_BRIGHT)
        kind = "Autosave" if save.automatic else header.game if header.extras.title else "Saved game"
        line = kit.cut_top(room, ui.px(26))
        if header.winners:
            ui.icon("crown", kit.cut_left(line, ui.px(16), ui.px(6)), theme.AMBER, 16)
        ui.label(f"{kind}  ·  {progress(header)}"[:200], line)
        line = kit.cut_top(room, ui.px(26))
        ui.icon("person", kit.cut_left(line, ui.px(16), ui.px(6)), theme.MUTED, 15)
        ui.label(players(header)[:200], line, theme.BODY, theme.MUTED)

    def _ask_to_delete(self, save: Listed) -> None:
        name = (save.header.extras.title or save.header.game)[:200] if save.header else save.path.name
        text = f"“{name}” will be gone for good{', with its earlier copies' * bool(save.earlier)}."
        answers = (("Keep it", None), ("Delete", partial(self._delete, save)))
        self.app.push(Dialog(self.app, "Delete this save?", text, answers))

    def _delete(self, save: Listed) -> None:
        try:
            for path in (*save.earlier, save.path):
                path.unlink(missing_ok=True)
        except OSError as error:
            self.app.notify(f"{error.filename} cannot be deleted: {reason(error)}.")
        self._list(self.kind, self.chooser.at)
