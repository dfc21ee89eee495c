import random
import sys
from contextlib import suppress

import pytest

from game.files.content import Content
from game.files.fonts import own, system
from game.files.fonts.built_in import FAMILIES, is_common
from game.files.fonts.letters import letters_of, whole_letters
from game.files.fonts.system import system_font
from game.files.fonts.typeface import Typeface, built_in
from tests.tiny_font import tiny_font


@pytest.mark.parametrize("name", [*FAMILIES, "SourceSansPro-Semibold"])
def test_every_built_in_font_has_the_common_letters(name):
    common = [ord(letter) for letter in map(chr, range(0x2300)) if is_common(letter)]
    assert set(common) <= set(built_in(name).face.unicodes)


@pytest.mark.parametrize(
    "letters", [["عَ", "لِ", "يّ"], ["שָׁ", "ל"], ["น้ำ", "ใ"], ["क्ष", "त्रि", "य"], ["👩🏽\u200d🚀", "🇯🇵", "🇰🇷", "x"]]
)
def test_a_letter_keeps_its_marks(letters):
    assert letters_of("".join(letters)) == letters
    assert whole_letters("".join(letters), len(letters[0]) - 1) == ""
    assert whole_letters("".join(letters), len(letters[0])) == letters[0]


def test_the_system_font_is_the_likeliest_that_has_the_letter_in_the_nearest_weight(system_fonts):
    (system_fonts / "deep").mkdir()
    (system_fonts / "Broken.ttf").write_bytes(b"\0\1\0\0 and no more")
    files = {"Aardvark.ttf": ("א王ก", 100), "segoeui.ttf": ("א", 400), "segoeuib.ttf": ("א", 700)}
    files |= {"msyh.ttc": ("王", 410), "deep/YuGothM.TTC": ("王", 500), "LastResort.otf": ("ก한", 400)}
    for name, font in files.items():
        (system_fonts / name).write_bytes(tiny_font(*font))
    asked = [("א", 400), ("א", 700), ("王", 400, "zh-Hans"), ("王", 400, "ja"), ("ก", 400)]
    assert [system_font(*question).weight for question in asked] == [400, 700, 410, 500, 100]
    assert system_font("한") is None


@pytest.mark.parametrize(
    ("platform", "folder"),
    [("win32", "X:/W/Fonts"), ("darwin", "/System/Library/Fonts"), ("linux", "/usr/share/fonts")],
)
def test_each_system_has_its_folders(monkeypatch, platform, folder):
    monkeypatch.setenv("WINDIR", "X:/W")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        folders = system.font_folders()
    assert folders[0].as_posix() == folder


def test_fonts_past_the_limits_are_not_used(monkeypatch):
    font = tiny_font("王")
    fonts = own.OwnFonts(Content([], {f"fonts/{n:02}.ttf": font for n in range(17)}))
    assert (len(fonts.usable), [problem.where.file for problem in fonts.problems]) == (16, ["fonts/16.ttf"])
    monkeypatch.setattr(own, "MOST_BYTES", len(font))
    assert list(own.OwnFonts(Content([], {"fonts/a.ttf": font, "fonts/b.ttf": font})).usable) == ["fonts/a.ttf"]


def test_a_font_that_is_cut_short_anywhere_is_refused_and_one_that_is_changed_is_read_or_refused():
    font, luck = tiny_font("王小"), random.Random(1)
    for length in range(len(font)):
        with pytest.raises(ValueError, match="get the font"):
            Typeface(font[:length])
    for _ in range(100):
        with suppress(ValueError):
            changed = bytes(luck.randrange(256) if luck.random() < 0.01 else byte for byte in font)
            assert Typeface(changed).has("\u200d")
