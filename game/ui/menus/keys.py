"""The list of keys: those of the scenes that are open, and those that work everywhere."""

from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.menus.sheet import Sheet

EVERYWHERE = (
    ("Tab, Shift+Tab", "Go to the next or the previous control"),
    ("Arrows", "Go to the nearest control, or change a value"),
    ("Enter, Space", "Press the control that has the ring"),
    ("Esc", "Close or go back"),
    ("F1", "Show this list"),
    ("F10", "Turn sound off or on"),
    ("F11", "Full screen"),
)
KEY_WIDTH, MEANING_WIDTH = 170, 330


class KeysScene(Sheet):
    def draw(self, ui: kit.Ui) -> None:
        own = tuple(dict.fromkeys(key for scene in reversed(self.app.scenes) for key in scene.keys))
        groups = [(title, keys) for title, keys in (("Here", own), ("Everywhere", EVERYWHERE)) if keys]
        height = ui.px(38) + max(sum(_height(ui, *key) for key in keys) for _, keys in groups)
        width = ui.px(KEY_WIDTH + MEANING_WIDTH + 36)
        room = self.frame(ui, "Keys", width * len(groups) + ui.px(kit.scroll.BAR), height)
        with kit.scrolling(ui, "keys", room, height) as content:
            for (title, keys), column in zip(groups, kit.columns(content, len(groups)), strict=True):
                ui.label(title, kit.cut_top(column, ui.px(30), ui.px(8)), theme.HEADING, theme.MUTED)
                for key, meaning in keys:
                    _draw_key(ui, kit.cut_top(column, _height(ui, key, meaning)), key, meaning)
        ui.first_focus = "keys" if height > room.height else "Close"


def _height(ui: kit.Ui, key: str, meaning: str) -> int:
    cap = ui.text_height(key, ui.px(KEY_WIDTH) - 2 * ui.px(10), theme.SMALL_STRONG) + ui.px(4)
    return max(cap, ui.text_height(meaning, ui.px(MEANING_WIDTH))) + ui.px(14)


def _draw_key(ui: kit.Ui, row: Rect, key: str, meaning: str) -> None:
    place = kit.cut_left(row, ui.px(KEY_WIDTH), ui.px(14))
    width = min(place.width, max(ui.px(36), ui.text_width(key, theme.SMALL_STRONG) + 2 * ui.px(10)))
    cap = ui.inset(kit.cut_right(place, width), 0, 4)
    paint.box(ui.surface, cap, theme.RAISED, ui.px(6), theme.EDGE, ui.px(1))
    ui.paragraph(key, ui.inset(cap, 10, 0), theme.SMALL_STRONG, theme.AMBER_BRIGHT, "centre", middle=True)
    ui.paragraph(meaning, kit.cut_left(row, ui.px(MEANING_WIDTH)), middle=True)
