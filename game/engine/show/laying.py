"""Lays out a whole position as a Table."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from game.engine.match import Match
from game.engine.secrecy import Viewer
from game.engine.show.agenda import agenda
from game.engine.show.piles import pile_view
from game.engine.show.presenter import Presenter, in_sight
from game.engine.show.table_cache import TableCache
from game.rules.program.presentation import Layer
from game.rules.runtime.board.features import joined
from game.rules.runtime.state import LAST_ROUND, ROUND, SEATS, TURN, State
from game.rules.runtime.values import Thing
from game.tiled.board import Link, Part
from game.views.table import Look, Panel, PieceView, PileView, SeatView, SpaceView, Table

_caches: "WeakKeyDictionary[Match, dict[int | None, TableCache]]" = WeakKeyDictionary()
_MOST_SEGMENTS = 30
_SHEET = 5
"""The work in a seat or a panel, where a space is 1."""
_LAST_ROUND = Panel(Look("last round", "Last round", caption="Then the highest score wins"), ())


def table(match: Match, seat: int | None) -> Table:
    return table_at(match, seat, match.state)


def table_at(match: Match, seat: int | None, state: State) -> Table:
    """The parts that have not changed since the viewer's last table of this match are the same objects."""
    with match.scenario.guard():
        return _laying(match, seat, state).table()


def lay_out(match: Match, seat: int | None, state: State, most: float) -> int:
    """Works out parts of that table ahead of time. Gives the work done, which is under `most` if none is left."""
    with match.scenario.guard():
        return _laying(match, seat, state).prepare(most)


def _laying(match: Match, seat: int | None, state: State) -> "Laying":
    return Laying(_Caching(match, seat, state, _caches.setdefault(match, {}).setdefault(seat, TableCache())))


class _Forgetful(Viewer):
    """Asks the rules each time, so that each part of a table is seen to read what hides a pile."""

    def sees_into(self, pile: Thing) -> bool:
        self._open.clear()
        return super().sees_into(pile)


class _Caching(Presenter):
    def __init__(self, match: Match, seat: int | None, state: State, cache: TableCache) -> None:
        over = state.result is not None
        super().__init__(match, seat, cache.turn_to(in_sight(match.scenario, state, seat), (match.names, over)))
        self.viewer, self.public = (_Forgetful(match.scenario, self.state, who, over) for who in (seat, None))
        self.cache, self._begun = cache, set[Thing]()

    def _own(self, state: State, seat: int | None) -> State:
        return state

    def look(self, thing: Thing) -> Look:
        if thing in self._begun:
            return super().look(thing)
        return self.cache.get(thing, self._afresh, thing)

    def layer_keys(self, layer: Layer, it: tuple[Thing, ...]) -> dict[str, Any]:
        """Kept by itself, so that a condition that all spaces test does not have each one worded again."""
        return self.cache.get((id(layer), it), partial(super().layer_keys, layer), it)

    def _afresh(self, thing: Thing) -> Look:
        self._begun.add(thing)
        look = super().look(thing)
        self._begun.remove(thing)
        return look


