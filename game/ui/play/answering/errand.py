"""One click that takes more than one move: a walk and then a door, or an undo and then another target."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.ui.play.answering.answer import Answer
from game.ui.play.answering.picking import Draft
from game.views.events import Event, Moved, Said
from game.views.questions import Pick, PickKind


@dataclass(frozen=True)
class Errand:
    """Picks that are made for a person in their next question, if it still offers them."""

    actor: str
    picks: tuple[Pick, ...]
    action: str | None = None
    told: int | None = None
    """How long the story was before the walk that comes first."""

    def run(self, answer: Answer, story: Sequence[Event]) -> None:
        """A walk is one move of a piece and a line that tells of it. Anything more is worth stopping for."""
        since = Counter(map(type, () if self.told is None else story[self.told :]))
        del since[Event]  # one that only changes the table
        if answer.question.actor != self.actor or not since <= Counter((Moved, Said)):
            return
        for offer in answer.picking.live:
            ways = tuple(way for way in offer.moves if way[0][: len(self.picks)] == self.picks)
            if ways and self.action in (None, offer.action):
                answer.start(Draft(offer, self.picks, ways))
                return


def other_aim(answer: Answer, played: Draft | None, ids: list[str]) -> Errand | None:
    """Where a move only took aim, the same action at the target that was clicked, or from that source."""
    if played is None or len(played.picks) < 2 or any(pick.kind is not PickKind.SPACE for pick in played.picks):
        return None
    if answer.setting[-1:] != (played.picks[-1].id,) or any(pick.id in ids for pick in played.picks):
        return None
    for level in reversed(range(len(played.picks))):
        for picks, _ in played.offer.moves:
            if picks[:level] == played.picks[:level] and picks[level].id in ids:
                return Errand(answer.question.actor, picks[: level + 1], played.offer.action)
    return None
