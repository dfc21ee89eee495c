from threading import Thread

import pytest

from game.ui.app import Scene
from game.ui.window import Window


class Faulty(Scene):
    left = False

    def enter(self):
        self.thread = Thread(target=lambda: 1 / 0)

    def update(self, dt):
        if self.thread.ident is None:
            self.thread.start()

    def draw(self, ui):
        pass

    def leave(self):
        self.left = True


def test_an_error_in_another_thread_stops_the_window_without_leaving_its_scenes(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path))
    app = Window()
    scene = Faulty(app)
    app.push(scene)
    with pytest.raises(ZeroDivisionError):
        app.run()
    assert not scene.left
