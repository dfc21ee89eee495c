"""The list of keys: those of the scenes that are open or else of a match, and those that work everywhere."""

from collections.abc import Sequence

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
IN_A_MATCH = (
    ("Arrows", "Move among the lit places on the board; change an amount"),
    (", and .", "Go through the lit places in turn"),
    ("Enter or Space", "Choose, or skip an animation; with Shift, the largest amount"),
    ("1 to 9", "Press that action’s button"),
    ("E and S", "End the turn or phase; open the secret actions"),
    ("M", "Choose the largest amount"),
    ("Esc or right-click", "Take back a pick; with none, Esc opens the menu"),
    ("U or Ctrl+Z", "Undo"),
    ("H", "Hint"),
    ("N", "Skip to the next person’s decision"),
    ("P", "Pause the bots"),
    ("B", "Rule book"),
    ("D", "The dice so far"),
    ("F12", "The designer’s overlay"),
    ("+, − and F", "Zoom in, zoom out, fit the board"),
    ("Shift with arrows", "Pan the board"),
)
AMONG_ROOMS = (("R", "Turn the room that is being laid"), ("Page Up, Page Down", "Change floor"))
KEY_WIDTH, MEANING_WIDTH = 170, 330


class KeysScene(Sheet):
    def draw(self, ui: kit.Ui) -> None:
        own = tuple(dict.fromkeys(key for scene in reversed(self.app.scenes) for key in scene.keys))
        title, keys = ("Here", own) if own else ("In a match", IN_A_MATCH)
        left = max(len(EVERYWHERE), (len(keys) + len(EVERYWHERE)) // 2 + 1)
        columns = [(title, keys[:left])], [("", keys[left:]), ("Everywhere", EVERYWHERE)]
        height = max(sum(_group_height(ui, keys) for _, keys in groups if keys) for groups in columns)
        width = ui.px(KEY_WIDTH + MEANING_WIDTH + 36)
        room = self.frame(ui, "Keys", width * len(columns) + ui.px(kit.scroll.BAR), height)
        with kit.scrolling(ui, "keys", room, height) as content:
            for groups, column in zip(columns, kit.columns(content, len(columns)), strict=True):
                for title, keys in (group for group in groups if group[1]):
                    ui.label(title, kit.cut_top(column, ui.px(30), ui.px(8)), theme.HEADING, theme.MUTED)
                    for key, meaning in keys:
                        _draw_key(ui, kit.cut_top(column, _height(ui, key, meaning)), key, meaning)
        ui.first_focus = "keys" if height > room.height else "Close"


def _group_height(ui: kit.Ui, keys: Sequence[tuple[str, str]]) -> int:
    return ui.px(30) + ui.px(8) + sum(_height(ui, *key) for key in keys)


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
