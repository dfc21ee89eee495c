import pygame
import pytest
from pygame import Rect

from game.ui import kit
from game.ui.app import Scene
from game.ui.kit import theme


class Form(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.pressed, self.amount, self.spent = [], 2, False

    def draw(self, ui):
        def change(amount):
            self.amount = amount

        def spend():
            self.pressed.append("spend")
            self.spent = True

        ui.surface.fill("black")
        kit.button(ui, Rect(10, 10, 100, 40), "Spend", spend, reason="Nothing is left." if self.spent else "")
        kit.button(ui, Rect(120, 10, 100, 40), "Wait", lambda: self.pressed.append("wait"), tip="Do nothing.")
        kit.stepper(ui, Rect(10, 60, 200, 40), "amount", self.amount, 1, 3, change)
        kit.slider(ui, Rect(10, 110, 200, 40), "slide", self.amount, 1, 3, change)
        kit.scrolling_list(ui, "list", Rect(10, 160, 200, 120), [40] * 30, lambda i, row: self.row(ui, i, row))

    def row(self, ui, index, rect):
        kit.button(ui, rect, f"Row {index}", lambda: self.pressed.append(index))


@pytest.fixture
def form(driver):
    return driver.show(Form(driver.app))


def test_two_clicks_in_one_frame_cannot_use_a_button_that_the_first_greyed(driver, form):
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 2
    driver.send(*(pygame.Event(kind, pos=(20, 20), button=1) for kind in kinds))
    assert form.pressed == ["spend"] and driver.sees("Nothing is left.")


def test_a_drag_from_one_button_to_another_presses_neither(driver, form):
    driver.drag("Spend", "Wait")
    assert form.pressed == []


def test_a_tooltip_waits_for_the_pointer_to_rest(driver, form):
    driver.hover("Wait")
    assert not driver.sees("Do nothing.")
    driver.step(1)
    assert driver.sees("Do nothing.")


def test_values_stay_within_their_limits(driver, form):
    for _ in range(3):
        driver.click("amount:more")
    assert form.amount == 3
    driver.drag("slide", (0, 0))
    assert form.amount == 1


def test_arrows_move_the_focus_and_a_list_follows_it(driver, form):
    for key in ("tab", "right", "return", *["down"] * 23, "return"):
        driver.key(key)
    assert form.pressed == ["wait", 20]
    assert driver.find("Row 20").visible.height == 40


def test_the_audit_finds_what_overlaps_or_is_cut_off(driver):
    class Untidy(Scene):
        def draw(self, ui):
            kit.button(ui, Rect(0, 0, 100, 40), "A", print)
            kit.button(ui, Rect(90, 0, 100, 40), "B", print)
            kit.button(ui, Rect(1200, 0, 100, 40), "C", print)
            ui.label("Much too long", Rect(0, 100, 30, 30))

    driver.show(Untidy(driver.app))
    assert sorted(driver.faults()) == [
        "text 'Much too long' is shortened",
        "widget 'A' overlaps widget 'B'",
        "widget 'C' is cut off",
    ]


def test_a_key_that_is_held_down_presses_once(driver, form):
    driver.tab_to("Wait")
    driver.send(*[pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)] * 3)
    assert form.pressed == ["wait"]


def test_letters_show_as_they_are_typed(driver):
    class Named(Scene):
        name = ""

        def draw(self, ui):
            kit.entry(ui, Rect(0, 0, 300, 40), "Name", self.name, lambda name: setattr(self, "name", name))

    scene = driver.show(Named(driver.app))
    driver.click("Name")
    driver.type("WWWW")
    letters = pygame.mask.from_threshold(driver.ui.surface.subsurface(14, 5, 36, 30), theme.TEXT, (60, 60, 60))
    assert scene.name == "WWWW" and letters.count() > 40


def test_a_stepper_runs_on_while_its_button_is_held(driver, form):
    form.amount = 1
    driver.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=driver.point("amount:more"), button=1))
    driver.step(0.1, frames=2)
    assert form.amount == 1
    driver.step(0.1, frames=10)
    assert form.amount == 3
