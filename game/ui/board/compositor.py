"""Puts a frame of the board together, layer by layer."""

import math
from dataclasses import replace

import pygame

from game.files.content import Content
from game.tiled.board import BoardKind
from game.ui.board.animation.effects import Effects
from game.ui.board.camera import Camera, Lens
from game.ui.board.drawing import fixtures, guides, highlights, past
from game.ui.board.drawing.backdrop import CHUNK, Backdrop, Ground, around
from game.ui.board.drawing.markers import Markers, body
from game.ui.board.drawing.pieces import draw_on_ground, draw_pieces, in_sight
from game.ui.board.drawing.scenery import Scenery, Stage
from game.ui.board.figures.figures import Figures
from game.ui.board.figures.sprites import Sprites
from game.ui.board.kinds.grid import GridScenery
from game.ui.board.kinds.links import LinkedGround
from game.ui.board.kinds.regions import RegionScenery
from game.ui.board.kinds.rooms import RoomScenery
from game.ui.board.layout import Layout, Plan
from game.ui.board.marks import Marks
from game.ui.board.slots import Pose
from game.ui.kit import paint
from game.ui.kit.pictures import Pictures
from game.ui.pace import Pace
from game.views.table import PieceView

PATIENCE = 6
"""While every frame is drawn afresh, ground is painted in one of so many."""
MOST_BEHIND = 24
"""For how many frames a kept picture may stand in for a newer one with the same pieces, once a zoom has ended."""
BANDS, MOST_TORN = 3, 3
"""While play runs on by itself, the picture is renewed a band a frame, with at most so many frames between two."""
FLOOR_FRAMES = 7
"""Over how many frames, at most, the ground of another floor is painted before it shows."""
SECONDS_PER_PIXEL = 1.3e-9
"""How long a frame may spend on painting ground, by the size of the view."""

Standing = list[tuple[PieceView, Pose]]


