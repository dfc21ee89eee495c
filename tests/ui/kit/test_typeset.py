"""Text in scripts that the built-in fonts lack. What is seen is written from left to right, a letter at a time."""

import subprocess
import sys

import pygame
import pytest
from pygame import Rect

from game.files.content import Content
from game.files.fonts.letters import INVISIBLE
from game.files.fonts.own import OwnFonts
from game.ui import kit
from game.ui.app import Scene
from game.ui.kit import text, theme
from game.ui.kit.typeset.breaks import halves
from game.ui.kit.typeset.shaping import Shaper
from tests.tiny_font import tiny_font

A, B, C, D = "אבגד"
BEH, LAM, ALEF, SHADDA = "بلا\u0651"
FIRST, MIDDLE, LAST, ALONE, LAM_ALEF = "\ufe91\ufe92\ufe90\ufe8f\ufefb"
LETTERS = f"אבגד\u05b8بلا{SHADDA}{FIRST}{MIDDLE}{LAST}{ALONE}{LAM_ALEF}\ufedf\ufee0\ufe8e一二三四。「」가나"
GAME = Content([], {"fonts/own.ttf": tiny_font(LETTERS)})
SANS = theme.Face.SANS


@pytest.fixture(autouse=True)
def own_font(system_fonts):
    text.use_games([GAME])
    yield
    text.use_games([])


def seen(line, names=()):
    """The letter of each glyph that is drawn."""
    glyphs = Shaper(SANS, [OwnFonts(GAME)]).line(line, names).glyphs
    letters = {(glyph.font, glyph.font.get_nominal_glyph(ord(c))): c for glyph in glyphs for c in LETTERS + line + "()"}
    return "".join(letters.get((glyph.font, glyph.id), "") for glyph in glyphs)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (f"Ann gives {A}{B} 3 cards.", f"Ann gives {B}{A} 3 cards."),
        (f"Bid for {A}{B} 12. Click it.", f"Bid for 12 {B}{A}. Click it."),
        (f"{A}{B} rolls 12 and wins", f"{B}{A} rolls 12 and wins"),
        (f"won by {A} {B}, {C}{D} and Ann", f"won by {B} {A}, {D}{C} and Ann"),
        (f"{A}{B} ({C} 12) {D}!", f"!{D} (12 {C}) {B}{A}"),
        (f"{A} {B} Ann (Bo) {C}.", f".{C} Ann (Bo) {B} {A}"),
        (f"Ann {A} {B}.", f".{B} {A} Ann"),
        (f"levels: [1] {A}{B} is 一二", f"levels: [1] {B}{A} is 一二"),
    ],
)
def test_runs_lie_in_reading_order_with_brackets_mirrored(line, expected):
    assert seen(line) == expected


def test_a_players_name_reads_its_own_way_and_does_not_turn_the_sentence():
    assert seen(f"{A} {B} 2 wins!", [f"{A} {B} 2"]) == f"2 {B} {A} wins!"
    assert seen(f"Ann pays {A}{B} 3.", [A + B]) == f"Ann pays {B}{A} 3."
    assert seen(f"so {A} {B} go", [A, B]) == f"so {A} {B} go"
    assert seen(f"Ann Lee {A} 3.", ["Ann Lee"]) == f".3 {A} Ann Lee"


def test_arabic_letters_take_their_joined_forms():
    assert seen(BEH * 3 + " " + BEH) == ALONE + " " + LAST + MIDDLE + FIRST
    assert seen(LAM + ALEF) == LAM_ALEF
    assert seen(f"{BEH}\u200c{BEH}") == ALONE * 2
    assert text.clean(f"{BEH}\u200c{BEH}\u202e") == f"{BEH}\u200c{BEH} "
    assert text.spans(LAM + ALEF, SANS, 40) == [(20, 10), (10, 0)]


def test_every_line_of_a_paragraph_reads_as_the_whole_does():
    room = text.width(f"Annabel {A}.", SANS, 40)
    lines = text.wrap(f"{A}{B}{C}{D} {B}{C}{D} Annabel {A}.", SANS, 40, room)
    assert [seen(line).strip() for line in lines] == [f"{D}{C}{B} {D}{C}{B}{A}", f".{A} Annabel"]


