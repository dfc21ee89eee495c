"""The open doors of a board of rooms. A new room changes only its neighbours', so the rest are carried over."""

from game.rules.runtime.graph import EARLIER, Cell, Graph, around, cell_of
from game.rules.runtime.values import Door, Thing

_KEY = "doorways"


class Doorways:
    __slots__ = ("by_floor", "by_room", "gaps")

    def __init__(self, by_room: dict[Thing, tuple[Door, ...]], by_floor: dict[str, int]) -> None:
        self.by_room, self.by_floor = by_room, by_floor
        self.gaps: dict[Cell, tuple[int, frozenset[int]]] = {}
        """What `gap` has given."""

    def add(self, graph: Graph, room: Thing) -> None:
        """Looks at a room's doors, for the first time or again."""
        floor, before = graph.placed[room].floor, self.by_room.get(room, ())
        doors = self.by_room[room] = tuple([tuple.__new__(Door, (room, side)) for side in graph.open_sides(room)])
        self.by_floor[floor] = self.by_floor.get(floor, 0) + len(doors) - len(before)

    def gap(self, graph: Graph, cell: Cell) -> tuple[int, frozenset[int]]:
        """How many open doors of the floor do not lead to the cell, and the cell's sides with nothing beyond them."""
        others, free = self.by_floor.get(cell[0], 0), []
        for side, other in enumerate(map(graph.cells.get, around(cell))):
            if other is None:
                free.append(side)
            elif (other, (side + 2) % 4) in self.by_room[other]:
                others -= 1
        found = self.gaps[cell] = others, frozenset(free)
        return found


def doorways(graph: Graph) -> Doorways:
    found: Doorways | None = graph.remembered.get(_KEY)
    if found is None:
        room, earlier = graph.remembered.get(EARLIER, (None, {}))
        if known := earlier.get(_KEY):
            found = Doorways(dict(known.by_room), dict(known.by_floor))
            changed = [room, *filter(None, map(graph.cells.get, around(cell_of(graph.placed[room]))))]
        else:
            found, changed = Doorways({}, {}), list(graph.placed)
        for room in changed:
            found.add(graph, room)
        graph.remembered[_KEY] = found
    return found
