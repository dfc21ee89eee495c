"""Plays a match's events one after another, and decides how each is shown."""

import math
from collections.abc import Callable, Sequence

from game.host.story.concern import Concern
from game.host.story.deeds import Deed
from game.host.story.effort import Effort
from game.host.story.feed import Cue, Feed
from game.host.story.log import Line
from game.host.story.own_dice import is_own_roll, waits_for_person
from game.host.story.since import Since
from game.host.story.stage import Stage
from game.ui.app import App
from game.ui.board import BoardView
from game.ui.play.playback.brief import Allowance
from game.ui.play.playback.fighting import FightWatch
from game.ui.play.playback.hold import Hold
from game.ui.play.playback.position import Position
from game.ui.play.playback.situation import Situation
from game.ui.play.playback.timing import LAST_LINE, STEP, seconds_for, seconds_on_stage
from game.views.events import Event, Fighting, Laid, Marched, Moved, RoundBegan, Said, TurnBegan, is_read
from game.views.index import TableIndex, seat_id
from game.views.table import Table


class Playback(Hold):
    def __init__(self, app: App, board: BoardView, feed: Feed, table: Table, people: Sequence[int]) -> None:
        super().__init__(app)
        self.board, self.feed, self.people = board, feed, people
        self.position = Position(app, board, feed, table)
        self.show = self.position.show
        self.situation = Situation(feed.story(), len(people) > 1)
        self.fight, self._resumed = FightWatch(people), False
        self.cue = Cue(None, False, ())
        """The last that was reached. It says whom `event` concerns."""
        self.stage = Stage()
        self.stage.resume(feed.card_in_play())
        self.staged = False
        """`event` is told on the stage."""
        self.confidants: list[int] = []
        """People who must each read the last event, behind a cover, before play goes on."""
        self.rushing = self.unattended = False
        """Only what people must read is shown; and not even that."""
        self.before_turn: Callable[[int | None], bool] = lambda seat: False
        """Called as a seat's turn begins. True if it has put something over the table, for people to read first."""
        self.paused = False
        """It did, so nothing more is shown until the next update."""
        self.allowance = Allowance(len(table.seats) - len(people))
        self._skipping = False

    @property
    def index(self) -> TableIndex:
        return self.position.index

    @property
    def busy(self) -> bool:
        return bool(self.event or self.feed.pending or self.confidants or self.paused)

    @property
    def stopped(self) -> bool:
        """Nothing happens until a person rolls, or puts the stage away."""
        return not self.rushing and (self.to_go_on or (self.to_roll and not self.app.settings.auto_roll))

    def log(self) -> tuple[Line, ...]:
        """The viewer's log, less the result of dice that are still tumbling. So are `deeds` and `since`."""
        return self.feed.lines()[:-1] if self.tumbling else self.feed.lines()

    def deeds(self) -> tuple[Deed, ...]:
        return self.feed.deeds(but_last=self.tumbling)

    def since(self, seat: int) -> Since:
        return self.feed.since(seat, self.tumbling, self.index.table)

    def update(self, dt: float, effort: Effort | None = None) -> None:
        """What the `effort` does not cover is left for the next update."""
        if self.stopped:
            return
        effort, self.paused = effort if effort and not self.rushing else Effort(), False
        self.pass_time(dt)
        if not self._resumed and not self.feed.filling:
            self.fight.resume(self.feed.story())
            self._resumed = True
        if self.event and self.elapsed >= self.duration and not self.board.busy:
            self.event = None
        elif self.event and self.position.behind and not isinstance(self.event, Moved | Marched | Laid):
            self.position.catch_up(effort, self.cue.opening)
        elif self.event and not effort.endless:
            self.feed.look_ahead(effort)
        while self.feed.pending and not self.event and not self.confidants and not self.paused:
            if not self._ready(effort):
                self.allowance.owe(effort.seconds * self.app.settings.speed)
                break
            if self.stage.open and self.stage.ends_before(*self.feed.upcoming()) and self.end_stage():
                break
            if not (self.feed.turn_ends and self._rest()):
                self._begin(self.feed.next(), effort)
        self._skipping = False

    def end_stage(self) -> bool:
        """Puts the stage away; or, if it has news, holds the table for a last look at it and gives True."""
        stage = self.stage
        if not (stage.shown and stage.unread) or self.rushing or (self._skipping and stage.person is None):
            stage.close()
            return False
        self.show(self.feed.table())
        stage.unread, self.to_go_on = False, stage.person is not None
        self.hold(Event(""), 0.0 if self.to_go_on else LAST_LINE / self.app.settings.speed)
        return True

    def abandon(self) -> None:
        """Drops what is being shown."""
        self.event, self.confidants, self.to_roll, self.to_go_on = None, [], False, False
        self.stage.close()

    def skip(self) -> None:
        """Runs on to the next thing that must be read, or to the end. Dice that wait are thrown, and a card is
        only put down, since what follows from it is still to be seen."""
        if self.to_roll:
            self.throw()
            return
        if self.to_go_on:
            self.fight.close()
        self.board.skip()
        self.event, self._skipping, self.to_go_on = None, not (is_read(self.event) or self.to_go_on), False
        self.update(0)

    def _ready(self, effort: Effort) -> bool:
        """A move on the board, and the end of a turn, need the position before them."""
        if not self.feed.word_next(effort):
            return False
        needs = isinstance(self.feed.upcoming()[0], Moved | Marched | Laid | TurnBegan | RoundBegan)
        return not needs or effort.endless or self.position.ready(effort)

    def _begin(self, cue: Cue, effort: Effort) -> None:
        event, before = cue.event, self.cue
        self.cue = before if isinstance(event, Fighting) else cue
        self.confidants = [] if self.unattended else list(cue.confidants)
        self.situation.follow(event, self.index)
        if isinstance(event, TurnBegan):
            self._begin_turn(event, cue)
        stops = isinstance(event, Said) and is_read(event) and (event.wait or event.private) and not self.unattended
        skipped = self._skipping and not is_read(event) and not is_own_roll(cue)
        by_hand = waits_for_person(cue, before) and not self.app.settings.auto_roll
        if by_hand and cue.touches_a_person and (pawn := self.index.anchor(seat_id(cue.person or 0))):
            self.board.reveal(pawn)
        fought = self.fight.follow(cue, self.feed.pending, by_hand)
        self.staged = fought is None and not self.rushing and self.stage.follow(cue, by_hand)
        if event and fought is not None:
            self._in_fight(event, fought, skipped, by_hand)
        elif event and not skipped and (stops or not self.rushing):
            self._tell(event, cue, by_hand)
        self.position.behind = True
        if self.event and not isinstance(event, Moved | Marched | Laid):
            lasts = self.to_roll or self.to_go_on or self.waiting or self.confidants
            self.position.catch_up(Effort() if lasts else effort, cue.opening)
            self.position.point_out(event.at if isinstance(event, Said) else None)
        if isinstance(event, Said) and event.floats and not (self.rushing or event.private):
            self.position.catch_up(Effort())
            self.position.float_up(event)

    def _begin_turn(self, event: TurnBegan, cue: Cue) -> None:
        self.allowance.begin_turn(own=cue.concern is Concern.OWN)
        if self.unattended:
            return
        if event.seat in self.people:
            self.app.sounds.play("turn")
        if self.situation.action and not self.rushing:
            self.board.follow(self.situation.action)
        self.paused = self.before_turn(event.seat)

    def _in_fight(self, event: Event, seconds: float, skipped: bool, by_hand: bool) -> None:
        if self.rushing or (skipped and seconds != math.inf) or not self.fight.shown:
            return
        if seconds:
            self.to_roll, self.to_go_on = by_hand, seconds == math.inf
            self.hold(event, 0.0 if self.to_go_on else seconds / self.app.settings.speed)
            if not (self.to_go_on or self.fight.joined):
                self.allowance.spend(seconds)
        elif isinstance(event, Said):
            self.app.sounds.play(event.sound)

    def _tell(self, event: Event, cue: Cue, by_hand: bool) -> None:
        speed, moves = self.app.settings.speed, isinstance(event, Moved | Marched | Laid)
        if cue.concern is Concern.NEITHER or (cue.touches_a_person and moves):
            self._brief(event, cue.taken)
        elif isinstance(event, Moved | Marched | Laid):
            if not cue.opening and self._animate(event):
                self.hold(event, STEP / speed)
        elif duration := self._seconds(event):
            shared = cue.touches_a_person and duration != math.inf and not (isinstance(event, Said) and event.private)
            usual, self.to_roll = duration * speed, by_hand
            self.hold(event, duration, usual / self.allowance.for_a_person(usual, is_read(event)) if shared else 1.0)

    def _seconds(self, event: Event) -> float:
        speed = self.app.settings.speed
        if self.staged and self.people:
            return seconds_on_stage(event, self.stage.person is not None) / speed
        return seconds_for(event, speed)

    def _brief(self, event: Event, taken: tuple[str, ...]) -> None:
        """Only what moves on the board takes time. The rest is told in the summary and the log."""
        if isinstance(event, Moved | Marched | Laid) and not self.allowance.repeats(event):
            if self._animate(event):
                self.allowance.spend(seconds := self.board.hurry(self.allowance.step()))
                self.hold(event, seconds / self.app.settings.speed)
        elif event.text and not isinstance(event, TurnBegan | RoundBegan):
            self.allowance.spend(0)
        for space in taken:
            self.board.pulse(space)

    def _rest(self) -> bool:
        """Holds the table for a look at what a bot's turn has come to."""
        seconds = self.allowance.end_turn()
        if not (seconds and self.people) or self._skipping or self.rushing or self.cue.concern is Concern.OWN:
            return False
        self.show(self.feed.table())
        self.hold(Event(""), seconds / self.app.settings.speed)
        return True

    def _animate(self, event: Moved | Marched | Laid) -> bool:
        if animated := self.position.animate(event):
            self.stage.aside = self.stage.open
        return animated
