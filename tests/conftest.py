import gc
import sys
from itertools import count

import pytest

MOST_MEMORY = 1000
"""Megabytes, for each process that runs tests."""
TESTS_BEGUN, BETWEEN_FULL_COLLECTIONS = count(1), 400


def peak_memory():
    if sys.platform == "win32":
        import psutil

        return psutil.Process().memory_info().peak_wset / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


@pytest.fixture(scope="session")
def memory_alarms():
    return []


@pytest.fixture(autouse=True)
def within_memory(memory_alarms):
    """Fails the first test that ends past the limit. A peak never falls, so the later ones would tell nothing."""
    yield
    if (peak := peak_memory()) > MOST_MEMORY and not memory_alarms:
        memory_alarms.append(peak)
        pytest.fail(f"this worker has used {peak:,.0f} MB, here or in earlier tests; the limit is {MOST_MEMORY:,} MB")


@pytest.fixture(autouse=True)
def short_collections(request, monkeypatch):
    """The collector passes over what earlier tests have kept. A worker holds many scenarios, which take it seconds."""
    if next(TESTS_BEGUN) % BETWEEN_FULL_COLLECTIONS == 0:
        gc.unfreeze()
    gc.collect()
    gc.freeze()
    if not request.node.get_closest_marker("real_collector"):
        for name in ("freeze", "unfreeze"):
            monkeypatch.setattr(gc, name, lambda: None)


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test reads the games or settings of whoever runs it, or writes among their saves."""
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path / "home"))


@pytest.fixture
def system_fonts(tmp_path, monkeypatch):
    """An empty folder, which stands for all the computer's fonts."""
    from game.files.fonts import system

    (folder := tmp_path / "system Шрифты").mkdir()
    monkeypatch.setattr(system, "font_folders", lambda: [tmp_path / "no such folder", folder])
    system.forget_system_fonts()
    yield folder
    system.forget_system_fonts()
