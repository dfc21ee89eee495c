import pytest

from tools import wine
from tools.wine_python import Wine, for_windows


def test_requirements_are_chosen_as_on_windows():
    asked = ["a>=1", "b; sys_platform == 'win32'", "c; os_name != 'nt'", "d; extra == 'x'", "e; python_version<'3.14'"]
    assert for_windows(asked) == {"a>=1", "b", "e"}


def test_it_names_what_the_computer_lacks_for_the_chosen_stages(monkeypatch):
    monkeypatch.setattr(wine.shutil, "which", lambda name: name == "git")
    with pytest.raises(SystemExit, match=r"(?s)lacks.*Wine 8.*Xvfb.*micromamba"):
        wine.main([])
    with pytest.raises(SystemExit) as refusal:
        wine.main(["test", "--", "-k", "play"])
    assert "Wine 8" in str(refusal.value) and "Xvfb" not in str(refusal.value)


def test_a_folder_of_other_files_is_not_taken_for_the_cache(tmp_path):
    (tmp_path / "python").mkdir()
    with pytest.raises(SystemExit, match="new or empty"):
        Wine(tmp_path).prepare()
    assert [path.name for path in tmp_path.iterdir()] == ["python"]
