"""The designer's overlay: the board with its ids and links, beside pages that explain the match. Play waits."""

from functools import partial

import pygame
from pygame import Rect

from game.studio.inspecting.inspector import Inspector
from game.studio.inspecting.notes import Note
from game.studio.inspecting.tracing import DECISIONS
from game.ui import kit
from game.ui.app import Scene
from game.ui.board import Marks
from game.ui.designer.banner import draw_banner
from game.ui.designer.designer import Designer
from game.ui.designer.notes import draw_notes, heights_of
from game.ui.designer.plan import draw_plan
from game.ui.designer.tools import Tools
from game.ui.dialog import Dialog
from game.ui.kit import paint, theme
from game.ui.kit.intents import CHOICES, CYCLE, Intent, KeyHelp, means, meant

WIDTH = 500
PAGES = {
    "Space": "Click a space to see its tags, links and fields. Zoom in to read the tags on the board.",
    "State": "",
    "Events": "Nothing has happened since the rules changed.",
    "Moves": "",
    "Triggers": f"No procedure with a trigger ran in the last {DECISIONS} decisions.",
    "Tools": "",
}
"""Each page, and what it says when it has no notes."""


def open_overlay(designer: Designer) -> None:
    """It shows every secret, and keeps the game out of the record, so all but a lone designer are asked first."""
    app, host = designer.app, designer.host

    def go() -> None:
        app.push(OverlayScene(designer, Inspector(host)))

    if host.overlay_note() or not host.seating.people or (designer.offered and not host.audience.shared):
        go()
    else:
        text = (
            "It shows every secret and can set the dice. The log, the save and the results will say that it was used,"
            " and the game will not count in the table’s record."
        )
        app.push(Dialog(app, "Open the designer’s overlay?", text, (("Keep playing", None), ("Open it", go))))


class OverlayScene(Scene):
    keys = (
        KeyHelp("Back to the match", Intent.DESIGNER, Intent.BACK, pattern="{} or {}"),
        KeyHelp("Change page", CHOICES[0], CHOICES[len(PAGES) - 1], pattern="{} to {}"),
        KeyHelp("Go through the spaces", *CYCLE, pattern="{} and {}"),
    )

    def __init__(self, designer: Designer, inspector: Inspector) -> None:
        super().__init__(designer.app)
        self.designer, self._inspector, self._tools = designer, inspector, Tools(self.app, inspector)
        self.chosen = ""
        self._listed: tuple[object, list[Note], list[int]] = None, [], []

    @property
    def page(self) -> str:
        return self.designer.page

    @property
    def animating(self) -> bool:
        return self.designer.board().animating

    def update(self, dt: float) -> None:
        self.designer.reloader.update(dt)
        self.designer.board().update(dt)

    def draw(self, ui: kit.Ui) -> None:
        room, board = ui.rect.copy(), self.designer.board()
        side = kit.cut_right(room, ui.px(WIDTH))
        kit.hotspot(ui, "plan", room, "")
        board.resize(room, ui.unit)
        board.marks = Marks()
        board.draw(ui.surface)
        draw_plan(ui, board, self._inspector.graph(), self.designer.host.game.board.kind, self.chosen)
        paint.fill(ui.surface, side, theme.GROUND)
        self._draw_side(ui, kit.panel(ui, ui.inset(side, 6), 12))
        draw_banner(ui, room, self.designer)

    def _draw_side(self, ui: kit.Ui, room: Rect) -> None:
        top = kit.cut_top(room, ui.px(38), ui.px(8))
        kit.button(ui, kit.cut_right(top, top.height), "Close", self.app.pop, icon="close", kind="quiet")
        ui.label("Designer’s overlay", top, theme.TITLE.sized(26), theme.AMBER_BRIGHT)
        tabs = kit.columns(kit.cut_top(room, ui.px(38), ui.px(10)), len(PAGES), ui.px(4))
        for number, (page, place) in enumerate(zip(PAGES, tabs, strict=True)):
            turn, style = partial(setattr, self.designer, "page", page), theme.STRONG.sized(15)
            kit.button(ui, place, page, turn, selected=page == self.page, intent=CHOICES[number], style=style)
        ui.first_focus = self.page
        room.width += ui.px(8)
        if self.page == "Tools":
            self._tools.draw(ui, room)
            return
        key = self.page, self.chosen, self.designer.host.status.revision, room.width, ui.unit
        if self._listed[0] != key:
            notes = self._inspector.notes(self.page, self.chosen)
            self._listed = key, notes, heights_of(ui, notes, room.width)
        if self._listed[1]:
            draw_notes(ui, f"notes:{self.page}", room, *self._listed[1:])
        else:
            ui.paragraph(PAGES[self.page], ui.inset(room, 10), theme.BODY, theme.MUTED)

    def handle(self, event: pygame.Event) -> bool:
        board = self.designer.board()
        under = self.app.ui.widget_at(self.app.ui.pointer)
        if means(event, Intent.BACK, Intent.DESIGNER):
            self.app.pop()
        elif (step := meant(event, CYCLE)) and (ids := list(self._inspector.graph().tags)):
            at = ids.index(self.chosen) + step if self.chosen in ids else 0
            self._choose(ids[at % len(ids)])
            board.reveal(self.chosen)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL) and not (under and under.id == "plan"):
            return False
        elif click := board.handle(event):
            space = self._inspector.space_of(click.target.id) if click.target else ""
            self._choose("" if space == self.chosen else space)
        else:
            return board.dragging
        return True

    def _choose(self, space: str) -> None:
        self.chosen = space
        if space and self.page != "Moves":
            self.designer.page = "Space"
