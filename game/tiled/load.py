"""Loads a Tiled map as a board, or only as a drawing."""

from collections.abc import Mapping
from dataclasses import replace

from game.files.content import Content
from game.files.problems import ScenarioError, Where, suggestion
from game.tiled.board import Board, BoardKind, Space
from game.tiled.boards.grid import GRIDS, GridReader
from game.tiled.boards.regions import RegionReader
from game.tiled.boards.rooms import RoomReader
from game.tiled.boards.table import TableReader
from game.tiled.boards.tiles import TileReader
from game.tiled.drawing import Drawing
from game.tiled.format.map_file import read_map
from game.tiled.format.model import Properties, Reference, TiledMap, plain_name
from game.tiled.format.reading import Reading
from game.tiled.format.stamping import drawing_of
from game.tiled.spatial import PATIENCE, CrowdedError

_READERS = {
    BoardKind.GRID: GridReader,
    BoardKind.REGIONS: RegionReader,
    BoardKind.ROOMS: RoomReader,
    BoardKind.TABLE: TableReader,
    BoardKind.TILES: TileReader,
}
BOARDS = tuple(dict.fromkeys([*(kind.value for kind in BoardKind), *(name.replace("_", " ") for name in GRIDS)]))
"""What the map property `board` may be."""


def load_drawing(content: Content, name: str, where: Where) -> Drawing:
    """The picture of any map. `where` is the place that asks for it. Raises ScenarioError."""
    reading = Reading(content, check_pictures=True)
    tiled = read_map(reading, name, where)
    if reading.errors:
        raise reading.failure()
    drawing = drawing_of(reading, tiled)
    if drawing.stamps or plain_name(str(tiled.properties.get("board", ""))) != BoardKind.REGIONS:
        return drawing
    try:
        return load_board(content, name, where).drawing
    except ScenarioError:  # a faulty map is drawn all the same
        shapes = (item.points for tag in ("region", "spot") for item in tiled.objects(tag))
        return replace(drawing, outlines=tuple(tuple(points) for points in shapes if len(points) > 2))


def load_board(content: Content, name: str, where: Where, *, check_pictures: bool = True) -> Board:
    """The board that a map describes. `where` is the place that asks for it. Raises ScenarioError.

    Every file that the board depends on, and no picture, is left in `content.used`.
    """
    reading = Reading(content, check_pictures)
    tiled = read_map(reading, name, where)
    kind = _kind(reading, tiled)
    if kind is None or not reading.sound:
        raise reading.failure()
    try:
        graph = _READERS[kind](reading, tiled).graph()
    except CrowdedError:
        reading.stop(tiled.where, f"more than the limit of {PATIENCE} objects lie on one another; delete the copies")
    if reading.errors:
        raise reading.failure()
    drawing = drawing_of(reading, tiled)
    if kind is BoardKind.REGIONS and not drawing.stamps:
        drawing = replace(drawing, outlines=tuple(space.outline for space in graph.spaces))
    names = {item.id: plain_name(item.name) for item in tiled.objects()} | dict(graph.space_of)
    spaces = tuple(_resolved_space(space, names) if space.properties else space for space in graph.spaces)
    properties = _resolved(tiled.properties, names)
    links, warnings = tuple(graph.links), tuple(reading.warnings)
    pictures = reading.pictures
    board = Board(kind, name, spaces, links, drawing, properties, graph.floors, warnings, pictures, graph.lattice)
    legs = tuple(replace(leg, properties=_resolved(leg.properties, names)) for leg in graph.legs)
    return replace(board, legs=legs, areas=graph.areas)


def _kind(reading: Reading, tiled: TiledMap) -> BoardKind | None:
    typed = str(tiled.properties.get("board", ""))
    if plain_name(typed) in GRIDS:
        return BoardKind.GRID
    if plain_name(typed) in _READERS:
        return BoardKind(plain_name(typed))
    if typed:
        advice = suggestion(typed, BOARDS) or "; make it grid, regions, rooms, tiles or table"
        reading.error(tiled.place_of("board"), f'the map property "board" is "{typed}"{advice}')
    elif reading.sound:
        near = next((name for name in tiled.properties if suggestion(name, ["board"])), "board")
        kinds = "grid, regions, rooms, tiles or table"
        advice = f'in Tiled, choose Map > Map Properties and add the text property "board": {kinds}'
        reading.error(tiled.place_of(near), f"the map does not say what kind of board it is; {advice}")
    return None


def _resolved_space(space: Space, names: Mapping[int, str]) -> Space:
    parts = tuple(replace(part, properties=_resolved(part.properties, names)) for part in space.parts)
    return replace(space, properties=_resolved(space.properties, names), parts=parts)


def _resolved(properties: Properties, names: Mapping[int, str]) -> dict[str, object]:
    """A property of type object becomes the id of that object's space, or else the object's name."""

    def resolve(value: object) -> object:
        if isinstance(value, Reference):
            return names.get(value.target)
        if isinstance(value, dict):
            return _resolved(value, names)
        return tuple(map(resolve, value)) if isinstance(value, tuple) else value

    return {name: resolve(value) for name, value in properties.items()}
