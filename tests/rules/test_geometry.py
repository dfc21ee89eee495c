"""Directions, lines and rings. Expected values are read off the small maps here."""

import json
from textwrap import dedent

import pytest

from game import Match, ScenarioError
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from
from game.studio.check import check_scenario
from tests.tiled.sketch import SAMPLES, layer, thing, tmx

ROWS = (".....", ".....", "...#.", ".....", ".....")
SQUARES = tmx("grid", [layer(*ROWS)], size=(5, 5))
KINGS = tmx("grid with diagonals", [layer(*ROWS)], size=(5, 5))
POINTED = SQUARES.replace('"orthogonal"', '"hexagonal" hexsidelength="8" staggeraxis="y" staggerindex="odd"')
FLAT = POINTED.replace('"y"', '"x"')
DIAMONDS = POINTED.replace('"hexagonal"', '"staggered"')
REGIONS = tmx("regions", things=[thing("region", "a1", 0, 0, 50, 50), thing("region", "b2", 50, 0, 50, 50)])
ROOM = {"floors": "low", "doors": "EW", "start": "low"}
ROOMS = tmx(
    "rooms", things=[thing("room", f"{c}1", 50 * n, 0, 50, 50, **ROOM) for n, c in enumerate("abc")], floors="low"
)
YARD = tmx("grid", [layer(*["....."] * 5)], [thing("area", "Yard", 16, 16, 48, 48)], size=(5, 5))


def content(board, expressions, rules="", players=2):
    sets = "".join(f"  - add: {{out: {json.dumps(f'[{text}]')}}}\n" for text in expressions)
    named = "".join(f"{name}: {{}}, " for name in NAMED.get(board, "a1 b2 c2 c3 c4 a3 e3 b3 e5").split())
    text = f"language: 1\nname: T\nplayers: {players}\nmap: m.tmx\nplay:\n{sets}  - end: over\n"
    text += "endings: {over: {title: Over}}\n"
    text += f"spaces: {{{named}}}\nstate: {{out: list}}\n{dedent(rules)}"
    files = {"scenarios/t/scenario.yaml": text, "maps/m.tmx": board}
    held = {name: text.encode() for name, text in files.items()}
    return Content([shipped_folder()], held | {"maps/t.png": (SAMPLES / "t.png").read_bytes()})


NAMED = {REGIONS: "a1 b2", ROOMS: "a1 b1 c1", YARD: "yard a3"}


def values(board, expressions, rules="", players=2):
    scenario = load_from(content(board, expressions, rules, players), "scenarios/t", pictures=False)
    return Match(scenario, players).view(None)["state"]["out"]


def expect(board, cases, rules="", players=2):
    found = dict(zip(cases, values(board, cases, rules, players), strict=True))
    assert {k: " ".join(map(str, v)) if isinstance(v, list) else v for k, v in found.items()} == cases


def test_on_squares():
    expect(SQUARES, {
        "directions": "north east south west", "[c4.column, c4.row]": "3 4", "row(3)": "a3 b3 c3 e3",
        "column(4)": "d1 d2 d4 d5", "step(c3, northwest)": "b2", "step(c3, east)": None, "step(c3, east, 2)": "e3",
        "step(c3, east, -2)": "a3", "step(step(a1, north), south)": None, "ray(a3, east)": "b3 c3",
        "ray(a1, southeast, until=[c3])": "b2 c3", "ray(a1, southeast, avoid=[c3])": "b2",
        "ray(c3, diagonals, steps=1)": "d2 d4 b4 b2", "turned(north, -90)": "west", "opposite(northeast)": "southwest",
        "[forward(s) for s in seats]": "north south", "towards(south, diagonals)": "southeast southwest",
        "direction_to(e5, a1)": "northwest", "direction_to(a1, c2)": None, "between(a1, e5)": "b2 c3 d4",
        "between(a3, e3)": "", "apart(a1, c4)": 5, "ring(c3, 1)": "c2 c4 b3", "ring(a1, 2)": "c1 b2 a3",
        "edge(east)": "e1 e2 e3 e4 e5", "count(edge())": 16, "[rank(c4, w) for w in directions]": "2 3 4 3",
        "count(runs(5))": 8, "count(runs(5, ways=orthogonals + diagonals))": 10, "count(runs(3, through=c3))": 4,
        "first(runs(3, within=[c4, c3, c2, b3]))": "c2 c3 c4", "count(runs(1))": 24,
    })  # fmt: skip


def test_a_map_says_whether_diagonals_are_neighbours():
    expect(KINGS, {
        "count(directions)": 8, "count(b2.neighbours)": 8, "apart(a1, c4)": 3, "distance(a1, e5)": 4,
        "ring(b2, 1)": "b1 c1 c2 c3 b3 a3 a2 a1", "towards(north)": "north northeast northwest",
    })  # fmt: skip


