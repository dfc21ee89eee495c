"""The rule book and the tips, as they stand in a position."""

from typing import TYPE_CHECKING

from game.engine.show.presenter import Presenter
from game.engine.show.views import Page, Tip

if TYPE_CHECKING:
    from game.engine.match import Match

_DEALS = 12
"""How many other deals of the secrets must agree before something counts as known to all."""


def pages(match: "Match", seat: int | None) -> tuple[Page, ...]:
    presenter, public = Presenter(match, seat), Presenter(match, None)
    with match.scenario.guard():
        return tuple(
            Page(
                id,
                presenter.text(page.rules["title"]),
                presenter.text(page.rules["text"]),
                tuple(map(presenter.text, page.rulings)),
                page.fixed.get("picture"),
                page.fixed.get("chapter", ""),
                not public.applies(page),
            )
            for id, page in presenter.presentation.pages.items()
            if presenter.applies(page)
        )


def readers(match: "Match") -> list[tuple[int, ...]]:
    """The seats, in groups that have the same private pages. None at all if that would give a secret away."""
    groups = _readers(match)
    return groups if all(_readers(match.imagine(None, seed)) == groups for seed in range(_DEALS)) else []


def _readers(match: "Match") -> list[tuple[int, ...]]:
    groups: dict[tuple[bool, ...], list[int]] = {}
    with match.scenario.guard():
        for seat in range(match.players):
            presenter = Presenter(match, seat)
            groups.setdefault(tuple(map(presenter.applies, presenter.presentation.pages.values())), []).append(seat)
    return [tuple(seats) for seats in groups.values()]


def tips(match: "Match") -> tuple[Tip, ...]:
    decision = match.state.decision
    if decision is None:
        return ()
    presenter = Presenter(match, None)
    with match.scenario.guard():
        return tuple(
            Tip(id, presenter.text(tip.rules["text"], decision.actor), tip.fixed.get("page"))
            for id, tip in presenter.presentation.tips.items()
            if decision.point.id in tip.fixed.get("during", ()) and presenter.applies(tip, decision.actor)
        )
