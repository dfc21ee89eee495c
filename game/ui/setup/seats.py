"""Set-up's list of seats, and the question of how the screen is shared."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.files.phrases import heading
from game.host.library import COLOUR, LEVELS, seat_colours
from game.host.seating import Sharing, bot_name, person_name
from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.kit.pictures import Pictures
from game.ui.setup.choosing import choice_picture
from game.ui.setup.plan import Plan

LONGEST_NAME = 24
SHARING_HEIGHT, PINNED_FROM = 112, 380
"""In a lower room, the way of sharing the screen scrolls with the seats."""
SHARING = {Sharing.LAPTOP: "Passed laptop", Sharing.TV: "Shared TV"}
SHARING_TEXT = {
    Sharing.LAPTOP: "A cover screen names who should look before a secret is shown.",
    Sharing.TV: "Play stays in the public view. Others look away while a secret is shown.",
}


def draw_seats(ui: kit.Ui, room: Rect, plan: Plan, pictures: Pictures, choose: Callable[[int], object]) -> Rect:
    """Returns the room that is left over. `choose` opens a seat's choices."""
    sharing = ui.px(SHARING_HEIGHT) * (plan.about.secrets and plan.people > 1)
    if sharing and room.height >= ui.px(PINNED_FROM):
        _draw_sharing(ui, kit.cut_bottom(room, sharing, ui.px(8)), plan)
        sharing = 0
    counts = {count: str(count) for count in plan.counts if count >= plan.people}
    if len(plan.about.players) > 1:
        row = kit.cut_top(room, ui.px(42), ui.px(14))
        ui.label("Seats", kit.cut_left(row, ui.px(70)))
        kit.choice(ui, row, "seats", len(plan.bots), counts, plan.resize)
    room.width += ui.px(kit.scroll.BAR)
    with kit.scrolling(ui, "seat list", room, len(plan.bots) * ui.px(50) - ui.px(8) * (not sharing) + sharing) as rest:
        for seat in range(len(plan.bots)):
            row = kit.cut_top(rest, ui.px(50) - ui.px(8), ui.px(8))
            _draw_seat(ui, row, plan, seat, pictures, partial(choose, seat))
        if sharing:
            _draw_sharing(ui, kit.cut_top(rest, sharing), plan)
    return ui.inset(rest, 0, 2)


def _draw_seat(ui: kit.Ui, row: Rect, plan: Plan, seat: int, pictures: Pictures, choose: Callable[[], object]) -> None:
    level = plan.bots[seat]
    icon, colour = ("bot", theme.MUTED) if level else ("person", theme.AMBER_BRIGHT)
    ui.label(str(seat + 1), kit.cut_left(row, ui.px(16)), theme.SMALL_STRONG, theme.MUTED)
    if not plan.about.seat_options:
        ui.icon(icon, kit.cut_left(row, ui.px(22), ui.px(6)), colour, 22)
    who = kit.cut_right(row, ui.px(184), ui.px(6))
    choices = kit.cut_right(row, ui.px(134), ui.px(6)) if plan.about.seat_options else None
    if level:
        ui.label(bot_name(seat), ui.inset(row, 10, 0), theme.BODY, theme.MUTED)
    else:
        name, rename = plan.typed_name(seat), partial(plan.rename, seat)
        kit.entry(ui, row, "Name", name, rename, id=f"name:{seat}", hint=person_name(seat), longest=LONGEST_NAME)
    if choices:
        _draw_choices(ui, choices, plan, seat, pictures, choose)
    kinds: dict[str | None, str] = {None: "Person", **{each: f"{each.title()} bot" for each in LEVELS}}
    kit.choice(ui, who, f"Seat {seat + 1}", level, kinds, partial(plan.bots.__setitem__, seat), id=f"seat:{seat}")


def _draw_choices(
    ui: kit.Ui, rect: Rect, plan: Plan, seat: int, pictures: Pictures, choose: Callable[[], object]
) -> None:
    """A button that shows the seat's first choice, and its colour where that can be chosen."""
    options = plan.about.seat_options
    chosen = [plan.chosen(option, seat) for option in options]
    names = [heading(o.choices[id].label) if id else o.unchosen for o, id in zip(options, chosen, strict=True)]
    tip = "\n".join(f"{option.label}: {name}" for option, name in zip(options, names, strict=True))
    hot = kit.hotspot(ui, f"choose:{seat}", rect, names[0], choose, tip=f"{tip}\nClick to choose.")
    paint.box(ui.surface, rect, theme.HOVER if hot else theme.RAISED, ui.px(8), theme.AMBER if hot else theme.EDGE)
    room, label = ui.inset(rect, 4), names[0]
    spot = kit.cut_left(room, room.height, ui.px(4))
    colour = seat_colours(plan.about, plan.seat_choices, len(plan.bots))[seat]
    if options[0].id == COLOUR:
        ui.picture(paint.seat_mark(colour, ui.px(26)), spot)
        label = heading(colour) if colour in options[0].choices else label
    else:
        choice_picture(ui, pictures, options[0], chosen[0], spot)
        if options[-1].id == COLOUR:
            ui.picture(paint.seat_mark(colour, ui.px(18)), kit.cut_right(room, ui.px(20), ui.px(1)))
    ui.paragraph(label, room, theme.STRONG.sized(13), theme.AMBER_BRIGHT if chosen[0] else theme.TEXT, middle=True)


def _draw_sharing(ui: kit.Ui, room: Rect, plan: Plan) -> None:
    ui.label("This game has secrets. You play on a…", kit.cut_top(room, ui.px(24), ui.px(4)), theme.STRONG)
    row = kit.cut_top(room, ui.px(40), ui.px(5))
    kit.choice(ui, row, "sharing", plan.sharing, SHARING, partial(setattr, plan, "sharing"))
    ui.paragraph(SHARING_TEXT[plan.sharing], room, theme.SMALL, theme.MUTED)
