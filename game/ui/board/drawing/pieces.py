"""Draws the pieces on the board, each with its ring, count and badges."""

from collections.abc import Iterable

from game.tiled.board import BoardKind
from game.tiled.geometry import Box
from game.ui.board.drawing.figures import FOOT
from game.ui.board.drawing.highlights import edge_colour
from game.ui.board.drawing.scenery import Stage
from game.ui.board.marks import Marks, Target, TargetKind
from game.ui.board.slots import Pose
from game.ui.kit import theme
from game.views.table import Badge, Form, Look, PieceView


def draw_pieces(stage: Stage, marks: Marks, standing: Iterable[tuple[PieceView, Pose]]) -> None:
    sight = stage.sight.grown(stage.layout.unit * (1.5 if stage.layout.plan.kind is BoardKind.GRID else 0))
    shown = [(piece, pose) for piece, pose in standing if pose.floor == stage.floor and sight.holds(pose.centre)]
    for piece, pose in shown:
        _underneath(stage, marks, piece.look, pose)
    for piece, pose in shown:
        draw_piece(stage, piece.look, pose)
    for piece, pose in shown:
        _above(stage, marks, piece, pose)


def draw_piece(stage: Stage, look: Look, pose: Pose) -> None:
    sprite = stage.figures.piece(look, pose.size * stage.lens.zoom, pose.passing)
    if pose.opacity < 1:
        sprite = sprite.copy()
        sprite.set_alpha(round(255 * pose.opacity))
    stage.put(sprite, center=stage.lens.point((pose.centre[0], pose.centre[1] - pose.lift)))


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
    if colour:
        stage.put(stage.figures.ring(colour, size * (1.1 if pawn else 1.36), pawn, pose.passing), center=foot)


def _above(stage: Stage, marks: Marks, piece: PieceView, pose: Pose) -> None:
    look, size = piece.look, pose.size * stage.lens.zoom
    box = Box.square(stage.lens.point(pose.centre), size)
    badge = stage.within(size * 0.3, 14, 34)
    carried = [Badge(p.look.picture, "", "") for p in piece.carried if p.look.picture and p.look.form is not Form.CARD]
    shown = [*look.badges, *(carried if size >= 48 * stage.scale else ())][:4]
    # Pawns in a room stand shoulder to shoulder, so there badges pile up from the feet, clear of every face.
    rooms = stage.layout.plan.kind is BoardKind.ROOMS
    crowded = rooms and pose.size < stage.layout.unit * 0.5
    for n, each in enumerate(shown):
        sprite, step = (
            stage.figures.badge(each, badge),
            n * min(badge * 0.9, size * (0.45 if rooms else 0.7) / len(shown)),
        )
        if rooms:
            x, y = box.at(0.62, 0.95)
            stage.put(sprite, center=(x, y - step))
        else:
            x, y = box.at(0.7, 0.16)
            stage.put(sprite, midleft=(x, y + step))
    if look.count is not None:
        count = stage.figures.badge(Badge(None, str(look.count), ""), badge * (1 if crowded else 1.2))
        stage.put(count, center=box.at(0.64 if crowded else 0.8, 0.3 if rooms and shown else 0.84))
    if look.id and look.id == marks.acting:
        pointer = stage.figures.pointer(theme.AMBER_BRIGHT, stage.within(size * 0.36, 15, 34))
        stage.put(pointer, midbottom=box.at(0.5, 0.06))
