"""The one gate for chance: seeded, recorded in `state.drawn`, and overruled by `state.fate`."""

from collections.abc import Sequence
from hashlib import sha256

from game.rules.runtime.limits import FEW, spend, whole
from game.rules.runtime.state import State
from game.rules.runtime.values import Value

MOST_DICE = 1000
# Knuth's 64-bit linear congruential generator, of which only the top half is used. Its whole state is one
# number, so a copy of a match is cheap, and it gives the same dice under every Python.
_MULTIPLIER, _INCREMENT, _MASK = 6364136223846793005, 1442695040888963407, 2**64 - 1


def luck_from(*seed: int | str) -> int:
    return int.from_bytes(sha256(repr(seed).encode()).digest()[:8], "big")


def draw(state: State, kind: str, options: Sequence[Value], count: int) -> tuple[Value, ...]:
    """Some of the options. A roll may repeat them; a pick or shuffle does not."""
    luck, size = state.luck, len(options)
    indexes = []
    left = None if kind == "roll" or count == 1 else list(range(size))
    for _ in range(count):
        luck = (luck * _MULTIPLIER + _INCREMENT) & _MASK
        indexes.append((luck >> 32) * size >> 32 if left is None else left.pop((luck >> 32) * len(left) >> 32))
    state.luck = luck
    if state.fate is not None and (fated := state.fate(kind, options, count)) is not None:
        indexes = list(fated)
    drawn = tuple([options[index] for index in indexes])
    state.drawn += drawn
    spend(state, count + (len(state.drawn) >> 6))
    return drawn


def roll(state: State, faces: tuple[int, ...], count: Value) -> tuple[int, ...]:
    """The dice, highest first."""
    if state.fate is not None or type(count) is not int or not 0 <= count <= MOST_DICE:
        return tuple(sorted(draw(state, "roll", faces, whole(count, "the number of dice", MOST_DICE)), reverse=True))
    # As `draw`, in half the time.
    luck, size, dice, left = state.luck, len(faces), [], count
    while left:
        luck = (luck * _MULTIPLIER + _INCREMENT) & _MASK
        dice.append(faces[(luck >> 32) * size >> 32])
        left -= 1
    state.luck = luck
    state.drawn = drawn = state.drawn + tuple(dice)
    if len(drawn) > FEW:
        spend(state, count + (len(drawn) >> 6))
    dice.sort()
    dice.reverse()
    return tuple(dice)


def pick(state: State, options: Sequence[Value], count: Value, kind: str = "pick") -> tuple[Value, ...]:
    wanted = min(whole(count, "the number to pick"), len(options))
    state.picked |= kind == "pick"
    return draw(state, kind, options, wanted)
