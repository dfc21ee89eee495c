"""Prints a card's face from its look, its back, and the tiles and tokens that lie among cards."""

from functools import cache
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from game.files.content import Content
from game.files.home import shipped_folder
from game.files.phrases import heading
from game.ui.board.cards.lettering import figure, lines_for, set_words
from game.ui.kit import paint, theme
from game.ui.kit.pictures import Pictures
from game.ui.surface_cache import MEGABYTE, SurfaceCache
from game.views.table import Form, Front, Look

CARD_SHAPE = 0.7
"""Its width over its height."""
CORNER = 0.06
SMALLEST_TEXT = 10
"""In pixels. A card that is too small for text of this size has a larger picture instead."""
SMALL = 125
"""A card of fewer pixels from top to bottom has a larger index, and one pip."""
_PAPER = (248, 240, 218)
_PIP_COLUMNS = ((0, 1), (0, 2), (0, 3), (2, 0), (2, 1), (3, 0), (3, 1), (3, 2), (4, 1), (4, 2), (4, 3), (5, 2), (5, 3))
"""For 1 to 13 pips: how many stand at each side, and how many between them."""
_printed: WeakKeyDictionary[Pictures, SurfaceCache] = WeakKeyDictionary()


@cache
def own_art() -> Pictures:
    return Pictures(Content([shipped_folder()]))


def shape_of(look: Look) -> float:
    return CARD_SHAPE if look.form is Form.CARD else 1.0


def printed(pictures: Pictures, look: Look, height: int, finer: int = 1) -> Surface:
    """The piece, upright and with no shadow, and `finer` times as large as it will be seen. The surface is shared."""
    size = max(4, round(height * finer * shape_of(look))), max(4, height * finer)
    if pictures not in _printed:
        _printed[pictures] = SurfaceCache(10 * MEGABYTE)
    return _printed[pictures].get((look, size, finer), lambda: _print(pictures, look, size, finer))


