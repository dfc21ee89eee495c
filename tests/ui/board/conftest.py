"""Three small boards built by hand, and `bench`, which works a view of one with the mouse."""

from dataclasses import replace

import pygame
import pytest

from game.files.content import Content
from game.files.problems import Where
from game.tiled.board import Board, BoardKind, Link, Placement, Space
from game.tiled.drawing import Drawing
from game.tiled.lattice import Lattice
from game.ui.board import BoardView
from game.views.table import Form, Look, PieceView, SpaceView, Table

RECT = pygame.Rect(100, 50, 600, 400)


def space(name, left, top, width, height, **more):
    outline = ((left, top), (left + width, top), (left + width, top + height), (left, top + height))
    centre = left + width / 2, top + height / 2
    return Space(name, name.title(), (), {}, outline, centre, Where("map"), **more)


def grid():
    """10 by 10 squares of 32, named `x_y`. The 3 by 3 at the top left is `yard`; 9_0 and 0_9 are teleports."""
    cells = [(x, y) for x in range(10) for y in range(10)]
    spaces = [space(f"{x}_{y}", 32 * x, 32 * y, 32, 32, cells=((x, y),)) for x, y in cells if max(x, y) > 2]
    spaces.append(space("yard", 0, 0, 96, 96, cells=tuple(cell for cell in cells if max(cell) < 3)))
    links, lattice = (Link("9_0", "0_9", "teleport"),), Lattice(10, 10, 32, 32)
    return Board(BoardKind.GRID, "map", tuple(spaces), links, Drawing(320, 320, 32, 32), lattice=lattice)


def regions():
    """`west`, `middle` and `east` in a row. The last two touch but are not linked."""
    spaces = tuple(space(name, 200 * n, 0, 200, 200) for n, name in enumerate(("west", "middle", "east")))
    return Board(BoardKind.REGIONS, "map", spaces, (Link("west", "middle"),), Drawing(600, 400, 40, 40))


def rooms():
    """`hall` and `study` side by side on the lower floor, `loft` above, and `porch` not yet laid."""
    spaces = (
        space("hall", 0, 0, 100, 100, doors=(0, 1), start=Placement("lower", 0, 0)),
        space("study", 100, 0, 100, 100, doors=(3,), start=Placement("lower", 1, 0)),
        space("loft", 200, 0, 100, 100, doors=(2,), start=Placement("upper", 0, 0)),
        space("porch", 300, 0, 100, 100, doors=(0,)),
    )
    links = (Link("hall", "loft", "link"),)
    return Board(BoardKind.ROOMS, "map", spaces, links, Drawing(400, 100, 20, 20), floors=("lower", "upper"))


class Bench:
    def __init__(self, board):
        self.board = board
        laid = [s for s in board.spaces if s.start or board.kind is not BoardKind.ROOMS]
        spaces = {
            s.id: SpaceView(Look(s.id, s.name), (), s.start, s.doors, s.doors[:1] * (s.id == "hall")) for s in laid
        }
        self.table = Table(1, 0, spaces, (), (), tuple(link for link in board.links if link.kind != "border"))
        self.surface = pygame.Surface((800, 500))
        self.view = BoardView(board, Content([]))
        self.view.resize(RECT)
        self.view.show(self.table)

    def set(self, name, view):
        self.table = replace(self.table, spaces={**self.table.spaces, name: view})
        self.view.show(self.table)

    def restyle(self, name, **look):
        self.set(name, replace(self.table.spaces[name], look=replace(self.table.spaces[name].look, **look)))

    def put(self, name, pawns=(), tokens=()):
        looks = [Look(p, p, colour="red", form=Form.PAWN) for p in pawns] + [Look(t, t) for t in tokens]
        self.set(name, replace(self.table.spaces[name], pieces=tuple(map(PieceView, looks))))
        return looks

    def send(self, kind, **fields):
        return self.view.handle(pygame.Event(kind, fields))

    def key(self, key, mod=0):
        self.send(pygame.KEYDOWN, key=key, mod=mod)

    def wheel(self, position, turn):
        self.send(pygame.MOUSEMOTION, pos=position, buttons=(0, 0, 0))
        self.send(pygame.MOUSEWHEEL, y=turn)

    def stroke(self, *positions):
        """Presses at the first, moves through the rest and lets go."""
        self.send(pygame.MOUSEBUTTONDOWN, pos=positions[0], button=1)
        for position in positions[1:]:
            self.send(pygame.MOUSEMOTION, pos=position, buttons=(1, 0, 0))
            self.view.draw(self.surface)
        return self.send(pygame.MOUSEBUTTONUP, pos=positions[-1], button=1)

    def settle(self):
        """Runs frames until nothing moves, and gives the pixels."""
        for _ in range(600):
            self.view.update(1 / 30)
            self.view.draw(self.surface)
            if not self.view.animating:
                return pygame.image.tobytes(self.surface, "RGB")
        raise AssertionError("the view never came to rest")


@pytest.fixture
def bench():
    pygame.display.init()
    pygame.display.set_mode((8, 8))
    boards = {"grid": grid, "regions": regions, "rooms": rooms}
    yield lambda kind: Bench(kind if isinstance(kind, Board) else boards[kind]())
    pygame.display.quit()
