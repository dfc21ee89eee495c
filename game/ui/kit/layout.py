"""Divides rectangles. The `cut_` functions take a strip, and a gap, off the rectangle that they are given."""

from pygame import Rect


def cut_top(rect: Rect, size: int, gap: int = 0) -> Rect:
    strip = Rect(rect.x, rect.y, rect.width, size)
    rect.update(rect.x, rect.y + size + gap, rect.width, rect.height - size - gap)
    return strip


def cut_bottom(rect: Rect, size: int, gap: int = 0) -> Rect:
    strip = Rect(rect.x, rect.bottom - size, rect.width, size)
    rect.height -= size + gap
    return strip


def cut_left(rect: Rect, size: int, gap: int = 0) -> Rect:
    strip = Rect(rect.x, rect.y, size, rect.height)
    rect.update(rect.x + size + gap, rect.y, rect.width - size - gap, rect.height)
    return strip


def cut_right(rect: Rect, size: int, gap: int = 0) -> Rect:
    strip = Rect(rect.right - size, rect.y, size, rect.height)
    rect.width -= size + gap
    return strip


def columns(rect: Rect, count: int, gap: int = 0) -> list[Rect]:
    edges = [rect.x + (rect.width + gap) * index // max(1, count) for index in range(count + 1)]
    return [Rect(edges[i], rect.y, edges[i + 1] - edges[i] - gap, rect.height) for i in range(count)]


def rows(rect: Rect, count: int, gap: int = 0) -> list[Rect]:
    edges = [rect.y + (rect.height + gap) * index // max(1, count) for index in range(count + 1)]
    return [Rect(rect.x, edges[i], rect.width, edges[i + 1] - edges[i] - gap) for i in range(count)]


def centred(within: Rect, width: int, height: int) -> Rect:
    """A rectangle in the middle of `within`, and no larger than it."""
    return Rect(0, 0, min(width, within.width), min(height, within.height)).move_to(center=within.center)
