"""Sends pointer and key events to the widgets of the last frame, and moves the focus among them."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.ui.kit.frame import Ui, Widget
from game.ui.kit.intents import DIRECTIONS, Intent, is_press, means, meant, with_command
from game.ui.kit.scroll import reveal
from game.ui.kit.tooltip import TIP_DELAY

HOLD_DELAY, HOLD_RATE = 0.4, 16

Handler = Callable[[pygame.Event], bool]


def route(ui: Ui, event: pygame.Event, scene: Handler) -> bool:
    """Offers an event to the widgets and then to the scene. True if it was used."""
    editor = ui.attention.editor
    if editor is not None and editor.id == ui.attention.focus and editor.handle(event):
        return True
    if is_press(event):
        return _key(ui, event, scene)
    if event.type == pygame.MOUSEMOTION:
        return _motion(ui, event) | scene(event)
    if event.type == pygame.MOUSEWHEEL:
        return _wheel(ui, event) or scene(event)
    if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
        return _press(ui, event) or scene(event)
    if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
        return _release(ui, event) or scene(event)
    return scene(event)


def follow_caret(before: Rect | None, caret: Rect | None, density: float) -> None:
    """Text input is on only while there is a caret, lest an input method take the keys of the game."""
    if (before is None) != (caret is None):
        (pygame.key.start_text_input if before is None else pygame.key.stop_text_input)()
    if caret is not None and caret != before:
        pygame.key.set_text_input_rect([round(number / density) for number in caret])


def hold(ui: Ui, dt: float) -> bool:
    """Lets time pass on a widget that repeats while it is held down. True while one is held."""
    attention, widget = ui.attention, ui.widget(ui.attention.pressed)
    if widget is None or not widget.repeats or widget.reason or widget.on_click is None:
        return False
    before, attention.held = attention.held, attention.held + dt
    due = before < HOLD_DELAY or int(before * HOLD_RATE) != int(attention.held * HOLD_RATE)
    if attention.held >= HOLD_DELAY and due:
        widget.on_click()
    return True


def _activate(ui: Ui, widget: Widget) -> None:
    ui.attention.hushed = not widget.reason
    if widget.reason:
        ui.sound("refuse")
        ui.attention.rested = TIP_DELAY
    elif widget.on_click:
        ui.sound("click")
        widget.on_click()


def _motion(ui: Ui, event: pygame.Event) -> bool:
    attention, under = ui.attention, ui.widget_at(event.pos)
    hover = under.id if under else None
    changed = hover != attention.hover
    if changed:
        attention.hover, attention.rested, attention.keyboard = hover, 0.0, False
        attention.hushed = False
    held = ui.widget(attention.pressed)
    if held and held.on_drag:
        held.on_drag(event.pos)
        return True
    return changed


def _wheel(ui: Ui, event: pygame.Event) -> bool:
    for widget in reversed(ui.widgets):
        if widget.on_wheel and not widget.reason and widget.visible.collidepoint(ui.pointer):
            widget.on_wheel(getattr(event, "precise_y", event.y))
            return True
    return False


def _press(ui: Ui, event: pygame.Event) -> bool:
    attention, under = ui.attention, ui.widget_at(event.pos)
    attention.keyboard, attention.pressed, attention.hushed = False, None, True
    if under is None or not under.active:
        if attention.editor is not None:
            attention.focus = None
        return False
    attention.pressed, attention.held = under.id, 0.0
    if under.focusable:
        attention.focus = under.id
    if under.on_drag and not under.reason:
        under.on_drag(event.pos)
    return True


def _release(ui: Ui, event: pygame.Event) -> bool:
    pressed, ui.attention.pressed = ui.attention.pressed, None
    under = ui.widget_at(event.pos)
    if under is not None and under.id == pressed and not (under.repeats and ui.attention.held >= HOLD_DELAY):
        _activate(ui, under)
    return pressed is not None


def _key(ui: Ui, event: pygame.Event, scene: Handler) -> bool:
    """A focus that the player cannot see yields to the scene's own keys."""
    focused = ui.widget(ui.attention.focus)
    if focused and ui.attention.keyboard and _focused_key(ui, focused, event):
        return True
    if not with_command(event):
        for widget in reversed(ui.widgets):
            if widget.intent and means(event, widget.intent):
                _activate(ui, widget)
                return True
    if scene(event):
        return True
    if focused and not ui.attention.keyboard and _focused_key(ui, focused, event):
        ui.attention.keyboard = True
        return True
    if not means(event, Intent.NEXT_CONTROL, *DIRECTIONS):
        return False
    _move_focus(ui, focused, event)
    return True


def _focused_key(ui: Ui, focused: Widget, event: pygame.Event) -> bool:
    if focused.on_key and not focused.reason and focused.on_key(event):
        return True
    if means(event, Intent.CONFIRM) and (focused.on_click or focused.reason):
        _activate(ui, focused)
        return True
    return False


def _move_focus(ui: Ui, focused: Widget | None, event: pygame.Event) -> None:
    order = [widget for widget in ui.widgets if widget.focusable]
    if not order:
        return
    step = -1 if means(event, Intent.PREVIOUS_CONTROL) else 1
    if focused is None or not focused.focusable:
        target = order[min(0, step)]
    elif not ui.attention.keyboard and ui.attention.editor is None:
        target = focused
    elif direction := meant(event, DIRECTIONS):
        target = _neighbour(focused, order, direction)
    else:
        target = order[(order.index(focused) + step) % len(order)]
    ui.attention.keyboard, ui.attention.hushed = True, False
    ui.focus(target.id)
    reveal(ui, target)


def _neighbour(origin: Widget, widgets: list[Widget], direction: tuple[int, int]) -> Widget:
    """The nearest widget in that direction, preferring those in line."""
    here, costs = origin.rect, []
    for index, widget in enumerate(widgets):
        there = widget.rect
        gap_x = max(there.left - here.right, here.left - there.right)
        gap_y = max(there.top - here.bottom, here.top - there.bottom)
        along, aside = (gap_x, gap_y) if direction[0] else (gap_y, gap_x)
        offset = pygame.Vector2(there.center) - here.center
        if along >= 0 and offset.dot(direction) > 0 and (widget.visible or widget.scroller == origin.scroller):
            leaves = origin.scroller is not None and widget.scroller != origin.scroller
            costs.append((leaves and not direction[0], along + 4 * max(0, aside) + offset.length() / 100, index))
    return widgets[min(costs)[2]] if costs else origin
