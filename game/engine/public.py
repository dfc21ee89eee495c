"""The match that `game` exports: the engine's own, with undo and saves, which are built on that."""

import os

from game.engine import match
from game.engine.replaying import undo


class Match(match.Match):
    __slots__ = ()

    @property
    def can_undo(self) -> bool:
        return undo.can_undo(self)

    def undo(self) -> None:
        """Takes back the last decision, or raises IllegalMove with the reason."""
        undo.undo(self)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Raises SaveError, and then any old file is as it was."""
        from game.engine.saves.writing import save

        save(self, path)

    @staticmethod
    def load(path: str | os.PathLike[str], *, patient: bool = False) -> "Match":
        """Raises SaveError. A save of format 1 must be replayed, and if `patient`, however long that takes."""
        from game.engine.saves.loading import load

        return load(path, patient=patient)[0].copy_as(Match)
