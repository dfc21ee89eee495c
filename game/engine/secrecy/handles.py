"""A face-down thing is chosen through a handle, which says where it lies and nothing else."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.engine.secrecy.dealing import exchange, families, renamed
from game.engine.secrecy.viewer import Viewer
from game.rules.runtime.decisions import Act, Decision, Group
from game.rules.runtime.running import listed_again
from game.rules.runtime.state import State
from game.rules.runtime.values import Site, Thing, Value, things_in
from game.rules.scenario import Scenario

_UNKNOWN = "?"


class Handle(Thing):
    """Stands in for a hidden thing in a move's `args` and label. All that is printed on its face reads "?"."""

    __slots__ = ("back", "depth")

    def __init__(self, pile: Thing, depth: tuple[int, ...], name: str, back: Thing) -> None:
        self.id, self.c_name = "#".join([pile.id, *map(str, depth)]), name
        self.role, self.seat, self.space = "piece", -1, None
        self.depth = (pile.f_place, *depth)
        self.back = back
        """The piece whose back is seen there. It is for drawing that, and no rule is ever given it."""

    def __getattr__(self, name: str) -> str:
        if not name.startswith("c_"):
            raise AttributeError(name)
        return _UNKNOWN


class Handles(NamedTuple):
    """The open decision as its seat may know it."""

    groups: list[Group]
    """In an order that no secret has a part in."""
    context: tuple[Value, ...]
    of: Mapping[Act, dict[Thing, Thing]]
    """For each act that chooses face-down things by where they lie, their handles."""


def has_handle(value: Value) -> bool:
    return any(type(thing) is Handle for thing in things_in(value))


def handles(scenario: Scenario, state: State, decision: Decision) -> Handles | None:
    """None if there is nothing face down to speak of."""
    blind = scenario.secrets.blind
    values = [*decision.context]
    for act, first, last in decision.groups:
        if act in blind:
            values += (*first, *(last or ()))
    if _in_the_open(state, values):
        return None
    viewer = Viewer(scenario, state, decision.seat)
    unseen = [thing for thing in things_in(decision.context) if not viewer.sees(thing)]
    laying = {
        option.c_room for _, _, last in decision.groups if unseen for option in last or () if type(option) is Site
    }
    quoted = {thing: _handle(viewer, thing, False) for thing in unseen if thing not in laying}
    found: dict[Act, dict[Thing, Thing]] = {}
    for act in dict.fromkeys([act for act, _, _ in decision.groups if act in blind]):
        hidden = [thing for thing in _offered(decision, act) if not viewer.sees(thing)]
        if hidden and (blind[act] or not _named(viewer, decision, act, hidden)):
            found[act] = {thing: _handle(viewer, thing, len(hidden) > 1) for thing in hidden}
    if not found and not quoted:
        return None
    return Handles(list(_arranged(decision.groups, found)), renamed(decision.context, quoted), found)


def _in_the_open(state: State, values: Sequence[Value]) -> bool:
    """A quick test of the usual case: there are only seats, spaces of the board, and plain values."""
    for value in values:
        if isinstance(value, Thing):
            if value.role == "piece" or state.slots[value.f_place] is not None:
                return False
        elif value and isinstance(value, tuple | list | dict):
            return False
    return True


def _offered(decision: Decision, act: Act) -> dict[Thing, None]:
    return dict.fromkeys(things_in([(first, last) for each, first, last in decision.groups if each is act]))


def _named(viewer: Viewer, decision: Decision, act: Act, hidden: Sequence[Thing]) -> bool:
    """Whether the seat names them, as in a guess: they lie in several places, and would be on offer wherever."""
    scenario, slots = viewer.scenario, viewer.state.slots
    if len({slots[thing.f_place] for thing in hidden}) == 1:
        return False
    closed, family, swaps = viewer.closed_piles(), families(scenario).of, {}
    others = [piece for pile in closed for piece in slots[pile.f_pieces] if piece not in hidden]
    for thing in hidden:
        alike = [other for other in others if family[other] == family[thing] and other not in swaps]
        if alike and slots[thing.f_place] in closed:
            swaps.update({thing: alike[0], alike[0]: thing})
    state = viewer.state.copy()
    exchange(scenario, state, closed, swaps)
    again = listed_again(state, decision._replace(context=renamed(decision.context, swaps)))
    return again is not None and _offered(again, act).keys() == _offered(decision, act).keys()


def _handle(viewer: Viewer, thing: Thing, numbered: bool) -> Thing:
    slots, depth, top = viewer.board_in_sight().slots, list[int](), thing
    while True:
        place = slots[top.f_place]
        depth.insert(0, slots[place.f_pieces].index(top) + 1 if top.role != "pile" else 0)
        if viewer.sees(place):
            break
        top = place
    back = viewer.scenario.presentation.back(top)[0]
    name = f"{back} ({depth[0]} of {len(slots[place.f_pieces])})" if numbered else back
    return Handle(place, tuple(depth), name, top)


def _arranged(groups: Sequence[Group], found: Mapping[Act, dict[Thing, Thing]]) -> Iterator[Group]:
    """What can be seen keeps its order, and what cannot comes after it, in the order in which it lies."""
    for act in dict.fromkeys([act for act, _, _ in groups]):
        own = [group for group in groups if group[0] is act]
        if act not in found:
            yield from own
            continue
        ranks: dict[Value, int] = {}

        def rank(value: Value, stand_ins: dict[Thing, Thing] = found[act], ranks: dict[Value, int] = ranks) -> Value:
            depths = [each.depth for each in things_in(renamed((value,), stand_ins)) if isinstance(each, Handle)]
            return depths, 0 if depths else ranks.setdefault(value, len(ranks))

        for _, first, last in sorted(own, key=lambda group: [*map(rank, group[1])]):
            yield act, first, last and sorted(last, key=lambda option: rank(option)[0])
