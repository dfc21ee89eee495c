"""Paints one still picture of the part of a board where a move is made."""

from collections.abc import Sequence

import pygame

from game.tiled.board import BoardKind
from game.tiled.geometry import Box
from game.ui.board.animation.effects import Effects
from game.ui.board.camera import Camera
from game.ui.board.cards.view import CardTableView
from game.ui.board.compositor import Compositor
from game.ui.board.drawing.scenery import Stage
from game.ui.board.layout import Layout, Plan
from game.ui.board.marks import Marks, Target, TargetKind
from game.ui.kit.pictures import Pictures
from game.ui.pace import Pace
from game.views.diagrams import Illustration
from game.views.questions import Pick, PickKind

_MARGINS = {BoardKind.GRID: 0.8, BoardKind.REGIONS: 0.15, BoardKind.ROOMS: 0.1}
"""In spaces."""
_LEAST = {BoardKind.GRID: 5.0, BoardKind.REGIONS: 2.0, BoardKind.ROOMS: 1.5}
_KINDS = {PickKind.PIECE: TargetKind.PIECE, PickKind.DOOR: TargetKind.DOOR, PickKind.PLACEMENT: TargetKind.PLACEMENT}


def _target(pick: Pick) -> Target:
    side = pick.number if pick.kind is PickKind.DOOR else 0
    return Target(_KINDS.get(pick.kind, TargetKind.SPACE), pick.id, side, pick.placement, look=pick.look)


def marks_of(shown: Illustration) -> Marks:
    played = shown.played
    path = next((pick.path for pick in played if pick.path), ())
    ends = [shown.actor] * bool(shown.actor) + [p.id for p in played if p.kind in (PickKind.SPACE, PickKind.PIECE)]
    return Marks(
        legal=frozenset(map(_target, shown.legal)),
        selected=frozenset(map(_target, played)),
        path=path,
        arrow=(ends[-2], ends[-1]) if len(ends) > 1 and not path else None,
        acting=shown.actor or None,
        ghost=next((_target(pick) for pick in played if pick.placement), None),
    )


def paint_still(
    shown: Illustration, pictures: Pictures, size: tuple[int, int], scale: float, around: Sequence[str], whole: bool
) -> pygame.Surface:
    """It shows the move and all that is named in `around`, or else the `whole` board. Of rooms, it shows one floor."""
    if shown.board.kind is BoardKind.TABLE:
        return _card_table(shown, pictures, size, scale)
    plan, marks = Plan(shown.board, still=True), marks_of(shown)
    layout = Layout(plan, shown.table)
    wanted: list[Target | str] = [shown.actor, *map(_target, (*shown.played, *shown.legal)), *marks.path, *around]
    places = [place for each in wanted if (place := layout.find(each))]
    floor = places[0][0] if places else next((site.floor for site in layout.sites.values()), "")
    boxes = [box for on, box in places if on == floor]
    camera, surface = Camera(plan.unit), pygame.Surface(size)
    camera.rect = surface.get_rect()
    camera.frame(layout.bounds(floor) if whole or not boxes else _crop(plan, boxes, size[0] / size[1]))
    camera.arrive()
    compositor = Compositor(plan, pictures.content, pictures)
    stage = Stage(surface, camera.lens, layout, floor, compositor.figures, scale)
    compositor.draw(stage, camera, marks, Effects(), Pace())
    return surface


def _card_table(shown: Illustration, pictures: Pictures, size: tuple[int, int], scale: float) -> pygame.Surface:
    """All of it, with the seat that acts at the foot."""
    view, surface = CardTableView(shown.board, pictures.content, pictures), pygame.Surface(size)
    view.resize(surface.get_rect(), min(scale, size[1] / 400))
    view.seat_near(next((seat.seat for seat in shown.table.seats if seat.look.id == shown.actor), 0))
    view.show(shown.table)
    view.marks = marks_of(shown)
    view.draw(surface)
    return surface


def _crop(plan: Plan, boxes: Sequence[Box], shape: float) -> Box:
    """Of that shape, and as far as it can be, on the map."""
    box = Box.around(corner for each in boxes for corner in each.corners).grown(_MARGINS[plan.kind] * plan.unit)
    height = max(box.height, box.width / shape, _LEAST[plan.kind] * plan.unit)
    (x, y), across, down, paper = box.centre, height * shape / 2, height / 2, plan.paper
    if plan.kind is not BoardKind.ROOMS:
        if 2 * across >= paper.width and 2 * down >= paper.height:
            return paper
        x, y = _within(x, across, paper.width), _within(y, down, paper.height)
    return Box(x - across, y - down, x + across, y + down)


def _within(middle: float, reach: float, length: float) -> float:
    return length / 2 if 2 * reach >= length else min(max(middle, reach), length - reach)
