"""Tiles that are matched by their sides, in the manual's game.

As painted: Start has a town to the north and a road from east to west; Straight has that road alone; Bend a road from
south to west; Fork three roads that end, east, south and west; Gate a town to the north; Gap two, north and south.
"""

import re
import shutil
from pathlib import Path

import pytest

from game import Match, ScenarioError, load_scenario, make_bot
from game.cli import main
from game.engine import show
from game.studio.check import check_path

LANES = Path(__file__).parent.parent / "cases/lanes"


@pytest.fixture
def lanes(tmp_path):
    return shutil.copytree(LANES, tmp_path / "lanes")


def test_the_manual_shows_the_files_of_a_game_that_checks_and_conforms():
    page = (LANES.parents[2] / "docs/tiles.md").read_text(encoding="utf-8")
    for text in re.findall(r"^```yaml\n(.*?)^```", page, re.M | re.S):
        assert (LANES / "scenarios/lanes" / text.split("\n")[0][2:]).read_text(encoding="utf-8") == text
    assert check_path(LANES) == []
    assert main(["examples", str(LANES)]) == 0
    assert main(["conform", str(LANES), "--decisions", "20"]) == 0


RING = ["bend_1, start, south, 3", "bend_2, bend_1, east, 0", "bend_3, bend_2, south, 1"]
POSITIONS = {
    (): [
        "spaces == [start] and count(bag.pieces) == 11 and count(start.parts) == 4",
        # Two turns on each end of the road, and two on the field.
        "count(sites_for(bend_1)) == 6 and count(sites_for(bend_1, matching=false)) == 16",
        "count(sites_for(straight_1)) == 3 and count(sites_for(gap)) == 2 and count(sites_for(gate_1)) == 4",
        "site_beside(straight_1, start, east, 2) == site_beside(straight_1, start, east)",
        'side_of(site_beside(gate_1, start, east, 1), east) == "town" and not side_met(start, north)',
        'side_met(site_beside(gate_1, start, east), west) == "road"',
        "neighbours_at(site_beside(gate_1, start, east)) == [start]",
        "open_ends(feature_of(start_road)) == 2 and start_town.touches == [start_field] and start_road is road",
        "open_ends([start_town], site=site_beside(gate_1, start, north, 2)) == 0 and open_ends([start_town]) == 1",
        "feature_of(start_town, site_beside(gate_1, start, north, 2)) == [start_town, gate_1_town]",
        "count(features(meadows)) == 2 and gate_2_town.banner and not gap_town.banner",
    ],
    ("fork_1, start, east, 0", "fork_2, start, west, 0"): [
        "feature_of(start_road) == [start_road, fork_1_road_3, fork_2_road] and open_ends(feature_of(start_road)) == 0",
        "feature_of(fork_1_road) == [fork_1_road] and count(features(every(road))) == 5",
        "feature_of(start_field) == [start_field, fork_1_field, fork_2_field]",
        "feature_of(start_field_2) == [start_field_2, fork_1_field_3, fork_2_field_2]",
        "step(start, east) == fork_1 and distance(fork_1, fork_2) == 2 and fork_1_road.space == fork_1",
    ],
    ("gap, start, north, 0", "bend_1, start, east, 1"): [
        "feature_of(start_town) == [start_town, gap_town_2] and open_ends(feature_of(gap_town)) == 1",
        "feature_of(start_field) == [start_field, bend_1_field] and turns_of(bend_1) == 1",
        "tiles_around(gap) == [start, bend_1] and gap.neighbours == [start]",
    ],
    (*RING,): ["open_ends(feature_of(bend_1_road)) == 2 and count(tiles_of(feature_of(bend_1_road))) == 3"],
    (*RING, "bend_4, bend_1, south, 2"): [
        "open_ends(feature_of(bend_1_road)) == 0 and feature_of(bend_1_road) == feature_of(bend_3_road)",
        "count(feature_of(bend_1_field)) == 4 and open_ends(feature_of(bend_1_field)) == 0",
        "count(feature_of(start_field_2)) == 5",
    ],
}


def test_tiles_fit_and_features_run_across_them(lanes, capsys):
    text = "examples:\n"
    for number, (sites, claims) in enumerate(POSITIONS.items()):
        text += f"  - name: Position {number}\n    given:\n      - set: {{newest: start}}\n"
        text += "".join(f"      - lay: site_beside({site})\n" for site in sites) + "    then:\n"
        text += "".join(f"      - expect: '{claim}'\n" for claim in claims)
    (lanes / "scenarios/lanes/examples/scoring.yaml").write_text(text)
    assert main(["examples", str(lanes)]) == 0, capsys.readouterr().out


def test_a_save_keeps_the_tiles_and_who_stands_on_their_parts(tmp_path):
    match, bot = Match(load_scenario(LANES), 2, seed=1), make_bot("normal", 1)
    for _ in range(7):
        match.play(bot.choose(match))
    match.save(tmp_path / "one.save")
    opened = Match.load(tmp_path / "one.save")
    table = show.table(opened, 0)
    assert opened.view(0) == match.view(0) and table == show.table(match, 0)
    assert any(view.pieces and not view.placement for view in table.spaces.values())


def test_nothing_of_a_tile_in_the_bag_is_seen():
    match = Match(load_scenario(LANES), 2, seed=1)
    drawn = match.view(0)["things"]["drawn"]["pieces"][0]
    hidden = {tile.id for tile in match.scenario.world.kinds["tile"]} - {"start", drawn}
    assert [id for id in hidden if id in repr((match.view(0), show.table(match, 0))).replace(".svg", "")] == []


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("town, road, field, road", "town, road", "list four terrains"),
        ('"reaches" value="E, W"', '"reaches" value="E"', 'the west side of tile "Start"'),
        ('"reaches" value="E, W"', '"reaches" value="E, W, NE"', 'has "NE"; list some of NNW'),
        ('"reaches" value="ENE, WNW"', '"reaches" value="ENE, WSW"', "reaches WSW, as does"),
        ('"terrain" value="town"', '"terrain" value="twon"', "is twon, but the north side"),
        ('"touches" value="town"', '"touches" value="towns"', 'did you mean "town"?'),
        ('"count" type="int" value="2"', '"count" value="two"', "make it a whole number"),
        ('"count" type="int" value="2"', '"count" value="5000"', "limit of 2,000 tiles"),
        ('"start" type="bool" value="true"', '"start" value="false"', "no tile starts in play"),
        ('type="part" x="50" y="14"', 'type="part" x="110" y="14"', "lies on no tile"),
        ('name="Gap"', 'name="Bend 2"', 'share the id "bend_2"'),
    ],
)
def test_a_slip_in_the_map_is_named(lanes, old, new, said):
    file = lanes / "maps/lanes.tmx"
    file.write_text(file.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(ScenarioError, match=re.escape(said)):
        load_scenario(lanes)


def test_a_word_of_tiles_is_refused_on_another_board(trial):
    [(_, message)] = trial.problems("play: [{let: {n: sites_for(first(spaces))}}]")
    assert "means nothing on a map whose board is grid; it needs tiles" in message


def test_a_failed_example_lists_sites_as_it_could_name_them(lanes, capsys):
    file = lanes / "scenarios/lanes/examples/scoring.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace("north, turns=2", "east"), encoding="utf-8")
    assert main(["examples", str(lanes)]) == 1
    assert "lay_tile: site_beside(gate_1, start, north, turns=2)" in capsys.readouterr().out


def test_what_floats_needs_a_place(trial):
    [(_, message)] = trial.problems("play: [{say: {text: Splash., floats: Miss!}}]")
    assert '"floats" needs "at"' in message
