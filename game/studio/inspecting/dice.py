"""Dice that fall as the designer says. The history records them like any others."""

from collections.abc import Sequence
from random import Random

from game.rules.runtime.values import Value


class LoadedDice:
    """A match's `fate`. Each face waits for the next die that has it; other dice, picks and shuffles stay fair."""

    def __init__(self, seed: int) -> None:
        self.faces: list[int] = []
        self._fair = Random(seed)

    def __call__(self, kind: str, options: Sequence[Value], count: int) -> list[int] | None:
        if kind != "roll" or not self.faces or self.faces[0] not in options:
            return None
        return [
            options.index(self.faces.pop(0))
            if self.faces and self.faces[0] in options
            else self._fair.randrange(len(options))
            for _ in range(count)
        ]
