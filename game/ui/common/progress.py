"""The waiting card for work that may be long. The window stays alive, shows how far it is, and can give up."""

from collections.abc import Callable, Generator
from time import monotonic
from typing import Generic, TypeVar

from game.ui import kit
from game.ui.app import App, Scene
from game.ui.common.waiting import draw_waiting
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent

_Result = TypeVar("_Result")
FIRST_TRY, A_FRAME = 0.5, 0.06
"""Seconds of work before a bar is shown, and then between frames."""


class ProgressScene(Scene, Generic[_Result]):
    overlay = True
    blurs = True

    def __init__(
        self, app: App, words: str, work: Generator[float, None, _Result], then: Callable[[_Result], object]
    ) -> None:
        """`work` gives the share that is done. The scene closes before `then` is called."""
        super().__init__(app)
        self._words, self._work, self._then, self._seen = words, work, then, False
        self.share: float | None = None

    @property
    def animating(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        deadline = monotonic() + (FIRST_TRY if self.share is None else A_FRAME)
        try:
            while self._seen and monotonic() < deadline:
                self.share = next(self._work)
        except StopIteration as stop:
            self.app.pop()
            self._then(stop.value)

    def draw(self, ui: kit.Ui) -> None:
        self._seen = True
        draw_waiting(ui, self._words)
        if self.share is None:
            return
        place = kit.centred(ui.rect, ui.px(340), ui.px(64)).move(0, ui.px(146))
        room = kit.panel(ui, place, 12, shadow=True)
        # It takes no focus by itself, or a second press of the Enter that began the work would cancel it.
        kit.button(ui, kit.cut_right(room, ui.px(104), ui.px(12)), "Cancel", self.app.pop, intent=Intent.BACK)
        bar = kit.centred(room, room.width, ui.px(10))
        paint.box(ui.surface, bar, theme.WELL, bar.height)
        bar.width = max(bar.height, round(bar.width * self.share))
        paint.box(ui.surface, bar, theme.AMBER, bar.height)
