"""`driver`: a real window on SDL's dummy display, worked by mouse and key events."""

import os
from dataclasses import replace
from itertools import combinations

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
import pytest

from game.ui.board.compositor import Compositor
from game.ui.board.drawing.paper import Paper
from game.ui.kit.tooltip import TOP_LAYER
from game.ui.window import Window

SCREENS = [((1280, 720), 100), ((1920, 1080), 100), ((1920, 1080), 150), ((3840, 2160), 100), ((3840, 2160), 200)]
SCREENS += [((1280, 720), 125), ((1200, 620), 125)]
"""The last has the least room that a scene is ever given."""


class Driver:
    def __init__(self, app):
        self.app = app

    @property
    def ui(self):
        return self.app.ui

    def show(self, scene):
        self.app.push(scene)
        self.step()
        return scene

    def step(self, dt=1 / 60, frames=1):
        for _ in range(frames):
            self.app.step(dt, [])

    def settle(self, dt=0.25, limit=2000):
        """Lets time pass until nothing moves."""
        for _ in range(limit):
            self.step(dt)
            if not self.app.scene.animating:
                return
        raise AssertionError("the scene never came to rest")

    def send(self, *events):
        self.app.step(0, list(events))

    def resize(self, size, scale=None):
        self.app.window.size = size
        if scale is not None:
            self.app.change_settings(scale=scale)
        self.send(*pygame.event.get())

    def find(self, name):
        """The widget with this id, or else this label; or None."""
        return self.ui.widget(name) or next((w for w in self.ui.widgets if w.label == name), None)

    def point(self, target):
        """A point as it is, or the middle of a named widget, which the wheel first brings into sight."""
        if not isinstance(target, str):
            return round(target[0]), round(target[1])
        for _ in range(200):
            widget = self.find(target)
            assert widget, f"no {target!r} among {[w.id for w in self.ui.widgets]}"
            if widget.visible:
                return widget.visible.center
            area = self.ui.widget(widget.scroller).rect
            self.wheel(area.center, 1 if widget.rect.y < area.y else -1)
        raise AssertionError(f"{target!r} is out of reach")

    def hover(self, target, seconds=0):
        self.send(pygame.Event(pygame.MOUSEMOTION, pos=self.point(target), rel=(0, 0), buttons=(0, 0, 0)))
        if seconds:
            self.step(seconds)

    def click(self, target, button=1):
        pos = self.point(target)
        self.send(
            pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(0, 0, 0)),
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=button),
            pygame.Event(pygame.MOUSEBUTTONUP, pos=pos, button=button),
        )

    def drag(self, start, end, button=1):
        start, end = self.point(start), self.point(end)
        held = tuple(int(button == each) for each in (1, 2, 3))
        self.hover(start)
        self.send(
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=button),
            pygame.Event(pygame.MOUSEMOTION, pos=end, rel=(end[0] - start[0], end[1] - start[1]), buttons=held),
            pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=button),
        )

    def wheel(self, target, turn):
        self.hover(target)
        self.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=turn, precise_x=0.0, precise_y=float(turn), flipped=False))

    def key(self, key, mod=0):
        """Presses and releases a key, given as pygame's number or name for it."""
        code = pygame.key.key_code(key) if isinstance(key, str) else key
        fields = {"key": code, "mod": mod, "unicode": chr(code) if 32 <= code < 127 else "", "scancode": 0}
        self.send(pygame.Event(pygame.KEYDOWN, fields), pygame.Event(pygame.KEYUP, fields))

    def type(self, text):
        self.send(*(pygame.Event(pygame.TEXTINPUT, text=letter) for letter in text))

    def tab_to(self, name):
        """With Shift, where that way round is shorter."""
        order, widget = [w.id for w in self.ui.widgets if w.focusable], self.find(name)
        ends = self.ui.attention.focus, widget and widget.id
        ahead = (order.index(ends[1]) - order.index(ends[0])) % len(order) if set(ends) <= set(order) else 0
        for _ in range(300):
            self.key(pygame.K_TAB, pygame.KMOD_LSHIFT if ahead > len(order) / 2 else 0)
            if (widget := self.find(name)) and self.ui.attention.focus == widget.id:
                return
        raise AssertionError(f"Tab never reaches {name!r}")

    def texts(self):
        return [box.text for box in self.ui.texts if box.visible]

    def sees(self, words):
        return any(words in text for text in self.texts())

    def screenshot(self, path):
        pygame.image.save(self.ui.surface, path)

    def faults(self, may_shorten=()):
        """All that overlaps, is cut off or is out of reach. Texts that hold any of `may_shorten` may end in "…"."""
        ui, found = self.ui, []
        widgets = [(f"widget {w.id!r}", w) for w in ui.widgets if w.active]
        texts = [(f"text {t.text!r}", t) for t in ui.texts]
        for name, item in widgets + texts:
            area = ui.widget(item.scroller).rect if item.scroller else None
            across = area and area.left <= item.rect.left and item.rect.right <= area.right
            if not (across if area else ui.rect.contains(item.rect) and item.visible == item.rect):
                found.append(f"{name} is cut off")
        for name, box in texts:
            if not box.room.inflate(2, 2).contains(box.rect):
                found.append(f"{name} spills out of its place")
            if box.shortened and not any(part in box.text for part in may_shorten):
                found.append(f"{name} is shortened")
        pairs = [*combinations(widgets, 2), *combinations(texts, 2)]
        pairs += [(w, t) for w in widgets for t in texts if not w[1].rect.inflate(2, 2).contains(t[1].rect)]
        for (name, one), (other_name, other) in pairs:
            if one.layer == other.layer != TOP_LAYER and one.visible.colliderect(other.visible):
                found.append(f"{name} overlaps {other_name}")
        return found


@pytest.fixture
def driver():
    """A 1280×720 window with no scene yet. Only the tests of the hand-over card turn that on."""
    app = Window((1280, 720))
    app.settings = replace(app.settings, hand_over=False)
    pygame.event.clear()
    yield Driver(app)
    app.close()


@pytest.fixture(
    params=[*SCREENS[:-2], pytest.param(SCREENS[-2], marks=pytest.mark.slow), SCREENS[-1]],
    ids=lambda screen: f"{screen[0][1]}p-{screen[1]}%",
)
def sized_driver(driver, request):
    """`driver` at each window size, at the smallest and the largest scale offered there."""
    driver.app.window.size, scale = request.param
    driver.app.change_settings(scale=scale)
    pygame.event.clear()
    return driver


@pytest.fixture
def unpainted_board(monkeypatch):
    """Saves the time that the map's pixels take. Everything on the board still lies where it would."""
    monkeypatch.setattr(Paper, "__init__", lambda paper, content, drawing, by_piece: None)
    monkeypatch.setattr(Compositor, "draw", lambda picture, stage, camera, marks, effects, pace: None)


@pytest.fixture
def screens():
    """Each window size, with the smallest and the largest scale offered there."""
    return SCREENS
