"""Deals the hidden pieces that a seat remembers to places where it knows that they may be."""

from collections.abc import Mapping, Sequence
from random import Random

from game.rules.runtime.state import ALL_SEATS, SEATS, Known, State
from game.rules.runtime.values import Thing


def remembered(state: State, seat: int | None, pieces: Sequence[Thing], seed: str) -> dict[Thing, Thing]:
    """`pieces` can be mistaken for each other, and are in the order in which they lie. For some of them, gives the
    remembered piece that is to lie there."""
    slots, who = state.slots, ALL_SEATS if seat is None else seat
    known = {piece: state.known[piece, who] for piece in pieces if (piece, who) in state.known}
    dealt = {piece: piece for piece, places in known.items() if places is None}
    if len(dealt) == len(known):
        return dealt
    spots, random = dict[Thing, list[Thing]](), Random(f"{seed} {len(pieces)}")
    for piece in sorted(known.keys() - dealt.keys(), key=lambda piece: piece.f_place):
        fitting = [was for was in pieces if was not in dealt and slots[was.f_place] in (known[piece] or ())]
        spots[piece] = sorted(fitting, key=lambda _: random.random())
    for piece in spots:
        _fit(piece, spots, dealt)
    return dealt


def _fit(piece: Thing, spots: Mapping[Thing, Sequence[Thing]], dealt: dict[Thing, Thing]) -> None:
    """Finds it a spot, moving as few others on as it must."""
    due: list[tuple[Thing, tuple[tuple[Thing, Thing], ...]]] = [(piece, ())]
    tried = set[Thing]()
    for mover, moves in due:
        for spot in spots[mover]:
            if spot not in dealt:
                dealt.update((*moves, (spot, mover)))
                return
            if spot not in tried:
                tried.add(spot)
                due.append((dealt[spot], (*moves, (spot, mover))))


def known_to(state: State, seat: int | None) -> Known:
    """What may go into the seat's imagined match: its own memory, and for the others only what all remember."""
    others = [other.seat for other in state.slots[SEATS] if other.seat != seat]
    kept = {key: places for key, places in state.known.items() if key[1] in (seat, ALL_SEATS)}
    return kept | {(piece, other): at for (piece, who), at in kept.items() if who == ALL_SEATS for other in others}