class Laying:
    def __init__(self, presenter: _Caching) -> None:
        self.presenter, self.slots = presenter, presenter.state.slots
        self._piles: dict[Thing, list[Thing]] = {}
        for pile in presenter.scenario.world.piles:
            if pile not in presenter.presentation.piles:
                self._piles.setdefault(self.slots[pile.f_place], []).append(pile)

    def table(self) -> Table:
        presenter, slots, graph = self.presenter, self.slots, self.presenter.state.graph
        kept = presenter.cache.get
        seats = tuple(kept(seat.id, self._seat, seat) for seat in slots[SEATS])
        spaces = {space.id: kept(space.id, self._space, space) for space in graph.spaces}
        fixtures = {each.id: each for space in graph.spaces for each in space.fixtures}
        spaces |= {id: kept(id, self._fixture, fixture) for id, fixture in fixtures.items()}
        panels = tuple(filter(None, (kept((id,), self._panel, id) for id in presenter.presentation.panels)))
        if slots[LAST_ROUND]:
            panels = _LAST_ROUND, *panels
        links = tuple(
            Link(a.id, b.id, kind, one_way)
            for a, b, kind, one_way in graph.joins
            if {a.id, b.id} <= spaces.keys() and not (fixtures and kind == "route")
        )
        turn = slots[TURN] and slots[TURN].seat
        piles = tuple(filter(None, (kept(pile.id, self._pile, pile) for pile in presenter.presentation.piles)))
        parts = kept(agenda, agenda, presenter)
        return Table(slots[ROUND], turn, spaces, seats, panels, links, parts, piles, self._trails())

    def _trails(self) -> tuple[tuple[str | None, tuple[str, ...]], ...]:
        presenter, slots = self.presenter, self.slots
        trails = presenter.presentation.trails
        hidden = presenter.viewer.hidden_slots() if trails else set()
        return tuple(
            (presenter.look(piece).colour, tuple(space.id for space in (*slots[slot], slots[piece.f_place]) if space))
            for piece, slot in trails.items()
            if slot not in hidden and presenter.viewer.sees(piece) and slots[slot]
        )

    def prepare(self, most: float) -> int:
        presenter, done = self.presenter, 0
        parts: list[tuple[Hashable, Callable[[Any], object], object, int]] = [
            *((space.id, self._space, space, 1) for space in presenter.state.graph.spaces),
            *((seat.id, self._seat, seat, _SHEET) for seat in self.slots[SEATS]),
            *(((id,), self._panel, id, _SHEET) for id in presenter.presentation.panels),
        ]
        for key, work, subject, cost in parts:
            if done < most and key not in presenter.cache:
                presenter.cache.get(key, work, subject)
                done += cost
        return done

    def _space(self, space: Thing) -> SpaceView:
        graph, pieces = self.presenter.state.graph, self._pieces(self._inside(space))
        if space.space and space.space.sides:
            return SpaceView(self.presenter.look(space), pieces, graph.placed.get(space))
        doors = graph.doors.get(space, ())
        return SpaceView(self.presenter.look(space), pieces, graph.placed.get(space), doors, graph.open_sides(space))

    def _fixture(self, fixture: Thing) -> SpaceView:
        presenter, owner = self.presenter, self.slots[fixture.f_owner]
        length = self.slots[fixture.slots["length"]] if "length" in fixture.slots else getattr(fixture, "c_length", 1)
        segments = int(min(max(length, 1), _MOST_SEGMENTS)) if isinstance(length, int | float) else 1
        colour = presenter.look(owner).colour if isinstance(owner, Thing) else None
        feature = joined(presenter.state.graph, fixture)[0].id if isinstance(fixture.drawn, Part) else ""
        pieces = self._pieces(self._inside(fixture))
        return SpaceView(presenter.look(fixture), pieces, length=segments, owner=colour, feature=feature)

    def _pile(self, pile: Thing) -> PileView | None:
        return pile_view(self.presenter, pile, self._pieces)

    def _panel(self, id: str) -> Panel | None:
        presenter = self.presenter
        shown = presenter.presentation.panels[id]
        if not presenter.applies(shown):
            return None
        return Panel(presenter.layered(Look(id, ""), [shown]), self._pieces(self._cards([shown])))

    def _inside(self, thing: Thing) -> list[Thing]:
        return [piece for holder in (thing, *self._piles.get(thing, ())) for piece in self.slots[holder.f_pieces]]

    def _pieces(self, pieces: Iterable[Thing]) -> tuple[PieceView, ...]:
        presenter = self.presenter
        return tuple(
            PieceView(presenter.look(piece), self._pieces(self._inside(piece)), self._private(piece))
            if presenter.viewer.sees(piece)
            else PieceView(presenter.look(piece))
            for piece in pieces
        )

    def _private(self, piece: Thing) -> bool:
        return not self.presenter.public.sees(piece) or self.presenter.public.misses(piece)

    def _cards(self, layers: Sequence[Layer], *it: Thing) -> list[Thing]:
        presenter = self.presenter
        listing = [layer.cards for layer in layers if layer.cards and presenter.applies(layer, *it)]
        return [card for cards in listing for card in presenter.run(cards, *it)]

    def _seat(self, seat: Thing) -> SeatView:
        presenter = self.presenter
        cards = dict.fromkeys([*self._inside(seat), *self._cards(presenter.presentation.looks[seat], seat)])
        score = tuple(
            (part.label, int(presenter.run(part.points, seat)))
            for part in presenter.presentation.score
            if presenter.applies(part, seat)
        )
        return SeatView(seat.seat, presenter.look(seat), self._pieces(cards), score)
