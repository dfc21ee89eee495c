"""Functions and steps for a board that is laid out room by room."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import chain

from game.rules.compiler.body import Body
from game.rules.compiler.declarations.kinds import SITE
from game.rules.compiler.expressions.functions import function
from game.rules.reading.shapes import EXPRESSION
from game.rules.reading.steps import Step
from game.rules.runtime.board.doorways import doorways
from game.rules.runtime.graph import Cell, around, beside, cell_of, doors_of
from game.rules.runtime.inline import inline
from game.rules.runtime.limits import RuleFault, counted, describe, spend
from game.rules.runtime.state import State
from game.rules.runtime.values import Door, Site, Thing, Value
from game.rules.words.step import change, step
from game.tiled.board import BoardKind, Placement

_ROOM = {"room": "space"}
_word = partial(function, tolerated=True, boards=(BoardKind.ROOMS,))


@_word("floor_of", "floor_of(me.place) == upper", _ROOM, gives="text", reads=True)
@inline("state, room", "at = state.graph.placed.get(room); result = None if at is None else at.floor")
def floor_of(state: State, room: Thing) -> str | None:
    """The floor that a room lies on; none if it is not laid."""
    placement = state.graph.placed.get(room)
    return None if placement is None else placement.floor


@_word("open_doors", "open_doors([me.place])", {"rooms": "list of space"}, gives="list of door", reads=True)
def open_doors(state: State, rooms: Sequence[Thing]) -> tuple[Door, ...]:
    """The doors of these rooms with nothing beyond them. A door has `room`."""
    doors = doorways(state.graph).by_room
    if len(rooms) == 1:
        return doors.get(rooms[0], ())
    return tuple(chain.from_iterable(filter(None, map(doors.get, counted(state, rooms)))))


@_word("sites", "sites(tile, door)", {**_ROOM, "door": "door"}, gives="list of site", reads=True)
def sites(state: State, room: Thing, door: Door) -> tuple[Site, ...]:
    """The different ways to turn a room so that it meets the door; empty if the floor does not suit it."""
    if room.space is None:
        raise RuleFault(f"{describe(room)} is not a room")
    cell = beside(cell_of(state.graph.placed[door.c_room]), door.side)
    if cell[0] not in room.space.floors or cell in state.graph.cells:
        return ()
    return tuple([tuple.__new__(Site, (room, at)) for at in _placements(room.space.doors, cell, door.side)])


@lru_cache(maxsize=4096)
def _placements(doors: tuple[int, ...], cell: Cell, side: int) -> tuple[Placement, ...]:
    """The quarter turns that bring one of the doors to face that side's, less those that give the same doors."""
    ways: dict[frozenset[int], int] = {}
    for turns in range(4):
        if (side + 2) % 4 in (turned := frozenset((door + turns) % 4 for door in doors)):
            ways.setdefault(turned, turns)
    return tuple([Placement(*cell, turns) for turns in ways.values()])


@_word("doors_left", "doors_left(site) > 0", {"site": "site"}, gives="number", reads=True)
def doors_left(state: State, site: Site) -> int:
    """How many open doors the floor would have with the room laid so."""
    graph, (room, placement) = state.graph, site
    cell, known = cell_of(placement), doorways(graph)
    others, free = known.gaps.get(cell) or known.gap(graph, cell)
    if (at := graph.placed.get(room)) and at.floor == placement.floor:
        beyond = around(cell_of(at))
        others -= sum([beyond[door.side] != cell for door in known.by_room[room]])
    return others + len(free.intersection(doors_of(room, placement)))


@_word(
    "neighbours_at",
    "hall in neighbours_at(site)",
    {"site": "site"},
    gives="list of space",
    reads=True,
    boards=(BoardKind.ROOMS, BoardKind.TILES),
)
def neighbours_at(state: State, site: Site) -> tuple[Thing, ...]:
    """The rooms whose doors would meet those of the room laid so. Links are not counted."""
    graph, (room, placement) = state.graph, site
    beyond = [(graph.cells.get(beside(cell_of(placement), side), room), side) for side in doors_of(room, placement)]
    return tuple([other for other, side in beyond if other is not room and (side + 2) % 4 in graph.doors[other]])


def lay(state: State, site: Site) -> None:
    slots, (room, placement) = state.slots, site
    if state.graph.cells.get(cell_of(placement), room) is not room:
        raise RuleFault("another room already lies there")
    if (pile := slots[room.f_place]) is not None:
        index = (before := slots[pile.f_pieces]).index(room)
        slots[pile.f_pieces] = before[:index] + before[index + 1 :]
        slots[room.f_place] = None
    spend(state, len(state.graph.near))
    state.graph = state.graph.laying(room, placement)
    state.tell("laid", room)


@_word("floors_for", "upper in floors_for(tile)", _ROOM, gives="list of text")
@inline("state, room", "result = room.space.floors")
def floors_for(state: State, room: Value) -> Value:
    """The floors that a room may be laid on."""
    return room.space.floors


@step("lay", EXPRESSION, "lay: site")
def _lay(body: Body, step: Step) -> None:
    """Lays a room or tile at a site, taking it from its pile, or from where it lay with all that is in it."""
    change(body, lay, body.code(step.body, SITE).py)
