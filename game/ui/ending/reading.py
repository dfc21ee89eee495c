"""What there is to read at the end: the books that were secret, and the story of the match."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.ui import kit
from game.ui.common.diagrams import Diagrams
from game.ui.common.moments import highlights, moments
from game.ui.common.page import draw_page
from game.ui.common.story import Story
from game.ui.kit import theme
from game.ui.kit.pictures import Pictures
from game.views.events import Event
from game.views.table import Page


class OpenBooks:
    """Two lie side by side. Their diagrams are left to the rule book, which has room for them."""

    def __init__(self, pages: Sequence[Page], pictures: Pictures) -> None:
        pages, self._diagrams = [replace(page, diagrams=()) for page in pages], Diagrams(pictures, ())
        self._spreads, self._pictures, self._at = [pages[n : n + 2] for n in range(0, len(pages), 2)], pictures, 0

    def draw(self, ui: kit.Ui, room: Rect) -> None:
        if (count := len(self._spreads)) > 1:
            place = kit.centred(kit.cut_bottom(room, ui.px(36), ui.px(8)), ui.px(240), ui.px(36))
            turn, shown = partial(setattr, self, "_at"), f"{self._at + 1} of {count}"
            kit.stepper(ui, place, "Pages", self._at, 0, count - 1, turn, shown=shown, icons=("left", "right"))
        pages = self._spreads[self._at]
        for page, place in zip(pages, kit.columns(room, len(pages), ui.px(8)), strict=True):
            paper = kit.parchment(ui, place, 18, shadow=False)
            paper.width += ui.px(8)
            draw_page(ui, paper, page, self._pictures, self._diagrams, lambda _: False, id=f"book:{page.id}")


class WholeStory:
    def __init__(self, events: Sequence[Event], pictures: Pictures) -> None:
        told = moments(events)
        best = highlights(told)
        self._stories = {False: Story(best, pictures), True: Story(told, pictures)}
        self._everything = len(best) < 3

    def draw(self, ui: kit.Ui, rect: Rect) -> None:
        room = kit.parchment(ui, rect, 18, shadow=False)
        head = kit.cut_top(room, ui.px(36), ui.px(8))
        tabs = kit.columns(kit.cut_right(head, ui.px(280), ui.px(8)), 2, ui.px(6))
        ui.label("The story of the match", head, theme.TITLE.sized(24), theme.INK)
        for everything, label in ((False, "Highlights"), (True, "Everything")):
            pick, chosen = partial(setattr, self, "_everything", everything), everything == self._everything
            kit.button(ui, tabs[everything], label, pick, kind="ink", selected=chosen)
        room.width += ui.px(8)
        self._stories[self._everything].draw(ui, f"story:{self._everything:d}", room)
