"""Hard finds what follows from the rules, within its budget."""

import pytest

from game import Match, load_scenario, make_bot
from game.bots.budget import WORK_PER_DECISION
from game.bots.search import BUDGET
from tests.bots.test_levels import STICKS, TURNS

SEEDS = range(2)
SECRET = "state: {card: {start: 1, seen_by: nobody, could_be: [1, 2]}}"


def chosen(match, effort=10):
    return [make_bot("hard", seed, effort=effort).choose(match) for seed in SEEDS]


@pytest.mark.parametrize("hint", ["", "    bot: 10 - amount\n"])
@pytest.mark.parametrize("sticks", [10, 11])
def test_it_leaves_a_multiple_of_four_sticks_whatever_the_hints_say(tiny, sticks, hint):
    match = Match(tiny(STICKS.replace("sticks: 10", f"sticks: {sticks}") + hint))
    assert {move.args["amount"] for move in chosen(match, 20)} == {sticks % 4}


def test_it_finds_a_win_that_takes_three_decisions_of_one_turn_against_the_hints(tiny):
    scenario = tiny(f"""{TURNS}
bots: {{standing: 0.5}}
phases:
  main: {{once: true}}
actions:
  dial:
    during: main
    choose: {{a: "[1, 2, 3]"}}
    bot: -a
    do:
      - choose: {{who: me, as: b, from: "[1, 2, 3]", bot: -b}}
      - choose: {{who: me, as: c, from: "[1, 2, 3]", bot: -c}}
      - end: {{ending: won, winners: "me if [a, b, c] == [3, 2, 3] else seats - [me]"}}
""")
    match = Match(scenario)
    while match.result is None:
        match.play(chosen(match)[0])
    assert match.result.winners == (0,)


@pytest.mark.parametrize("bots", ["", "bots: {standing: 0.5}"])
def test_it_learns_the_decision_that_follows_a_roll(tiny, bots):
    # Guessing wins one time in three at random, and always for a seat that reads the die. The toss wins half.
    scenario = tiny(f"""{bots}
dice: {{three: [1, 2, 3], two: [1, 2]}}
play:
  - choose: {{who: seat_1, as: guessing, from: "[true, false]"}}
  - if: guessing
    then:
      - roll: {{as: rolled, die: three}}
      - choose: {{who: seat_1, as: guess, from: "[1, 2, 3]"}}
      - end: {{ending: won, winners: seat_1 if guess == rolled else seat_2}}
  - roll: {{as: tossed, die: two}}
  - end: {{ending: won, winners: seat_1 if tossed == 1 else seat_2}}
""")
    assert all(move.args["guessing"] for move in chosen(Match(scenario), 20))


def test_in_an_open_game_it_does_not_read_the_dice_to_come(tiny):
    scenario = tiny("""
bots: {standing: 0.5}
dice: {two: [1, 2]}
play:
  - choose: {who: seat_1, as: guess, from: "[1, 2]"}
  - roll: {as: tossed, die: two}
  - end: {ending: won, winners: seat_1 if guess == tossed else seat_2}
""")
    assert len({make_bot("hard", 1, effort=2).choose(Match(scenario, seed=seed)) for seed in range(8)}) == 1


def test_at_morris_it_forks_two_mills():
    match = Match(load_scenario("morris"))
    for point in ("a7", "d5", "g1", "b4"):
        match.play(next(move for move in match.legal_moves() if move.args["point"] == point))
    # Either free corner threatens two mills, and the rival's men share no line, so it can block only one.
    assert make_bot("hard", effort=30).choose(match).args["point"] in ("a1", "g7")


@pytest.mark.parametrize("extra", ["", "bots: {standing: 0.5}", SECRET])
@pytest.mark.parametrize("hint", ["", ", bot: n"])
def test_the_budget_holds_with_ten_thousand_moves(tiny, monkeypatch, extra, hint):
    scenario = tiny(f"""{TURNS}
{extra}
phases:
  main: {{once: true}}
actions:
  name: {{during: main, choose: {{n: "numbers(1, 10000)"}}{hint}}}
""")
    match, play, played = Match(scenario), Match.play, []
    monkeypatch.setattr(Match, "play", lambda position, move: (played.append(1), play(position, move)))
    move = make_bot("hard").choose(match)
    assert move.args["n"] == 10_000 or not hint
    # Each move that is played lists 10,000 more, which costs at least an eighth of scoring them.
    assert 0 < len(played) <= BUDGET // (WORK_PER_DECISION + 10_000 // 8) + 3


def test_a_standing_that_calls_itself_is_not_read_at_every_position():
    assert load_scenario("hex").standing_recurses
    assert not load_scenario("morris").standing_recurses


def test_it_learns_a_later_decision_that_the_hints_get_wrong(tiny):
    # The hints prefer the toss, which wins half, and would always guess wrong. A seat that reads the die always wins.
    scenario = tiny("""
dice: {two: [1, 2]}
play:
  - choose: {who: seat_1, as: guessing, from: "[true, false]", bot: 0 if guessing else 1}
  - roll: {as: rolled, die: two}
  - if: guessing
    then:
      - choose: {who: seat_1, as: guess, from: "[1, 2]", bot: 0 if guess == rolled else 1}
      - end: {ending: won, winners: seat_1 if guess == rolled else seat_2}
  - end: {ending: won, winners: seat_1 if rolled == 1 else seat_2}
""")
    assert all(move.args["guessing"] for move in chosen(Match(scenario), 100))


def test_other_amounts_do_not_crowd_out_other_plans(tiny):
    scenario = tiny(f"""{TURNS}
{SECRET}
phases:
  main: {{once: true}}
actions:
  dig:
    during: main
    choose: {{hole: "[1, 2, 3]", depth: "numbers(1, 30)"}}
    bot: depth - 100 * hole
    do: [{{end: {{ending: won, winners: "me if hole == 3 else seats - [me]"}}}}]
""")
    assert {move.args["hole"] for move in chosen(Match(scenario), 2)} == {3}


def test_a_scenario_may_lower_the_effort(tiny, monkeypatch):
    match, play, played = Match(tiny(STICKS + "bots: {effort: 1}")), Match.play, []
    monkeypatch.setattr(Match, "play", lambda position, move: (played.append(1), play(position, move)))
    make_bot("hard").choose(match)
    assert 0 < len(played) <= BUDGET // 100 // WORK_PER_DECISION
