"""What happens next at the table: events play out, then a bot moves, a person is asked or the match ends."""

from collections.abc import Callable
from functools import partial

from game.files.problems import ScenarioError
from game.host.host import Host
from game.host.story.effort import BOT_MOVE, SHOWING, Effort
from game.ui.app import App
from game.ui.board import BoardView
from game.ui.ending.scene import ResultsScene
from game.ui.kit.pictures import Pictures
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.asking import Answering
from game.ui.play.fault import FaultScene
from game.ui.play.playback.fast_forward import FastForward
from game.ui.play.playback.player import Playback
from game.ui.play.playback.reveal import RevealScene
from game.ui.play.secrets.covers import Covers
from game.ui.play.secrets.hand_over import HandOver

BOT_PAUSE, CHORE_PAUSE, LAST_LOOK = 0.4, 0.08, 0.9
"""Seconds of stillness, at the usual speed, before a bot's move, a step of a chore or a fight, and the results.
Where people play, a bot moves at once, and the playback's allowance sets the pace."""


class Flow:
    """It lasts until the host restarts."""

    def __init__(self, app: App, host: Host, board: BoardView, pictures: Pictures, on_view: Callable[[], None]) -> None:
        self.app, self.host, self.board, self.pictures, self._on_view = app, host, board, pictures, on_view
        self.covers = Covers(app, host, pictures)
        self.playback = Playback(app, board, host.feed, host.first_table(), host.seating.people)
        self._hand_over, self.playback.before_turn = HandOver(app, host, pictures), self._before_turn
        self.answering = Answering(self.playback, self.covers, self)
        self.fast_forward = FastForward(host, self.playback)
        self.ended = False
        """The results have been shown."""
        self.mover: int | None = None
        """The seat that made the last move."""
        self._settled, self._still = 0, 0.0

    @property
    def answer(self) -> Answer | None:
        return self.answering.answer

    @property
    def settled(self) -> bool:
        """All that has happened has been shown."""
        return not self.playback.busy and self._settled == self.host.status.revision

    @property
    def moving(self) -> bool:
        """Something will happen without any input."""
        status, answer = self.host.status, self.answer
        due = self._settled != status.revision or (status.over and not self.ended) or self.fast_forward.on
        return self.playback.busy or status.bot_due or due or (answer is not None and answer.wants_advice)

    def update(self, dt: float, reading: bool = False) -> None:
        """While someone is `reading`, the event that holds the table stays."""
        try:
            self._advance(dt, reading)
        except ScenarioError as error:  # a rule of presentation can go wrong too
            self.halt(error)

    def skip(self) -> None:
        """Cuts short the events that are playing, or else the pause before what comes next."""
        if not self.playback.busy:
            self._still = max(BOT_PAUSE, LAST_LOOK)
            return
        try:
            self.playback.skip()
        except ScenarioError as error:
            self.halt(error)

    def finish_by_bots(self) -> None:
        self.answering.close(partial(self.host.let_bots_finish, True))
        self.fast_forward.start(unattended=True)

    def view_changed(self) -> None:
        self._on_view()

    def answered(self, seat: int) -> None:
        self.mover = seat
        self.playback.stage.answered()
        self.update(0)

    def halt(self, error: ScenarioError) -> None:
        host = self.host
        host.fail(error)
        self.playback.abandon()
        self.fast_forward.stop()
        self._settled = host.status.revision
        self.playback.show(host.table(host.audience.viewer, at_any_cost=True), quietly=True)
        self._on_view()
        self.show_fault()

    def show_results(self) -> None:
        self.enter_in_record()
        self.app.push(ResultsScene(self.app, self.host))

    def enter_in_record(self, again: bool = False) -> None:
        if notice := self.host.record.update(again):
            self.app.notify(notice)

    def show_fault(self) -> None:
        self.app.push(FaultScene(self.app, self.host))

    def _before_turn(self, seat: int | None) -> bool:
        """New pages lie over the hand-over card, and so are read first."""
        handed = self._hand_over.offer(seat)
        return self.covers.offer_new_pages(seat, in_feed=True) or handed

    def _advance(self, dt: float, reading: bool) -> None:
        playback = self.playback
        self.host.think()
        effort = Effort(dt)
        playback.update(0 if reading else dt, effort)
        if self.fast_forward.on:
            self.fast_forward.update()
        if playback.paused:
            return
        if playback.confidants and not playback.event:
            self.covers.confide(playback.confidants.pop(0))
        elif playback.waiting and playback.event:
            self.app.push(RevealScene(self.app, self.pictures, playback.event, playback.dismiss))
        elif not playback.busy and self._settled != self.host.status.revision:
            self._catch_up(effort)
        elif not playback.busy and not self.fast_forward.on:
            self._still += dt * self.app.settings.speed
            self._go_on(effort)

    def _catch_up(self, effort: Effort) -> None:
        """Between two moves of a bot, a position that is slow to lay out is passed over where people are waiting."""
        playback, status, scene = self.playback, self.host.status, self.app.scene
        goes_on = status.bot_due and not self.fast_forward.on
        if goes_on and self._settled and not playback.position.ready(effort):
            if self.host.seating.people and not (status.delegated or playback.stage.open):
                self._go_on(effort)
        elif not ((status.in_phase or status.over) and playback.end_stage()):
            self._settle()
            effort.spend(SHOWING)
            if self.host.status.bot_due and goes_on and self.app.scene is scene:
                self._go_on(effort)

    def _go_on(self, effort: Effort) -> None:
        status = self.host.status
        brisk = status.delegated or status.chore or self.playback.situation.locus
        brief = self.host.seating.people and not status.delegated
        if status.bot_due and self._still >= (0 if brief else CHORE_PAUSE if brisk else BOT_PAUSE):
            if self.host.play_bot():
                self.mover = status.to_act
                effort.spend(BOT_MOVE)
                self.playback.update(0, effort)
        elif (answer := self.answer) and answer.wants_advice:
            if move := self.host.asking.hint():
                answer.advise(move)
        elif status.over and not self.ended and self._still >= LAST_LOOK:
            self.ended = True
            if not status.lesson:
                self.show_results()

    def _settle(self) -> None:
        """The events have all been shown, so the table catches up with the match."""
        host, status = self.host, self.host.status
        table = host.table(host.audience.viewer, at_any_cost=bool(status.fault))
        self.playback.show(table, quietly=not self._settled or self.fast_forward.on)
        # A table that has just been opened is left still for a moment, for people to see it or pause the bots.
        self._settled, self._still = status.revision, 0.0 if self._settled else -BOT_PAUSE
        self.app.redraw()
        if status.in_phase:
            self.playback.situation.clear_away()
        if status.fault:
            self.show_fault()
        elif status.asked:
            self.playback.fight.join()
            covered = self.answering.ask() is None
            if not self.covers.offer_new_pages(status.to_act) and covered:
                self.answering.unveil()
        elif status.to_act is not None and not self.playback.unattended:
            self.covers.offer_new_pages(status.to_act)
