"""Asks for a new game's name and author, and for a starter if it needs one, and then makes it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game.files.content import Content
from game.files.home import shipped_folder
from game.studio.making import STARTERS, Identity, free_id, new_game
from game.ui import kit
from game.ui.app import App
from game.ui.common.sheet import Sheet
from game.ui.kit import paint, theme
from game.ui.kit.pictures import Pictures
from game.ui.workshop.working import WorkingScene

Maker = Callable[[Identity], Path]
BOARDS = {
    "grid": ("Squares", "Pawns on a grid.", "garden"),
    "hex": ("Hexagons", "Six ways from each cell.", "bees"),
    "regions": ("Regions", "Areas drawn on a map.", "island"),
    "rooms": ("Rooms", "Laid as you explore.", "cellar"),
    "tiles": ("Tiles", "Sides that must match.", "paths"),
    "cards": ("Cards", "Hands, piles, no map.", "market"),
}
"""For each starter: its label, what it is, and its folder of pictures."""


class NamingScene(Sheet):
    def __init__(
        self, app: App, title: str, lead: str, identity: Identity, make: Maker | None, done: Callable[[Path, str], None]
    ) -> None:
        """With no `make`, it offers the starters. `done` gets the scenario's folder and the author."""
        super().__init__(app)
        self.title, self.lead, self._make, self._done = title, lead, make, done
        self.name, self.author, self.starter = identity.name, identity.author, STARTERS[0]
        self._pictures = Pictures(Content([shipped_folder() / "starters" / starter for starter in STARTERS]))
        self._id = "", ""

    def draw(self, ui: kit.Ui) -> None:
        starters = ui.px(216) * (self._make is None)
        room = self.frame(ui, self.title, ui.px(1200 if starters else 720), ui.px(228) + starters)
        ui.paragraph(self.lead, kit.cut_top(room, ui.px(48), ui.px(6)), theme.BODY, theme.MUTED)
        if starters:
            row = kit.cut_top(room, starters - ui.px(16), ui.px(16))
            for starter, place in zip(STARTERS, kit.columns(row, len(STARTERS), ui.px(12)), strict=True):
                self._draw_starter(ui, place, starter)
        for label, field, hint in (("Name", "name", "What is it called?"), ("Author", "author", "Anonymous")):
            row = kit.cut_top(room, ui.px(44), ui.px(10))
            ui.label(label, kit.cut_left(row, ui.px(90)), theme.STRONG)
            kit.entry(ui, row, label, getattr(self, field), partial(setattr, self, field), hint=hint)
        foot, reason = kit.cut_bottom(room, ui.px(46)), "" if self.name.strip() else "Give it a name first."
        place = kit.cut_right(foot, ui.px(180), ui.px(12))
        kit.button(ui, place, "Make it", self._go, kind="primary", icon="plus", reason=reason)
        if self._id[0] != self.name:
            self._id = self.name, free_id(self.name)
        ui.label("" if reason else f"Its id and folder will be {self._id[1]}", foot, theme.SMALL, theme.MUTED)
        ui.first_focus = "Name"

    def _draw_starter(self, ui: kit.Ui, rect: Rect, starter: str) -> None:
        (label, text, sprites), chosen = BOARDS[starter], starter == self.starter
        hot = kit.hotspot(ui, f"starter:{starter}", rect, label, partial(setattr, self, "starter", starter))
        edge = theme.AMBER if chosen or hot else theme.EDGE
        paint.box(ui.surface, rect, theme.RAISED if chosen else theme.WELL, ui.px(10), edge, ui.px(1 + chosen))
        room = ui.inset(rect, 10)
        ui.label(text, kit.cut_bottom(room, ui.px(22)), theme.SMALL, theme.MUTED)
        line = kit.cut_bottom(room, ui.px(30), ui.px(4))
        if chosen:
            ui.icon("check", kit.cut_right(line, ui.px(24)), theme.AMBER_BRIGHT)
        ui.label(label, line, theme.HEADING, theme.AMBER_BRIGHT if chosen else theme.TEXT)
        if cover := self._pictures.cover(f"sprites/{sprites}/cover.svg", room.size, ui.px(6)):
            ui.surface.blit(cover, room)

    def _go(self) -> None:
        make, identity = (
            self._make or partial(new_game, self.starter),
            Identity(free_id(self.name), self.name, self.author),
        )

        def done(folder: Path) -> None:
            self.app.pop()
            self._done(folder, self.author)

        self.app.push(WorkingScene(self.app, "Making it…", "The game was not made", partial(make, identity), done))
