"""Which part of the board is in sight, and how the player steers it."""

from game.ui.board.camera.camera import Camera, Lens

__all__ = ["Camera", "Lens"]
