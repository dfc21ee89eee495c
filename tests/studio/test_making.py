"""Starters, copies, variants, the Tiled project and `render`."""

import json
import subprocess
from pathlib import Path

import pygame
import pytest

from game import ScenarioError, load_scenario
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import find_scenarios, load_from
from game.studio.check import check_path
from game.studio.making import STARTERS, Identity, copy_game, free_id, make_variant, new_game
from game.studio.making.tiled_project import PROJECT, tiled_project
from game.studio.places import scenario_for

pytestmark = pytest.mark.usefixtures("home")


@pytest.mark.parametrize("starter", STARTERS)
def test_a_starter_is_clean_and_plays_to_a_winner(starter, run, story):
    assert run("new", starter, "Моя игра 1")[0] == 0
    assert check_path("Моя игра 1") == []
    assert run("examples", "Моя игра 1")[0] == 0
    scenario = load_scenario("Моя игра 1")
    assert (scenario.id, scenario.about.name) == ("my_game", "Моя игра 1")
    for players in scenario.about.players:
        assert all(story(scenario, players, level)[1].winners for level in ("normal", "random"))
    assert "starter" not in [found.id for found in find_scenarios()]


def test_a_copy_needs_no_built_in_file_and_is_in_the_menu(home):
    identity = Identity("woods", 'No: "#1" {x}\u2028', "Zoë", "1.10")
    copy_game("forest", identity)
    about = load_from(Content([home / "games/woods"]), "scenarios/woods").about
    assert (about.name, about.author, about.version) == (identity.name.strip(), "Zoë", "1.10")
    assert [found.id for found in find_scenarios() if not found.shipped] == ["woods"]


def test_a_copy_brings_tiles_that_are_not_placed(mine, edit):
    edit(mine.parent.parent / "maps/garden.tmx", ",6,", ",0,")
    assert (copy_game(mine, Identity("two")).parent.parent / "sprites/garden/stump.svg").is_file()


def test_a_variant_plays_like_its_original(mine, story):
    for number, original in enumerate([mine, "variant_0"]):
        variant = load_scenario(make_variant(original, Identity(f"variant_{number}")))
        assert story(variant, most=60) == story(load_scenario(original), most=60)
    ids = [found.id for found in find_scenarios()]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize("id", ["forest", "../up", "Big", "", "if", "a b", " a"])
def test_an_id_that_is_taken_or_unfit_is_refused(id, home):
    with pytest.raises(ScenarioError, match="id"):
        copy_game("forest", Identity(id))
    assert not home.exists()


def test_free_ids_avoid_those_in_use():
    assert [free_id(name) for name in ("Forest", "9 Men's Café", "森")] == ["forest_2", "men_s_cafe", "my_game"]


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for folder in (tmp_path, tmp_path / "notes.txt", tmp_path / "notes.txt/below"):
        with pytest.raises(ScenarioError):
            new_game("grid", Identity("game"), folder)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("notes.txt", "mine")]


def test_the_working_folder_may_be_filled(run):
    assert run("new", "grid", ".")[0] == 0
    assert check_path(".") == []


@pytest.mark.parametrize(("starter", "has_map"), [("grid", True), ("cards", False)])
def test_new_points_to_tiled_only_where_there_is_a_map(starter, has_map, run):
    assert ("in Tiled" in run("new", starter, "mine")[1]) == has_map


def test_the_shipped_tiled_project_is_current():
    assert json.loads((shipped_folder() / PROJECT).read_bytes()) == json.loads(tiled_project(this_computer=False))


def test_tileds_check_command_runs(mine):
    root = mine.parent.parent
    check = json.loads((root / PROJECT).read_bytes())["commands"][0]
    words = [str(root / "maps/garden.tmx") if word == "%mapfile" else word for word in check["arguments"].split()]
    done = subprocess.run([check["command"], *words], cwd=check["workingDirectory"], capture_output=True, check=True)
    assert done.stdout.strip() == b"No problems found."


def test_a_map_stands_for_its_scenario(mine):
    map = mine.parent.parent / "maps/garden.tmx"
    assert scenario_for(str(map)) == mine
    with pytest.raises(ScenarioError, match=r"map: other\.tmx"):
        scenario_for(str(map.rename(map.with_name("other.tmx"))))


def test_render_draws_a_map_at_its_own_size(mine, run):
    map = mine.parent.parent / "maps/garden.tmx"
    assert run("render", map, "--out", "сад.png")[0] == 0
    picture = pygame.image.load(Path("сад.png"))
    assert picture.size == (9 * 128, 9 * 128)
    assert picture.get_at((128 + 5, 5)) == pygame.Color("#60904a")
    assert [run("render", map, "--out", out)[0] for out in (map, "no/folder.png")] == [1, 1]
