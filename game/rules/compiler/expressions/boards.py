"""Compiles the names and fields that a board's geometry gives, and refuses a word on a board that has no use for it."""

import ast

from game.files.problems import Problem
from game.rules.compiler.code import Code
from game.rules.compiler.declarations.kinds import DIRECTION, NUMBER, list_of
from game.rules.compiler.expressions.functions import Function
from game.rules.compiler.expressions.translator import Translator
from game.rules.runtime.board.geometry import Geometry
from game.tiled.board import BoardKind
from game.tiled.lattice import COMPASS

NAMES = (*COMPASS, "directions", "orthogonals", "diagonals")
FIELDS = ("column", "row")
"""Like the names, they give way to whatever a scenario declares."""
_WITH_CELLS = (BoardKind.GRID, BoardKind.ROOMS, BoardKind.TILES)
_INSTEAD = {BoardKind.REGIONS: '. Use "neighbours", "distance" or a property of the regions'}


def _misplaced(translator: Translator, word: str, boards: tuple[BoardKind, ...]) -> str | None:
    kind = translator.unit.world.board_kind
    if kind is None or kind in boards:
        return None
    if kind is BoardKind.TABLE:
        return f'"{word}" means nothing on a card table; it needs a "map" whose board is {" or ".join(boards)}'
    advice = _INSTEAD.get(kind, ". Take it out, or use another map")
    return f'"{word}" means nothing on a map whose board is {kind}; it needs {" or ".join(boards)}{advice}'


def check_board(translator: Translator, node: ast.expr, function: Function) -> None:
    """Games of the first release may use its words on any board, so they still load, and only `check` refuses them."""
    if message := _misplaced(translator, function.name, function.boards):
        if function.tolerated:
            translator.unit.report.warn(translator.where(node), message)
            translator.unit.misplaced.append(Problem(translator.where(node), message, warning=True))
        else:
            translator.refuse(node, message)


def geometry(translator: Translator) -> str:
    """Python for the board's `Geometry`, or None on regions. Its name is fixed, so it takes no serial number."""
    world, named = translator.unit.world, translator.unit.functions.named
    if world.board_kind and world.board_kind.is_laid:
        translator.scope.effects.reads = True
        named["geometry_of"] = Geometry.of_rooms
        return "geometry_of(S.graph)"
    if "geometry" not in named:
        named["geometry"] = Geometry(world.lattice, world.graph.spaces) if world.board_kind is BoardKind.GRID else None
    return "geometry"


def name(translator: Translator, node: ast.Name) -> Code:
    lattice = translator.unit.world.lattice
    if message := _misplaced(translator, node.id, _WITH_CELLS):
        return translator.refuse(node, message)
    if node.id in COMPASS:
        return translator.unit.fixed(node.id, DIRECTION)
    if node.id != "directions" and lattice.is_hexagonal:
        return translator.refuse(node, f'"{node.id}" means nothing on this map of hexagons; "directions" has all six')
    ways = {"directions": lattice.directions, "orthogonals": COMPASS[::2], "diagonals": COMPASS[1::2]}[node.id]
    return translator.unit.fixed(ways, list_of(DIRECTION))


def field(translator: Translator, node: ast.Attribute, space: Code) -> Code:
    if message := _misplaced(translator, node.attr, _WITH_CELLS):
        return translator.refuse(node, message)
    return Code(f"{geometry(translator)}.numbered({space.py})[{FIELDS.index(node.attr)}]", NUMBER)
