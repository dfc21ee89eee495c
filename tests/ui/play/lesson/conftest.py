"""`learner` takes a lesson in the window, going only by what the coach says and points at."""

import pytest

from game.ui.board import Target
from game.ui.kit import paint
from game.ui.play import PlayScene
from game.ui.play.answering.guard import TAPPING
from game.ui.play.lesson.leading import next_clicks


class Learner:
    def __init__(self, driver, person):
        self.driver, self.app, self._person = driver, driver.app, person
        self.app.change_settings(speed=4.0, reduced_motion=True, mute=True)

    @property
    def scene(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, PlayScene))

    @property
    def hands(self):
        return self._person(self.driver, self.scene)

    @property
    def step(self):
        return self.scene.host.step

    def open(self, host):
        self.app.push(PlayScene(self.app, host))
        self.catch_up()

    def catch_up(self):
        """Goes through all that is being shown, until the coach speaks."""
        for _ in range(500):
            if not isinstance(self.app.scene, PlayScene):
                self.hands.dismiss()
            elif self.scene.flow.playback.stopped:
                self.hands.skip()
            elif self.scene.coach.ready and self.driver.find("lesson:back"):
                self.scene.input.guard.update(TAPPING)
                self.scene.board.skip()
                self.app.redraw()
                return self.driver.step()
            elif self.scene.flow.playback.busy:
                self.scene.flow.skip()
                self.scene.update(1)
            else:
                self.driver.step(1)
        raise AssertionError(f"the coach never speaks; the screen says {self.driver.texts()}")

    def check_screen(self):
        """The step is said in full, and what it points at is in sight and clear of the panel and of a fight."""
        coach, ui = self.scene.coach, self.driver.ui
        assert not self.step.fault
        assert [box.shortened for box in ui.texts if box.text == self.step.text] == [False]
        assert coach.places or not coach.spots, f"step {self.step.number} points at {coach.spots}, out of sight"
        assert ui.widget("lesson").rect.collidelist(coach.places) < 0
        assert not self.scene.fight.rect or self.scene.fight.rect.collidelist(coach.places) < 0

    def go_on(self):
        """Reads on, or makes one decision."""
        before = self.step.trail
        for _ in range(40):
            if self.step.trail != before:
                return self.catch_up()
            if not self.step.moves:
                self.hands.press("lesson:next")
            elif isinstance(spot := next_clicks(self.scene.flow.answer)[0], Target):
                self.hands.point(spot)
            elif spot.endswith((":more", ":less")):
                self.hands.nudge(spot.rpartition(":")[0], spot.endswith(":more"))
            else:
                self.hands.press(spot)
        raise AssertionError(f"step {self.step.number} cannot be done; the screen says {self.driver.texts()}")

    def finish(self):
        while not self.step.done:
            self.check_screen()
            self.go_on()


@pytest.fixture(autouse=True)
def unpainted_boxes(monkeypatch):
    """Where things lie does not depend on their paint."""
    for name in ("box", "halo", "fill"):
        monkeypatch.setattr(paint, name, lambda *_, **__: None)


@pytest.fixture
def learner(driver, person, unpainted_board):
    return Learner(driver, person)


@pytest.fixture
def clicker(driver, mouse, unpainted_board):
    return Learner(driver, mouse)
