"""Gathers a card or a roll, and all that follows from it, into one scene."""

from collections.abc import Iterable

from game.host.story.concern import Concern
from game.host.story.feed import Cue
from game.host.story.own_dice import is_own_roll
from game.views.events import Event, Laid, Marched, Moved, Rolled, Said, Shown
from game.views.table import Form, Look


class Stage:
    def __init__(self) -> None:
        self.close()

    def close(self) -> None:
        self.card: Look | None = None
        self.roll: Rolled | None = None
        """The latest."""
        self.earlier: tuple[str, ...] = ()
        """What was said and rolled before it."""
        self.since: tuple[str, ...] = ()
        self.shown = False
        """A bot's card is kept out of sight until something that follows from it bears on a person."""
        self.person: int | None = None
        """Who puts it away. With nobody, it goes by itself."""
        self.unread = False
        """It has had news since a person last answered."""
        self.aside = False
        """It makes room for something on the board."""
        self._spent = False
        """The card has been put back, so a later roll is for something else."""

    @property
    def open(self) -> bool:
        return self.card is not None or self.roll is not None

    def follow(self, cue: Cue, thrown_by_hand: bool = False) -> bool:
        """True if the event is told on the stage."""
        event = cue.event
        if isinstance(event, Shown):
            self.close()
            self.card = event.card
            self.person = cue.person if cue.concern is Concern.OWN else None
        elif isinstance(event, Rolled) and not event.quiet and (event.dice or self.open):
            self.earlier += (self.roll.text, *self.since) if self.roll else self.since
            self.roll, self.since = event, ()
            self._spent = False
            if thrown_by_hand or (self.card and is_own_roll(cue)):
                self.person = cue.person
        elif isinstance(event, Said) and self.open and not (event.private or event.wait):
            self.since += (": ".join(filter(None, (event.title, event.text))),)
        else:
            self._spent |= isinstance(event, Moved) and event.origin is None and event.piece.form is Form.CARD
            return False
        self.shown |= cue.concern is not Concern.NEITHER
        self.unread = self.card is not None or self.person is not None
        return True

    def resume(self, cues: Iterable[Cue]) -> None:
        """Takes up a card that was in play when the match was saved or taken back."""
        for cue in cues:
            if self.open and self.ends_before(cue.event, False):
                self.close()
                return
            self.follow(cue)
        self.unread = False

    def answered(self) -> None:
        """Whoever answers a question has read what led to it."""
        self.unread = False

    def ends_before(self, event: Event | None, deed: bool) -> bool:
        """`deed`: the event is the choice of one of a phase's actions."""
        if deed or (self.card is None and self.person is None) or (self._spent and isinstance(event, Rolled)):
            return True
        if isinstance(event, Said):
            return event.wait or (event.private and bool(event.title))
        return not (event is None or type(event) is Event or isinstance(event, Rolled | Moved | Marched | Laid))
