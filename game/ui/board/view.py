"""Shows a table on its board, in a rectangle of the window."""

import math
from collections.abc import Iterable
from copy import copy
from typing import NamedTuple

import pygame

from game.files.content import Content
from game.tiled.board import Board, BoardKind, Placement
from game.tiled.geometry import Box
from game.ui.board import pointing
from game.ui.board.animation.effects import Effects
from game.ui.board.animation.motion import Journey, Laying, March, Ripple, Rising, journey
from game.ui.board.animation.troops import falls
from game.ui.board.camera import Camera
from game.ui.board.camera.steering import Steering
from game.ui.board.compositor import Compositor
from game.ui.board.drawing import washes
from game.ui.board.drawing.scenery import Stage
from game.ui.board.figures.troops import Troop
from game.ui.board.kinds.rooms import RoomScenery
from game.ui.board.layout import Layout, Plan
from game.ui.board.marks import Click, Marks, Target, TargetKind
from game.ui.board.tabs import Tabs
from game.ui.kit.intents import Intent, meant
from game.ui.kit.pictures import Pictures
from game.ui.pace import Pace
from game.views.table import Form, Look, Table

LARGEST_FITTED_ROOM, READABLE_ROOM, READABLE_PAWN, READABLE_SQUARE = 210, 60, 38, 33
_FLOOR_STEPS = {Intent.FLOOR_UP: 1, Intent.FLOOR_DOWN: -1}


class Sight(NamedTuple):
    """The part of the board that is in sight."""

    floor: str
    camera: Camera
    pawn: float


