"""The most that a map may hold. docs/maps.md states these to designers."""

MAX_SIDE = 512
"""Tiles across or down."""
MAX_CELLS = 2_000_000
"""Squares in all tile layers together."""
MAX_STAMPS = 1_000_000
MAX_OBJECTS = 20_000
MAX_POINTS = 200_000
"""Corners of all objects together."""
MAX_ELEMENTS = 500_000
"""In one file."""
MAX_VALUES = 2_000_000
"""Property values, counting each use of a class default, a template or a tile."""
MAX_DEPTH = 40
MAX_PIXELS = 1_000_000
"""Any position or length."""
MAX_PROBLEMS = 200
