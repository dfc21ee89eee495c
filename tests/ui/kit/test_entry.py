import pygame
import pytest
from pygame import Rect

from game.ui import kit
from game.ui.app import Scene

CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT


class Form(Scene):
    name = "Ada von Zoë"

    def draw(self, ui):
        ui.surface.fill("black")
        kit.entry(ui, Rect(0, 0, 300, 40), "Name", self.name, lambda name: setattr(self, "name", name), longest=16)
        kit.button(ui, Rect(0, 50, 100, 40), "Done", self.app.redraw)


@pytest.fixture
def form(driver):
    scene = driver.show(Form(driver.app))
    driver.click("Name")
    return scene


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ([], "#"),
        ([("left", 0)], "#Ada von Zoë"),
        ([("right", 0), ("left", 0)], "Ada von Zo#ë"),
        ([("home", 0), ("right", SHIFT), ("right", SHIFT)], "#a von Zoë"),
        ([("end", 0), ("left", CTRL), ("left", CTRL | SHIFT)], "Ada #Zoë"),
        ([("home", 0), ("right", CTRL), ("end", SHIFT)], "Ada#"),
        ([("end", 0), ("backspace", 0), ("delete", 0)], "Ada von Zo#"),
        ([("end", 0), ("backspace", CTRL)], "Ada von #"),
        ([("home", 0), ("backspace", 0), ("delete", CTRL)], "# von Zoë"),
        ([("home", 0), ("a", CTRL)], "#"),
        ([("home", 0), ("a", CTRL | pygame.KMOD_RALT)], "#Ada von Zoë"),
        ([("home", 0), ("right", CTRL | SHIFT), ("x", CTRL), ("end", 0), ("v", CTRL)], " von ZoëAda#"),
        ([("c", CTRL), ("home", 0), ("v", CTRL)], "Ada vAda von Zoë"),
    ],
)
def test_keys_move_select_and_erase(driver, form, keys, name):
    for key, mod in keys:
        driver.key(key, mod)
    driver.type("#")
    assert form.name == name


@pytest.mark.parametrize(
    ("held", "name"),
    [("<b>a\r\nb\tc\n", "<b>a b c"), ("Zoe\u0308", "Zoë"), ("x" * 100_000, "x" * 16), ("\n", "Ada von Zoë")],
    ids=["lines", "accent", "long", "nothing"],
)
def test_what_is_pasted_becomes_one_line_that_fits(driver, form, held, name):
    pygame.scrap.put_text(held)
    driver.key("v", CTRL)
    assert form.name == name


def test_a_letter_and_its_accent_are_erased_together(driver, form):
    driver.type("ax\u0301")
    driver.key("backspace")
    assert form.name == "a"


@pytest.mark.parametrize(("clicks", "name"), [(1, "Ada v#on Zoë"), (2, "Ada # Zoë"), (3, "#")])
def test_clicks_place_the_caret_or_select_a_word_or_all(driver, form, clicks, name):
    at = {"pos": (10 + driver.ui.text_width("Ada v"), 20), "button": 1, "clicks": clicks}
    driver.send(pygame.Event(pygame.MOUSEBUTTONDOWN, at), pygame.Event(pygame.MOUSEBUTTONUP, at))
    driver.type("#")
    assert form.name == name


def test_a_drag_selects(driver, form):
    driver.drag((10 + driver.ui.text_width("Ada"), 20), (600, 300))
    driver.type("#")
    assert form.name == "Ada#"


def test_a_composition_is_shown_and_counts_only_once_it_is_handed_over(driver, form):
    driver.key("end")
    before = driver.ui.caret
    after_name = Rect(before.right, 5, 30, 30)
    driver.send(pygame.Event(pygame.TEXTEDITING, text="nih", start=3, length=0))
    driver.key("backspace")
    assert form.name == "Ada von Zoë" and driver.ui.caret.x == 10 + driver.ui.text_width("Ada von Zoënih")
    assert pygame.mask.from_threshold(driver.ui.surface.subsurface(after_name), kit.theme.TEXT, (60,) * 3).count() > 80
    driver.type("日本")
    assert form.name == "Ada von Zoë日本"


def test_text_input_is_on_only_while_an_entry_has_the_focus(driver, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", lambda rect: calls.append(Rect(rect)))
    driver.show(Form(driver.app))
    assert calls == []
    driver.click("Name")
    assert calls == ["on", driver.ui.caret] and Rect(0, 0, 300, 40).contains(driver.ui.caret)
    driver.key("tab")
    assert calls[2:] == ["off"]
    driver.click("Name")
    driver.app.push(Form(driver.app))
    driver.step()
    assert calls[3::2] == ["on", "off"]
