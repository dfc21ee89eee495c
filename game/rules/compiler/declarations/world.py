"""Makes the seats, pieces, spaces and piles of a scenario on its map, and the slots of a new match."""

from collections.abc import Iterable

from game.files.problems import Problem, ScenarioError, Where, suggestion
from game.rules.compiler.declarations.catalogue import Catalogue
from game.rules.compiler.declarations.data import empty_value
from game.rules.compiler.declarations.fixtures import Fixtures
from game.rules.compiler.declarations.kinds import ANY, NUMBER, TEXT, TRUTH, Field, Kind, Type
from game.rules.program.world import Naming, World
from game.rules.reading.shapes import Rec, Report
from game.rules.runtime.graph import Graph, Join
from game.rules.runtime.values import FIXTURES, Thing, Value
from game.tiled.board import Board, Leg, Part, Space

MOST_PIECES = 10_000
MOST_SLOTS = 1_000_000
MOST_CELLS = 10_000_000
"""Every thing has room for every name of a field."""
_COMPUTED = ("name", "place", "space", "owner", "pieces", "neighbours", "number")


class WorldBuilder:
    def __init__(self, catalogue: Catalogue, report: Report) -> None:
        self.catalogue, self.kinds, self.report = catalogue, catalogue.kinds, report
        self.world = World()
        self.fixtures = Fixtures(self.kinds, self._thing, report)
        names = {name for kind in self.kinds.values() for name in kind.fields} - set(_COMPUTED)
        slots = ["c_number", *(("f_" if name in catalogue.changing else "c_") + name for name in sorted(names))]
        self._most_things = MOST_CELLS // len(slots)
        self.make: type[Thing] = type("Thing", (Thing,), {"__slots__": slots, "__module__": Thing.__module__})

    def build(self, sections: Rec, board: Board | None, seats: int) -> World:
        world = self.world
        for number in range(1, seats + 1):
            seat = self._thing(f"seat_{number}", f"Player {number}", [self.kinds["seat"]], sections.where)
            seat.seat = number - 1
            setattr(seat, "c_number", number)  # noqa: B010
            world.slots[seat.f_owner] = seat
        if board:
            self._spaces(board, sections)
        self._pieces(sections)
        for name, record in sections["piles"].items():
            if name in self.kinds and self.kinds[name].record is record:
                self._pile(name, _name_of(self.kinds[name]), self.kinds[name], name.where, record)
        for thing in list(world.things.values()):
            if len(world.slots) > MOST_SLOTS:
                self.report.error(sections.where, f"the game has more than the limit of {MOST_SLOTS:,} fields in all")
                break
            self._fill(thing)
        for name, variable in self.catalogue.state.items():
            world.state[str(name)] = world.new_slot(self._first_value(variable, []))
            world.declared_at[str(name)] = variable.where
            self._note_naming(variable.type, [world.state[name]])
        for name, kind in self.kinds.items():
            world.kinds[str(name)] = tuple(kind.things)
            for own in (own for own in kind.fields.values() if own.pile is None):
                self._note_naming(own.type, (t.slots[own.name] for t in kind.things if own.name in t.slots))
        world.wide_kinds = frozenset(map(str, sections["kinds"]))
        self._check_first_values()
        return world

    def _note_naming(self, type: Type, slots: Iterable[int]) -> None:
        if type.name == "list":
            self._note_naming(type.items, slots)
        elif type.kind or type.name in ("any", "table", "site"):
            self.world.naming.append(Naming(tuple(slots), str(type.kind.name) if type.kind else None))

    def _pile(self, id: str, name: str, kind: Kind, where: Where, record: Rec) -> Thing:
        pile = self._thing(id, name, [kind], where)
        self.world.piles.append(pile)
        self.catalogue.piles[pile] = record
        return pile

    def _thing(self, id: str, name: str, kinds: list[Kind], where: Where) -> Thing:
        if len(self.world.things) >= min(self._most_things, MOST_SLOTS // 3):
            message = f"the game has more than the limit of {len(self.world.things):,} things, for so many fields"
            raise ScenarioError(sorted([*self.report.problems, Problem(where, message)]))
        line = list(dict.fromkeys(wider for kind in kinds for wider in kind.line))
        names = tuple(str(kind.name) for kind in line)
        thing = self.make(str(id), str(name), str(kinds[0].role), names, len(self.world.slots))
        self.world.slots += [None, (), None]
        if id in self.world.things:
            self.report.error(where, f'"{id}" is already the name of a {self.world.things[id].role}')
        self.world.things[thing.id] = thing
        for kind in line:
            kind.things.append(thing)
        return thing

    def _spaces(self, board: Board, sections: Rec) -> None:
        root = self.kinds["space"]
        classes = [kind for kind in root.family() if not kind.single]
        by_id = {}
        if not board.file and (sections["spaces"] or any(kind is not root for kind in classes)):
            self.report.error(sections.where, 'the scenario has spaces, so it needs "map": its file in the maps folder')
            return
        for space in board.spaces:
            kinds = [root, *(kind for kind in classes if kind.name in space.tags)]
            if (own := self.kinds.get(space.id)) and own.single and own.role == "space":
                kinds.append(own)
            named = [kind.record["name"] for kind in kinds if kind.record["name"]]
            unnamed = space.name.lower() in ("", space.id) and bool(space.cells)
            name = named[-1] if named and (kinds[-1].single or unnamed) else space.name or space.id
            by_id[space.id] = self._thing(space.id, name, kinds, space.where)
            by_id[space.id].space = space
        for name in sections["spaces"]:
            if name not in by_id:
                self.report.error(name.where, f'{board.file} has no space named "{name}"{suggestion(name, by_id)}')
        self.fixtures.add_links(board, by_id)
        for part in self.fixtures.add_parts(board, by_id):
            self.world.slots[part.f_place] = part.ends[0]
        for kind in (kind for kind in self.kinds.values() if kind.role in ("space", *FIXTURES)):
            if len(kind.things) < (least := kind.record["at_least"] or 0):
                what = f'{kind.role}s of {"class" if kind.role == "space" else "the kind"} "{kind.name}"'
                has = f"{board.file} has {len(kind.things)}"
                self.report.error(kind.record.where, f"the game needs {least} or more {what}; {has}")
        joins = [Join(by_id[link.a], by_id[link.b], link.kind, link.one_way) for link in board.links]
        self.world.board_kind, self.world.lattice = board.kind, board.lattice
        self.world.graph = Graph.of(by_id.values(), joins, board.kind.is_laid)

    def _pieces(self, sections: Rec) -> None:
        total = 0
        for name, record in sections["pieces"].items():
            kind = self.kinds[name]
            if kind.record is not record:
                continue
            ids = [name] if kind.single else [f"{name}_{number}" for number in range(1, record["count"] + 1)]
            if (total := total + len(ids)) > MOST_PIECES:
                self.report.error(name.where, f"the game has more than the limit of {MOST_PIECES:,} pieces")
                return
            for id in ids:
                self._thing(id, _name_of(kind), [kind], name.where)

    def _fill(self, thing: Thing) -> None:
        world = self.world
        kinds = [self.kinds[name] for name in thing.kinds]
        drawn, given = thing.space or thing.drawn, self.fixtures.given.get(thing, {})
        for declared in (f for kind in kinds for f in kind.fields.values() if f.name not in _COMPUTED):
            name = str(declared.name)
            if declared.pile is not None:
                title = declared.pile["name"] or name.replace("_", " ")
                value = self._pile(f"{thing.id}.{name}", title, self.kinds["pile"], declared.where, declared.pile)
                world.slots[value.f_place] = thing
                world.slots[value.f_owner] = world.slots[thing.f_owner]
            elif name in given and name != "length":
                value = given[name]
            elif drawn and (name in drawn.properties or declared.required):
                value = self._property(drawn, declared)
            elif name in given and not any(name in (kind.record["has"] or ()) for kind in kinds):
                value = given[name]
            else:
                value = self._first_value(declared, kinds)
            if name in self.catalogue.changing:
                thing.slots[name] = world.new_slot(value)
                setattr(thing, f"f_{name}", thing.slots[name])
            else:
                setattr(thing, f"c_{name}", value)
        homes = [kind.record["starts_in"] for kind in kinds if kind.record["starts_in"]]
        if homes and thing not in world.graph.near and (home := world.things.get(homes[-1])) and home is not thing:
            world.slots[thing.f_place] = home
            world.slots[home.f_pieces] += (thing,)

    def _first_value(self, declared: Field, kinds: list[Kind]) -> Value:
        node = declared.start
        for kind in kinds:
            node = (kind.record["has"] or {}).get(declared.name, node)
        return empty_value(declared.type) if node is None else self.catalogue.data.read(node, declared.type).value

    def _property(self, space: Space | Leg | Part, declared: Field) -> Value:
        given, type = space.properties.get(declared.name), declared.type
        word = "_".join(str(given).lower().split())
        if given is None or (given == "" and declared.required):
            needs = f'"{space.name or space.id}" needs the property "{declared.name}"'
            self.report.error(space.where, f"{needs}; select it in Tiled, and add that under Custom Properties")
            return empty_value(type)
        if type.terms and (word in type.terms or (word in ("", "none") and not declared.required)):
            return word if word in type.terms else None
        if type == ANY and isinstance(given, bool | int | float | str):
            return given
        if type == TEXT:
            return str(given)
        if type == TRUTH and word in ("true", "false"):
            return word == "true"
        if type == NUMBER and isinstance(given, int | float) and abs(given) < 10**15:
            return given
        if type == NUMBER and word.isascii() and word.removeprefix("-").isdigit() and len(word) < 15:
            return int(word)
        if type.kind and word in self.world.things:
            return self.world.things[word]
        wanted = f"one of {', '.join(type.terms)}" if type.terms else type
        message = f'the property "{declared.name}" of "{space.name or space.id}" must be {wanted}, not "{given}"'
        self.report.error(space.where, message)
        return empty_value(type)

    def _check_first_values(self) -> None:
        homes = [name for name, kind in self.kinds.items() if kind.single and kind.role in ("pile", "space")]
        for kind in self.kinds.values():
            names = {field.name for field in kind.fields_in_reach() if not field.pile} - set(_COMPUTED)
            for name in kind.record["has"] or {}:
                if name not in names:
                    self.report.error(name.where, f'{kind.type} has no field "{name}"{suggestion(name, names)}')
            if (home := kind.record["starts_in"]) and kind.role in FIXTURES:
                self.report.error(home.where, f'a {kind.role} stays where the map has it; take out "starts_in"')
            elif home:
                self.catalogue.data.used.add(home)
                if home not in homes or (kind.role == "space" and self.kinds[home].role == "space"):
                    unknown = f'there is no pile or space "{home}"{suggestion(home, homes)}'
                    self.report.error(home.where, self.catalogue.data.undeclared.space(home) or unknown)


def _name_of(kind: Kind) -> str:
    return str(kind.record["name"] or kind.name.replace("_", " "))
