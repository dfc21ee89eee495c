"""Widgets that hold a value. Each is given the value, and reports a new one to `on_change`."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

import pygame
from pygame import Rect

from game.ui.kit import paint, theme
from game.ui.kit.frame import Ui, Widget
from game.ui.kit.intents import Intent, meant
from game.ui.kit.layout import centred, columns, cut_left, cut_right
from game.ui.kit.widgets.buttons import button

T = TypeVar("T")


def toggle(
    ui: Ui, rect: Rect, label: str, value: bool, on_change: Callable[[bool], object], *, id: str = "", tip: str = ""
) -> None:
    """A label, with a switch at its right."""
    widget = ui.add(Widget(id or label, label, rect, lambda: on_change(not value), tip=tip, selected=value))
    room, hot = rect.copy(), ui.hot(widget)
    track = centred(cut_right(room, ui.px(48), ui.px(8)), ui.px(48), ui.px(26))
    ui.paragraph(label, room, theme.BODY, theme.AMBER_BRIGHT if hot else theme.TEXT, middle=True)
    edge = theme.AMBER_BRIGHT if hot or value else theme.EDGE
    paint.box(ui.surface, track, theme.AMBER if value else theme.WELL, track.height, edge, ui.px(1))
    knob = ui.inset((cut_right if value else cut_left)(track, track.height), 3)
    paint.box(ui.surface, knob, theme.INK if value else theme.MUTED, knob.height)
    if value:
        ui.icon("check", knob, theme.AMBER_BRIGHT, 13)


def _nudging(
    value: int, least: int, most: int, step: int, change: Callable[[int], object]
) -> Callable[[pygame.Event], bool]:
    jumps = {Intent.LEFT: -step, Intent.LESS: -step, Intent.RIGHT: step, Intent.MORE: step}
    jumps |= {Intent.PAGE_UP: 5 * step, Intent.PAGE_DOWN: -5 * step}
    jumps |= {Intent.FIRST: least - value, Intent.LAST: most - value}

    def on_key(event: pygame.Event) -> bool:
        if (jump := meant(event, jumps)) is not None:
            change(min(most, max(least, value + jump)))
        return jump is not None

    return on_key


def stepper(
    ui: Ui,
    rect: Rect,
    label: str,
    value: int,
    least: int,
    most: int,
    on_change: Callable[[int], object],
    *,
    id: str = "",
    shown: str = "",
    tip: str = "",
    icons: tuple[str, str] = ("minus", "plus"),
) -> None:
    """The value, or `shown`, between two buttons whose ids are `ID:less` and `ID:more`. The label is not drawn."""
    on_key = _nudging(value, least, most, 1, on_change)
    whole = ui.add(Widget(id or label, label, rect, tip=tip, on_key=on_key))
    paint.box(ui.surface, rect, theme.WELL, ui.px(8), theme.RAISED, ui.px(1))
    room = rect.copy()
    for name, cut, icon, to in (("less", cut_left, icons[0], value - 1), ("more", cut_right, icons[1], value + 1)):
        reason = "" if least <= to <= most else "It goes no further."
        place = cut(room, min(rect.height, rect.width // 3), ui.px(2))
        end = button(ui, place, name.title(), partial(on_change, to), id=f"{whole.id}:{name}", icon=icon, reason=reason)
        end.focusable, end.tip, end.repeats = False, "", True
    ui.label(shown or str(value), room, theme.STRONG, theme.AMBER_BRIGHT, "centre")


def slider(
    ui: Ui,
    rect: Rect,
    label: str,
    value: int,
    least: int,
    most: int,
    on_change: Callable[[int], object],
    *,
    id: str = "",
    step: int = 1,
) -> None:
    """The label is not drawn."""
    track, span = centred(rect, rect.width - ui.px(22), ui.px(8)), max(1, most - least)

    def drag(point: tuple[int, int]) -> None:
        steps = round((point[0] - track.x) / max(1, track.width) * span / step)
        on_change(min(most, max(least, least + steps * step)))

    on_key = _nudging(value, least, most, step, on_change)
    widget = ui.add(Widget(id or label, label, rect, on_key=on_key, on_drag=drag))
    filled = Rect(track.topleft, (track.width * (value - least) // span, track.height))
    paint.box(ui.surface, track, theme.WELL, track.height, theme.EDGE, ui.px(1))
    paint.box(ui.surface, filled, theme.AMBER, track.height)
    knob = Rect(0, 0, ui.px(22), ui.px(22)).move_to(center=filled.midright)
    paint.box(ui.surface, knob, theme.TEXT if ui.hot(widget) else theme.AMBER_BRIGHT, knob.height, theme.OUTLINE, 2)


def choice(
    ui: Ui,
    rect: Rect,
    label: str,
    value: T,
    choices: Mapping[T, str],
    on_change: Callable[[T], object],
    *,
    id: str = "",
    tips: Mapping[T, str] | None = None,
) -> None:
    """A row of buttons with ids `ID:VALUE` where they fit, or else a stepper through them. The label is not drawn."""
    values, gap, tips = list(choices), ui.px(5), tips or {}
    widest = max(ui.text_width(name, theme.STRONG.sized(15)) for name in choices.values()) + ui.px(18)
    if (widest + gap) * len(values) - gap <= rect.width:
        for each, place in zip(values, columns(rect, len(values), gap), strict=True):
            name, pick = f"{id or label}:{each}", partial(on_change, each)
            button(ui, place, choices[each], pick, id=name, selected=each == value, tip=tips.get(each, ""))
        return
    at = values.index(value) if value in values else 0

    def turn(index: int) -> None:
        on_change(values[index % len(values)])

    shown, tip = choices[values[at]], tips.get(values[at], "")
    stepper(ui, rect, label, at, -1, len(values), turn, id=id, shown=shown, tip=tip, icons=("left", "right"))
