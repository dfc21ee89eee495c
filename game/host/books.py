"""What there is for people to read: the rule book, pages that they have gained, and their own secrets."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial

from game.engine import show
from game.files.problems import ScenarioError
from game.host.audience import Audience
from game.host.dealer import Dealer
from game.views.index import TableIndex
from game.views.table import Look, Page


@dataclass(frozen=True)
class Book:
    pages: tuple[Page, ...]
    own_page: str | None = None
    """The page that its reader should see first, if one is new or is theirs alone."""


def _first(pages: Sequence[str], common: Sequence[str]) -> str | None:
    """Where a book opens: at a page of one's own, rather than at a common one with a private passage."""
    return min(pages, key=common.__contains__, default=None)


class Books:
    def __init__(self, dealer: Dealer, audience: Audience) -> None:
        self._dealer, self._audience = dealer, audience
        self._offered: set[tuple[int, str]] = set()
        self._readers: set[int] = set()
        self._common: set[str] | None = None
        """The pages that everyone has had."""
        self._goal: tuple[tuple[int, int] | None, Look | None] = None, None
        self._new: dict[int | None, Book] = {}

    @property
    def readers(self) -> tuple[int, ...]:
        """The people who have been offered private pages."""
        return tuple(sorted(self._readers & set(self._audience.people)))

    def book(self, viewer: int | None) -> Book:
        """Raises ScenarioError."""
        pages, common = (show.pages(self._dealer.match, each) for each in (self._audience.entitled(viewer), None))
        return Book(pages, _first([page.id for page in pages if page.private], [page.id for page in common]))

    def secrets(self, seat: int) -> tuple[Look, ...]:
        """All that looks different to one person. A piece on the board has its space for a caption."""
        viewers = None, self._audience.entitled(seat)
        public, own = (TableIndex(show.table(self._dealer.match, viewer)) for viewer in viewers)
        return tuple(
            replace(look, caption=own.looks[own.space_of[name]].name) if name in own.space_of else look
            for name, look in own.looks.items()
            if look != public.looks.get(name)
        )

    def shared_goal(self, seat: int) -> Look | None:
        """A person's look, if its goal is a secret from the public that all who share the screen know all the same."""
        dealer, audience = self._dealer, self._audience
        if audience.viewer is not None or seat not in audience.people or not dealer.match.scenario.about.secrets:
            return None
        if self._goal[0] != (asked := (dealer.revision, seat)):
            self._goal = asked, None
            with suppress(ScenarioError):  # it is reported when the table is laid
                others = [other for other in range(len(dealer.seating.bots)) if other != seat]
                among_people = show.seat_look(dealer.match, seat, [o for o in others if o in audience.people])
                public = show.seat_look(dealer.match, seat, others)
                # Where the sides are secret, showing it would tell that these people are on one.
                if among_people.text != public.text and show.readers(dealer.match):
                    self._goal = asked, among_people
        return self._goal[1]

    def new_book(self, reader: int | None) -> Book:
        """The one that `new_readers` last found for them."""
        return self._new[self._audience.entitled(reader)]

    def new_readers(self, first: int | None, beat: show.Beat | None) -> tuple[tuple[int, ...], ...]:
        """Who has new pages, once: groups of people who may read together, the side of `first` foremost.

        One empty group stands for whoever is looking, when all have gained the same pages.
        """
        match, people, shared = self._dealer.match, self._audience.people, self._audience.shared
        if not people or match.result is not None:
            return ()
        pages_of = cache(beat.pages if beat else partial(show.pages, match))
        common = [page.id for page in pages_of(None) if not page.disclosed]
        added = [page for page in common if self._common is not None and page not in self._common]
        self._common = {*common, *(self._common or ())}
        # Where the sides are secret, a bot's new pages count too, or the covers would show who has any.
        seats = (range(len(self._dealer.seating.bots)) if shared else people) if match.scenario.about.secrets else ()
        new = {s: [p.id for p in pages_of(s) if p.private and (s, p.id) not in self._offered] for s in seats}
        self._offered.update((seat, page) for seat in new for page in new[seat])
        groups = []
        if any(new.values()):
            sides = show.readers(match) if shared else [people]
            groups = [tuple(each for each in side if each in people and new[each]) for side in sides]
            groups = list(filter(None, groups)) if sides else [(person,) for person in people]
        for reader, *company in groups:
            self._readers.update((reader, *company))
            self._new[reader] = Book(pages_of(reader), _first(new[reader] + added, common))
        if added and not groups:
            self._new[self._audience.viewer] = Book(pages_of(self._audience.viewer), added[0])
            return ((),)
        return tuple(sorted(groups, key=lambda group: (first not in group, group[0])))
