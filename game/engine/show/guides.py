"""Lays a scenario's goals and dangers out for one seat."""

from collections import Counter
from collections.abc import Sequence

from game.engine.match import Match
from game.engine.show.presenter import Presenter
from game.rules.runtime.state import SEATS
from game.views.guides import Guide, GuideKind


def guides(match: Match, seat: int, onlookers: Sequence[int] = ()) -> tuple[Guide, ...]:
    """They are worked out with the secrets dealt again, so they can show none. Under the eyes of `onlookers`, the
    seat's own secrets are dealt again too."""
    if not match.scenario.guides or match.result is not None:
        return ()
    if match.scenario.has_secrets:
        match = match.imagine(None if onlookers else seat, 0, held=False)
    return guides_as_written(match, seat, onlookers)


def guides_as_written(match: Match, seat: int, onlookers: Sequence[int] = ()) -> tuple[Guide, ...]:
    """From the position as it is, which is how `conform` finds a guide that reads a secret."""
    presenter, found = Presenter(match, seat, onlookers=onlookers), []
    if onlookers:
        presenter.viewer = presenter.public
    state, ranks = presenter.state, Counter[str]()
    me, decision = state.slots[SEATS][seat], state.decision
    actor = decision.actor if decision and decision.seat == seat else me
    with match.scenario.guard():
        for id, rules in match.scenario.guides.items():
            parts, marked = presenter.run(rules.found, me, actor) or ((), ())
            label = presenter.say(parts)
            laid = [(s, text) for s, text in marked if s in state.graph.near or "link" in getattr(s, "kinds", ())]
            if spaces := {s.id: presenter.say(text) or f"{label}." for s, text in laid}:
                found.append(Guide(id, GuideKind(rules.kind), ranks[rules.kind], label, rules.picture, spaces))
            ranks[rules.kind] += 1
    return tuple(found)
