"""Compares what one viewer would see of two positions, or of two runs of the rules."""

from collections.abc import Iterator
from itertools import compress, count
from operator import ne

from game.engine.secrecy.viewer import Viewer, put
from game.rules.runtime.limits import STEPS
from game.rules.runtime.state import Happening, State
from game.rules.runtime.values import Thing, Value, plain, things_in
from game.rules.scenario import Scenario

_SHOWING = ("shown", "revealed")


def masked(viewer: Viewer, value: Value) -> Value:
    return plain(value, lambda thing: thing.id if viewer.sees(thing) else None)


def same_sight(scenario: Scenario, seat: int | None, first: State, second: State) -> bool:
    """Whether the viewer's view of both is the same."""
    ones, others = ((s.result, s.decision and s.decision[:2], s.graph.placed, s.graph.joins) for s in (first, second))
    if ones != others:
        return False
    differing = set(compress(count(), map(ne, first.slots, second.slots)))
    if not differing:
        return True
    one, other = Viewer(scenario, first, seat), Viewer(scenario, second, seat)
    closed, secret = one.out_of_sight()
    if (closed, secret) != other.out_of_sight():
        return False
    seen, other_seen = one.board_in_sight().slots, other.board_in_sight().slots
    for thing in hidden_things(one):
        differing.difference_update((thing.f_place, thing.f_pieces, thing.f_owner), thing.slots.values())
    return all(masked(one, seen[slot]) == masked(other, other_seen[slot]) for slot in differing - secret)


def hidden_things(viewer: Viewer) -> list[Thing]:
    slots = viewer.state.slots
    found = [piece for pile in viewer.closed_piles() for piece in slots[pile.f_pieces]] + viewer.face_down()
    for thing in found:
        found += slots[thing.f_pieces]
    return found


def witnessed(scenario: Scenario, seat: int | None, state: State) -> list[Value]:
    """The events of a watched run, as the viewer is told them."""
    events = _told(scenario, seat, state)
    return [seen for event in events if (seen := _witnessed(Viewer(scenario, event.after, seat), event))]


def as_seen(scenario: Scenario, seat: int | None, event: Happening) -> Happening | None:
    """What the viewer is told of it, if it is for some seats only, or moves a piece whose place may be a secret."""
    if event.kind == "confided":
        audience, instead, kind, *details = event.details
        if Viewer(scenario, event.after, seat).among(audience):
            return Happening(kind, tuple(details), event.after)
        return Happening("said", (instead, (), None, None, False, "", True), event.after) if instead else None
    if event.kind != "moved" or event.details[0] not in scenario.presentation.hidden_places:
        return event
    viewer, (piece, origin, to, route) = Viewer(scenario, event.after, seat), event.details
    ends = None if _before(viewer, piece, origin).misses(piece) else origin, None if viewer.misses(piece) else to
    return (
        Happening("moved", (piece, *ends, route if ends == (origin, to) else None), event.after) if any(ends) else None
    )


def _before(viewer: Viewer, piece: Thing, origin: Thing | None) -> Viewer:
    state = viewer.state.copy()
    put(state.slots, piece, origin)
    return Viewer(viewer.scenario, state, viewer.seat, viewer.all_seeing)


def saw_leave(viewer: Viewer, piece: Thing, origin: Thing) -> bool:
    """Whether the viewer could tell what the piece was, where it lay before it moved."""
    if piece in viewer.scenario.presentation.face_down:
        return _before(viewer, piece, origin).sees(piece)
    return viewer.sees_in(origin)


def _told(scenario: Scenario, seat: int | None, state: State) -> Iterator[Happening]:
    return filter(None, (as_seen(scenario, seat, event) for event in state.events or ()))


def _witnessed(viewer: Viewer, event: Happening) -> Value:
    kind, details = event.kind, event.details
    if kind == "decided" or (kind == "said" and not viewer.among(details[-1])):
        return None
    if kind == "moved" and details[2] is None and not saw_leave(viewer, *details[:2]):
        return kind, masked(viewer, details[1:])
    return kind, plain(details) if kind in _SHOWING else masked(viewer, details[:-1] if kind == "said" else details)


def turned_up(event: Happening) -> Iterator[Thing]:
    """What it shows to anyone, hidden or not."""
    if event.kind == "confided":
        return things_in(event.details[3] if event.details[2] in _SHOWING else ())
    return things_in(event.details[0] if event.kind in _SHOWING else ())


def glimpsed(scenario: Scenario, seat: int | None, state: State) -> Iterator[Thing]:
    """The pieces that were shown, or moved through the viewer's sight, in a watched run."""
    for event in _told(scenario, seat, state):
        yield from turned_up(event)
        if event.kind == "moved" and Viewer(scenario, event.after, seat).sees(event.details[0]):
            yield event.details[0]


def question_seen(scenario: Scenario, seat: int | None, state: State) -> Value:
    """The prompt and the moves of the open decision, unless it is another seat's secret."""
    decision, viewer = state.decision, Viewer(scenario, state, seat)
    if decision is None or (decision.point.secret and decision.seat != seat):
        return None
    state.fuel = STEPS
    prompt = decision.point.prompt and decision.point.prompt(state, *decision.context)
    return masked(viewer, [prompt, [(act.id, first, last) for act, first, last in decision.groups]])
