"""What the last position says: who won, the pages that were secret, and what the match has shown."""

from game.engine.match import Match
from game.engine.outcome import outcome
from game.engine.show import pages
from game.engine.show.presenter import Presenter
from game.files.phrases import series
from game.rules.runtime.state import SEATS
from game.rules.runtime.values import Thing
from game.views.review import Outcome, Verdict
from game.views.table import Page


def verdict(match: Match) -> Verdict | None:
    if (came_to := outcome(match)) is None or match.result is None:
        return None
    presenter = Presenter(match, None)
    winners = tuple(match.state.slots[SEATS][seat] for seat in match.result.winners)
    with match.scenario.guard():
        if text := presenter.text(match.scenario.review.verdicts.get(match.result.ending), winners):
            return Verdict(came_to, text)
        if came_to is Outcome.DRAW:
            return Verdict(came_to, "A draw")
        if came_to is Outcome.DEFEAT:
            return Verdict(came_to, "You all lose together" if match.players > 1 else "Defeat")
        if len(winners) == match.players > 1:
            return Verdict(came_to, "A victory for everyone")
        return Verdict(came_to, f"Victory for {series(map(presenter.name, winners))}")


def open_books(match: Match) -> tuple[Page, ...]:
    """The pages that are written for some seats only. There are none until the game is over."""
    declared = match.scenario.presentation.pages
    found = pages(match, None) if match.result else ()
    return tuple(page for page in found if page.id not in declared or declared[page.id].seen_by)


def seen(match: Match) -> dict[str, str]:
    """For each remembered option, the choice that the match has shown."""
    with match.scenario.guard(match.state):
        found = {option: rule(match.state) for option, rule in match.scenario.review.seen.items()}
    return {option: what.id if isinstance(what, Thing) else str(what) for option, what in found.items() if what}
