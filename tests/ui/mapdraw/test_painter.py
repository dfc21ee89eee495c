"""The pictures in reference/, and each want.png, are by tmxrasterizer 1.8.2, with layers of plain shapes hidden."""

import random
from pathlib import Path

import pygame
import pytest

from game.files.content import Content
from game.files.problems import ScenarioError, Where
from game.tiled import load_drawing
from game.tiled.drawing import Cutout, Drawing, Stamp
from game.ui.mapdraw import MapPainter, render_map

HERE = Path(__file__).parent
SAMPLES = HERE.parents[1] / "tiled" / "samples"
SOFT = {"tileobj_any_angle", "group_tint", "object_order_index"}
"""Tiled leaves turned edges jagged, and mixes tints a little differently; these need only agree on average."""
TURNED = "hexagonal_turned"
"""Every tile of this one has such edges."""
TILE = Cutout("t.png", (0, 0, 16, 16))


def pixels(surface):
    ground = pygame.Surface(surface.get_size())
    ground.fill((90, 90, 90))
    ground.blit(surface, (0, 0))
    return pygame.image.tobytes(ground, "RGB")


def differences(a, b):
    assert a.get_size() == b.get_size()
    return [abs(x - y) for x, y in zip(pixels(a), pixels(b), strict=True)]


def painter(*stamps, **options):
    return MapPainter(Content([SAMPLES]), Drawing(160, 160, 16, 16, stamps), **options)


def floor(**options):
    return painter(*(Stamp(TILE, 16 * x, 16 * y, 16, 16, **options) for x in range(10) for y in range(10)))


@pytest.mark.parametrize("reference", sorted((HERE / "reference").glob("*.png")), ids=lambda path: path.stem)
def test_a_map_is_drawn_as_tiled_draws_it(reference):
    content = Content([SAMPLES])
    name = next(SAMPLES.rglob(f"{reference.stem}.tm?")).relative_to(SAMPLES).as_posix()
    drawn = render_map(content, load_drawing(content, name, Where("test")))
    apart = differences(drawn, pygame.image.load(reference))
    if reference.stem == TURNED:
        assert sum(apart) / len(apart) <= 4
    else:
        assert (sum(apart) / len(apart) if reference.stem in SOFT else max(apart)) <= 2


@pytest.mark.parametrize("case", ["blend", "cmyk", "keyed"])
def test_colour_and_transparency_are_as_tiled_has_them(case):
    content = Content([HERE / "cases" / case])
    drawn = render_map(content, load_drawing(content, "map.tmx", Where("test")))
    ours, tiled = (pygame.image.tobytes(s, "RGBA") for s in (drawn, pygame.image.load(content.path("want.png"))))
    assert max(abs(a - b) for a, b in zip(ours, tiled, strict=True)) <= 2


@pytest.mark.parametrize("opacity", [1, 0.5])
def test_tiles_neither_part_nor_overlap_at_any_scale(opacity):
    chance, tiles = random.Random(1), floor(opacity=opacity)
    for _ in range(40):
        area, scale = (chance.uniform(1, 40), chance.uniform(1, 40), 100, 90), chance.uniform(0.2, 3)
        painted = tiles.paint(area, scale)
        assert painted.get_size() == (round(100 * scale), round(90 * scale))
        alphas = set(pygame.image.tobytes(painted, "RGBA")[3::4])
        assert alphas <= ({255} if opacity == 1 else set(range(123, 129)))


def test_a_part_is_the_same_as_that_part_of_the_whole():
    whole = floor().paint((0, 0, 160, 160), 1.25)
    assert pixels(floor().paint((40, 8, 80, 80), 1.25)) == pixels(whole.subsurface(50, 10, 100, 100))


def test_a_huge_picture_is_scaled_only_where_it_shows():
    stretched = painter(Stamp(Cutout("t.png"), 0, 0, 32_000, 32_000))
    painted = stretched.paint((24_000, 28_000, 50, 50), 2)
    expected = pygame.Surface((100, 100))
    expected.fill(pygame.image.load(SAMPLES / "t.png").get_at((24, 28)))
    assert max(differences(painted, expected)) <= 2
    assert stretched.memory_used < 100_000


def test_an_svg_stays_sharp_when_enlarged():
    svg = painter(Stamp(Cutout("drawn.svg"), 0, 0, 32, 16))
    svg.paint((0, 0, 32, 16), 1)
    painted = svg.paint((0, 0, 32, 16), 8)
    assert (painted.get_at((127, 4)), painted.get_at((128, 4)).a) == ((0xC0, 0x30, 0x20, 255), 0)


def test_clear_pixels_leave_no_dark_fringe():
    painted = painter(Stamp(Cutout("tall.png"), 0, 0, 16, 32)).paint((0, 0, 16, 32), 5)
    fringe = painted.get_at((69, 50))
    assert 0 < fringe.a < 255
    assert abs(fringe.g - 0xC0) <= 3


def test_memory_stays_within_its_budget():
    tiles = painter(Stamp(TILE, 0, 0, 16, 16), memory=500_000)
    for step in range(1, 100):
        tiles.paint((0, 0, 16, 16), step / 10)
        assert 0 < tiles.memory_used <= 500_000


def test_a_missing_or_damaged_picture_is_skipped():
    content = Content([SAMPLES], {"cut.png": (SAMPLES / "t.png").read_bytes()[:50]})
    stamps = tuple(Stamp(Cutout(name), 0, 0, 16, 16) for name in ("room.png", "lost.png", "cut.png"))
    some = MapPainter(content, Drawing(16, 16, 16, 16, stamps))
    assert pixels(some.paint((0, 0, 16, 16), 1)) == pixels(pygame.image.load(SAMPLES / "room.png"))
    assert some.unreadable == ["cut.png", "lost.png"]
    assert not content.used


def test_a_picture_past_the_limit_is_refused():
    with pytest.raises(ScenarioError, match="limit"):
        render_map(Content([]), Drawing(50_000, 50_000, 100, 100))
