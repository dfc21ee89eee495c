"""Tells many spaces that changed hands in a few lines, so that a summary need leave none out."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.show import Taken
from game.files.phrases import capitalised
from game.host.story.deeds import Deed
from game.host.story.summing_up import stopped
from game.views.table import Table


def gathered(deeds: Sequence[Deed], seat: int, table: Table) -> list[Deed]:
    """One deed stands for all that the seat lost, and one for all else that each rival took, where the last was."""
    groups: dict[object, list[int]] = {}
    for at, deed in enumerate(deeds):
        if deed.taken and not deed.grave and all(change.space in table.spaces for change in deed.taken):
            takers = {change.taker for change in deed.taken}
            if all(change.loser == seat for change in deed.taken):
                groups.setdefault("lost", []).append(at)
            elif len(takers) == 1 and None not in takers and all(change.loser != seat for change in deed.taken):
                groups.setdefault(takers.pop(), []).append(at)
    told: list[Deed | None] = list(deeds)
    for key, places in groups.items():
        if len(places) > 1:
            for at in places:
                told[at] = None
            told[places[-1]] = _joined([deeds[at] for at in places], table, seat if key == "lost" else None)
    return [deed for deed in told if deed]


def _joined(deeds: Sequence[Deed], table: Table, loser: int | None) -> Deed:
    taken = tuple(change for deed in deeds for change in deed.taken)
    takers = dict.fromkeys(change.taker for change in taken)
    spaces = {taker: _names([change for change in taken if change.taker == taker], table) for taker in takers}
    names = [seat.look.name for seat in table.seats]
    if loser is None:
        text = " ".join(f"{names[taker or 0]} takes {listed}" for taker, listed in spaces.items())
    else:
        parts = (
            spaces[taker] if taker is None else f"{spaces[taker]} to {names[taker]}"
            for taker in sorted(spaces, key=lambda taker: taker is None)
        )
        text = f"{names[loser]} loses {', and '.join(parts)}"
    text = stopped(capitalised(text))
    return replace(
        deeds[-1],
        text=text,
        whole=text,
        why="",
        details=tuple(deed.text for deed in deeds),
        seat=deeds[-1].seat if len({deed.seat for deed in deeds}) == 1 else None,
        seats=tuple(sorted({seat for deed in deeds for seat in deed.seats})),
        taken=taken,
        decisions=(deeds[0].decisions[0], deeds[-1].decisions[1]),
    )


def _names(taken: Sequence[Taken], table: Table) -> str:
    *others, last = dict.fromkeys(table.spaces[change.space].look.name for change in taken)
    return f"{', '.join(others)} and {last}" if others else last
