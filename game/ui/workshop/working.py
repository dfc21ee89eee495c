"""Shows a waiting card while slow work is done on a thread, and then its result or why it was refused."""

from collections.abc import Callable
from concurrent.futures import wait
from typing import Generic, TypeVar

from game.files.background import in_background
from game.files.problems import ScenarioError
from game.ui import kit
from game.ui.app import App, Scene
from game.ui.common.problems import ProblemsScene
from game.ui.common.waiting import draw_waiting
from game.ui.dialog import Dialog

T = TypeVar("T")


class WorkingScene(Scene, Generic[T]):
    overlay = True
    blurs = True

    def __init__(self, app: App, doing: str, failed: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
        super().__init__(app)
        self._doing, self._failed, self._then = doing, failed, then
        self._job = in_background(work, daemon=False)

    @property
    def animating(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        if not wait([self._job], 0.05).done:
            return
        self.app.pop()
        try:
            result = self._job.result()
        except ScenarioError as error:
            first = error.problems[0]
            if len(error.problems) == 1 and (first.where.line, first.where.column) == (1, 1):
                self.app.push(Dialog(self.app, self._failed, f"{first.where.file}\n\n{first.message}"))
            else:
                self.app.push(ProblemsScene(self.app, self._failed, error.problems))
        else:
            self._then(result)

    def draw(self, ui: kit.Ui) -> None:
        draw_waiting(ui, self._doing)
