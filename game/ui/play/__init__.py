"""The play screen, which serves every scenario."""

from game.ui.play.scene import PlayScene

__all__ = ["PlayScene"]
