"""Decides whose view the screen shows, and puts a cover before what is for one person only."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.engine import show
from game.engine.show.views import Look, Page
from game.ui.app import App
from game.ui.kit.pictures import Pictures
from game.ui.menus.rulebook import RuleBookScene
from game.ui.play.cover import CoverScene, PeekScene
from game.ui.play.dealer import Dealer
from game.ui.play.survey import Survey


class Secrecy:
    def __init__(self, app: App, dealer: Dealer, pictures: Pictures) -> None:
        self.app, self.dealer, self.pictures = app, dealer, pictures
        self.unveiled: int | None = None
        """The person who has a shared screen to themselves for now."""
        self._offered: set[tuple[int, str]] = set()
        self._common: set[str] | None = None
        """The pages that everyone has had."""

    @property
    def shared(self) -> bool:
        return len(self.dealer.seating.people) > 1

    @property
    def viewer(self) -> int | None:
        people = self.dealer.seating.people
        return people[0] if len(people) == 1 else self.unveiled

    def guard(
        self,
        seat: int,
        why: str,
        then: Callable[[], object],
        otherwise: tuple[str, Callable[[], object] | None] = ("Back", None),
        company: Sequence[int] = (),
    ) -> None:
        """Calls `then` when nobody but `seat` and its `company` is looking."""
        if self.viewer == seat:
            then()
        else:
            sharing, who = self.dealer.seating.sharing, [self._public(each) for each in (seat, *company)]
            self.app.push(CoverScene(self.app, self.pictures, who, sharing, why, then, otherwise))

    def peek(self, seat: int) -> None:
        match = self.dealer.match
        public, own = Survey(show.table(match, None)), Survey(show.table(match, seat))
        secrets = [
            replace(look, caption=own.looks[own.space_of[name]].name) if name in own.space_of else look
            for name, look in own.looks.items()
            if look != public.looks.get(name)
        ]
        private = self._private_pages(seat)
        book = (lambda: self.open_book(seat, private[0].id)) if private else None
        self.app.push(
            PeekScene(self.app, self.pictures, self._public(seat), self.dealer.seating.sharing, secrets, book)
        )

    def open_book(self, viewer: int | None, page: str | None) -> None:
        match = self.dealer.match
        pages, sealed = show.pages(match, viewer), self._sealed_books() if viewer is None else ()
        self.app.push(RuleBookScene(self.app, match.scenario.about.name, pages, self.pictures, page, sealed))

    def offer_new_pages(self, seat: int) -> bool:
        """Opens a person's private pages, once, when they first have some; or else pages that everyone has gained.

        True if it did.
        """
        common = [page.id for page in show.pages(self.dealer.match, None)]
        added = [page for page in common if self._common is not None and page not in self._common]
        self._common = {*common, *(self._common or ())}
        if not added and not self._unread(seat):
            return False
        people = self.dealer.seating.people
        sides = show.readers(self.dealer.match) if self.shared else []
        circles = [[each for each in side if each in people] for side in sides] or [[seat]]
        # Each lies over the last, so the deciding person's side reads first.
        offered = [self._offer(circle) for circle in sorted(filter(None, circles), key=lambda circle: seat in circle)]
        if added and not any(offered):
            self.open_book(self.viewer, added[0])
        return True

    def _sealed_books(self) -> list[tuple[str, Callable[[], object]]]:
        """For each person who has been offered private pages, their name and a way back to them."""
        seats = sorted({seat for seat, _ in self._offered} & set(self.dealer.seating.people))
        return [(self._public(seat).name, partial(self._reread, seat)) for seat in seats]

    def _reread(self, seat: int) -> None:
        first = next((page.id for page in self._private_pages(seat)), None)
        self.guard(seat, "These rules are not for everyone.", partial(self.open_book, seat, first))

    def _offer(self, circle: list[int]) -> bool:
        """Those who have the same pages read them together."""
        new = self._unread(circle[0])
        self._offered.update((seat, page) for seat in circle for page in new)
        if new:
            why, read = "You have rules of your own to read.", partial(self.open_book, circle[0], new[0])
            self.guard(circle[0], why, read, ("Read them later", None), circle[1:])
        return bool(new)

    def _unread(self, seat: int) -> list[str]:
        return [page.id for page in self._private_pages(seat) if (seat, page.id) not in self._offered]

    def _private_pages(self, seat: int) -> list[Page]:
        match = self.dealer.match
        return [page for page in show.pages(match, seat) if page.private] if match.scenario.about.secrets else []

    def _public(self, seat: int) -> Look:
        return show.table(self.dealer.match, None).seats[seat].look
