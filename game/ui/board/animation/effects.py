"""Runs the board's animations, and draws them."""

import math
from dataclasses import replace

import pygame

from game.tiled.board import BoardKind
from game.tiled.geometry import arc
from game.ui.board.animation.motion import Journey, Laying, March, Motion, Ripple, Rising, Shuffle, eased
from game.ui.board.animation.troops import Fall, along, draw_fall, draw_marchers
from game.ui.board.drawing import strokes
from game.ui.board.drawing.pieces import draw_light
from game.ui.board.drawing.posed import draw_piece
from game.ui.board.drawing.scenery import Scenery, Stage
from game.ui.board.figures.sprites import faded
from game.ui.board.kinds.rooms import RoomScenery
from game.ui.board.layout import Layout
from game.ui.board.slots import Pose
from game.ui.kit import paint, theme
from game.views.table import PieceView

SHUFFLE_SECONDS = 0.16
RISING_GAP = 0.3
"""Seconds between two texts that rise from one place."""
MOST_EXTRAS = 48


class Effects:
    def __init__(self) -> None:
        self.actions: list[Journey | March | Laying] = []
        """What the next event waits for. They hold their last frame until the table changes."""
        self.extras: list[Rising | Ripple | Fall] = []
        self._shuffle: Shuffle | None = None

    @property
    def busy(self) -> bool:
        return not all(action.done for action in self.actions)

    @property
    def running(self) -> bool:
        return self.busy or bool(self.extras or self._shuffle)

    def add(self, extra: Rising | Ripple | Fall) -> None:
        if isinstance(extra, Rising):
            ahead = [other.elapsed for other in self.extras if isinstance(other, Rising) and other.start == extra.start]
            extra.elapsed = min([0.0, *(elapsed - RISING_GAP for elapsed in ahead)])
        self.extras = [*self.extras[1 - MOST_EXTRAS :], extra]

    def change(self, before: Layout, after: Layout, gently: bool) -> None:
        """Ends the actions, and has pieces that keep their space slide to their new places on it."""
        starts = {slot.piece.look.id: slot for slot in before.slots if slot.piece.look.id}
        moved = {
            name: start
            for slot in after.slots
            if (start := starts.get(name := slot.piece.look.id)) and start.space == slot.space
            if (start.centre, start.size, start.piece.look.rotation)
            != (slot.centre, slot.size, slot.piece.look.rotation)
        }
        self.actions = []
        self._shuffle = Shuffle(SHUFFLE_SECONDS, starts=moved) if moved and gently else None

    def update(self, seconds: float) -> None:
        motions: list[Motion | None] = [*self.actions, *self.extras, self._shuffle]
        for motion in filter(None, motions):
            motion.elapsed += seconds
        self.extras = [extra for extra in self.extras if not extra.done]
        if self._shuffle and self._shuffle.done:
            self._shuffle = None

    def standing(self, layout: Layout, floor: str) -> list[tuple[PieceView, Pose]]:
        """The pieces that are not on a journey."""
        away = {id(action.left) for action in self.actions if isinstance(action, Journey)}
        return [
            (slot.piece, self._shuffle.pose(slot, floor) if self._shuffle else slot.pose(floor))
            for slot in layout.slots_on(floor)
            if id(slot) not in away
        ]

    def draw(self, stage: Stage, scenery: Scenery, still: bool) -> None:
        """`still` keeps floating text in one place."""
        for action in self.actions:
            if isinstance(action, Journey) and (pose := action.pose).floor == stage.floor:
                draw_light(stage, action.look, pose)
                draw_piece(stage, action.look, pose)
            elif isinstance(action, March) and action.floor == stage.floor and not action.done:
                _march(stage, action)
            elif isinstance(action, Laying) and isinstance(scenery, RoomScenery):
                _laying(stage, action, scenery)
        for extra in self.extras:
            if extra.floor != stage.floor:
                continue
            if isinstance(extra, Fall):
                draw_fall(stage, extra)
            elif extra.elapsed >= 0 and not (stage.layout.plan.kind is BoardKind.REGIONS and self._followed(extra)):
                _rising(stage, extra, still) if isinstance(extra, Rising) else _ripple(stage, extra)

    def _followed(self, extra: Rising | Ripple) -> bool:
        """Whether a later text has begun to rise from the same place. On regions they rise too little to part."""
        texts = (other for other in self.extras if isinstance(other, Rising))
        later = (other.start for other in texts if 0 <= other.elapsed < extra.elapsed)
        return isinstance(extra, Rising) and extra.start in later


