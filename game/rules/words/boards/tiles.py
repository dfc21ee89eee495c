"""Functions of tiles that are matched by their sides: what meets what, and where a tile fits."""

from functools import partial

from game.rules.compiler.expressions.functions import function
from game.rules.runtime.graph import Cell, Graph, beside, cell_of
from game.rules.runtime.limits import RuleFault, describe, short, spend, whole
from game.rules.runtime.state import State
from game.rules.runtime.values import SIDES, Site, Thing, Value
from game.tiled.board import BoardKind, Placement, Space

tile_word = partial(function, boards=(BoardKind.TILES,), reads=True)
_SIDE = {"tile": "any", "way": "direction"}


def _design(tile: Value) -> Space:
    if not isinstance(tile, Thing) or tile.space is None:
        raise RuleFault(f"{describe(tile)} is not a tile")
    return tile.space


def _lying(graph: Graph, tile: Value) -> Site:
    """A site is a tile as it would lie."""
    if isinstance(tile, Site):
        return tile
    _design(tile)
    if tile not in graph.placed:
        raise RuleFault(f"{describe(tile)} is not laid")
    return Site(tile, graph.placed[tile])


def _side(way: Value) -> int:
    if way not in SIDES:
        raise RuleFault(f"a tile has no side {describe(way)}; it has north, east, south and west")
    return SIDES.index(way)


def _terrain(tile: Thing, turns: int, side: int) -> str:
    return _design(tile).sides[(side - turns) % 4]


def _met(graph: Graph, cell: Cell, side: int) -> str | None:
    other = graph.cells.get(beside(cell, side))
    return None if other is None else _terrain(other, graph.placed[other].turns, side + 2)


def _border(state: State) -> dict[Cell, tuple[str | None, ...]]:
    """The empty cells beside the laid tiles, in reading order, each with the terrains that it faces."""
    graph = state.graph
    found: dict[Cell, tuple[str | None, ...]] | None = graph.remembered.get("border")
    if found is None:
        empty = {beside(cell, side) for cell in graph.cells for side in range(4)} - graph.cells.keys()
        cells = sorted(empty, key=lambda cell: cell[::-1])
        graph.remember("border", found := {c: tuple([_met(graph, c, side) for side in range(4)]) for c in cells})
    spend(state, len(found))
    return found


@tile_word("sites_for", "sites_for(first(bag.pieces))", {"tile": "space"}, {"matching": "truth"}, gives="list of site")
def sites_for(state: State, tile: Thing, matching: bool = True) -> tuple[Site, ...]:
    """Every place beside the laid [tiles](tiles.md), with every turn, where each side meets its own terrain or
    nothing; with `matching=false`, whatever it meets. Turns that come to the same are given once."""
    design = _design(tile)
    ways = {turns: [design.sides[(side - turns) % 4] for side in range(4)] for turns in design.turns}
    return short(
        [
            Site(tile, Placement(*cell, turns))
            for cell, (north, east, south, west) in _border(state).items()
            for turns, (n, e, s, w) in ways.items()
            if not matching or ((north or n) == n and (east or e) == e and (south or s) == s and (west or w) == w)
        ]
    )


@tile_word(
    "site_beside",
    "site_beside(drawn, spring, east, turns=1)",
    {"tile": "space", "other": "space", "way": "direction"},
    {"turns": "number"},
    gives="site",
)
def site_beside(state: State, tile: Thing, other: Thing, way: str, turns: int = 0) -> Site:
    """The site for a tile on that side of a laid one, after so many quarter turns clockwise. It need not fit."""
    cell = beside(cell_of(_lying(state.graph, other).placement), _side(way))
    return Site(tile, Placement(*cell, _design(tile).turns[whole(turns, "the number of turns") % 4]))


@tile_word("side_of", 'side_of(tile, north) == "road"', _SIDE, gives="text")
def side_of(state: State, tile: Value, way: str) -> str:
    """The terrain on that side of a tile as it lies, or of a site; as it is painted, if it is not laid."""
    if isinstance(tile, Thing) and tile not in state.graph.placed:
        return _terrain(tile, 0, _side(way))
    tile, placement = _lying(state.graph, tile)
    return _terrain(tile, placement.turns, _side(way))


@tile_word("side_met", "side_met(site, way) == side_of(site, way)", _SIDE, gives="text")
def side_met(state: State, tile: Value, way: str) -> str | None:
    """The terrain that a laid tile or a site meets on that side; none if no tile lies there."""
    return _met(state.graph, cell_of(_lying(state.graph, tile).placement), _side(way))


@tile_word("turns_of", "turns_of(tile) == 2", {"tile": "any"}, gives="number")
def turns_of(state: State, tile: Value) -> int:
    """How many quarter turns clockwise a laid tile or a site has, from 0 to 3."""
    return _lying(state.graph, tile).placement.turns


@tile_word("tiles_around", "count(tiles_around(tile)) == 8", {"tile": "any"}, gives="list of space")
def tiles_around(state: State, tile: Value) -> tuple[Thing, ...]:
    """The tiles in the eight places around a laid tile or a site."""
    floor, column, row = cell_of(_lying(state.graph, tile).placement)
    around = [(floor, column + x, row + y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
    return tuple([state.graph.cells[cell] for cell in around if cell in state.graph.cells])
