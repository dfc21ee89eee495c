"""One person's way through one question: their picks, the hint, and why a click was refused."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.files.phrases import series
from game.files.problems import ScenarioError
from game.host.asking import Asking
from game.ui.play.answering.dial import Dial
from game.ui.play.answering.picking import POINTED, Draft, Picking
from game.views.index import TableIndex, unstacked
from game.views.questions import Offer, Pick, PickKind, Question
from game.views.table import Look


class Answer:
    def __init__(self, asking: Asking, question: Question, index: TableIndex, finish: Callable[[Draft], None]) -> None:
        self.asking, self.question, self.index, self._finish = asking, question, index, finish
        self.picking = Picking(question)
        self.dial = Dial.of(self.picking)
        self.refusal = ""
        self.preview: Draft | None = None
        """The option whose button is under the pointer."""
        self.hint_wanted = False
        self.advice: str | None = None
        self.locus: tuple[str, ...] = ()
        """The spaces of what led to this question."""
        self.onward: Pick | None = None
        """The far door that the move was played to reach."""
        self.only: tuple[str, ...] | None = None
        """In a lesson, the ids of the moves that it allows."""
        self.otherwise = ""
        """What the lesson says of a pick that leads to none of them."""
        self.correction = ""
        """That, from such a pick until the next good one."""
        self._clicked: list[str] = []

    def allows(self, draft: Draft) -> bool:
        return self.only is None or any(move in self.only for _, move in draft.ways)

    @property
    def setting(self) -> tuple[str, ...]:
        """The spaces that a bare amount, or a routine question, is about. A click on the last confirms an amount."""
        bare = self.dial is not None and self.dial.kind is PickKind.NUMBER and not self.picking.chosen
        return self.locus if (bare or self.question.habit) and not self.picking.begun else ()

    @property
    def wants_advice(self) -> bool:
        splitting = self.dial is not None and self.dial.kind is PickKind.SPLIT and not self.question.hint_is_secret
        return self.advice is None and self.only is None and (self.hint_wanted or splitting)

    @property
    def incidental(self) -> bool:
        """A choice that has come up along the way, rather than a turn's own actions."""
        offers = self.question.offers
        return sum(len(offer.moves) for offer in offers) > 1 and not any(offer.ends_phase for offer in offers)

    @property
    def able(self) -> list[Offer]:
        """The offers that can be played, as far as this screen may know."""
        return [offer for offer in self.question.offers if offer.moves]

    @property
    def lead(self) -> Offer | None:
        """The offer whose button is amber: the only one, one that it would be a pity to miss, or one's own roll."""
        return self.leading([offer for offer in self.able if self.allows(Draft.of(offer))])

    def leading(self, able: Sequence[Offer]) -> Offer | None:
        bare = [offer for offer in able if not offer.prompts and not offer.ends_phase]
        if self.question.trade and self.picking.live:
            return next((offer for offer in bare if not offer.cancels), None)
        only = len(able) == 1 and not self.question.left_out
        obvious = able if only else [o for o in bare if o.reminder] or [o for o in bare if o.wait]
        return obvious[0] if obvious and not self.picking.live else None

    @property
    def marked(self) -> set[str]:
        """The cards that are chosen, or that go with what is."""
        picks = self.dial.option.picks if self.dial else self.picking.chosen
        traded = (side.cards[at].id for side in self.question.trade for at in side.gives)
        return {*traded, *(name for pick in picks for name in (pick.id, *pick.marks))} - {""}

    def want_hint(self) -> None:
        """A hint is for a whole move, so the picks that were made are taken back."""
        self.hint_wanted = True
        if self.dial and self.dial.roams:
            self.dial.touched = False
            if self.advice is not None:
                self.dial.suggest(self.advice)
        if self.picking.begun:
            self.picking.reset()
            self._after(None)

    def advise(self, move: str) -> None:
        self.advice = move
        if self.dial:
            self.dial.suggest(move)

    @property
    def hint(self) -> Draft | None:
        if self.hint_wanted:
            for offer in self.question.offers:
                for way in offer.moves:
                    if way[1] == self.advice:
                        return Draft(offer, way[0], (way,))
        return None

    def press(self, offer: Offer) -> None:
        self._after(self.picking.press(offer))

    def take(self, option: Draft) -> None:
        self._after(self.picking.take(option))

    def start(self, draft: Draft) -> None:
        self._clicked = [pick.id for pick in draft.picks]
        self._after(self.picking.start(draft))

    def far_door(self, ids: Sequence[str], side: int | None) -> tuple[Pick, Draft] | None:
        """The door that a click stands for, if it is a move away, and that move."""
        ways = self.picking.onward().items() if side is not None else ()
        return next(((door, way) for door, way in ways if door.id in ids and door.number == side), None)

    def paid_with(self, card: str) -> Offer | None:
        """The action that would use up this card, though it is not chosen by it."""
        offers = () if self.picking.begun else self.able
        return next((o for o in offers if any(card in picks[0].marks for picks, _ in o.moves if picks)), None)

    def resume(self, played: Draft) -> None:
        self.picking.resume(played)
        self._clicked = [pick.id for pick in played.picks]
        self._after(None)

    def back(self) -> bool:
        went = self.picking.back()
        self._after(None)
        return went

    def point(self, ids: list[str], side: int | None = None, card: bool = False, most: bool = False) -> bool:
        """Clicks something. False, with `refusal` filled in, if that is no pick."""
        chosen = [pick.id for pick in self.picking.chosen if pick.kind in POINTED]
        again = bool(chosen) and chosen[-1] in ids
        clicked, self._clicked = self._clicked, ids
        if again and self.dial and self.dial.kind is PickKind.NUMBER:
            # A second click confirms the amount. One on a pick that was made by itself counts as the first.
            if chosen[-1] in clicked:
                self.take(self.dial.option)
        elif far := self.far_door(ids, side):
            self.onward = far[0]
            self.take(far[1])
        elif self.picking.accepts(ids, side, card):
            self._after(self.picking.point(ids, side, card, most))
        elif self.dial and self.setting and self.setting[-1] in ids:
            self.take(self.dial.option)
        elif again and (self.picking.begun or chosen[-1] in self.index.table.spaces):
            self.back()  # a space that was chosen by itself stays chosen
        else:
            try:
                self.refusal = self._why_not(ids)
            except ScenarioError as error:
                self.refusal = str(error)
            return False
        return not self.correction

    def word(self, word: str | None) -> Callable[[], object] | None:
        """What a click on a track does, if anything."""
        dial = self.dial
        if dial and word is not None and word in dial.words():
            return lambda: dial.give(word)
        option = next((o for o in self.picking.options(PickKind.WORD) if o.picks[-1].id == word), None)
        return None if option is None else lambda: self.take(option)

    def unseen(self) -> list[Draft]:
        """The options to lay out as cards: those that are nowhere on the table, or too small there to read."""
        options, index = self.picking.options(*POINTED), self.index
        names = {option.picks[-1].id for option in options}
        if sides := self.question.trade:
            return [] if names <= {card.id for side in sides for card in side.cards} else options
        seat = index.table.seats[self.question.seat]
        # The player's own cards are large enough in the dock, unless tracks share it.
        hand = set() if seat.look.tracks else {card.look.id for card in unstacked(seat.cards)}
        # Cards that a `direct` action takes from a panel stay there: laid out, they would hide the turn's other moves.
        displayed = {card.look.id for panel in index.table.panels for card in unstacked(panel.cards)}
        actions = [offer for offer in self.question.offers if offer.action != "skip"]
        if names <= displayed and all(option.offer.direct for option in options) and len(actions) > 1:
            return []
        if names <= index.held and not names <= hand and self.incidental:
            return options
        return [option for option in options if not index.in_sight(option.picks[-1].id)]

    def face(self, option: Draft) -> Look:
        """An option as a card, which says whose hand it is in."""
        pick = option.picks[-1]
        look = pick.look or Look("", pick.label)
        look = replace(look, text=f"{look.text}\n{pick.note}".strip())
        holders = [s.look.name for s in self.index.table.seats if any(c.look.id == pick.id for c in s.cards)]
        return replace(look, text=f"{look.text}\n{holders[0]} has it.".strip()) if holders else look

    def _after(self, finished: Draft | None) -> None:
        self.refusal, self.preview, self.correction = "", None, ""
        made = [finished] if finished else self.picking.stage.drafts if self.picking.begun else ()
        if made and not any(map(self.allows, made)):
            self.refusal = self.correction = self.otherwise
            if finished:
                return
            self.picking.back()
        if finished is not None:
            self._finish(finished)
            return
        self.dial = Dial.of(self.picking)
        if self.advice is not None:
            self.advise(self.advice)

    def reason_against(self, ids: Sequence[str]) -> str:
        """The scenario's reason that a seat or figure is no pick, where one of those is being chosen."""
        try:
            return self._own_reason(ids[::-1]) if self.picking.options(PickKind.PIECE, PickKind.SEAT) else ""
        except ScenarioError as error:
            return str(error)

    def _own_reason(self, ids: Sequence[str]) -> str:
        drafts = self.picking.stage.drafts
        reasons = (self.asking.why_not(draft.offer.action, draft.picks, name) for draft in drafts for name in ids)
        return next(filter(None, reasons), "")

    def _why_not(self, ids: list[str]) -> str:
        drafts = self.picking.stage.drafts
        space = self.index.table.spaces.get(ids[0]) if ids else None
        if space and len(space.pieces) == 1 and not self.picking.options(*set(POINTED) - {PickKind.PIECE}):
            # Where only pieces are wanted, a click beside a lone piece means that piece.
            ids = [space.pieces[0].look.id, *ids]
        if not self.picking.begun and (titles := self._buttons_for(ids[:1])):
            return f"First press {series(titles, 'or')}."
        if self.question.actor not in ids and (reason := self._own_reason(ids)):
            return reason
        if ids and ids[0] in self.index.held | self.index.laid and not self.picking.begun and not self.incidental:
            return "There is nothing to do with this card now."
        if self.picking.options(*POINTED):
            return "Choose one of those that are lit in amber."
        shut = [o.reason for o in self.question.offers if o.direct and o.reason]
        return shut[0] if shut and not drafts else "There is nothing to pick here now. Choose one of the buttons."

    def _buttons_for(self, ids: list[str]) -> list[str]:
        """The buttons of the actions that could pick this piece."""
        firsts = ((offer, picks[0]) for offer in self.able for picks, _ in offer.moves if picks)
        return list(
            dict.fromkeys(f"“{o.title}”" for o, pick in firsts if pick.kind is PickKind.PIECE and pick.id in ids)
        )
