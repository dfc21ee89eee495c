"""What has happened since a seat's last turn: the deeds that matter most, and what they left on the board."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from game.engine.show import Taken
from game.host.story.captures import gathered
from game.host.story.deeds import Deed, Trail
from game.host.story.summing_up import Weight
from game.views.table import Table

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


def since(deeds: Sequence[Deed], seat: int, scene: int = -1, table: Table | None = None) -> Since:
    """In the seat's own turn, it tells what lay between that and the one before.
    Deeds that came of the first `scene` decisions have left no marks. A `table` lends its names, to tell captures
    together."""
    turns = [[_for_seat(deed, seat) for deed in turn] for turn in _turns_between(deeds[-FURTHEST:], seat)]
    between = [deed for turn in turns for deed in turn]
    if not between:
        return Since()

    def weight(deed: Deed) -> int:
        touches = seat in deed.seats and deed.weight > Weight.PLAIN
        suffers = any(whom == seat for whom, _ in deed.effects)
        rank = deed.weight + TOUCHING * (touches + 2 * deed.grave) + suffers
        return 2 * rank + bool(deed.trails or deed.taken)

    told = gathered(between, seat, table) if table else between
    ranked = sorted(told, key=weight)[::-1]  # of equals, the latest first
    best = tuple({deed.whole: deed for deed in ranked}.values())[:MOST_DEEDS]
    latest = tuple(max(reversed(turn), key=weight) for turn in turns if turn)
    later = takewhile(lambda deed: _for_seat(deed, seat) != between[-1], reversed(deeds))
    again = {change.space for deed in later for change in deed.taken}
    taken = tuple(change for change in _taken(between) if change.space not in again)
    in_order = tuple(deed for deed in told if any(deed is chosen for chosen in best))
    trails = _trails([deed for deed in between if deed.decisions[0] > scene])
    return Since(best, latest, trails, taken, (between[0].decisions[0], between[-1].decisions[1]), in_order)


def _for_seat(deed: Deed, seat: int) -> Deed:
    """Of what befell several seats at once, this one's part is never left out."""
    missing = [words for whom, words in deed.effects if whom == seat and words not in deed.whole]
    return replace(deed, whole=" ".join((deed.whole, *missing))) if missing else deed


def _turns_between(deeds: Sequence[Deed], seat: int) -> list[list[Deed]]:
    """Set-up has no turns, so there each deed since the seat's own last counts as one."""
    if not any(deed.opens for deed in deeds):
        others = [*takewhile(lambda deed: deed.seats and seat not in deed.seats, reversed(deeds))]
        return [[deed] for deed in reversed(others[:MOST_DEEDS])]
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
