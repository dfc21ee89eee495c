"""Functions of directions, lines and rings, on squares and hexagons alike."""

from collections.abc import Sequence
from functools import partial

from game.rules.compiler.expressions.functions import function
from game.rules.runtime.board.geometry import Geometry, Spaces
from game.rules.runtime.board.reach import FAR
from game.rules.runtime.limits import RuleFault, counted, describe, short, spend, whole
from game.rules.runtime.state import SEATS, State
from game.rules.runtime.values import Thing, Value
from game.tiled.board import BoardKind
from game.tiled.limits import MAX_SIDE

_SPACES, _WAYS = "list of space", "list of direction"
_WAY, _PAIR = {"way": "direction"}, {"a": "space", "b": "space"}
_word = partial(function, boards=(BoardKind.GRID, BoardKind.ROOMS, BoardKind.TILES), geometric=True)


@_word("step", "step(me.place, north)", {"space": "space", **_WAY}, {"times": "number"}, gives="space")
def step(state: State, geometry: Geometry, space: Thing | None, way: str, times: int = 1) -> Thing | None:
    """The next space in a direction; none at a wall or the edge, or from none. With `times`, the space that many cells
    away, whatever lies between."""
    if times == 1:
        try:
            return geometry.nexts[way][space]
        except KeyError:
            return geometry.next(space, way)
    whole(times, "the number of times")
    return None if space is None else geometry.beyond(space, way, times)


@_word(
    "ray",
    "ray(me.place, diagonals, until=places(foes), avoid=places(friends))",
    {"space": "space", "way": "any"},
    {"until": _SPACES, "avoid": _SPACES, "steps": "number"},
    gives=_SPACES,
)
def ray(
    state: State, geometry: Geometry, space: Thing, way: Value, until: Spaces = (), avoid: Spaces = (),
    steps: int | None = None,
) -> Spaces:  # fmt: skip
    """The spaces in a straight line from one, nearest first, in a direction or in each of a list. A line ends at a wall
    or the edge, on a space of `until`, before a space of `avoid`, or after `steps`."""
    found: list[Thing] = []
    most = None if steps is None else whole(steps, "the number of steps")
    for each in way if type(way) is tuple else (way,):
        line = geometry.line(space, each)[:most]
        spend(state, 1 + len(line) * (1 + ((len(until) + len(avoid)) >> 6)))
        for other in line:
            if other in avoid:
                break
            found.append(other)
            if other in until:
                break
    return short(found)


@_word("turned", "turned(me.facing, 90)", {**_WAY, "degrees": "number"}, gives="direction")
def turned(state: State, geometry: Geometry, way: str, degrees: int) -> str:
    """A direction turned clockwise: by a multiple of 45 on squares, or of 60 on hexagons. Less than 0 turns left."""
    return geometry.compass.turned(way, degrees)


@_word("opposite", "step(me.place, opposite(me.facing))", _WAY, gives="direction")
def opposite(state: State, geometry: Geometry, way: str) -> str:
    """The reverse of a direction."""
    return geometry.compass.turned(way, 180)


@_word("forward", "step(pawn.place, forward(pawn))", {"who": "thing"}, gives="direction", reads=True)
def forward(state: State, geometry: Geometry, who: Thing) -> str:
    """The way that a seat, or a piece's owner, looks across the board: north for the first and south for the second of
    two. More seats sit clockwise around it."""
    if (seat := state.seat_of(who)) is None:
        raise RuleFault(f"{describe(who)} has no owner, so no way is forward for it")
    return geometry.compass.facing(seat.seat, len(state.slots[SEATS]))


@_word("towards", "towards(forward(me), diagonals)", _WAY, {"among": _WAYS}, gives=_WAYS)
def towards(state: State, geometry: Geometry, way: str, among: Sequence[str] | None = None) -> tuple[str, ...]:
    """Those of the `directions`, or of `among`, that are less than a quarter turn from this one."""
    ways = geometry.lattice.directions if among is None else among
    spend(state, len(ways))
    if (found := geometry.lists.get(key := ("towards", way, ways))) is None:
        found = geometry.keep(key, geometry.compass.towards(way, ways), 4)
    return found


@_word("direction_to", "direction_to(me.place, target.place)", _PAIR, gives="direction")
def direction_to(state: State, geometry: Geometry, a: Thing, b: Thing) -> str | None:
    """The direction in which `b` lies straight from `a`, diagonals included and whatever is between; or none."""
    (floor, x, y), (other_floor, to_x, to_y) = geometry.home(a), geometry.home(b)
    for way, (across, down) in geometry.lattice.steps.items() if floor == other_floor else ():
        if (to_x - x) * down == (to_y - y) * across and (to_x - x) * across + (to_y - y) * down > 0:
            return way
    return None


