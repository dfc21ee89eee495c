"""A match as it is shown to someone who cannot play it: the board, the seats and the table's panels."""

import pygame
from pygame import Rect

from game.host.host import Host
from game.host.seating import Seating
from game.ui import kit
from game.ui.board import view_of
from game.ui.kit import theme
from game.ui.kit.frame import Attention
from game.ui.kit.pictures import Pictures
from game.ui.play.panels.layout import SIDE
from game.ui.play.panels.log import LogView
from game.ui.play.panels.parts import Markers, Parts
from game.ui.play.panels.side import draw_sides
from game.views.index import TableIndex, seat_id
from game.views.table import Table


class Onlooker:
    def __init__(self, host: Host) -> None:
        game = host.game
        kit.text.use_games([game.content], host.seating.names)
        self.pictures = Pictures(game.content)
        self.board = view_of(game.board, game.content, self.pictures)
        self.markers = Markers()

    def draw_board(self, ui: kit.Ui, rect: Rect) -> None:
        self.board.resize(rect, ui.unit)
        self.board.draw(ui.surface)

    def draw_still(self, ui: kit.Ui, rect: Rect, table: Table) -> None:
        """The board at rest, on the floor where the seat whose turn it is stands."""
        self.board.resize(rect, ui.unit)
        self.board.show(table)
        if table.turn is not None and (pawn := TableIndex(table).anchor(seat_id(table.turn))):
            self.board.reveal(pawn)
        self.board.fit()
        self.board.skip()
        self.board.sharpen()
        self.board.draw(ui.surface)

    def draw_seats(self, ui: kit.Ui, rect: Rect, table: Table, seating: Seating) -> Rect:
        """Returns the room that is left for a log."""
        parts = Parts(ui, self.pictures, self.markers, None)
        return draw_sides(parts, table, seating, rect, None, None, table.turn, None)


def picture_of(host: Host, size: tuple[int, int], with_sides: bool = False) -> pygame.Surface:
    """The public view; its sides are the seats and the end of the log. Raises ScenarioError."""
    ui = kit.Ui(pygame.Surface(size), size[0] / theme.CANVAS[0], Attention(), (-1, -1), lambda _: None)
    ui.surface.fill(theme.GROUND)
    onlooker, table, room = Onlooker(host), host.table(None), ui.rect.copy()
    if with_sides:
        log = onlooker.draw_seats(ui, ui.inset(kit.cut_right(room, ui.px(SIDE)), 6), table, host.seating)
        LogView().draw(ui, log, host.feed.deeds(public=True), table)
    onlooker.draw_still(ui, room, table)
    return ui.surface
