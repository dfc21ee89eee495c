"""Where every space and piece of a position lies on the board."""

import math
import statistics
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from game.tiled.board import Board, BoardKind, Placement, Space
from game.tiled.geometry import SIDES, Box, Point, area, clockwise, inside, mitres, turned
from game.ui.board import slots
from game.ui.board.arranging import arranged
from game.ui.board.marks import Target, TargetKind
from game.ui.board.slots import Slot
from game.ui.board.tracks import Track, tracks_of
from game.ui.kit.theme import SEAT_COLOURS
from game.views.table import Form, Look, PieceView, SpaceView, Table

PART = 0.27
"""The width of a part's disc, in sides of a tile."""
NO_TABLE = Table(0, None, {}, (), ())


@dataclass(frozen=True)
class Site:
    """A space's shape where it lies. Only rooms have a floor."""

    id: str
    floor: str
    outline: tuple[Point, ...]
    centre: Point

    @cached_property
    def box(self) -> Box:
        return Box.around(self.outline)

    @cached_property
    def inward(self) -> tuple[Point, ...]:
        return mitres(self.outline, closed=True)

    def holds(self, point: Point) -> bool:
        return self.box.holds(point) and inside(point, self.outline)


class Plan:
    """What is the same in every position."""

    def __init__(self, board: Board, still: bool = False) -> None:
        self.still = still
        """Only one picture is wanted, so nothing is painted ahead."""
        self.board = board
        self.kind = BoardKind.ROOMS if board.kind.is_laid else board.kind
        """Tiles are laid out as rooms are."""
        self.has_tiles = board.kind is BoardKind.TILES
        self.parts = {part.id: (space.id, part.offset) for space in board.spaces for part in space.parts}
        self.spaces = {space.id: space for space in board.spaces}
        self.sites = {s.id: Site(s.id, "", clockwise(s.outline), s.centre) for s in board.spaces}
        self.paper = Box(0, 0, board.drawing.width, board.drawing.height)
        sizes = [math.sqrt(area(site.outline)) for site in self.sites.values()]
        typical = board.lattice.standing_room if board.kind is BoardKind.GRID else statistics.median(sizes or [1])
        self.unit = float(max(round(typical), 1))
        """The side of a typical space."""
        self.pictured = frozenset(s.id for s in board.spaces if s.spot and board.drawing.pictures)
        """The spots, where the map has a picture to show them. They get no outline, name or dotted route."""
        self.painted = frozenset(leg.id for leg in board.legs if leg.painted and board.drawing.pictures)
        """The links that the map's picture shows. They are drawn only once they are owned or dimmed."""

    @cached_property
    def tracks(self) -> dict[str, Track]:
        return tracks_of(self.board, self.unit)

    @cached_property
    def track_sites(self) -> dict[str, Site]:
        return {id: Site(id, "", track.outline(1.2), track.at(0.5)) for id, track in self.tracks.items()}

    def room(self, room: str, placement: Placement) -> Site:
        box = Box.square(((placement.column + 0.5) * self.unit, (placement.row + 0.5) * self.unit), self.unit)
        return Site(room, placement.floor, box.corners, box.centre)

    def part(self, id: str, placement: Placement) -> Site:
        """A disc around where its pieces stand, on a tile that lies so."""
        x, y = self.parts[id][1]
        centre = turned(self.room("", placement).centre, (x * self.unit, y * self.unit), 90 * placement.turns)
        rim = [turned(centre, (PART / 2 * self.unit, 0), 30 * n) for n in range(12)]
        return Site(id, placement.floor, tuple(rim), centre)

    def squares(self, space: Space) -> list[Box]:
        lattice = self.board.lattice
        if not lattice.is_plain:
            return [Box.square(lattice.middle(cell), self.unit) for cell in space.cells]
        if len(space.cells) < 2:
            return [self.sites[space.id].box]
        return [Box.around(lattice.outline(cell)) for cell in space.cells]

    def squared(self, point: Point) -> Point:
        """Where a point would be if the cells were squares in Tiled's columns and rows, 100 wide."""
        lattice = self.board.lattice
        cell = lattice.at(point)
        (x, y), (width, height) = lattice.middle(cell), lattice.cell
        return 100 * (cell[0] + (point[0] - x) / width), 100 * (cell[1] + (point[1] - y) / height)


