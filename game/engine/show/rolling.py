"""Tells of a roll: what it is for, what goes into it, its chances and its sum."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from game.engine.show.presenter import Presenter
from game.rules.runtime.values import Thing, Value
from game.views.events import Outcome, Rolled, Source

Parts = tuple[Value, ...]
MOST_WORK = 200_000
"""Chances that would take more additions than this are not given."""


def rolled(
    presenter: Presenter,
    by: Thing | None,
    label: Parts,
    faces: Parts,
    dice: Parts,
    bonus: int,
    *more: Value,
) -> Rolled:
    quiet, why, need, each_die, outcomes, dice_from, bonus_from, kept, least, at_once = more
    seat = presenter.state.seat_of(by)
    roll = Rolled(
        "",
        seat.seat if seat else None,
        presenter.say(label),
        faces,
        dice,
        bonus=bonus,
        quiet=quiet,
        roller="" if by is None else presenter.say((by, "")),  # as it opens a sentence
        why=presenter.say(why),
        need=need or None,
        each_die=each_die,
        dice_from=named(presenter, dice_from, len(dice)),
        bonus_from=named(presenter, bonus_from, bonus),
        kept=tuple(kept or ()),
        least=least,
        at_once=at_once,
    )
    rows = sorted(((lowest, presenter.say(text)) for lowest, text in outcomes), reverse=True)
    tops = [None, *(lowest - 1 for lowest, _ in rows)]
    return replace(
        roll,
        text="" if quiet else _line(roll),
        chance=None if roll.need is None else _chance(roll, roll.need, None),
        outcomes=tuple(
            Outcome(lowest, top, text, _chance(roll, lowest, top))
            for (lowest, text), top in zip(rows, tops, strict=False)
            if top is None or lowest <= top
        ),
    )


def named(presenter: Presenter, pairs: Parts, whole: int) -> tuple[Source, ...]:
    """They add up to the whole, since what no name accounts for comes last. With no name at all there are none."""
    amounts = Counter[str]()
    for name, amount in pairs:
        amounts[presenter.say(name)] += amount or 0
    found = [Source(name, amount) for name, amount in amounts.items() if name and amount]
    rest = whole - sum(source.amount for source in found)
    return (*found, Source("", rest)) if found and rest else tuple(found)


def _line(roll: Rolled) -> str:
    opening = f"{roll.roller} rolls {roll.label}" if roll.roller else f"Rolled {roll.label}"
    need = "" if roll.need is None else f", needing {roll.need}{' on each die' if roll.each_die else ''}"
    return f"{opening.strip()}{need}: {roll.working}"


def _chance(roll: Rolled, lowest: int, highest: int | None) -> float | None:
    totals = _totals(roll.faces, 1 if roll.each_die else len(roll.dice))
    if totals is None:
        return None
    fixed = 0 if roll.each_die else roll.bonus + sum(roll.kept)
    results = ((roll.raised(total + fixed), ways) for total, ways in totals.items())
    good = sum(ways for total, ways in results if total >= lowest and (highest is None or total <= highest))
    return good / totals.total()


@lru_cache(maxsize=128)
def _totals(faces: tuple[int, ...], count: int) -> Counter[int] | None:
    """In how many ways the dice give each sum."""
    totals, work = Counter({0: 1}), 0
    for _ in range(count):
        if (work := work + len(totals) * len(faces)) > MOST_WORK:
            return None
        before, totals = totals, Counter[int]()
        for total, ways in before.items():
            for face in faces:
                totals[total + face] += ways
    return totals
