"""Functions and steps for any board: routes, distances, groups, sight and links."""

from collections.abc import Sequence
from functools import partial

from game.rules.compiler.body import Body
from game.rules.compiler.expressions.functions import WEIGHT, function
from game.rules.reading.shapes import EXPRESSION, FLAG, Key, Record
from game.rules.reading.steps import Step
from game.rules.runtime.board import links, reach, searches
from game.rules.runtime.board.geometry import Geometry
from game.rules.runtime.board.walks import walks
from game.rules.runtime.graph import Join
from game.rules.runtime.limits import RuleFault, counted, describe, short, spend
from game.rules.runtime.state import State
from game.rules.runtime.values import Thing
from game.rules.words.step import change, step
from game.tiled.board import BoardKind, Space
from game.tiled.geometry import SIDES

_SPACES = "list of space"
_PAIRS = f"list of {_SPACES}"
_FROM = {"start": "space", "steps": "number"}
_ALONG = {"along": "list of link"}
_WEIGHED = {**_ALONG, "weigh": WEIGHT}
_on_cells = partial(function, tolerated=True, geometric=True, gives=_SPACES)
_on_regions = partial(function, tolerated=True, boards=(BoardKind.REGIONS,))


@_on_cells(
    "in_sight",
    "target.place in in_sight(me.place)",
    {"start": "space"},
    reads=True,
    boards=(BoardKind.GRID, BoardKind.ROOMS, BoardKind.TILES),
)
def in_sight(state: State, geometry: Geometry | None, start: Thing) -> tuple[Thing, ...]:
    """The space, and those in a straight line from it: up to a wall on a grid, through doors among rooms."""
    graph = state.graph
    if start not in graph.near or start.space is None:
        raise RuleFault(f"{describe(start)} is not a space on the board")
    if geometry is None:
        raise RuleFault('"in_sight" means nothing on a map of regions, which lie in no lines; use "neighbours"')
    seen = {start: None}
    if graph.placed:
        at, doors, cells = graph.placed[start], graph.doors, graph.cells
        for side in doors[start]:
            column, row, (across, down), back = at.column, at.row, SIDES[side], (side + 2) % 4
            while there := cells.get((at.floor, column := column + across, row := row + down)):
                if back not in doors[there]:
                    break
                seen[there] = None
                if side not in doors[there]:
                    break
    else:
        for origin in geometry.cells(start):
            for way in geometry.lattice.directions:
                seen.update(dict.fromkeys(geometry.along(origin, way)))
    spend(state, len(seen))
    return tuple(seen)


@_on_cells(
    "across_walls",
    "routes(me.place, 4, leaps=across_walls(spaces))",
    {"spaces": _SPACES},
    gives=_PAIRS,
    boards=(BoardKind.GRID,),
)
def across_walls(state: State, geometry: Geometry | None, spaces: Sequence[Thing]) -> tuple[tuple[Thing, Thing], ...]:
    """On a grid, each of these spaces paired with each space that lies straight beyond one square of wall from it."""
    if geometry is None:
        return ()
    at, steps = geometry.at, [geometry.lattice.steps[way] for way in geometry.lattice.sides]
    squares = [(s, cell) for s in counted(state, spaces) if s.space and s.space.cells for cell in geometry.cells(s)]
    return short(
        [
            (space, beyond)
            for space, (floor, x, y) in counted(state, squares)
            for across, down in steps
            if (floor, x + across, y + down) not in at and (beyond := at.get((floor, x + 2 * across, y + 2 * down)))
        ]
    )


def _drawn(space: Thing) -> Space:
    if space.space is None:
        raise RuleFault(f"{describe(space)} is not a space")
    return space.space


def _by_id(state: State) -> dict[str, Thing]:
    graph = state.graph
    found: dict[str, Thing] | None = graph.remembered.get("by id")
    if found is None:
        found = {space.space.id: space for space in graph.spaces if space.space}
        graph.remember("by id", found)
    return found


@_on_regions(
    "lines_through",
    "any(not line - mine for line in lines_through(point))",
    {"space": "space"},
    gives=f"list of {_SPACES}",
    reads=True,
)
def lines_through(state: State, space: Thing) -> tuple[tuple[Thing, ...], ...]:
    """For each `route` in the map that stops at the space, the list of all its spaces, in the order drawn."""
    graph, key = state.graph, ("lines", space)
    found: tuple[tuple[Thing, ...], ...] | None = graph.remembered.get(key)
    if found is None:
        lines = _drawn(space).lines
        spend(state, sum(map(len, lines)))
        found = tuple(tuple(_by_id(state)[name] for name in line) for line in lines)
        graph.remember(key, found)
    return found


