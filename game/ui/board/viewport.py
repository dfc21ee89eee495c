"""Which part of a board is in sight, and how that follows the play."""

import math
from collections.abc import Iterable
from copy import copy
from typing import NamedTuple

import pygame

from game.tiled.board import BoardKind
from game.tiled.geometry import Box
from game.ui.board.animation.effects import Effects
from game.ui.board.animation.motion import Laying
from game.ui.board.camera import Camera
from game.ui.board.camera.steering import Steering
from game.ui.board.layout import Layout, Plan
from game.ui.board.marks import Marks, Target
from game.ui.board.tabs import Tabs
from game.views.table import Form

LARGEST_FITTED_ROOM, READABLE_ROOM, READABLE_PAWN, READABLE_SQUARE, READABLE_MAP = 210, 60, 38, 33, 320
COARSE_GRID = 150
"""Spaces. With no more, the whole board says more than a closer look would."""


class Sight(NamedTuple):
    """The part of the board that is in sight."""

    floor: str
    camera: Camera
    pawn: float


class Viewport:
    """Positions are in the window's pixels."""

    def __init__(self, plan: Plan, closest: float) -> None:
        """`closest` is the size of a typical space at the closest zoom, in units of the interface."""
        self._plan, self._closest, board = plan, closest, plan.board
        self._marks = Marks()
        first = next((space.start.floor for space in board.spaces if space.start), (*board.floors, "")[0])
        self.floor = first if board.kind.is_laid else ""
        """Rooms: the floor in sight."""
        self.rect = pygame.Rect()
        self.tabs: dict[str, pygame.Rect] = {}
        """Rooms: each floor's tab."""
        self._layout = Layout(self._plan)
        self._camera = Camera(self._plan.unit)
        self._steering = Steering(self._camera)
        self._effects = Effects()
        self._scale, self._pawn = 1.0, math.inf
        self._wanted: tuple[Target | str, ...] = ()
        """What to reveal when the person lets go of the board."""
        self.resize(pygame.Rect(0, 0, 640, 480))

    @property
    def marks(self) -> Marks:
        return self._marks

    @marks.setter
    def marks(self, marks: Marks) -> None:
        before, self._marks = self._marks, marks
        if (marks.legal, marks.ghost) != (before.legal, before.ghost):
            self._frame()
        if marks.acting is None and not marks.legal and (before.acting or before.legal):
            self._steering.held = 0  # they have answered, and will want to see what comes of it

    def resize(self, rect: pygame.Rect, scale: float = 1.0) -> None:
        """Gives it its place. `scale` is window pixels to one unit of the interface, for its text and tabs."""
        if (rect, scale) == (self.rect, self._scale):
            return
        self.rect = self._steering.rect = rect.copy()
        self._scale = self._steering.scale = scale
        self._tabs = Tabs(self._plan.board.floors, rect.size, scale)
        self.tabs = {floor: place.move(rect.topleft) for floor, place in self._tabs.places.items()}
        left = self._tabs.column.width
        self._camera.rect = pygame.Rect(left, 0, rect.width - left, rect.height)
        self._camera.closest = self._closest * scale / self._plan.unit
        if self._plan.kind is BoardKind.ROOMS:
            self._camera.closest_fit = LARGEST_FITTED_ROOM * scale / self._plan.unit
        self._set_readable()
        self._frame()
        self._camera.arrive()

    @property
    def dragging(self) -> bool:
        return self._steering.dragging

    def box_of(self, what: str) -> pygame.Rect | None:
        """Where a space or piece is drawn, if it is on the floor in sight."""
        place = self._layout.find(what)
        if place is None or place[0] != self.floor:
            return None
        return self._camera.lens.rect(place[1]).move(self.rect.topleft)

    def tab_of(self, what: Target) -> pygame.Rect | None:
        """The tab of its floor, if that is not the one in sight."""
        place = self._layout.find(what)
        return self.tabs.get(place[0]) if place and place[0] != self.floor else None

    @property
    def margins(self) -> tuple[pygame.Rect, pygame.Rect]:
        """The empty columns to the left and right of the board. They may have no width."""
        room, board = self._camera.rect, self._camera.lens.rect(self._camera.bounds)
        left = pygame.Rect(room.left, room.top, max(0, board.left - room.left), room.height)
        right = pygame.Rect(board.right, room.top, max(0, room.right - board.right), room.height)
        return left.move(self.rect.topleft), right.move(self.rect.topleft)

    def look_closely(self, close: bool) -> None:
        """A fine grid or a map of regions that is small: fitting shows only the part that was last revealed, larger."""
        if self._plan.kind is BoardKind.GRID and len(self._plan.board.spaces) > COARSE_GRID:
            self._camera.readable = close * self._scale * READABLE_SQUARE / self._plan.unit
        elif self._plan.kind is BoardKind.REGIONS:
            self._camera.readable = close * self._scale * READABLE_MAP / max(1, self._plan.paper.height)
        self._frame()

    def look_like(self, other: "Viewport") -> None:
        """Takes over the zoom, the pan and the floor of a view of an earlier version of the map."""
        if (other._plan.kind, other._plan.unit) == (self._plan.kind, self._plan.unit):
            self._camera, self._steering = other._camera, other._steering
            self.floor = other.floor if other.floor in self._plan.board.floors else self.floor
        self.resize(other.rect, other._scale)

    @property
    def sight(self) -> Sight:
        return Sight(self.floor, copy(self._camera), self._pawn)

    def return_to(self, sight: Sight) -> None:
        """Shows that part again at once, with no marks and nothing moving."""
        self._effects, self._marks, self._steering.pointer = Effects(), Marks(), None
        self._steering.held, self._wanted, self._pawn = 0, (), sight.pawn
        self._set_readable()
        self.floor = sight.floor if sight.floor in self._plan.board.floors else self.floor
        self._frame()
        self._camera.return_to(sight.camera)

    def shares_floor(self, one: str, others: Iterable[Target]) -> bool:
        here = self._layout.find(one)
        return here is not None and any((place := self._layout.find(other)) and place[0] == here[0] for other in others)

    def reveal(self, *what: Target | str, at_once: bool = False) -> None:
        """Pans as little as brings them into sight. Where not all fit, or they are on several floors, it shows
        the first if that is an id, and else the one that is nearest already. It waits for a drag to end."""
        self._wanted = what if self.dragging else ()
        if not self.dragging:
            self._steering.held = 0
            first = self._layout.pieces.get(what[0]) if what and isinstance(what[0], str) else None
            self._look_at(what, first.size if first and first.piece.look.form is Form.PAWN else math.inf)
        if at_once:
            self._camera.arrive()

    def follow(self, *what: Target | str) -> None:
        """Reveals what needs no answer, unless a person is steering the view or has just done so."""
        self._look_at(what)

    def _look_at(self, what: tuple[Target | str, ...], pawn: float = math.inf) -> None:
        places = [place for each in what if (place := self._layout.find(each))]
        if what and not isinstance(what[0], str):
            places.sort(key=lambda place: (place[0] != self.floor, math.dist(place[1].centre, self._camera.centre)))
        if places:
            self._bring(places[0][0], [box for floor, box in places if floor == places[0][0]], pawn)

    def fit(self) -> None:
        """Shows the whole board, and goes on doing so as it grows, until someone zooms or pans."""
        self._camera.fit()

    def show_floor(self, floor: str) -> None:
        """Rooms: changes the floor in sight."""
        if floor != self.floor:
            self.floor = floor
            self._frame()
            self._camera.recentre()

    def _frame(self) -> None:
        """Tells the camera what there is to see: the floor, and any room that is about to join it."""
        rooms = [a.placement for a in self._effects.actions if isinstance(a, Laying)]
        rooms += [t.placement for t in (*self.marks.legal, self.marks.ghost) if t and t.placement]
        self._camera.frame(self._layout.bounds(self.floor, rooms))

    def _bring(self, floor: str, boxes: list[Box], pawn: float = math.inf) -> None:
        """`pawn` is the size of one that must be easy to make out, in however crowded a room."""
        if not self._steering.held:
            self._pawn = pawn
            self._set_readable()
            self.show_floor(floor)
            margin = self._plan.unit * (2 if self._plan.kind is BoardKind.GRID else 0.3)
            self._camera.reveal(
                Box.around(c for box in boxes for c in box.corners).grown(margin), boxes[0].grown(margin)
            )

    def _set_readable(self) -> None:
        if self._plan.kind is BoardKind.ROOMS:
            self._camera.readable = self._scale * max(READABLE_ROOM / self._plan.unit, READABLE_PAWN / self._pawn)

    def _tab_at(self, position: tuple[int, int] | None) -> str | None:
        return next((floor for floor, rect in self.tabs.items() if position and rect.collidepoint(position)), None)
