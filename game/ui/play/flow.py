"""What happens next at the table: events play out, then a bot moves, a person is asked or the match ends."""

from collections.abc import Callable
from functools import partial

from game import ScenarioError
from game.engine import show
from game.engine.match import Match
from game.engine.moves import Move
from game.host.dealer import Dealer
from game.host.log import Chronicle
from game.host.retelling import drawable, retold
from game.host.seating import Seating
from game.ui.app import App
from game.ui.board import BoardView
from game.ui.dialog import Dialog
from game.ui.kit.pictures import Pictures
from game.ui.menus.results import ResultsScene
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.picking import Draft, started
from game.ui.play.answering.tips import Tips
from game.ui.play.fault import FaultScene
from game.ui.play.playback.fast_forward import Rush
from game.ui.play.playback.player import Playback
from game.ui.play.playback.reveal import RevealScene
from game.ui.play.secrets.covers import Secrecy
from game.ui.saving.autosaving import Keeper
from game.views.questions import Offer, Question
from game.views.table import Table

BOT_PAUSE, CHORE_PAUSE, LAST_LOOK = 0.4, 0.08, 0.9
"""Seconds of stillness, at the usual speed, before a bot's move, a step of a chore or a fight, and the results."""


class Flow:
    def __init__(self, app: App, dealer: Dealer, board: BoardView, pictures: Pictures) -> None:
        self.app, self.dealer, self.board, self.pictures = app, dealer, board, pictures
        self.secrecy = Secrecy(app, dealer, pictures)
        self.tips = Tips(app, dealer.match.scenario.about.id)
        self.keeper, self.rush = Keeper(app, dealer), Rush(self)
        self.on_view: Callable[[], object] = lambda: None
        """Called when the screen may have gone to one person, or back to everyone."""
        self._start()

    def replace(self, match: Match, seating: Seating) -> None:
        """Goes on from another position or seating, with the log that its history gives."""
        self.dealer.replace(match, seating)
        self.retell()

    def retell(self, chronicle: Chronicle | None = None) -> None:
        """Shows the match as it stands, with all that has happened in the log and nothing left to play out."""
        match = self.dealer.match
        show.beats(match)
        self._start()
        self.playback.chronicle = chronicle or retold(match, self.dealer.seating.people)
        self.playback.last_roll = self.playback.chronicle.last_roll()
        self.on_view()
        self.board.sharpen()
        self.app.redraw()

    def _start(self) -> None:
        match, self.secrecy.unveiled = self.dealer.match, None
        viewer, beats = self.secrecy.viewer, show.beats(match)
        try:
            table = beats[0].table(viewer) if beats else show.table(match, viewer)
        except ScenarioError:  # it is reported when the table catches up
            table = drawable(match, viewer)
        self.playback = Playback(self.app, self.board, table, self.dealer.seating.people)
        self.playback.viewer, self.playback.before_turn = viewer, self._read_before_turn
        self.playback.add(beats, opening=True)
        self.answer: Answer | None = None
        """Set while a person is answering on this screen."""
        self.ended = False
        self.mover: int | None = None
        """The seat that made the last move."""
        self._settled, self._still = 0, 0.0
        self._last: tuple[int, Draft, int] | None = None
        self._reminded: set[tuple[int, int, str]] = set()

    @property
    def moving(self) -> bool:
        """Something will happen without any input."""
        dealer = self.dealer
        due = self._settled != dealer.revision or (dealer.match.result is not None and not self.ended)
        due = due or self.rush.on
        return self.playback.busy or dealer.bot_due or due or (self.answer is not None and self.answer.wants_advice)

    def update(self, dt: float, reading: bool = False) -> None:
        """While someone is `reading`, the event that holds the table stays."""
        try:
            self._advance(dt, reading)
        except ScenarioError as error:  # a rule of presentation can go wrong too
            self._halt(error)

    def _halt(self, error: ScenarioError) -> None:
        self.playback.abandon()
        self.rush.stop()
        self.dealer.fail(error)
        self._settled, self.answer, self.secrecy.unveiled = self.dealer.revision, None, None
        self.playback.viewer = self.secrecy.viewer
        self.playback.show(drawable(self.dealer.match, self.secrecy.viewer), quietly=True)
        self.on_view()
        self.show_fault()

    def _advance(self, dt: float, reading: bool) -> None:
        dealer, playback = self.dealer, self.playback
        if dealer.bot_due:
            dealer.thought()
        playback.update(0 if reading else dt)
        if self.rush.on:
            self.rush.update()
        if playback.paused:
            return
        if playback.confidants and not playback.event:
            self._confide()
        elif playback.waiting and playback.event:
            self.app.push(RevealScene(self.app, self.pictures, playback.event, playback.dismiss))
        elif not playback.busy and self._settled != dealer.revision:
            self._settle()
        elif not playback.busy and not self.rush.on:
            self._still += dt * self.app.settings.speed
            self._go_on()

    def skip(self) -> None:
        """Cuts short the events that are playing, or else the pause before what comes next."""
        if not self.playback.busy:
            self._still = max(BOT_PAUSE, LAST_LOOK)
            return
        try:
            self.playback.skip()
        except ScenarioError as error:
            self._halt(error)

    def _go_on(self) -> None:
        dealer = self.dealer
        brisk = dealer.chore or self.playback.locus or show.is_chore(dealer.match)
        if dealer.bot_due and self._still >= (CHORE_PAUSE if brisk else BOT_PAUSE):
            if (move := dealer.ready_move()) is not None:
                self._play(move)
        elif self.answer and self.answer.wants_advice:
            if (move := dealer.ready_move()) is not None:
                self.answer.advise(move)
        elif dealer.match.result is not None and not self.ended and self._still >= LAST_LOOK:
            self.ended = True
            self.show_results()

    def _settle(self) -> None:
        """The events have all been shown, so the table catches up with the match."""
        dealer = self.dealer
        table = drawable(dealer.match, self.secrecy.viewer) if dealer.fault else None
        quietly = not self._settled or self.rush.on
        self.playback.show(table or show.table(dealer.match, self.secrecy.viewer), quietly)
        self._settled, self._still, self.answer = dealer.revision, 0.0, None
        self.app.redraw()
        if show.in_phase(dealer.match):
            self.playback.clear_away()
        if dealer.fault:
            self.show_fault()
        elif question := dealer.question:
            covered = question.secret and self.secrecy.viewer != question.seat
            if not covered:
                self._ask(question)
            if not self.secrecy.offer_new_pages(question.seat) and covered:
                self.unveil()
        elif dealer.match.to_act is not None and not self.playback.unattended:
            self.secrecy.offer_new_pages(dealer.match.to_act)

    def _read_before_turn(self, beat: show.Beat, seat: int | None) -> bool:
        return self.secrecy.offer_new_pages(seat, beat)

    def _ask(self, question: Question) -> Answer:
        match, onlookers = self.dealer.match, () if self.secrecy.viewer == question.seat else self.dealer.onlookers
        question = (self.dealer.shared_question if onlookers else None) or question
        self.answer = answer = Answer(match, question, self.playback.survey, onlookers, self._finish)
        answer.locus = self.playback.locus
        if self._last and self._last[0] == question.seat:
            if any(offer.action == self._last[1].offer.action for offer in answer.picking.live):
                answer.picking.amount = self._last[2]
            answer.resume(self._last[1])
        self.tips.look(match, onlookers)
        return answer

    def unveil(self, then: Callable[[Answer], object] | None = None) -> None:
        """Gives the screen to the deciding person, behind a cover, until their move is made."""
        if (question := self.dealer.question) is None:
            return

        def alone() -> None:
            try:
                self._view(question.seat)
                answer = self._ask(question)
            except ScenarioError as error:
                self._halt(error)
                return
            if then:
                then(answer)

        self.secrecy.guard(question.seat, "This decision is secret.", alone)

    def open_secret(self, offer: Offer) -> None:
        """A move that needs no further pick waits for its own button, now that the person can see it."""

        def start(answer: Answer) -> None:
            own = next((each for each in answer.able if each.action == offer.action), None)
            if own and started(own).move is None:
                answer.press(own)

        self.unveil(start)

    def veil(self) -> None:
        """Goes back to the public view."""
        self._view(None)
        self.answer = None
        if self.dealer.question and not self.dealer.question.secret:
            self._ask(self.dealer.question)

    def _view(self, seat: int | None, table: Table | None = None) -> None:
        self.secrecy.unveiled, self.tips.tip = seat, None
        self.playback.viewer = self.secrecy.viewer
        self.playback.show(table or show.table(self.dealer.match, self.secrecy.viewer), quietly=True)
        if seat is None:
            self._last = None
        self.on_view()
        self.board.sharpen()

    def _confide(self) -> None:
        seat, beat = self.playback.confidants.pop(0), self.playback.secret
        if beat is not None and (event := beat.event(seat)) is not None:
            reveal = RevealScene(self.app, self.pictures, event, self.app.redraw)
            self.secrecy.guard(
                seat, "There is something for you to read.", partial(self.app.push, reveal), ("Skip", None)
            )

    def hint(self) -> None:
        def want(answer: Answer) -> None:
            answer.hint_wanted = True

        if self.dealer.match.to_act in self.dealer.unaided:
            self.app.notify("There are no hints for this seat, since a rule went wrong in giving one.")
        elif self.answer and self.answer.hint_is_secret:
            self.unveil(want)
        elif self.answer:
            want(self.answer)

    def hand_over(self, how: Callable[[], None]) -> None:
        """Lets a bot answer, by one of the dealer's ways."""
        how()
        self._close_answer()

    def _finish(self, draft: Draft) -> None:
        if (answer := self.answer) is None or (move := draft.move) is None:
            return
        seat, round_ = answer.question.seat, answer.survey.table.round
        unused = {
            (seat, round_, offer.action): offer.reminder
            for offer in answer.able
            if offer.reminder and offer is not draft.offer
        }
        rolls = draft.offer.wait and not draft.offer.prompts
        if (draft.offer.ends_phase or rolls) and (
            new := [text for key, text in unused.items() if key not in self._reminded]
        ):
            self._reminded.update(unused)
            answers = [("Go back", None), (draft.offer.title, partial(self._finish, draft))]
            self.app.push(Dialog(self.app, "Before you go on", "\n".join(new), answers))
            return
        self._last = seat, draft, answer.picking.amount
        self.tips.dismiss()
        self._play(move)
        self.update(0)
        self.keeper.save()

    def _play(self, move: Move) -> None:
        self.mover = self.dealer.match.to_act
        before = self.dealer.match.copy() if self.secrecy.unveiled is not None else None
        if refusal := self.dealer.play(move):
            self.app.notify(refusal)
        self._close_answer(before)
        self.playback.add(show.beats(self.dealer.match))

    def _close_answer(self, position: Match | None = None) -> None:
        """The screen goes back to everyone, at `position`, unless the same person has another secret decision."""
        self.answer, self.tips.tip, question = None, None, self.dealer.question
        seat = self.secrecy.unveiled
        if seat is not None and not (question and question.secret and question.seat == seat):
            self._view(None, drawable(position or self.dealer.match, None))

    def show_results(self) -> None:
        self.playback.chronicle.catch_up(1)
        self.app.push(ResultsScene(self.app, self.dealer.match, self.dealer.seating, self.playback.chronicle.story))

    def show_fault(self) -> None:
        self.app.push(FaultScene(self))
