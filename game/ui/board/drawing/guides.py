"""Draws goals and dangers. Each has its own pattern or shape, so colour never stands alone."""

import math
from itertools import pairwise
from weakref import WeakKeyDictionary

import pygame

from game.tiled.board import BoardKind
from game.tiled.geometry import Box, Point
from game.ui.board.drawing import strokes
from game.ui.board.drawing.markers import Markers
from game.ui.board.drawing.scenery import Stage
from game.ui.board.layout import Plan, Site
from game.ui.kit import paint, theme
from game.ui.kit.pictures import Pictures
from game.views.guides import Guide, GuideKind

_DANGERS = ((255, 84, 72), (206, 140, 255), (255, 150, 60))
_COLOURS = {GuideKind.GOAL: theme.GOOD, GuideKind.SIGHT: theme.FOCUS, GuideKind.WAY: theme.GOOD}
_DARK = paint.hex_of(theme.OUTLINE)
_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'
_PATTERNS = (
    "M-4 4L4-4M-4 16L16-4M-4 28L28-4M8 28L28 8M20 28L28 20",
    "M20-4L28 4M8-4L28 16M-4-4L28 28M-4 8L16 28M-4 20L4 28",
    "M2.5 6h7M14.5 6h7M8.5 12h7M2.5 18h7M14.5 18h7",
)
_WARNINGS = ("M12 2L23 21.5H1z", "M12 1L23 12L12 23L1 12z", "M8 2h8l6 6v8l-6 6H8l-6-6V8z")
_PLACES: dict[BoardKind, tuple[Point, ...]] = {
    BoardKind.GRID: ((0.5, -0.5), (-0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)),
    BoardKind.ROOMS: ((-0.36, -0.38), (-0.14, -0.42), (0.14, -0.42), (-0.42, -0.14), (0.42, -0.14), (0.42, 0.08)),
    BoardKind.REGIONS: ((0.27, -0.27), (-0.27, -0.27), (0.36, 0), (-0.36, 0), (0, -0.3)),
}
"""Where a sign may stand, in spaces from the middle of its own. In a room they keep off the name at its foot."""
_Cell = tuple[tuple[Point, ...], Box]
"""An outline whose width is 1, or none for a square; and where it lies."""
_cells: WeakKeyDictionary[Plan, dict[str, list[_Cell]]] = WeakKeyDictionary()


def colour_of(guide: Guide) -> theme.Colour:
    return _COLOURS.get(guide.kind) or _DANGERS[guide.rank % len(_DANGERS)]


def key_picture(guide: Guide, board: BoardKind, pictures: Pictures, side: int) -> pygame.Surface:
    """What stands for a guide in the legend: the same as marks its spaces."""
    return _pattern(guide, side) if _patterned(guide, board) else _sign(guide, pictures, side)


def draw_ground(stage: Stage, guides: tuple[Guide, ...]) -> None:
    """Patterns and edges, which go under the highlights."""
    kind, edges = stage.layout.plan.kind, dict[str, int]()
    for guide in guides:
        if _patterned(guide, kind):
            _fill(stage, guide)
        elif guide.kind in (GuideKind.DANGER, GuideKind.GOAL):
            for site in _sites(stage, guide):
                edges[site.id] = edges.get(site.id, 0) + 1
                _edge(stage, guide, site, edges[site.id])


def draw_signs(stage: Stage, guides: tuple[Guide, ...], markers: Markers) -> None:
    """Each goes where it hides least."""
    kind = stage.layout.plan.kind
    side = stage.within(stage.unit * (0.62 if kind is BoardKind.GRID else 0.2), 15, 34)
    for guide in guides:
        if guide.kind is GuideKind.WAY:
            _way(stage, guide, side)
        elif not _patterned(guide, kind):
            sign = _kept_sign(stage, guide, side)
            for site in _sites(stage, guide):
                if _is_empty_spot(stage, site) and sum(site.id in other.spaces for other in guides) == 1:
                    large = _kept_sign(stage, guide, stage.within(stage.unit * 0.62, 15, 72))
                    stage.put(large, center=stage.lens.point(site.centre))
                    continue
                home = stage.lens.rect(site.box)
                markers.put(sign, _places(stage, site, sign.get_rect()), None if kind is BoardKind.GRID else home)