class Layout:
    def __init__(self, plan: Plan, table: Table = NO_TABLE) -> None:
        self.plan = plan
        self.table = table
        self.unit = plan.unit
        self.sites: dict[str, Site] = {}
        """Of the spaces, the links and the parts of tiles."""
        self._spaces: list[Site] = []
        self._fixtures: list[Site] = []
        self.slots: list[Slot] = []
        """From the back to the front."""
        for name, view in table.spaces.items():
            if name in plan.sites:
                self.sites[name] = plan.room(name, view.placement) if view.placement else plan.sites[name]
                self._spaces.append(self.sites[name])
            elif name in plan.parts and (at := table.spaces[plan.parts[name][0]].placement):
                self.sites[name] = plan.part(name, at)
                self._fixtures.append(self.sites[name])
            elif name in plan.track_sites:
                self.sites[name] = plan.track_sites[name]
                self._fixtures.append(self.sites[name])
            else:
                continue
            self.slots += self.share(name, view.pieces)
        self.slots.sort(key=lambda slot: slot.order)
        self.pieces = {name: slot for slot in self.slots for name in _ids(slot.piece) if name}
        """By id. A carried piece has its carrier's slot."""

    def shows(self, table: Table) -> bool:
        """Whether the board would look just the same in another position."""
        colours = ([seat.look.colour for seat in each.seats] for each in (table, self.table))
        return (table.spaces, table.links, next(colours)) == (self.table.spaces, self.table.links, next(colours))

    def share(self, space: str, pieces: Sequence[PieceView]) -> list[Slot]:
        return arranged(pieces, space, partial(self._pack, space), partial(self._cover, space)) if pieces else []

    def _cover(self, space: str, look: Look) -> tuple[list[Point], float]:
        plan, own = self.plan, self.sites[space]
        views = {name: view for name in look.covers if name in plan.sites and (view := self.table.spaces.get(name))}
        sites = [
            plan.room(name, view.placement) if view.placement else plan.sites[name] for name, view in views.items()
        ]
        middles = dict.fromkeys(site.centre for site in (own, *sites) if site.floor == own.floor)
        if plan.kind is BoardKind.REGIONS and space in plan.spaces and not plan.spaces[space].spot:
            return [(x, y - 0.27 * self.unit) for x, y in middles], 0.26 * self.unit  # clear of the counters
        if plan.kind is BoardKind.ROOMS and look.form is not Form.PLAIN:
            return [(x, y - 0.16 * self.unit) for x, y in middles], 0.46 * self.unit  # above the names
        return list(middles), self.unit

    def _pack(self, space: str, pieces: Sequence[PieceView]) -> list[Slot]:
        if not pieces:
            return []
        site = self.sites[space]
        if self.plan.has_tiles:
            side = (1.2 * PART if space in self.plan.parts else 0.46) * self.unit
            return slots.on_square(pieces, space, Box.square(site.centre, side))
        if space not in self.plan.spaces:
            return slots.on_square(pieces, space, Box.square(site.centre, 1.7 * self.plan.tracks[space].width))
        if self.plan.kind is BoardKind.GRID:
            return slots.on_squares(pieces, space, self.plan.squares(self.plan.spaces[space]))
        if self.plan.kind is BoardKind.ROOMS:
            return slots.in_room(pieces, space, site.box)
        if self.plan.spaces[space].spot:
            return slots.on_square(pieces, space, Box.square(site.centre, min(site.box.width, site.box.height)))
        if self.table.spaces[space].look.figures:
            return slots.beside_army(pieces, space, site.centre, self.unit)
        return slots.in_region(pieces, space, site.centre, self.unit)

    def on(self, floor: str) -> Iterator[tuple[Site, SpaceView]]:
        return ((site, self.table.spaces[site.id]) for site in self._spaces if site.floor == floor)

    def fixtures(self) -> list[tuple[Site, SpaceView]]:
        """The links that are things, or the parts of the laid tiles."""
        return [(site, self.table.spaces[site.id]) for site in self._fixtures]

    def near(self, floor: str, point: Point) -> list[tuple[Site, SpaceView]]:
        """The spaces whose shape or doors may hold a point."""
        around = Box.square(point, self.unit)
        return [(site, view) for site, view in self.on(floor) if site.box.meets(around)]

    def slots_on(self, floor: str) -> list[Slot]:
        return [slot for slot in self.slots if self.sites[slot.space].floor == floor]

    def bounds(self, floor: str, coming: Iterable[Placement] = ()) -> Box:
        """What a fitted view shows. Around rooms that includes a little of where the next one may go."""
        if self.plan.kind is not BoardKind.ROOMS:
            return self.plan.paper
        corners = [corner for site, _ in self.on(floor) for corner in site.outline]
        corners += [corner for at in coming if at.floor == floor for corner in self.plan.room("", at).outline]
        return Box.around(corners or [(0, 0), (self.unit, self.unit)]).grown(0.25 * self.unit)

    def walkable(self, a: str, b: str) -> bool:
        """Whether a step between two spaces crosses the board, rather than jumping over it or off the floor."""
        first, second = self.sites[a], self.sites[b]
        if self.plan.kind is BoardKind.REGIONS:
            return True
        return first.floor == second.floor and first.box.grown(1).meets(second.box)

    def sided(self, colour: str | None) -> bool:
        """Whether a colour stands for a side, and so has a shape. Any other would borrow some side's."""
        return colour is not None and (colour in SEAT_COLOURS or any(s.look.colour == colour for s in self.table.seats))

    def linked(self, space: str) -> list[str]:
        """The spaces that a teleport, route or stair leads to from here."""
        ends = [link.b for link in self.table.links if link.a == space]
        ends += [link.a for link in self.table.links if link.b == space and not link.one_way]
        return [end for end in dict.fromkeys(ends) if end in self.sites]

    def door(self, room: str, side: int) -> Box:
        """Where a door is clicked: across the wall and mostly beyond it."""
        (x, y), (across, down) = self.sites[room].centre, SIDES[side % 4]
        return Box.square((x + across * 0.56 * self.unit, y + down * 0.56 * self.unit), 0.34 * self.unit)

    def find(self, what: Target | str) -> tuple[str, Box] | None:
        """The floor of a target, or of a space or piece by id, and a box centred on it."""
        kind, name = (None, what) if isinstance(what, str) else (what.kind, what.id)
        if isinstance(what, Target) and what.placement:
            return what.placement.floor, self.plan.room(name, what.placement).box
        if kind is not TargetKind.PIECE and name in self.sites:
            site = self.sites[name]
            if isinstance(what, Target) and kind is TargetKind.DOOR:
                return site.floor, self.door(name, what.side)
            return site.floor, site.box if name in self.plan.parts else Box.square(site.centre, self.unit)
        if kind in (None, TargetKind.PIECE) and name in self.pieces:
            slot = self.pieces[name]
            floor = self.sites[slot.space].floor
            return floor, slot.pose(floor).box
        return None


def _ids(piece: PieceView) -> Iterator[str]:
    yield piece.look.id
    for carried in piece.carried:
        yield from _ids(carried)
