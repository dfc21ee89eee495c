"""Turns what the rules did into events for a viewer."""

from collections.abc import Callable

from game.engine.match import Match
from game.engine.secrecy.sight import as_seen, saw_leave
from game.engine.show.agenda import agenda
from game.engine.show.bearing import Bearing, bearing
from game.engine.show.book import pages
from game.engine.show.fighting import compared, fighting, with_standings
from game.engine.show.laying import lay_out, table_at
from game.engine.show.presenter import Naming, Presenter
from game.engine.show.rolling import rolled
from game.files.phrases import capitalised
from game.rules.runtime.state import ROUND, SEATS, TURN, Happening, State
from game.rules.runtime.values import Route, Thing, Value, things_in
from game.views import events
from game.views.bar import owning
from game.views.table import Page, Table

Parts = tuple[Value, ...]


class Beat:
    """One thing that happened, and the position just after it."""

    def __init__(self, match: Match, happening: Happening, before: State | None = None) -> None:
        self._match, self._happening, self._before = match, happening, before
        self._events: dict[int | None, events.Event | None] = {}
        self._bearings: dict[int | None, Bearing] = {}

    @property
    def is_decision(self) -> bool:
        return self._happening.kind == "decided"

    def event(self, seat: int | None) -> events.Event | None:
        if seat not in self._events:
            with self._match.scenario.guard():
                if (seen := as_seen(self._match.scenario, seat, self._happening)) is None:
                    return None
                presenter = (Presenter if seen.kind in ("moved", "shown") else Naming)(self._match, seat, seen.after)
                self._events[seat] = _EVENTS[seen.kind](presenter, *seen.details)
        return self._events[seat]

    def bearing(self, seat: int | None) -> Bearing:
        if seat not in self._bearings:
            presenter = Naming(self._match, seat, self._happening.after)
            with self._match.scenario.guard():
                seen = as_seen(self._match.scenario, seat, self._happening) or Happening("", (), presenter.state)
                self._bearings[seat] = bearing(presenter, seen, self._before)
        return self._bearings[seat]

    @property
    def reveals_choices(self) -> bool:
        return self._happening.kind == "revealed"

    def table(self, seat: int | None) -> Table:
        return table_at(self._match, seat, self._happening.after)

    def lay_out(self, seat: int | None, most: float) -> int:
        return lay_out(self._match, seat, self._happening.after, most)

    def pages(self, seat: int | None) -> tuple[Page, ...]:
        return pages(self._match, seat, self._happening.after)


def beats(match: Match) -> list[Beat]:
    """Takes what has happened in a watched match since the last call."""
    happenings = match.state.events
    if not happenings:
        return []
    match.state.events = []
    if match.result is not None:
        happenings.append(Happening("ended", (), match.state.copy()))
    happenings = list(with_standings(match, happenings))
    befores = [None, *(happening.after for happening in happenings)]
    return [Beat(match, happening, before) for happening, before in zip(happenings, befores, strict=False)]


def ending(match: Match) -> events.Ended | None:
    with match.scenario.guard():
        return None if match.result is None else _ended(Presenter(match, None))


def _ended(presenter: Presenter) -> events.Ended:
    result = presenter.state.result
    assert result is not None
    shown = presenter.presentation.endings.get(result.ending)
    winners = tuple(presenter.state.slots[SEATS][seat] for seat in result.winners)
    if shown is None:
        title = presenter.say((winners, " wins on points" if len(winners) == 1 else " share the win"))
        return events.Ended("The last round is over, and the scores are counted.", title, result.winners, None)
    title = presenter.text(shown.title, winners)
    text = presenter.text(shown.text, winners) or title
    return events.Ended(text, title, result.winners, shown.picture)


def _turn(presenter: Presenter) -> events.Event:
    seat = presenter.state.slots[TURN]
    if seat is not None and (whose := agenda(presenter).whose):
        return events.TurnBegan(f"{owning(whose)} turn", seat.seat)
    return events.TurnBegan("" if seat is None else presenter.say((seat, "’s turn")), seat and seat.seat)


def _round(presenter: Presenter) -> events.Event:
    number = presenter.state.slots[ROUND]
    return events.RoundBegan(f"Round {number}", number)


def _moved(presenter: Presenter, piece: Thing, origin: Thing | None, to: Thing | None, route: Route | None) -> Value:
    if origin is not None and saw_leave(presenter.viewer, piece, origin):
        presenter.known.add(piece)
    elif to is None and origin is not None:
        presenter.unknown.add(piece)
    path = () if route is None else tuple(space.id for space in (route.c_start, *route.c_spaces))
    return events.Moved("", presenter.look(piece), _shown_at(presenter, origin), _shown_at(presenter, to), path)


def _shown_at(presenter: Presenter, place: Thing | None) -> str | None:
    """A pile that belongs to something is shown as part of it."""
    if place is not None and place.role == "pile":
        place = presenter.state.slots[place.f_place] or place
    return place.id if place is not None and presenter.viewer.sees(place) else None


def _said(
    presenter: Presenter, text: Parts, title: Parts, picture: str, at: Thing | None, wait: bool, sound: str, *end: Value
) -> events.Event | None:
    *extras, to = end
    if not presenter.viewer.among(to):
        return None
    place, private, say = _shown_at(presenter, at), not presenter.public.among(to), presenter.say
    return events.Said(say(text), say(title), picture, place, wait, sound, private, *map(say, extras))


def _shown(presenter: Presenter, card: Thing) -> events.Event:
    presenter.known.add(card)
    look = presenter.look(card)
    return events.Shown(f"{capitalised(look.name)}{': ' + look.text if look.text else ''}", look)


def _revealed(presenter: Presenter, choices: Parts, text: Parts, title: Parts) -> events.Event:
    presenter.known.update(things_in(choices))
    return events.Said(presenter.say(text), presenter.say(title))


_EVENTS: dict[str, Callable[..., events.Event | None]] = {
    "turn": _turn,
    "round": _round,
    "moved": _moved,
    "rolled": rolled,
    "compared": compared,
    "fight": fighting,
    "said": _said,
    "called": lambda presenter, text: events.Said(presenter.say(text)),
    "shown": _shown,
    "revealed": _revealed,
    "ended": _ended,
    "marched": lambda _, origin, to, picture: events.Marched("", origin.id, to.id, picture),
    "laid": lambda _, room: events.Laid("", room.id),
    "decided": lambda *_: events.Event(""),
}
