"""Draws a trade over the board: each side's cards, with those marked that would change hands."""

from functools import partial

from pygame import Rect

from game.files.phrases import series
from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.play.panels.parts import Parts
from game.ui.play.wording import describe, heading
from game.views.questions import TradeSide
from game.views.table import Look

WIDEST, HEAD, CARD, GAP = 1080, 70, 88, 6


def draw_trade(parts: Parts, board: Rect, sides: tuple[TradeSide, ...]) -> None:
    """The answers are the dock's buttons. A card's id is `trade:` and its own."""
    ui = parts.ui
    paint.fill(ui.surface, board, theme.WELL, 170)
    kit.hotspot(ui, "trade", board, "")
    most = max(2, *(len(side.cards) for side in sides))
    room = kit.centred(ui.inset(board, 14), ui.px(WIDEST), ui.px(HEAD + 36) + most * (ui.px(CARD) + ui.px(GAP)))
    for number, (side, place) in enumerate(zip(sides, kit.columns(room, 2, ui.px(44)), strict=True)):
        _side(parts, kit.panel(ui, place, 12, shadow=True), side, own=number == 0)
    middle = kit.centred(room, ui.px(40), ui.px(64))
    for side, icon, place in zip(sides, ("right", "left"), kit.rows(middle, 2), strict=True):
        ui.icon(icon, place, theme.AMBER_BRIGHT if side.gives else theme.EDGE, 30)


def _side(parts: Parts, room: Rect, side: TradeSide, own: bool) -> None:
    ui, gap = parts.ui, parts.ui.px(GAP)
    head = kit.cut_top(room, ui.px(HEAD), ui.px(8))
    parts.portrait(side.look, kit.cut_left(head, head.height, ui.px(10)))
    ui.label(f"{heading(side.look.name)} gives", kit.cut_top(head, ui.px(30)), theme.HEADING)
    names = [side.cards[at].name for at in side.gives]
    words = series(names) if 0 < len(names) < 4 else f"{len(names)} cards" if names else "nothing"
    ui.paragraph(words, head, theme.SMALL_STRONG, theme.AMBER_BRIGHT if names else theme.MUTED)
    if not side.cards:
        ui.paragraph("No cards.", room, theme.BODY, theme.MUTED, "centre", middle=True)
    width = room.width - ui.px(kit.scroll.BAR) - ui.px(84)
    lines = (ui.text_height(card.text, width, theme.SMALL) for card in side.cards)
    heights = [max(ui.px(68), height + ui.px(36)) + gap for height in lines]
    with kit.scrolling(ui, f"trade side:{own}", room, sum(heights)) as area:
        for at, (card, height) in enumerate(zip(side.cards, heights, strict=True)):
            mark = ("You give" if own else "You get") if at in side.gives else ""
            _card(parts, kit.cut_top(area, height - gap, gap), card, mark)


def _card(parts: Parts, rect: Rect, look: Look, mark: str) -> None:
    ui, answer = parts.ui, parts.answer
    options = answer.picking.at([look.id], card=True) if answer and look.id else []
    click = partial(answer.point, [look.id], card=True) if answer and options else None
    choosing = answer is not None and any(offer.prompts for offer in answer.question.offers)
    reason = "It cannot change hands now." if choosing and not click else ""
    tip = (options[0].picks[-1].note if options else "") or describe(look)
    hot = kit.hotspot(ui, f"trade:{look.id}", rect, heading(look.name), click, tip=tip, reason=reason)
    ground = theme.PARCHMENT if mark else theme.HOVER if hot and click else theme.RAISED if click else theme.PANEL
    edge = theme.AMBER if mark or (hot and click) else theme.EDGE
    paint.box(ui.surface, rect, ground, ui.px(8), edge, ui.px(3 if mark else 1))
    parts.picture(look, ui.inset(kit.cut_left(rect, ui.px(72)), 8, 6))
    rect.width -= ui.px(12)
    title = kit.cut_top(rect, ui.px(32))
    if mark:
        tag = ui.inset(kit.cut_right(title, ui.px(96), ui.px(4)), 0, 5).move(0, ui.px(2))
        paint.box(ui.surface, tag, theme.AMBER, ui.px(6))
        ui.icon("check", kit.cut_left(tag, ui.px(26)), theme.INK, 16)
        ui.label(mark, tag, theme.SMALL_STRONG, theme.INK)
    name = heading(look.name) + ("" if look.count is None else f" ({look.count})")
    ui.label(name, title, theme.HEADING.sized(17), theme.INK if mark else theme.TEXT)
    ui.paragraph(look.text, rect, theme.SMALL, theme.INK_MUTED if mark else theme.MUTED)
