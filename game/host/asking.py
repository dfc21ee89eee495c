"""The open question as the screen may have it, and what helps to answer it: labels, reasons, odds, hints and tips."""

from collections.abc import Sequence
from dataclasses import replace

from game.bots.advice import fair_reason
from game.engine import show
from game.engine.moves import Move
from game.engine.odds import Reckoning
from game.files.problems import ScenarioError
from game.host.audience import Audience, NotEntitledError
from game.host.dealer import Dealer
from game.views.guides import Guide, GuideKind
from game.views.odds import Forecast
from game.views.questions import Pick, Question
from game.views.table import Tip


def _shut(question: Question) -> Question:
    """Of a secret offer only its button is left."""
    offers = (replace(o, prompts=(), moves=(), reason="", reminder="") if o.secret else o for o in question.offers)
    return replace(question, offers=tuple(offers), veiled=True)


class Asking:
    """A move is known by its id, and one that is not in the screen's question raises NotEntitledError."""

    def __init__(self, dealer: Dealer, audience: Audience) -> None:
        self._dealer, self._audience = dealer, audience
        self._asked: tuple[int, int | None] | None = None
        self._question: Question | None = None
        self._moves: dict[str, Move] = {}
        self._odds: dict[str, Reckoning | Forecast | None] = {}
        self._reasons: dict[str, str] = {}
        self._guides: tuple[Guide, ...] | None = None

    @property
    def _onlookers(self) -> tuple[int, ...]:
        return () if self._audience.viewer == self._dealer.match.to_act else self._dealer.onlookers

    def question(self) -> Question | None:
        """None unless a person must decide, and while all of their question is behind a cover."""
        dealer = self._dealer
        if self._asked != (asked := (dealer.revision, self._audience.viewer)):
            question = dealer.question
            if question and self._onlookers:
                question = None if question.secret else _shut(dealer.shared_question or question)
            moves = show.moves(dealer.match) if question else {}
            self._moves = {id: moves[id] for offer in question.offers for _, id in offer.moves} if question else {}
            self._asked, self._question, self._odds = asked, question and replace(question, id=dealer.revision), {}
            self._reasons, self._guides = {}, None
        return self._question

    def move(self, id: str) -> Move:
        if not self.question() or id not in self._moves:
            raise NotEntitledError(f'"{id}" is not among the moves that this screen has been offered')
        return self._moves[id]

    def label(self, move: str) -> str:
        return self.move(move).label

    def why_not(self, action: str, picks: Sequence[Pick], target: str) -> str:
        """The scenario's reason that `target` is no next pick, if it has one that all who look may know."""
        question = self.question()
        if question is None or not any(o.action == action and o.moves for o in question.offers):
            return ""
        return show.why_not(self._dealer.match, action, picks, target, self._onlookers)

    def tips(self) -> tuple[Tip, ...]:
        return show.tips(self._dealer.match, self._onlookers) if self.question() else ()

    def guides(self) -> tuple[Guide, ...]:
        """The deciding person's goals and dangers. A fault in them is given in their place, and play goes on."""
        if (question := self.question()) is None:
            return ()
        if self._guides is None:
            try:
                self._guides = show.guides(self._dealer.match, question.seat, self._onlookers)
            except ScenarioError as error:
                self._guides = (Guide("", GuideKind.DANGER, 0, str(error.problems[0]), None, {}),)
        return self._guides

    def hint(self) -> str | None:
        """The move that a bot would make, once it has finished thinking."""
        if (question := self.question()) is None:
            return None
        if question.hint_is_secret:
            raise NotEntitledError("this hint is given only behind a cover")
        advice = self._dealer.ready_move()
        return None if advice is None else next(id for id, move in self._moves.items() if move == advice)

    def reason(self, id: str) -> str:
        """Why a bot would make that move. A fault in the words is given in their place, and play goes on."""
        move, question = self.move(id), self.question()
        if question and question.hint_is_secret:
            raise NotEntitledError("this hint is given only behind a cover")
        if id not in self._reasons:
            try:
                self._reasons[id] = fair_reason(self._dealer.match, move)
            except ScenarioError as error:
                self._reasons[id] = str(error.problems[0])
        return self._reasons[id]

    def odds(self, id: str, seconds: float = 0) -> Forecast:
        """As they stand after so much more work. A fault in them is given in their place, and play goes on."""
        move = self.move(id)
        try:
            if id not in self._odds:
                self._odds[id] = show.odds(self._dealer.match, move, in_public=bool(self._onlookers))
            if seconds and isinstance(work := self._odds[id], Reckoning):
                work.work(seconds)
        except ScenarioError as error:
            self._odds[id] = Forecast(fault=str(error.problems[0]))
        found = self._odds[id]
        if isinstance(found, Reckoning):
            return Forecast(found.odds, not found.done, instead=found.instead)
        return found or Forecast()
