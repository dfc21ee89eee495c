"""Spares a rule that can stop the search for its next block, by writing short blocks in place of the jumps to them.

The blocks keep their numbers, so the frames that the rule leaves are the same.
"""

import ast
from collections.abc import Iterator
from typing import TypeVar

_Statement = TypeVar("_Statement", bound=ast.stmt)
_ROOM = 170
"""How many nodes may be copied into one block."""


def straightened(body: list[ast.stmt]) -> list[ast.stmt]:
    """The statements of a function, as they were unless `Body` cut it into blocks."""
    match body:
        case [*opening, ast.If() as entry, ast.While(body=blocks) as loop, ast.Expr(), ast.Return(ast.Name("WAIT"))]:
            first, *rest = joined = _Blocks(blocks, body[-2:]).joined()
            if any(isinstance(part, ast.Continue) for part in _within(first.body)):
                return [*opening, entry, _like(loop, ast.While(loop.test, [*joined], []))]
            begun = _like(entry, ast.If(entry.test, entry.body[1:] + first.body, entry.orelse))
            return [*opening, begun, _like(loop, ast.While(loop.test, [*rest] or [_like(loop, ast.Break())], []))]
    return body


class _Blocks:
    def __init__(self, blocks: list[ast.stmt], stopping: list[ast.stmt]) -> None:
        self._blocks = {_number(block): block for block in blocks if isinstance(block, ast.If)}
        self._order, self._stopping = list(self._blocks), stopping
        self._sizes = {number: sum(1 for _ in ast.walk(block)) for number, block in self._blocks.items()}
        self._room = 0

    def joined(self) -> list[ast.If]:
        """Those that nothing jumps to, and no frame goes on from, are left out."""
        wanted, bodies = [0], dict[int, list[ast.stmt]]()
        for number in wanted:
            if number not in bodies:
                self._room = _ROOM
                bodies[number] = self._followed(self._blocks[number].body, (number,))
                wanted += [to for to in map(_goal, _within(bodies[number])) if to is not None]
        return [_like(old, ast.If(old.test, bodies[n], [])) for n, old in self._blocks.items() if n in bodies]

    def _followed(self, lines: list[ast.stmt], way: tuple[int, ...]) -> list[ast.stmt]:
        """`way` has the blocks that led here. Nothing comes after a jump, so a forward one need only set `pc`."""
        for index, line in enumerate(lines):
            match line:
                case ast.Return():
                    return lines[: index + 1]
                case ast.Assign() if _goal(line) is not None:
                    return [*lines[:index], *self._jump(line, way)]
                case ast.If(test, [jump, ast.Continue()], []):
                    otherwise = self._followed(lines[index + 1 :], way)
                    return [*lines[:index], _like(line, ast.If(test, self._jump(jump, way), otherwise))]
                case ast.If(test, [jump, ast.Break()], []) if _goal(jump) is not None:
                    stop = _like(line, ast.If(test, [jump, *self._stopping], []))
                    return [*lines[:index], stop, *self._followed(lines[index + 1 :], way)]
        return lines

    def _jump(self, line: ast.stmt, way: tuple[int, ...]) -> list[ast.stmt]:
        to = _goal(line)
        assert to is not None
        if to not in way and self._sizes[to] <= self._room:
            self._room -= self._sizes[to]
            return self._followed(self._blocks[to].body, (*way, to))
        return [line] if self._order.index(to) > self._order.index(way[0]) else [line, _like(line, ast.Continue())]


def _within(lines: list[ast.stmt]) -> Iterator[ast.stmt]:
    for line in lines:
        yield line
        if isinstance(line, ast.If | ast.For | ast.While):
            yield from _within(line.body + line.orelse)


def _number(block: ast.If) -> int:
    """Of `if pc == 3:`."""
    assert isinstance(block.test, ast.Compare)
    return int(ast.literal_eval(block.test.comparators[0]))


def _goal(node: ast.AST) -> int | None:
    match node:
        case ast.Assign([ast.Name("pc")], ast.Constant(int(number))):
            return number
    return None


def _like(old: ast.stmt, new: _Statement) -> _Statement:
    return ast.copy_location(new, old)
