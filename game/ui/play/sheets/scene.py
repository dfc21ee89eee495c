"""The sheet of a seat or figure, with what can be done to it now. The arrows lead to the others."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.host.seating import Seating
from game.ui import kit
from game.ui.app import App
from game.ui.common.sheet import Sheet
from game.ui.kit import paint, theme
from game.ui.kit.intents import CYCLE, Intent, KeyHelp, means, meant
from game.ui.kit.pictures import Pictures
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.deeds import Deed, deeds_on, ways_to
from game.ui.play.answering.odds import SLICE, in_words
from game.ui.play.panels.parts import Markers, Parts
from game.ui.play.wording import describe, heading
from game.views.index import TableIndex
from game.views.odds import Forecast
from game.views.sheets import SheetView, sheets
from game.views.table import Badge, PieceView

WIDTH, TALLEST, LEAST_HEIGHT, PAD, PORTRAIT, DEED = 850, 600, 240, 24, 170, 48
TURNS = {**CYCLE, Intent.LEFT: -1, Intent.RIGHT: 1}
Row = tuple[int, Callable[[Rect], object]]
"""Its height, and what draws it."""


class SheetScene(Sheet):
    blurs = False
    keys = (KeyHelp("The previous or the next sheet", Intent.LEFT, Intent.RIGHT),)

    def __init__(
        self, app: App, pictures: Pictures, index: TableIndex, seating: Seating, answer: Answer | None, name: str
    ) -> None:
        super().__init__(app)
        self._pictures, self._seating, self._answer = pictures, seating, answer
        self._sheets = sheets(index)
        self._at = next((at for at, sheet in enumerate(self._sheets) if name in sheet.ids), 0)
        self._turn(0)

    @property
    def sheet(self) -> SheetView:
        return self._sheets[self._at]

    @property
    def animating(self) -> bool:
        return any(forecast.pending for forecast in self._odds.values())

    def update(self, dt: float) -> None:
        move = next((move for move, forecast in self._odds.items() if forecast.pending), None)
        if move and self._answer:
            self._odds[move] = self._answer.asking.odds(move, SLICE)

    def _turn(self, by: int) -> None:
        self._at = (self._at + by) % len(self._sheets)
        answer, ids = self._answer, self.sheet.ids
        other = answer is not None and answer.question.actor not in ids
        self._deeds = [*deeds_on(answer, ids), *ways_to(answer, ids)] if answer and other else []
        moves = [deed.draft.move for deed in self._deeds if deed.draft.offer.has_odds]
        self._odds = {move: answer.asking.odds(move) for move in moves if move and answer}
        self._refusal = answer.reason_against(ids) if answer and other and not self._deeds else ""

    def _do(self, deed: Deed) -> None:
        self.app.pop()
        if self._answer:
            self._answer.start(deed.draft)

    def intercept(self, event: pygame.Event) -> bool:
        if step := meant(event, TURNS):
            self._turn(step)
            self.app.ui.focus(None)
        elif means(event, Intent.SHEETS):
            self.app.pop()
        else:
            return False
        return True

    def handle(self, event: pygame.Event) -> bool:
        """A click beside the sheet puts it away."""
        if event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT:
            ground = self.app.ui.widget("sheet")
            if ground and not ground.rect.collidepoint(event.pos):
                self.app.pop()
                return True
        return super().handle(event)

    def draw(self, ui: kit.Ui) -> None:
        sheet, parts, gap = self.sheet, Parts(ui, self._pictures, Markers(), None), ui.px(8)
        width = ui.px(WIDTH) - 2 * ui.px(PAD) - ui.px(PORTRAIT) - ui.px(20) - ui.px(kit.scroll.BAR)
        offers, facts = self._offers(ui, width), _facts(parts, sheet, width)
        above, height = (sum(high + gap for high, _ in rows) for rows in (offers, facts))
        # Its top stays where it is, and with it the buttons that lead from sheet to sheet.
        whole = kit.centred(ui.inset(ui.rect, 8), ui.px(WIDTH), ui.px(TALLEST))
        whole.height = min(whole.height, max(ui.px(LEAST_HEIGHT), above + height) + 2 * ui.px(PAD) + ui.px(58))
        kit.hotspot(ui, "sheet", whole, "")
        room = kit.panel(ui, whole, PAD, theme.colour_of(sheet.look.colour, theme.EDGE), shadow=True)
        self._head(ui, kit.cut_top(room, ui.px(44), ui.px(12)))
        self._side(parts, kit.cut_left(room, ui.px(PORTRAIT), ui.px(20)))
        if above > room.height // 2:
            offers, facts, height = [], offers + facts, above + height
        for high, draw in offers:
            draw(kit.cut_left(kit.cut_top(room, high, gap), width))
        with kit.scrolling(ui, f"sheet:{sheet.ids[0]}", room, height) as area:
            for high, draw in facts:
                draw(kit.cut_top(area, high, gap))
        long = f"sheet:{sheet.ids[0]}" if height > room.height else "Close"
        ui.first_focus = "deed:0" if self._deeds else long

    def _head(self, ui: kit.Ui, row: Rect) -> None:
        kit.button(ui, kit.cut_right(row, row.height, ui.px(14)), "Close", self.app.pop, icon="close", kind="quiet")
        pager = kit.cut_right(row, ui.px(160), ui.px(14))
        for cut, step, label, icon in ((kit.cut_left, -1, "Previous", "left"), (kit.cut_right, 1, "Next", "right")):
            place, turn = cut(pager, row.height), partial(self._turn, step)
            kit.button(ui, place, f"{label} sheet", turn, id=f"sheet:{icon}", kind="quiet", icon=icon)
        ui.label(f"{self._at + 1} of {len(self._sheets)}", pager, theme.SMALL, theme.MUTED, "centre")
        ui.label(heading(self.sheet.look.name), row, theme.TITLE, theme.AMBER_BRIGHT)

    def _side(self, parts: Parts, room: Rect) -> None:
        ui, sheet = parts.ui, self.sheet
        parts.portrait(sheet.look, kit.cut_top(room, ui.px(136), ui.px(4)))
        lines = [(sheet.look.caption, theme.TEXT), (sheet.place and f"Place: {heading(sheet.place)}", theme.MUTED)]
        if sheet.seat and self._seating.bots[sheet.seat.seat]:
            lines.append(("Played by a bot", theme.MUTED))
        for text, colour in lines:
            height = min(room.height, ui.text_height(text, room.width, theme.SMALL_STRONG))
            if text and height >= ui.line_height(theme.SMALL_STRONG):
                ui.paragraph(text, kit.cut_top(room, height), theme.SMALL_STRONG, colour, "centre")

    def _offers(self, ui: kit.Ui, width: int) -> list[Row]:
        def about(deed: Deed) -> str:
            return f"{deed.note}\n{in_words(self._odds.get(deed.draft.move or '', Forecast()))}".strip()

        def draw(number: int, deed: Deed, rect: Rect) -> None:
            place = kit.cut_top(kit.cut_left(rect, width // 2, ui.px(12)), ui.px(DEED))
            picture = deed.draft.offer.picture
            kit.button(
                ui,
                place,
                deed.label,
                partial(self._do, deed),
                id=f"deed:{number}",
                kind="normal" if number else "primary",
                picture=self._pictures.get(picture, ui.px(28), deed.label) if picture else None,
            )
            ui.paragraph(about(deed), rect, theme.SMALL, theme.MUTED, middle=True)

        beside = width - width // 2 - ui.px(12)
        rows: list[Row] = [
            (max(ui.px(DEED), ui.text_height(about(deed), beside, theme.SMALL)), partial(draw, number, deed))
            for number, deed in enumerate(self._deeds)
        ]
        return rows + _words(ui, self._refusal, width, theme.STRONG, theme.BAD)


def _words(ui: kit.Ui, text: str, width: int, style: theme.Style, colour: theme.Colour) -> list[Row]:
    draw = partial(ui.paragraph, text, style=style, colour=colour)
    return [(ui.text_height(text, width, style), draw)] if text else []


def _facts(parts: Parts, sheet: SheetView, width: int) -> list[Row]:
    ui, look = parts.ui, sheet.look
    rows = _words(ui, look.text, width, theme.BODY, theme.PARCHMENT)
    rows += _words(ui, sheet.story, width, theme.Style(theme.Face.ITALIC, 15), theme.MUTED)
    rows += [(ui.px(26), partial(parts.track, look, track, label_width=ui.px(110))) for track in look.tracks]
    for badge in look.badges:
        lead = max(ui.px(56), min(width // 2, parts.badge_width(badge) + ui.px(10)))
        height = max(ui.px(22), ui.text_height(badge.text, width - lead, theme.SMALL))
        rows.append((height, partial(_badge, parts, look.id, badge, lead)))
    if sheet.seat and (score := sheet.seat.score):
        sums = " · ".join(f"{label}: {points}" for label, points in score)
        rows += _words(ui, f"Score: {sum(points for _, points in score)}", width, theme.HEADING, theme.AMBER_BRIGHT)
        rows += _words(ui, sums, width, theme.SMALL, theme.MUTED)
    if sheet.seat and not sheet.cards:
        rows += _words(ui, "Holds nothing.", width, theme.SMALL, theme.MUTED)
    half = (width - ui.px(8)) // 2
    for start in range(0, len(sheet.cards), 2):
        pair = sheet.cards[start : start + 2]
        text = max(ui.text_height(_about(card), half - ui.px(76), theme.SMALL) for card in pair)
        rows.append((max(ui.px(64), text + ui.px(34)), partial(_cards, parts, pair, half)))
    return rows


def _badge(parts: Parts, owner: str, badge: Badge, lead: int, rect: Rect) -> None:
    parts.badges(owner, [badge], kit.cut_top(kit.cut_left(rect, lead), parts.ui.px(22)))
    parts.ui.paragraph(badge.text, rect, theme.SMALL, middle=True)


def _about(card: PieceView) -> str:
    return f"{describe(card.look)}\n{'Only you see this.' * card.private}".strip() if card.look.id else "Face down."


def _cards(parts: Parts, cards: tuple[PieceView, ...], width: int, row: Rect) -> None:
    ui = parts.ui
    for card in cards:
        rect = kit.cut_left(row, width, ui.px(8))
        paint.box(ui.surface, rect, theme.PARCHMENT, ui.px(7), theme.PARCHMENT_EDGE, ui.px(1))
        parts.picture(card.look, kit.cut_top(ui.inset(kit.cut_left(rect, ui.px(68)), 8, 6), ui.px(52)))
        rect.width = width - ui.px(76)
        ui.label(heading(card.look.name), kit.cut_top(rect, ui.px(28)), theme.HEADING.sized(16), theme.INK)
        ui.paragraph(_about(card), rect, theme.SMALL, theme.INK_MUTED)
