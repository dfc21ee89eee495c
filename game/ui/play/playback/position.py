"""Keeps the position that the board shows, and plays a piece's move on it."""

from game.host.story.effort import SHOWING, Effort
from game.host.story.feed import Feed
from game.ui.app import App
from game.ui.board import BoardView, CardTableView
from game.ui.kit import paint, theme
from game.ui.play.playback.changes import changes
from game.ui.play.wording import heading
from game.views.events import Laid, Marched, Moved, Said
from game.views.index import TableIndex
from game.views.table import Table


class Position:
    def __init__(self, app: App, board: BoardView, feed: Feed, table: Table) -> None:
        self._app, self._board, self._feed = app, board, feed
        self.index = TableIndex(table)
        self.behind = False
        """The feed has gone past it."""
        board.show(table)

    def show(self, table: Table, quietly: bool = False) -> None:
        """Switches to a position, and floats up what changed."""
        before, self.index, self.behind = self.index, TableIndex(table), False
        self._board.show(table, onward=not quietly)
        found = [] if quietly else changes(before, self.index)
        placed = [(at, change) for change in found if (at := self.index.anchor(change.id))]
        for at, change in placed:
            colour = paint.hex_of(theme.GOOD if change.rise else theme.BAD)
            self._board.float_text(at, change.text, colour, change.picture)
        if any(not change.rise and not change.picture for _, change in placed):
            self._app.sounds.play("hit")

    def ready(self, effort: Effort) -> bool:
        """Works towards the position after the last event. True once showing it would be quick."""
        return not self.behind or self._feed.lay_out(effort)

    def catch_up(self, effort: Effort, quietly: bool = False) -> None:
        """Shows the position after the last event, if the effort is enough."""
        if self.behind and self.ready(effort):
            self.show(self._feed.table(), quietly)
            effort.spend(SHOWING)

    def point_out(self, name: str | None) -> None:
        if at := self.index.anchor(name or ""):
            self._board.follow(at)
            self._board.pulse(at)

    def float_up(self, said: Said) -> None:
        if at := self.index.anchor(said.at or ""):
            look = self.index.looks.get(said.at or "")
            self._board.float_text(at, said.floats, look.colour if look else None)

    def animate(self, event: Moved | Marched | Laid) -> bool:
        """False if none of it is on the board."""
        if self.behind:
            self.show(self._feed.table(before=True))
        spaces = self.index.table.spaces
        if isinstance(event, Laid):
            room = self._feed.table().spaces.get(event.room)
            if room and room.placement:
                self._board.lay(event.room, room.placement)
            sound = "card"
        elif isinstance(event, Marched):
            self._board.march(event.origin, event.target, event.picture)
            sound = "step"
        elif isinstance(self._board, CardTableView):
            self.show(self._feed.table())
            if not self._board.animating:
                return False
            if self._feed.pending and isinstance(self._feed.upcoming()[0], Said):
                self._board.linger()
            sound = "card"
        elif event.origin in spaces or event.target in spaces:
            self._board.move(event.piece, event.origin, event.target, event.path)
            taken = event.target is not None and event.target not in spaces
            if taken and event.origin:
                self._board.float_text(event.origin, heading(event.piece.name), None, event.piece.picture)
            sound = "gain" if taken else "step"
        else:
            return False
        self._app.sounds.play(sound)
        return True
