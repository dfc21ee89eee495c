"""A content folder or a pack reads the same after it has been through other computers."""

import shutil
import unicodedata
import zipfile

import pytest

from game import Match, load_scenario
from game.engine.saves import store
from game.files.content import Content
from game.files.problems import Where
from game.studio.check import check_path
from game.studio.making import Identity, new_game
from game.studio.packs import archive, install_pack, pack_game, remove_pack
from game.studio.watching import Watch
from game.tiled import load_board

pytestmark = pytest.mark.usefixtures("home")
SIDE = bytes.fromhex("0005160700020000")


def apart(text):
    return unicodedata.normalize("NFD", text)


def through_a_mac(root):
    for path in sorted(root.rglob("*"), reverse=True):
        path = path.rename(path.with_name(apart(path.name)))
        path.with_name(f"._{path.name}").write_bytes(SIDE)
        path.with_name(".DS_Store").write_bytes(SIDE)


def test_side_files_and_decomposed_accents_change_nothing(tmp_path, edit, run):
    game = new_game("grid", Identity("mine"), root := tmp_path / "g")
    (game / "règles").mkdir()
    (game / "looks.yaml").rename(game / "règles/décor.yaml")
    edit(game / "scenario.yaml", "looks.yaml", "règles/décor.yaml")
    (root / "maps/garden.tmx").rename(root / "maps/forêt.tmx")
    edit(game / "scenario.yaml", "garden.tmx", "forêt.tmx")
    clean = archive.read_archive(pack_game(game))[1]
    through_a_mac(root)
    assert run("check", root) == (0, "No problems found.\n")
    assert archive.read_archive(pack_game(game))[1] == clean
    edit(game / "scenario.yaml", "dash - load(me)", "dash - lod(me)")
    assert "lod" in check_path(root / "maps" / apart("forêt.tmx"))[0].message


@pytest.mark.parametrize(("stored", "asked"), [("é/ü.wav", apart("é/ü.wav")), (apart("é/ü.wav"), "é/ü.wav")])
def test_a_name_finds_its_file_however_accents_are_stored(tmp_path, stored, asked):
    (tmp_path / stored).parent.mkdir()
    (tmp_path / stored).write_bytes(b"1")
    for content in (Content([tmp_path]), Content([], {stored: b"1"})):
        assert content.read(asked, Where("")) == b"1" and len(content.names_in(asked.partition("/")[0])) == 1
    (watch := Watch([tmp_path])).add([asked])
    (tmp_path / stored).write_bytes(b"22")
    assert watch.changed() == {asked}


def test_side_files_are_not_saves_and_leave_a_folder_empty(tmp_path, home):
    (tmp_path / "g").mkdir()
    (tmp_path / "g/.DS_Store").write_bytes(SIDE)
    game = new_game("grid", Identity("mine"), tmp_path / "g")
    (home / "saves").mkdir(parents=True)
    Match(load_scenario(game), 2, 1, {}).save(home / "saves/a.lantern")
    through_a_mac(home)
    assert [listed.path.name for listed in store.list_saves()] == ["a.lantern"]


@pytest.mark.parametrize("name", ["scenario.yml", "scenario.yaml.txt", "scenario", "senario.yaml", "scenario 2.YAML"])
def test_misnamed_rules_are_named(mine, run, name):
    root, file = mine.parent.parent, (mine / "scenario.yaml").rename(mine / name)
    for command in (("check", root), ("check", mine), ("check", file), ("simulate", root), ("pack", mine)):
        status, printed = run(*command)
        assert status == 1 and name in printed and 'call the file "scenario.yaml"' in printed
    assert 'call the file "scenario.yaml"' in run("check", root / "maps/garden.tmx")[1]


