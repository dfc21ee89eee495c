"""Draws the pieces on the board, each with its ring, count and badges."""

from collections.abc import Iterable, Sequence

from pygame import Rect

from game.tiled.board import BoardKind
from game.ui.board.drawing.figures import FOOT
from game.ui.board.drawing.highlights import edge_colour, tag
from game.ui.board.drawing.markers import Markers, beside, body
from game.ui.board.drawing.scenery import Stage
from game.ui.board.drawing.sprites import faded
from game.ui.board.marks import Marks, Target, TargetKind
from game.ui.board.slots import Pose
from game.ui.kit import theme
from game.views.table import Badge, Form, Look, PieceView


def in_sight(stage: Stage, standing: Iterable[tuple[PieceView, Pose]]) -> list[tuple[PieceView, Pose]]:
    sight = stage.sight.grown(stage.layout.unit * (1.5 if stage.layout.plan.kind is BoardKind.GRID else 0))
    return [(piece, pose) for piece, pose in standing if pose.floor == stage.floor and sight.holds(pose.centre)]


def draw_pieces(stage: Stage, marks: Marks, markers: Markers, shown: Sequence[tuple[PieceView, Pose]]) -> None:
    """The pieces go last, so that nothing hides one."""
    for piece, pose in shown:
        _underneath(stage, marks, piece.look, pose)
    for piece, pose in shown:
        _badges(stage, markers, piece, pose)
    tag(stage, marks, markers)
    for piece, pose in shown:
        _pointer(stage, marks, markers, piece.look, pose)
    for piece, pose in shown:
        draw_piece(stage, piece.look, pose)


def draw_piece(stage: Stage, look: Look, pose: Pose) -> None:
    sprite = stage.figures.piece(look, pose.size * stage.lens.zoom, pose.passing)
    stage.put(faded(sprite, pose.opacity), center=stage.lens.point((pose.centre[0], pose.centre[1] - pose.lift)))


def draw_light(stage: Stage, look: Look, pose: Pose) -> None:
    if look.light and pose.opacity == 1:
        size = min(pose.size * stage.lens.zoom * 3, 260 * stage.scale)
        glow = stage.figures.glow(theme.colour_of(look.light), 84, size, pose.passing)
        stage.put(glow, center=stage.lens.point(pose.centre))


def _underneath(stage: Stage, marks: Marks, look: Look, pose: Pose) -> None:
    size, (x, y) = pose.size * stage.lens.zoom, stage.lens.point(pose.centre)
    pawn, acting = look.form is Form.PAWN, bool(look.id) and look.id == marks.acting
    foot = x, y + (size * FOOT if pawn else 0)
    colour = edge_colour(marks, Target(TargetKind.PIECE, look.id))
    draw_light(stage, look, pose)
    if colour or acting:
        stage.put(
            stage.figures.glow(colour or theme.AMBER_BRIGHT, 190, size * 1.6, pose.passing), center=(x, y + size * 0.1)
        )
        ring = stage.figures.ring(colour or theme.TEXT, size * (1.1 if pawn else 1.36), pawn, pose.passing)
        stage.put(ring, center=foot)


def _badges(stage: Stage, markers: Markers, piece: PieceView, pose: Pose) -> None:
    look, size = piece.look, pose.size * stage.lens.zoom
    carried = [Badge(p.look.picture, "", "") for p in piece.carried if p.look.picture and p.look.form is not Form.CARD]
    count = [] if look.count is None else [Badge(None, str(look.count), "")]
    badges = [*count, *[*look.badges, *(carried if size >= 48 * stage.scale else ())][:4]]
    if not badges:
        return
    rect, home = body(stage.lens, look, pose.centre, pose.size), _room(stage, look)
    for badge in badges:
        sprite = stage.figures.badge(badge, stage.within(size * 0.26, 16, 32))
        markers.put(sprite, beside(rect, sprite.size), home)


def _pointer(stage: Stage, marks: Marks, markers: Markers, look: Look, pose: Pose) -> None:
    acting = bool(look.id) and look.id == marks.acting
    # A lit base alone is lost among the furniture.
    offered = stage.layout.plan.kind is BoardKind.ROOMS and Target(TargetKind.PIECE, look.id) in marks.legal
    if acting or offered:
        rect = body(stage.lens, look, pose.centre, pose.size)
        size = stage.within(rect.height * 0.32, 15, 34)
        markers.point_at(rect, theme.AMBER if offered else theme.AMBER_BRIGHT, size, _room(stage, look), offered)


def _room(stage: Stage, look: Look) -> Rect | None:
    layout = stage.layout
    if layout.plan.kind is BoardKind.ROOMS and look.id in layout.pieces:
        return stage.lens.rect(layout.sites[layout.pieces[look.id].space].box)
    return None
