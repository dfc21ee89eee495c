"""Paints a Tiled map's drawing. Nothing here needs a display."""

from game.ui.mapdraw.painter import MapPainter, render_map

__all__ = ["MapPainter", "render_map"]
