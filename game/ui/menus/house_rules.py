"""Set-up's presets and options, as the scenario declares them."""

from functools import partial

from pygame import Rect

from game.rules.about import Option, Preset
from game.ui import kit
from game.ui.kit import theme
from game.ui.menus.plan import Plan

ROW, GAP = 40, 12


def draw_house_rules(ui: kit.Ui, room: Rect, plan: Plan) -> None:
    options = [option for option in plan.about.options if not option.today]
    presets: list[Preset | None] = [None, *plan.about.presets] if plan.about.presets else []
    if not options and not presets:
        ui.paragraph("This game has no house rules to choose.", room, theme.BODY, theme.MUTED)
        return
    chosen = next((index for index, each in enumerate(presets) if plan.values_of(each) == plan.options), None)
    preset = presets[chosen] if chosen else None
    note = preset.text if preset else "The rules as the rule book has them." if chosen == 0 else "Your own house rules."
    line = ui.px(ROW + 6)
    top = -(-len(presets) // 2) * line + ui.text_height(note, room.width, theme.SMALL) + ui.px(GAP) if presets else 0
    heights = [_height(ui, option, room.width) for option in options]
    room.width += ui.px(kit.scroll.BAR)
    with kit.scrolling(ui, "house rules", room, top + sum(heights)) as rest:
        head = kit.cut_top(rest, top)
        for first in range(0, len(presets), 2):
            pair, row = presets[first : first + 2], kit.cut_top(head, ui.px(ROW), line - ui.px(ROW))
            for index, place in enumerate(kit.columns(row, len(pair), ui.px(6)), first):
                _draw_preset(ui, place, plan, presets[index], index == chosen)
        if presets:
            ui.paragraph(note, head, theme.SMALL, theme.MUTED)
        for option, height in zip(options, heights, strict=True):
            _draw_option(ui, kit.cut_top(rest, height), plan, option)


def _draw_preset(ui: kit.Ui, rect: Rect, plan: Plan, preset: Preset | None, chosen: bool) -> None:
    label, id, tip = (preset.label, f"preset:{preset.id}", preset.text) if preset else ("Standard", "standard", "")
    reason = ""
    if preset and preset.against_bots:
        reason = "There is no seat left for a bot." if plan.people >= max(plan.about.players) else ""
    style = theme.STRONG.sized(16)
    kit.button(
        ui, rect, label, partial(plan.apply, preset), id=id, tip=tip, selected=chosen, reason=reason, style=style
    )


def _height(ui: kit.Ui, option: Option, width: int) -> int:
    text = ui.text_height(option.text, width, theme.SMALL) if option.text else 0
    return ui.px(1) + ui.px(6) + ui.px(ROW + 4) + (ui.px(ROW + 4) if option.choices else 0) + text + ui.px(GAP)


def _draw_option(ui: kit.Ui, room: Rect, plan: Plan, option: Option) -> None:
    ui.surface.fill(theme.RAISED, kit.cut_top(room, ui.px(1), ui.px(6)).clip(ui.surface.get_clip()))
    row, id = kit.cut_top(room, ui.px(ROW + 4)), f"option:{option.id}"
    value, change = plan.options[option.id], partial(plan.options.__setitem__, option.id)
    if option.choices:
        ui.paragraph(option.label, row, middle=True)
        place = kit.cut_top(room, ui.px(ROW), ui.px(4))
        kit.choice(ui, place, option.label, str(value), option.choices, change, id=id)
    elif isinstance(value, bool):
        kit.toggle(ui, row, option.label, value, change, id=id)
    else:
        place = ui.inset(kit.cut_right(row, ui.px(168), ui.px(8)), 0, 3)
        ui.paragraph(option.label, row, middle=True)
        shown = option.zero if value == 0 else ""
        kit.stepper(ui, place, option.label, int(value), option.least, option.most, change, id=id, shown=shown)
    ui.paragraph(option.text, room, theme.SMALL, theme.MUTED)
