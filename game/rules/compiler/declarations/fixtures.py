"""Makes things of a map's routes and of its tiles' parts, for a scenario that declares a kind of link or part."""

from collections.abc import Callable, Mapping

from game.files.problems import Where, suggestion
from game.rules.compiler.declarations.kinds import Kind, fixture_kind
from game.rules.reading.shapes import Report
from game.rules.runtime.values import Thing, Value
from game.tiled.board import Board, BoardKind, Leg
from game.tiled.format.model import plain_name

Maker = Callable[[str, str, list[Kind], Where], Thing]


class Fixtures:
    def __init__(self, kinds: Mapping[str, Kind], make: Maker, report: Report) -> None:
        self.kinds, self.make, self.report = kinds, make, report
        self.given: dict[Thing, dict[str, Value]] = {}
        """The first values of the built-in fields, where no property gives one."""

    def add_links(self, board: Board, spaces: Mapping[str, Thing]) -> None:
        between: dict[frozenset[str], list[Leg]] = {}
        for leg in board.legs:
            between.setdefault(frozenset((leg.a, leg.b)), []).append(leg)
        if (root := fixture_kind(self.kinds, "link")) is None:
            for legs in between.values():
                self._warn_of_twins(legs, spaces)
            return
        if board.kind is not BoardKind.REGIONS:
            message = f"links are the routes of a map whose board is regions, and {board.file} is not one"
            self.report.error(root.children[0].record.where if root.children else root.record.where, message)
        links = {leg.id: self._link(leg, root, spaces) for leg in board.legs}
        for leg in board.legs:
            twins = tuple(links[other.id] for other in between[frozenset((leg.a, leg.b))] if other is not leg)
            self.given[links[leg.id]] = {"ends": links[leg.id].ends, "length": 1, "twins": twins}

    def _link(self, leg: Leg, root: Kind, spaces: Mapping[str, Thing]) -> Thing:
        kinds = {str(kind.name): kind for kind in root.family()}
        typed = plain_name(str(leg.properties.get("kind") or ""))
        if typed and typed not in kinds:
            advice = suggestion(typed, kinds) or f'; declare it under "kinds", as "{typed}: {{is: link}}"'
            self.report.error(leg.where, f'{leg.route} has the kind "{typed}", which is no kind of link{advice}')
        link = self.make(leg.id, leg.name, [kinds.get(typed) or (*root.children, root)[0]], leg.where)
        link.drawn, link.ends = leg, (spaces[leg.a], spaces[leg.b])
        for end in link.ends:
            end.fixtures += (link,)
        return link

    def add_parts(self, board: Board, spaces: Mapping[str, Thing]) -> list[Thing]:
        if (root := fixture_kind(self.kinds, "part")) is None:
            return []
        if board.kind is not BoardKind.TILES:
            message = f"parts lie on the tiles of a map whose board is tiles, and {board.file} is not one"
            self.report.error(root.children[0].record.where if root.children else root.record.where, message)
        kinds = {str(kind.name): kind for kind in root.family()}
        terrains = {part.terrain for space in board.spaces for part in space.parts}
        general = next((kind for kind in root.children if kind.name not in terrains), root)
        for space in board.spaces:
            tile = spaces[space.id]
            for drawn in space.parts:
                kind = kinds.get(drawn.terrain, general)
                name = drawn.name or kind.record["name"] or drawn.terrain.replace("_", " ")
                part = self.make(drawn.id, name, [kind], drawn.where)
                part.drawn, part.ends = drawn, (tile,)
                tile.fixtures += (part,)
            self.given[tile] = {"parts": tile.fixtures}
            for part, drawn in zip(tile.fixtures, space.parts, strict=False):
                touches = tuple(tile.fixtures[index] for index in drawn.touches)
                self.given[part] = {"terrain": drawn.terrain, "tile": tile, "touches": touches}
        return root.things

    def _warn_of_twins(self, legs: list[Leg], spaces: Mapping[str, Thing]) -> None:
        last = legs[-1]
        for leg in (leg for leg in legs if leg.route != last.route):
            ends = f'"{spaces[leg.a].c_name}" and "{spaces[leg.b].c_name}"'
            self.report.warn(
                last.where,
                f"{last.route} joins {ends}, as does {leg.route} (line {leg.where.line}), and the rules see only the "
                'last; delete one, or declare a kind with "is: link" to tell them apart',
            )
