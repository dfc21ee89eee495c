"""Puts a cover before what is for one person only."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.host.books import Book
from game.host.host import Host
from game.ui.app import App
from game.ui.common.rulebook import RuleBookScene
from game.ui.kit.pictures import Pictures
from game.ui.play.playback.reveal import RevealScene
from game.ui.play.secrets.cover import CoverScene, PeekScene
from game.views.table import Look


class Covers:
    def __init__(self, app: App, host: Host, pictures: Pictures) -> None:
        self.app, self.host, self.pictures = app, host, pictures

    def guard(
        self,
        seats: Sequence[int],
        why: str,
        then: Callable[[], object],
        otherwise: tuple[str, Callable[[], object] | None] = ("Back", None),
    ) -> None:
        """Calls `then` when nobody but these is looking. The host lets it have the secrets of the first."""
        if not seats or self.host.audience.viewer == seats[0]:
            then()
        else:
            sharing, who = self.host.seating.sharing, list(map(self._public, seats))
            lifted = partial(self._lifted, seats[0], then)
            self.app.push(CoverScene(self.app, self.pictures, who, sharing, why, lifted, otherwise))

    def _lifted(self, seat: int, then: Callable[[], object]) -> None:
        with self.host.audience.behind_cover(seat):
            then()

    def peek(self, seat: int) -> None:
        """Its scene is a cover too."""
        host = self.host
        with host.audience.behind_cover(seat):
            secrets, book = host.books.secrets(seat), host.books.book(seat)
        read = partial(self._open, book) if book.own_page else None
        self.app.push(PeekScene(self.app, self.pictures, self._public(seat), host.seating.sharing, secrets, read))

    def confide(self, seat: int) -> None:
        """Lets one person read their part of the last event."""

        def reveal() -> None:
            if event := self.host.feed.event_for(seat):
                self.app.push(RevealScene(self.app, self.pictures, event, self.app.redraw))

        self.guard([seat], "There is something for you to read.", reveal, ("Skip", None))

    def open_book(self, page: str | None) -> None:
        """The viewer's. The public one leads back to the pages of each person who has been offered some."""
        books, viewer = self.host.books, self.host.audience.viewer
        sealed = [(self._public(seat).name, partial(self._reread, seat)) for seat in books.readers if viewer is None]
        self._open(replace(books.book(viewer), own_page=page), sealed)

    def offer_new_pages(self, first: int | None, in_feed: bool = False) -> bool:
        """Opens people's private pages, when they first have some; or else pages that all have gained. True if so."""
        groups = self.host.new_readers(first, in_feed=in_feed)
        for group in reversed(groups):  # each lies over the last
            read = partial(self._read_new, group[0] if group else self.host.audience.viewer)
            self.guard(group, "There are new rules for you to read.", read, ("Read them later", None))
        return bool(groups)

    def _read_new(self, reader: int | None) -> None:
        self._open(self.host.books.new_book(reader), unasked=True)

    def _reread(self, seat: int) -> None:
        self.guard([seat], "These rules are not for everyone.", lambda: self._open(self.host.books.book(seat)))

    def _open(self, book: Book, sealed: Sequence[tuple[str, Callable[[], object]]] = (), unasked: bool = False) -> None:
        name = self.host.game.about.name
        self.app.push(RuleBookScene(self.app, name, book.pages, self.pictures, book.own_page, sealed, unasked))

    def _public(self, seat: int) -> Look:
        """A cover speaks to people, so it has the player's name where the seat goes by its figure's."""
        look = self.host.table(None).seats[seat].look
        return replace(look, name=self.host.seating.names[seat] or look.name)
