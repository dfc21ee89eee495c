"""Decides whose view the screen shows, and puts a cover before what is for one person only."""

from collections.abc import Callable
from dataclasses import replace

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
    ) -> None:
        """Calls `then` when nobody but `seat` is looking."""
        if self.viewer == seat:
            then()
        else:
            sharing = self.dealer.seating.sharing
            self.app.push(CoverScene(self.app, self.pictures, self._public(seat), sharing, why, then, otherwise))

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
        self.app.push(
            RuleBookScene(self.app, match.scenario.about.name, show.pages(match, viewer), self.pictures, page)
        )

    def offer_new_pages(self, seat: int) -> bool:
        """Opens a person's private pages, once, when they first have some; or else pages that everyone has gained.

        True if it did.
        """
        common = [page.id for page in show.pages(self.dealer.match, None)]
        added = [page for page in common if self._common is not None and page not in self._common]
        self._common = {*common, *(self._common or ())}
        new = [page.id for page in self._private_pages(seat) if (seat, page.id) not in self._offered]
        self._offered.update((seat, page) for page in new)
        if new:
            why = "You have rules of your own to read."
            self.guard(seat, why, lambda: self.open_book(seat, new[0]), ("Read them later", None))
        elif added:
            self.open_book(self.viewer, added[0])
        return bool(new or added)

    def _private_pages(self, seat: int) -> list[Page]:
        match = self.dealer.match
        return [page for page in show.pages(match, seat) if page.private] if match.scenario.about.secrets else []

    def _public(self, seat: int) -> Look:
        return show.table(self.dealer.match, None).seats[seat].look
