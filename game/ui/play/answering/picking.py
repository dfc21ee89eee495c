"""Turns a person's picks, one at a time, into one of a question's moves."""

from dataclasses import dataclass
from itertools import pairwise

from game.views.questions import Offer, Pick, PickKind, Question

POINTED = (PickKind.SPACE, PickKind.PIECE, PickKind.SEAT, PickKind.ROUTE, PickKind.DOOR)
"""The kinds of pick that are made by pointing at something on the table."""


@dataclass(frozen=True, eq=False)
class Draft:
    """An offer with its first picks made, and the ways in which it can still be played."""

    offer: Offer
    picks: tuple[Pick, ...]
    ways: tuple[tuple[tuple[Pick, ...], str], ...]

    @classmethod
    def of(cls, offer: Offer) -> "Draft":
        return cls(offer, (), offer.moves)

    @property
    def move(self) -> str | None:
        """The id of the move, once no choice is left."""
        return next((move for picks, move in self.ways if len(picks) == len(self.picks)), None)

    @property
    def prompt(self) -> str:
        prompts, at = self.offer.prompts, len(self.picks)
        own = self.picks[-1].next_prompt if at else ""
        return own or (prompts[at] if at < len(prompts) else "")

    def branches(self) -> list["Draft"]:
        """One draft for each possible next pick."""
        at = len(self.picks)
        groups: dict[tuple[object, ...], list[tuple[tuple[Pick, ...], str]]] = {}
        for way in self.ways:
            if len(way[0]) > at:
                groups.setdefault((way[0][at], *way[0][at].shares.items()), []).append(way)
        return [Draft(self.offer, ways[0][0][: at + 1], tuple(ways)) for ways in groups.values()]

    def forced(self) -> list["Draft"]:
        """This draft, then those that follow from it while each choice has only one pick."""
        chain = [self]
        while len(branches := chain[-1].branches()) == 1:
            chain.append(branches[0])
        return chain

    def settled(self, may_finish: bool) -> "Draft":
        """Makes the forced picks, but leaves the last one on the table for the click that plays the move."""
        chain = self.forced()
        end = chain[-1]
        # A direct offer that nobody has touched must start on the table, not at its amount.
        untouched = (
            self.offer.direct and not may_finish and all(b.picks[-1].kind not in POINTED for b in end.branches())
        )
        if end.move is None and not untouched and not _only_amount_left(end):
            return end
        for before, after in reversed(list(pairwise(chain))):
            if after.picks[-1].kind in POINTED:
                return before
        return end if may_finish or end.move is None else chain[max(0, len(chain) - 2)]


def started(offer: Offer) -> Draft:
    """With its forced picks made. A secret offer's button cannot name its amount, so that waits to be confirmed."""
    chain = Draft.of(offer).forced()
    end = chain[-1]
    unseen = offer.secret and end.move is not None and end.picks and end.picks[-1].kind is PickKind.NUMBER
    return chain[-2] if unseen else end


def _only_amount_left(draft: Draft) -> bool:
    """A direct offer of a place and an amount, which a single click on the place plays."""
    return draft.offer.direct and len(draft.picks) == 1 and is_spread(draft.offer)


def is_spread(offer: Offer) -> bool:
    kinds = [pick.kind for pick in offer.moves[0][0]] if offer.moves else []
    return offer.direct and len(kinds) == 2 and kinds[0] in POINTED and kinds[1] is PickKind.NUMBER


def target_of(pick: Pick) -> tuple[str, int | None]:
    """What is pointed at to make a pick: an id and, for a door, its side."""
    return pick.id, pick.number if pick.kind is PickKind.DOOR else None


@dataclass(frozen=True, eq=False)
class Stage:
    """What is on offer at one moment. Each of `options` is a draft whose last pick is the one to make."""

    drafts: tuple[Draft, ...]
    options: tuple[Draft, ...]
    tied: bool = False
    """The options all share the thing that was clicked, so they are told apart by buttons."""

    @classmethod
    def of(cls, drafts: list[Draft]) -> "Stage":
        return cls(tuple(drafts), tuple(branch for draft in drafts for branch in draft.branches()))


