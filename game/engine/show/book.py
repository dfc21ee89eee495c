"""The rule book and the tips, as they stand in a position."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.engine.show.presenter import Presenter
from game.engine.show.views import Page, Tip
from game.rules.runtime.state import State

if TYPE_CHECKING:
    from game.engine.match import Match

_CHAPTER = "Secret rules"
_DEALS = 12
"""How many other deals of the secrets must agree before something counts as known to all."""


def pages(match: "Match", seat: int | None, state: State | None = None) -> tuple[Page, ...]:
    with match.scenario.guard():
        public = _pages(Presenter(match, None, state))
        own = public if seat is None else _pages(Presenter(match, seat, state))
    return tuple(page if page in public else replace(page, private=True) for page in own)


def _pages(presenter: Presenter) -> list[Page]:
    """A secret rule that the reader knows is listed on its page, or has one to itself if that is closed to them."""
    found = {
        id: Page(
            id,
            presenter.text(page.rules["title"]),
            presenter.text(page.rules["text"]),
            tuple(ruling for ruling in map(presenter.text, page.rulings) if ruling.strip()),
            page.fixed.get("picture"),
            page.fixed.get("chapter", ""),
        )
        for id, page in presenter.presentation.pages.items()
        if presenter.applies(page)
    }
    for id, rule in presenter.scenario.unit.secret_rules.items():
        if not presenter.run(rule.in_force) or not presenter.knows(rule):
            continue
        title, text, told = presenter.text(rule.title), presenter.text(rule.text), presenter.state.d[rule.slot]
        if page := found.get(rule.page or ""):
            stop = "" if title.rstrip('"”’').endswith((".", "!", "?")) else "."
            found[page.id] = replace(page, text=f"{page.text.rstrip()}\n- {title}{stop} {text}")
        else:
            found[f"secret_rules.{id}"] = Page(
                f"secret_rules.{id}", title, text, (), rule.picture, _CHAPTER, False, told
            )
    return list(found.values())


def readers(match: "Match") -> list[tuple[int, ...]]:
    """The seats, in groups that have the same pages and secret rules. None at all if that would give a secret away."""
    groups = _readers(match)
    return groups if all(_readers(match.imagine(None, seed)) == groups for seed in range(_DEALS)) else []


def _readers(match: "Match") -> list[tuple[int, ...]]:
    groups: dict[tuple[Page, ...], list[int]] = {}
    with match.scenario.guard():
        for seat in range(match.players):
            groups.setdefault(tuple(_pages(Presenter(match, seat))), []).append(seat)
    return [tuple(seats) for seats in groups.values()]


def tips(match: "Match", onlookers: Sequence[int] = ()) -> tuple[Tip, ...]:
    """For the deciding seat. They name no hidden piece, and no rule that one of the `onlookers` does not know."""
    decision = match.state.decision
    if decision is None:
        return ()
    presenter = Presenter(match, decision.seat, onlookers=onlookers)
    presenter.viewer = presenter.public
    with match.scenario.guard():
        return tuple(
            Tip(id, presenter.text(tip.rules["text"], decision.actor), tip.fixed.get("page"))
            for id, tip in presenter.presentation.tips.items()
            if decision.point.id in tip.fixed.get("during", ()) and presenter.applies(tip, decision.actor)
        )
