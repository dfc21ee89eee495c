"""An overlay with a title, which Escape or its cross closes."""

from pygame import Rect

from game.ui import kit
from game.ui.kit import theme
from game.ui.overlay import Overlay


class Sheet(Overlay):
    blurs = True

    def frame(self, ui: kit.Ui, title: str, width: int, height: int) -> Rect:
        """Draws a panel with room of that many pixels inside it, or as much as fits, and returns the room."""
        pad, head, gap = ui.px(26), ui.px(44), ui.px(14)
        whole = kit.centred(ui.inset(ui.rect, 16), width + 2 * pad, height + 2 * pad + head + gap)
        room = kit.panel(ui, whole, 26, shadow=True)
        top = kit.cut_top(room, head, gap)
        kit.button(ui, kit.cut_right(top, head, gap), "Close", self.app.pop, icon="close", kind="quiet")
        ui.label(title, top, theme.TITLE, theme.AMBER_BRIGHT)
        return room
