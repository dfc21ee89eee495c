"""Works out from two tables how the cards get from one to the other. It is given nothing that a viewer may not see."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from game.ui.board.cards.placing import Placed, Pose
from game.ui.board.cards.zones import Zone
from game.views.table import Form, Look

FLIGHT, SHIFT, TURN, STAGGER, LONGEST_DEAL = 0.5, 0.25, 0.4, 0.05, 0.7
"""Seconds at the usual speed."""
MOST_FLYING = 60
_BACK = Look("", "a card", form=Form.CARD)


@dataclass
class Flight:
    card: Placed
    """As it will lie."""
    start: Pose
    was: Look
    seconds: float
    elapsed: float = 0.0
    """Below 0 while it waits for its turn."""
    far: bool = False
    """It changes piles, and so passes over the rest."""
    fade: int = 0
    """1 if it comes from nowhere on the table, and -1 if it goes there."""

    @property
    def share(self) -> float:
        return min(1.0, max(0.0, self.elapsed / self.seconds))

    @property
    def pose(self) -> Pose:
        share = self.share
        pose = self.start.towards(self.card.pose, share * share * (3 - 2 * share))
        return pose._replace(height=pose.height * (1 + 0.14 * math.sin(math.pi * share) * self.far))

    @property
    def side(self) -> tuple[Look, float]:
        """The side that shows, and how much of its width."""
        if not _turns(self.was, self.card.look):
            return self.card.look, 1.0
        return self.was if self.share < 0.5 else self.card.look, abs(math.cos(math.pi * self.share))

    @property
    def opacity(self) -> float:
        return self.share if self.fade > 0 else 1 - self.share if self.fade else 1.0


def _turns(was: Look, now: Look) -> bool:
    return (was.id, was.picture) != (now.id, now.picture)


@dataclass(frozen=True)
class Spread:
    """A table's cards as they lie."""

    zones: Mapping[str, Zone]
    cards: Mapping[Hashable, Placed]

    def count(self, pile: str) -> int:
        return self.zones[pile].pile.count if pile in self.zones else 0

    def unseen(self, pile: str, number: int) -> Placed:
        """Stands for a card that is somewhere in a pile, and is not drawn there."""
        zone = self.zones[pile]
        look = zone.pile.cards[0].look if zone.pile.cards and not zone.pile.open else _BACK
        return Placed((pile, "unseen", number), "", pile, look, Pose(*zone.rect.center, zone.height))


def flights(before: Spread, after: Spread, flying: Mapping[Hashable, Flight]) -> dict[Hashable, Flight]:
    """Cards that can be told apart are followed by id. The rest go from piles that shrank to piles that grew.
    Those that are still `flying` go on from where they are."""
    found = {key: flight for key, flight in flying.items() if not flight.card.pick}
    gain = Counter({pile: after.count(pile) - before.count(pile) for pile in (*before.zones, *after.zones)})
    fresh: list[Flight] = []
    for key, card in after.cards.items():
        if (old := before.cards.get(key)) is None:
            continue
        if old.pile != card.pile:
            gain.update({old.pile: 1, card.pile: -1})
            fresh.append(Flight(card, flying[key].pose if key in flying else old.pose, old.look, FLIGHT, far=True))
        elif key in flying:
            found[key] = replace(flying[key], card=card)
        elif old.pose != card.pose or _turns(old.look, card.look):
            found[key] = Flight(card, old.pose, old.look, TURN if _turns(old.look, card.look) else SHIFT)
    gone = [card for key, card in before.cards.items() if key not in after.cards and not card.is_cover]
    come = [card for key, card in after.cards.items() if key not in before.cards and not card.is_cover]
    sources = [*_ends(before, gone, -gain)]
    for sink in _ends(after, come, +gain):
        if sources:
            source = sources.pop(0)
            card = (
                sink
                if sink.pick
                else replace(sink, look=source.look if after.zones[sink.pile].pile.open else sink.look)
            )
            fresh.append(Flight(card, source.pose, source.look, FLIGHT, far=True, fade=-(not sink.pick)))
        elif sink.pick:
            fresh.append(
                Flight(sink, sink.pose._replace(y=sink.pose.y - sink.pose.height / 3), sink.look, TURN, fade=1)
            )
    for at, source in enumerate(source for source in sources if source.pick):
        leaving = replace(source, key=(source.key, "leaving", at), pick="")
        fresh.append(Flight(leaving, source.pose, source.look, SHIFT, fade=-1))
    for card in come:
        if before.zones.get(card.pile) and before.zones[card.pile].pile.open != after.zones[card.pile].pile.open:
            old = next((each for each in gone if each.pile == card.pile), None)
            found[card.key] = Flight(card, card.pose, old.look if old else card.look, TURN, fade=int(old is None))
    for at, flight in enumerate(fresh[:MOST_FLYING]):
        flight.elapsed = -at * min(STAGGER, LONGEST_DEAL / len(fresh))
        found[flight.card.key] = flight
    return found


def _ends(spread: Spread, cards: Sequence[Placed], counts: Counter[str]) -> Iterator[Placed]:
    """So many of each pile's: the uppermost of these `cards`, and then some that are not drawn."""
    for pile, count in counts.items():
        own = [card for card in cards if card.pile == pile][-count:]
        yield from own
        if pile in spread.zones and not spread.zones[pile].pile.look.picture:
            yield from (spread.unseen(pile, number) for number in range(min(count - len(own), MOST_FLYING)))
