"""Tells a match from its public events: in full, as highlights, or as a reminder of where it stands."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from game.files.phrases import capitalised
from game.views.events import Ended, Event, RoundBegan, Said, Shown, TurnBegan

NEWS_SOUNDS = ("gain", "dread", "magic", "win", "lose")
"""A line with one of these, about a space or a piece, is news."""
RECAP_NEWS, RECAP_LATEST, OUTCOMES = 6, 3, 4
ROUTINE = 3
"""An announcement that is made so often is no highlight."""


@dataclass(frozen=True)
class Moment:
    round: int
    title: str
    """Only an announcement or a card has one."""
    text: str
    picture: str | None = None
    news: bool = False
    card: str = ""
    """The name of the card that was turned over."""
    opens_turn: bool = False
    grave: bool = False
    """An announcement of a blow, such as a capture, which is a highlight however often it comes."""


def moments(events: Sequence[Event]) -> list[Moment]:
    """Everything, with a line that repeats told once."""
    told, number, turn = [], 0, ""
    for event in events:
        if isinstance(event, RoundBegan):
            number, turn = event.number, ""
        elif isinstance(event, TurnBegan):
            turn = event.text
            told.append(Moment(number, "", turn, opens_turn=True))
        elif isinstance(event, Said) and event.private:
            continue
        elif isinstance(event, Said | Ended) and event.title:
            told.append(Moment(number, event.title, event.text, event.picture, grave=_is_grave(event)))
        elif isinstance(event, Shown):
            card = event.card
            title = capitalised(card.name) + (f", in {turn}" if turn else "")
            told.append(Moment(number, title, card.text, card.picture, card=card.name))
        elif event.text:
            news = isinstance(event, Said) and event.at is not None and event.sound in NEWS_SOUNDS
            told.append(Moment(number, "", event.text, news=news))
    runs = ((moment, len(list(run))) for moment, run in groupby(told))
    return [
        replace(moment, text=f"{moment.text} ({times} times)") if times > 1 else moment
        for moment, times in runs
        if moment.title or moment.text
    ]


def _is_grave(event: Said | Ended) -> bool:
    return isinstance(event, Said) and event.sound in ("dread", "win", "lose")


def highlights(told: Sequence[Moment]) -> list[Moment]:
    """The announcements and the cards. Between them come the news, and the lines that name that turn's card."""
    kept: list[Moment] = []
    times = Counter(moment.title for moment in told if not moment.card and not moment.grave)
    card: Moment | None = None
    for moment in told:
        if moment.card or moment.opens_turn or (card and moment.round != card.round):
            card = moment if moment.card else None
        matters = moment.news or (card is not None and card.card in moment.text)
        if times[moment.title] < ROUTINE if moment.title else matters:
            kept.append(moment)
    runs = groupby(kept, lambda moment: (bool(moment.title), moment.round))
    return [moment for (titled, _), run in runs for moment in (run if titled else [_joined(list(run))])]


def _joined(run: Sequence[Moment]) -> Moment:
    """All of the news is kept. Of a long run of other lines, only the first few and the last are."""
    kept = [at < OUTCOMES - 1 or at == len(run) - 1 or moment.news for at, moment in enumerate(run)]
    lines = [moment.text if keep else "…" for moment, keep in zip(run, kept, strict=True)]
    return replace(run[0], text=" ".join(line for line, _ in groupby(lines)))


def recap(told: Sequence[Moment]) -> list[Moment]:
    """The latest news and announcements, and then the last few lines."""
    earlier = [moment for moment in told[:-RECAP_LATEST] if moment.news or (moment.title and not moment.card)]
    return [*earlier[-RECAP_NEWS:], *told[-RECAP_LATEST:]]
