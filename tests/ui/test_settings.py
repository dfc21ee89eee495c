import json

import pytest

from game.ui.settings import Settings, load_settings, save_settings


def test_settings_come_back_as_saved(tmp_path):
    settings = Settings(speed=2.0, mute=True, scale=150, names=("Zoë", "Жанна"))
    save_settings(settings, tmp_path / "new" / "settings.json")
    assert load_settings(tmp_path / "new" / "settings.json") == (settings, "")
    assert [path.name for path in (tmp_path / "new").iterdir()] == ["settings.json"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor_reads_the_same(tmp_path, encoding):
    (tmp_path / "settings.json").write_text('{"format": 1,\r\n"speed": 2}', encoding)
    assert load_settings(tmp_path / "settings.json") == (Settings(speed=2.0), "")


@pytest.mark.parametrize(
    "damaged",
    [b"", b'{"format": 1, "vol', b"\xff\x00\xfe", b"[]", b"[" * 5000, b'{"format": 2}']
    + [json.dumps({"format": 1} | bad).encode() for bad in ({"volume": 900}, {"mute": 1}, {"names": [1]})],
    ids=lambda data: repr(data[:30]),
)
def test_damaged_settings_give_the_defaults_and_are_kept(tmp_path, damaged):
    for _ in range(2):
        (tmp_path / "settings.json").write_bytes(damaged)
        settings, message = load_settings(tmp_path / "settings.json")
        assert settings == Settings() and "is kept as" in message
    save_settings(settings, tmp_path / "settings.json")
    assert [path.read_bytes() for path in tmp_path.glob("settings-old-*")] == [damaged, damaged]


def test_settings_that_cannot_be_written_still_apply(driver, tmp_path):
    from game.ui.dialog import Dialog

    (tmp_path / "home").write_text("a file where the folder should be")
    driver.app.change_settings(volume=5)
    driver.show(Dialog(driver.app, "Title", "Text"))
    assert driver.app.settings.volume == 5 and driver.sees("Settings cannot be kept")
