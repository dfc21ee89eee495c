import pygame
import pytest

from game.files.content import Content
from game.ui.kit import paint, text, theme
from game.ui.kit.pictures import Pictures


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_contrast_is_as_wcag_defines_it():
    assert theme.contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert theme.contrast((118, 118, 118), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)


def test_text_colours_read_on_their_grounds():
    pairs = [(ink, ground) for inks, grounds in theme.READABLE for ink in inks for ground in grounds]
    assert [pair for pair in pairs if theme.contrast(*pair) < 4.5] == []


def test_seats_differ_by_outline_alone(driver):
    outlines = {pixels(pygame.mask.from_surface(paint.seat_mark(c, 20)).to_surface()) for c in theme.SEAT_COLOURS}
    assert len(outlines) == 7


@pytest.mark.parametrize("face", theme.Face)
def test_accented_latin_greek_and_cyrillic_have_glyphs(face):
    letters = "éñøßŁőşğệ" + "ΑΩάώϊς" + "".join(map(chr, range(0x410, 0x450))) + "ЁїґЂў"
    missing = pixels(text.render("\u4e00", face, 20, theme.TEXT))
    assert [letter for letter in letters if pixels(text.render(letter, face, 20, theme.TEXT)) == missing] == []


def test_wrapping_keeps_every_letter_within_the_width():
    words = "<b>Bold</b> {x} " + "W" * 60 + "\nend"
    lines = text.wrap(words, theme.Face.SANS, 17, 120)
    assert "".join(lines).replace(" ", "") == "".join(words.split())
    assert max(text.width(line, theme.Face.SANS, 17) for line in lines) <= 120


@pytest.mark.parametrize("size", [(800, 432), (1008, 504), (1280, 720), (1920, 1080), (3440, 1440), (960, 1200)])
@pytest.mark.parametrize("scale", [0, 100, 125, 200])
def test_the_window_always_holds_the_least_canvas(size, scale):
    unit = theme.unit_for(size, scale)
    assert size[0] / unit >= 959.9 and size[1] / unit >= 495.9


@pytest.mark.parametrize(
    ("size", "largest"),
    [((1008, 504), 100), ((1264, 624), 125), ((1280, 720), 125), ((1440, 744), 150), ((1920, 1080), 200)],
)
def test_each_scale_that_is_offered_is_given_in_full(size, largest):
    assert theme.largest_scale(size) == largest
    assert [theme.unit_for(size, scale) for scale in (100, largest, 200)] == [1, largest / 100, largest / 100]


@pytest.mark.parametrize("name", ["wide.png", "wide.jpg", "wide.svg"])
def test_a_picture_of_any_kind_fits_its_room_and_keeps_its_shape(driver, tmp_path, name):
    if name.endswith("svg"):
        (tmp_path / name).write_text('<svg width="40" height="20"><rect width="40" height="20"/></svg>')
    else:
        pygame.image.save(pygame.Surface((40, 20)), tmp_path / name)
    assert Pictures(Content([tmp_path])).get(name, 300).size == (300, 150)


@pytest.mark.parametrize("name", [None, "absent.png", "torn.png", "torn.svg"])
def test_a_missing_or_damaged_picture_becomes_a_labelled_token(driver, name):
    pictures = Pictures(Content([], {"torn.png": b"\x89PNG", "torn.svg": b"<sv"}))
    key, lamp = pictures.get(name, 64, "Key"), pictures.get(name, 64, "Lamp")
    assert key.size == (64, 64) and pixels(key) != pixels(lamp)
