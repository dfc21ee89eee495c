"""Set-up's list of seats, and the question of how the screen is shared."""

from functools import partial

from pygame import Rect

from game.host.library import LEVELS
from game.host.seating import Sharing, bot_name, person_name
from game.ui import kit
from game.ui.kit import theme
from game.ui.setup.plan import Plan

LONGEST_NAME = 24
SHARING = {Sharing.LAPTOP: "Passed laptop", Sharing.TV: "Shared TV"}
SHARING_TEXT = {
    Sharing.LAPTOP: "A cover screen names who should look before a secret is shown.",
    Sharing.TV: "Play stays in the public view. Others look away while a secret is shown.",
}


def draw_seats(ui: kit.Ui, room: Rect, plan: Plan) -> Rect:
    """Returns the room that is left over."""
    if plan.about.secrets and plan.people > 1:
        _draw_sharing(ui, kit.cut_bottom(room, ui.px(112), ui.px(8)), plan)
    counts = {count: str(count) for count in plan.about.players if count >= plan.people}
    if len(plan.about.players) > 1:
        row = kit.cut_top(room, ui.px(42), ui.px(14))
        ui.label("Seats", kit.cut_left(row, ui.px(70)))
        kit.choice(ui, row, "seats", len(plan.bots), counts, plan.resize)
    room.width += ui.px(kit.scroll.BAR)
    with kit.scrolling(ui, "seat list", room, len(plan.bots) * ui.px(50) - ui.px(8)) as rest:
        for seat in range(len(plan.bots)):
            _draw_seat(ui, kit.cut_top(rest, ui.px(50) - ui.px(8), ui.px(8)), plan, seat)
    return ui.inset(rest, 0, 2)


def _draw_seat(ui: kit.Ui, row: Rect, plan: Plan, seat: int) -> None:
    level = plan.bots[seat]
    icon, colour = ("bot", theme.MUTED) if level else ("person", theme.AMBER_BRIGHT)
    ui.label(str(seat + 1), kit.cut_left(row, ui.px(16)), theme.SMALL_STRONG, theme.MUTED)
    ui.icon(icon, kit.cut_left(row, ui.px(22), ui.px(6)), colour, 22)
    who = kit.cut_right(row, ui.px(188), ui.px(8))
    if level:
        ui.label(bot_name(seat), ui.inset(row, 10, 0), theme.BODY, theme.MUTED)
    else:
        name, rename = plan.typed_name(seat), partial(plan.rename, seat)
        kit.entry(ui, row, "Name", name, rename, id=f"name:{seat}", hint=person_name(seat), longest=LONGEST_NAME)
    kinds: dict[str | None, str] = {None: "Person", **{each: f"{each.title()} bot" for each in LEVELS}}
    kit.choice(ui, who, f"Seat {seat + 1}", level, kinds, partial(plan.bots.__setitem__, seat), id=f"seat:{seat}")


def _draw_sharing(ui: kit.Ui, room: Rect, plan: Plan) -> None:
    ui.label("This game has secrets. You play on a…", kit.cut_top(room, ui.px(24), ui.px(4)), theme.STRONG)
    row = kit.cut_top(room, ui.px(40), ui.px(5))
    kit.choice(ui, row, "sharing", plan.sharing, SHARING, partial(setattr, plan, "sharing"))
    ui.paragraph(SHARING_TEXT[plan.sharing], room, theme.SMALL, theme.MUTED)
