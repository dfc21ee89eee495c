"""A choice that is adjusted and then confirmed: an amount, the way a room lies, or a split."""

from collections.abc import Sequence

from game.tiled.board import Placement
from game.ui.play.answering.picking import Draft, Picking
from game.views.questions import Pick, PickKind

Cell = tuple[str, int, int]
DIALLED = (PickKind.NUMBER, PickKind.PLACEMENT, PickKind.SPLIT)


def cell_of(placement: Placement) -> Cell:
    return placement.floor, placement.column, placement.row


class Dial:
    def __init__(self, options: Sequence[Draft]) -> None:
        self.kind = options[0].picks[-1].kind
        self.options = [o for o in options if o.picks[-1].kind is self.kind and o.offer is options[0].offer]
        self.at = 0
        self.touched = False
        self.cells: dict[Cell, list[int]] = {}
        """For each place where a room or tile may go, its options."""
        for index, option in enumerate(self.options):
            if placement := option.picks[-1].placement:
                self.cells.setdefault(cell_of(placement), []).append(index)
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

    @property
    def roams(self) -> bool:
        """A place is to be chosen, as well as a turn."""
        return len(self.cells) > 1

    @property
    def here(self) -> Sequence[int]:
        """The options that turning goes through."""
        return self.cells[cell_of(self.pick.placement)] if self.pick.placement else range(len(self.options))

    def turn(self, by: int) -> None:
        """Amounts stop at their ends; the others go round."""
        here = self.here
        at, count = here.index(self.at) + by, len(here)
        self.at = here[max(0, min(count - 1, at)) if self.kind is PickKind.NUMBER else at % count]
        self.touched = True

    def go_to(self, placement: Placement) -> None:
        """To that place, turned as it is now if it fits so."""
        there, now = self.cells.get(cell_of(placement), [self.at]), self.pick.placement
        same = [n for n in there if now and (at := self.options[n].picks[-1].placement) and at.turns == now.turns]
        self.at, self.touched = self.at if self.at in there else (same or there)[0], True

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
