"""Deals again the hidden pieces and secret fields, from nothing but what a seat can see and a seed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import shake_128
from operator import attrgetter
from random import Random
from struct import unpack
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.engine.secrecy.guessing import guess
from game.engine.secrecy.remembering import known_to, remembered
from game.rules.runtime.noting import noting
from game.rules.runtime.state import USED, State
from game.rules.runtime.values import Lookup, Site, Thing, Value
from game.rules.scenario import Scenario

Swaps = dict[Thing, Thing]
"""For each hidden piece, the one that now lies where it lay."""
_IN_ORDER = attrgetter("f_place")
_COMPOUND = frozenset((tuple, list, Lookup, Site))


@dataclass
class Families:
    """Hidden pieces can be mistaken for each other when they have the same back and the same widest kind."""

    of: dict[Thing, int]
    members: dict[int, set[Thing]]
    fields: dict[Thing, tuple[int, ...]]
    """The slots that are hidden with a piece, for those that have any."""
    naming: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """For each family, the slots that may name one of it. Worked out on first use."""


_FAMILIES: WeakKeyDictionary[Scenario, Families] = WeakKeyDictionary()


def families(scenario: Scenario) -> Families:
    if (known := _FAMILIES.get(scenario)) is None:
        numbers: dict[object, int] = {}
        declared, backs = scenario.world.wide_kinds, scenario.presentation.backs
        of = {}
        for thing in scenario.world.things.values():
            widest = [kind for kind in thing.kinds[2:3] if thing.role == "piece" and kind in declared]
            of[thing] = numbers.setdefault((thing.role, backs.get(thing), *widest), len(numbers))
        fields = {thing: tuple(thing.slots.values()) for thing in of if thing.slots}
        members: dict[int, set[Thing]] = {}
        for thing, family in of.items():
            members.setdefault(family, set()).add(thing)
        known = _FAMILIES[scenario] = Families(of, members, fields)
    return known


class Unseen(NamedTuple):
    """What one viewer may not see of a position."""

    seat: int | None
    closed: list[Thing]
    face_down: list[Thing]
    slots: set[int]


def deal(scenario: Scenario, state: State, unseen: Unseen, seed: str) -> Swaps:
    """Changes the slots, the dice and what is remembered in the state, but not its unfinished rules."""
    slots, known, (seat, closed, face_down, hidden_slots) = state.slots, families(scenario), unseen
    lying: dict[int, list[Thing]] = {}
    count = 1 + len(hidden_slots) + len(scenario.presentation.among_last)
    for pieces in (*[slots[pile.f_pieces] for pile in closed], face_down):
        count += len(pieces)
        for piece in pieces:
            if (family := known.of[piece]) in lying:
                lying[family].append(piece)
            else:
                lying[family] = [piece]
    numbers = iter(unpack(f"<{count}Q", shake_128(seed.encode()).digest(8 * count)))
    state.luck = next(numbers)
    swaps: Swaps = {}
    settled: Swaps = {}
    for pieces in lying.values():
        spots = pieces
        if state.known and (kept := remembered(state, seat, pieces, seed)):
            settled |= kept
            placed = set(kept.values())
            spots, pieces = [was for was in pieces if was not in kept], [p for p in pieces if p not in placed]
        ranks = dict(zip(sorted(pieces, key=_IN_ORDER), numbers, strict=False))
        swaps.update(zip(spots, sorted(ranks, key=ranks.__getitem__), strict=True))
    if state.known:
        state.known = known_to(state, seat)
    if swaps:
        _bury(scenario, state, swaps, numbers)
    if swaps := swaps | settled if settled else swaps:
        exchange(scenario, state, closed, swaps, face_down)
    if hidden_slots:
        for secret in scenario.presentation.secret_fields:
            if secret.could_be and secret.slot in hidden_slots:
                slots[secret.slot] = secret.could_be[next(numbers) % len(secret.could_be)]
        chance = Random(seed).random
        guess(scenario, state, seat, hidden_slots, lambda options, *_: options[int(chance() * len(options))])
    return swaps


def _bury(scenario: Scenario, state: State, swaps: Swaps, numbers: Iterator[int]) -> None:
    """Deals each piece that is known to be `among_last` to such a place in its own pile, the deepest first."""
    slots, family, settled = state.slots, families(scenario).of, set()
    known = [(piece, rule) for piece, rule in scenario.presentation.among_last.items() if piece in swaps.values()]
    depths = {piece: max(int(rule(state)), 1) for piece, rule in known}
    for piece in sorted(depths, key=depths.__getitem__):
        pile = slots[slots[piece.f_place].f_pieces]
        free = [was for was in pile if family[was] == family[piece] and was in swaps and was not in settled]
        deep = set(pile[-depths[piece] :])
        if free := [was for was in free if was in deep] or free:
            target, dealt_to = free[next(numbers) % len(free)], next(was for was in swaps if swaps[was] is piece)
            swaps[target], swaps[dealt_to] = piece, swaps[target]
            settled.add(target)


def exchange(
    scenario: Scenario, state: State, closed: list[Thing], swaps: Swaps, face_down: Sequence[Thing] = ()
) -> None:
    """A hidden piece's fields go back to their first values. It belongs to the pile's owner if the last one did.

    One that comes to lie `face_down` in the open takes over the owner, and the fields that keep it face down.
    """
    slots, first, known = state.slots, scenario.world.slots, families(scenario)
    before, keeping = slots[:], [(was, _keeping_down(scenario, state, was)) for was in face_down]
    for pile in closed:
        old, owner = before[pile.f_pieces], before[pile.f_owner]
        new = slots[pile.f_pieces] = tuple(map(swaps.get, old, old))
        for piece in new:
            slots[piece.f_place] = pile
            slots[piece.f_owner] = None
        if owner is not None:
            for was, piece in zip(old, new, strict=True):
                if before[was.f_owner] is owner:
                    slots[piece.f_owner] = owner
    for piece in known.fields.keys() & swaps.keys():
        for slot in known.fields[piece]:
            slots[slot] = first[slot]
    for was, names in keeping:
        piece, place = swaps.get(was, was), before[was.f_place]
        slots[place.f_pieces] = tuple(map(swaps.get, before[place.f_pieces], before[place.f_pieces]))
        slots[piece.f_place], slots[piece.f_owner] = place, before[was.f_owner]
        for name in names & piece.slots.keys():
            slots[piece.slots[name]] = before[was.slots[name]]
    for slot in {slot for family in {*map(known.of.__getitem__, swaps)} for slot in _naming(scenario, known, family)}:
        if slots[slot] is not first[slot]:
            slots[slot] = renamed((slots[slot],), swaps)[0]


def _keeping_down(scenario: Scenario, state: State, piece: Thing) -> set[str]:
    """The fields of its own that its `seen_by` reads."""
    if not piece.slots:
        return set()
    noted, read = noting(state)
    scenario.presentation.face_down[piece].seen_by(noted, piece)
    return {name for name, slot in piece.slots.items() if slot in read}


def renamed(items: Value, swaps: Swaps) -> tuple[Value, ...]:
    return tuple(
        [
            _within(item, swaps)
            if type(item) in _COMPOUND
            else swaps.get(item, item)
            if isinstance(item, Thing)
            else item
            for item in items
        ]
    )


def _within(value: Value, swaps: Swaps) -> Value:
    if type(value) is Lookup:
        return Lookup(zip(renamed(value, swaps), renamed(value.values(), swaps), strict=True))
    if type(value) is Site:
        return Site(swaps.get(value.c_room, value.c_room), value.placement)
    return renamed(value, swaps) if value else value


def _naming(scenario: Scenario, known: Families, family: int) -> tuple[int, ...]:
    if family not in known.naming:
        world = scenario.world
        kinds = {None, *(kind for thing, own in known.of.items() if own == family for kind in thing.kinds)}
        known.naming[family] = (USED, *(slot for each in world.naming if each.kind in kinds for slot in each.slots))
    return known.naming[family]
