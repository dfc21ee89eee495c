"""Shows a table on its board, in a rectangle of the window."""

import pygame

from game.engine.show.table import Look, Table
from game.files.content import Content
from game.tiled.board import Board, Placement
from game.ui.board.marks import Click, Marks, Target


class BoardView:
    """Each frame: `handle` every event, `update`, `draw`. Positions are in the window's pixels.

    An animation plays over the table that is showing and holds its last frame until the next `show`.
    """

    def __init__(self, board: Board, content: Content) -> None:
        self.marks = Marks()
        self.speed = 1.0
        """Animations run this many times faster."""
        self.reduced_motion = False
        """Nothing travels or pulses: animations end at once, and floating text stands still."""
        self.floor = ""
        """Rooms: the floor in sight."""

    def resize(self, rect: pygame.Rect, scale: float = 1.0) -> None:
        """Gives it its place. `scale` is window pixels to one unit of the interface, for its text and tabs."""

    def show(self, table: Table) -> None:
        """Switches to this position, and ends any animation that `busy` waits for."""

    def handle(self, event: pygame.event.Event) -> Click | None:
        """Takes the wheel, drags, clicks on floor tabs, and keys: + and - zoom, F or Home fits,
        Shift with an arrow pans, Page Up and Page Down change floor. Returns any other click on the board."""
        return None

    def update(self, seconds: float) -> None:
        """Lets time pass."""

    def draw(self, surface: pygame.Surface) -> None:
        """Paints the whole of its rectangle."""

    @property
    def busy(self) -> bool:
        """Whether an animation that the next event should wait for is running."""
        return False

    @property
    def animating(self) -> bool:
        """Whether the next frame will differ from this one, so that the window may not idle."""
        return False

    @property
    def dragging(self) -> bool:
        return False

    def hit(self, position: tuple[int, int]) -> Target | None:
        """What is under a point."""
        return None

    def locate(self, what: Target | str) -> tuple[int, int] | None:
        """A point where `hit` finds a target, or a space or piece by id. A carried piece is at its carrier.
        None when it is not on the board or is on another floor. It may lie outside the rectangle: `reveal` first."""
        return None

    def reveal(self, *what: Target | str, at_once: bool = False) -> None:
        """Changes to the floor of the first, and pans as little as brings them into sight."""

    def fit(self) -> None:
        """Shows the whole board, and goes on doing so as it grows, until someone zooms or pans."""

    def show_floor(self, floor: str) -> None:
        """Rooms: changes the floor in sight."""

    def move(self, piece: Look, origin: str | None, target: str | None, path: tuple[str, ...] = ()) -> None:
        """Animates a `Moved` event: a walk along `path`, else a jump; where one end is off the board, the piece
        appears or vanishes. With both ends off the board, nothing happens."""

    def march(self, origin: str, target: str, picture: str | None = None) -> None:
        """Animates a `Marched` event."""

    def lay(self, room: str, placement: Placement) -> None:
        """Animates a `Laid` event; take the placement from the table after it."""

    def float_text(self, at: str, text: str, colour: str | None = None, picture: str | None = None) -> None:
        """Floats a few words up from a space or piece. It outlives `show`, and `busy` does not wait for it."""

    def pulse(self, at: str, colour: str | None = None) -> None:
        """Spreads a ring from a space or piece. It outlives `show`, and `busy` does not wait for it."""

    def skip(self) -> None:
        """Takes every animation, and the camera, to its end."""
