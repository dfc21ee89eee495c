"""The rule book and the tips, as they stand in a position."""

from typing import TYPE_CHECKING

from game.engine.show.presenter import Presenter
from game.engine.show.views import Page, Tip

if TYPE_CHECKING:
    from game.engine.match import Match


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
