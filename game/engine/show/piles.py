"""Lays out the piles of a card table for one viewer."""

from collections.abc import Callable, Iterable

from game.engine.show.presenter import Presenter
from game.rules.program.presentation import PileRules
from game.rules.runtime.state import SEATS
from game.rules.runtime.values import Thing
from game.views.table import Lie, Look, PieceView, PileView

MOST_SPREAD = {Lie.ROW: 60, Lie.FAN: 60, Lie.GRID: 200}
"""A pile of more is shown as a stack."""


def pile_view(
    presenter: Presenter, pile: Thing, views_of: Callable[[Iterable[Thing]], tuple[PieceView, ...]]
) -> PileView | None:
    """None if it is not on the table now."""
    rules, slots = presenter.presentation.piles[pile], presenter.state.slots
    seat, pieces = slots[pile.f_place], slots[pile.f_pieces]
    if (seat is not None and seat not in slots[SEATS]) or not presenter.applies(rules, pile):
        return None
    lie, is_open = _lie(presenter, pile, rules), presenter.viewer.sees_in(pile)
    if lie is Lie.STACK or len(pieces) > MOST_SPREAD[lie]:
        lie, shown = Lie.STACK, pieces[:2]
    elif is_open and (order := rules.sort_by) and all(map(presenter.viewer.sees, pieces)):
        shown = sorted(pieces, key=lambda piece: _rank(presenter, presenter.run(order, piece)))
    else:
        shown = pieces
    name = presenter.text(rules.name, pile) if rules.name else pile.c_name
    return PileView(
        look=Look(pile.id, name, presenter.text(rules.text, pile), rules.picture),
        seat=seat and seat.seat,
        lie=lie,
        cards=views_of(shown),
        count=len(pieces),
        open=is_open,
        line=rules.line or int(seat is None),
        places=rules.places,
    )


def _lie(presenter: Presenter, pile: Thing, rules: PileRules) -> Lie:
    """Unless the scenario says, a seat's secret pile is a hand, the table's is a deck, and any other is a row."""
    if rules.lie:
        return Lie(rules.lie)
    if pile not in presenter.presentation.secret_piles and not pile.id.endswith(".hand"):
        return Lie.ROW
    return Lie.STACK if presenter.state.slots[pile.f_place] is None else Lie.FAN


def _rank(presenter: Presenter, value: object) -> list[tuple[float, str]]:
    """Anything can be sorted by: a list breaks ties in order, and what is no number goes by its words."""
    parts = value if isinstance(value, tuple) else (value,)
    return [(part, "") if isinstance(part, int | float) else (0, presenter.words(part)) for part in parts]
