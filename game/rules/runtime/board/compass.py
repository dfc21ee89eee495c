"""The directions of a grid, and the angles between them. A direction is a word, such as `north`."""

from collections.abc import Sequence

from game.rules.runtime.limits import RuleFault, describe
from game.rules.runtime.values import Value
from game.tiled.lattice import COMPASS, Lattice

_ON_SQUARES = (0, 45, 90, 135, 180, 225, 270, 315)
_ON_POINTED_HEXAGONS = (0, 30, 90, 150, 180, 210, 270, 330)
_ON_FLAT_HEXAGONS = (0, 60, 90, 120, 180, 240, 270, 300)


class Compass:
    """Among hexagons two of the eight directions point at corners. One can face that way, but not step."""

    def __init__(self, lattice: Lattice) -> None:
        self.lattice = lattice
        hexagons = _ON_FLAT_HEXAGONS if lattice.shifts_columns else _ON_POINTED_HEXAGONS
        self._angles = dict(zip(COMPASS, hexagons if lattice.is_hexagonal else _ON_SQUARES, strict=True))
        self._ways = {angle: way for way, angle in self._angles.items()}
        self._onward = {
            way: frozenset(other for other, to in self._angles.items() if not 90 <= (to - angle) % 360 <= 270)
            for way, angle in self._angles.items()
        }

    def angle(self, way: Value) -> int:
        """Degrees clockwise from north."""
        if way not in self._angles:
            found = f'"{way[:40]}"' if isinstance(way, str) else describe(way)
            raise RuleFault(f"expected a direction, such as north or southwest, but found {found}")
        return self._angles[way]

    def step(self, way: Value) -> tuple[int, int]:
        if way not in self.lattice.steps:
            self.angle(way)
            raise RuleFault(f"no hexagon lies due {way} of the next; this map has {', '.join(self.lattice.steps)}")
        return self.lattice.steps[way]

    def turned(self, way: Value, degrees: float) -> str:
        angle = (self.angle(way) + degrees) % 360
        if angle not in self._ways:
            unit = 60 if self.lattice.is_hexagonal else 45
            raise RuleFault(f"no direction lies {degrees:g} degrees from {way}; turn by a multiple of {unit}")
        return self._ways[int(angle)]

    def towards(self, way: Value, among: Sequence[str]) -> tuple[str, ...]:
        for each in (way, *among):
            self.angle(each)
        return tuple(filter(self._onward[way].__contains__, among))

    def facing(self, seat: int, seats: int) -> str:
        """The seats, counted from 0, sit clockwise around the board from its south side, and look across it."""
        if seats <= 2:
            return ("north", "south")[seat]
        ways = self.lattice.sides if seats <= len(self.lattice.sides) else COMPASS
        return ways[seat * len(ways) // seats]
