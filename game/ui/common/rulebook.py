"""The rule book: contents and search on the left leaf, one page on the right."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import pygame
from pygame import Rect

from game.ui import kit
from game.ui.app import App
from game.ui.common.diagrams import Diagrams
from game.ui.common.page import draw_page
from game.ui.common.sheet import Sheet
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent, KeyHelp, is_press, means
from game.ui.kit.pictures import Pictures
from game.views.table import Page

LEATHER = (74, 42, 34)
LEATHER_EDGE = (122, 78, 48)
ROW = 32


@lru_cache(maxsize=2048)
def folded(text: str) -> str:
    """Text as search compares it: without case or accents."""
    return "".join(c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c))


class RuleBookScene(Sheet):
    keys = (
        KeyHelp("Turn the rule book's page", Intent.LEFT, Intent.RIGHT),
        KeyHelp("Scroll the page", Intent.PAGE_UP, Intent.PAGE_DOWN),
        KeyHelp("Search", Intent.SEARCH),
    )

    def __init__(
        self,
        app: App,
        title: str,
        pages: Sequence[Page],
        pictures: Pictures,
        page: str | None = None,
        sealed: Sequence[tuple[str, Callable[[], object]]] = (),
        unasked: bool = False,
    ) -> None:
        """`sealed` has the name of each person with private pages that are left out, and what opens theirs.
        A book that opens `unasked` has a button to go on."""
        super().__init__(app)
        self.sealed, self._unasked = sealed, unasked
        chapters = list(dict.fromkeys(each.chapter for each in pages))
        self.title, self.pictures = title, pictures
        self.pages = sorted(pages, key=lambda each: chapters.index(each.chapter))
        self.page = next((each for each in self.pages if each.id == page), self.pages[0] if pages else None)
        self.query = ""
        self._turned = True
        self._diagrams = Diagrams(pictures, [diagram for each in self.pages for diagram in each.diagrams])

    @property
    def animating(self) -> bool:
        return self._diagrams.busy

    def update(self, dt: float) -> None:
        if self._diagrams.update():
            self.app.redraw()

    @property
    def matches(self) -> list[Page]:
        words = folded(self.query).split()
        return [
            page
            for page in self.pages
            if all(word in folded("\n".join((page.title, page.chapter, page.text, *page.rulings))) for word in words)
        ]

    def draw(self, ui: kit.Ui) -> None:
        book = kit.centred(ui.inset(ui.rect, 24, 16), ui.px(1160), ui.px(860))
        paint.halo(ui.surface, book, ui.px(24))
        paint.box(ui.surface, book, LEATHER, ui.px(16), LEATHER_EDGE, ui.px(2))
        leaves, contents = ui.inset(book, 12), ui.px(340 if ui.holds(1020) else 290)
        self._draw_contents(ui, kit.parchment(ui, kit.cut_left(leaves, contents, ui.px(2)), 22, shadow=False))
        room = kit.parchment(ui, leaves, 22, shadow=False)
        head, foot = kit.cut_top(room, ui.px(38), ui.px(2)), kit.cut_bottom(room, ui.px(40), ui.px(10))
        close, matches = kit.cut_right(head, head.height, ui.px(8)), self.matches
        if self.page is None or not matches:
            words = "No page has those words." if self.pages else "This game has no rule book."
            ui.label(words, room, theme.HEADING, theme.INK_MUTED, "centre")
        else:
            caption = " · ".join(filter(None, (self.page.chapter, "For your eyes only" * self.page.private)))
            ui.label(caption.upper(), ui.inset(head, 14, 0), theme.SMALL_STRONG, theme.INK_RED)
            if self._turned:
                kit.scroll_to(ui, "page", 0)
            kit.cut_left(room, ui.px(14))
            draw_page(ui, room, self.page, self.pictures, self._diagrams, self._mentions)
            self._draw_foot(ui, foot, matches.index(self.page), len(matches))
        kit.button(ui, close, "Close", self.app.pop, icon="close", kind="ink")
        self._turned = False

    def handle(self, event: pygame.Event) -> bool:
        ui = self.app.ui
        if is_press(event):
            page = ui.widget("page")
            scrolls = means(event, Intent.PAGE_UP, Intent.PAGE_DOWN) or not ui.attention.keyboard
            if scrolls and page and page.on_key and page.on_key(event):
                return True
            if means(event, Intent.SEARCH):
                ui.focus("Search")
                return True
        return super().handle(event)

    def _draw_contents(self, ui: kit.Ui, room: Rect) -> None:
        ui.label(self.title, kit.cut_top(room, ui.px(38), ui.px(8)), theme.TITLE.sized(25), theme.INK)
        box = kit.cut_top(room, ui.px(40), ui.px(10))
        kit.entry(ui, box, "Search", self.query, self._search, hint="Search the rules", on_parchment=True)
        if self.sealed:
            self._draw_sealed(ui, room)
        lines: list[Page | str] = []
        for page in self.matches:
            if page.chapter and page.chapter not in lines:
                lines.append(page.chapter)
            lines.append(page)
        row = ui.px(ROW)
        if self._turned and self.page in lines:
            top, offset = lines.index(self.page) * row, ui.attention.scroll.get("contents", 0)
            kit.scroll_to(ui, "contents", max(top + 2 * row - room.height, min(offset, top - row)))
        room.width += ui.px(8)
        kit.scrolling_list(
            ui, "contents", room, [row] * len(lines), lambda i, rect: self._line(ui, rect, lines[i]), on_parchment=True
        )

    def _draw_sealed(self, ui: kit.Ui, room: Rect) -> None:
        def unseal(open_theirs: Callable[[], object]) -> None:
            self.app.pop()
            open_theirs()

        ui.label("SECRET PAGES OF", kit.cut_top(room, ui.px(24)), theme.SMALL_STRONG, theme.INK_RED)
        for start in range(0, len(self.sealed), 2):
            places = kit.columns(kit.cut_top(room, ui.px(ROW), ui.px(4)), 2, ui.px(4))
            for number, ((name, open_theirs), place) in enumerate(
                zip(self.sealed[start:], places, strict=False), start
            ):
                click, style = partial(unseal, open_theirs), theme.SMALL_STRONG
                kit.button(ui, place, name, click, id=f"sealed:{number}", kind="ink", icon="lock", style=style)

    def _line(self, ui: kit.Ui, rect: Rect, line: Page | str) -> None:
        if isinstance(line, str):
            kit.cut_top(rect, ui.px(8))
            ui.label(line.upper(), rect, theme.SMALL_STRONG, theme.INK_RED)
            return
        current = line is self.page
        if kit.hotspot(ui, f"page:{line.id}", rect, line.title, partial(self._open, line)) or current:
            paint.box(ui.surface, rect, theme.PARCHMENT_SHADE, ui.px(6), theme.PARCHMENT_EDGE if current else None)
        spot = kit.cut_left(ui.inset(rect, 6, 0), ui.px(26))
        if self.pictures.shape(line.picture):
            ui.picture(self.pictures.get(line.picture, ui.px(26)), spot)
        kit.cut_left(rect, ui.px(40))
        ui.label(line.title, rect, (theme.STRONG if current else theme.BODY).sized(16), theme.INK)

    def _draw_foot(self, ui: kit.Ui, foot: Rect, at: int, count: int) -> None:
        for label, icon, cut, intent, to in (
            ("Previous", "left", kit.cut_left, Intent.LEFT, at - 1),
            ("Next", "right", kit.cut_right, Intent.RIGHT, at + 1),
        ):
            turn = partial(self._open, self.matches[to % count])
            kit.button(ui, cut(foot, ui.px(130)), label, turn, icon=icon, kind="ink", intent=intent)
        if self._unasked:
            kit.button(ui, kit.centred(foot, ui.px(180), foot.height), "Continue", self.app.pop, kind="primary")
            ui.first_focus = "Continue"
            foot = kit.cut_left(foot, (foot.width - ui.px(180)) // 2)
        ui.label(f"{at + 1} of {count}", foot, theme.SMALL, theme.INK_MUTED, "centre")

    def _mentions(self, paragraph: str) -> bool:
        return any(word in folded(paragraph) for word in folded(self.query).split())

    def _open(self, page: Page) -> None:
        self.page, self._turned = page, True

    def _search(self, query: str) -> None:
        self.query = query
        matches = self.matches
        titled = [page for page in matches if self._mentions(page.title)]
        if titled or (matches and self.page not in matches):
            self._open((titled or matches)[0])
