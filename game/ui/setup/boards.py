"""Set-up's choice of board, with a picture of each map."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.files.background import in_background
from game.files.problems import ScenarioError
from game.host.library import BoardChoice, Found, board_drawing
from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.setup.plan import Plan, counts_text
from game.ui.surface_cache import MEGABYTE, SurfaceCache

ACROSS, GAP, PAD, TITLE, SEATS = 3, 6, 5, 22, 17
_Key = tuple[Path, str, tuple[int, int]]


class BoardPictures:
    """Paints one map at a time on another thread, and keeps only the small results."""

    def __init__(self) -> None:
        self._kept = SurfaceCache(6 * MEGABYTE)
        self._job: tuple[_Key, Future[pygame.Surface]] | None = None

    def get(self, found: Found, board: BoardChoice, size: tuple[int, int]) -> pygame.Surface | None:
        """None until it is ready."""
        key = found.folder, board.map, size
        if (picture := self._kept.find(key)) is None and self._job is None:
            self._job = key, in_background(partial(_painted, found, board, size), daemon=False)
        return picture

    @property
    def busy(self) -> bool:
        return self._job is not None

    def collect(self) -> bool:
        """True if a picture has just become ready."""
        if self._job is None or not self._job[1].done():
            return False
        (key, job), self._job = self._job, None
        self._kept.keep(key, job.result())
        return True


def _painted(found: Found, board: BoardChoice, size: tuple[int, int]) -> pygame.Surface:
    """The whole map, as large as fits. Empty if it has no art, or cannot be read: starting the match says why."""
    from game.ui.mapdraw import MapPainter  # the menu opens without the map reader

    try:
        content, drawing = board_drawing(found, board)
    except ScenarioError:
        return pygame.Surface((0, 0))
    # At twice the size, since tiles of a few pixels lose their shapes.
    scale = 2 * min(size[0] / drawing.width, size[1] / drawing.height)
    large = MapPainter(content, drawing, 24 * MEGABYTE).paint((0, 0, drawing.width, drawing.height), scale)
    if not large.get_bounding_rect():
        return pygame.Surface((0, 0))
    return pygame.transform.smoothscale(large, (max(1, large.width // 2), max(1, large.height // 2)))


def boards_height(ui: kit.Ui, plan: Plan, width: int) -> int:
    """With more than one row, the top of the second shows that there are more."""
    more = ui.px(34) * (len(plan.about.boards) > ACROSS)
    return _tile_height(ui, width) + more + ui.px(GAP) + _words_height(ui, plan, width)


def _tile_height(ui: kit.Ui, width: int) -> int:
    return width // ACROSS * 3 // 4 + ui.px(PAD + TITLE + SEATS)


def _words_height(ui: kit.Ui, plan: Plan, width: int) -> int:
    needed = max(ui.text_height(board.text, width, theme.SMALL) for board in plan.about.boards)
    return min(needed, 4 * ui.line_height(theme.SMALL))


def draw_boards(
    ui: kit.Ui, room: Rect, found: Found, plan: Plan, pictures: BoardPictures, choose: Callable[[str], object]
) -> None:
    boards, gap, height = plan.about.boards, ui.px(GAP), _tile_height(ui, room.width)
    words = kit.cut_bottom(room, _words_height(ui, plan, room.width), gap)
    if plan.board and plan.board.text:
        ui.paragraph(plan.board.text, words, theme.SMALL, theme.MUTED)
    room.width += ui.px(kit.scroll.BAR)
    with kit.scrolling(ui, "boards", room, math.ceil(len(boards) / ACROSS) * (height + gap) - gap) as rest:
        for start in range(0, len(boards), ACROSS):
            places = kit.columns(kit.cut_top(rest, height, gap), min(ACROSS, len(boards)), gap)
            for board, place in zip(boards[start:], places, strict=False):
                hot = kit.hotspot(
                    ui, f"board:{board.id}", place, board.title, partial(choose, board.id), tip=board.text
                )
                frame = _draw_tile(ui, place, board, plan, hot)
                picture = pictures.get(found, board, frame.size) if place.colliderect(room) else None
                if picture is not None and picture.width:
                    ui.picture(picture, frame)
                else:
                    ui.icon("clock" if picture is None else "flag", frame, theme.DISABLED)


def _draw_tile(ui: kit.Ui, rect: Rect, board: BoardChoice, plan: Plan, hot: bool) -> Rect:
    """Returns the room for its picture."""
    chosen = board is plan.board
    edge = theme.AMBER if chosen else theme.EDGE if hot else theme.RAISED
    paint.box(ui.surface, rect, theme.RAISED if chosen or hot else theme.WELL, ui.px(8), edge, ui.px(1 + chosen))
    room = ui.inset(rect, PAD)
    colour = theme.BAD if plan.people > max(board.players) else theme.MUTED
    facts = f"{counts_text(board.players)} seats"
    if any(each.minutes for each in plan.about.boards):
        facts += f" · {plan.minutes_on(board.id)} min"
    ui.label(facts, kit.cut_bottom(room, ui.px(SEATS)), theme.SMALL.sized(13), colour, "centre")
    title = kit.cut_bottom(room, ui.px(TITLE))
    ui.label(board.title, title, theme.STRONG.sized(15), theme.AMBER_BRIGHT if chosen else theme.TEXT, "centre")
    return room