def _is_empty_spot(stage: Stage, site: Site) -> bool:
    """There a sign has the room that a piece would."""
    space, view = stage.layout.plan.spaces.get(site.id), stage.layout.table.spaces[site.id]
    return bool(space and space.spot) and not (view.pieces or view.look.picture or view.look.count is not None)


def _patterned(guide: Guide, board: BoardKind) -> bool:
    """Squares are too small and too many for a sign on each."""
    return board is BoardKind.GRID and guide.kind in (GuideKind.DANGER, GuideKind.SIGHT)


def _sites(stage: Stage, guide: Guide) -> list[Site]:
    sites, sight = stage.layout.sites, stage.sight
    return [s for id in guide.spaces if (s := sites.get(id)) and s.floor == stage.floor and s.box.meets(sight)]


def _places(stage: Stage, site: Site, rect: pygame.Rect) -> list[pygame.Rect]:
    kind, (x, y) = stage.layout.plan.kind, stage.lens.point(site.centre)
    ways, reach = _PLACES[kind], stage.unit
    return [rect.move_to(center=(round(x + across * reach), round(y + down * reach))) for across, down in ways]


def _fill(stage: Stage, guide: Guide) -> None:
    plan, lens = stage.layout.plan, stage.lens
    cells = _cells.setdefault(plan, {})
    sprites: dict[tuple[Point, ...], pygame.Surface] = {}
    for id in filter(plan.sites.__contains__, guide.spaces):
        if id not in cells:
            cells[id] = _cells_of(plan, plan.sites[id])
        for shape, box in cells[id]:
            if (sprite := sprites.get(shape)) is None:
                sprite = sprites[shape] = _kept_pattern(stage, guide, shape, box.width * lens.zoom)
            stage.surface.blit(sprite, lens.pixel((box.left, box.top)))


def _cells_of(plan: Plan, site: Site) -> list[_Cell]:
    box, squares = site.box, plan.squares(plan.spaces[site.id])
    shape = tuple((round((x - box.left) / box.width, 2), round((y - box.top) / box.width, 2)) for x, y in site.outline)
    return [(shape if square == box else (), square) for square in squares]


