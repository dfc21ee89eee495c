"""A choice that is adjusted and then confirmed: an amount, the way a room lies, or a split."""

from collections.abc import Sequence

from game.ui.play.answering.picking import Draft, Picking
from game.views.questions import Pick, PickKind

DIALLED = (PickKind.NUMBER, PickKind.PLACEMENT, PickKind.SPLIT)


class Dial:
    def __init__(self, options: Sequence[Draft]) -> None:
        self.kind = options[0].picks[-1].kind
        self.options = [o for o in options if o.picks[-1].kind is self.kind and o.offer is options[0].offer]
        self.at = 0
        self.touched = False
        if self.kind is PickKind.NUMBER:
            self.options.sort(key=lambda option: option.picks[-1].number)
            # An amount that may be nothing is a price, which nobody should pay by accident.
            self.at = len(self.options) - 1 if self.options[0].picks[-1].number else 0

    @classmethod
    def of(cls, picking: Picking) -> "Dial | None":
        options = picking.options(*DIALLED)
        return cls(options) if options else None

    @property
    def option(self) -> Draft:
        return self.options[self.at]

    @property
    def pick(self) -> Pick:
        return self.option.picks[-1]

    def turn(self, by: int) -> None:
        """Amounts stop at their ends; the others go round."""
        at, count = self.at + by, len(self.options)
        self.at = max(0, min(count - 1, at)) if self.kind is PickKind.NUMBER else at % count
        self.touched = True

    def suggest(self, move: str) -> None:
        """Starts from the option that leads to `move`, unless the person has already changed it."""
        for index, option in enumerate(self.options):
            if not self.touched and any(move == way for _, way in option.ways):
                self.at = index

    def words(self) -> list[str]:
        return list(dict.fromkeys(word for option in self.options for word in option.picks[-1].shares))

    def give(self, word: str) -> bool:
        """Moves to the nearest split that gives `word` more. False when it cannot take more."""
        now, words = self.pick.shares, self.words()
        splits = [option.picks[-1].shares for option in self.options]
        more = [index for index, shares in enumerate(splits) if shares.get(word, 0) > now.get(word, 0)]
        if more:
            self.at = min(more, key=lambda i: sum((splits[i].get(w, 0) - now.get(w, 0)) ** 2 for w in words))
            self.touched = True
        return bool(more)