def test_on_hexagons_and_diamonds():
    expect(POINTED, {
        "directions": "northeast east southeast southwest west northwest", "ring(b2, 1)": "c1 c2 c3 b3 a2 b1",
        "ray(a1, southeast)": "a2 b3 b4 c5", "turned(east, 60)": "southeast", "towards(north)": "northeast northwest",
        "edge(north)": "a1 b1 c1 d1 e1", "apart(a1, e5)": 6, "count(ring(c3, 2))": 12, "between(a1, b3)": "a2",
        "[forward(s) for s in seats]": "northeast southeast west",
        "all(apart(c3, s) == n for n in [1, 2, 3] for s in ring(c3, n))": True,
    }, players=3)  # fmt: skip
    expect(FLAT, {"ring(b2, 1)": "b1 c2 c3 b3 a3 a2", "edge(west)": "a1 a2 a3 a4 a5", "apart(a1, e3)": 4})
    expect(DIAMONDS, {"ring(b2, 1)": "c1 c3 b3 b1", "step(b2, southeast)": "b4", "in_sight(a1)": "a1 a2 b3 b4 c5"})


def test_among_rooms_and_from_an_area():
    expect(ROOMS, {"ray(a1, east)": "b1 c1", "c1.column - a1.column": 2, "edge(west)": "a1", "apart(a1, c1)": 2})
    expect(YARD, {"ray(a3, east)": "yard e3", "[step(yard, w) for w in directions]": "c1 e3 c5 a3", "yard.row": 2})


def test_a_games_own_names_win():
    rules = """
        terms: {wind: [north, calm]}
        values: {diagonals: 7}
        fields: [{space: {row: 9}}]
        queries: {forward: {takes: {who: seat}, is: east}, edge: 1}
        pieces: {boat: {fields: {facing: southwest, wish: direction}}}
    """
    cases = {"step(b2, first(wind))": "b1", "diagonals": 7, "[b2.row, b2.column]": "9 2", "forward(seat_1)": "east"}
    expect(SQUARES, cases | {"edge": 1, "[boat.facing, boat.wish]": "southwest None"}, rules)


@pytest.mark.parametrize(
    ("board", "expression", "words"),
    [
        (REGIONS, "north", '"north" means nothing on a map whose board is regions'),
        (REGIONS, "ring(a1, 1)", '"ring" means nothing'),
        (REGIONS, "a1.row", '"row" means nothing'),
        (REGIONS, "in_sight(a1)", '"in_sight" means nothing'),
        (POINTED, "diagonals", "hexagons"),
        (POINTED, "step(a1, south)", "no hexagon lies due south"),
        (POINTED, "turned(east, 45)", "multiple of 60"),
        (SQUARES, "step(a1, 3)", "expected a direction"),
        (SQUARES, 'ray(a1, "up")', 'found "up"'),
        (SQUARES, "ray(none, north)", "none is not a space"),
        (SQUARES, "rank(a1, northeast)", "not northeast"),
        (SQUARES, "ring(a1, 5000)", "limit"),
    ],
    ids=lambda value: value[:12],
)
def test_a_word_that_means_nothing_is_an_error_at_its_line(board, expression, words):
    with pytest.raises(ScenarioError) as caught:
        values(board, [expression])
    [problem] = [problem for problem in caught.value.problems if not problem.warning]
    assert words in problem.message and problem.where.line == 6


@pytest.mark.parametrize(
    ("board", "expression", "value"),
    [
        (REGIONS, "false and in_sight(a1)", False),
        (REGIONS, "across_walls(spaces)", []),
        (SQUARES, "floor_of(a1)", None),
    ],
    ids=["in_sight", "across_walls", "floor_of"],
)
def test_a_word_of_the_first_release_out_of_place_still_loads_but_fails_the_check(board, expression, value):
    assert values(board, [expression]) == [value]
    [problem] = [p for p in check_scenario(content(board, [expression]), "scenarios/t") if "nothing" in p.message]
    assert (problem.where.line, problem.warning) == (6, False)


GENERAL = """
    queries:
      leaps: "[[s, step(s, w, 2)] for s in spaces for w in directions if step(s, w, 2) and not step(s, w)]"
      corners: "[[s, step(s, w)] for s in [b2, c3] for w in diagonals if step(s, w)]"
      reach:
        takes: {here: space, left: number, may_leap: truth}
        let:
          cost: 2 if here in [b3, c2] else 1
          linked: "[b for pair in corners if here in pair for b in pair - [here]]"
          steps: "[step(here, w) for w in directions] + linked - [none, a3] if cost <= left else []"
          hops: "[step(here, w, 2) for w in directions if not step(here, w)] - [none] if may_leap and left else []"
        is: >-
          distinct(steps + hops + [far for s in steps - [c4] for far in reach(s, left - cost, may_leap)]
          + [far for s in hops - [c4] for far in reach(s, left - 1, false)])
      same: {takes: {a: list, b: list}, is: not a - b and not b - a}
"""


def test_the_shortcuts_can_be_written_with_the_general_words():
    special = "slow=[b3, c2], stop_at=[c4], avoid=[a3], never_stop_at=[b2], extra_links=corners, leaps=leaps"
    first = "[step(s, w) for w in directions] - [none]"
    cases = [
        "leaps == across_walls(spaces) and count(leaps) == 4",
        "all([s] + ray(s, directions) == in_sight(s) for s in spaces)",
        f"all(same(reach(s, n, true) - [s, b2], [r.end for r in routes(s, n, {special})]) "
        "for s in spaces for n in [1, 2, 3])",
        f"all(same({first}, [r.end for r in routes(s, 0, slow=[s], at_least_one=true)]) for s in spaces)",
    ]
    assert values(SQUARES, cases, GENERAL) == [True] * 4
    assert values(
        POINTED, ["leaps == across_walls(spaces) and count(leaps)"], GENERAL[: GENERAL.index("      corn")]
    ) == [6]
