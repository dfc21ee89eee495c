"""A pack carries a game to a friend, and a bad one writes nothing."""

import json
import random
import zipfile
from contextlib import suppress

import pytest

from game import ScenarioError, load_scenario
from game.studio.making import Identity, make_variant
from game.studio.making.tiled_project import PROJECT
from game.studio.packs import Pack, archive, install_pack, installed_packs, pack_game, remove_pack

pytestmark = pytest.mark.usefixtures("home")


def rewritten(path, change):
    with zipfile.ZipFile(path) as old:
        files = change({name: old.read(name) for name in old.namelist()})
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for name, data in files.items():
            new.writestr(name, data)
    return path


def test_a_pack_is_installed_updated_and_removed(mine, edit, home, story):
    assert install_pack(pack_game(mine)) == (Pack("mine", "Mine", "Anonymous", "0.1"), None)
    assert story(load_scenario("mine")) == story(load_scenario(mine))
    edit(mine / "scenario.yaml", '"0.1"', '"0.2"')
    with pytest.raises(ScenarioError, match="--update"):
        install_pack(pack_game(mine))
    install_pack(pack_game(mine), update=True)
    assert installed_packs()["mine"].version == "0.2"
    assert remove_pack("mine") is None
    assert list((home / "games").iterdir()) == []


def test_edits_to_an_installed_game_outlive_it(mine, home):
    install_pack(pack_game(mine))
    (home / "games/mine/notes.txt").write_text("my idea")
    assert (remove_pack("mine") / "notes.txt").read_text() == "my idea"


def test_a_designers_own_game_is_never_replaced_or_removed(mine):
    pack = pack_game(mine)
    make_variant("forest", Identity("mine"))
    with pytest.raises(ScenarioError, match="has the id"):
        install_pack(pack, update=True)
    with pytest.raises(ScenarioError, match="no pack"):
        remove_pack("mine")
    assert load_scenario("mine").about.players == (5,)


def test_built_in_files_are_left_out():
    with zipfile.ZipFile(pack_game(make_variant("forest", Identity("quick")))) as pack:
        assert [name for name in pack.namelist() if name != PROJECT] == ["pack.json", "scenarios/quick/scenario.yaml"]


def test_packing_catches_failing_examples_and_files_outside(mine, edit, tmp_path):
    edit(mine / "scenario.yaml", "dash - load(me)", "dash")
    with pytest.raises(ScenarioError, match="should be refused"):
        pack_game(mine)
    edit(mine / "scenario.yaml", "garden/cover.svg", "../../cover.svg")
    with pytest.raises(ScenarioError, match="outside the content folder"):
        pack_game(mine)
    assert not list(tmp_path.glob("*.lfpack"))


def test_packing_catches_a_link_to_a_file_outside(mine, tmp_path):
    picture = mine.parent.parent / "sprites/garden/acorn.svg"
    with suppress(OSError):
        picture.symlink_to(picture.rename(tmp_path / "acorn.svg"))
    if not picture.is_symlink():  # Wine reports success and makes none
        pytest.skip("this account cannot make links")
    with pytest.raises(ScenarioError, match="link that leads outside"):
        pack_game(mine)


def test_packing_overwrites_only_a_pack(mine):
    with pytest.raises(ScenarioError, match="is no pack"):
        pack_game(mine, mine / "looks.yaml")


def adding(name, data=b"x"):
    return lambda files: files | {name: data}


BAD = {
    "up": (adding("../a.txt"), "leads outside"),
    "backslash": (adding("maps\\..\\..\\a.txt"), "leads outside"),
    "root": (adding("/a.txt"), "leads outside"),
    "drive": (adding("C:a.txt"), "leads outside"),
    "device": (adding("maps/nul.txt"), "cannot use"),
    "program": (adding("maps/a.js"), "not of a kind"),
    "case": (adding("maps/GARDEN.tmx"), "clashes"),
    "file as folder": (adding("maps/garden.tmx/a.txt"), "clashes"),
    "built-in id": (adding("scenarios/forest/scenario.yaml"), "built-in"),
    "broken rules": (adding("scenarios/mine/looks.yaml", b"looks: ["), "looks.yaml"),
    "later": (adding("pack.json", b'{"format": 2}'), "update Lanternfall"),
    "no manifest": (adding("pack.json", b"[]"), "not a pack"),
    "id": (adding("pack.json", b'{"format":1,"id":"..","name":"","author":"","version":"","files":[]}'), "has no"),
    "huge": (lambda files: files | {"a.txt": bytes(33 << 20)}, "32 MB"),
}


@pytest.mark.parametrize(("change", "words"), BAD.values(), ids=BAD)
def test_a_bad_pack_is_refused_with_nothing_written(mine, home, change, words):
    with pytest.raises(ScenarioError, match=words):
        install_pack(rewritten(pack_game(mine), change))
    assert not home.exists()


def test_too_many_files_are_refused(mine, monkeypatch):
    pack = pack_game(mine)
    monkeypatch.setattr(archive, "MOST_FILES", 3)
    with pytest.raises(ScenarioError, match="at most 3 files"):
        install_pack(pack)


def test_a_damaged_pack_is_refused_or_reads_the_same(mine):
    pack, chance = pack_game(mine), random.Random(1)
    whole, (_, files), refused = pack.read_bytes(), archive.read_archive(pack), 0
    for number in range(200):
        at = chance.randrange(len(whole))
        pack.write_bytes(whole[:at] + (bytes([whole[at] ^ 0x55]) + whole[at + 1 :] if number % 4 else b""))
        try:
            assert archive.read_archive(pack)[1] == files
        except ScenarioError:
            refused += 1
    assert refused > 150


def test_a_strangers_tiled_commands_are_replaced(mine, home):
    project = json.dumps({"commands": [{"command": "theirs"}], "propertyTypes": []})
    install_pack(rewritten(pack_game(mine), adding(PROJECT, project)))
    assert "theirs" not in (home / "games/mine" / PROJECT).read_text()
