"""The table's record: the people on the left, and the chosen one's games beside them."""

from functools import partial

from pygame import Rect

from game.files.phrases import quantity, series
from game.host.library import LEVELS
from game.host.record.file import open_record
from game.host.record.players import GameRecord, Player, Results
from game.ui import kit
from game.ui.app import App
from game.ui.common.scenery import art
from game.ui.common.sheet import Sheet
from game.ui.kit import paint, theme

PERSON, HEAD, PAD, LABEL = 62, 36, 14, 150
TEXT = theme.BODY.sized(16)


class RecordScene(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        record, self._message, _ = open_record()
        self.players, self.at = record.players, 0

    def draw(self, ui: kit.Ui) -> None:
        most = max((len(player.games) for player in self.players), default=0)
        height = min(640, max(340, PERSON * len(self.players), 100 + 170 * most) + 60 * bool(self._message))
        room = self.frame(ui, "The table’s record", ui.px(1040), ui.px(height))
        ui.first_focus = "player:0" if self.players else "Close"
        if self._message:
            height = ui.text_height(self._message, room.width, TEXT)
            ui.paragraph(self._message, kit.cut_top(room, height, ui.px(10)), TEXT, theme.BAD)
        if not self.players:
            room = kit.centred(room, ui.px(560), ui.px(270))
            ui.picture(art().get("sprites/ui/lantern.svg", ui.px(150)), kit.cut_top(room, ui.px(150), ui.px(14)))
            words = "No game has been counted yet.\nFinish one, and it is kept here under the names given in set-up."
            ui.paragraph(words, room, theme.BODY.sized(19), theme.MUTED, "centre")
            return
        people = kit.cut_left(room, ui.px(290), ui.px(8))
        kit.scrolling_list(ui, "people", people, [ui.px(PERSON)] * len(self.players), partial(self._draw_person, ui))
        player = self.players[self.at]
        _draw_totals(ui, kit.cut_top(room, ui.px(84), ui.px(10)), player)
        games = list(player.games.values())
        heights = [_height(ui, game, room.width) for game in games]
        room.width += ui.px(kit.scroll.BAR)
        kit.scrolling_list(ui, f"games:{self.at}", room, heights, lambda at, row: _draw_game(ui, row, games[at]))

    def _draw_person(self, ui: kit.Ui, index: int, row: Rect) -> None:
        player, chosen = self.players[index], index == self.at
        row.height -= ui.px(6)
        hot = kit.hotspot(ui, f"player:{index}", row, player.name, partial(setattr, self, "at", index))
        edge = theme.AMBER if chosen else theme.EDGE if hot else theme.RAISED
        paint.box(ui.surface, row, theme.RAISED if chosen or hot else theme.WELL, ui.px(10), edge, ui.px(1 + chosen))
        room, colour = ui.inset(row, 12, 4), theme.AMBER_BRIGHT if chosen else theme.TEXT
        ui.icon("person", kit.cut_left(room, ui.px(24), ui.px(10)), colour, 24)
        ui.label(player.name, kit.cut_top(room, ui.px(27)), theme.HEADING.sized(19), colour)
        ui.label(_said(player.results), room, theme.SMALL, theme.MUTED)


def _said(results: Results) -> str:
    return f"Won {results.won:,} of {results.played:,}" + f", drew {results.drawn:,}" * bool(results.drawn)


def _draw_totals(ui: kit.Ui, rect: Rect, player: Player) -> None:
    results = player.results
    tiles = (
        ("dice", results.played, "Games"),
        ("crown", results.won, "Wins"),
        ("bot", player.bots_beaten, "Bots beaten"),
    )
    for (icon, amount, label), place in zip(tiles, kit.columns(rect, len(tiles), ui.px(10)), strict=True):
        paint.box(ui.surface, place, theme.WELL, ui.px(10), theme.RAISED, ui.px(1))
        room = ui.inset(place, 18, 8)
        ui.icon(icon, kit.cut_left(room, ui.px(40), ui.px(14)), theme.AMBER, 38)
        ui.label(f"{amount:,}", kit.cut_top(room, ui.px(44)), theme.TITLE, theme.AMBER_BRIGHT)
        ui.label(label, room, TEXT, theme.MUTED)


def _lines(game: GameRecord) -> list[tuple[str, str]]:
    lines = [(side, _said(results)) for side, results in sorted(game.sides.items())]
    for seen in game.seen.values():
        names = series(seen.labels.get(id, id) + f" (×{times})" * (times > 1) for id, times in seen.times.items())
        lines.append((seen.title, f"{len(seen.times)} of {max(seen.of, len(seen.times))}: {names}"))
    if game.bots:
        levels = [*(level for level in LEVELS if level in game.bots), *(n for n in game.bots if n not in LEVELS)]
        lines.append(("Beaten", series(quantity(game.bots[level], f"{level} bot") for level in levels)))
    return lines


def _line_height(ui: kit.Ui, words: str, width: int) -> int:
    return ui.text_height(words, width - 2 * ui.px(PAD) - ui.px(LABEL), TEXT) + ui.px(4)


def _height(ui: kit.Ui, game: GameRecord, width: int) -> int:
    lines = sum(_line_height(ui, words, width) for _, words in _lines(game))
    return ui.px(HEAD) + lines + 2 * ui.px(PAD) + ui.px(8)


def _draw_game(ui: kit.Ui, row: Rect, game: GameRecord) -> None:
    row.height -= ui.px(8)
    room, results = kit.parchment(ui, row, PAD, shadow=False), game.results
    head = kit.cut_top(room, ui.px(HEAD))
    bar = kit.centred(kit.cut_right(head, ui.px(120), ui.px(12)), ui.px(120), ui.px(12))
    paint.box(ui.surface, bar, theme.PARCHMENT_SHADE, bar.height, theme.PARCHMENT_EDGE, ui.px(1))
    if results.won:
        bar.width = max(bar.height, bar.width * results.won // max(results.won, results.played))
        paint.box(ui.surface, bar, theme.INK_RED, bar.height)
    ui.label(_said(results), kit.cut_right(head, ui.px(200), ui.px(8)), theme.STRONG, theme.INK_RED, "right")
    ui.label(game.name, head, theme.HEADING, theme.INK)
    for label, words in _lines(game):
        line = kit.cut_top(room, _line_height(ui, words, row.width))
        name = kit.cut_left(line, ui.px(LABEL))
        name.size = name.width - ui.px(8), ui.line_height(TEXT)
        ui.label(label, name, theme.STRONG.sized(16), theme.INK)
        ui.paragraph(words, line, TEXT, theme.INK_MUTED)
