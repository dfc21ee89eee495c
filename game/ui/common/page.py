"""Sets one page of the rule book: title, picture, paragraphs, list items, diagrams, and rulings in a box apart."""

from collections.abc import Callable

from pygame import Rect

from game.ui import kit
from game.ui.common.diagrams import Diagrams
from game.ui.kit import paint, text, theme
from game.ui.kit.pictures import Pictures
from game.views.table import Page

TEXT = theme.BODY.sized(18)
RULING = theme.BODY.sized(16)
RULINGS_TITLE = "Our rulings on the finer points"
GAP, INDENT, PAD = 10, 22, 14


def draw_page(
    ui: kit.Ui,
    rect: Rect,
    page: Page,
    pictures: Pictures,
    diagrams: Diagrams,
    marked: Callable[[str], bool],
    id: str = "page",
) -> None:
    """Paragraphs for which `marked` is true are highlighted."""
    width, shape = rect.width - ui.px(kit.scroll.BAR), pictures.shape(page.picture)
    wide = shape is not None and shape[0] > shape[1] * 1.25
    beside = ui.px(64 if page.diagrams else 112) if shape and not wide else 0
    head = max(beside, ui.text_height(page.title, width - beside - ui.px(16), theme.TITLE))
    banner = ui.px(210) if wide else 0
    paragraphs = [line.strip() for line in page.text.split("\n") if line.strip()]
    rulings = [f"- {ruling}" for ruling in page.rulings]
    body = sum(_height(ui, paragraph, width, TEXT) for paragraph in paragraphs)
    boxed = sum(_height(ui, ruling, width - 2 * ui.px(PAD), RULING) for ruling in rulings)
    boxed += (ui.px(30) + 2 * ui.px(PAD)) * bool(rulings)
    height = head + ui.px(8) + ui.px(2) + ui.px(14) + banner + body + diagrams.height(ui, page.diagrams, width) + boxed
    with kit.scrolling(ui, id, rect, height, on_parchment=True) as room:
        top = kit.cut_top(room, head, ui.px(8))
        if beside:
            ui.picture(pictures.get(page.picture, beside), kit.cut_left(top, beside, ui.px(16)))
        ui.paragraph(page.title, top, theme.TITLE, theme.INK, middle=True)
        paint.fill(ui.surface, kit.cut_top(room, ui.px(2), ui.px(14)), theme.PARCHMENT_EDGE)
        if banner:
            place = kit.cut_top(room, banner - ui.px(14), ui.px(14))
            ui.picture(pictures.get(page.picture, place.size), place)
        for paragraph in paragraphs:
            _draw_paragraph(ui, room, paragraph, TEXT, marked(paragraph))
        diagrams.draw(ui, room, page.diagrams)
        if rulings:
            box = kit.cut_top(room, boxed)
            paint.box(ui.surface, box, theme.PARCHMENT_SHADE, ui.px(8), theme.INK_RED, ui.px(1))
            box = ui.inset(box, PAD)
            title = kit.cut_top(box, ui.px(24), ui.px(30) - ui.px(24))
            ui.icon("pencil", kit.cut_left(title, ui.px(16), ui.px(6)), theme.INK_RED, 16)
            ui.label(RULINGS_TITLE, title, theme.STRONG.sized(15), theme.INK_RED)
            for ruling in rulings:
                _draw_paragraph(ui, box, ruling, RULING, marked(ruling))


def _height(ui: kit.Ui, paragraph: str, width: int, style: theme.Style) -> int:
    indent = ui.px(INDENT) * paragraph.startswith("- ")
    return ui.text_height(paragraph.removeprefix("- "), width - indent, style) + ui.px(GAP)


def _draw_paragraph(ui: kit.Ui, room: Rect, paragraph: str, style: theme.Style, marked: bool) -> None:
    place = kit.cut_top(room, _height(ui, paragraph, room.width, style) - ui.px(GAP), ui.px(GAP))
    if marked:
        paint.box(ui.surface, ui.inset(place, 0, -2), theme.AMBER_BRIGHT, ui.px(4))
    if paragraph.startswith("- "):
        cut = kit.cut_right if text.reads_leftwards(paragraph.removeprefix("- ")) else kit.cut_left
        margin = kit.cut_top(cut(place, ui.px(INDENT)), ui.line_height(style))
        paint.box(ui.surface, kit.centred(margin, ui.px(6), ui.px(6)), theme.INK_RED, ui.px(3))
    ui.paragraph(paragraph.removeprefix("- "), place, style, theme.INK)
