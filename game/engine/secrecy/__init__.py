"""What a seat may know: what it sees, how it points at what it cannot see, and what it may imagine of the rest."""

from game.engine.secrecy.viewer import Viewer

__all__ = ["Viewer"]
