"""Words the round and the parts of the present turn, and the goal of people who share a screen."""

from collections.abc import Sequence

from game.engine.match import Match
from game.engine.show.presenter import Presenter
from game.rules.program.presentation import TurnPartRules
from game.rules.runtime.state import ROUND, SEATS
from game.views.table import Agenda, Look, TurnPart


def agenda(presenter: Presenter) -> Agenda:
    scenario, presentation, number = presenter.scenario, presenter.presentation, presenter.state.slots[ROUND]
    if presentation.turn_parts:
        parts = [_part(presenter, id, part) for id, part in presentation.turn_parts.items() if presenter.applies(part)]
    else:
        parts = [TurnPart(id, id.replace("_", " ").capitalize()) for id in scenario.phases]
    if scenario.has_rounds and not number:
        return Agenda("Set-up", tuple(parts))
    return Agenda(presenter.text(presentation.round_name) or (f"Round {number}" if number else ""), tuple(parts))


def _part(presenter: Presenter, id: str, part: TurnPartRules) -> TurnPart:
    now = None if part.now is None else bool(presenter.run(part.now))
    title, text, whose = map(presenter.text, (part.title, part.text, part.whose))
    why = "" if now is False else presenter.text(part.why).strip()
    return TurnPart(id, title, text, now, whose, part.picture, part.commanded, why, part.on_card)


def seat_look(match: Match, seat: int, onlookers: Sequence[int]) -> Look:
    """How everyone sees a seat, but with the secret rules that it and all the `onlookers` know."""
    presenter = Presenter(match, seat, onlookers=onlookers)
    presenter.viewer = presenter.public
    with match.scenario.guard():
        return presenter.look(match.state.slots[SEATS][seat])
