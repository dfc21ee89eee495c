"""Looks that follow a piece's fields, and keep its secret ones."""

from dataclasses import replace

import pytest

from game import Match, ScenarioError
from game.engine import show
from game.engine.show.posing import _degrees
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from
from game.studio.conformance import conform
from game.tiled.lattice import Lattice, Orientation

RULES = """
language: 1
name: Boats
players: 2
map: garden.tmx
spaces: {stump: {}}
terms: {moods: [calm, cross]}
state: {shown: false}
pieces:
  boat:
    starts_in: stump
    picture: garden/stump.svg
    fields:
      mood: calm
      facing: {type: direction, start: east, seen_by: "everyone if shown else seat_1", could_be: [east, west]}
      cargo: {start: 2, seen_by: seat_1, could_be: [1, 2, 3]}
phases: {main: {}}
actions:
  reveal: {during: main, do: [{set: {shown: true, boat.mood: cross}}]}
  load: {during: main, do: [{set: {boat.cargo: 3, boat.facing: west}}]}
play: [{offer: {phase: main, to: seat_1}}, {end: over}]
endings: {over: {title: Over}}
looks:
"""
LOOK = """
  - each: boat
    rotation: it.facing
    covers: "[step(it.place, it.facing)]"
    size: it.cargo
    height: it.cargo
    layer: 0 - it.cargo
    stacks: it.cargo > 1
  - {each: boat, face: it.mood, faces: {cross: garden/acorn.svg}}
  - {each: boat, face: it.cargo, faces: {3: garden/leaves.svg}}
"""


def boats(looks=LOOK):
    content = Content([shipped_folder() / "starters/grid"], {"scenarios/boats/scenario.yaml": (RULES + looks).encode()})
    return load_from(content, "scenarios/boats")


def boat(match, seat):
    look = show.table(match, seat).spaces["stump"].pieces[0].look
    return look.rotation, look.covers, look.size, look.height, look.layer, look.stacks, look.picture.split("/")[-1]


def play(match, action):
    match.play(next(move for move in match.legal_moves() if move.action == action))


def test_looks_follow_the_fields_that_the_viewer_may_see():
    match, plain = Match(boats(), seed=1), (None, (), 1, 1, 0, False, "stump.svg")
    assert boat(match, 0) == (90, ("f5",), 2, 2, -2, True, "stump.svg")
    assert boat(match, 1) == boat(match, None) == plain
    play(match, "load")
    assert (boat(match, 0), boat(match, 1)) == ((270, ("d5",), 3, 3, -3, True, "leaves.svg"), plain)
    play(match, "reveal")
    assert boat(match, 1) == (270, ("d5",), 1, 1, 0, False, "acorn.svg")


def test_they_conform():
    assert [str(failure) for failure in conform(boats(), 12, every=3).failures] == []


@pytest.mark.parametrize(
    ("look", "said"),
    [
        ("{each: boat, rotation: it.mood}", "degrees or a direction"),
        ("{each: boat, size: it.place}", "number"),
        ("{each: boat, covers: 3}", "list"),
        ("{each: boat, face: it.mood}", "go together"),
        ("{each: boat, face: it.mood, faces: {cros: garden/acorn.svg}}", 'did you mean "cross"'),
        ("{each: boat, face: it.mood, faces: {cross: garden/none.svg}}", "no file"),
        ("{each: stump, rotation: 90}", "means nothing for a space"),
    ],
)
def test_a_slip_is_an_error(look, said):
    with pytest.raises(ScenarioError, match=said):
        boats(f"  - {look}")


def test_a_direction_points_at_the_next_cell_as_the_map_is_drawn():
    hexagons = Lattice(9, 9, 104, 120, Orientation.HEXAGONAL, side=60)
    diamonds = Lattice(9, 9, 64, 64, Orientation.ISOMETRIC)
    assert [_degrees(way, hexagons) for way in ("northeast", "east", "southwest")] == [30, 90, 210]
    assert _degrees("northeast", replace(hexagons, tile_width=120, tile_height=104, shifts_columns=True)) == 60
    assert (_degrees("north", diamonds), _degrees(-90, diamonds)) == (45, 270)
