"""Areas that scroll by wheel, bar and keys, and follow the focus."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from pygame import Rect

from game.ui.kit import paint, theme
from game.ui.kit.frame import Ui, Widget
from game.ui.kit.intents import Intent, meant

BAR = 14
"""The layout units at the right of a scrolling area that are kept for its bar."""


def scroll_to(ui: Ui, id: str, offset: int) -> None:
    """Scrolls that many pixels down, or to the end if that is nearer."""
    ui.attention.scroll[id] = offset


def reveal(ui: Ui, widget: Widget) -> None:
    if area := ui.widget(widget.scroller):
        above, below = widget.rect.top - area.rect.top, widget.rect.bottom - area.rect.bottom
        ui.attention.scroll[area.id] += above if above < 0 else min(above, max(0, below))


@contextmanager
def scrolling(ui: Ui, id: str, rect: Rect, height: int, *, on_parchment: bool = False) -> Iterator[Rect]:
    """Gives the rectangle in which to draw content `height` pixels high. It is BAR units narrower than `rect`."""
    offsets, most = ui.attention.scroll, max(0, height - rect.height)
    offset = offsets[id] = min(most, max(0, offsets.get(id, 0)))
    line, page = ui.px(48), rect.height * 4 // 5
    jumps = {Intent.UP: -line, Intent.DOWN: line, Intent.PAGE_UP: -page, Intent.PAGE_DOWN: page}
    jumps |= {Intent.FIRST: -most, Intent.LAST: most}

    def move(by: float) -> bool:
        before, offsets[id] = offsets[id], min(most, max(0, offsets[id] + round(by)))
        return offsets[id] != before

    area = ui.add(Widget(id, "", rect, on_key=lambda event: move(meant(event, jumps) or 0), focusable=False))
    area.on_wheel = (lambda turn: move(-turn * line)) if most else None
    clip, outer, first = ui.surface.get_clip(), ui.scroller, len(ui.widgets)
    ui.surface.set_clip(rect.clip(clip))
    ui.scroller = id
    try:
        yield Rect(rect.x, rect.y - offset, rect.width - ui.px(BAR), max(height, rect.height))
    finally:
        ui.surface.set_clip(clip)
        ui.scroller = outer
    if not most:
        return
    area.focusable = not any(widget.focusable for widget in ui.widgets[first:])
    gutter = Rect(rect.right - ui.px(BAR - 2), rect.y, ui.px(BAR - 2), rect.height)
    length = min(rect.height - 1, max(ui.px(28), rect.height * rect.height // height))
    travel = rect.height - length

    def drag(point: tuple[int, int]) -> None:
        move((point[1] - gutter.y - length / 2) / travel * most - offsets[id])

    bar = ui.add(Widget(f"{id}:bar", "", gutter, on_drag=drag, focusable=False))
    track = ui.inset(gutter, 3, 0)
    paint.box(ui.surface, track, theme.PARCHMENT_SHADE if on_parchment else theme.WELL, track.width)
    thumb = Rect(track.x, track.y + travel * offset // most, track.width, length)
    rest = theme.PARCHMENT_EDGE if on_parchment else theme.DISABLED
    paint.box(ui.surface, thumb, theme.AMBER_DEEP if ui.hot(bar) else rest, track.width)


def scrolling_list(
    ui: Ui,
    id: str,
    rect: Rect,
    heights: Sequence[int],
    draw_row: Callable[[int, Rect], object],
    *,
    on_parchment: bool = False,
) -> None:
    """Rows of the given heights, of which only those in or near sight are drawn."""
    with scrolling(ui, id, rect, sum(heights), on_parchment=on_parchment) as content:
        top, near = content.y, rect.inflate(0, rect.height)
        for index, height in enumerate(heights):
            if top + height > near.top and top < near.bottom:
                draw_row(index, Rect(content.x, top, content.width, height))
            top += height