@_word("between", "between(king.place, rook.place)", _PAIR, gives=_SPACES)
def between(state: State, geometry: Geometry, a: Thing, b: Thing) -> Spaces:
    """The spaces between two that lie in a straight line, in order; empty if they do not, or if a wall parts them."""
    way = direction_to(state, geometry, a, b)
    line = geometry.line(a, way) if way else ()
    spend(state, len(line) >> 3)
    return line[: line.index(b)] if b in line else ()


@_word("apart", "apart(archer.place, target.place) <= 3", _PAIR, gives="number")
def apart(state: State, geometry: Geometry, a: Thing, b: Thing) -> int:
    """How many steps in the `directions` part two spaces, if there were no walls, doors or links; 9999 between
    floors."""
    here, there = geometry.home(a), geometry.home(b)
    return geometry.apart(here, there) if here[0] == there[0] else FAR


@_word("ring", "ring(bomb.place, 2)", {"space": "space", "radius": "number"}, gives=_SPACES)
def ring(state: State, geometry: Geometry, space: Thing, radius: int) -> Spaces:
    """The spaces that lie just so far `apart` from one, clockwise."""
    spend(state, whole(radius, "the radius", 2 * MAX_SIDE))
    return geometry.ring(space, max(radius, 0))


@_word("edge", "me.place in edge(north)", {}, _WAY, gives=_SPACES)
def edge(state: State, geometry: Geometry, way: str | None = None) -> Spaces:
    """The spaces with no other beyond them in a direction; with none given, those on any edge of the board."""
    if way is not None:
        return geometry.edge(way)
    if (found := geometry.lists.get(("edge",))) is None:
        outer = {space for side in geometry.lattice.sides for space in geometry.edge(side)}
        found = geometry.keep(("edge",), filter(outer.__contains__, geometry.spaces))
    return found


def _numbered(axis: int, state: State, geometry: Geometry, number: int) -> Spaces:
    if (found := geometry.lists.get(key := ("numbered", axis, number))) is None:
        found = geometry.keep(key, (space for space in geometry.spaces if geometry.numbered(space)[axis] == number))
    spend(state, len(geometry.spaces) >> 4)
    return found


for _axis, _name, _order in ((0, "column", "where a is 1"), (1, "row", "where the top one is 1")):
    _doc = f"The spaces of a {_name}, {_order}; a space's own is `space.{_name}`."
    _word(_name, f"{_name}(me.place.{_name})", {"number": "number"}, gives=_SPACES, doc=_doc)(partial(_numbered, _axis))


@_word("rank", "rank(pawn.place, forward(pawn)) == 8", {"space": "space", **_WAY}, gives="number")
def rank(state: State, geometry: Geometry, space: Thing, way: str) -> int:
    """A space's row or column, counted from 1 as one goes north, south, east or west across the board."""
    if way not in ("north", "south", "east", "west"):
        geometry.compass.angle(way)
        raise RuleFault(f"ranks are counted north, south, east or west, not {way}")
    geometry.home(space)
    axis = int(way in ("north", "south"))
    if (ends := geometry.lists.get(key := ("ends", axis))) is None:
        numbers = [geometry.numbered(each)[axis] or 0 for each in geometry.spaces]
        ends = geometry.keep(key, (min(numbers), max(numbers)))
    number = geometry.numbered(space)[axis] or 0
    return 1 + int(number - ends[0] if way in ("south", "east") else ends[1] - number)


@_word(
    "runs",
    "runs(4, within=places(my_discs), through=square, ways=orthogonals + diagonals)",
    {"length": "number"},
    {"within": _SPACES, "through": "space", "ways": _WAYS},
    gives=f"list of {_SPACES}",
)
def runs(
    state: State, geometry: Geometry, length: int, within: Spaces | None = None, through: Thing | None = None,
    ways: tuple[str, ...] | None = None,
) -> tuple[Spaces, ...]:  # fmt: skip
    """Each straight, unbroken line of so many spaces, once: only those wholly `within` a list, or `through` a space.
    They lie along the `directions`, or along `ways`."""
    if whole(length, "the length of a run", MAX_SIDE) < 1:
        raise RuleFault("a run is 1 or more spaces long")
    ways = geometry.lattice.directions if ways is None else ways
    spend(state, (len(ways) * length * (length if through else len(geometry.spaces))) >> 4)
    found = geometry.runs(length, ways, through)
    return short(found if within is None else list(filter(set(counted(state, within)).issuperset, found)))