@_on_regions("beyond_barriers", "target in beyond_barriers(source)", {"space": "space"}, gives=_SPACES, reads=True)
def beyond_barriers(state: State, space: Thing) -> tuple[Thing, ...]:
    """The regions that a `barrier` in the map parts this one from."""
    barriers = _drawn(space).barriers
    spend(state, len(barriers))
    return tuple(_by_id(state)[name] for name in barriers)


@_on_regions("line_between", 'line_between(source, target) == "Ferry"', {"a": "space", "b": "space"}, gives="text")
def line_between(state: State, a: Thing, b: Thing) -> str:
    """The name of the `barrier` or else the `route` that is drawn between two regions; empty if there is neither."""
    here, there = _drawn(a), _drawn(b).id
    return here.barriers.get(there) or here.routes.get(there, "")


function(
    "routes",
    "routes(me.place, 4, avoid=places(guards))",
    _FROM,
    dict.fromkeys(("avoid", "stop_at", "never_stop_at", "slow"), _SPACES)
    | {"at_least_one": "truth", "extra_links": _PAIRS, "leaps": _PAIRS, "leap_cost": "number"}
    | _WEIGHED,
    along=links.routes,
    gives="list of route",
    reads=True,
    doc="A cheapest route to each other space within `steps`. A route never enters `avoid`, cannot go on from "
    "`stop_at`, and may cross but not finish on `never_stop_at`. Leaving a `slow` space costs 2. With "
    "`at_least_one`, a first step is always affordable. `extra_links` lists pairs of spaces that count as "
    "neighbours. A route may take one of the `leaps`, each a pair `[from, to]`, for `leap_cost` (1 by default). "
    "A route has `start`, `end`, `cost` and `spaces` (those entered). With `along` it keeps to those "
    "[links](links.md), and each costs `weigh`, or else 1.",
)(searches.routes)
function(
    "walks",
    "walks(me.place, total, may_stop_at=inns)",
    _FROM,
    dict.fromkeys(("avoid", "stop_at", "may_stop_at", "never_stop_at", "told_apart_by"), _SPACES) | _ALONG,
    along=links.keeping_to_links(walks),
    gives="list of route",
    reads=True,
    doc="The routes of exactly `steps` that enter no space twice; if there are none, the longest ones. Shorter ones "
    "count too if they finish on `stop_at` or `may_stop_at`. Routes to one space are told apart only if they "
    "cross different spaces of `told_apart_by`. The rest is as for `routes`.",
)(walks)
function(
    "distance",
    "distance(me.place, inns)",
    {"start": "thing", "to": "any"},
    {"avoid": _SPACES, "extra_links": _PAIRS, **_WEIGHED},
    along=links.distance,
    gives="number",
    reads=True,
    doc=f"The fewest steps to a space, or to the nearest of a list, crossing none of `avoid`; {reach.FAR} if "
    "there is no way. It is quickest when `to` stays the same from one use to the next. `along` and `weigh` are "
    "as for `routes`.",
)(reach.distance)
function(
    "connected",
    "connected(source, my_regions)",
    {"start": "space", "within": _SPACES},
    _ALONG,
    along=links.keeping_to_links(reach.connected),
    gives=_SPACES,
    reads=True,
    doc="The other spaces that can be reached from `start` by steps within the list, and `along` those links.",
)(reach.connected)
function(
    "groups",
    "max(count(g) for g in groups(my_regions))",
    {"spaces": _SPACES},
    _ALONG,
    along=links.keeping_to_links(reach.groups),
    gives=f"list of {_SPACES}",
    reads=True,
    doc="The spaces, parted into connected groups, by all links or those `along`. Here a one-way link joins both ways.",
)(reach.groups)


def link(state: State, a: Thing, b: Thing, one_way: bool) -> None:
    for end in (a, b):
        _drawn(end)
    if (join := Join(a, b, "link", one_way)) not in state.graph.joins:
        spend(state, len(state.graph.near) + len(state.graph.joins))
        state.graph = state.graph.linking([join])


_LINK = Record(
    '"link"',
    {
        "from": Key(EXPRESSION, "A space.", True),
        "to": Key(EXPRESSION, "A space.", True),
        "one_way": Key(FLAG, "There is no way back by it."),
    },
)


@step("link", _LINK, "link: {from: me.place, to: cellar}")
def _link(body: Body, step: Step) -> None:
    """Makes two spaces neighbours for the rest of the game."""
    keys = step.body
    change(body, link, body.thing(keys["from"], "space"), body.thing(keys["to"], "space"), str(bool(keys["one_way"])))