def _march(stage: Stage, march: March) -> None:
    start, end = stage.lens.point(march.start), stage.lens.point(march.end)
    bow, part = arc(start, end), eased(min(march.part / 0.8, 1))
    step, head = part * (len(bow) - 1), along(bow, part)
    colour, width = theme.colour_of(march.colour, theme.AMBER), stage.within(stage.unit * 0.12, 7, 26)
    strokes.arrow(stage.surface, colour, theme.OUTLINE, [*bow[2 : int(step) + 1], head], width)
    if march.picture:
        sprite = stage.figures.picture(march.picture, stage.within(stage.unit * 0.42, 30, 110))
        stage.put(sprite, midbottom=(head[0], head[1] + width / 2))
    elif march.troop:
        draw_marchers(stage, march.troop, bow, part * 0.86)
    if march.part > 0.7:
        size = stage.layout.unit * 0.6
        _ripple(
            stage, Ripple(0.3, march.part - 0.7, floor=march.floor, centre=march.end, size=size, colour=march.colour)
        )


def _laying(stage: Stage, laying: Laying, scenery: RoomScenery) -> None:
    if laying.placement.floor != stage.floor:
        return
    height = (1 - laying.part) ** 2
    x, y = stage.lens.point(stage.layout.plan.room(laying.room, laying.placement).centre)
    sprite = pygame.transform.scale_by(scenery.loose(stage, laying.room, laying.placement.turns), 1 + 0.3 * height)
    stage.put(faded(sprite, laying.part * 2.5), center=(x, y - height * stage.unit * 0.2))


def _rising(stage: Stage, rising: Rising, still: bool) -> None:
    size = stage.within(stage.unit * 0.2, 21, 30)
    colour = paint.mix(theme.colour_of(rising.colour, theme.TEXT), (255, 255, 255), 0.25)
    parts = [stage.figures.picture(rising.picture, size * 1.4)] if rising.picture else []
    parts.append(
        stage.figures.lettering(
            [rising.text], size, colour if theme.contrast(colour, theme.OUTLINE) > 4.5 else theme.TEXT
        )
    )
    x, y = stage.lens.point(rising.start)
    width = sum(part.width for part in parts)
    # On a map of regions, a number that rose far would seem to be the neighbour's.
    lift = 0.0 if still else size * (1.2 if stage.layout.plan.kind is BoardKind.REGIONS else 4.4) * rising.part
    if stage.surface.get_rect().collidepoint(x, y):
        x = max(min(x, stage.surface.width - width / 2), width / 2)
        y = max(y, size * (1 if still else 4.2))
    x -= width / 2
    for part in parts:
        x = stage.put(faded(part, (1 - rising.part) * 3.5), midleft=(x, y - lift)).right


def _ripple(stage: Stage, ripple: Ripple) -> None:
    colour = paint.mix(theme.colour_of(ripple.colour, theme.AMBER), (255, 255, 255), 0.3)
    for wave in (ripple, replace(ripple, elapsed=(ripple.elapsed - ripple.seconds * 0.3) / 0.7)):
        if wave.elapsed > 0:
            radius = min(ripple.size * stage.lens.zoom, 150 * stage.scale) * (0.3 + 0.8 * math.sqrt(wave.part))
            width = max(1, round(6 * stage.scale * (1 - wave.part)))
            centre = stage.lens.point(ripple.centre)
            pygame.draw.circle(stage.surface, theme.OUTLINE, centre, radius + 1, width + 2)
            pygame.draw.aacircle(stage.surface, colour, centre, radius, width)
