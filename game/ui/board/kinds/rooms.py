"""The scenery of laid rooms: the outdoors, the rooms, their names, and the ways on from them."""

import math
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass

import pygame

from game.files.content import Content
from game.files.phrases import capitalised
from game.tiled.board import Placement
from game.tiled.geometry import SIDES, Box
from game.ui.board.camera import Lens
from game.ui.board.drawing import washes
from game.ui.board.drawing.markers import Markers
from game.ui.board.drawing.scenery import Stage
from game.ui.board.kinds.walls import Side, Walls
from game.ui.board.layout import Layout, Plan, Site
from game.ui.board.slots import ABOVE_NAME
from game.ui.kit import paint, text, theme
from game.ui.kit.pictures import Pictures
from game.ui.kit.theme import Face
from game.views.table import Badge, Look, SpaceView

OUTSIDE_ROOMS = 4
"""How many rooms wide one tile of the outdoors is."""
OUTSIDE_PIXELS = 768
SHADOW = 0.12
SMALLEST_NAMED = 40
"""Plates would hide a room that is smaller than this, in units of the interface."""


@dataclass(frozen=True)
class Room:
    site: Site
    turns: int
    sides: tuple[Side, ...]
    look: Look


class RoomScenery:
    closest = 420.0

    def __init__(self, plan: Plan, content: Content, pictures: Pictures) -> None:
        self.coarse_zoom = 80 / plan.unit
        self._plan = plan
        self._pictures = pictures
        self.walls = Walls(plan, content)
        self._painted: set[str] = set()
        self._outsides: dict[str, pygame.Surface] = {}

    def ground(self, layout: Layout, floor: str) -> "RoomGround":
        laid = {(v.placement.column, v.placement.row): (site, v) for site, v in layout.on(floor) if v.placement}
        rooms = []
        for (column, row), (site, view) in laid.items():
            beyond = [laid.get((column + across, row + down)) for across, down in SIDES]
            sides = tuple(_side(view, n, other[1] if other else None) for n, other in enumerate(beyond))
            sides = () if self._plan.has_tiles else sides
            rooms.append(Room(site, view.placement.turns if view.placement else 0, sides, view.look))
        return RoomGround(self.walls, self._outside(floor), layout.unit, tuple(rooms))

    def prepare(self, layout: Layout, floor: str, at_once: bool) -> bool:
        """Paints the laid rooms of every floor before they are needed: one, or all `at_once`. True to call again."""
        if at_once and not self._plan.still:
            for each in self._plan.board.floors:
                self._outside(each)
        # Where there are more rooms than can be kept, this must still come to an end.
        laid = [room for room in layout.sites if room in self._plan.spaces]
        due = [room for room in laid if room not in self._painted and not self.walls.has(room)]
        due = [room for room in due if not self._plan.still or layout.sites[room].floor == floor]
        due.sort(key=lambda room: layout.sites[room].floor != floor)
        for room in due if at_once else due[:1]:
            self.walls.patch(room)
            self._painted.add(room)
        return bool(due) and not at_once

    def dress(self, stage: Stage, markers: Markers) -> None:
        figures, unit = stage.figures, stage.unit
        for site, view in stage.spaces():
            look, box = view.look, Box(*stage.lens.point(site.outline[0]), *stage.lens.point(site.outline[2]))
            for side in view.open_doors:
                door = stage.lens.point(stage.layout.door(site.id, side).centre)
                way = door[0] + SIDES[side][0] * unit * 0.04, door[1] + SIDES[side][1] * unit * 0.04
                stage.put(figures.pointer(theme.PARCHMENT, unit * 0.14, side), center=way)
                markers.keep_off(stage.lens.rect(stage.layout.door(site.id, side).grown(-0.03 * stage.layout.unit)))
            if look.picture:
                markers.reserve(stage.put(figures.picture(look.picture, unit * 0.42), center=box.at(0.5, 0.42)))
            if unit >= SMALLEST_NAMED * stage.scale and not self._plan.has_tiles:
                self._name(stage, markers, look.name, box)
            self._links(stage, markers, site, box)
            count = () if look.count is None else (Badge(None, str(look.count), ""),)
            self._badges(stage, markers, (*count, *look.badges), box)

    def loose(self, stage: Stage, room: str, turns: int) -> pygame.Surface:
        """A room that is not laid yet, at the size that it would be."""
        doors = {(side + turns) % 4 for side in self._plan.spaces[room].doors}
        sides = tuple(Side.SHUT if side in doors else Side.WALL for side in range(4))
        sides = () if self._plan.has_tiles else sides

        def draw(size: int) -> pygame.Surface:
            sprite = pygame.Surface((size, size))
            self.walls.paint(sprite, sprite.get_rect(), room, turns, sides)
            return sprite

        return stage.figures.sprites.get(("room", room, turns), stage.unit, draw)

    def ghost(self, stage: Stage, markers: Markers, room: str, placement: Placement, look: Look | None) -> None:
        """A room as it would lie, with an arrow through each of its doors."""
        rect = stage.lens.rect(self._plan.room(room, placement).box)
        sprite = self.loose(stage, room, placement.turns).copy()
        sprite.set_alpha(255 if self._plan.has_tiles else 225)
        paint.halo(stage.surface, rect, round(16 * stage.scale), theme.AMBER, 200)
        stage.put(sprite, center=rect.center)
        paint.box(stage.surface, rect.inflate(4, 4), None, 4, theme.AMBER_BRIGHT, stage.within(stage.unit / 45, 3, 6))
        for door in () if self._plan.has_tiles else self._plan.spaces[room].doors:
            side = (door + placement.turns) % 4
            way = rect.centerx + SIDES[side][0] * rect.width / 2, rect.centery + SIDES[side][1] * rect.height / 2
            stage.put(stage.figures.pointer(theme.AMBER_BRIGHT, stage.unit * 0.2, side), center=way)
        box = Box(*rect.topleft, *rect.bottomright)
        if not self._plan.has_tiles:
            self._name(stage, markers, self._plan.spaces[room].name, box)
        self._badges(stage, markers, look.badges if look else (), box)

    def _badges(self, stage: Stage, markers: Markers, badges: tuple[Badge, ...], box: Box) -> None:
        for badge in badges:
            sprite = stage.figures.badge(badge, max(stage.unit * 0.19, 16 * stage.scale))
            markers.put(sprite, _along_walls(box, sprite.size, from_left=False))

    def _name(self, stage: Stage, markers: Markers, name: str, box: Box) -> None:
        plate = stage.figures.nameplate(name, stage.unit, stage.scale)
        down = min(max(0.95, ABOVE_NAME + plate.height / stage.unit), 1.05)
        markers.reserve(stage.put(plate, midbottom=box.at(0.5, down)))

    def _links(self, stage: Stage, markers: Markers, site: Site, box: Box) -> None:
        """A sign for each link that leads out of a room: up or down to another floor, or across to another room."""
        layout, floors = stage.layout, self._plan.board.floors
        signs: dict[str, int] = {}
        for other in (layout.sites[name] for name in layout.linked(site.id)):
            if other.floor == site.floor or other.floor not in floors or site.floor not in floors:
                signs[layout.table.spaces[other.id].look.name] = 1
            else:
                signs[floor_name(other.floor)] = 0 if floors.index(other.floor) > floors.index(site.floor) else 2
        size = stage.within(stage.unit * 0.065, 11, 18)
        for words, turns in signs.items():
            fits = text.width(words, Face.BOLD, 20) * size / 20 + 2 * size < box.width * 0.74
            fits = fits and not layout.table.spaces[site.id].pieces
            plate = stage.figures.plate(f"     {words}" if fits else " ", size, theme.PANEL, theme.TEXT)
            rect = markers.put(plate, _along_walls(box, plate.size, from_left=True))
            arrow = stage.figures.pointer(theme.FOCUS, size * 1.1, turns)
            stage.put(arrow, center=(rect.x + rect.height / 2 + fits * size * 0.1, rect.centery))

    def _outside(self, floor: str) -> pygame.Surface | None:
        properties = self._plan.board.properties
        name = properties.get("outside_" + floor.lower().replace(" ", "_"), properties.get("outside"))
        if not isinstance(name, str) or self._pictures.shape(name) is None:
            return None
        if name not in self._outsides:
            picture = self._pictures.get(name, OUTSIDE_PIXELS)
            self._outsides[name] = flat = pygame.Surface(picture.size)
            flat.fill(theme.GROUND)
            flat.blit(picture, (0, 0))
        return self._outsides[name]


