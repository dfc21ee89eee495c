"""Decides whose view the screen shows, and puts a cover before what is for one person only."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from game.engine import show
from game.host.dealer import Dealer
from game.ui.app import App
from game.ui.common.rulebook import RuleBookScene
from game.ui.kit.pictures import Pictures
from game.ui.play.secrets.cover import CoverScene, PeekScene
from game.views.index import Survey
from game.views.table import Look, Page

Sealed = Sequence[tuple[str, Callable[[], object]]]


def _first(pages: Sequence[str], common: Sequence[str]) -> str | None:
    """Where a book opens: at a page of one's own, rather than at a common one with a private passage."""
    return min(pages, key=common.__contains__, default=None)


class Secrecy:
    def __init__(self, app: App, dealer: Dealer, pictures: Pictures) -> None:
        self.app, self.dealer, self.pictures = app, dealer, pictures
        self.unveiled: int | None = None
        """The person who has a shared screen to themselves for now."""
        self._offered: set[tuple[int, str]] = set()
        self._readers: set[int] = set()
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
        page = self._own_page(seat)
        book = partial(self.open_book, seat, page) if page else None
        self.app.push(
            PeekScene(self.app, self.pictures, self._public(seat), self.dealer.seating.sharing, secrets, book)
        )

    def open_book(self, viewer: int | None, page: str | None) -> None:
        self._open(show.pages(self.dealer.match, viewer), page, self._sealed_books() if viewer is None else ())

    def offer_new_pages(self, first: int | None, beat: show.Beat | None = None) -> bool:
        """Opens people's private pages, once, when they first have some; or else pages that everyone has gained.

        The pages are those after `beat`, or else the present ones. The side of `first` reads first. True if any opened.
        """
        match, people = self.dealer.match, self.dealer.seating.people
        if not people or match.result is not None:
            return False
        pages_of = cache(beat.pages if beat else partial(show.pages, match))
        common = [page.id for page in pages_of(None) if not page.disclosed]
        added = [page for page in common if self._common is not None and page not in self._common]
        self._common = {*common, *(self._common or ())}
        # Where the sides are secret, a bot's new pages count too, or the covers would show who has any.
        seats = (
            (range(len(self.dealer.seating.bots)) if self.shared else people) if match.scenario.about.secrets else ()
        )
        new = {s: [p.id for p in pages_of(s) if p.private and (s, p.id) not in self._offered] for s in seats}
        self._offered.update((seat, page) for seat in new for page in new[seat])
        circles = []
        if any(new.values()):
            sides = show.readers(match) if self.shared else [tuple(people)]
            circles = [[each for each in side if each in people and new[each]] for side in sides]
            circles = list(filter(None, circles)) if sides else [[person] for person in people]
        # Each lies over the last.
        for reader, *company in sorted(circles, key=lambda circle: (first in circle, -circle[0])):
            self._readers.update((reader, *company))
            read = partial(self._open, pages_of(reader), _first(new[reader] + added, common))
            self.guard(reader, "There are new rules for you to read.", read, ("Read them later", None), company)
        if added and not circles:
            self._open(pages_of(self.viewer), added[0])
        return bool(added or circles)

    def _open(self, pages: Sequence[Page], page: str | None, sealed: Sealed = ()) -> None:
        name = self.dealer.match.scenario.about.name
        self.app.push(RuleBookScene(self.app, name, pages, self.pictures, page, sealed))

    def _sealed_books(self) -> Sealed:
        """For each person who has been offered private pages, their name and a way back to them."""
        seats = sorted(self._readers & set(self.dealer.seating.people))
        return [(self._public(seat).name, partial(self._reread, seat)) for seat in seats]

    def _reread(self, seat: int) -> None:
        self.guard(seat, "These rules are not for everyone.", partial(self.open_book, seat, self._own_page(seat)))

    def _own_page(self, seat: int) -> str | None:
        match = self.dealer.match
        private = [page.id for page in show.pages(match, seat) if page.private]
        return _first(private, [page.id for page in show.pages(match, None)])

    def _public(self, seat: int) -> Look:
        return show.table(self.dealer.match, None).seats[seat].look
