"""A position as plain data, by ids and names, so that it outlasts an edit of the rules or the map."""

from game.engine.position.reading import restore
from game.engine.position.values import Position
from game.engine.position.writing import written

__all__ = ["Position", "restore", "written"]
