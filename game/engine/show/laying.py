"""Lays out a whole position as a Table."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from game.engine.show.presenter import Presenter
from game.engine.show.table import Look, Panel, PieceView, SeatView, SpaceView, Table
from game.rules.compiler.presentation import Shown
from game.rules.runtime.state import ROUND, SEATS, TURN
from game.rules.runtime.values import Thing
from game.tiled.board import Link

if TYPE_CHECKING:
    from game.engine.match import Match


def table(match: "Match", seat: int | None) -> Table:
    with match.scenario.guard():
        return Laying(Presenter(match, seat)).table()


class Laying:
    def __init__(self, presenter: Presenter) -> None:
        self.presenter, self.d = presenter, presenter.state.d
        self._piles: dict[Thing, list[Thing]] = {}
        for pile in presenter.scenario.world.piles:
            self._piles.setdefault(self.d[pile.f_place], []).append(pile)

    def table(self) -> Table:
        presenter, d, graph = self.presenter, self.d, self.presenter.state.graph
        seats = tuple(map(self._seat, d[SEATS]))
        spaces = {
            space.id: SpaceView(
                presenter.look(space),
                self._pieces(self._inside(space)),
                graph.placed.get(space),
                graph.doors.get(space, ()),
                graph.open_sides(space),
            )
            for space in graph.spaces
        }
        panels = tuple(
            Panel(presenter.layered(Look(id, ""), [shown]), self._pieces(self._cards([shown])))
            for id, shown in presenter.presentation.panels.items()
            if presenter.applies(shown)
        )
        links = tuple(
            Link(a.id, b.id, kind, one_way) for a, b, kind, one_way in graph.joins if {a.id, b.id} <= spaces.keys()
        )
        return Table(d[ROUND], d[TURN] and d[TURN].seat, spaces, seats, panels, links)

    def _inside(self, thing: Thing) -> list[Thing]:
        return [piece for holder in (thing, *self._piles.get(thing, ())) for piece in self.d[holder.f_pieces]]

    def _pieces(self, pieces: Iterable[Thing]) -> tuple[PieceView, ...]:
        presenter = self.presenter
        return tuple(
            PieceView(presenter.look(piece), self._pieces(self._inside(piece)), not presenter.public.sees(piece))
            if presenter.viewer.sees(piece)
            else PieceView(presenter.look(piece))
            for piece in pieces
        )

    def _cards(self, layers: Sequence[Shown], *it: Thing) -> list[Thing]:
        presenter = self.presenter
        listing = [layer for layer in layers if "cards" in layer.rules and presenter.applies(layer, *it)]
        return [card for layer in listing for card in presenter.run(layer.rules["cards"], *it)]

    def _seat(self, seat: Thing) -> SeatView:
        presenter = self.presenter
        cards = dict.fromkeys([*self._inside(seat), *self._cards(presenter.presentation.looks[seat], seat)])
        score = tuple(
            (part.fixed["label"], int(presenter.run(part.rules["points"], seat)))
            for part in presenter.presentation.score
            if presenter.applies(part, seat)
        )
        return SeatView(seat.seat, presenter.look(seat), self._pieces(cards), score)
