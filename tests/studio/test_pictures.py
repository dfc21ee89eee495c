"""A game's pictures, in `check`, saves and packs."""

import pytest
from PIL import Image

from game import Match, load_scenario
from game.rules.library import content_of
from game.studio.check import check_scenario
from game.studio.packs.archive import read_archive
from game.studio.packs.packing import pack_game

RULES = """\
language: 1
name: Gallery
players: 2
picture: frame.svg
map: examples/glade.tmx
endings: {over: {title: Over}}
play: [{end: over}]
"""


@pytest.fixture
def game(tmp_path):
    folder = tmp_path / "mine/scenarios/gallery"
    folder.mkdir(parents=True)
    (folder / "scenario.yaml").write_text(RULES)
    (sprites := tmp_path / "mine/sprites").mkdir()
    (sprites / "frame.svg").write_text('<svg width="8" height="8"><image href="photo.webp"/></svg>')
    Image.new("RGB", (8, 8)).save(sprites / "photo.webp")
    return folder


def test_a_linked_picture_travels_in_a_pack_and_a_save(game, tmp_path):
    assert check_scenario(*content_of(game)) == []
    assert "sprites/photo.webp" in read_archive(pack_game(game, tmp_path / "a.lfpack"))[1]
    Match(load_scenario(game), players=2, seed=1).save(tmp_path / "a.lantern")
    assert "sprites/photo.webp" in Match.load(tmp_path / "a.lantern").scenario.content.held


@pytest.mark.parametrize(("file", "warning"), [("photo.webp", True), ("frame.svg", False)])
def test_a_lost_part_is_a_warning_and_a_lost_picture_an_error(game, file, warning):
    (game.parents[1] / "sprites" / file).write_bytes(b"\0\0\0\x18ftypheic")
    [problem] = check_scenario(*content_of(game))
    assert (problem.where.line, problem.warning) == (4, warning) and "export it as JPEG" in problem.message
