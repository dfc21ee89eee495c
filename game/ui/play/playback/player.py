"""Plays a match's events one after another, and keeps the table that is showing."""

import math
from collections.abc import Callable, Sequence

from game.host.story.concern import Concern
from game.host.story.deeds import Deed
from game.host.story.feed import Cue, Feed
from game.host.story.log import Line
from game.host.story.own_dice import is_own_roll, waits_for_person
from game.host.story.since import Since
from game.host.story.stage import Stage
from game.ui.app import App
from game.ui.board import BoardView
from game.ui.kit import paint, theme
from game.ui.play.playback.brief import Allowance
from game.ui.play.playback.changes import changes
from game.ui.play.playback.dice import SETTLED, TUMBLE
from game.ui.play.playback.fighting import FightWatch
from game.ui.play.playback.situation import Situation
from game.ui.play.playback.timing import LAST_LINE, seconds_for, seconds_on_stage
from game.ui.play.wording import heading
from game.views.events import (
    Compared,
    Event,
    Fighting,
    Laid,
    Marched,
    Moved,
    Rolled,
    RoundBegan,
    Said,
    Shown,
    TurnBegan,
    is_read,
)
from game.views.index import TableIndex, seat_id
from game.views.table import Table

LOOK_AHEAD_AFTER = 0.1