class Picking:
    """The picks made so far. A method that completes a move returns it as a finished draft."""

    def __init__(self, question: Question) -> None:
        self.question = question
        offers = [o for o in question.offers if o.moves]
        alone = len(offers) == 1 and not (question.veiled and any(o.secret for o in question.offers))
        self.live = [o for o in offers if o.prompts and (o.direct or alone)]
        """The offers that need no button."""
        self._by_card = [
            branch
            for offer in offers
            if not any(offer is live for live in self.live)
            for branch in Draft.of(offer).branches()
            if branch.picks[0].kind is PickKind.PIECE
        ]
        self._stages = [Stage.of([Draft.of(offer).settled(False) for offer in self.live])]
        self._first = 0
        self.amount = 1
        """How many one click gives, where an offer is a place and an amount."""

    @property
    def stage(self) -> Stage:
        return self._stages[-1]

    @property
    def begun(self) -> bool:
        return len(self._stages) > 1

    @property
    def pressed(self) -> Offer | None:
        """The offer that was started from its button."""
        return self._stages[1].drafts[0].offer if self._first else None

    @property
    def prompt(self) -> str:
        if self.stage.tied:
            routes = all(option.picks[-1].kind is PickKind.ROUTE for option in self.stage.options)
            return "Which way? They pass different things." if routes else "What for?"
        prompts = list(dict.fromkeys(draft.prompt for draft in self.stage.drafts if draft.prompt))
        if self.begun or (len(prompts) == 1 and [pick.kind for pick in self.chosen] == [PickKind.SPACE]):
            return " · ".join(prompts) or self.stage.drafts[0].offer.title
        return self.question.prompt or " · ".join(prompts)

    @property
    def chosen(self) -> list[Pick]:
        return list(dict.fromkeys(pick for draft in self.stage.drafts for pick in draft.picks))

    def options(self, *kinds: PickKind) -> list[Draft]:
        return [] if self.stage.tied else [o for o in self.stage.options if o.picks[-1].kind in kinds]

    def cards(self) -> list[Draft]:
        """The offers that a click on a card in a hand would start."""
        return [] if self.begun else self._by_card

    def press(self, offer: Offer) -> Draft | None:
        """Starts an offer from its button."""
        end = started(offer)
        if end.move is not None:
            return end
        self.reset()
        self._stages.append(Stage.of([end]))
        self._first = 1
        return None

    def start(self, draft: Draft) -> Draft | None:
        """Starts afresh from an offer that has picks made, or only some of its ways."""
        self.reset()
        if draft.picks:
            return self.take(draft)
        self._stages.append(Stage.of([draft.settled(True)]))
        self._first = 1
        return None

    def at(self, ids: list[str], side: int | None = None, card: bool = False) -> list[Draft]:
        """The options that a click stands for. `ids` is all that lies under the pointer, topmost first."""
        return _under([*self.options(*POINTED), *(self.cards() if card else ())], ids, side)

    def point(self, ids: list[str], side: int | None = None, card: bool = False, most: bool = False) -> Draft | None:
        """Clicks something on the table; `most` asks for the largest amount. See `accepts`."""
        found = self.at(ids, side, card)
        if not found:
            kept, found = self._fresh(ids, side)
            del self._stages[kept:]
        if len(found) == 1:
            return self.take(found[0], most)
        if found:
            drafts = [option.settled(True) for option in found]
            together = Stage.of(drafts)
            if all(d.offer.direct and d.move is None for d in drafts) and all(
                option.picks[-1].kind in POINTED for option in together.options
            ):
                self._stages.append(together)
            else:
                self._stages.append(Stage(tuple(found), tuple(found), tied=True))
        return None

    def accepts(self, ids: list[str], side: int | None = None, card: bool = False) -> bool:
        return bool(self.at(ids, side, card) or self._fresh(ids, side)[1])

    def _fresh(self, ids: list[str], side: int | None) -> tuple[int, list[Draft]]:
        """Another pick in place of an earlier one, and how many stages stay. It never plays a move."""
        for at in reversed(range(self._first, len(self._stages) - 1)):
            found = _under([o for o in self._stages[at].options if o.picks[-1].kind in POINTED], ids, side)
            if found := [o for o in found if o.settled(True).move is None and not is_spread(o.offer)]:
                return at + 1, found
        return len(self._stages), []

    def onward(self) -> dict[Pick, Draft]:
        """The doors that are a move away, each with the cheapest move that leads to it."""
        leading = [option for option in self.options(*POINTED) if option.picks[-1].leads_to and option.move]
        leading.sort(key=lambda option: -option.picks[-1].number)
        return {door: option for option in leading for door in option.picks[-1].leads_to}

    def take(self, option: Draft, most: bool = False) -> Draft | None:
        """Makes one of the options' picks."""
        draft = option.settled(True)
        amounts = sorted(
            (b for b in draft.branches() if b.picks[-1].kind is PickKind.NUMBER), key=lambda b: b.picks[-1].number
        )
        if amounts and most:
            draft = amounts[-1].settled(True)
        elif amounts and _only_amount_left(draft):
            draft = [amounts[0], *(b for b in amounts if b.picks[-1].number <= self.amount)][-1]
        if draft.move is not None:
            return draft
        self._stages.append(Stage.of([draft]))
        return None

    def resume(self, played: Draft) -> None:
        """Keeps the spaces of the last move selected, short of playing it, so that going again takes one click.

        If the move has made its target a place to start from, as a conquest does, that is selected instead.
        """
        starts = {picks[:1] for picks, _ in played.offer.moves}
        for option in self.options(PickKind.SPACE):
            gained = option.picks not in starts and option.picks == played.picks[1:2]
            if gained and option.offer.action == played.offer.action and option.settled(True).move is None:
                self._stages.append(Stage.of([option.settled(True)]))
                return
        while True:
            for option in self.options(PickKind.SPACE):
                same = option.offer.action == played.offer.action and option.picks == played.picks[: len(option.picks)]
                if same and not is_spread(option.offer) and option.settled(True).move is None:
                    self._stages.append(Stage.of([option.settled(True)]))
                    break
            else:
                return

    def back(self) -> bool:
        """Takes back the last pick, if there is one."""
        if not self.begun:
            return False
        self._stages.pop()
        self._first = min(self._first, len(self._stages) - 1)
        return True

    def reset(self) -> None:
        del self._stages[1:]
        self._first = 0


def _under(options: list[Draft], ids: list[str], side: int | None) -> list[Draft]:
    for target in [*((name, side) for name in ids if side is not None), *((name, None) for name in ids)]:
        if found := [option for option in options if target_of(option.picks[-1]) == target]:
            return found
    return []
