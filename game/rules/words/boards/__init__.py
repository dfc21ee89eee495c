"""The words about the board: its spaces, directions, links, rooms and tiles."""

from game.rules.words.boards import features, geometry, links, rooms, spaces, tiles

__all__ = ["features", "geometry", "links", "rooms", "spaces", "tiles"]
