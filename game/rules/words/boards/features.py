"""Functions that follow a road, town or field across tiles. Such a feature is a list of parts."""

from collections.abc import Sequence

from game.rules.runtime.board.features import as_drawn, joined, open_sides
from game.rules.runtime.graph import Graph, cell_of
from game.rules.runtime.limits import counted, short, spend
from game.rules.runtime.state import State
from game.rules.runtime.values import Site, Thing
from game.rules.words.boards.tiles import tile_word

_PARTS = "list of part"
_SITE = {"site": "site"}


def _board(state: State, site: Site | None) -> Graph:
    """Only its cells and placements count, as they would be with a tile at the site."""
    graph = state.graph
    if site is None:
        return graph
    spend(state, len(graph.placed) >> 3)
    tried: tuple[Site, Graph] | None = graph.remembered.get("tried")  # a hint asks many times about one site
    if tried is None or tried[0] != site:
        cells = {cell: tile for cell, tile in graph.cells.items() if tile is not site.c_room}
        cells[cell_of(site.placement)] = site.c_room
        tried = site, Graph({}, (), cells, {**graph.placed, site.c_room: site.placement}, {})
        graph.remembered["tried"] = tried
    return tried[1]


def _feature(state: State, graph: Graph, part: Thing) -> tuple[Thing, ...]:
    found = joined(graph, part)
    spend(state, len(found))
    return found


@tile_word("feature_of", "feature_of(follower.place)", {"part": "part"}, _SITE, gives=_PARTS)
def feature_of(state: State, part: Thing, site: Site | None = None) -> tuple[Thing, ...]:
    """The part and all that are joined to it across tiles: the same list from any of them. With `site`, as it would
    be with a tile laid there."""
    return _feature(state, _board(state, site), part)


@tile_word("features", "features(tile.parts)", {"parts": _PARTS}, _SITE, gives=f"list of {_PARTS}")
def features(state: State, parts: Sequence[Thing], site: Site | None = None) -> tuple[tuple[Thing, ...], ...]:
    """The features that these parts belong to, each once. Parts of tiles that are not laid are left out."""
    graph, found, seen = _board(state, site), [], set[Thing]()
    for part in counted(state, parts):
        if as_drawn(part) and part not in seen and part.ends[0] in graph.placed:
            found.append(feature := _feature(state, graph, part))
            seen.update(feature)
    return tuple(found)


@tile_word("open_ends", "open_ends(feature) == 0", {"parts": _PARTS}, _SITE, gives="number")
def open_ends(state: State, parts: Sequence[Thing], site: Site | None = None) -> int:
    """At how many sides these parts stop with no tile beyond. A feature with none is finished."""
    graph = _board(state, site)
    return sum(open_sides(graph, part) for part in dict.fromkeys(filter(as_drawn, counted(state, parts))))


@tile_word("tiles_of", "count(tiles_of(feature))", {"parts": _PARTS}, gives="list of space", reads=False)
def tiles_of(state: State, parts: Sequence[Thing]) -> tuple[Thing, ...]:
    """The tiles that these parts lie on, each once."""
    return tuple(dict.fromkeys(part.ends[0] for part in counted(state, parts) if as_drawn(part)))


@tile_word("pieces_on", "pieces_on(feature_of(part))", {"parts": _PARTS}, gives="list of piece")
def pieces_on(state: State, parts: Sequence[Thing]) -> tuple[Thing, ...]:
    """The pieces that stand on any of these parts."""
    return short([piece for part in counted(state, parts) for piece in state.slots[part.f_pieces]])