class BoardView:
    """Each frame: `handle` every event, `update`, `draw`. Positions are in the window's pixels.

    An animation plays over the table that is showing and holds its last frame until the next `show`.
    """

    def __init__(self, board: Board, content: Content, pictures: Pictures | None = None) -> None:
        washes.forget()
        self._marks = Marks()
        self.speed = 1.0
        """Animations run this many times faster."""
        self.reduced_motion = False
        """Nothing travels or pulses: animations end at once, and floating text stands still."""
        first = next((space.start.floor for space in board.spaces if space.start), (*board.floors, "")[0])
        self.floor = first if board.kind.is_laid else ""
        """Rooms: the floor in sight."""
        self.rect = pygame.Rect()
        self.tabs: dict[str, pygame.Rect] = {}
        """Rooms: each floor's tab."""
        self.raised: pygame.Rect | None = None
        """A card table: where the card that is pointed at is held up."""
        self._plan = Plan(board)
        self._layout = Layout(self._plan)
        self._camera = Camera(self._plan.unit)
        self._steering = Steering(self._camera)
        self._effects = Effects()
        self._compositor = Compositor(self._plan, content, pictures or Pictures(content))
        self._scale, self._pawn = 1.0, math.inf
        self._hovered_tab: str | None = None
        self._wanted: tuple[Target | str, ...] = ()
        """What to reveal when the person lets go of the board."""
        self.resize(pygame.Rect(0, 0, 640, 480))

    @property
    def marks(self) -> Marks:
        return self._marks

    @marks.setter
    def marks(self, marks: Marks) -> None:
        before, self._marks = self._marks, marks
        if (marks.legal, marks.ghost) != (before.legal, before.ghost):
            self._frame()
        if marks.acting is None and not marks.legal and (before.acting or before.legal):
            self._steering.held = 0  # they have answered, and will want to see what comes of it

    def resize(self, rect: pygame.Rect, scale: float = 1.0) -> None:
        """Gives it its place. `scale` is window pixels to one unit of the interface, for its text and tabs."""
        if (rect, scale) == (self.rect, self._scale):
            return
        self.rect = self._steering.rect = rect.copy()
        self._scale = self._steering.scale = scale
        self._tabs = Tabs(self._plan.board.floors, rect.size, scale)
        self.tabs = {floor: place.move(rect.topleft) for floor, place in self._tabs.places.items()}
        left = self._tabs.column.width
        self._camera.rect = pygame.Rect(left, 0, rect.width - left, rect.height)
        self._camera.closest = self._compositor.scenery.closest * scale / self._plan.unit
        if self._plan.kind is BoardKind.ROOMS:
            self._camera.closest_fit = LARGEST_FITTED_ROOM * scale / self._plan.unit
        self._set_readable()
        self._frame()
        self._camera.arrive()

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

    def seat_near(self, seat: int) -> None:
        """A card table: turns it so that this seat is at the foot."""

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

    @property
    def dragging(self) -> bool:
        return self._steering.dragging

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

    def box_of(self, what: str) -> pygame.Rect | None:
        """Where a space or piece is drawn, if it is on the floor in sight."""
        place = self._layout.find(what)
        if place is None or place[0] != self.floor:
            return None
        return self._camera.lens.rect(place[1]).move(self.rect.topleft)

    def outline_of(self, what: str) -> pygame.Rect | None:
        """A card table: the part of a card or pile that shows."""
        return None

    def tab_of(self, what: Target) -> pygame.Rect | None:
        """The tab of its floor, if that is not the one in sight."""
        place = self._layout.find(what)
        return self.tabs.get(place[0]) if place and place[0] != self.floor else None

    @property
    def filled(self) -> list[pygame.Rect]:
        """Where pieces, doors, names and signs are drawn."""
        then, rects = self._compositor.filled
        return [self._camera.lens.rect(then.box(rect)).move(self.rect.topleft) for rect in rects]

    @property
    def margins(self) -> tuple[pygame.Rect, pygame.Rect]:
        """The empty columns to the left and right of the board. They may have no width."""
        room, board = self._camera.rect, self._camera.lens.rect(self._camera.bounds)
        left = pygame.Rect(room.left, room.top, max(0, board.left - room.left), room.height)
        right = pygame.Rect(board.right, room.top, max(0, room.right - board.right), room.height)
        return left.move(self.rect.topleft), right.move(self.rect.topleft)

    def look_closely(self, close: bool) -> None:
        """A grid whose squares are small: fitting shows only the part that was last revealed, larger."""
        if self._plan.kind is BoardKind.GRID:
            self._camera.readable = close * self._scale * READABLE_SQUARE / self._plan.unit
            self._frame()

    def look_like(self, other: "BoardView") -> None:
        """Takes over the zoom, the pan and the floor of a view of an earlier version of the map."""
        if (other._plan.kind, other._plan.unit) == (self._plan.kind, self._plan.unit):
            self._camera, self._steering = other._camera, other._steering
            self.floor = other.floor if other.floor in self._plan.board.floors else self.floor
        self.resize(other.rect, other._scale)

    @property
    def sight(self) -> Sight:
        return Sight(self.floor, copy(self._camera), self._pawn)

    def return_to(self, sight: Sight) -> None:
        """Shows that part again at once, with no marks and nothing moving."""
        self._effects, self._marks, self._steering.pointer = Effects(), Marks(), None
        self._steering.held, self._wanted, self._pawn = 0, (), sight.pawn
        self._set_readable()
        self.floor = sight.floor if sight.floor in self._plan.board.floors else self.floor
        self._frame()
        self._camera.return_to(sight.camera)

    def inherit(self, other: "BoardView") -> None:
        """Saves painting again what a view of an earlier version of the map, with the same pictures, has painted."""
        new, old = self._compositor.scenery, other._compositor.scenery
        if isinstance(new, RoomScenery) and isinstance(old, RoomScenery):
            new.walls.inherit(old.walls)

    def shares_floor(self, one: str, others: Iterable[Target]) -> bool:
        here = self._layout.find(one)
        return here is not None and any((place := self._layout.find(other)) and place[0] == here[0] for other in others)

    def reveal(self, *what: Target | str, at_once: bool = False) -> None:
        """Pans as little as brings them into sight. Where not all fit, or they are on several floors, it shows
        the first if that is an id, and else the one that is nearest already. It waits for a drag to end."""
        self._wanted = what if self.dragging else ()
        if not self.dragging:
            self._steering.held = 0
            first = self._layout.pieces.get(what[0]) if what and isinstance(what[0], str) else None
            self._look_at(what, first.size if first and first.piece.look.form is Form.PAWN else math.inf)
        if at_once:
            self._camera.arrive()

    def follow(self, *what: Target | str) -> None:
        """Reveals what needs no answer, unless a person is steering the view or has just done so."""
        self._look_at(what)

    def _look_at(self, what: tuple[Target | str, ...], pawn: float = math.inf) -> None:
        places = [place for each in what if (place := self._layout.find(each))]
        if what and not isinstance(what[0], str):
            places.sort(key=lambda place: (place[0] != self.floor, math.dist(place[1].centre, self._camera.centre)))
        if places:
            self._bring(places[0][0], [box for floor, box in places if floor == places[0][0]], pawn)

    def fit(self) -> None:
        """Shows the whole board, and goes on doing so as it grows, until someone zooms or pans."""
        self._camera.fit()

    def show_floor(self, floor: str) -> None:
        """Rooms: changes the floor in sight."""
        if floor != self.floor:
            self.floor = floor
            self._frame()
            self._camera.recentre()
            self._compositor.urgent = True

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

    def linger(self) -> None:
        """A card table: the next event waits until the cards have landed, and have been seen."""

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

    def _frame(self) -> None:
        """Tells the camera what there is to see: the floor, and any room that is about to join it."""
        rooms = [a.placement for a in self._effects.actions if isinstance(a, Laying)]
        rooms += [t.placement for t in (*self.marks.legal, self.marks.ghost) if t and t.placement]
        self._camera.frame(self._layout.bounds(self.floor, rooms))

    def _bring(self, floor: str, boxes: list[Box], pawn: float = math.inf) -> None:
        """`pawn` is the size of one that must be easy to make out, in however crowded a room."""
        if not self._steering.held:
            self._pawn = pawn
            self._set_readable()
            self.show_floor(floor)
            margin = self._plan.unit * (2 if self._plan.kind is BoardKind.GRID else 0.3)
            self._camera.reveal(
                Box.around(c for box in boxes for c in box.corners).grown(margin), boxes[0].grown(margin)
            )

    def _set_readable(self) -> None:
        if self._plan.kind is BoardKind.ROOMS:
            self._camera.readable = self._scale * max(READABLE_ROOM / self._plan.unit, READABLE_PAWN / self._pawn)

    def _tab_at(self, position: tuple[int, int] | None) -> str | None:
        return next((floor for floor, rect in self.tabs.items() if position and rect.collidepoint(position)), None)
