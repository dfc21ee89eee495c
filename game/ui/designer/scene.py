"""The designer's overlay: the board with its ids and links, beside pages that explain the match. Play waits."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game import ScenarioError
from game.engine.history.entries import OVERLAY_USED
from game.rules.runtime.values import Thing
from game.studio.inspecting.listing import space_notes, state_notes
from game.studio.inspecting.notes import Note
from game.studio.inspecting.refusals import move_notes
from game.studio.inspecting.tracing import DECISIONS, traced
from game.ui import kit
from game.ui.board import Marks
from game.ui.designer.banner import draw_banner
from game.ui.designer.notes import draw_notes, heights_of
from game.ui.designer.plan import draw_plan
from game.ui.designer.tools import Tools
from game.ui.dialog import Dialog
from game.ui.kit import paint, theme
from game.ui.kit.intents import CHOICES, CYCLE, Intent, KeyHelp, means, meant
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.play import PlayScene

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


def open_overlay(play: "PlayScene") -> None:
    """It shows every secret, so where several people play it asks first."""
    app, match = play.app, play.dealer.match
    used = OVERLAY_USED.id in match.calls

    def go() -> None:
        if not used:
            match.call(OVERLAY_USED)
        play.catch_up()
        app.push(OverlayScene(play))

    if used or len(play.dealer.seating.people) < 2:
        go()
    else:
        text = (
            "It shows every secret and can set the dice. The log, the save and the results will say that it was used."
        )
        app.push(Dialog(app, "Open the designer’s overlay?", text, (("Keep playing", None), ("Open it", go))))


class OverlayScene(Scene):
    keys = (
        KeyHelp("Back to the match", Intent.DESIGNER, Intent.BACK, pattern="{} or {}"),
        KeyHelp("Change page", CHOICES[0], CHOICES[len(PAGES) - 1], pattern="{} to {}"),
        KeyHelp("Go through the spaces", *CYCLE, pattern="{} and {}"),
    )

    def __init__(self, play: "PlayScene") -> None:
        super().__init__(play.app)
        self.play, self._tools = play, Tools(play)
        self.chosen = ""
        self._listed: tuple[object, list[Note], list[int]] = None, [], []

    @property
    def page(self) -> str:
        return self.play.overlay_page

    @property
    def animating(self) -> bool:
        return self.play.board.animating

    @property
    def _space(self) -> Thing | None:
        return self.play.dealer.match.scenario.world.things.get(self.chosen)

    def update(self, dt: float) -> None:
        self.play.reloader.update(dt)
        self.play.board.update(dt)

    def draw(self, ui: kit.Ui) -> None:
        room, board = ui.rect.copy(), self.play.board
        side = kit.cut_right(room, ui.px(WIDTH))
        kit.hotspot(ui, "plan", room, "")
        board.resize(room, ui.unit)
        board.marks = Marks()
        board.draw(ui.surface)
        draw_plan(ui, board, self.play.dealer.match, self._space)
        paint.fill(ui.surface, side, theme.GROUND)
        self._draw_side(ui, kit.panel(ui, ui.inset(side, 6), 12))
        draw_banner(ui, room, self.play.reloader)

    def _draw_side(self, ui: kit.Ui, room: Rect) -> None:
        top = kit.cut_top(room, ui.px(38), ui.px(8))
        kit.button(ui, kit.cut_right(top, top.height), "Close", self.app.pop, icon="close", kind="quiet")
        ui.label("Designer’s overlay", top, theme.TITLE.sized(26), theme.AMBER_BRIGHT)
        tabs = kit.columns(kit.cut_top(room, ui.px(38), ui.px(10)), len(PAGES), ui.px(4))
        for number, (page, place) in enumerate(zip(PAGES, tabs, strict=True)):
            turn, style = partial(setattr, self.play, "overlay_page", page), theme.STRONG.sized(15)
            kit.button(ui, place, page, turn, selected=page == self.page, intent=CHOICES[number], style=style)
        ui.first_focus = self.page
        room.width += ui.px(8)
        if self.page == "Tools":
            self._tools.draw(ui, room)
            return
        key = self.page, self.chosen, self.play.dealer.revision, room.width, ui.unit
        if self._listed[0] != key:
            notes = self._notes()
            self._listed = key, notes, heights_of(ui, notes, room.width)
        if self._listed[1]:
            draw_notes(ui, f"notes:{self.page}", room, *self._listed[1:])
        else:
            ui.paragraph(PAGES[self.page], ui.inset(room, 10), theme.BODY, theme.MUTED)

    def _notes(self) -> list[Note]:
        match, space = self.play.dealer.match.copy(), self._space
        try:
            match self.page:
                case "Space":
                    return space_notes(match, space) if space else []
                case "State":
                    return state_notes(match)
                case "Moves":
                    return move_notes(match, space)
                case "Events":
                    return traced(match).events
            return traced(match).triggers
        except ScenarioError as error:
            return [Note("A rule went wrong", problem.message, problem.where, "no") for problem in error.problems]

    def handle(self, event: pygame.Event) -> bool:
        board, state = self.play.board, self.play.dealer.match.state
        under = self.app.ui.widget_at(self.app.ui.pointer)
        if means(event, Intent.BACK, Intent.DESIGNER):
            self.app.pop()
        elif step := meant(event, CYCLE):
            ids = [space.id for space in state.graph.spaces]
            at = ids.index(self.chosen) + step if self.chosen in ids else 0
            self._choose(ids[at % len(ids)])
            board.reveal(self.chosen)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL) and not (under and under.id == "plan"):
            return False
        elif click := board.handle(event):
            things = self.play.dealer.match.scenario.world.things
            space = state.space_of(things.get(click.target.id)) if click.target else None
            self._choose(space.id if space and space.id != self.chosen else "")
        else:
            return board.dragging
        return True

    def _choose(self, space: str) -> None:
        self.chosen = space
        if space and self.page != "Moves":
            self.play.overlay_page = "Space"
