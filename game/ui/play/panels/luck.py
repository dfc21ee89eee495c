"""The dice panel: each seat's rolls beside what fair dice would give."""

from pygame import Rect

from game.host.story.tally import Record, Tally
from game.ui import kit
from game.ui.app import App, Scene
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent
from game.ui.play.playback.dice import die
from game.views.table import Table

ROW = 84
MOST_FACES = 20


class LuckScene(Scene):
    overlay = True
    blurs = True

    def __init__(self, app: App, tally: Tally, table: Table) -> None:
        super().__init__(app)
        self.table = table
        self.rows = sorted(tally.records.items(), key=lambda row: (row[0][0] is None, row[0][0] or 0))

    def draw(self, ui: kit.Ui) -> None:
        height = ui.px(ROW * max(1, len(self.rows)) + 140)
        room = kit.panel(ui, kit.centred(ui.inset(ui.rect, 24), ui.px(820), height), 22, shadow=True)
        top = kit.cut_top(room, ui.px(44))
        kit.button(ui, kit.cut_right(top, ui.px(110)), "Close", self.app.pop, intent=Intent.BACK)
        ui.first_focus = "Close"
        ui.label("The dice so far", top, theme.TITLE, theme.AMBER_BRIGHT)
        note = "Bars count each face. The pale line is what fair dice give in the long run; short runs wander."
        ui.label(note, kit.cut_top(room, ui.px(34), ui.px(12)), theme.BODY, theme.MUTED)
        if not self.rows:
            ui.label("Nobody has rolled yet.", room, theme.HEADING, align="centre")
        kit.scrolling_list(ui, "rolls", room, [ui.px(ROW)] * len(self.rows), lambda i, rect: self._row(ui, i, rect))

    def _row(self, ui: kit.Ui, index: int, rect: Rect) -> None:
        (seat, _), record = self.rows[index]
        look = None if seat is None else self.table.seats[seat].look
        paint.fill(ui.surface, Rect(rect.topleft, (rect.width, 1)), theme.RAISED)
        room = ui.inset(rect, 0, 5)
        ui.picture(paint.seat_mark(look.colour if look else None, ui.px(24)), kit.cut_left(room, ui.px(30), ui.px(8)))
        name, average, verdict = kit.rows(kit.cut_left(room, ui.px(290), ui.px(10)), 3)
        ui.label(look.name if look else "The game’s own dice", name, theme.STRONG)
        ui.label(f"Average {record.average:.2f}; fair is {record.fair_average:.2f}", average, theme.SMALL, theme.MUTED)
        ui.label(f"{record.rolled} rolled: {record.verdict}", verdict, theme.SMALL, theme.MUTED)
        _bars(ui, room, record)


def _bars(ui: kit.Ui, room: Rect, record: Record) -> None:
    faces = sorted(set(record.faces))
    if len(faces) > MOST_FACES:
        return
    tallest = max(1, *record.counts.values(), *map(record.expected, faces))
    for face, column in zip(faces, kit.columns(room, len(faces), ui.px(4)), strict=True):
        tip = f"Rolled {record.counts[face]} times; fair dice give {record.expected(face):.1f}."
        kit.hotspot(ui, f"face:{column.topleft}", column, str(face), tip=tip)
        ui.picture(die(face, min(column.width, ui.px(22))), kit.cut_bottom(column, ui.px(22), ui.px(2)))
        bar = kit.centred(column, ui.px(30), column.height)
        fair = bar.bottom - round(bar.height * record.expected(face) / tallest)
        paint.fill(ui.surface, kit.cut_bottom(bar, round(bar.height * record.counts[face] / tallest)), theme.AMBER_DEEP)
        paint.fill(ui.surface, Rect(column.x, fair, column.width, ui.px(2)), theme.TEXT)
