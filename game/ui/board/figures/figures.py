"""Draws the things that stand on a board: pawns, tokens, counters, badges and name plates."""

from collections.abc import Hashable, Sequence

import pygame

from game.files.fonts.letters import whole_letters
from game.ui.board.figures.plates import blank, column_of, name_lines, narrowed, on_plate, row_of
from game.ui.board.figures.sprites import Sprites
from game.ui.board.figures.troops import Troop, Troops
from game.ui.kit import paint, text, theme
from game.ui.kit.pictures import Pictures
from game.ui.kit.theme import Colour, Face
from game.views.table import Badge, Form, Look

LARGEST_KEPT_FRAME = 200
TOKEN_FACE = (70, 84, 128)
SMALLEST_NAME, SMALL_NAME = 10, 12


class Figures:
    """Sizes are in pixels. What is returned is shared."""

    def __init__(self, pictures: Pictures, sprites: Sprites) -> None:
        self.pictures = pictures
        self.sprites = sprites
        self.troops = Troops(pictures, sprites)

    def piece(self, look: Look, size: float, passing: bool = False) -> pygame.Surface:
        return self.sprites.get(_piece_key(look), size, lambda side: self.drawn(look, side), passing)

    def small(self, look: Look, side: int) -> pygame.Surface:
        """A piece for a picture that is kept, so never a stand-in."""
        return self.sprites.exact(_piece_key(look), side, lambda side: self.drawn(look, side))

    def drawn(self, look: Look, side: int) -> pygame.Surface:
        """A piece, drawn afresh."""
        if troop := Troop.of(look):
            sprite = self._troop(troop, side)
        else:
            sprite = self._pawn(look, side) if look.form is Form.PAWN else self._token(look, side)
        if look.dimmed:
            sprite.fill((150, 150, 170, 200), special_flags=pygame.BLEND_RGBA_MULT)
        return sprite

    def picture(self, name: str, size: float) -> pygame.Surface:
        return self.sprites.get(("picture", name), size, lambda side: self.pictures.get(name, side))

    def glow(self, colour: Colour, alpha: int, size: float, passing: bool = False) -> pygame.Surface:
        def draw(side: int) -> pygame.Surface:
            return pygame.transform.smoothscale(paint.glow(48, colour, alpha), (side, side))

        return self.sprites.get(("glow", colour, alpha), size, draw, passing)

    def ring(self, colour: Colour, size: float, flat: bool, passing: bool = False) -> pygame.Surface:
        """A glowing ring: `flat` to lie around a pawn's base, else to go around a token."""

        def draw(side: int) -> pygame.Surface:
            height = 58 if flat else 100
            oval = f'<ellipse cx="50" cy="{height / 2}" rx="40" ry="{height / 2 - 10}" '
            light, dark = paint.hex_of(colour), paint.hex_of(theme.OUTLINE)
            body = (
                f'{oval}fill="{light}" stroke="{light}" stroke-width="19" opacity=".3"/>'
                f'{oval}fill="none" stroke="{dark}" stroke-width="10" opacity=".8"/>'
                f'{oval}fill="none" stroke="{light}" stroke-width="6.5"/>'
            )
            return paint.svg(body, (100, height), (side, round(side * height / 100)))

        return self.sprites.get(("ring", colour, flat), size, draw, passing)

    def halo(self, colour: Colour, size: float) -> pygame.Surface:
        """A ring of light around all that stands in a region."""
        light, dark = paint.hex_of(colour), paint.hex_of(theme.OUTLINE)
        ring = '<ellipse cx="50" cy="40" rx="43" ry="33" '
        body = (
            f'{ring}fill="#fff8e0" stroke="{light}" stroke-width="13" opacity=".5"/>'
            f'{ring}fill="none" stroke="{dark}" stroke-width="6"/>'
            f'{ring}fill="none" stroke="{light}" stroke-width="3.8"/>'
        )
        return self.sprites.get(("halo", colour), size, lambda side: paint.svg(body, (100, 80), (side, side * 4 // 5)))

    def frame(self, surface: pygame.Surface, rect: pygame.Rect, colour: Colour, line: int) -> None:
        """Draws a rounded outline with a dark edge."""

        def draw(_: int) -> pygame.Surface:
            sprite = blank(rect.width + 2, rect.height + 2)
            _frame(sprite, pygame.Rect((1, 1), rect.size), colour, line)
            return sprite

        if max(rect.size) > LARGEST_KEPT_FRAME:
            _frame(surface, rect, colour, line)
        else:
            surface.blit(self.sprites.get(("frame", rect.size, colour), line, draw), rect.move(-1, -1))

    def pointer(self, colour: Colour, size: float, turns: int = 2) -> pygame.Surface:
        """An arrowhead, so many quarter turns clockwise from north."""
        body = (
            f'<path transform="rotate({turns * 90} 12 12)" d="M12 3L21.5 19.5L12 15.5L2.5 19.5z" stroke-width="2" '
            f'fill="{paint.hex_of(colour)}" stroke="{paint.hex_of(theme.OUTLINE)}" stroke-linejoin="round"/>'
        )
        return self.sprites.get(("pointer", colour, turns), size, lambda side: paint.svg(body, (24, 24), (side, side)))

    def button(self, colour: Colour, size: float, turns: int) -> pygame.Surface:
        """A disc with an arrow on it, so many quarter turns clockwise from north."""
        dark = paint.hex_of(theme.OUTLINE)
        body = (
            f'<circle cx="12" cy="12" r="10.5" fill="{paint.hex_of(colour)}" stroke="{dark}" stroke-width="1.6"/>'
            f'<path transform="rotate({turns * 90} 12 12)" d="M12 18V7M7 11.5l5-5l5 5" fill="none" stroke="{dark}" '
            'stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"/>'
        )
        return self.sprites.get(("button", colour, turns), size, lambda side: paint.svg(body, (24, 24), (side, side)))

    def counter(self, look: Look, size: float, sided: bool) -> pygame.Surface:
        """A space's picture and count, on a plaque of its colour; with the shape too, where that is a side's."""

        picture = None if look.figures and look.count else look.picture  # the figures stand for it

        def draw(height: int) -> pygame.Surface:
            colour = theme.colour_of(look.colour, theme.PARCHMENT_EDGE)
            parts = [self.pictures.get(picture, round(height * 1.3))] if picture else []
            if look.count is not None:
                parts.append(text.render(str(look.count), Face.BOLD, round(height * 0.82), theme.TEXT))
            if sided:
                parts.append(paint.seat_mark(look.colour, round(height * 0.6)))
            content = row_of(parts, height // 12)
            left, right = (0 if picture else height // 3), height // (4 if sided else 3)
            sprite = blank(content.width + left + right, round(height * 1.36))
            plaque = pygame.Rect(0, (sprite.height - height) // 2, sprite.width, height)
            if picture and parts[1:]:
                plaque = pygame.Rect(height // 4, plaque.y, plaque.width - height // 4, height)
            line = max(1, round(height / 22))
            paint.box(sprite, plaque.move(0, 2 * line), (0, 0, 0), height // 2, alpha=90)
            paint.box(sprite, plaque, theme.OUTLINE, height // 2)
            filling = paint.mix(theme.OUTLINE, colour, 0.16)
            paint.box(sprite, plaque.inflate(-2 * line, -2 * line), filling, height // 2, colour, 2 * line)
            sprite.blit(content, content.get_rect(midleft=(left, sprite.height // 2)))
            return sprite

        return self.sprites.get(("counter", picture, look.count, look.colour, sided), size, draw)

    def badge(self, badge: Badge, size: float) -> pygame.Surface:
        def draw(height: int) -> pygame.Surface:
            if badge.picture and not badge.value:
                disc = _disc(height, theme.PANEL, theme.PARCHMENT_EDGE).copy()
                picture = self.pictures.get(badge.picture, round(height * 0.8))
                disc.blit(picture, picture.get_rect(center=(height // 2, round(height * 0.48))))
                return disc
            parts = [self.pictures.get(badge.picture, height)] if badge.picture else []
            parts.append(text.render(whole_letters(badge.value, 12), Face.BOLD, round(height * 0.74), theme.TEXT))
            return on_plate(row_of(parts, 0), height, theme.OUTLINE, theme.EDGE, height // 4)

        return self.sprites.get(("badge", badge.picture, badge.value), size, draw)

    def plate(self, words: str, size: float, filling: Colour, ink: Colour, face: Face = Face.BOLD) -> pygame.Surface:
        """Words on a rounded plate. `size` is that of the type."""

        def draw(height: int) -> pygame.Surface:
            letters = column_of([text.render(line, face, height, ink) for line in words.split("\n")], height)
            return on_plate(
                letters, round(height * (1.45 + words.count("\n"))), filling, theme.OUTLINE, round(height * 0.45)
            )

        return self.sprites.get(("plate", words, filling, ink, face), size, draw)

    def nameplate(self, name: str, room: float, scale: float) -> pygame.Surface:
        """A name for a room so many pixels wide. Its letters are narrowed, and then it takes two lines, to fit."""

        def draw(width: int) -> pygame.Surface:
            least = min(max(width * 0.19, SMALLEST_NAME * scale), SMALL_NAME * scale)
            size = round(min(max(width * 0.1, least), 22 * scale))
            most = max(round(width * 0.92) - size // 2, 1)
            lines = [narrowed(line, size, most) for line in name_lines(name, size, most)]
            letters = column_of(lines, round(size * 0.92))
            plate = blank(min(letters.width + size, most + size // 2), round(size * (0.36 + 0.92 * len(lines))))
            paint.box(plate, plate.get_rect(), theme.PARCHMENT, size // 4, theme.OUTLINE)
            plate.blit(letters, letters.get_rect(center=plate.get_rect().center))
            return plate

        return self.sprites.get(("name", name, scale), room, draw)

    def lettering(self, lines: Sequence[str], size: float, colour: Colour = theme.TEXT) -> pygame.Surface:
        """Centred lines with a dark edge, to lie straight on the map."""

        def draw(height: int) -> pygame.Surface:
            edge = max(2, round(height / 9))
            return column_of([text.render(line, Face.BOLD, height, colour, edge) for line in lines or [""]], height)

        return self.sprites.get(("lettering", tuple(lines), colour), size, draw)

    def _troop(self, troop: Troop, side: int) -> pygame.Surface:
        sprite, group = blank(side, side), self.troops.drawn(troop, max(round(side * 0.62), 1))
        if max(group.size) > side:
            group = pygame.transform.smoothscale(group, group.get_rect().fit(sprite.get_rect()).size)
        sprite.blit(group, group.get_rect(midbottom=(side // 2, side)))
        return sprite

    def _pawn(self, look: Look, side: int) -> pygame.Surface:
        colour = theme.colour_of(look.colour, theme.EDGE)
        top, rim = paint.hex_of(colour), paint.hex_of(paint.mix(colour, theme.OUTLINE, 0.4))
        shine, dark = paint.hex_of(paint.mix(colour, (255, 255, 255), 0.45)), paint.hex_of(theme.OUTLINE)
        base = (
            '<ellipse cx="52" cy="86" rx="37" ry="14" opacity=".35"/>'
            f'<path d="M18 79v6a32 13 0 0 0 64 0v-6a32 13 0 0 0-64 0z" fill="{rim}" stroke="{dark}" stroke-width="3"/>'
            f'<ellipse cx="50" cy="79.5" rx="29.5" ry="11" fill="{top}" stroke="{shine}" stroke-width="2.2"/>'
        )
        sprite = paint.svg(base, (100, 100), (side, side)).copy()
        drawn = self.pictures.shape(look.picture) is not None
        figure = self.pictures.get(look.picture, round(side * (0.88 if drawn else 0.7)), look.name, look.colour)
        place = figure.get_rect(midbottom=(side // 2, round(side * 0.9)))
        _rim(sprite, figure.subsurface(0, 0, figure.width, figure.height * 4 // 5), place, side)
        sprite.blit(figure, place)
        if look.colour:
            mark = paint.seat_mark(look.colour, max(round(side * 0.3), min(14, side * 2 // 5)))
            sprite.blit(mark, mark.get_rect(bottomleft=(round(side * 0.1), side)))
        return sprite

    def _token(self, look: Look, side: int) -> pygame.Surface:
        """On a disc, so that it is not taken for the scenery."""
        drawn = self.pictures.shape(look.picture) is not None
        if drawn and look.form is Form.PLAIN:
            sprite, figure = blank(side, side), self.pictures.get(look.picture, side, colour=look.colour)
            sprite.blit(figure, figure.get_rect(center=sprite.get_rect().center))
            return sprite
        rim = theme.colour_of(look.colour, theme.PARCHMENT)
        sprite = _disc(side, TOKEN_FACE, rim).copy() if drawn else blank(side, side)
        figure = self.pictures.get(look.picture, round(side * (0.84 if drawn else 1)), look.name, look.colour)
        sprite.blit(figure, figure.get_rect(center=(side // 2, round(side * 0.48))))
        if look.colour:
            mark = paint.seat_mark(look.colour, round(side * 0.34))
            sprite.blit(mark, mark.get_rect(bottomleft=(0, side)))
        return sprite


def _piece_key(look: Look) -> Hashable:
    return "piece", look.form, look.picture, look.name, look.colour, look.dimmed, Troop.of(look)


def _frame(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, line: int) -> None:
    paint.box(surface, rect.inflate(2, 2), None, 2 * line + 1, theme.OUTLINE, line + 2)
    paint.box(surface, rect, None, 2 * line, colour, line)


def _disc(side: int, face: Colour, rim: Colour) -> pygame.Surface:
    body = (
        '<circle cx="51" cy="53" r="47" opacity=".4"/>'
        f'<circle cx="50" cy="48" r="47" fill="{paint.hex_of(theme.OUTLINE)}"/>'
        f'<circle cx="50" cy="48" r="41" fill="{paint.hex_of(face)}" stroke="{paint.hex_of(rim)}" stroke-width="5"/>'
    )
    return paint.svg(body, (100, 100), (side, side))


def _rim(sprite: pygame.Surface, figure: pygame.Surface, place: pygame.Rect, side: int) -> None:
    """A pale edge around a figure, which parts it from whatever it stands before."""
    pale = pygame.mask.from_surface(figure, 150).to_surface(setcolor=(*theme.TEXT, 120), unsetcolor=(*theme.TEXT, 0))
    reach = pygame.Vector2(max(1, side / 55), 0)
    for step in (reach.rotate(angle) for angle in range(0, 360, 45)):
        sprite.blit(pale, place.move(round(step.x), round(step.y)))
