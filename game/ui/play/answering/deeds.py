"""Finds what a person can do to one seat or figure, whichever action's button it would start from."""

from collections.abc import Collection
from dataclasses import dataclass

from game.ui.play.answering.answer import Answer
from game.ui.play.answering.picking import Draft
from game.views.questions import PickKind

MOST_APART = 3
"""An action with more moves than this against one figure gets one button for them all."""


@dataclass(frozen=True)
class Deed:
    label: str
    note: str
    draft: Draft
    """The action, with only those of its ways that have to do with the figure."""


def deeds_on(answer: Answer, ids: Collection[str]) -> list[Deed]:
    """Those come first that it would be a pity to miss, or that have odds, as attacks do."""
    found = []
    for offer in sorted(answer.able, key=lambda offer: not (offer.reminder or offer.has_odds)):
        ways = tuple(way for way in offer.moves if any(pick.id in ids for pick in way[0]))
        if len(ways) > MOST_APART:
            found.append(Deed(offer.title, offer.text, Draft(offer, (), ways)))
            continue
        for picks, move in ways:
            means = (pick.look.text for pick in picks if pick.look and pick.id in answer.index.held)
            note = next(pick.note for pick in picks if pick.id in ids) or next(means, "")
            found.append(Deed(answer.asking.label(move), note or offer.text, Draft(offer, picks, ((picks, move),))))
    return found


def ways_to(answer: Answer, ids: Collection[str]) -> list[Deed]:
    """The walks that end where the figure stands."""
    spaces = {answer.index.space_of.get(name) for name in ids}
    walks = [option for option in answer.picking.options(PickKind.ROUTE) if option.picks[-1].id in spaces]
    return [Deed(answer.asking.label(w.move), w.picks[-1].note, w) for w in walks[:MOST_APART] if w.move]
