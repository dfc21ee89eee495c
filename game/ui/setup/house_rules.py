"""Set-up's presets and options, as the scenario declares them."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.host.library import Option, OptionValue, Preset
from game.host.record.unseen import UNSEEN, prospect
from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.setup.plan import Plan

ROW, GAP = 40, 12
WARNING_PAD, WARNING_ICON = 8, 28


def draw_house_rules(ui: kit.Ui, room: Rect, plan: Plan, apply: Callable[[Preset | None], object]) -> None:
    options = plan.shown_options()
    presets: list[Preset | None] = [None, *plan.about.presets] if plan.about.presets else []
    if not options and not presets:
        ui.paragraph("This game has no house rules to choose.", room, theme.BODY, theme.MUTED)
        return
    chosen = next((index for index, each in enumerate(presets) if plan.follows(each)), None)
    preset = presets[chosen] if chosen else None
    note = preset.text if preset else "The rules as the rule book has them." if chosen == 0 else "Your own house rules."
    line = ui.px(ROW + 6)
    top = -(-len(presets) // 2) * line + ui.text_height(note, room.width, theme.SMALL) + ui.px(GAP) if presets else 0
    heights = [_height(ui, plan, option, room.width) for option in options]
    room.width += ui.px(kit.scroll.BAR)
    with kit.scrolling(ui, "house rules", room, top + sum(heights)) as rest:
        head = kit.cut_top(rest, top)
        for first in range(0, len(presets), 2):
            pair, row = presets[first : first + 2], kit.cut_top(head, ui.px(ROW), line - ui.px(ROW))
            for index, place in enumerate(kit.columns(row, len(pair), ui.px(6)), first):
                _draw_preset(ui, place, plan, presets[index], index == chosen, apply)
        if presets:
            ui.paragraph(note, head, theme.SMALL, theme.MUTED)
        for option, height in zip(options, heights, strict=True):
            _draw_option(ui, kit.cut_top(rest, height), plan, option)


def _draw_preset(
    ui: kit.Ui, rect: Rect, plan: Plan, preset: Preset | None, chosen: bool, apply: Callable[[Preset | None], object]
) -> None:
    label, id, tip = (preset.label, f"preset:{preset.id}", preset.text) if preset else ("Standard", "standard", "")
    reason = ""
    if preset and preset.against_bots:
        reason = "There is no seat left for a bot." if plan.people >= max(plan.counts) else ""
    style = theme.STRONG.sized(16)
    kit.button(ui, rect, label, partial(apply, preset), id=id, tip=tip, selected=chosen, reason=reason, style=style)


def _text(plan: Plan, option: Option) -> str:
    if plan.options[option.id] == UNSEEN:
        return prospect(plan.record, plan.about.id, option, plan.seating())
    return option.text


def _height(ui: kit.Ui, plan: Plan, option: Option, width: int) -> int:
    rows = 2 if option.choices or option.truth_labels else 1
    text = ui.text_height(_text(plan, option), width, theme.SMALL) if _text(plan, option) else 0
    warnings = sum(ui.px(6) + _warning_height(ui, warning, width) for warning in plan.warnings(option))
    return ui.px(1) + ui.px(6) + rows * ui.px(ROW + 4) + text + warnings + ui.px(GAP)


def _warning_height(ui: kit.Ui, warning: str, width: int) -> int:
    pad = 2 * ui.px(WARNING_PAD)
    return ui.text_height(warning, width - pad - ui.px(WARNING_ICON), theme.SMALL) + pad


def _draw_option(ui: kit.Ui, room: Rect, plan: Plan, option: Option) -> None:
    ui.surface.fill(theme.RAISED, kit.cut_top(room, ui.px(1), ui.px(6)).clip(ui.surface.get_clip()))
    row, id = kit.cut_top(room, ui.px(ROW + 4)), f"option:{option.id}"
    value, change = plan.options[option.id], partial(plan.options.__setitem__, option.id)
    if option.choices or option.truth_labels:
        ui.paragraph(option.label, row, middle=True)
        place = kit.cut_top(room, ui.px(ROW), ui.px(4))
        named: dict[OptionValue, str] = dict([*option.choices.items(), *option.truth_labels.items()])
        if option.remembered:
            named = dict([*list(named.items())[:1], (UNSEEN, option.remembered.unseen), *list(named.items())[1:]])
        kit.choice(ui, place, option.label, value, named, change, id=id)
    elif isinstance(value, bool):
        kit.toggle(ui, row, option.label, value, change, id=id)
    else:
        place = ui.inset(kit.cut_right(row, ui.px(168), ui.px(8)), 0, 3)
        ui.paragraph(option.label, row, middle=True)
        shown = option.zero if value == 0 else ""
        kit.stepper(ui, place, option.label, int(value), option.least, option.most, change, id=id, shown=shown)
    if _text(plan, option):
        text = kit.cut_top(room, ui.text_height(_text(plan, option), room.width, theme.SMALL))
        ui.paragraph(_text(plan, option), text, theme.SMALL, theme.MUTED)
    for warning in plan.warnings(option):
        kit.cut_top(room, ui.px(6))
        _draw_warning(ui, kit.cut_top(room, _warning_height(ui, warning, room.width)), warning)


def _draw_warning(ui: kit.Ui, rect: Rect, warning: str) -> None:
    paint.box(ui.surface, rect, theme.WELL, ui.px(8), theme.AMBER_DEEP, ui.px(1))
    room = ui.inset(rect, WARNING_PAD)
    ui.icon("warning", kit.cut_left(room, ui.px(WARNING_ICON)).move(-ui.px(3), 0), theme.AMBER_BRIGHT, 18)
    ui.paragraph(warning, room, theme.SMALL, theme.AMBER_BRIGHT)