def _kept_pattern(stage: Stage, guide: Guide, shape: tuple[Point, ...], size: float) -> pygame.Surface:
    """Cut to a shape, whose width is 1."""

    def draw(side: int) -> pygame.Surface:
        if not shape:
            return _pattern(guide, side)
        height = max(1, round(side * max(y for _, y in shape)))
        cut = pygame.Surface((side, height), pygame.SRCALPHA)
        pygame.draw.polygon(cut, (255, 255, 255), [(x * side, y * side) for x, y in shape])
        cut.blit(_pattern(guide, max(side, height)), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        return cut

    return stage.figures.sprites.get(("guide pattern", guide.kind, guide.rank, shape), size, draw)


def _kept_sign(stage: Stage, guide: Guide, side: int) -> pygame.Surface:
    key = "guide sign", guide.kind, guide.rank, guide.picture
    return stage.figures.sprites.get(key, side, lambda side: _sign(guide, stage.figures.pictures, side))


def _edge(stage: Stage, guide: Guide, site: Site, depth: int) -> None:
    outline, width = [stage.lens.point(point) for point in site.outline], 2.5 * stage.scale
    inset = {BoardKind.GRID: 0, BoardKind.ROOMS: stage.unit * 0.09}.get(stage.layout.plan.kind, 5 * stage.scale)
    if stage.layout.plan.tracks:
        # Links and towns are too small to hold an edge. It lies around them, on a dark line that parts it from the map.
        inset = -(2 * depth - 1) * width
        strokes.band(stage.surface, theme.OUTLINE, outline, site.inward, (-(depth + 0.7) * width, -depth * width))
    strokes.band(
        stage.surface, colour_of(guide), outline, site.inward, (inset + (depth - 1) * width, inset + depth * width)
    )


def _way(stage: Stage, guide: Guide, side: int) -> None:
    """An arrowhead at each step. Where the way leaves the floor, one points up or down from the stairs."""
    layout, arrow = stage.layout, _kept_sign(stage, guide, side)
    for here, there in pairwise(layout.sites[id] for id in guide.spaces if id in layout.sites):
        if here.floor != stage.floor:
            continue
        (x, y), (to_x, to_y) = stage.lens.point(here.centre), stage.lens.point(there.centre)
        if there.floor != stage.floor:
            words = stage.figures.plate(f"To {there.floor}", side * 0.7, theme.GOOD, theme.INK)
            stage.put(words, center=(x, y - stage.unit * 0.3))
            continue
        share = (
            0.5 if layout.walkable(here.id, there.id) else 0.35 * stage.unit / max(math.dist((x, y), (to_x, to_y)), 1)
        )
        turned = pygame.transform.rotozoom(arrow, -math.degrees(math.atan2(to_y - y, to_x - x)), 1)
        stage.put(turned, center=(x + (to_x - x) * share, y + (to_y - y) * share))


def _pattern(guide: Guide, side: int) -> pygame.Surface:
    ink, number = paint.hex_of(colour_of(guide)), guide.rank % 3 if guide.kind is GuideKind.DANGER else 2
    body = f'<rect width="24" height="24" fill="{ink}" opacity="{0.2 if number < 2 else 0.1}"/>'
    body += f'<path d="{_PATTERNS[number]}" stroke="{ink}" stroke-width="1.7" opacity=".75"/>'
    return paint.svg(body, (24, 24), (side, side))


def _sign(guide: Guide, pictures: Pictures, side: int) -> pygame.Surface:
    ink = paint.hex_of(colour_of(guide))
    filled, line = (
        f'fill="{ink}" stroke="{_DARK}" stroke-width="1.5" {_ROUND}',
        f'fill="none" stroke="{_DARK}" {_ROUND}',
    )
    if guide.kind is GuideKind.WAY:
        return paint.svg(f'<path d="M4 3L22 12L4 21L9 12z" {filled}/>', (24, 24), (side, side))
    if guide.kind is GuideKind.DANGER:
        body = f'<path d="{_WARNINGS[guide.rank % 3]}" {filled}/>'
        mark = f'<path d="M12 8.5v5M12 17.4v.2" stroke-width="2.4" {line}/>'
    elif guide.kind is GuideKind.SIGHT:
        body = f'<path d="M2 14L5.5 4.5H10V9h4V4.5h4.5L22 14z" {filled}/>'
        mark = "".join(f'<circle cx="{x}" cy="15.5" r="5" {filled}/>' for x in (6.3, 17.7))
        mark += "".join(f'<circle cx="{x}" cy="15.5" r="2.3" fill="{_DARK}"/>' for x in (6.3, 17.7))
    else:
        body = f'<circle cx="12" cy="12" r="11" {filled}/>'
        mark = f'<path d="M8.5 18.5V6" stroke-width="1.8" {line}/><path d="M8.5 5.5L18 9.3L8.5 13z" fill="{_DARK}"/>'
    if guide.picture is None:
        return paint.svg(body + mark, (24, 24), (side, side))
    sign, picture = paint.svg(body, (24, 24), (side, side)).copy(), pictures.get(guide.picture, round(side * 0.72))
    sign.blit(picture, picture.get_rect(center=sign.get_rect().center))
    return sign
