"""Puts a frame of the board together, layer by layer."""

import pygame

from game.files.content import Content
from game.tiled.board import BoardKind
from game.ui.board import highlights
from game.ui.board.backdrop import Backdrop
from game.ui.board.camera import Camera
from game.ui.board.effects import Effects
from game.ui.board.figures import Figures
from game.ui.board.grid import GridScenery
from game.ui.board.layout import Layout, Plan
from game.ui.board.marks import Marks
from game.ui.board.pieces import draw_pieces
from game.ui.board.regions import RegionScenery
from game.ui.board.rooms import RoomScenery
from game.ui.board.scenery import Scenery, Stage
from game.ui.board.sprites import Sprites
from game.ui.kit.pictures import Pictures


class Picture:
    """Keeps the last frame without its animations, and uses it again while nothing else changes."""

    def __init__(self, plan: Plan, content: Content, pictures: Pictures) -> None:
        self.scenery: Scenery
        if plan.kind is BoardKind.ROOMS:
            self.scenery = RoomScenery(plan, content, pictures)
        else:
            self.scenery = (GridScenery if plan.kind is BoardKind.GRID else RegionScenery)(plan, content)
        self.figures = Figures(pictures, Sprites())
        self.unfinished = False
        """Whether the last frame was not yet sharp."""
        self.finish = True
        """Whether the next frame is to be sharp, however long it takes."""
        self._backdrops: dict[str, tuple[Backdrop, Layout]] = {}
        self._floor = ""
        self._still = pygame.Surface((1, 1))
        self._shown: tuple[object, ...] = ()

    def draw(self, stage: Stage, camera: Camera, marks: Marks, effects: Effects) -> None:
        standing = effects.standing(stage.layout, stage.floor)
        shown = stage.surface.size, stage.lens, stage.layout, stage.floor, stage.scale, marks, standing
        finish = self.finish and not camera.zooming
        self.figures.sprites.begin(camera.zooming, finish)
        if shown == self._shown and not self.unfinished:
            stage.surface.blit(self._still, (0, 0))
            return
        backdrop = self._backdrop(stage.layout, stage.floor)
        backdrop.draw(stage.surface, stage.lens, camera.zooming, finish)
        highlights.light_spaces(stage, marks)
        highlights.trail(stage, marks.path)
        self.scenery.dress(stage)
        ghost = marks.ghost
        if ghost and ghost.placement and ghost.placement.floor == stage.floor and isinstance(self.scenery, RoomScenery):
            self.scenery.ghost(stage, ghost.id, ghost.placement)
        highlights.hint_links(stage, marks)
        highlights.light_doors(stage, marks)
        draw_pieces(stage, marks, standing)
        highlights.point_out(stage, marks)
        self.finish = False
        self.unfinished = backdrop.unfinished or self.figures.sprites.unfinished
        self._shown = ()
        if not self.unfinished and not camera.moving:
            if self._still.size != stage.surface.size:
                self._still = pygame.Surface(stage.surface.size)
            self._still.blit(stage.surface, (0, 0))
            self._shown = shown

    def _backdrop(self, layout: Layout, floor: str) -> Backdrop:
        if floor != self._floor and self._floor in self._backdrops:
            self._backdrops[self._floor][0].rest()
        self._floor = floor
        if floor not in self._backdrops:
            self._backdrops[floor] = Backdrop(self.scenery.ground(layout, floor), self.scenery.coarse_zoom), layout
        backdrop, painted = self._backdrops[floor]
        if painted is not layout:
            backdrop.change(self.scenery.ground(layout, floor))
            self._backdrops[floor] = backdrop, layout
        return backdrop
