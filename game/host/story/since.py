"""What has happened since a seat's last turn: the deeds that matter most, and what they left on the board."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from game.engine.show import Taken
from game.host.story.deeds import Deed, Trail
from game.host.story.summing_up import Weight

MOST_DEEDS, MOST_TRAILS, FURTHEST = 6, 12, 400
TOUCHING = 3
"""What a deed gains in weight by bearing on the seat."""


@dataclass(frozen=True)
class Since:
    deeds: tuple[Deed, ...] = ()
    """The most important first."""
    latest: tuple[Deed, ...] = ()
    """The most important of each turn, in order."""
    trails: tuple[Trail, ...] = ()
    taken: tuple[Taken, ...] = ()
    """From each space's first holder to its last. One that has since changed hands again is left out."""
    decisions: tuple[int, int] = (0, 0)
    """Of all the deeds together, as for one."""
    in_order: tuple[Deed, ...] = ()
    """The same as `deeds`, as they happened."""


def since(deeds: Sequence[Deed], seat: int, scene: int = -1) -> Since:
    """In the seat's own turn, it tells what lay between that and the one before.
    Deeds that came of the first `scene` decisions have left no marks."""
    turns = _turns_between(deeds[-FURTHEST:], seat)
    between = [deed for turn in turns for deed in turn]
    if not between:
        return Since()

    def weight(deed: Deed) -> int:
        touches = seat in deed.seats and deed.weight > Weight.PLAIN
        return 2 * (deed.weight + TOUCHING * (touches + 2 * deed.grave)) + bool(deed.trails)

    ranked = sorted(between, key=weight)[::-1]  # of equals, the latest first
    best = tuple({deed.whole: deed for deed in ranked}.values())[:MOST_DEEDS]
    latest = tuple(max(reversed(turn), key=weight) for turn in turns if turn)
    again = {
        change.space for deed in takewhile(lambda d: d is not between[-1], reversed(deeds)) for change in deed.taken
    }
    taken = tuple(change for change in _taken(between) if change.space not in again)
    in_order = tuple(deed for deed in between if any(deed is chosen for chosen in best))
    trails = _trails([deed for deed in between if deed.decisions[0] > scene])
    return Since(best, latest, trails, taken, (between[0].decisions[0], between[-1].decisions[1]), in_order)


def _turns_between(deeds: Sequence[Deed], seat: int) -> list[list[Deed]]:
    turns: list[list[Deed]] = []
    turn: list[Deed] = []
    for deed in reversed(deeds):
        if not deed.opens:
            turn.insert(0, deed)
            continue
        if deed.opens == "round" or deed.seat != seat:
            turns += [turn] if turn or deed.opens == "turn" else []
        elif turns:
            break
        turn = []
    return turns[::-1]


def _trails(deeds: Sequence[Deed]) -> tuple[Trail, ...]:
    """A piece's moves are joined, where one goes on from the last."""
    trails: list[Trail] = []
    for trail in (trail for deed in deeds for trail in deed.trails):
        earlier = next((t for t in trails if t.piece.id == trail.piece.id and t.path[-1] == trail.path[0]), None)
        if earlier and (len(trail.path) > 1) == (len(earlier.path) > 1):
            trails.remove(earlier)
            trail = Trail(trail.piece, earlier.path + trail.path[1:])
        trails.append(trail)
    return tuple(trails[-MOST_TRAILS:])


def _taken(deeds: Sequence[Deed]) -> tuple[Taken, ...]:
    net: dict[str, Taken] = {}
    for change in (change for deed in deeds for change in deed.taken):
        net[change.space] = Taken(change.space, net.get(change.space, change).loser, change.taker)
    return tuple(change for change in net.values() if change.loser != change.taker)
