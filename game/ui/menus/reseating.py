"""Changes who plays each seat in the middle of a match."""

from functools import partial

from pygame import Rect

from game.host.host import Host
from game.host.library import LEVELS
from game.ui import kit
from game.ui.app import App
from game.ui.common.sheet import Sheet
from game.ui.kit import paint, theme

ROW = 56


class SeatsScene(Sheet):
    """Nothing changes before "Done", so that no seat's secrets show on the way."""

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        self.host, self.bots = host, list(host.seating.bots)
        self.looks = [seat.look for seat in host.table(None, at_any_cost=True).seats]

    def draw(self, ui: kit.Ui) -> None:
        rows = len(self.bots) * ui.px(ROW)
        room = self.frame(ui, "Who plays", ui.px(820), rows + ui.px(62))
        foot = kit.cut_bottom(room, ui.px(50), ui.px(12))
        room.width += ui.px(kit.scroll.BAR)
        with kit.scrolling(ui, "seats", room, rows) as rest:
            for seat in range(len(self.bots)):
                self._draw_seat(ui, kit.cut_top(rest, ui.px(ROW) - ui.px(6), ui.px(6)), seat)
        kit.button(ui, kit.cut_right(foot, ui.px(160), ui.px(16)), "Done", self._done, icon="check", kind="primary")
        secrets = " Whoever takes it sees its secrets." * self.host.game.about.secrets
        ui.paragraph(f"A seat keeps its name and all that it has.{secrets}", foot, theme.BODY, theme.MUTED, middle=True)
        ui.first_focus = "Done"

    def _draw_seat(self, ui: kit.Ui, row: Rect, seat: int) -> None:
        look, level = self.looks[seat], self.bots[seat]
        paint.box(ui.surface, row, theme.WELL, ui.px(10))
        room = ui.inset(row, 8, 5)
        ui.picture(paint.seat_mark(look.colour, ui.px(20)), kit.cut_left(room, ui.px(28), ui.px(6)))
        kinds: dict[str | None, str] = {None: "Person", **{each: f"{each.title()} bot" for each in LEVELS}}
        change, place = partial(self.bots.__setitem__, seat), kit.cut_right(room, ui.px(200), ui.px(10))
        idle = next((s for s, bot in enumerate(self.bots) if bot is None and self.looks[s].dimmed), None)
        if level and idle is not None and not look.dimmed:
            name, spot = self.looks[idle].name, kit.cut_right(room, ui.px(250), ui.px(10))
            tip = f"{name} is out of the game, and may play this seat instead."
            kit.button(ui, spot, f"{name} takes it", partial(self._take, idle, seat), id=f"take:{seat}", tip=tip)
        kit.choice(ui, place, look.name, level, kinds, change, id=f"seat:{seat}")
        ui.label(look.name, kit.cut_top(room, ui.px(22)), theme.STRONG)
        ui.label("Out of the game" if look.dimmed else look.caption, room, theme.SMALL.sized(13), theme.MUTED)

    def _take(self, old: int, new: int) -> None:
        self.bots[old], self.bots[new] = self.bots[new], None

    def _done(self) -> None:
        self.app.pop()
        self.host.reseat(self.bots)
