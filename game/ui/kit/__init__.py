"""Widgets. A scene declares them as it draws, and the next input goes to the widgets of that frame."""

from game.ui.kit.frame import TextBox, Ui, Widget
from game.ui.kit.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.kit.scroll import scroll_to, scrolling, scrolling_list
from game.ui.kit.widgets.buttons import Kind, button, button_width, hotspot
from game.ui.kit.widgets.controls import choice, slider, stepper, toggle
from game.ui.kit.widgets.entry import entry
from game.ui.kit.widgets.surfaces import panel, parchment

__all__ = [
    "Kind", "TextBox", "Ui", "Widget", "button", "button_width", "centred", "choice", "columns", "cut_bottom",
    "cut_left", "cut_right", "cut_top", "entry", "hotspot", "panel", "parchment", "rows", "scroll_to", "scrolling",
    "scrolling_list", "slider", "stepper", "toggle",
]  # fmt: skip
