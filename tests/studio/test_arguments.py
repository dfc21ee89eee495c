"""What a command takes its arguments to mean, and what it says of wrong ones."""

import json
from pathlib import Path

import pytest

from game.studio.making import Identity, make_variant, new_game

pytestmark = pytest.mark.usefixtures("home")
ONE_GAME = "--games", 1, "--workers", 1


def test_the_folder_being_edited_comes_before_its_installed_pack(run, edit):
    folder = new_game("grid", Identity("mine"), Path("mine"))
    assert run("pack", "mine")[0] == run("install", "mine.lfpack")[0] == 0
    edit(folder / "scenario.yaml", "minutes: 10", "minutes: ten")
    for command in (["check"], ["examples"], ["pack"], ["conform"], ["play"], ["simulate", *ONE_GAME]):
        status, printed = run(*command, "mine")
        assert status == 1 and 'found "ten"' in printed and 'Using the folder "mine" here' in printed


def test_a_folder_with_no_game_does_not_hide_an_id(run):
    Path("forest").mkdir()
    assert json.loads(run("simulate", "forest", *ONE_GAME, "--json")[1])["players"] == 5


def test_a_folder_of_several_games_lists_them(mine, run):
    make_variant(mine, Identity("other"), Path("two"))
    status, printed = run("examples", "two")
    assert status == 1 and "holds several games" in printed and str(Path("two/scenarios/other_base")) in printed


def test_a_pack_with_no_version_is_named_without_one(mine, run, edit):
    edit(mine / "scenario.yaml", "version:", "# version:")
    edit(mine / "scenario.yaml", "\nname:", "\nname: Mine\n# name:")
    run("pack", mine)
    assert run("install", "mine.lfpack")[1].startswith('Installed "Mine". Play')
    assert run("install", "mine.lfpack") == (
        1,
        'mine.lfpack: "Mine" is installed already; to replace it with this one, add --update\n',
    )


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("simulate forest --bots hrad", 'bots: there is no bot "hrad"'),
        ("uninstall nothing", "nothing: no pack"),
        ("install --update", "--update: name the pack"),
    ],
)
def test_an_argument_has_no_line_number(run, line, start):
    status, printed = run(*line.split())
    assert status == 1 and printed.startswith(start)


@pytest.mark.parametrize(
    ("line", "words"),
    [("play forest --watch --humans 2", "not allowed with"), ("simulate forest --games x", 'a whole number, not "x"')],
)
def test_arguments_that_make_no_sense_are_refused(run, capsys, line, words):
    with pytest.raises(SystemExit, match="2"):
        run(*line.split())
    assert words in capsys.readouterr().err


def test_a_loose_maps_missing_tileset_is_given_by_its_whole_path(mine, run, tmp_path):
    Path("loose.tmx").write_bytes((mine.parent.parent / "maps/garden.tmx").read_bytes())
    assert f'no file "{tmp_path.resolve() / "garden.tsx"}"' in run("render", "loose.tmx", "--out", "a.png")[1]
