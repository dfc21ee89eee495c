"""Every game in examples/ ships, and gives way to a user's own game of the same id."""

import shutil
from pathlib import Path

import pytest

from game import Match, ScenarioError, load_scenario
from game.cli import main
from game.engine.replaying.carrying import installed_content
from game.files.home import home_folder, shipped_folder
from game.rules.library import find_worked_games, locate
from game.studio.check import check_path
from game.studio.conformance import conform
from game.studio.making import Identity, copy_game, free_id, make_variant, new_game
from game.studio.packs import install_pack, pack_game, remove_pack
from tests.shipped import WORKED
from tools.build_contents import game_files

EXAMPLES = shipped_folder() / "examples"


def saved(scenario, path):
    match = Match(scenario, seed=1)
    match.play(match.legal_moves()[0])
    match.save(path)
    return Match.load(path)


def test_each_is_listed_with_a_picture_and_is_in_the_builds(capsys):
    games, built = find_worked_games(), {Path(path): Path(folder) for path, folder in game_files()}
    assert [found.id for found in games] == WORKED
    assert main(["list"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()][-len(WORKED) :] == WORKED
    for found in games:
        assert locate(found.id) == EXAMPLES / found.id / "scenarios" / found.id
        for path in (found.folder / "scenario.yaml", EXAMPLES / found.id / found.about.picture):
            assert built[path] == "game/shipped" / path.parent.relative_to(shipped_folder())


@pytest.mark.parametrize("id", WORKED)
def test_a_save_opens_with_its_pictures_and_finds_its_game(id, tmp_path):
    opened = saved(load_scenario(id), tmp_path / "a.lfsave").scenario
    assert all(map(opened.content.exists, opened.all_pictures))
    assert installed_content(opened)[0].folders[0] == EXAMPLES / id


@pytest.mark.slow
@pytest.mark.parametrize("id", WORKED)
def test_it_conforms_and_a_copy_and_a_variant_are_sound(id):
    assert [str(failure) for failure in conform(load_scenario(id), 40, every=20, most_moves=10).failures] == []
    assert check_path(copy_game(id, Identity("mine"))) == []
    assert load_scenario(make_variant(id, Identity("other"))).players == load_scenario(id).players


def test_a_users_game_or_pack_of_the_same_id_wins(tmp_path):
    mine = new_game("grid", Identity("hex", "My hex"))
    assert locate("hex") == mine and "hex" not in [found.id for found in find_worked_games()]
    pack, opened = pack_game("hex", tmp_path / "hex.lfpack"), saved(load_scenario("hex"), tmp_path / "a.lfsave")
    shutil.rmtree(home_folder() / "games/hex")
    with pytest.raises(ScenarioError, match="is not installed"):
        installed_content(opened.scenario)
    install_pack(pack)
    assert load_scenario("hex").about.name == "My hex"
    remove_pack("hex")
    assert locate("hex").is_relative_to(EXAMPLES)


def test_a_folder_of_the_same_name_wins(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["new", "grid", "draughts"]) == 0
    assert locate("draughts") == tmp_path.resolve() / "draughts/scenarios/draughts"


def test_the_workshop_does_not_hide_one_by_chance():
    assert free_id("Hex") == "hex_2"
