"""Looks back on a finished match by replaying its history, so that play itself keeps nothing for the ending."""

from game.engine.review.closing import open_books, seen, verdict
from game.engine.review.walk import reviewing

__all__ = ["open_books", "reviewing", "seen", "verdict"]
