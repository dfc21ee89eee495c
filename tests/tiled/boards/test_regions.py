import random

import pytest

from tests.tiled.sketch import board, by_id, line, only_problem, pairs, spot, thing, tmx


def square(name, x, y, side=100, **values):
    return thing("region", name, x, y, side, side, **values)


def polygon(name, *points):
    return line("region", name, *points, tool="polygon")


def regions(*things, **values):
    return tmx("regions", things=things, **values)


FOUR = square("A", 0, 0, zone="north"), square("B", 100, 0), square("C", 0, 100), square("D", 100, 100)


def test_regions_that_share_a_border_are_neighbours_but_not_at_a_corner():
    loaded = board(regions(*FOUR))
    assert pairs(loaded) == {"a-b", "a-c", "b-d", "c-d"}
    a = by_id(loaded)["a"]
    assert (a.name, a.tags, a.properties, a.centre) == ("A", ("region",), {"zone": "north"}, (50, 50))


@pytest.mark.parametrize("seed", range(20))
def test_imprecise_drawing_gives_the_same_neighbours(seed):
    chance = random.Random(seed)

    def drawn(column, row):
        ring = [(0, 0), (30, 0), (60, 0), (60, chance.uniform(20, 40)), (60, 60), (0, 60)][:: chance.choice((1, -1))]
        shaken = [
            (60 * column + x + chance.uniform(-1.4, 1.4), 60 * row + y + chance.uniform(-1.4, 1.4)) for x, y in ring
        ]
        return polygon(f"r{column}{row}", *shaken)

    loaded = board(regions(*(drawn(c, r) for c in range(4) for r in range(4))))
    across = {f"r{c}{r}-r{c + 1}{r}" for c in range(3) for r in range(4)}
    assert pairs(loaded) == across | {f"r{c}{r}-r{c}{r + 1}" for c in range(4) for r in range(3)}


@pytest.mark.parametrize(("gap", "tolerance", "linked"), [(4, 4, 1), (-4, 4, 1), (5, 4, 0), (9, 10, 1), (0, 0, 1)])
def test_the_tolerance_is_how_far_borders_may_miss(gap, tolerance, linked):
    loaded = board(regions(square("A", 0, 0), square("B", 100 + gap, 30), tolerance=tolerance, islands=True))
    assert len(loaded.links) == linked


def test_corners_that_overlap_a_little_are_no_border():
    assert not board(regions(square("A", 0, 0), square("B", 96, 96), islands=True)).links


def test_regions_either_side_of_a_thin_wedge_meet_only_at_its_tip():
    upper, lower = polygon("A", (0, 0), (200, -10), (0, -90)), polygon("C", (0, 0), (200, 10), (0, 90))
    assert pairs(board(regions(upper, polygon("B", (0, 0), (200, -10), (200, 10)), lower))) == {"a-b", "b-c"}


def test_routes_add_links_and_barriers_cut_them():
    route = line("route", "Ferry", (50, 50), (50, -40), (350, 50), (150, 150))
    loaded = board(regions(*FOUR, square("E", 300, 0), route, line("barrier", "", (90, 50), (110, 50))))
    assert pairs(loaded, "route") == {"a-e", "d-e"}
    assert pairs(loaded) == {"a-c", "b-d", "c-d"}
    assert by_id(loaded)["a"].ways == {"e": ((50, 50), (50, -40), (350, 50))}


def test_pieces_stand_on_the_anchor_or_well_inside():
    horseshoe = polygon("U", (0, 0), (20, 0), (20, 80), (80, 80), (80, 0), (100, 0), (100, 100), (0, 100))
    spaces = by_id(board(regions(horseshoe, square("B", 100, 0), spot("anchor", "", 170, 20))))
    x, y = spaces["u"].centre
    assert 5 < x < 15 or 85 < x < 95 or 85 < y < 95
    assert spaces["b"].centre == (170, 20)


def test_a_region_lies_where_its_rotation_and_its_layer_put_it():
    text = regions(square("A", 0, 0, 10).replace(" x=", ' rotation="90" x='))
    (space,) = board(text.replace('name="Things"', 'name="Things" offsetx="50" offsety="5"')).spaces
    assert space.outline == ((50, 5), (50, 15), (40, 15), (40, 5))


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        (square("Odd", 400, 0), ["cannot be reached"]),
        (square("Odd", 150, -50), ['overlaps region "B"']),
        (square("Odd", 100, 0), ['overlaps region "B"']),
        (square("Odd", 120, 20, 30), ['overlaps region "B"']),
        (thing("region", "Odd", 185, -400, 12, 420), ['overlaps region "B"']),
        (polygon("Odd", (0, 0), (5, 5), (9, 9)), ["encloses nothing"]),
        (spot("region", "Odd", 5, 5), ["draw it as a polygon"]),
        (line("route", "Odd", (50, 50), (500, 50)), ["500, 50", "no region"]),
        (line("route", "Odd", (50, 50), (60, 50)), ['never leaves region "A"']),
        (line("barrier", "Odd", (50, 50), (60, 50)), ["across the border"]),
        (spot("anchor", "Odd", 500, 5), ["no region"]),
        (thing("regoin", "Odd", 200, 0, 50, 50), ['did you mean "region"']),
    ],
)
def test_a_broken_object_is_named(extra, words):
    only_problem(regions(*FOUR, extra), '"Odd"', *words, at='"Odd"')


def test_a_name_used_twice_names_both_regions():
    only_problem(regions(*FOUR, square("a", 200, 0)), 'region "a"', 'same name as region "A"', at='name="a"')


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        (line("barrier", "Ridge", (50, 50), (150, 150)), "cuts nothing"),
        (line("", "Moor", (0, 0), (0, -50), (50, -50), tool="polygon"), 'the class "region"'),
        (polygon("Knot", (200, 0), (300, 60), (300, 40), (200, 100)), "crosses itself"),
    ],
)
def test_a_likely_slip_is_a_warning(extra, words):
    (warning,) = board(regions(*FOUR, extra)).warnings
    assert warning.warning
    assert words in warning.message


def test_the_tolerance_must_be_a_number():
    only_problem(regions(*FOUR, tolerance="wide"), '"tolerance" is "wide"', at="wide")


def test_spots_know_the_routes_that_stop_at_them():
    spots = [thing("spot", name, 100 * n, 0, 40, 40) for n, name in enumerate("ABC")]
    routes = line("route", "", (220, 20), (120, 20), (20, 20)), line("route", "", (20, 20), (20, 120), (50, 250))
    spaces = by_id(board(regions(square("D", 0, 200), *spots, *routes)))
    assert [name for name, space in spaces.items() if space.spot] == ["a", "b", "c"]
    assert spaces["a"].lines == (("c", "b", "a"), ("a", "d"))
    assert spaces["b"].lines == (("c", "b", "a"),)


def test_regions_know_the_names_of_their_routes_and_barriers():
    row = [square(name, 100 * n, 0) for n, name in enumerate("ABC")]
    lines = line("route", "Ferry", (50, 50), (250, 50)), line("barrier", "", (150, 20), (50, 20))
    spaces = by_id(board(regions(*row, *lines)))
    assert [space.routes for space in spaces.values()] == [{"c": "Ferry"}, {}, {"a": "Ferry"}]
    assert [space.barriers for space in spaces.values()] == [{"b": "barrier"}, {"a": "barrier"}, {}]
