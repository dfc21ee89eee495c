"""Draws what lies on a card table: places, labels, seats' names, and cards at any angle."""

import pygame
from pygame import Rect, Surface

from game.files.phrases import heading
from game.ui.board.cards.faces import CORNER, own_art, printed
from game.ui.board.cards.lettering import set_words
from game.ui.board.cards.placing import Pose, poses
from game.ui.board.cards.zones import Zone, shape_in
from game.ui.kit import paint, text, theme
from game.ui.kit.pictures import Pictures
from game.ui.surface_cache import MEGABYTE, SurfaceCache
from game.views.table import Form, Lie, Look, SeatView

SHARPENED = 220
"""A card that is less high, in pixels, is turned at twice its size."""


class Painter:
    def __init__(self, pictures: Pictures, cloth: theme.Colour, scale: float) -> None:
        self.pictures, self.cloth, self.scale = pictures, cloth, scale
        self._sprites = SurfaceCache(round(12 * MEGABYTE * max(1.0, scale) ** 2))

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def place(self, surface: Surface, zone: Zone, edge: theme.Colour | None) -> None:
        """What lies under a pile's cards: the outlines of its places, a stack's thickness, and its label."""
        pile, line = zone.pile, edge or paint.mix(self.cloth, theme.AMBER, 0.42)
        marked = 0 if pile.look.picture or pile.lie in (Lie.FAN, Lie.GRID) else max(1, pile.places)
        size, radius = (zone.height * shape_in(pile), zone.height), round(zone.height * CORNER) + 1
        for pose in poses(zone, 1 if pile.lie is Lie.STACK else marked if pile.count <= marked else 0)[:marked]:
            rect = Rect((0, 0), size).move_to(center=pose[:2])
            paint.box(surface, rect, theme.WELL, radius, line, self.px(3 if edge else 1.2), 60)
            for depth in range(min(5, pile.count // 3), 0, -1) if pile.lie is Lie.STACK and size[0] < size[1] else ():
                under = rect.move(self.px(0.8 * depth), self.px(1.2 * depth))
                paint.box(surface, under, theme.PARCHMENT_SHADE, radius, theme.INK_MUTED)
        if zone.label:
            room, colour = zone.label.move(0, self.px(4)), theme.PARCHMENT
            set_words(surface, heading(zone.title), room, theme.Face.BOLD, colour, self.px(14), self.px(11))

    def lantern(self, surface: Surface, taken: list[Rect]) -> None:
        """It stands at the left, if nothing lies there."""
        rect = Rect(self.px(34), 0, self.px(70), self.px(92)).move_to(centery=round(surface.height * 0.44))
        if rect.inflate(self.px(16), 0).collidelist(taken) < 0:
            pool = paint.glow(self.px(120), theme.AMBER, 95)
            surface.blit(pool, pool.get_rect(center=rect.move(0, self.px(12)).center))
            surface.blit(own_art().get("sprites/ui/lantern.svg", rect.size), rect)

    def count(self, surface: Surface, zone: Zone) -> None:
        """How many there are, where that cannot be seen at a glance."""
        pile = zone.pile
        if pile.count > (0 if pile.look.picture else 1) and (pile.lie is Lie.STACK or not pile.open):
            x, y = zone.rect.center if pile.look.picture else poses(zone, len(pile.cards))[-1][:2]
            across, down = (0.62, 0.6) if pile.look.picture else (shape_in(pile) * 0.47, -0.45)
            self.tag(surface, str(pile.count), (x + zone.height * across, y + zone.height * down), theme.PANEL)

    def tag(self, surface: Surface, words: str, centre: tuple[float, float], ground: theme.Colour) -> None:
        ink = max(theme.INK, theme.TEXT, key=lambda colour: theme.contrast(colour, ground))
        letters = text.render(words, theme.Face.BOLD, self.px(14), ink)
        plate = Rect(0, 0, max(self.px(22), letters.width + self.px(12)), self.px(22)).move_to(center=centre)
        plate.clamp_ip(surface.get_rect())
        paint.box(surface, plate, ground, self.px(11), theme.AMBER_DEEP, self.px(1))
        surface.blit(letters, letters.get_rect(center=plate.center))

    def plate(self, surface: Surface, seat: SeatView, rect: Rect, acting: bool, edge: theme.Colour | None) -> None:
        look, room = seat.look, rect.inflate(-self.px(12), -self.px(6))
        if acting or edge:
            paint.halo(surface, rect, self.px(14), edge or theme.AMBER_BRIGHT, 60)
        edge, width = (edge, 3) if edge else (theme.PARCHMENT if acting else theme.AMBER_DEEP, 1.2)
        paint.box(surface, rect, theme.PANEL, rect.height // 2, edge, self.px(width), 235)
        mark = paint.seat_mark(look.colour, min(room.height, self.px(22)))
        surface.blit(mark, mark.get_rect(midleft=room.midleft))
        room = Rect(room.x + mark.width, room.y, room.width - mark.width, room.height)
        if seat.score:
            total = str(sum(points for _, points in seat.score))
            digits = text.render(total, theme.Face.SERIF, self.px(18), theme.AMBER_BRIGHT)
            surface.blit(digits, digits.get_rect(midright=(room.right - self.px(5), room.centery)))
            room.width -= digits.width + self.px(7)
        name = text.shorten(look.name, theme.Face.BOLD, self.px(12), room.width - self.px(4))
        ink = theme.DISABLED if look.dimmed else theme.TEXT
        set_words(surface, name, room, theme.Face.BOLD, ink, self.px(15), self.px(12))

    def card(self, surface: Surface, look: Look, pose: Pose, edge: theme.Colour | None, shaded: bool = False) -> None:
        """One that is at rest."""
        height, angle = round(pose.height), round(pose.angle * 2) / 2

        def turned() -> Surface:
            finer = 2 if angle and height < SHARPENED else 1
            upright = self._upright(look, height, edge, shaded, finer)
            return pygame.transform.rotozoom(upright, -angle, 1 / finer) if angle else upright

        sprite = self._sprites.get((look, height, edge, shaded, angle), turned)
        surface.blit(sprite, sprite.get_rect(center=(round(pose.x), round(pose.y))))

    def moving(self, surface: Surface, look: Look, pose: Pose, height: float, width: float, opacity: float) -> None:
        """It is stretched from the card of that `height`, and shows so much of its `width`."""
        key = look, round(height), None, False, 0
        upright = self._sprites.get(key, lambda: self._upright(look, round(height), None, False, 1))
        if width < 1:
            upright = pygame.transform.smoothscale(upright, (max(1, round(upright.width * width)), upright.height))
        sprite = pygame.transform.rotozoom(upright, -pose.angle, pose.height / height)
        sprite.set_alpha(round(255 * opacity))
        surface.blit(sprite, sprite.get_rect(center=(round(pose.x), round(pose.y))))

    def _upright(self, look: Look, height: int, edge: theme.Colour | None, shaded: bool, finer: int) -> Surface:
        """With its shadow, or its glow."""
        edge = edge or (theme.colour_of(look.light) if look.light else None)
        face, reach = printed(self.pictures, look, height, finer), min(self.px(8), height // 8 + 1) * finer
        sprite = Surface((face.width + 3 * reach, face.height + 3 * reach), pygame.SRCALPHA)
        rect, boxed = face.get_rect(center=sprite.get_rect().center), look.form is Form.CARD or look.front
        if boxed and not look.dimmed:
            paint.halo(sprite, rect.move(0, 0 if edge else reach // 3), reach, edge or (0, 0, 0), 125 if edge else 100)
        elif not boxed:
            pool = paint.glow(max(1, face.height // 2 + reach), edge or (0, 0, 0), 255 if edge else 150)
            sprite.blit(pool, pool.get_rect(center=rect.move(0, 0 if edge else reach // 2).center))
        sprite.blit(face, rect)
        if edge:
            width, corner = self.px(2.5 if height > 70 else 1.8) * finer, CORNER if look.form is Form.CARD else 0.15
            paint.box(sprite, rect.inflate(width, width), None, round(face.height * corner) + width, edge, width)
        if shaded:
            sprite.fill((165, 162, 175), special_flags=pygame.BLEND_RGB_MULT)
        return sprite
