"""Follows the parts of tiles across their sides."""

from collections.abc import Iterator

from game.rules.runtime.graph import Graph, beside, cell_of
from game.rules.runtime.limits import RuleFault, describe
from game.rules.runtime.values import Thing, Value
from game.tiled.board import Part


def as_drawn(part: Value) -> Part:
    if not isinstance(part, Thing) or not isinstance(part.drawn, Part):
        raise RuleFault(f"{describe(part)} is not a part of a tile")
    return part.drawn


def _beyond(graph: Graph, part: Thing) -> Iterator[tuple[int, Thing | None, int]]:
    """For each third of a side that the part reaches: the side, the tile beyond, and that tile's third as painted."""
    reaches, at = as_drawn(part).reaches, graph.placed.get(part.ends[0])
    for painted in reaches:
        side, along = divmod((painted + 3 * (at.turns if at else 0)) % 12, 3)
        other = graph.cells.get(beside(cell_of(at), side)) if at else None
        yield side, other, (3 * (side + 2 - graph.placed[other].turns) + 2 - along) % 12 if other else 0


def joined(graph: Graph, part: Thing) -> tuple[Thing, ...]:
    terrain = as_drawn(part).terrain
    found: tuple[Thing, ...] | None = graph.remembered.get(("feature", part))
    if found is None:
        queue, seen = [part], {part}
        for here in queue:
            for _, tile, third in _beyond(graph, here):
                for other in tile.fixtures if tile else ():
                    if other not in seen and third in (drawn := as_drawn(other)).reaches and drawn.terrain == terrain:
                        seen.add(other)
                        queue.append(other)
        found = tuple(sorted(queue, key=lambda each: each.f_place))
        graph.remembered.update({("feature", each): found for each in found})
    return found


def open_sides(graph: Graph, part: Thing) -> int:
    found: int | None = graph.remembered.get(("open", part))
    if found is None:
        found = graph.remembered["open", part] = len({side for side, tile, _ in _beyond(graph, part) if not tile})
    return found
