"""The replay's slider, with a mark where each round begins. A click on a round's number goes there."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme

NUMBER, TICK = 26, 4
"""The least room, in layout units, for a round's number and for its mark."""


def draw_timeline(
    ui: kit.Ui, rect: Rect, at: int, length: int, rounds: Mapping[int, int], jump: Callable[[int], object]
) -> None:
    """`rounds` has each round's number by the position at which it begins."""
    numbers = kit.cut_bottom(rect, ui.px(18))
    slider = kit.cut_bottom(rect, ui.px(28))
    left, width = slider.x + ui.px(11), slider.width - ui.px(22)
    every = next((step for step in (1, 2, 5, 10, 20, 50) if len(rounds) * ui.px(NUMBER) <= width * step), 100)
    ticked = numbered = -width
    for start, number in rounds.items():
        x = left + width * start // max(1, length)
        named = (number % every == 0 or number == 1) and x - numbered >= ui.px(NUMBER)
        if named or x - ticked >= ui.px(TICK):
            ticked, tall = x, ui.px(22 if named else 14)
            paint.fill(
                ui.surface, Rect(x, slider.centery - tall // 2, ui.px(1), tall), theme.MUTED if named else theme.EDGE
            )
        if named:
            numbered, place = x, Rect(x - ui.px(NUMBER) // 2, numbers.y, ui.px(NUMBER), numbers.height)
            go, tip = partial(jump, start), f"Round {number}"
            hot = kit.hotspot(ui, f"round:{number}", place, tip, go, tip=tip, focusable=False)
            ui.label(str(number), place, theme.SMALL.sized(13), theme.AMBER_BRIGHT if hot else theme.MUTED, "centre")
    kit.slider(ui, slider, "Position", at, 0, length, jump, id="position")
