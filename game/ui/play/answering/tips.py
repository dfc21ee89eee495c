"""Shows the scenario's tips, one at a time and once each."""

from collections.abc import Callable

from pygame import Rect

from game.host.asking import Asking
from game.ui import kit
from game.ui.app import App
from game.ui.kit import theme
from game.views.table import Tip


class Tips:
    def __init__(self, app: App, game: str) -> None:
        self.app, self.game = app, game
        self.tip: Tip | None = None

    def look(self, asking: Asking) -> None:
        """Finds a tip for the open decision."""
        settings = self.app.settings
        tips = asking.tips() if settings.tips else ()
        self.tip = next((tip for tip in tips if f"{self.game}:{tip.id}" not in settings.seen_tips), None)

    def dismiss(self) -> None:
        if self.tip is not None:
            self.app.change_settings(seen_tips=(*self.app.settings.seen_tips, f"{self.game}:{self.tip.id}"))
            self.tip = None

    def height(self, ui: kit.Ui, width: int) -> int:
        if self.tip is None or not self.app.settings.tips:
            return 0
        return min(ui.px(200), ui.text_height(self.tip.text, width - ui.px(24), theme.SMALL)) + ui.px(84)

    def draw(self, ui: kit.Ui, rect: Rect, open_book: Callable[[str | None], object]) -> None:
        if (tip := self.tip) is None:
            return
        kit.hotspot(ui, "tip", rect, "")
        room = kit.parchment(ui, rect, 12, shadow=False)
        ui.label("Tip", kit.cut_top(room, ui.px(24)), theme.HEADING.sized(17), theme.INK_RED)
        foot, style = kit.cut_bottom(room, ui.px(28), ui.px(6)), theme.SMALL_STRONG.sized(13)
        ui.paragraph(tip.text, room, theme.SMALL, theme.INK)
        answers: list[tuple[str, Callable[[], object]]] = [("Got it", self.dismiss)]
        if tip.page:
            answers.append(("Rules", lambda: open_book(tip.page)))
        answers.append(("No tips", lambda: self.app.change_settings(tips=False)))
        for (label, action), place in zip(answers, kit.columns(foot, len(answers), ui.px(4)), strict=True):
            kit.button(ui, place, label, action, id=f"tip:{label}", kind="ink", style=style)
