"""The rule book and the tips, as they stand in a position."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.engine.match import Match
from game.engine.show.presenter import Presenter
from game.rules.program.presentation import DiagramRules, Writing
from game.rules.runtime.noting import noting
from game.rules.runtime.state import State
from game.rules.runtime.values import Value
from game.rules.scenario import Scenario
from game.views.table import Diagram, Page, Tip

_CHAPTER = "Secret rules"
_DEALS = 12
"""How many other deals of the secrets must agree before something counts as known to all."""


class _Book(NamedTuple):
    pages: tuple[Page, ...]
    read: dict[int, Value]
    setting: object


_books: WeakKeyDictionary[Scenario, dict[int | None, _Book]] = WeakKeyDictionary()


def pages(match: Match, seat: int | None, state: State | None = None) -> tuple[Page, ...]:
    with match.scenario.guard():
        public, own = (_book(match, reader, state or match.state) for reader in (None, seat))
    return tuple(page if page in public else replace(page, private=True) for page in own)


def _book(match: Match, seat: int | None, state: State) -> tuple[Page, ...]:
    """The window asks at every decision, so a seat's last book is kept until something that it read changes."""
    books, setting = _books.setdefault(match.scenario, {}), (state.graph, tuple(match.names), state.result)
    last = books.get(seat)
    if last is None or last.setting != setting or any(state.slots[slot] is not was for slot, was in last.read.items()):
        noted, read = noting(state)
        noted.result = state.result
        found = tuple(_pages(Presenter(match, seat, noted)))
        last = books[seat] = _Book(found, {slot: state.slots[slot] for slot in read}, setting)
    return last.pages


def _pages(presenter: Presenter) -> list[Page]:
    """A secret rule that the reader knows is listed on its page, or has one to itself if that is closed to them."""
    found = {
        id: Page(
            id,
            presenter.text(page.title),
            presenter.text(page.text),
            tuple(ruling for ruling in map(presenter.text, page.rulings) if ruling.strip()),
            page.picture,
            page.chapter,
            diagrams=tuple(diagram(presenter.scenario, page, rules) for rules in page.diagrams),
        )
        for id, page in presenter.presentation.pages.items()
        if presenter.applies(page)
    }
    for id, rule in presenter.scenario.secret_rules.items():
        if not presenter.run(rule.in_force) or not presenter.knows(rule):
            continue
        title, text, told = presenter.text(rule.title), presenter.text(rule.text), presenter.state.slots[rule.slot]
        if page := found.get(rule.page or ""):
            stop = "" if title.rstrip('"”’').endswith((".", "!", "?")) else "."
            found[page.id] = replace(page, text=f"{page.text.rstrip()}\n- {title}{stop} {text}")
        else:
            found[f"secret_rules.{id}"] = Page(
                f"secret_rules.{id}", title, text, (), rule.picture, _CHAPTER, False, told
            )
    return list(found.values())


def diagram(scenario: Scenario, page: Writing, rules: DiagramRules) -> Diagram:
    source, private = scenario.folder_of(rules.where), page.seen_by is not None
    return Diagram(rules.example, rules.caption, rules.around, rules.whole, scenario.folder, source, private)


def readers(match: Match) -> list[tuple[int, ...]]:
    """The seats, in groups that have the same pages and secret rules. None at all if that would give a secret away."""
    groups = _readers(match)
    return groups if all(_readers(match.imagine(None, seed)) == groups for seed in range(_DEALS)) else []


def _readers(match: Match) -> list[tuple[int, ...]]:
    groups: dict[tuple[Page, ...], list[int]] = {}
    with match.scenario.guard():
        for seat in range(match.players):
            groups.setdefault(_book(match, seat, match.state), []).append(seat)
    return [tuple(seats) for seats in groups.values()]


def tips(match: Match, onlookers: Sequence[int] = ()) -> tuple[Tip, ...]:
    """For the deciding seat. They name no hidden piece, and no rule that one of the `onlookers` does not know."""
    decision = match.state.decision
    if decision is None:
        return ()
    presenter = Presenter(match, decision.seat, onlookers=onlookers)
    presenter.viewer = presenter.public
    with match.scenario.guard():
        return tuple(
            Tip(id, presenter.text(tip.text, decision.actor), tip.page)
            for id, tip in presenter.presentation.tips.items()
            if decision.point.id in tip.during and presenter.applies(tip, decision.actor)
        )
