"""Tiled maps as plain boards and drawings."""

from game.tiled.load import load_board, load_drawing

__all__ = ["load_board", "load_drawing"]