def test_rules_that_nothing_reads_are_named_beside_a_sound_game(mine):
    root = mine.parent.parent
    shutil.copytree(mine, root / "scenarios/other")
    (root / "scenarios/other/scenario.yaml").rename(root / "scenarios/other/scenario.yml")
    unread = {
        "scenario.yaml": "scenarios/ID/scenario.yaml",
        "scenarios/deep/er/scenario.yaml": "scenarios/ID/scenario.yaml",
        "scenarios/third/game.yaml": 'needs a "scenario.yaml"',
        "scenarios/mine/more/items.YAML": '"include"',
        "scenarios/mine/cards.csv": '"from"',
        "scenarios/mine/lessons/a.yml": 'end the name in ".yaml"',
        "scenarios/mine/examples/b.yaml.txt": 'end the name in ".yaml"',
        "scenarios/mine/lesson/c.yaml": 'called "lessons"',
        "scenarios/mine/examples/old/d.yaml": 'called "examples"',
    }
    for name in unread:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("values: {}")
    unread["scenarios/other/scenario.yml"] = 'call the file "scenario.yaml"'
    found = {p.where.file.replace("\\", "/").partition("/")[2]: p.message for p in check_path(root)}
    assert found.keys() == unread.keys()
    assert [name for name, words in unread.items() if words not in found[name]] == []


def test_checking_a_map_tells_of_a_game_that_could_not_be_read(mine):
    (mine / "scenario.yaml").write_text("map: [garden.tmx")
    assert '"mine" was not checked' in check_path(mine.parent.parent / "maps/garden.tmx")[0].message


def test_two_objects_with_one_id_both_count_unless_a_property_points_at_it(tmp_path):
    region = '<object id="1" name="{}" type="region" x="{}" y="0" width="40" height="40"/>'
    text = (
        '<map width="2" height="1" tilewidth="40" tileheight="40"><properties><property name="board" value="regions"/>'
        f"</properties><objectgroup>{region.format('Barn', 0)}{region.format('Orchard', 40)}</objectgroup></map>"
    )
    (path := tmp_path / "a.tmx").write_text(text)
    assert [(p.warning, "same id" in p.message) for p in check_path(path)] == [(True, True)]
    assert [space.id for space in load_board(Content([tmp_path]), "a.tmx", Where("")).spaces] == ["barn", "orchard"]
    path.write_text(text.replace("</properties>", '<property name="home" type="object" value="1"/></properties>'))
    error = check_path(path)[0]
    assert not error.warning and all(word in error.message for word in ('"home"', "Barn", "Orchard"))


class Unmarked(zipfile.ZipInfo):
    """Its name is stored as these bytes, with no word of their encoding."""

    def _encodeFilenameFlags(self):
        return self.orig_filename.encode("cp437"), self.flag_bits


ZIPPERS = {
    "Finder": ("maps/forêt.txt", lambda name: apart(f"Mon été/{name}").encode()),
    "Explorer in Russia": ("maps/лес.txt", lambda name: f"игра/g/{name}".encode("cp866")),
    "Explorer in Japan": ("maps/表.txt", lambda name: f"g/{name}".encode("cp932")),
    "PowerShell": ("maps/forêt.txt", lambda name: name.replace("/", "\\").encode("cp850")),
}


@pytest.mark.parametrize(("name", "stored"), ZIPPERS.values(), ids=ZIPPERS)
def test_a_pack_zipped_again_reads_the_same(tmp_path, name, stored):
    pack, files = archive.Pack("g", "G", "", ""), {name: b"1", "scenarios/g/scenario.yaml": b"2"}
    (path := tmp_path / "g.lfpack").write_bytes(archive.archive_of(pack, files))
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(tmp_path / "g.zip", "w") as new:
        for own in old.namelist():
            new.writestr(Unmarked(stored(own).decode("cp437")), old.read(own))
        for side in (stored("maps/.DS_Store"), stored("Thumbs.db"), b"__MACOSX/g/._pack.json"):
            new.writestr(Unmarked(side.decode("cp437")), SIDE)
    assert archive.read_archive(tmp_path / "g.zip") == (pack, files)


def test_side_files_are_no_edits_to_an_installed_pack(mine, home):
    install_pack(pack_game(mine))
    through_a_mac(home / "games")
    assert remove_pack("mine") is None
