"""The list of keys: those of the scenes that are open or else of a match, and those that work everywhere."""

from collections.abc import Sequence

from pygame import Rect

from game.ui import kit
from game.ui.app import App
from game.ui.common.sheet import Sheet
from game.ui.kit import paint, theme
from game.ui.kit.intents import CHOICES, CYCLE, DIRECTIONS, PANS, Intent, KeyHelp

ZOOMING = KeyHelp(
    "Zoom in, zoom out, fit the board", Intent.ZOOM_IN, Intent.ZOOM_OUT, Intent.FIT, pattern="{}, {} and {}"
)
CHANGING_FLOOR = KeyHelp("Change floor", Intent.FLOOR_UP, Intent.FLOOR_DOWN)
EVERYWHERE: tuple[KeyHelp, ...] = (
    KeyHelp("Go to the next or the previous control", Intent.NEXT_CONTROL, Intent.PREVIOUS_CONTROL),
    KeyHelp("Go to the nearest control, or change a value", *DIRECTIONS, pattern="Arrows"),
    KeyHelp("Press the control that has the ring", Intent.CONFIRM),
    KeyHelp("Close or go back", Intent.BACK),
    KeyHelp("Show this list", Intent.LIST_KEYS),
    KeyHelp("Turn sound off or on", Intent.MUTE),
    KeyHelp("Full screen", Intent.FULL_SCREEN),
)
IN_A_MATCH = (
    KeyHelp("Move among the lit places on the board; change an amount", *DIRECTIONS, pattern="Arrows"),
    KeyHelp("Go through the lit places in turn", *CYCLE, pattern="{} and {}"),
    KeyHelp("Choose, or skip an animation; with Shift, the largest amount", Intent.CONFIRM, pattern="{} or {}"),
    KeyHelp("Press that action’s button", CHOICES[0], CHOICES[-1], pattern="{} to {}"),
    KeyHelp(
        "End the turn or phase; open the secret actions", Intent.END_PHASE, Intent.SECRET_ACTIONS, pattern="{} and {}"
    ),
    KeyHelp("Choose the largest amount", Intent.LARGEST),
    KeyHelp("Take back a pick; with none, Esc opens the menu", Intent.BACK, pattern="{} or right-click"),
    KeyHelp("Undo", Intent.UNDO, pattern="{} or {}"),
    KeyHelp("Redo", Intent.REDO, pattern="{} or {}"),
    KeyHelp("Hint; show or hide goals and dangers", Intent.HINT, Intent.GUIDES, pattern="{} and {}"),
    KeyHelp("Watch again what the others did", Intent.WATCH_AGAIN),
    KeyHelp("The sheets of seats and figures", Intent.SHEETS),
    KeyHelp("Skip to the next person’s decision", Intent.FAST_FORWARD),
    KeyHelp("Pause the bots", Intent.PAUSE_BOTS),
    KeyHelp("Rule book", Intent.RULE_BOOK),
    KeyHelp("The dice so far", Intent.DICE),
    KeyHelp("The designer’s overlay", Intent.DESIGNER),
    ZOOMING,
    KeyHelp("Pan the board", *PANS, pattern="Shift with arrows"),
)
AMONG_ROOMS = (KeyHelp("Turn the room that is being laid", Intent.ROTATE), CHANGING_FLOOR)
AMONG_TILES = (KeyHelp("Turn the tile that is being laid", Intent.ROTATE),)
ON_A_GAMEPAD: tuple[KeyHelp, ...] = (
    KeyHelp("Move, as the arrows do", pattern="D-pad or left stick"),
    KeyHelp("Choose; go back, or open the menu", pattern="A and B"),
    KeyHelp("Skip or roll; lift the cover from a secret", pattern="X and Y"),
    KeyHelp("Go to the previous or the next control", pattern="Bumpers"),
    KeyHelp("End the turn or phase; show this list", pattern="Start and Back"),
    KeyHelp("Zoom out and in", pattern="Triggers"),
    KeyHelp("Pan the board; press it to fit the board", pattern="Right stick"),
    KeyHelp("Turn what is being laid", pattern="Press the left stick"),
)
KEY_WIDTH, MEANING_WIDTH = 170, 330
COLUMN = KEY_WIDTH + MEANING_WIDTH + 36


class KeysScene(Sheet):
    def __init__(self, app: App, gamepad: bool = False) -> None:
        super().__init__(app)
        self.gamepad = gamepad

    def draw(self, ui: kit.Ui) -> None:
        own = tuple(dict.fromkeys(key for scene in reversed(self.app.scenes) for key in scene.keys))
        title, keys = ("Here", own) if own else ("In a match", IN_A_MATCH)
        wide = ui.holds(2 * COLUMN + 100)
        left = max(len(EVERYWHERE), (len(keys) + len(EVERYWHERE)) // 2 + 1) if wide else len(keys)
        columns = [[(title, keys[:left])], [("", keys[left:]), ("Everywhere", EVERYWHERE)]]
        if self.gamepad:
            columns = [[("Gamepad", ON_A_GAMEPAD), ("Everywhere", EVERYWHERE)], [(title, keys)]]
        if not wide:
            columns = [[group for groups in columns for group in groups]]
        height = max(sum(_group_height(ui, keys) for _, keys in groups if keys) for groups in columns)
        room = self.frame(ui, "Keys", ui.px(COLUMN) * len(columns) + ui.px(kit.scroll.BAR), height)
        with kit.scrolling(ui, "keys", room, height) as content:
            for groups, column in zip(columns, kit.columns(content, len(columns)), strict=True):
                for title, keys in (group for group in groups if group[1]):
                    ui.label(title, kit.cut_top(column, ui.px(30), ui.px(8)), theme.HEADING, theme.MUTED)
                    for key in keys:
                        _draw_key(ui, kit.cut_top(column, _height(ui, key)), key.caps, key.meaning)
        ui.first_focus = "keys" if height > room.height else "Close"


def _group_height(ui: kit.Ui, keys: Sequence[KeyHelp]) -> int:
    return ui.px(30) + ui.px(8) + sum(_height(ui, key) for key in keys)


def _height(ui: kit.Ui, key: KeyHelp) -> int:
    cap = ui.text_height(key.caps, ui.px(KEY_WIDTH) - 2 * ui.px(10), theme.SMALL_STRONG) + ui.px(4)
    return max(cap, ui.text_height(key.meaning, ui.px(MEANING_WIDTH))) + ui.px(14)


def _draw_key(ui: kit.Ui, row: Rect, key: str, meaning: str) -> None:
    place = kit.cut_left(row, ui.px(KEY_WIDTH), ui.px(14))
    width = min(place.width, max(ui.px(36), ui.text_width(key, theme.SMALL_STRONG) + 2 * ui.px(10)))
    cap = ui.inset(kit.cut_right(place, width), 0, 4)
    paint.box(ui.surface, cap, theme.RAISED, ui.px(6), theme.EDGE, ui.px(1))
    ui.paragraph(key, ui.inset(cap, 10, 0), theme.SMALL_STRONG, theme.AMBER_BRIGHT, "centre", middle=True)
    ui.paragraph(meaning, kit.cut_left(row, ui.px(MEANING_WIDTH)), middle=True)
