"""Divides the window among the parts of the play screen."""

from dataclasses import dataclass

from pygame import Rect

from game.tiled.board import Board, BoardKind
from game.ui import kit

SIDE, LEFT, HEADLINE, DOCK, TALL_DOCK, ABOVE_DOCK = 296, 290, 46, 98, 340, 420
BAR, STRIP, LEGEND = 82, 54, 32
OPEN_FROM = (1150, 640)
"""In less room than this, the bar runs across the whole window, and the summary lies beside the board."""
COACH_ABOVE_FROM = 700
"""In a lower window a lesson's coach takes a third of the board's width, rather than any of its height."""


@dataclass(frozen=True)
class Layout:
    board: Rect
    headline: Rect
    dock: Rect
    right: Rect
    left: Rect | None
    """Where the board's shape makes it larger so, the dock stands beside it, with this column above."""
    strip: Rect | None = None
    """For the summary, above a dock that lies under the board."""
    legend: Rect | None = None
    coach: Rect | None = None
    """In a lesson: a strip under the bar, or a column beside the board."""
    folded: bool = False

    def stage(self, dock_free: bool) -> Rect:
        """Where cards are read. In little room they also lie over the legend, and over a dock that has no buttons."""
        around = [self.legend, self.dock if dock_free else None] if self.folded else []
        stage = self.board.unionall([rect for rect in around if rect])
        if self.coach and self.coach.colliderect(stage):
            kit.cut_left(stage, self.coach.right - stage.left)
        return stage

    def widened(self, stage: Rect) -> Rect:
        """A stage that is too narrow for two columns of cards takes in that of the seats."""
        narrow = stage.width < 2 * self.right.width
        return Rect(stage.topleft, (self.right.right - stage.left, stage.height)) if narrow else stage


def shape_of(board: Board) -> float:
    """The board's width over its height. One that is laid out in play takes all the width that it can get."""
    points = [point for space in board.spaces for point in space.outline]
    if board.kind.is_laid or not points:
        return 4.0
    if board.kind is BoardKind.GRID:
        # The scenery around its squares is shown too.
        return board.drawing.width / max(1, board.drawing.height)
    across, down = (max(axis) - min(axis) for axis in zip(*points, strict=True))
    return float(across / max(1, down))


def bar_width(ui: kit.Ui) -> int:
    return ui.rect.width - ui.px(SIDE) * ui.holds(*OPEN_FROM)


def lay_out(ui: kit.Ui, shape: float, bar: int, summary: bool = False, guides: bool = False, coach: int = 0) -> Layout:
    """`bar` and `coach` are heights, as strips. Where the dock stands does not depend on how high they are."""
    room, folded = ui.rect.copy(), not ui.holds(*OPEN_FROM)
    right = kit.cut_right(room, ui.px(SIDE))
    # A board that is nearly square gains no width from a dock below, and loses the height of the summary too.
    below = BAR + DOCK if folded else HEADLINE + DOCK - 30 + STRIP * (1 < shape < 1.25)
    coach_beside = bool(coach) and not ui.holds(height=COACH_ABOVE_FROM)
    dock_below = coach_beside or (room.width - ui.px(LEFT)) / shape < ui.rect.height - ui.px(below)
    top = Rect(0, 0, bar_width(ui), bar if coach_beside else bar + coach)
    kit.cut_top(room, top.height)
    kit.cut_top(right, top.height * folded)
    right, headline, lesson = ui.inset(right, 6), kit.cut_top(top, bar), top if coach else None
    if dock_below:
        dock = kit.cut_bottom(room, ui.px(DOCK))
        strip = kit.cut_bottom(room, ui.px(STRIP)) if summary and not (coach or folded) else None
        legend = kit.cut_bottom(room, ui.px(LEGEND)) if guides else None
        if coach_beside:
            lesson = kit.cut_left(room, room.width // 3)
        return Layout(room, headline, dock, right, None, strip, legend, lesson, folded)
    left = ui.inset(kit.cut_left(room, ui.px(LEFT)), 6)
    legend = kit.cut_bottom(room, ui.px(LEGEND)) if guides else None
    height = max(min(ui.px(TALL_DOCK), left.height * 2 // 3), left.height - ui.px(ABOVE_DOCK))
    return Layout(room, headline, kit.cut_bottom(left, height, ui.px(6)), right, left, None, legend, lesson, folded)