class Playback:
    def __init__(self, app: App, board: BoardView, feed: Feed, table: Table, people: Sequence[int]) -> None:
        self.app, self.board, self.feed, self.people = app, board, feed, people
        self.index = TableIndex(table)
        self.situation = Situation(feed.story(), len(people) > 1)
        self.fight, self._resumed = FightWatch(people), False
        self.event: Event | None = None
        """The event that holds the table now."""
        self.cue = Cue(None, False, ())
        """The last that was reached. It says whom `event` concerns."""
        self.elapsed = self.duration = 0.0
        self.to_roll = False
        """`event` is a person's roll, and time stands still until they `throw` the dice."""
        self.stage = Stage()
        self.stage.resume(feed.card_in_play())
        self.staged = False
        """`event` is told on the stage."""
        self.to_go_on = False
        """The stage has no more to tell, and stays until its person goes on."""
        self.confidants: list[int] = []
        """People who must each read the last event, behind a cover, before play goes on."""
        self.rushing = False
        """Only what people must read is shown."""
        self.unattended = False
        """While rushing, not even that."""
        self.before_turn: Callable[[int | None], bool] = lambda seat: False
        """Called as a seat's turn begins. True if it has put something over the table, for people to read first."""
        self.paused = False
        """It did, so nothing more is shown until the next update."""
        self._unshown = self._hurry = False
        """The position after the last event has not been shown; and events are being skipped."""
        self._pace = 1.0
        """How fast the present event runs."""
        self._last_step: Event | None = None
        self._allowance = Allowance(len(table.seats) - len(people))
        board.show(table)

    @property
    def busy(self) -> bool:
        return bool(self.event or self.feed.pending or self.confidants or self.paused)

    @property
    def waiting(self) -> bool:
        """An announcement stays until people dismiss it."""
        return self.event is not None and self.duration == math.inf

    @property
    def stopped(self) -> bool:
        """Nothing happens until a person rolls, or puts the stage away."""
        return not self.rushing and (self.to_go_on or (self.to_roll and not self.app.settings.auto_roll))

    @property
    def age(self) -> float:
        """How far the event's animation has come, in seconds at the usual speed. Below 0, dice wait to be thrown."""
        settings = self.app.settings
        return -1.0 if self.to_roll else SETTLED if settings.reduced_motion else self.elapsed * settings.speed

    @property
    def _untold(self) -> bool:
        """The last event is of dice that are still tumbling."""
        return isinstance(self.event, Rolled | Compared) and self.age < TUMBLE and bool(self.event.text)

    def log(self) -> tuple[Line, ...]:
        """The viewer's log, less the result of dice that are still tumbling. So are `deeds` and `since`."""
        return self.feed.lines()[:-1] if self._untold else self.feed.lines()

    def deeds(self) -> tuple[Deed, ...]:
        return self.feed.deeds(but_last=self._untold)

    def since(self, seat: int) -> Since:
        return self.feed.since(seat, self._untold)

    def show(self, table: Table, quietly: bool = False) -> None:
        """Switches to a position, and floats up what changed."""
        before, self.index, self._unshown = self.index, TableIndex(table), False
        self.board.show(table)
        found = [] if quietly else changes(before, self.index)
        placed = [(at, change) for change in found if (at := self.index.anchor(change.id))]
        for at, change in placed:
            colour = paint.hex_of(theme.GOOD if change.rise else theme.BAD)
            self.board.float_text(at, change.text, colour, change.picture)
        if any(not change.rise and not change.picture for _, change in placed):
            self.app.sounds.play("hit")

    def update(self, dt: float) -> None:
        if self.stopped:
            return
        self.throw()
        self.to_go_on = False
        self.elapsed, self.paused = self.elapsed + dt * self._pace, False
        if not self._resumed and not self.feed.filling:
            self.fight.resume(self.feed.story())
            self._resumed = True
        if self.event and self.elapsed >= self.duration and not self.board.busy:
            self.event = None
        elif self.event and dt and self.elapsed > LOOK_AHEAD_AFTER and (self.feed.pending or self._unshown):
            self.feed.prepare()
        while self.feed.pending and not self.event and not self.confidants and not self.paused:
            if self.stage.open and self.stage.ends_before(*self.feed.upcoming()) and self.end_stage():
                break
            if not (self.feed.turn_ends and self._rest()):
                self._begin(self.feed.next())
        self._hurry = False

    def end_stage(self) -> bool:
        """Puts the stage away; or, if it has news, holds the table for a last look at it and gives True."""
        stage = self.stage
        if not (stage.shown and stage.unread) or self.rushing or (self._hurry and stage.person is None):
            stage.close()
            return False
        self.show(self.feed.table())
        stage.unread, self.to_go_on = False, stage.person is not None
        self._hold(Event(""), 0.0 if self.to_go_on else LAST_LINE / self.app.settings.speed)
        return True

    def abandon(self) -> None:
        """Drops what is being shown."""
        self.event, self.confidants, self.to_roll = None, [], False
        self.to_go_on = False
        self.stage.close()

    def throw(self) -> None:
        if self.to_roll:
            self.to_roll = False
            self.app.sounds.play("dice")

    def dismiss(self) -> None:
        self.event = None

    def skip(self) -> None:
        """Runs on to the next thing that must be read, or to the end. Dice that wait are thrown, and a card is
        only put down, since what follows from it is still to be seen."""
        if self.to_roll:
            self.throw()
            return
        if self.to_go_on:
            self.fight.close()
        self.board.skip()
        self.event, self._hurry, self.to_go_on = None, not (is_read(self.event) or self.to_go_on), False
        self.update(0)

    def _begin(self, cue: Cue) -> None:
        event, opening, before = cue.event, cue.opening, self.cue
        self.cue = before if isinstance(event, Fighting) else cue
        self.confidants = [] if self.unattended else list(cue.confidants)
        self.situation.follow(event, self.index)
        if cue.concern is Concern.OWN and isinstance(event, TurnBegan):
            self._allowance.renew()
        if isinstance(event, TurnBegan):
            self._last_step = None
        if isinstance(event, TurnBegan) and not self.unattended:
            if event.seat in self.people:
                self.app.sounds.play("turn")
            if self.situation.action and not self.rushing:
                self.board.follow(self.situation.action)
            self.paused = self.before_turn(event.seat)
        stops = isinstance(event, Said) and is_read(event) and (event.wait or event.private) and not self.unattended
        skipped = self._hurry and not is_read(event) and not is_own_roll(cue)
        by_hand = waits_for_person(cue, before) and not self.app.settings.auto_roll
        if by_hand and self._touches(cue) and (pawn := self.index.anchor(seat_id(cue.person or 0))):
            self.board.reveal(pawn)
        fought = self.fight.follow(cue, self.feed.pending, by_hand)
        self.staged = fought is None and not self.rushing and self.stage.follow(cue, by_hand)
        if event and fought is not None:
            self._in_fight(event, fought, skipped, by_hand)
        elif event is None or skipped or (self.rushing and not stops):
            self._unshown = True
        elif cue.concern is Concern.NEITHER or (self._touches(cue) and isinstance(event, Moved | Marched | Laid)):
            self._brief(event, cue.taken)
        elif isinstance(event, Moved | Marched | Laid):
            if not opening:
                self._animate(event)
            self._unshown = True
        elif duration := self._seconds(event):
            self.show(self.feed.table(), quietly=opening)
            self.to_roll = by_hand
            self._hold(event, duration)
            if self._touches(cue) and duration != math.inf and not (isinstance(event, Said) and event.private):
                usual = duration * self.app.settings.speed
                self._pace = usual / self._allowance.for_a_person(usual, is_read(event))
        else:
            self._unshown = True

    def _in_fight(self, event: Event, seconds: float, skipped: bool, by_hand: bool) -> None:
        self._unshown = True
        if self.rushing or (skipped and seconds != math.inf) or not self.fight.shown:
            return
        if seconds:
            self.show(self.feed.table())
            self.to_roll, self.to_go_on = by_hand, seconds == math.inf
            self._hold(event, 0.0 if self.to_go_on else seconds / self.app.settings.speed)
            if not (self.to_go_on or self.fight.joined):
                self._allowance.spend(seconds)
        elif isinstance(event, Said):
            self.app.sounds.play(event.sound)

    def _seconds(self, event: Event) -> float:
        speed = self.app.settings.speed
        if self.staged and self.people:
            return seconds_on_stage(event, self.stage.person is not None) / speed
        return seconds_for(event, speed)

    def _touches(self, cue: Cue) -> bool:
        return cue.concern is Concern.TOUCHES and cue.person is not None

    def _brief(self, event: Event, taken: tuple[str, ...]) -> None:
        """Only what moves on the board takes time. The rest is told in the summary and the log."""
        if isinstance(event, Moved | Marched | Laid) and event != self._last_step:
            self._last_step = event if isinstance(event, Marched) else None  # those who win a fight march again
            self._animate(event)
            if self.event:
                self._allowance.spend(seconds := self.board.hurry(self._allowance.step))
                self.duration, self._pace = seconds / self.app.settings.speed, 1.0
        elif event.text and not isinstance(event, TurnBegan | RoundBegan):
            self._allowance.spend(0)
        for space in taken:
            self.board.pulse(space)
        self._unshown = True

    def _rest(self) -> bool:
        """Holds the table for a look at what a bot's turn has come to."""
        seconds = self._allowance.end_turn()
        if not (seconds and self.people) or self._hurry or self.rushing or self.cue.concern is Concern.OWN:
            return False
        self.show(self.feed.table())
        self.event, self.elapsed, self.duration, self._pace = Event(""), 0.0, seconds / self.app.settings.speed, 1.0
        return True

    def _hold(self, event: Event, duration: float) -> None:
        self.event, self.elapsed, self.duration = event, 0.0, duration
        self._pace = 1.0
        if isinstance(event, Said):
            self.app.sounds.play(event.sound or ("dread" if event.wait else "magic" if event.title else ""))
            if at := self.index.anchor(event.at or ""):
                self.board.follow(at)
                self.board.pulse(at)
        elif isinstance(event, Rolled | Compared | Shown) and not self.to_roll:
            self.app.sounds.play("card" if isinstance(event, Shown) else "dice")

    def _animate(self, event: Moved | Marched | Laid) -> None:
        if self._unshown:
            self.show(self.feed.table(before=True))
        spaces = self.index.table.spaces
        if isinstance(event, Laid):
            room = self.feed.table().spaces.get(event.room)
            if room and room.placement:
                self.board.lay(event.room, room.placement)
            sound = "card"
        elif isinstance(event, Marched):
            self.board.march(event.origin, event.target, event.picture)
            sound = "step"
        elif event.origin in spaces or event.target in spaces:
            self.board.move(event.piece, event.origin, event.target, event.path)
            taken = event.target is not None and event.target not in spaces
            if taken and event.origin:
                self.board.float_text(event.origin, heading(event.piece.name), None, event.piece.picture)
            sound = "gain" if taken else "step"
        else:
            return
        self.stage.aside = self.stage.open
        self.app.sounds.play(sound)
        self._hold(event, 0.15 / self.app.settings.speed)