def _print(pictures: Pictures, look: Look, size: tuple[int, int], finer: int) -> Surface:
    if look.form is not Form.CARD:
        surface = _tile(pictures, look, look.front, size) if look.front else _token(pictures, look, size)
    else:
        surface = _face(pictures, look, look.front or Front(), size, finer) if look.id else _back(pictures, look, size)
    side = max(8, size[1] // 6)
    for at, badge in enumerate(look.badges[:3]):
        place = Rect(size[0] - side - side // 5, side // 5 + at * (side + 1), side, side)
        paint.box(surface, place, theme.PANEL, side // 2, theme.AMBER_DEEP)
        if badge.picture:
            _put(surface, pictures.get(badge.picture, side - 2, badge.text), place)
        if badge.value:
            _put(surface, figure(badge.value, (side * 0.8, side * 0.5), theme.TEXT), place)
    if look.dimmed:
        surface.fill((175, 172, 185, 150), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _put(surface: Surface, picture: Surface, room: Rect) -> None:
    surface.blit(picture, picture.get_rect(center=room.center))


def _fitted(pictures: Pictures, name: str, room: Rect, ink: theme.Colour) -> Surface:
    across, down = pictures.shape(name) or (1, 1)
    side = max(across, down) * min(room.width / across, room.height / down)
    return pictures.dyed(name, max(1, int(side)), paint.hex_of(ink))


def _blank(size: tuple[int, int], paper: theme.Colour, ornament: str = "", corner: float = CORNER) -> Surface:
    """`ornament` is SVG on a canvas that is 100 high."""
    width, shade = 100 * size[0] / size[1], paint.hex_of(paint.mix(paper, (120, 80, 30), 0.17))
    body = (
        '<defs><linearGradient id="p" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="40" y2="110">'
        f'<stop offset=".3" stop-color="{paint.hex_of(paper)}"/><stop offset="1" stop-color="{shade}"/>'
        f'</linearGradient></defs><rect x=".5" y=".5" width="{width - 1}" height="99" rx="{100 * corner}" '
        f'fill="url(#p)" stroke="{paint.hex_of(theme.OUTLINE)}" stroke-width="1"/>{ornament}'
    )
    return paint.svg(body, (width, 100), size).copy()


def _fill_with(surface: Surface, pictures: Pictures, name: str) -> None:
    room = surface.get_rect().inflate(-2, -2)
    if picture := pictures.cover(name, room.size, round(surface.height * CORNER)):
        surface.blit(picture, room)


def _back(pictures: Pictures, look: Look, size: tuple[int, int]) -> Surface:
    """A picture that is taller than wide fills it, and any other is its emblem."""
    lattice = "".join(f"M{x} {y - 4}l3 4l-3 4l-3-4z" for x in range(14, 57, 7) for y in range(14, 87, 9))
    ornament = (
        '<rect x="3.5" y="3.5" width="63" height="93" rx="3.5" fill="#252c52"/>'
        f'<path d="{lattice}" fill="#394276"/><rect x="6.5" y="6.5" width="57" height="87" rx="2" fill="none" '
        'stroke="#d7a253" stroke-width=".9"/><ellipse cx="35" cy="50" rx="18" ry="23" fill="#1a1f3c" '
        'stroke="#d7a253" stroke-width="1.2"/>'
    )
    surface, shape = _blank(size, theme.PARCHMENT, ornament), pictures.shape(look.picture)
    if look.picture and shape and shape[0] < shape[1] * 0.8:
        _fill_with(surface, pictures, look.picture)
    else:
        source, name = (pictures, look.picture) if shape else (own_art(), "sprites/ui/lantern.svg")
        _put(surface, paint.glow(max(1, size[1] // 4), theme.AMBER, 120), surface.get_rect())
        _put(surface, source.get(name, round(size[1] * 0.32)), surface.get_rect())
    return surface


def _inks(front: Front) -> tuple[theme.Colour, theme.Colour, theme.Colour]:
    """The paper, the ink, and a colour for text that can be read on that paper."""
    paper = theme.colour_of(front.paper, _PAPER)
    plain = max(theme.INK, theme.TEXT, key=lambda colour: theme.contrast(colour, paper))
    ink = theme.colour_of(front.ink, plain)
    return paper, ink if theme.contrast(ink, paper) >= 3 else paint.mix(ink, plain, 0.45), plain


def _face(pictures: Pictures, look: Look, front: Front, size: tuple[int, int], finer: int) -> Surface:
    unit, small, (paper, ink, plain) = size[1] / 100, size[1] < SMALL * finer, _inks(front)

    def room(left: float, top: float, right: float, bottom: float) -> Rect:
        return Rect(round(left * unit), round(top * unit), round((right - left) * unit), round((bottom - top) * unit))

    pips = front.pips if front.suit and 0 < front.pips <= len(_PIP_COLUMNS) else 0
    index = front.index or ("" if look.count is None else str(look.count))
    title = ("" if pips else heading(look.name)) if front.title is None else front.title
    words = look.text if 7.5 * unit >= SMALLEST_TEXT * finer else ""
    least = max(SMALLEST_TEXT * finer, round(4.6 * unit))
    foot = 95.0
    """Where the picture ends."""
    if words:
        tops = (66, 58, 50, 42) if look.picture or pips else (42,)
        fits = (y for y in tops if lines_for(words, theme.Face.SANS, room(6, y, 64, 95).size, 0, round(6.6 * unit))[2])
        foot = next(fits, tops[-1])
    text_room = room(6, foot, 64, 95)
    foot -= (12 if words else 17) * bool(title)
    surface = _blank(size, paper, "" if front.frame else _border(ink, paper, foot if title or words else 0))
    if front.frame:
        _fill_with(surface, pictures, front.frame)
    corner, bare = bool(index or front.suit), not (title or words)
    art = room(18.5, 12, 51.5, 88) if bare and corner else room(17 if corner else 7, 8, 63, foot - 2)
    if pips and front.suit:
        _pips(surface, pictures, front.suit, 1 if small and index else pips, art, ink)
    elif picture := look.picture or front.suit:
        art = room(9, 24, 61, 76) if bare and corner else art
        _put(surface, _fitted(pictures, picture, art, ink), art)
    elif index:
        _put(surface, figure(index, (art.width, min(art.height * 0.7, 26 * unit)), ink), art)
    if title:
        heading_room = room(6, foot + 0.5, 64, foot + (12 if words else 17))
        heading_room = heading_room if corner or look.picture else room(6, 6, 64, foot + 12)
        set_words(
            surface, title, heading_room, theme.Face.SERIF, ink, 9 * unit, min(9 * unit, max(8 * finer, 4.6 * unit))
        )
    if words:
        set_words(surface, words, text_room, theme.Face.SANS, plain, 7.4 * unit, least)
    if corner:
        mark = _corner(pictures, index, front.suit, ink, unit * (1.25 if small else 1))
        surface.blit(mark, (round(2.5 * unit), round(5.5 * unit)))
        if bare:
            place = mark.get_rect(bottomright=(size[0] - round(2.5 * unit), size[1] - round(5.5 * unit)))
            surface.blit(pygame.transform.rotate(mark, 180), place)
    return surface


def _border(ink: theme.Colour, paper: theme.Colour, foot: float) -> str:
    """With a `foot`, the picture has a tinted window that ends there."""
    line, tint = paint.hex_of(paint.mix(paper, ink, 0.6)), paint.hex_of(paint.mix(paper, ink, 0.13))
    if not foot:
        frame = "M19 4H63Q66 4 66 7V66M51 96H7Q4 96 4 93V34"
        return f'<path d="{frame}" fill="none" stroke="{line}" stroke-width=".7" stroke-linecap="round"/>'
    return (
        f'<path d="M2.6 {foot}V6.5Q2.6 2.6 6.5 2.6H63.5Q67.4 2.6 67.4 6.5V{foot}z" fill="{tint}"/>'
        f'<rect x="2.6" y="2.6" width="64.8" height="94.8" rx="4" fill="none" stroke="{line}" stroke-width=".7"/>'
        f'<path d="M2.6 {foot}H67.4M35 {foot - 1.4}l2 1.4l-2 1.4l-2-1.4z" fill="{line}" stroke="{line}" '
        'stroke-width=".7"/>'
    )


def _corner(pictures: Pictures, index: str, suit: str | None, ink: theme.Colour, unit: float) -> Surface:
    mark = Surface((round(16 * unit), round(26 * unit)), pygame.SRCALPHA)
    place = Rect(0, 0, mark.width, round(13 * unit))
    if index:
        _put(mark, figure(index, (13.5 * unit, 11.5 * unit), ink), place)
    if suit:
        place = place.move(0, place.height * bool(index))
        _put(mark, pictures.dyed(suit, max(1, round(10.5 * unit)), paint.hex_of(ink)), place)
    return mark


def _pips(surface: Surface, pictures: Pictures, suit: str, count: int, room: Rect, ink: theme.Colour) -> None:
    beside, between = _PIP_COLUMNS[count - 1]
    across = room.width / (1 if count == 1 else 2.1 if count < 7 else 2.5)
    side = max(1, round(min(across, room.height / max(beside, between, 1))))
    pip, middles = pictures.dyed(suit, side, paint.hex_of(ink)), room.inflate(-side, -side)
    places = [(x, row / (beside - 1)) for row in range(beside) for x in (0.0, 1.0)]
    if not beside:
        places += [(0.5, row / (between - 1) if between > 1 else 0.5) for row in range(between)]
    else:
        first = 0.25 if (beside, between) == (3, 1) else 0.5 if between == 1 else 0.5 / (beside - 1)
        places += [(0.5, first + (1 - 2 * first) * row / max(1, between - 1)) for row in range(between)]
    for x, y in places:
        surface.blit(pip, pip.get_rect(center=(middles.x + x * middles.width, middles.y + y * middles.height)))


def _tile(pictures: Pictures, look: Look, front: Front, size: tuple[int, int]) -> Surface:
    """Its index stands beside its picture, or its title under it. One that has a colour is edged and marked so."""
    (paper, ink, _), side = _inks(front), size[1]
    edge = paint.hex_of(theme.colour_of(look.colour, paint.mix(paper, ink, 0.35)))
    ring = f'<rect x="5" y="5" width="90" height="90" rx="11" fill="none" stroke="{edge}" stroke-width="%s"/>'
    surface = _blank(size, paper, "" if front.frame else ring % (8 if look.colour else 1.5), 0.15)
    if front.frame:
        _fill_with(surface, pictures, front.frame)
    room, picture = surface.get_rect().inflate(-side // 6, -side // 6), look.picture or front.suit
    if front.title:
        room.height -= side // 4
        set_words(
            surface, front.title, Rect(room.bottomleft, (room.width, side // 4)), theme.Face.BOLD, ink, side / 5, 8
        )
    if front.index:
        place = Rect(room.topleft, (room.width * 0.44 if picture else room.width, room.height))
        _put(surface, figure(front.index, (place.width * 0.92, side * 0.38), ink), place)
        room = Rect(place.topright, (room.width - place.width, room.height))
    if picture:
        _put(surface, _fitted(pictures, picture, room, ink), room)
    if look.colour:
        surface.blit(paint.seat_mark(look.colour, side * 3 // 10), (side - side * 3 // 10, 0))
    return surface


def _token(pictures: Pictures, look: Look, size: tuple[int, int]) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    drawn = look.picture and pictures.shape(look.picture)
    picture = pictures.dyed(look.picture, size[1], look.colour) if look.picture and drawn else None
    _put(surface, picture or pictures.get(None, size, look.name, look.colour), surface.get_rect())
    if look.count is not None:
        plate = Rect(0, 0, size[1] * 0.42, size[1] * 0.34).move_to(bottomright=size)
        paint.box(surface, plate, theme.WELL, plate.height // 3)
        _put(surface, figure(str(look.count), (plate.width * 0.8, plate.height * 0.6), theme.TEXT), plate)
    return surface
