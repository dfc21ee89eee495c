"""Puts the host's question to a person, behind a cover if need be, and gives their answer back."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.files.problems import ScenarioError
from game.host.lessons.tutor import Tutor
from game.ui.dialog import Dialog
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.errand import Errand
from game.ui.play.answering.picking import Draft, started
from game.ui.play.answering.tips import Tips
from game.ui.play.playback.player import Playback
from game.ui.play.secrets.covers import Covers
from game.views.questions import Offer, PickKind
from game.views.table import Table


class Listener(Protocol):
    def view_changed(self) -> None:
        """The screen may have gone to one person, or back to everyone."""

    def answered(self, seat: int) -> None: ...

    def halt(self, error: ScenarioError) -> None: ...


class Answering:
    def __init__(self, playback: Playback, covers: Covers, listener: Listener) -> None:
        self.app, self.host, self._playback, self._covers = covers.app, covers.host, playback, covers
        self.tips, self._listener = Tips(self.app, self.host.game.about.id), listener
        self._answer: Answer | None = None
        self._last: tuple[int, Draft, int] | None = None
        self._aimed: dict[int, tuple[tuple[int, int | None], Draft]] = {}
        """Each seat's last move from one space at another, with its round and turn. A battle's questions follow it."""
        self.errand: Errand | None = None
        """What the next question is answered with, if it can be."""
        self._reminded: set[tuple[int, int, str]] = set()

    @property
    def answer(self) -> Answer | None:
        """Set while a person is answering on this screen."""
        return self._answer if self._answer and self._answer.question.id == self.host.status.revision else None

    def ask(self) -> Answer | None:
        """None if there is no question that this screen may show."""
        asking = self.host.asking
        if (question := asking.question()) is None:
            return None
        self._answer = answer = Answer(asking, question, self._playback.index, self._finish)
        answer.locus = self._playback.situation.locus
        if isinstance(self.host, Tutor) and (step := self.host.step):
            # Nothing is picked beforehand, so that a step can tell of every click.
            answer.only, answer.otherwise, self._last = step.moves, step.wrong, None
            return answer
        if self._last and self._last[0] == question.seat:
            if any(offer.action == self._last[1].offer.action for offer in answer.picking.live):
                answer.picking.amount = self._last[2]
            answer.resume(self._last[1])
        when, aimed = self._aimed.get(question.seat, (None, None))
        if aimed and when == (answer.index.table.round, answer.index.table.turn) and not answer.picking.begun:
            answer.resume(aimed)
        self.tips.look(asking)
        return answer

    @property
    def played(self) -> Draft | None:
        """The last move made on this screen, if the person who is asked now made it."""
        answer = self.answer
        return self._last[1] if self._last and answer and self._last[0] == answer.question.seat else None

    def run_errand(self) -> None:
        """An errand is dropped as soon as anything else must be decided."""
        if self.errand and (answer := self.answer):
            errand, self.errand = self.errand, None
            errand.run(answer, self.host.feed.story())
            self.app.redraw()
        elif self.errand and self.host.status.bot_due:
            self.errand = None

    def unveil(self, then: Callable[[Answer], object] | None = None) -> None:
        """Gives the screen to the deciding person, behind a cover, until their move is made."""
        if not self.host.status.asked or (seat := self.host.status.to_act) is None:
            return

        def alone() -> None:
            try:
                self.host.unveil()
                self._view(self.host.table(seat))
                answer = self.ask()
            except ScenarioError as error:
                self._listener.halt(error)
                return
            if answer and then:
                then(answer)

        own_turn = self._playback.index.table.turn == seat
        why = "It is your turn, and this decision is secret." if own_turn else "This decision is secret."
        self._covers.guard([seat], why, alone)

    def open_secret(self, offer: Offer) -> None:
        """A move that needs no further pick waits for its own button, now that the person can see it."""

        def start(answer: Answer) -> None:
            own = next((each for each in answer.able if each.action == offer.action), None)
            if own and started(own).move is None:
                answer.press(own)

        self.unveil(start)

    def veil(self) -> None:
        """Goes back to the public view."""
        self.host.veil()
        self._view(self.host.table(self.host.audience.viewer))
        self.ask()

    def _view(self, table: Table) -> None:
        self._answer = self.tips.tip = None
        self._playback.show(table, quietly=True)
        if self.host.audience.unveiled is None:
            self._last, self.errand = None, None
            self._aimed.clear()
        self._listener.view_changed()
        self._playback.board.sharpen()

    def hint(self) -> None:
        if self.host.status.unaided:
            self.app.notify("There are no hints for this seat, since a rule went wrong in giving one.")
        elif self.answer and self.answer.question.hint_is_secret:
            self.unveil(Answer.want_hint)
        elif self.answer:
            self.answer.want_hint()

    def close(self, move_on: Callable[[], str | None]) -> None:
        """Does what ends the answer. If the host takes the screen back, it shows the position from before that."""
        audience = self.host.audience
        before = None if audience.unveiled is None else self.host.table(None, at_any_cost=True)
        if refusal := move_on():
            self.app.notify(refusal)
        self._answer = self.tips.tip = None
        if before and audience.unveiled is None:
            self._view(before)

    def _finish(self, draft: Draft) -> None:
        if (answer := self.answer) is None or (move := draft.move) is None:
            return
        seat, round_ = answer.question.seat, answer.index.table.round
        unused = {
            (seat, round_, offer.action): offer.reminder
            for offer in answer.able
            if offer.reminder and offer is not draft.offer
        }
        rolls = draft.offer.wait and not draft.offer.prompts
        if (
            answer.only is None
            and (draft.offer.ends_phase or rolls)
            and (new := [text for key, text in unused.items() if key not in self._reminded])
        ):
            self._reminded.update(unused)
            answers = [("Go back", None), (draft.offer.title, partial(self._finish, draft))]
            self.app.push(Dialog(self.app, "Before you go on", "\n".join(new), answers))
            return
        self._last = seat, draft, answer.picking.amount
        if [pick.kind for pick in draft.picks] == [PickKind.SPACE] * 2:
            self._aimed[seat] = (round_, answer.index.table.turn), draft
        if answer.onward:
            self.errand = Errand(answer.question.actor, (answer.onward,), told=len(self.host.feed.story()))
        self.tips.dismiss()
        self.close(partial(self.host.answer, answer.question.id, move))
        self._listener.answered(seat)
