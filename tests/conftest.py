import pytest


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test reads the games or settings of whoever runs it, or writes among their saves."""
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path / "home"))
