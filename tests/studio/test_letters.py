"""A game's fonts and letters, in `check`, packs and saves."""

import shutil

import pytest

from game import Match, load_scenario
from game.files.fonts.own import OwnFonts
from game.rules.library import content_of
from game.studio.check import check_scenario
from game.studio.making import Identity, new_game
from game.studio.packs.archive import read_archive
from game.studio.packs.packing import pack_game
from tests.tiny_font import tiny_font

RULES = """\
language: 1
name: Inn  # 旅
players: 2
kinds: {card: {form: card}}
pieces: {from: cards.csv}
endings: {over: {title: "Ǎ \\u738B\\u200f"}}
play: [{say: 王小明}, {end: over}]
"""
ADVICE = 'put a .ttf or .otf font that has {} in "fonts/", beside "scenarios/"'


@pytest.fixture
def inn(tmp_path, system_fonts):
    (folder := tmp_path / "inn/scenarios/inn").mkdir(parents=True)
    (tmp_path / "inn/fonts").mkdir()
    (folder / "scenario.yaml").write_text(RULES, encoding="utf-8")
    (folder / "cards.csv").write_text("Id,Name\na,Ace\nb,א", encoding="utf-16")
    return folder


def add_font(folder, name, data):
    (folder.parent.parent / "fonts" / name).write_bytes(data)


def warnings(folder):
    problems = check_scenario(*content_of(folder))
    assert all(problem.warning for problem in problems)
    return [(problem.where.line, problem.message) for problem in problems]


def test_check_tells_letters_that_no_font_has_from_those_that_only_this_computer_has(inn, system_fonts):
    (system_fonts / "any.ttf").write_bytes(tiny_font("א"))
    here = 'only this computer\'s fonts have "א" (U+05D0 HEBREW LETTER ALEF), so another may show a box; '
    nowhere = 'no font has "王" (U+738B CJK UNIFIED IDEOGRAPH-738B) and 2 more in this file (小 明), so players will '
    assert warnings(inn) == [(3, here + ADVICE.format("it")), (6, f"{nowhere}see boxes; {ADVICE.format('them')}")]
    add_font(inn, "own.otf", tiny_font("א王小明"))
    assert warnings(inn) == []


def test_check_finds_a_letter_in_the_name_of_a_space(tmp_path, system_fonts, edit):
    folder = new_game("regions", Identity("mine"), tmp_path / "mine")
    line = edit(next((tmp_path / "mine/maps").rglob("*.tmx")), 'name="Gull Point', 'name="Gull Point ♞')
    assert [(at, message[:15]) for at, message in warnings(folder)] == [(line, 'no font has "♞"')]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.ttf", b"<html>", "is not a TrueType or OpenType font; get the font as a .ttf or .otf file"),
        ("a.ttf", tiny_font("王")[:-9], "is damaged or cut short; get the font again"),
        ("a.ttf", tiny_font(""), "is damaged, or has no letters that can be drawn; get the font again"),
        ("a.woff2", b"wOF2", "is a font for web pages; get it as a .ttf or .otf file"),
    ],
    ids=["page", "cut", "empty", "web"],
)
def test_check_says_why_a_font_is_not_used(inn, name, data, cause):
    add_font(inn, "own.ttf", tiny_font("א王小明"))
    add_font(inn, name, data)
    assert warnings(inn) == [(1, f'"fonts/{name}" {cause}')]


def test_a_font_travels_in_a_pack_with_its_licence_and_in_a_save(inn, tmp_path):
    files = {"own.ttf": tiny_font("א王小明"), "OFL.txt": b"Free"}
    for name, data in {**files, "broken.ttf": b"", "._own.ttf": b""}.items():
        add_font(inn, name, data)
    _, packed = read_archive(pack_game(inn, tmp_path / "inn.lfpack"))
    assert {name[6:]: data for name, data in packed.items() if name.startswith("fonts/")} == files
    Match(load_scenario(inn), 2, 1).save(tmp_path / "inn.lfsave")
    shutil.rmtree(tmp_path / "inn")
    assert OwnFonts(Match.load(tmp_path / "inn.lfsave").scenario.content).usable["fonts/own.ttf"].has("王")
