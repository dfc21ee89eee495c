"""A modal question with a few answers."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui import kit
from game.ui.app import App
from game.ui.kit import theme
from game.ui.overlay import Overlay

Answer = tuple[str, Callable[[], object] | None]


class Dialog(Overlay):
    """The first answer is the suggested one. The dialog closes before an answer acts; Escape only closes it."""

    def __init__(self, app: App, title: str, text: str, answers: Sequence[Answer] = (("OK", None),)) -> None:
        super().__init__(app)
        self.title, self.text, self.answers = title, text, answers

    def draw(self, ui: kit.Ui) -> None:
        buttons = max(kit.button_width(ui, label) + ui.px(10) for label, _ in self.answers) * len(self.answers)
        width = min(ui.px(1100), max(ui.px(460), buttons))
        title = min(ui.px(100), ui.text_height(self.title, width, theme.TITLE.sized(26)))
        text = ui.text_height(self.text, width - ui.px(kit.scroll.BAR))
        card = kit.centred(ui.inset(ui.rect, 30), width + 2 * ui.px(30), title + text + ui.px(142))
        room = kit.parchment(ui, card, 30)
        ui.paragraph(self.title, kit.cut_top(room, title, ui.px(10)), theme.TITLE.sized(26), theme.INK)
        places = kit.columns(kit.cut_bottom(room, ui.px(46), ui.px(20)), len(self.answers), ui.px(10))
        with kit.scrolling(ui, "text", room, text, on_parchment=True) as content:
            ui.paragraph(self.text, content, theme.BODY, theme.INK)
        for index, ((label, action), place) in enumerate(zip(self.answers, places, strict=True)):
            kit.button(ui, place, label, partial(self._answer, action), kind="ink" if index else "primary")
        ui.first_focus = self.answers[0][0]

    def _answer(self, action: Callable[[], object] | None) -> None:
        self.app.pop()
        if action:
            action()
