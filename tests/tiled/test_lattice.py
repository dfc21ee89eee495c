"""Cells of every orientation: where they lie, which touch, and what objects on them mean."""

import base64
import sys
from itertools import combinations, product
from random import Random

import pytest

from game.files.problems import ScenarioError
from game.tiled.geometry import edges, inside
from tests.tiled.sketch import board, by_id, layer, line, only_problem, pairs, spot, thing, tmx

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

SHIFTS = [f'staggeraxis="{axis}" staggerindex="{index}"' for axis, index in product("xy", ("odd", "even"))]
HEXAGONS = [f'"hexagonal" hexsidelength="8" {shift}' for shift in SHIFTS]
DIAMONDS = ['"isometric"', *(f'"staggered" {shift}' for shift in SHIFTS)]
POINTED = HEXAGONS[2]


def drawn(orientation, rows=("....",) * 4, things=(), kind="grid", **values):
    text = tmx(kind, [layer(*rows)], things, (len(rows[0]), len(rows)), **values)
    return text.replace('"orthogonal"', orientation)


@pytest.mark.parametrize("orientation", HEXAGONS + DIAMONDS)
def test_cells_are_neighbours_just_when_they_share_a_side(orientation):
    loaded = board(drawn(orientation))
    sides = {space.id: set(map(frozenset, edges(space.outline))) for space in loaded.spaces}
    assert {len(own) for own in sides.values()} == {6 if orientation in HEXAGONS else 4}
    assert pairs(loaded) == {f"{a}-{b}" for a, b in combinations(sorted(sides), 2) if sides[a] & sides[b]}


@pytest.mark.parametrize("orientation", ['"orthogonal"', *DIAMONDS])
def test_with_diagonals_a_corner_is_enough(orientation):
    loaded = board(drawn(orientation, kind="grid with diagonals"))
    corners = {space.id: set(space.outline) for space in loaded.spaces}
    assert pairs(loaded) == {f"{a}-{b}" for a, b in combinations(sorted(corners), 2) if corners[a] & corners[b]}


@pytest.mark.parametrize("orientation", HEXAGONS + DIAMONDS)
def test_a_point_is_in_the_cell_whose_outline_holds_it(orientation):
    lattice, chance = board(drawn(orientation).replace('tilewidth="16"', 'tilewidth="27"', 1)).lattice, Random(1)
    for _ in range(200):
        point = chance.uniform(-30, 90), chance.uniform(-30, 90)
        assert inside(point, lattice.outline(lattice.at(point)))


def test_objects_on_an_isometric_map_are_measured_along_its_cells():
    things = [spot("name", "Well", 40, 8), thing("area", "Yard", 0, 32, 32, 32)]
    spaces = by_id(board(drawn('"isometric"', things=things)))
    assert spaces["well"].cells == ((2, 0),)
    assert spaces["yard"].cells == ((0, 2), (1, 2), (0, 3), (1, 3))
    assert {(16, 16), (32, 32), (16, 48), (0, 32)} <= set(spaces["yard"].outline)


def test_an_area_of_hexagons_has_their_outline():
    yard = by_id(board(drawn(POINTED, things=[thing("area", "Yard", 0, 0, 32, 12)])))["yard"]
    assert (yard.cells, len(yard.outline)) == (((0, 0), (1, 0)), 10)
    apart = line("area", "Yard", (0, 0), (48, 0), (48, 12), (36, 12), (24, 2), (12, 12), (0, 12), tool="polygon")
    only_problem(drawn(POINTED, things=[apart]), "Yard", "share no side")


def test_a_slant_names_a_rhombus_by_its_own_sides():
    loaded = board(drawn(POINTED, ("... ", "... ", " ..."), slant="southeast"))
    assert [space.id for space in loaded.spaces] == [column + row for row in "123" for column in "abc"]
    assert {pair for pair in pairs(loaded) if "b2" in pair} == {"b1-b2", "b2-c1", "a2-b2", "b2-c2", "a3-b2", "b2-b3"}


def test_a_framed_map_counts_from_its_first_spaces():
    assert list(by_id(board(drawn('"orthogonal"', ("***", "*..", "*#."), kind="framed grid")))) == ["a1", "b1", "b2"]


@pytest.mark.parametrize("value", [True, "gold"])
def test_a_maps_own_properties_named_diagonals_and_framed_change_nothing(value):
    loaded = board(drawn('"orthogonal"', ("***", "*..", "*.."), diagonals=value, framed=value, slant=value))
    assert (list(by_id(loaded)), len(loaded.links)) == (["b2", "c2", "b3", "c3"], 4)


def test_settings_that_do_not_suit_the_map_are_refused():
    only_problem(drawn(POINTED, kind="Grid with diagonals"), "hexagons have no diagonals")
    only_problem(drawn(POINTED, slant="up"), "southeast or southwest")
    only_problem(drawn('"oblique"'), "orientation", "hexagonal")
    only_problem(drawn(POINTED.replace('"8"', '"17"')), "hexsidelength", "16")


@pytest.mark.parametrize("orientation", [POINTED, HEXAGONS[0], '"isometric"'])
def test_cropping_an_infinite_map_keeps_what_touches_and_what_lies_where(orientation):
    things = [spot("name", "Well", 28, 24)]
    whole = board(drawn(orientation, ("    ", " ...", " ...", " ..."), things))
    cropped = board(drawn(orientation + ' infinite="1"', ("    ", " ...", " ...", " ..."), things))

    def shape(loaded):
        order = [space.id for space in loaded.spaces]
        return order.index("well"), [(order.index(link.a), order.index(link.b)) for link in loaded.links]

    assert shape(cropped) == shape(whole)


def test_zstandard_data_keeps_to_the_size_of_its_layer():
    def packed(data):
        text = base64.b64encode(data).decode()
        cells = f'<layer name="g" width="2" height="1"><data encoding="base64" compression="zstd">{text}</data></layer>'
        return tmx("grid", [cells], size=(2, 1))

    two = zstd.compress(b"\1\0\0\0" * 2)
    assert list(by_id(board(packed(two)))) == ["a1", "b1"]
    huge = zstd.compress(bytes(10**7))
    for data, words in ((huge, "more than its limit"), (two[:-3], "short"), (b"no" * 9, "damaged")):
        with pytest.raises(ScenarioError, match=words):
            board(packed(data))
