"""Draws the pieces on the board, each with its ring, count and badges."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from pygame import Rect

from game.tiled.board import BoardKind
from game.ui.board.drawing.highlights import edge_colour, tag
from game.ui.board.drawing.markers import Markers, beside, body
from game.ui.board.drawing.posed import draw_piece
from game.ui.board.drawing.scenery import Stage
from game.ui.board.marks import Marks, Target, TargetKind
from game.ui.board.slots import FOOT, Pose
from game.ui.kit import theme
from game.views.table import Badge, Form, Look, PieceView


def in_sight(stage: Stage, standing: Iterable[tuple[PieceView, Pose]]) -> list[tuple[PieceView, Pose]]:
    sight = stage.sight.grown(stage.layout.unit * (1.5 if stage.layout.plan.kind is BoardKind.GRID else 0))
    return [
        (piece, pose)
        for piece, pose in standing
        if pose.floor == stage.floor
        and (sight.holds(pose.centre) or (not piece.look.is_plainly_placed and sight.meets(pose.box)))
    ]


def draw_on_ground(stage: Stage, marks: Marks, standing: Iterable[tuple[PieceView, Pose]]) -> None:
    """Those of the layers below 0, which the lights on the spaces then fall on."""
    _draw_level(stage, marks, in_sight(stage, (each for each in standing if each[0].look.layer < 0)))


def _draw_level(stage: Stage, marks: Marks, level: Iterable[tuple[PieceView, Pose]]) -> None:
    for piece, pose in level:
        _underneath(stage, marks, piece.look, pose)
        draw_piece(stage, piece.look, pose)


def draw_pieces(stage: Stage, marks: Marks, markers: Markers, shown: Sequence[tuple[PieceView, Pose]]) -> None:
    """The top layer's pieces go last, so that nothing hides one."""
    raised = (each for each in shown if each[0].look.layer >= 0)
    *lower, top = [
        list(level) for _, level in groupby(raised, lambda each: (each[0].look.layer, not each[1].spread))
    ] or [[]]
    for level in lower:
        _draw_level(stage, marks, level)
    for piece, pose in top:
        _underneath(stage, marks, piece.look, pose)
    for piece, pose in shown:
        _badges(stage, markers, piece, pose)
    tag(stage, marks, markers)
    for piece, pose in shown:
        _pointer(stage, marks, markers, piece.look, pose)
    for piece, pose in top:
        draw_piece(stage, piece.look, pose)


def draw_light(stage: Stage, look: Look, pose: Pose) -> None:
    if look.light and pose.opacity == 1:
        size = min(pose.size * stage.lens.zoom * 3, 260 * stage.scale)
        glow = stage.figures.glow(theme.colour_of(look.light), 84, size, pose.passing)
        stage.put(glow, center=stage.lens.point(pose.centre))


def _underneath(stage: Stage, marks: Marks, look: Look, pose: Pose) -> None:
    size = pose.size * stage.lens.zoom
    pawn, acting = look.form is Form.PAWN and not pose.spread, bool(look.id) and look.id == marks.acting
    colour = edge_colour(marks, Target(TargetKind.PIECE, look.id))
    draw_light(stage, look, pose)
    for x, y in map(stage.lens.point, pose.middles) if colour or acting else ():
        stage.put(
            stage.figures.glow(colour or theme.AMBER_BRIGHT, 190, size * 1.6, pose.passing), center=(x, y + size * 0.1)
        )
        ring = stage.figures.ring(colour or theme.TEXT, size * (1.1 if pawn else 1.36), pawn, pose.passing)
        stage.put(ring, center=(x, y + (size * FOOT if pawn else 0)))


def _badges(stage: Stage, markers: Markers, piece: PieceView, pose: Pose) -> None:
    look, size = piece.look, pose.size * stage.lens.zoom
    carried = [Badge(p.look.picture, "", "") for p in piece.carried if p.look.picture and p.look.form is not Form.CARD]
    count = [] if look.count is None else [Badge(None, str(look.count), "")]
    if pose.total > 1 and pose.total != look.count:
        count.append(Badge(None, f"×{pose.total}", ""))
    badges = [*count, *[*look.badges, *(carried if size >= 48 * stage.scale else ())][:4]]
    if not badges:
        return
    rect, home = body(stage.lens, look, pose), _room(stage, look)
    if home is None and not look.is_plainly_placed:
        home = stage.lens.rect(stage.layout.plan.paper)
    for badge in badges:
        sprite = stage.figures.badge(badge, stage.within(size * 0.26, 16, 32))
        markers.put(sprite, beside(rect, sprite.size), home)


def _pointer(stage: Stage, marks: Marks, markers: Markers, look: Look, pose: Pose) -> None:
    acting = bool(look.id) and look.id == marks.acting
    # A lit base alone is lost among the furniture.
    offered = stage.layout.plan.kind is BoardKind.ROOMS and Target(TargetKind.PIECE, look.id) in marks.legal
    if acting or offered:
        rect = body(stage.lens, look, pose)
        size = stage.within(rect.height * 0.32, 15, 34)
        markers.point_at(rect, theme.AMBER if offered else theme.AMBER_BRIGHT, size, _room(stage, look), offered)


def _room(stage: Stage, look: Look) -> Rect | None:
    layout = stage.layout
    if layout.plan.kind is BoardKind.ROOMS and look.id in layout.pieces:
        return stage.lens.rect(layout.sites[layout.pieces[look.id].space].box)
    return None
