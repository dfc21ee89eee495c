"""Draws a scrolling list of notes: a title, the file and line, and what there is to say."""

from collections.abc import Sequence

from pygame import Rect

from game.studio.inspecting.notes import Note
from game.ui import kit
from game.ui.kit import paint, theme

TITLE, TEXT, PAD, GAP, MARK = theme.STRONG.sized(16), theme.BODY.sized(15), 8, 4, 22
COLOURS = {"plain": theme.TEXT, "heading": theme.AMBER_BRIGHT, "yes": theme.GOOD, "no": theme.BAD}
ICONS = {"yes": "check", "no": "close"}


def _parts(ui: kit.Ui, note: Note, width: int) -> tuple[int, int, int]:
    """The width of the place, and the heights of the title and the text."""
    place = min(ui.text_width(note.place, theme.SMALL) + ui.px(10), width * 3 // 5) if note.where else 0
    title = ui.text_height(note.title, width - place - ui.px(MARK) * (note.tone in ICONS), TITLE)
    return place, title, ui.text_height(note.text, width, TEXT) if note.text else 0


def heights_of(ui: kit.Ui, notes: Sequence[Note], width: int) -> list[int]:
    inner = width - ui.px(kit.scroll.BAR) - 2 * ui.px(PAD)
    return [sum(_parts(ui, note, inner)[1:]) + 2 * ui.px(PAD - 2) + ui.px(GAP) for note in notes]


def draw_notes(ui: kit.Ui, id: str, rect: Rect, notes: Sequence[Note], heights: Sequence[int]) -> None:
    kit.scrolling_list(ui, id, rect, heights, lambda index, row: _draw(ui, row, notes[index]))


def _draw(ui: kit.Ui, row: Rect, note: Note) -> None:
    row.height -= ui.px(GAP)
    paint.box(ui.surface, row, theme.RAISED if note.tone == "heading" else theme.WELL, ui.px(6))
    room = ui.inset(row, PAD, PAD - 2)
    place, title, _ = _parts(ui, note, room.width)
    top, line = kit.cut_top(room, title), ui.line_height(TITLE)
    if note.where:
        spot = kit.cut_top(kit.cut_right(top, place), line)
        kit.hotspot(ui, f"place:{note.where}", spot, "", tip=str(note.where))
        ui.label(note.place, spot, theme.SMALL, theme.AMBER, "right")
    if note.tone in ICONS:
        spot = kit.cut_top(kit.cut_left(top, ui.px(MARK)), line)
        ui.icon(ICONS[note.tone], spot.move(-ui.px(3), 0), COLOURS[note.tone], 15)
    ui.paragraph(note.title, top, TITLE, COLOURS[note.tone])
    if note.text:
        ui.paragraph(note.text, room, TEXT, theme.MUTED)
