"""`reader` gathers all the text that someone at the table can get at."""

from dataclasses import fields, is_dataclass

import pytest

from game.engine import show
from game.views.table import Look

# Ids, pictures and the like are never shown as text.
SHOWN = {
    "name", "text", "caption", "group", "value", "boxes", "score", "title", "rulings", "chapter", "label", "note",
    "prompt", "prompts", "next_prompt", "reason", "reminder", "habit", "roller",
}  # fmt: skip


def texts(item, shown=False):
    if isinstance(item, str):
        yield from [item] * (shown and bool(item))
    elif is_dataclass(item):
        if isinstance(item, Look) and item.tracks:
            yield " · ".join(f"{track.name} {track.boxes[track.at]}" for track in item.tracks if len(track.boxes) == 1)
        for field in fields(item):
            yield from texts(getattr(item, field.name), field.name in SHOWN)
    elif isinstance(item, tuple | list | dict):
        for part in item.values() if isinstance(item, dict) else item:
            yield from texts(part, shown)


class Reader:
    """Follows a watched match, whose events it takes.

    A seat gets at its own pages, table, log and questions, and at others' questions as a shared screen shows them.
    The seat None gets at what everyone does.
    """

    def __init__(self, match):
        self.match, self.beats = match, []
        self._told = {}

    def sources(self, seat, refusals=True):
        """The texts by where they are found. `refusals` clicks every thing at each step of each action."""
        match = self.match
        self.beats += show.beats(match)
        done, log = self._told.get(seat, (0, {}))
        for beat in self.beats[done:]:
            event = beat.event(seat)
            log.update(dict.fromkeys(texts(event)))
            if event and event.text:
                log.update(dict.fromkeys(texts(beat.table(seat))))
        self._told[seat] = len(self.beats), log
        found = {"pages": show.pages(match, seat), "table": show.table(match, seat), "log": tuple(log)}
        own = seat == match.to_act
        onlookers = () if own else tuple(range(match.players)) if seat is None else (seat,)
        question = show.question(match, onlookers)
        if question and (own or not question.secret):
            offers = [offer for offer in question.offers if own or not offer.secret]
            shut = [(offer.title, offer.text) for offer in question.offers if offer.secret]
            found |= {"question": (question.prompt, question.habit, offers, shut), "tips": show.tips(match, onlookers)}
            moves = show.moves(match)
            found["question"] += tuple(moves[id].label for offer in offers for _, id in offer.moves)
            found["refusals"] = [self._refusals(offer, onlookers) for offer in offers if refusals]
        return {source: list(dict.fromkeys(texts(item, shown=True))) for source, item in found.items()}

    def _refusals(self, offer, onlookers):
        first = offer.moves[0][0] if offer.moves else ()
        return [
            show.why_not(self.match, offer.action, first[:made], thing, onlookers)
            for made in range(len(first))
            for thing in self.match.scenario.world.things
        ]

    def mentions(self, seat, *words, refusals=True):
        """Each (source, text) that has one of the words, in any case."""
        return [
            (source, text)
            for source, found in self.sources(seat, refusals).items()
            for text in found
            if any(word.casefold() in text.casefold() for word in words)
        ]


@pytest.fixture
def reader():
    """`reader(match).mentions(seat, "glare") == []`, at each decision of a match made with `watched=True`."""
    return Reader
