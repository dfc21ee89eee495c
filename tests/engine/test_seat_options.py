from functools import cache

import pytest

from game import Match, ScenarioError, load_scenario
from game.engine import show
from game.engine.replaying.carrying import carry_over
from game.host.opening import new_match, rematch
from game.host.seating import Seating

game = cache(load_scenario)


def set_up(name, players, seed=1, **options):
    """The match as its first round begins, with the first answer given to every question."""
    match = Match(game(name), players, seed, options)
    while not match.view(None)["round"]:
        match.play(match.legal_moves()[0])
    return match


def of_seats(match, field):
    things = match.view(None)["things"]
    return [things[f"seat_{seat + 1}"][field] for seat in range(match.players)]


def colours(match):
    return [seat.look.colour for seat in show.table(match, None).seats]


@pytest.mark.parametrize("seed", range(4))
def test_seats_get_what_they_chose_and_the_rest_share_what_is_left(seed):
    pawns = of_seats(set_up("forest", 5, seed, part_5="red_camper", part_1="blue_camper"), "pawn")
    assert (pawns[0], pawns[4], set(pawns[1:4])) == (
        "blue_camper", "red_camper", {"witch", "yellow_camper", "green_camper"},
    )  # fmt: skip
    assert of_seats(set_up("forest", 5, seed, part_3="witch"), "pawn")[2] == "witch"
    groups = of_seats(set_up("conquest", 5, seed, group_5="town", group_1="lawmen"), "group")
    assert (groups[0], groups[4], set(groups[1:4])) == ("lawmen", "town", {"family", "inmates", "walkers"})
    assert of_seats(set_up("conquest", 2, seed, group_2="walkers", walker_side=True), "group").count("walkers") == 1
    # Nell and Bram are both red, so the first guest left is Ottilie.
    explorers = of_seats(set_up("yuletide", 3, seed, explorer_3="bram", explorer_2="elf"), "explorer")
    assert explorers == ["ottilie", "elf", "bram"]
    assert of_seats(set_up("yuletide", 3, seed, explorer_1="pip", explorer_3="nell"), "explorer")[1] == "antisanta"


def test_choosing_random_is_choosing_nothing():
    plain, random = set_up("conquest", 3), set_up("conquest", 3, group_1="Random", colour_2="random")
    assert (plain.options, plain.view(None)) == (random.options, random.view(None))


def test_a_colour_changes_nothing_but_the_look_and_a_displaced_seat_takes_a_free_one():
    plain, coloured = set_up("conquest", 3), set_up("conquest", 3, colour_3="red")
    assert plain.view(None) == coloured.view(None)
    assert (colours(plain), colours(coloured)) == (["red", "blue", "yellow"], ["yellow", "blue", "red"])


@pytest.mark.parametrize(("name", "players"), [("forest", 5), ("yuletide", 6)])
def test_where_the_rules_give_the_colours_none_is_on_offer_and_seats_differ_until_then(name, players):
    assert "colour" not in [option.id for option in game(name).about.seat_options]
    match = Match(game(name), players, 1)
    seats = show.table(match, None).seats
    undecided = [seat.look.colour for seat in seats if not seat.look.picture]
    assert len(set(undecided)) == len(undecided) >= players - 1


def test_the_choices_last_through_a_save_new_rules_and_a_rematch(tmp_path):
    chosen = {"group_1": "inmates", "colour_1": "violet"}
    set_up("conquest", 2, **chosen).save(tmp_path / "a.lantern")
    loaded = Match.load(tmp_path / "a.lantern")
    assert loaded.read_history() == ""
    again = rematch(new_match(game("conquest"), Seating.usual(2, 1), chosen)).dealer.match
    for match in (loaded, carry_over(loaded, game("conquest")).match, again):
        assert (of_seats(match, "group")[0], colours(match)[0]) == ("inmates", "violet")


@pytest.mark.parametrize(
    ("name", "players", "options", "words"),
    [
        ("conquest", 3, {"group_1": "town", "group_3": "town"}, "seats 1 and 3 cannot both choose Stonegate"),
        ("conquest", 3, {"colour_1": "red", "colour_2": "red"}, "cannot both choose red"),
        ("conquest", 3, {"group_4": "town"}, "the seats are 1 to 3"),
        ("conquest", 3, {"group_1": "towm"}, 'did you mean "town"'),
        ("conquest", 3, {"group": "town"}, 'write "group_1"'),
        ("conquest", 2, {"group_1": "town", "group_2": "family", "walker_side": True}, "must play the walkers"),
        ("forest", 5, {"part_1": "witch", "witch_seat": 2}, "seats 1 and 2 cannot both play the witch"),
        ("forest", 5, {"part_2": "red_camper", "witch_seat": 2}, "it must play the witch"),
        ("yuletide", 3, {"explorer_1": "nell", "explorer_2": "bram"}, "the same colour"),
        ("yuletide", 3, {"explorer_1": "elf", "explorer_2": "antisanta"}, "the same colour"),
        ("yuletide", 3, {"explorer_1": "nell", "explorer_2": "pip", "explorer_3": "hazel"}, "Antisanta or the Elf"),
    ],
)
def test_choices_that_cannot_all_be_had_are_refused(name, players, options, words):
    with pytest.raises(ScenarioError, match=words):
        Match(game(name), players, 1, options)


def variant(tmp_path, text):
    (folder := tmp_path / "scenarios/mine").mkdir(parents=True)
    (folder / "scenario.yaml").write_text(f"language: 1\nextends: conquest\nname: Mine\n{text}")
    return load_scenario(folder)


def test_terms_can_be_chosen_and_a_scenario_can_do_without_colours(tmp_path):
    rules = """terms: {coasts: {east: The east, west: The west}}
seat_options: {coast: {label: Coast, from: coasts}}
seat_colours: []
looks: [{each: seat, if: it.chosen_coast == west, caption: Westerner}]
"""
    scenario = variant(tmp_path, rules)
    assert [option.id for option in scenario.about.seat_options] == ["group", "coast"]
    seats = show.table(Match(scenario, 2, 1, {"coast_2": "west"}), None).seats
    assert [seat.look.caption == "Westerner" for seat in seats] == [False, True]


def test_a_choice_that_is_not_declared_is_an_error_at_its_line(tmp_path):
    with pytest.raises(ScenarioError, match=r'scenario.yaml:5:\d+: .*no piece, kind or set of terms "twon"'):
        variant(tmp_path, "seat_options:\n  group: {from: [twon]}\n")
