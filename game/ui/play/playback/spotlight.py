"""Draws the event that holds the table: an announcement that is not on the stage."""

from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.kit.frame import Align
from game.ui.kit.pictures import Pictures
from game.ui.play.playback.player import Playback
from game.views.events import Said
from game.views.table import Lie


def draw_event(ui: kit.Ui, pictures: Pictures, board: Rect, playback: Playback) -> None:
    event = playback.event
    if isinstance(event, Said) and event.title and not (event.wait or playback.staged or event is playback.fight.event):
        _timer(ui, _banner(ui, pictures, board, event, playback), playback)


def _timer(ui: kit.Ui, under: Rect, playback: Playback) -> None:
    """Shows how long is left to read it. Time stands still while the pointer rests on it."""
    kit.hotspot(ui, "reading", under, "")
    left = max(0.0, 1 - playback.elapsed / playback.duration)
    bar = Rect(0, under.bottom + ui.px(6), round((under.width - ui.px(24)) * left), ui.px(4))
    paint.box(ui.surface, bar.move_to(centerx=under.centerx), theme.AMBER, bar.height)


def _banner(ui: kit.Ui, pictures: Pictures, board: Rect, event: Said, playback: Playback) -> Rect:
    picture, title = ui.px(96 if event.picture else 0), theme.TITLE.sized(27)
    widest = max(ui.text_width(event.title, title), ui.text_width(event.text), ui.px(200))
    width = min(widest, ui.px(480), board.width - picture - ui.px(90))
    heights = ui.text_height(event.title, width, title), ui.text_height(event.text, width) if event.text else 0
    rect = kit.centred(ui.inset(board, 20), width + picture + ui.px(56), max(picture, sum(heights)) + ui.px(44))
    # In a showdown at a card table, what the far seats have laid open must not be covered.
    opened = {
        pile.seat for pile in playback.index.table.piles if pile.open and (pile.lie is Lie.FAN or pile.look.picture)
    }
    top = (board.height - rect.height) // (2 if len(opened) > 1 else 5)
    rect.y = board.y + max(ui.px(10), top) - ui.px(10 * max(0, 1 - playback.age * 5) ** 2)
    room = kit.parchment(ui, rect, 22)
    if event.picture:
        ui.picture(pictures.get(event.picture, picture, event.title), kit.cut_left(room, picture, ui.px(12)))
    room = kit.centred(room, room.width, sum(heights))
    align: Align = "left" if picture else "centre"
    ui.paragraph(event.title, kit.cut_top(room, heights[0]), title, theme.INK_RED, align)
    ui.paragraph(event.text, room, theme.BODY, theme.INK, align)
    return rect
