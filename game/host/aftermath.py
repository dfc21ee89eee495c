"""All that the ending shows of a finished match."""

from collections.abc import Generator

from game.engine import review
from game.host.dealer import Dealer
from game.views.review import Review, Verdict
from game.views.table import Page


class Aftermath:
    """Until the game is over it gives nothing, since it holds no secret back."""

    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._kept: tuple[int, Review] | None = None

    def verdict(self) -> Verdict | None:
        return review.verdict(self._dealer.match)

    def books(self) -> tuple[Page, ...]:
        return review.open_books(self._dealer.match)

    def reviewing(self) -> Generator[float, None, Review]:
        """The work of going through the match, in small steps that give the share that is done."""
        match, revision = self._dealer.match, self._dealer.revision
        if match.result is None:
            return Review(None, (), ())
        if self._kept is None or self._kept[0] != revision:
            self._kept = revision, (yield from review.reviewing(match))
        return self._kept[1]
