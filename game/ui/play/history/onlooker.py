"""A match as it is shown to someone who cannot play it: the board, the seats and the table's panels."""

import pygame
from pygame import Rect

from game.engine import show
from game.engine.match import Match
from game.host.retelling import retold
from game.host.seating import Seating
from game.ui import kit
from game.ui.board import BoardView
from game.ui.kit import theme
from game.ui.kit.frame import Attention
from game.ui.kit.pictures import Pictures
from game.ui.play.panels.layout import SIDE
from game.ui.play.panels.log import LogView
from game.ui.play.panels.parts import Markers, Parts
from game.ui.play.panels.side import draw_sides
from game.views.index import Survey, seat_id
from game.views.table import Table


class Onlooker:
    def __init__(self, match: Match) -> None:
        scenario = match.scenario
        self.pictures = Pictures(scenario.content)
        self.board = BoardView(scenario.board, scenario.content, self.pictures)
        self.markers = Markers()

    def draw_board(self, ui: kit.Ui, rect: Rect) -> None:
        self.board.resize(rect, ui.unit)
        self.board.draw(ui.surface)

    def draw_still(self, ui: kit.Ui, rect: Rect, table: Table) -> None:
        """The board at rest, on the floor where the seat whose turn it is stands."""
        self.board.resize(rect, ui.unit)
        self.board.show(table)
        if table.turn is not None and (pawn := Survey(table).anchor(seat_id(table.turn))):
            self.board.reveal(pawn)
        self.board.fit()
        self.board.skip()
        self.board.sharpen()
        self.board.draw(ui.surface)

    def draw_seats(self, ui: kit.Ui, rect: Rect, table: Table, seating: Seating) -> Rect:
        """Returns the room that is left for a log."""
        parts = Parts(ui, self.pictures, self.markers, None)
        return draw_sides(parts, table, seating, rect, None, None, table.turn, None)


def picture_of(match: Match, size: tuple[int, int], seating: Seating | None = None) -> pygame.Surface:
    """The public view; with a `seating`, the seats and the end of the log too. Raises ScenarioError."""
    ui = kit.Ui(pygame.Surface(size), size[0] / theme.CANVAS[0], Attention(), (-1, -1), lambda _: None)
    ui.surface.fill(theme.GROUND)
    onlooker, table, room = Onlooker(match), show.table(match, None), ui.rect.copy()
    if seating is not None:
        log = onlooker.draw_seats(ui, ui.inset(kit.cut_right(room, ui.px(SIDE)), 6), table, seating)
        LogView().draw(ui, log, retold(match, ()).log(None), table)
    onlooker.draw_still(ui, room, table)
    return ui.surface
