"""The ids of the shipped games, for tests that go over them all. The worked ones are left to the slow run."""

import pytest

from game.files.home import shipped_folder

MAIN = sorted(path.parent.name for path in shipped_folder().glob("scenarios/*/scenario.yaml"))
WORKED = sorted(path.parent.name for path in shipped_folder().glob("examples/*/scenarios/*/scenario.yaml"))
EVERY_GAME = [*MAIN, *(pytest.param(name, marks=pytest.mark.slow) for name in WORKED)]
