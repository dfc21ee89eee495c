"""A card table: no spaces, but a rectangle for each pile and for each seat's name."""

from game.tiled.board import Area
from game.tiled.boards.reader import BoardReader, Graph
from game.tiled.format.model import MapObject, Shape, plain_name
from game.tiled.geometry import Box

MOST_SEATS = 8


class TableReader(BoardReader):
    def graph(self) -> Graph:
        self.check_classes(("pile", "seat"))
        areas: dict[tuple[str, int, int], Area] = {}
        for item in [*self.shaped("pile", Shape.RECTANGLE), *self.shaped("seat", Shape.RECTANGLE)]:
            pile, box = plain_name(item.name) if item.tag == "pile" else "", Box.around(item.points)
            key = pile, self._number(item, "seat"), self._number(item, "players")
            if item.tag == "pile" and not pile:
                self.error(item.where, f"{item} has no name; give it that of a pile in the rules")
            elif not (pile or key[1]):
                self.error(item.where, f'{item} needs the whole-number property "seat"; 1 is the nearest')
            elif min(box.width, box.height) < 1:
                self.error(item.where, f"{item} encloses nothing; draw it again")
            elif key in areas:
                self.error(item.where, f"{item} repeats the one at line {areas[key].where.line}; delete one of them")
            else:
                areas[key] = Area(*key, box, item.where)
        return Graph(areas=tuple(areas.values()))

    def _number(self, item: MapObject, name: str) -> int:
        text = str(item.properties.get(name, 0)).strip() or "0"
        if text in map(str, range(MOST_SEATS + 1)):
            return int(text)
        self.error(item.where, f'the property "{name}" of {item} is "{text}"; make it a number from 1 to {MOST_SEATS}')
        return 0
