"""Brings the recent past to the play screen: as marks on the board, and to watch again."""

from pygame import Rect

from game.host.host import Host
from game.host.story.since import Since
from game.ui import kit
from game.ui.app import App
from game.ui.board.marks import Past
from game.ui.kit import paint, theme
from game.ui.play.history.replay import ReplayScene
from game.ui.saving.opening import with_history

LAST_LOOK = 1.2


def marks_of(since: Since, seat: int) -> Past:
    walked = tuple((trail.piece.colour, trail.path) for trail in since.trails if len(trail.path) > 1)
    arrived = {(trail.path[0], trail.piece.picture): None for trail in since.trails if len(trail.path) == 1}
    taken = tuple(
        (change.space, "Lost" if change.loser == seat else "Taken", change.loser == seat) for change in since.taken
    )
    named = {trail.piece.picture: trail.piece.name for trail in since.trails if len(trail.path) == 1}
    return Past(walked, taken, tuple(arrived), tuple(named.items()))


def watch_again(app: App, host: Host, decisions: tuple[int, int]) -> None:
    """Plays what came of these decisions of the log."""
    first, last = (host.feed.decisions_after(decision) for decision in decisions)
    with_history(app, host, lambda: WatchScene(app, host, first + 1, last))


class WatchScene(ReplayScene):
    """A part of the replay, as the play screen's viewer knew it. Played to its end, it closes."""

    def __init__(self, app: App, host: Host, first: int, last: int) -> None:
        """Its ends are given by how many decisions follow them."""
        super().__init__(app, host)
        self.replay, self.viewer = host.recording(host.audience.viewer), host.audience.viewer
        self._end = self.replay.position(last)
        self._closing: float | None = None
        """Seconds of the last look that are left."""
        self.play_part(self.replay.position(first), self._end)

    @property
    def animating(self) -> bool:
        return super().animating or self._closing is not None

    def update(self, dt: float) -> None:
        played = self.playing
        super().update(dt)
        if self.playing or self.replay.at != self._end:
            self._closing = None
        elif played:
            self._closing = LAST_LOOK
        elif self._closing is not None:
            self._closing -= dt * self.app.settings.speed
            if self._closing <= 0:
                self.app.pop()

    def _draw_head(self, ui: kit.Ui, rect: Rect, number: int) -> None:
        paint.fill(ui.surface, rect, theme.PANEL)
        room = ui.inset(rect, 10, 5)
        kit.button(ui, kit.cut_right(room, ui.px(190), ui.px(12)), "Back to the game", self.app.pop, icon="close")
        ui.label(f"Round {number}" if number else "Setting up", kit.cut_right(room, ui.px(110)), theme.STRONG)
        ui.label("Watching again", room, theme.HEADING, theme.AMBER_BRIGHT)
