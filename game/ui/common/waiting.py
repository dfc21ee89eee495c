"""The card that asks people to wait."""

from collections.abc import Callable

from game.ui import kit
from game.ui.app import App, Scene
from game.ui.common.scenery import art
from game.ui.kit import theme


def draw_waiting(ui: kit.Ui, words: str = "Setting the table…") -> None:
    room = kit.panel(ui, kit.centred(ui.rect, ui.px(340), ui.px(210)), 20, shadow=True)
    ui.label(words, kit.cut_bottom(room, ui.px(36)), theme.HEADING, theme.AMBER_BRIGHT, "centre")
    ui.picture(art().get("sprites/ui/lantern.svg", room.size), room)


class WaitingScene(Scene):
    """Shows the waiting card for a frame, closes, and does something slow."""

    overlay = True
    blurs = True

    def __init__(self, app: App, work: Callable[[], object]) -> None:
        super().__init__(app)
        self._work, self._seen = work, False

    @property
    def animating(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        if self._seen:
            self.app.pop()
            self._work()

    def draw(self, ui: kit.Ui) -> None:
        self._seen = True
        draw_waiting(ui)