def test_chinese_wraps_between_letters_but_keeps_its_punctuation_and_korean_wraps_at_spaces():
    assert text.wrap("一二三四一", SANS, 40, 60) == ("一二三", "四一")
    assert text.wrap("一二三。四「一」", SANS, 40, 60) == ("一二", "三。四", "「一」")
    assert text.wrap("가 나가나", SANS, 40, 70) == ("가", "나가나")
    assert halves("一二。三 Inn") == [("一", "二。三 Inn"), ("一二。", "三 Inn"), ("一二。三", "Inn")]


def test_no_cut_parts_a_letter_from_its_marks():
    letter = BEH + SHADDA
    for room in range(1, 120, 7):
        for line in (text.shorten(letter * 9, SANS, 40, room), *text.wrap(letter * 9, SANS, 40, room)):
            assert line.strip(INVISIBLE + "…").replace(letter, "") == ""


def ink(line, face, size):
    """The heights of its top and its foot, from the middle of the line."""
    letters = text.render(line, face, size, theme.TEXT)
    return letters.get_bounding_rect(128).move(0, -(letters.height // 2))


@pytest.mark.parametrize("face", [SANS, theme.Face.SERIF])
@pytest.mark.parametrize("size", [16, 40])
def test_fonts_share_a_baseline_and_a_size(face, size):
    text.use_games([Content([], {"fonts/a.ttf": tiny_font("一", 700), "fonts/b.ttf": tiny_font("二", 700, 500, -500)})])
    foot = ink("H", face, size).bottom
    assert (ink("一", face, size).bottom, ink("一", face, size).height) == pytest.approx((foot, size / 2), abs=1)
    assert ink("二", face, size).bottom == pytest.approx(foot + size / 2, abs=1)
    assert text.width("一一", face, size) == size


def test_the_games_font_comes_before_the_systems_and_goes_with_the_game(system_fonts):
    (system_fonts / "any.ttf").write_bytes(tiny_font("一", top=250))
    assert ink("一", SANS, 40).height == pytest.approx(20, abs=1)
    text.use_games([])
    assert ink("一", SANS, 40).height == pytest.approx(10, abs=1)
    assert text.render("二", SANS, 40, theme.TEXT).get_bounding_rect(), "a letter that no font has is a box"


def test_an_emoji_keeps_its_own_colour_and_its_place():
    text.use_games([Content([], {"fonts/a.ttf": tiny_font("🎲一", red=True)})])
    block, letters = ink("🎲", SANS, 40), text.render("🎲", SANS, 40, theme.TEXT)
    assert tuple(block) == pytest.approx(tuple(ink("一", SANS, 40)), abs=1)
    assert letters.get_at(letters.get_bounding_rect().center) == (255, 0, 0, 255)


class Form(Scene):
    name = A + B + C

    def draw(self, ui):
        kit.entry(ui, Rect(0, 0, 300, 40), "Name", self.name, lambda name: setattr(self, "name", name))
        self.placed = ui.paragraph(f"{A}{B} {C}", Rect(0, 50, 300, 40))


def test_the_caret_and_a_paragraph_start_on_the_right(driver):
    form = driver.show(Form(driver.app))
    driver.click("Name")
    driver.key("end")
    left = driver.ui.caret.x
    driver.key("home")
    assert driver.ui.caret.x - left == pytest.approx(1.5 * theme.BODY.size, abs=1)
    driver.key(pygame.K_LEFT)
    assert driver.ui.caret.x - left == pytest.approx(theme.BODY.size, abs=1)
    driver.click((left + theme.BODY.size / 2, 20))
    driver.type(D)
    assert (form.name, form.placed.right) == (A + B + D + C, 300)


@pytest.mark.slow
def test_common_letters_need_neither_library_nor_a_search_for_fonts():
    script = (
        "import sys; from game.ui.kit import text, theme;"
        "text.render(text.wrap('Zo\\xeb \\u2026', theme.Face.SANS, 20, 99)[0], theme.Face.SANS, 20, theme.INK);"
        "sys.exit(bool({'uharfbuzz', 'bidi', 'game.files.fonts.system'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=False).returncode == 0