class Compositor:
    """Keeps the last frame, without its animations. It is used again while nothing changes, scrolled in a pan,
    and stretched to stand in during a zoom and until the ground and the sprites are ready at the new one."""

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
        self.urgent = False
        """Whether the ground in the last frame is wrong, rather than blurred, and so to be painted in one go."""
        self.filled: tuple[Lens, list[pygame.Rect]] = Lens(1, 0, 0), []
        """Where the last whole frame had its pieces, names and signs."""
        self._backdrops: dict[str, tuple[Backdrop, Layout]] = {}
        self._floor = self._kept_floor = ""
        self._kept = pygame.Surface((1, 1))
        self._lens = Lens(0, 0, 0)
        self._subject: tuple[object, ...] = ()
        self._band = self._old = self._rough = 0
        """The last band that was drawn; and how many more until none shows an older subject, or holds stand-ins."""
        self._last = self._lens
        self._rehearsed = False
        self._put_off = self._behind = self._waited = 0

    def draw(self, stage: Stage, camera: Camera, marks: Marks, effects: Effects, pace: Pace) -> None:
        standing = effects.standing(stage.layout, stage.floor)
        subject = (stage.surface.size, stage.floor, stage.scale, standing), stage.layout, marks
        sprites, finish, self.finish = self.figures.sprites, self.finish, False
        alike, zoomed = subject[:1] == self._subject[:1], stage.lens.zoom != self._lens.zoom
        outdated = subject != self._subject or self._old > 0
        strained = pace.late or (pace.may_lag and (camera.zooming or zoomed))
        self._behind = self._behind + 1 if strained and outdated and alike else 0
        patience = math.inf if zoomed else MOST_TORN if 0 < self._old < BANDS else MOST_BEHIND
        same = (not outdated or 0 < self._behind <= patience) and not finish
        sprites.begin(camera.zooming or outdated, finish)
        if not outdated and stage.lens == self._lens and not self._rough and not self.urgent:
            stage.surface.blit(self._kept, (0, 0))
            self.unfinished = False
            return
        backdrop, whole, lens = self._backdrop(stage.layout, stage.floor), stage.surface.get_rect(), stage.lens
        panned = lens != self._last and lens.zoom == self._last.zoom and not camera.zooming
        self._rehearsed &= lens == self._last
        self._last = lens
        ahead = whole.inflate(CHUNK, CHUNK) if panned else whole
        seconds = math.inf if finish else SECONDS_PER_PIXEL * whole.width * whole.height / (3 if panned else 1)
        # A frame that draws everything afresh is costly already, so the ground follows in another.
        self._put_off = self._put_off + 1 if not finish and not same else 0
        seconds = 0 if self._put_off % PATIENCE or (pace.late and not finish) else seconds / (3 if self._put_off else 1)
        preparing = isinstance(self.scenery, RoomScenery) and self.scenery.prepare(stage.layout, stage.floor, finish)
        if self.urgent and not finish and self._arriving(stage, backdrop, preparing):
            stage.surface.blit(self._kept, (0, 0))
            self.unfinished = True
            return
        if self.urgent and not preparing:
            self.urgent, seconds, same, alike = False, math.inf, False, False
        waiting = preparing or (camera.zooming and not finish) or backdrop.sharpen(lens, ahead, seconds, finish)
        if same and (pace.late or (not panned and (waiting or self._prepare(stage, marks, standing)))):
            self._stretch(stage, backdrop)
            if not camera.zooming and lens != self._lens and (zoomed or not pace.late):
                self._kept.blit(stage.surface, (0, 0))
                self._lens, self._rough = lens, BANDS
            self.unfinished = True
            return
        if self._kept.size != whole.size:
            self._kept = paint.column_surface(whole.size, stage.surface)
        gradual = alike and not finish and not zoomed and (pace.may_lag or (same and panned))
        self._old = BANDS if subject != self._subject else self._old
        kept, scrolled = replace(stage, surface=self._kept), gradual and lens != self._lens
        if scrolled:
            self._kept.scroll(lens.x - self._lens.x, lens.y - self._lens.y)
            for area in around(whole.move(lens.x - self._lens.x, lens.y - self._lens.y), whole):
                self._paint(kept, area, backdrop, marks, standing, exact=False)
        if not (scrolled and same):
            bands = 1 if gradual and pace.may_lag else BANDS
            area = self._next_band(whole) if bands == 1 else whole
            self._paint(kept, area, backdrop, marks, standing, exact=not (waiting or scrolled))
            self._old, self._rough, self._behind = max(self._old - bands, 0), max(self._rough - bands, 0), 0
        stage.surface.blit(self._kept, (0, 0))
        self._rehearsed &= not (outdated or sprites.unfinished)
        self._subject, self._lens, self._kept_floor, self._waited = subject, lens, stage.floor, 0
        self._rough = BANDS if waiting or scrolled or sprites.unfinished else self._rough
        self.unfinished = bool(self._rough or self._old)

    def _next_band(self, whole: pygame.Rect) -> pygame.Rect:
        self._band = (self._band + 1) % BANDS
        top, bottom = (whole.height * edge // BANDS for edge in (self._band, self._band + 1))
        return pygame.Rect(0, top, whole.width, bottom - top)

    def _paint(
        self, stage: Stage, area: pygame.Rect, backdrop: Backdrop, marks: Marks, standing: Standing, exact: bool
    ) -> None:
        """Unless it is `exact`, tags are placed with no regard to what lies outside the area."""
        lens = Lens(stage.lens.zoom, stage.lens.x - area.x, stage.lens.y - area.y)
        part = replace(stage, surface=stage.surface.subsurface(area), lens=lens)
        backdrop.draw(part.surface, lens)
        if isinstance(self.scenery, RegionScenery):
            self.scenery.show_new_owners(part, backdrop.shown)
            self.scenery.light(part)
        draw_on_ground(part, marks, standing)
        guides.draw_ground(part, marks.guides)
        if isinstance(self.scenery, RegionScenery):
            self.scenery.outline_group(part, marks)
        highlights.light_spaces(part, marks)
        past.draw_trails(part, marks.past)
        highlights.trail(part, marks.path)
        stage.surface.set_clip(area)
        self._upper_layers(stage if exact else part, marks, standing)
        stage.surface.set_clip(None)

    def _arriving(self, stage: Stage, backdrop: Backdrop, preparing: bool) -> bool:
        """Paints some of a floor that has just come into sight. True if the last floor should show for this frame."""
        whole = stage.surface.get_rect()
        if stage.floor == self._kept_floor or self._kept.size != whole.size or self._waited >= FLOOR_FRAMES:
            return False
        self._waited += 1
        seconds = 3 * SECONDS_PER_PIXEL * whole.width * whole.height
        if not preparing and not backdrop.sharpen(stage.lens, whole, seconds):
            self._waited = FLOOR_FRAMES
        return True

    def _prepare(self, stage: Stage, marks: Marks, standing: Standing) -> bool:
        """Draws a few of the sprites that the next sharp frame needs. True while it should wait for more."""
        if self._rehearsed:
            return self.figures.sprites.prepare()
        unseen = stage.surface.subsurface(stage.surface.get_rect())
        unseen.set_clip((0, 0, 0, 0))
        self.figures.sprites.rehearse(lambda: self._upper_layers(replace(stage, surface=unseen), marks, standing))
        self._rehearsed = True
        return True

    def _upper_layers(self, stage: Stage, marks: Marks, standing: Standing) -> None:
        shown = in_sight(stage, standing)
        markers = Markers(stage.surface, self.figures, (body(stage.lens, p.look, at) for p, at in shown))
        fixtures.light_fixtures(stage, marks)
        if under := isinstance(self.scenery, RegionScenery):  # there the arrow would hide names and numbers
            highlights.point_out(stage, marks)
        self.scenery.dress(stage, markers)
        fixtures.dress_fixtures(stage, markers)
        ghost = marks.ghost
        if ghost and ghost.placement and ghost.placement.floor == stage.floor and isinstance(self.scenery, RoomScenery):
            self.scenery.ghost(stage, markers, ghost.id, ghost.placement, ghost.look)
        guides.draw_signs(stage, marks.guides, markers)
        highlights.hint_links(stage, marks)
        highlights.light_doors(stage, marks)
        past.draw_tags(stage, marks.past, markers)
        if not under:
            highlights.point_out(stage, marks)
        draw_pieces(stage, marks, markers, shown)
        if stage.surface.size == self._kept.size:
            self.filled = stage.lens, markers.filled

    def _stretch(self, stage: Stage, backdrop: Backdrop) -> None:
        surface, lens, whole = stage.surface, stage.lens, stage.surface.get_rect()
        source = self._lens.rect(lens.box(whole)).clip(whole)
        place = lens.rect(self._lens.box(source))
        # Rounding must not leave a hairline to fill, nor reach off the surface.
        slack = 2 * math.ceil(lens.zoom / self._lens.zoom)
        place = whole if place.inflate(slack, slack).contains(whole) else place.clip(whole)
        if not source or not place:
            place = pygame.Rect()
        elif place.size == source.size:
            surface.blit(self._kept, place, source)
        else:
            pygame.transform.scale(self._kept.subsurface(source), place.size, surface.subsurface(place))
        for area in around(place, whole):
            backdrop.sketch(surface, lens, area)

    def _ground(self, layout: Layout, floor: str) -> Ground:
        ground = self.scenery.ground(layout, floor)
        return LinkedGround(ground, layout) if layout.plan.board.legs and layout.fixtures() else ground

    def _backdrop(self, layout: Layout, floor: str) -> Backdrop:
        if floor != self._floor and self._floor in self._backdrops:
            self._backdrops[self._floor][0].rest()
        self._floor = floor
        if floor not in self._backdrops:
            self._backdrops[floor] = Backdrop(self._ground(layout, floor), self.scenery.coarse_zoom), layout
        backdrop, painted = self._backdrops[floor]
        if painted is not layout:
            backdrop.change(self._ground(layout, floor))
            self._backdrops[floor] = backdrop, layout
        return backdrop