@dataclass(frozen=True)
class RoomGround:
    walls: Walls
    outside: pygame.Surface | None
    unit: float
    rooms: tuple[Room, ...]

    def features(self) -> Mapping[Hashable, Box]:
        return {
            (r.site, r.turns, r.sides, r.look.colour, r.look.dimmed, r.look.light): r.site.box.grown(0.4 * self.unit)
            for r in self.rooms
        }

    def paint(self, surface: pygame.Surface, lens: Lens) -> None:
        sight = lens.box(surface.get_rect())
        near = [room for room in self.rooms if room.site.box.grown(0.4 * self.unit).meets(sight)]
        self._outdoors(surface, lens, sight)
        for room in near:
            for side in (n for n, side in enumerate(room.sides) if side is Side.SHUT):
                spill = room.site.box.at(0.5 + SIDES[side][0] * 0.5, 0.5 + SIDES[side][1] * 0.5)
                washes.pool(surface, lens, Box.square(spill, 0.76 * self.unit), "#ffb04a")
        for room in near:
            washes.shadow(surface, lens, room.site.box, SHADOW * self.unit)
        for room in near:
            self.walls.paint(surface, lens.rect(room.site.box), room.site.id, room.turns, room.sides)
            washes.tint(surface, lens, room.site, room.look, self.unit / 3)
        for room in near:
            if room.look.light:
                washes.pool(surface, lens, washes.pool_box(room.site, 0.1 * self.unit), room.look.light)

    def _outdoors(self, surface: pygame.Surface, lens: Lens, sight: Box) -> None:
        surface.fill(theme.GROUND)
        if self.outside is None:
            return
        width = OUTSIDE_ROOMS * self.unit
        height = max(width * self.outside.height / self.outside.width, self.unit / 4)
        for column in range(math.floor(sight.left / width), math.ceil(sight.right / width)):
            for row in range(math.floor(sight.top / height), math.ceil(sight.bottom / height)):
                whole = lens.rect(Box(column * width, row * height, (column + 1) * width, (row + 1) * height))
                washes.lay(surface, self.outside, self.outside, whole)


def _along_walls(room: Box, size: tuple[int, int], from_left: bool) -> Iterator[pygame.Rect]:
    """Places in a room, down its side walls and then along the top."""
    inner = room.grown(-0.04 * room.width)
    sides = (inner.left, inner.right - size[0])[:: 1 if from_left else -1]
    for y in (inner.top, inner.top + size[1], inner.top + 2 * size[1]):
        yield from (pygame.Rect((round(x), round(y)), size) for x in sides)
    yield pygame.Rect((round(inner.centre[0] - size[0] / 2), round(inner.top)), size)


def floor_name(floor: str) -> str:
    return capitalised(floor.replace("_", " "))


def _side(view: SpaceView, side: int, beyond: SpaceView | None) -> Side:
    if side not in view.doors:
        return Side.WALL
    if beyond is None:
        return Side.SHUT if side in view.open_doors else Side.BLOCKED
    return Side.PASSAGE if (side + 2) % 4 in beyond.doors else Side.BLOCKED
