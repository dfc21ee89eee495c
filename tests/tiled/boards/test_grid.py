import pytest

from game.tiled.boards.grid import square_name
from tests.tiled.sketch import board, by_id, layer, only_problem, pairs, problems, spot, thing, tmx


def grid(*rows, things=(), over=(), **values):
    return tmx("grid", [layer(*rows), *over], things, (len(rows[0]), len(rows)), **values)


@pytest.mark.parametrize(("column", "name"), [(0, "a3"), (25, "z3"), (26, "aa3"), (27, "ab3"), (52, "ba3")])
def test_squares_are_named_by_column_letters_and_row(column, name):
    assert square_name((column, 2)) == name


def test_classed_tiles_make_spaces_joined_along_their_sides():
    loaded = board(grid(".~#", "*. "))
    assert list(by_id(loaded)) == ["a1", "b1", "b2"]
    assert pairs(loaded) == {"a1-b1", "b1-b2"}
    water = by_id(loaded)["b1"]
    assert (water.tags, water.properties) == (("deep_water",), {"move_cost": 2})
    assert (water.centre, water.cells) == ((24, 8), ((1, 0),))


def test_a_hidden_layer_counts_for_the_rules_but_is_not_drawn():
    loaded = board(grid("...", over=[layer("~ #", extra='visible="0"')]))
    assert {s.id: s.tags for s in loaded.spaces} == {"a1": ("floor", "deep_water"), "b1": ("floor",)}
    assert len(loaded.drawing.stamps) == 3


def test_a_tile_counts_where_it_shows():
    wall = '<object id="?" gid="2" x="0" y="16" width="16" height="16"/>'
    loaded = board(grid("....", over=[layer("  # ", extra='offsetx="15"')], things=[wall]))
    assert list(by_id(loaded)) == ["b1", "c1"]


def test_an_area_is_one_space():
    loaded = board(grid("..~", "...", things=[thing("Area", "Cook's Yard", 15, 1, 34, 30, beds=3)]))
    yard = by_id(loaded)["cooks_yard"]
    assert (yard.name, yard.centre) == ("Cook's Yard", (32, 16))
    assert yard.cells == ((1, 0), (2, 0), (1, 1), (2, 1))
    assert (yard.tags, yard.properties) == (("area", "floor", "deep_water"), {"move_cost": 2, "beds": 3})
    assert sorted(map(sorted, ((k.a, k.b) for k in loaded.links))) == [
        ["a1", "a2"],
        ["a1", "cooks_yard"],
        ["a2", "cooks_yard"],
    ]


def test_pieces_in_an_area_do_not_stand_on_its_wall():
    (ring,) = board(grid("...", ".#.", "...", things=[thing("area", "Ring", 0, 0, 48, 48)])).spaces
    assert len(ring.cells) == 8
    assert ring.centre in {(24, 8), (8, 24), (40, 24), (24, 40)}


def test_teleports_join_squares_by_name():
    things = [
        spot("teleport", "Old Well", 8, 8),
        thing("teleport", "old_well", 32, 0, 16, 16),
        spot("name", "門", 8, 8),
    ]
    loaded = board(grid(".#.", things=things))
    assert pairs(loaded, "teleport") == {"c1-門"}
    assert all(space.tags == ("floor", "teleport") for space in loaded.spaces)


@pytest.mark.parametrize(
    ("things", "words"),
    [
        ([spot("teleport", "Well", 8, 8)], ['teleport "Well" on layer "Things"', "no partner"]),
        ([spot("teleport", "Well", 8, 8), spot("teleport", "Well", 56, 8)], ["d1", "wall"]),
        ([spot("teleport", "Well", 8, 8), spot("teleport", "Well", 9, 9)], ["same space"]),
        ([spot("name", "Well", -8, 8)], ["off the map"]),
        ([spot("name", "well", 8, 8), spot("name", "Well", 24, 8)], ["same name", '"well"']),
        ([spot("name", "Gate", 8, 8), spot("name", "Well", 9, 8)], ['"Gate"', "names too"]),
        ([thing("area", "Yard", 0, 0, 32, 16), thing("area", "Well", 16, 0, 32, 16)], ['"Yard"', "overlaps", "b1"]),
        ([thing("area", "Well", 48, 0, 16, 16)], ["covers no square"]),
        ([spot("area", "Well", 8, 8)], ["draw it as a rectangle"]),
        ([spot("teleprot", "Well", 8, 8)], ['did you mean "teleport"']),
    ],
)
def test_a_misplaced_object_is_named(things, words):
    only_problem(grid("...#", things=things), *words, at='"Well"')


def test_a_name_may_not_be_another_squares_id():
    only_problem(grid("..", things=[spot("name", "B1", 8, 8)]), "square b1", at='"B1"')


def test_unreachable_squares_are_reported_at_their_row_unless_meant():
    rows = "...", "###", "~~#"
    only_problem(grid(*rows), '"a3", "b3" cannot be reached', at="3,3,2")
    assert len(board(grid(*rows, islands=True)).spaces) == 5


def test_a_grid_needs_a_space():
    only_problem(grid("*#"), "no spaces")


def test_every_problem_is_reported_in_one_run():
    things = [spot("teleport", "One", 8, 8), spot("teleport", "Two", 24, 8), spot("name", "", 8, 8)]
    assert len(problems(grid("..", things=things).replace("t.png", "lost.png"))) == 4
