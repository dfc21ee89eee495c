"""Chooses the turning points of a match: those that the scenario declares, and the standing's largest swings."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from game.files.phrases import series
from game.views.review import Reading, Standing, TurningPoint

MOST, ENOUGH = 8, 5
"""Swings are added to the declared points only until there are enough."""
LEAST_SWING = 0.08
"""As a share of the whole graph's height."""


def turning_points(
    standing: Standing | None, declared: Sequence[TurningPoint], names: Sequence[str]
) -> tuple[TurningPoint, ...]:
    """Oldest first. Of too many declared ones, those in the rounds that changed most are kept."""
    readings = standing.readings if standing else ()
    steps, starts = list(pairwise(readings)), [reading.at for reading in readings[1:-1]]
    sizes = [max(abs(b - a) for a, b in zip(old.values, new.values, strict=True)) for old, new in steps]

    def step_of(point: TurningPoint) -> int:
        return bisect_right(starts, point.at)

    kept = sorted(declared, key=lambda point: -sizes[step_of(point)] if steps else 0)[:MOST]
    values, marked = [value for reading in readings for value in reading.values], set(map(step_of, kept))
    height = max(values, default=0) - min(values, default=0)
    leads = _leads(readings)
    # A chance jumps to the result at the end, which is of note only if it changes the lead.
    percent = bool(standing and standing.percent)
    open_steps = [at for at in range(len(steps)) if at not in marked and (at + percent < len(steps) or at in leads)]
    last_lead = max(leads, default=None)
    for at in sorted(open_steps, key=lambda at: (at != last_lead, -sizes[at] * (1 + (at in leads)))):
        apart = all(abs(at - other) > len(steps) // 12 for other in marked)
        if len(kept) < ENOUGH and (at == last_lead or (apart and sizes[at] > LEAST_SWING * height)):
            old, new = steps[at]
            when = " at the very end" if at == len(steps) - 1 else " for good" * (at == last_lead)
            text = _lead(leads[at], names) + when if at in leads else _swing(old, new, names, percent)
            kept.append(TurningPoint(old.at, new.round, text, until=new.at))
            marked.add(at)
    return tuple(sorted(kept, key=lambda point: point.at))


def _leaders(reading: Reading) -> tuple[int, ...]:
    return tuple(seat for seat, value in enumerate(reading.values) if value == max(reading.values))


def _leads(readings: Sequence[Reading]) -> dict[int, tuple[int, ...]]:
    """Each step in which the lead passes to others, with who takes it. Drawing level is not that."""
    found: dict[int, tuple[int, ...]] = {}
    holders: set[int] = set()
    for at, reading in enumerate(readings, -1):
        if len(leaders := _leaders(reading)) < len(reading.values) and holders.isdisjoint(leaders):
            holders = set(leaders)
            found |= {at: leaders} if at >= 0 else {}
    return found


def _lead(seats: tuple[int, ...], names: Sequence[str]) -> str:
    return f"{series(names[seat] for seat in seats)} take{'s' * (len(seats) == 1)} the lead"


def _swing(old: Reading, new: Reading, names: Sequence[str], percent: bool) -> str:
    changes = [round(b - a, 6) for a, b in zip(old.values, new.values, strict=True)]
    change = max(changes, key=lambda each: (abs(each), -changes.count(each), each))
    moved = series(name for name, each in zip(names, changes, strict=True) if each == change)
    size = f"{change:+.0f}%" if percent else f"{round(change, 1):+g}"
    return f"{'A leap' if change > 0 else 'A setback'} for {moved} ({size.replace('-', '−')})"
