"""Shows a table on its board, in a rectangle of the window."""

import math

import pygame

from game.files.content import Content
from game.tiled.board import Board, BoardKind, Placement
from game.tiled.geometry import Box
from game.ui.board import pointing
from game.ui.board.animation.motion import Journey, Laying, March, Ripple, Rising, journey
from game.ui.board.animation.troops import falls
from game.ui.board.compositor import Compositor
from game.ui.board.drawing import washes
from game.ui.board.drawing.scenery import Stage
from game.ui.board.figures.troops import Troop
from game.ui.board.kinds.rooms import RoomScenery
from game.ui.board.layout import Layout, Plan
from game.ui.board.marks import Click, Target, TargetKind
from game.ui.board.viewport import Viewport
from game.ui.kit.intents import Intent, meant
from game.ui.kit.pictures import Pictures
from game.ui.pace import Pace
from game.views.table import Look, Table

_FLOOR_STEPS = {Intent.FLOOR_UP: 1, Intent.FLOOR_DOWN: -1}


class BoardView(Viewport):
    """Each frame: `handle` every event, `update`, `draw`.

    An animation plays over the table that is showing and holds its last frame until the next `show`.
    """

    def __init__(self, board: Board, content: Content, pictures: Pictures | None = None) -> None:
        washes.forget()
        self.speed = 1.0
        """Animations run this many times faster."""
        self.reduced_motion = False
        """Nothing travels or pulses: animations end at once, and floating text stands still."""
        plan = Plan(board)
        self._compositor = Compositor(plan, content, pictures or Pictures(content))
        self._hovered_tab: str | None = None
        super().__init__(plan, self._compositor.scenery.closest)

    def show_floor(self, floor: str) -> None:
        self._compositor.urgent |= floor != self.floor
        super().show_floor(floor)

    def show(self, table: Table, onward: bool = False) -> None:
        """Switches to this position, and ends any animation that `busy` waits for.
        Where play has gone `onward` to it, the figures that were lost fall."""
        before = self._layout
        if before.shows(table):
            before.table = table
        else:
            self._layout = Layout(self._plan, table)
            for fall in falls(before, self._layout) if onward and not self.reduced_motion else ():
                self._effects.add(fall)
        self._effects.change(before, self._layout, gently=not self.reduced_motion)
        self._frame()
        if before.sites != self._layout.sites:
            self._camera.arrive()
            self._compositor.urgent = True

    def handle(self, event: pygame.event.Event) -> Click | None:
        """Takes the wheel, drags, clicks on floor tabs, and the intents to zoom, fit, pan and change floor.
        Returns any other click on the board."""
        if (step := meant(event, _FLOOR_STEPS)) and self.floor in self.tabs:
            floors = list(self.tabs)
            self.show_floor(floors[min(max(floors.index(self.floor) + step, 0), len(floors) - 1)])
            self._steering.hold()
        if not self._steering.handle(event):
            return None
        if floor := self._tab_at(event.pos):
            self.show_floor(floor)
            self._steering.hold()
            return None
        return Click(self.hit(event.pos), event.button, event.pos)

    def update(self, seconds: float) -> None:
        """Lets time pass."""
        following = [action for action in self._effects.actions if isinstance(action, Journey) and not action.done]
        self._effects.update(seconds * self.speed)
        self._steering.update(seconds)
        if self._wanted and not self.dragging:
            self.reveal(*self._wanted)
        for action in following[-1:]:
            self._bring(action.pose.floor, [Box.square(action.pose.centre, self._plan.unit)])
        if self.reduced_motion:
            self._camera.arrive()
        self._camera.update(seconds)

    def draw(self, surface: pygame.Surface, pace: Pace | None = None) -> None:
        """Paints the whole of its rectangle."""
        area = self.rect.clip(surface.get_rect())
        if not area:
            return
        canvas, picture = surface.subsurface(area), self._compositor
        stage = Stage(canvas, self._camera.lens, self._layout, self.floor, picture.figures, self._scale)
        picture.draw(stage, self._camera, self.marks, self._effects, pace or Pace())
        self._effects.draw(stage, picture.scenery, self.reduced_motion)
        self._hovered_tab = self._tab_at(self._steering.pointer)
        self._tabs.draw(stage, self.marks, self._hovered_tab)
        picture.unfinished |= picture.figures.sprites.unfinished

    @property
    def busy(self) -> bool:
        """Whether an animation that the next event should wait for is running."""
        return self._effects.busy

    @property
    def animating(self) -> bool:
        """Whether the next frame will differ from this one, so that the window may not idle."""
        tab_changed = self._hovered_tab != self._tab_at(self._steering.pointer)
        return self._effects.running or self._camera.moving or self._compositor.unfinished or tab_changed

    def hit(self, position: tuple[int, int]) -> Target | None:
        """What is under a point."""
        if not self._camera.rect.move(self.rect.topleft).collidepoint(position):
            return None
        point = self._camera.lens.back((position[0] - self.rect.x, position[1] - self.rect.y))
        return pointing.target_at(self._layout, self.floor, self.marks, point)

    def locate(self, what: Target | str) -> tuple[int, int] | None:
        """A point where `hit` finds a target, or a space or piece by id. A carried piece is at its carrier.
        None when it is not on the board or is on another floor. It may lie outside the rectangle: `reveal` first."""
        place = self._layout.find(what)
        if place is None or place[0] != self.floor:
            return None
        if isinstance(what, str):
            what = Target(TargetKind.SPACE if what in self._layout.sites else TargetKind.PIECE, what)
        x, y = pointing.aim(self._layout, self.floor, self.marks, what, place[1], self._camera.lens)
        return x + self.rect.x, y + self.rect.y

    def place_for_keys(self, what: Target) -> tuple[float, float] | None:
        """Where the arrow keys take a target to lie. Among hexagons and diamonds they follow Tiled's columns and rows,
        since going by the screen would skip every other one."""
        if self._plan.board.lattice.is_plain:
            return self.locate(what)
        place = self._layout.find(what)
        return self._plan.squared(place[1].centre) if place else None

    @property
    def filled(self) -> list[pygame.Rect]:
        """Where pieces, doors, names and signs are drawn."""
        then, rects = self._compositor.filled
        return [self._camera.lens.rect(then.box(rect)).move(self.rect.topleft) for rect in rects]

    def inherit(self, other: "BoardView") -> None:
        """Saves painting again what a view of an earlier version of the map, with the same pictures, has painted."""
        new, old = self._compositor.scenery, other._compositor.scenery
        if isinstance(new, RoomScenery) and isinstance(old, RoomScenery):
            new.walls.inherit(old.walls)

    def move(self, piece: Look, origin: str | None, target: str | None, path: tuple[str, ...] = ()) -> None:
        """Animates a `Moved` event: a walk along `path`, else a jump; where one end is off the board, the piece
        appears or vanishes. With both ends off the board, nothing happens."""
        if trip := journey(self._layout, piece, origin, target, path):
            self._start(trip)
            self._bring(trip.pose.floor, [Box.square(trip.pose.centre, self._plan.unit)])

    def march(self, origin: str, target: str, picture: str | None = None) -> None:
        """Animates a `Marched` event."""
        start, end = self._layout.find(origin), self._layout.find(target)
        self.follow(target, origin)
        if start and end and start[0] == end[0]:
            view = self._layout.table.spaces.get(origin)
            colour, troop = (view.look.colour, Troop.of(view.look)) if view else (None, None)
            a, b = start[1].centre, end[1].centre
            self._start(March(0.4, floor=end[0], start=a, end=b, picture=picture, colour=colour, troop=troop))

    def lay(self, room: str, placement: Placement) -> None:
        """Animates a `Laid` event; take the placement from the table after it."""
        if room in self._plan.spaces:
            self._start(Laying(0.55, room=room, placement=placement))
            self._bring(placement.floor, [self._plan.room(room, placement).box])

    def float_text(self, at: str, text: str, colour: str | None = None, picture: str | None = None) -> None:
        """Floats a few words up from a space or piece. It outlives `show`, and `busy` does not wait for it."""
        if place := self._layout.find(at):
            start = place[1].at(0.5, 0.3)
            self._effects.add(Rising(1.3, floor=place[0], start=start, text=text, colour=colour, picture=picture))

    def pulse(self, at: str, colour: str | None = None) -> None:
        """Spreads a ring from a space or piece. It outlives `show`, and `busy` does not wait for it."""
        if (place := self._layout.find(at)) and not self.reduced_motion:
            size = place[1].width * (1.3 if self._plan.kind is BoardKind.GRID else 0.6)
            self._effects.add(Ripple(0.7, floor=place[0], centre=place[1].centre, size=size, colour=colour))

    def hurry(self, seconds: float) -> float:
        """The animation that has just begun takes no longer than this, at the usual speed. Gives what it takes."""
        for action in self._effects.actions[-1:]:
            action.shorten(seconds)
            return action.seconds
        return 0.0

    def skip(self) -> None:
        """Takes every animation, and the camera, to its end."""
        self.update(math.inf)

    def sharpen(self) -> None:
        """Makes the next frame sharp at once, as a screenshot needs, rather than over several."""
        self._compositor.finish = True

    def _start(self, action: Journey | March | Laying) -> None:
        if self.reduced_motion:
            action.elapsed = action.seconds
        self._effects.actions.append(action)
        self._frame()
