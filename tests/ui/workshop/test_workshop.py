"""Making, checking, packing and installing games from the menu."""

import shutil
import subprocess

import pygame
import pytest

from game.files.home import home_folder
from game.rules import library
from game.studio.making import Identity, new_game
from game.studio.packs import installed_packs, pack_game
from game.ui.menus.main import MenuScene
from game.ui.workshop import scene


@pytest.fixture(autouse=True)
def only_one_built_in(monkeypatch):
    """Reading every built-in game after each dialog would be most of these tests' time."""
    whole = library.scenario_folders
    slow = {folder for folder in whole(library.shipped_folder()) if folder.name != "forest"}
    monkeypatch.setattr(library, "scenario_folders", lambda root: [f for f in whole(root) if f not in slow])


def press(driver, *names):
    for name in names:
        driver.click(name)
        driver.settle()


def drop(driver, path):
    driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    driver.settle()


def test_a_new_game_is_made_checked_varied_and_packed(driver, monkeypatch):
    opened = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: opened.append(command[-1]))
    monkeypatch.setattr("os.startfile", lambda folder: opened.append(str(folder)), raising=False)
    driver.show(MenuScene(driver.app))
    press(driver, "Workshop", "New game", "starter:rooms", "Name")
    driver.type("Mäuse <b>")
    press(driver, "Author")
    driver.type("Ada")
    assert driver.faults() == []
    press(driver, "Make it")
    root = home_folder() / "games/mause_b"
    assert (root / "maps/cellar.tmx").exists()
    assert driver.sees("mause_b  ·  Ada  ·  v0.1")
    press(driver, "Show the folder", "Check")
    assert opened == [str(root)]
    assert driver.sees("Mäuse <b> passes")
    press(driver, "OK", "Pack")
    assert (home_folder() / "packs/mause_b.lfpack").exists()
    press(driver, "OK", "Make a variant", "Make it")
    assert "extends" in (driver.app.scene.chosen / "scenario.yaml").read_text("utf-8")
    press(driver, "game:forest", "Copy this game", "Make it")
    assert (driver.app.scene.chosen.parent.parent / "maps/forest.tmx").exists()
    rules = root / "scenarios/mause_b/scenario.yaml"
    rules.write_text(rules.read_text("utf-8").replace("- set_up", "- set_upp"), "utf-8")
    press(driver, "game:mause_b", "Check")
    assert driver.sees('did you mean "set_up"')


def test_a_dropped_pack_is_installed_updated_and_removed(driver, tmp_path):
    packs = [
        pack_game(new_game("grid", Identity("gift", "Gift", "Bo", version), tmp_path / version), tmp_path / name)
        for version, name in (("1", "one.lfpack"), ("2", "two.lfpack"))
    ]
    menu = driver.show(MenuScene(driver.app))
    drop(driver, packs[0])
    press(driver, "Cancel")
    assert installed_packs() == {}
    drop(driver, packs[0])
    press(driver, "Install")
    assert driver.app.scene is menu
    assert driver.sees("gift  ·  Bo  ·  v1")
    press(driver, "Workshop", "Update", "Path")
    driver.type(str(packs[1]))
    driver.key("return")
    driver.settle()
    press(driver, "Update")
    assert driver.sees("gift  ·  Bo  ·  v2")
    assert driver.faults(may_shorten=[str(tmp_path)]) == []
    press(driver, "Remove", "Remove it")
    assert installed_packs() == {}
    assert not driver.find("game:gift")


@pytest.mark.parametrize(("name", "why"), [("a.lfpack", "damaged"), ("a.txt", "not a pack")])
def test_a_refusal_says_why(driver, tmp_path, name, why):
    driver.show(MenuScene(driver.app))
    (tmp_path / name).write_bytes(b"nonsense")
    drop(driver, tmp_path / name)
    assert driver.sees(why)
    assert not (home_folder() / "games").exists()


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 100), ((1920, 1080), 150)])
def test_a_dozen_games_fit(driver, tmp_path, size, scale):
    first = new_game("grid", Identity("game_a", "A game", "Ada"))
    for letter in "bcdefghijk":
        shutil.copytree(first, first.with_name(f"game_{letter}"))
    driver.show(MenuScene(driver.app))
    driver.resize(size, scale)
    press(driver, "Later games", "Later games")
    assert driver.sees("Games 9 to 12 of 12")
    assert driver.sees("game_k  ·  Ada")
    assert driver.faults() == []
    press(driver, "Workshop", "game:game_k")
    assert isinstance(driver.app.scene, scene.WorkshopScene)
    assert driver.faults(may_shorten=[str(tmp_path)]) == []
