"""A position as plain data, by ids and names.

The usual form outlasts an edit of the rules or the map. The exact form, for saves, is read under the same files,
perhaps by a later engine, and loses nothing.
"""

from game.engine.position.reading import restore
from game.engine.position.values import Position
from game.engine.position.writing import digest, exactly, written

__all__ = ["Position", "digest", "exactly", "restore", "written"]
