"""Says so when a name that the rules have not declared is that of a space, or a class of spaces, in the map."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property

from game.tiled.board import Board


@dataclass(frozen=True)
class Undeclared:
    """Each method gives a whole message, or nothing if the map does not explain the name."""

    board: Board | None
    declared: Container[str]

    @cached_property
    def _ids(self) -> frozenset[str]:
        return frozenset(space.id for space in self.board.spaces) if self.board else frozenset()

    @cached_property
    def _classes(self) -> frozenset[str]:
        return frozenset(tag for space in self.board.spaces for tag in space.tags) if self.board else frozenset()

    def space(self, name: str) -> str:
        if name in self.declared or name not in self._ids:
            return ""
        return f'"{name}" is a space in the map, but the rules have not declared it; add "{name}: {{}}" under "spaces"'

    def kind(self, name: str) -> str:
        if name in self.declared or name not in self._classes:
            return self.space(name)
        advice = f'add "{name}: {{is: space}}" under "kinds"'
        return f'"{name}" is a class of spaces in the map, but the rules have not declared it; {advice}'
