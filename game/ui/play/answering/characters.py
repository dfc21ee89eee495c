"""Lays out a choice among characters as cards, each with a portrait on its colour and its traits."""

import math
from collections.abc import Callable, Mapping, Sequence

from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.kit.pictures import Pictures
from game.ui.play.wording import describe, heading, track_value
from game.views.table import Look, Track

GAP = 8
NARROWEST, WIDEST = 140, 230
LEAST_PORTRAIT, MOST_PORTRAIT = 50, 170
MOST_TRAITS = 8


def draw_characters(
    ui: kit.Ui, pictures: Pictures, area: Rect, cards: Sequence[tuple[Look, Callable[[], object] | None]]
) -> None:
    """As large as all fit `area`, or else scrolling. Their ids are `spread:0` and so on."""
    gap, looks = ui.px(GAP), [look for look, _ in cards]
    room = area.width - ui.px(kit.scroll.BAR) - gap
    rows = math.ceil(len(cards) / max(1, room // (ui.px(NARROWEST) + gap)))
    across = math.ceil(len(cards) / rows)
    width = min(ui.px(WIDEST), room // across - gap)
    style = theme.SMALL.sized(15 if width >= ui.px(200) else 13)
    traits = min(MOST_TRAITS, max(len(look.tracks) for look in looks))
    fixed = ui.px(style.size + 11 + 14) + (traits + any(look.caption for look in looks)) * ui.line_height(style)
    words = max(ui.text_height(_words(look), width - ui.px(16), style) for look in looks) + ui.px(4)
    spare = (area.height - gap) // rows - gap - fixed
    words = words if spare - words >= ui.px(LEAST_PORTRAIT) else 0
    portrait = max(ui.px(LEAST_PORTRAIT), min(ui.px(MOST_PORTRAIT), width, spare - words))
    height = portrait + fixed + words
    whole = rows * (height + gap) + gap
    window = kit.centred(area, across * (width + gap) + gap + ui.px(kit.scroll.BAR), whole)
    kit.hotspot(ui, "spread:ground", window, "")
    best = _best(looks)
    with kit.scrolling(ui, "spread", window, whole) as inside:
        for index, (look, click) in enumerate(cards):
            row, column = divmod(index, across)
            rect = Rect(inside.x + gap + column * (width + gap), inside.y + gap + row * (height + gap), width, height)
            hot = kit.hotspot(
                ui, f"spread:{index}", rect, heading(look.name), click, tip="" if words else describe(look)
            )
            if not rect.colliderect(window):
                continue
            rest = _draw_head(ui, pictures, look, rect, portrait, style)
            for track in look.tracks[:traits]:
                _draw_trait(ui, pictures, track, kit.cut_top(rest, ui.line_height(style)), best, style)
            if words and _words(look):
                ui.paragraph(_words(look), rest, style, theme.INK_MUTED, "centre", middle=True)
            edge = theme.AMBER_BRIGHT if hot else theme.AMBER_DEEP
            paint.box(ui.surface, ui.inset(rect, -2), None, ui.px(12), edge, ui.px(5 if hot else 3))


def _words(look: Look) -> str:
    return "\n".join(filter(None, (look.story, look.text)))


def _number(track: Track) -> int:
    value = track_value(track)
    return int(value) if value.isdecimal() and len(value) < 9 else 0


def _best(looks: Sequence[Look]) -> dict[str, int]:
    """Each trait's highest value among them."""
    best: dict[str, int] = {}
    for track in (track for look in looks for track in look.tracks):
        best[track.name] = max(best.get(track.name, 0), _number(track))
    return best


def _draw_head(ui: kit.Ui, pictures: Pictures, look: Look, rect: Rect, portrait: int, style: theme.Style) -> Rect:
    """The card with its portrait, name and caption. Returns the room below those."""
    paint.box(ui.surface, rect, theme.PARCHMENT, ui.px(10))
    room, colour = ui.inset(rect, 4), theme.colour_of(look.colour)
    frame = kit.cut_top(room, portrait, ui.px(2))
    paint.box(ui.surface, frame, paint.mix(colour, theme.GROUND, 0.55), ui.px(7))
    ui.picture(paint.glow(min(frame.size) // 2, paint.mix(colour, theme.TEXT, 0.5)), frame)
    ui.picture(pictures.get(look.picture, ui.inset(frame, 2).size, look.name, look.colour), frame)
    if look.colour:
        ui.surface.blit(paint.seat_mark(look.colour, ui.px(22)), (frame.x + ui.px(5), frame.y + ui.px(5)))
    room, title = ui.inset(room, 4, 0), theme.HEADING.sized(style.size + 5)
    ui.label(heading(look.name), kit.cut_top(room, ui.px(style.size + 11)), title, theme.INK, "centre")
    if look.caption:
        ui.label(look.caption, kit.cut_top(room, ui.line_height(style), ui.px(2)), style, theme.INK_RED, "centre")
    return room


def _draw_trait(
    ui: kit.Ui, pictures: Pictures, track: Track, row: Rect, best: Mapping[str, int], style: theme.Style
) -> None:
    """A bar behind it compares it with the best on offer, and the best is in red."""
    value, most = _number(track), best[track.name]
    if track.picture:
        ui.picture(pictures.get(track.picture, row.height - ui.px(1)), kit.cut_left(row, row.height, ui.px(3)))
    strong, top = theme.STRONG.sized(style.size), bool(value) and value == most
    shown = kit.cut_right(row, min(row.width // 2, max(ui.px(14), ui.text_width(track_value(track), strong))), ui.px(3))
    if value:
        bar = Rect(row.x, row.y + ui.px(1), row.width * value // most, row.height - ui.px(2))
        paint.box(ui.surface, bar, theme.AMBER_BRIGHT if top else theme.PARCHMENT_SHADE, ui.px(4))
    ui.label(track.name, ui.inset(row, 3, 0), style, theme.INK)
    ui.label(track_value(track), shown, strong, theme.INK_RED if top else theme.INK, "right")
