"""Finds places for badges, pointers and tags where they hide no piece, and as little else as can be."""

from collections.abc import Iterable, Iterator

import pygame
from pygame import Rect

from game.ui.board.camera import Lens
from game.ui.board.figures.figures import Figures
from game.ui.board.slots import PAWN_WIDTH, Pose
from game.ui.kit.theme import Colour
from game.views.table import Form, Look

STRAYING = 0.3
"""How much worse a pixel is outside a marker's own space, where one over a name counts 1."""
OVER_A_PIECE = 4


def body(lens: Lens, look: Look, pose: Pose) -> Rect:
    """The pixels that a piece fills."""
    if pose.spread:
        return lens.rect(pose.box)
    side = pose.size * lens.zoom
    rect = Rect(0, 0, round(side * (PAWN_WIDTH if look.form is Form.PAWN else 1)), round(side))
    rect.center = lens.pixel(pose.centre)
    return rect.union(rect.move(0, -(look.height - 1) * pose.step * side)) if look.height > 1 else rect


def beside(around: Rect, size: tuple[int, int], above_first: bool = False) -> Iterator[Rect]:
    """Places that touch a rectangle."""
    rect = Rect((0, 0), size)
    if above_first:
        yield rect.move_to(midbottom=around.midtop)
    yield rect.move_to(topleft=around.topright)
    yield rect.move_to(bottomleft=around.bottomright)
    yield rect.move_to(midleft=around.midright)
    yield rect.move_to(topright=around.topleft)
    yield rect.move_to(bottomright=around.bottomleft)
    yield rect.move_to(midright=around.midleft)
    yield rect.move_to(midbottom=around.midtop)
    yield rect.move_to(midtop=around.midbottom)


class Markers:
    """One frame's. They are drawn before the pieces, so that in a crowd with no free place it is they that give way."""

    def __init__(self, surface: pygame.Surface, figures: Figures, pieces: Iterable[Rect]) -> None:
        self._surface, self._figures = surface, figures
        self._pieces = list(pieces)
        self._taken: list[Rect] = []

    @property
    def filled(self) -> list[Rect]:
        return [*self._pieces, *self._taken]

    def keep_off(self, rect: Rect) -> None:
        """Makes markers shun something that is clicked or must be read, as they do a piece."""
        self._pieces.append(rect)

    def reserve(self, rect: Rect) -> None:
        """Keeps markers off a label or a picture."""
        self._taken.append(rect)

    def put(self, sprite: pygame.Surface, places: Iterable[Rect], home: Rect | None = None) -> Rect:
        """Draws it in the first of the places that is free and inside `home`, or else in the best."""
        best, least = Rect(), float("inf")
        for place in places:
            cost: float = OVER_A_PIECE * _overlap(place, self._pieces) + _overlap(place, self._taken)
            if home:
                cost += STRAYING * (place.width * place.height - _overlap(place, [home]))
            if cost < least:
                best, least = place, cost
            if not cost:
                break
        self._surface.blit(sprite, best)
        self.reserve(best)
        return best

    def point_at(self, piece: Rect, colour: Colour, size: int, home: Rect | None, button: bool) -> None:
        """An arrow from above, or else from a side within `home`. With no place free of pieces and names,
        the piece's ring must do."""
        rect, figures = Rect(0, 0, size, size), self._figures
        sides = {
            2: rect.move_to(midbottom=piece.midtop),
            1: rect.move_to(midright=piece.midleft),
            3: rect.move_to(midleft=piece.midright),
            0: rect.move_to(midtop=piece.midbottom),
        }
        for turns, place in sides.items():
            strays = turns != 2 and home is not None and not home.contains(place)
            if not strays and place.collidelist(self._pieces) < 0 and _overlap(place, self._taken) < size * size / 4:
                self.put((figures.button if button else figures.pointer)(colour, size, turns), [place])
                return


def _overlap(rect: Rect, others: list[Rect]) -> int:
    return sum((part := rect.clip(others[n])).width * part.height for n in rect.collidelistall(others))
