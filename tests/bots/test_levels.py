"""Every level is fair and repeatable, and the better ones play better."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from game import IllegalMove, Match, ScenarioError, load_scenario, make_bot
from game.bots import LEVELS
from tests.shipped import EVERY_GAME

TURNS = """
play:
  - while: true
    do:
      - round:
          - for: seat
            in: seats
            do:
              - turn: seat
                do: [{offer: {phase: main, to: seat}}]
"""
# No hints, score or standing. Whoever takes the last stick wins.
STICKS = f"""{TURNS}
state: {{sticks: 10}}
phases:
  main: {{once: true}}
actions:
  take:
    during: main
    choose:
      amount: numbers(1, min(3, sticks))
    do:
      - subtract: {{sticks: amount}}
      - end: {{ending: won, winners: me}}
        if: sticks == 0
"""
# The hint cheats: it reads the hidden coin.
COIN = """
state:
  coin: {start: 0, seen_by: nobody, could_be: [1, 2]}
play:
  - pick: {from: "[1, 2]", as: tossed}
  - set: {coin: tossed}
  - choose: {who: seat_1, as: guess, from: "[1, 2]", bot: 1 if guess == coin else 0}
  - end: {ending: won, winners: seat_1 if guess == coin else seat_2}
"""


def play(scenario, seed, *levels, effort=3):
    match = Match(scenario, seed=seed)
    bots = [make_bot(level, seed + seat, effort=effort) for seat, level in enumerate(levels)]
    while match.result is None:
        match.play(bots[match.to_act].choose(match))
    return match


def test_hard_beats_random_with_no_hints(tiny):
    scenario = tiny(STICKS)
    # From 10 sticks the second seat loses to best play, and wins half of all random games.
    assert sum(play(scenario, seed, "random", "hard").result.winners == (1,) for seed in range(30)) >= 24


@pytest.mark.parametrize("level", LEVELS)
def test_a_hint_that_reads_a_secret_gains_nothing(tiny, level):
    scenario = tiny(COIN)
    matches = [Match(scenario, seed=seed) for seed in range(8)]
    assert {match.state.slots[scenario.world.state["coin"]] for match in matches} == {1, 2}
    for seed in range(5):
        assert len({make_bot(level, seed, effort=1).choose(match) for match in matches}) == 1


@pytest.mark.parametrize("name", EVERY_GAME)
def test_secrets_and_future_dice_do_not_change_a_choice(name):
    match, mover = Match(load_scenario(name), seed=2), make_bot("normal", 2)
    for decision in range(1, 81):
        if match.result is not None:
            break
        if decision % 16 == 0:
            twin = match.imagine(match.to_act, decision)
            for level in LEVELS:
                real, other = (make_bot(level, 7, effort=1).choose(position) for position in (match, twin))
                assert match.legal_moves().index(real) == twin.legal_moves().index(other)
        match.play(mover.choose(match))


def test_hard_takes_a_win_now_over_the_same_win_later(tiny):
    scenario = tiny(f"""{TURNS}
phases:
  main: {{}}
actions:
  dawdle: {{during: main}}
  win:
    during: main
    do: [{{end: {{ending: won, winners: me}}}}]
""")
    assert {make_bot("hard", seed).choose(Match(scenario)).action for seed in range(10)} == {"win"}


def gamble(tiny, hinted, other):
    """A choice of two dice games, each won on a roll up to its number."""
    return tiny(f"""
play:
  - choose: {{who: seat_1, as: hinted, from: "[true, false]", bot: 1 if hinted else 0}}
  - roll: {{as: one, die: six}}
  - roll: {{as: two, die: six}}
  - end: {{ending: won, winners: seat_1 if (one <= {hinted} if hinted else two <= {other}) else seat_2}}
dice:
  six: [1, 2, 3, 4, 5, 6]
""")


def test_hard_leaves_the_hint_on_evidence_and_not_for_noise(tiny):
    def kept(scenario):
        return sum(make_bot("hard", seed).choose(Match(scenario)).args["hinted"] for seed in range(20))

    assert kept(gamble(tiny, 1, 5)) == 0
    assert kept(gamble(tiny, 3, 3)) >= 16


def test_hard_helps_an_ally_by_their_shared_score(tiny):
    scenario = tiny(f"""{TURNS}
kinds:
  seat:
    fields: {{gold: 0}}
score: [{{label: Gold, points: me.gold}}]
bots: {{side: '"Friends"', foresight: 0}}
phases:
  main: {{once: true}}
actions:
  keep: {{during: main, do: [{{add: {{me.gold: 1}}}}]}}
  give: {{during: main, do: [{{add: {{seat_2.gold: 5}}}}]}}
""")
    assert {make_bot("hard", seed).choose(Match(scenario)).action for seed in range(5)} == {"give"}


@pytest.mark.parametrize(("chance", "action"), [(0.1, "sacrifice"), (0, "wait")])
def test_hard_falls_for_an_ally_unless_it_has_fallen_already(tiny, chance, action):
    scenario = tiny(f"""{TURNS}
kinds:
  seat:
    fields: {{chance: {chance}}}
bots: {{side: '"Friends"', standing: me.chance, foresight: 0}}
phases:
  main: {{once: true}}
actions:
  wait: {{during: main, bot: 1}}
  sacrifice: {{during: main, do: [{{set: {{me.chance: 0, seat_2.chance: 0.9}}}}]}}
""")
    assert {make_bot("hard", seed).choose(Match(scenario)).action for seed in range(5)} == {action}


def test_easy_mostly_follows_the_hints_and_never_takes_a_pointless_action(tiny):
    scenario = tiny(f"""{TURNS}
phases:
  main: {{once: true}}
actions:
  fidget: {{during: main, bot: -1}}
  earn: {{during: main, choose: {{amount: "[1, 2]"}}, bot: amount}}
""")
    match, easy = Match(scenario), make_bot("easy", 1)
    chosen = Counter(easy.choose(match).args.get("amount") for _ in range(200))
    assert chosen.keys() == {1, 2}
    assert chosen[2] > 150
    assert make_bot("normal").choose(match).args == {"amount": 2}


def test_thinking_on_threads_changes_neither_the_match_nor_the_choice():
    match, mover = Match(load_scenario("forest"), seed=4), make_bot("normal", 4)
    while match.view(None)["round"] < 4 or len(match.legal_moves()) < 3:
        match.play(mover.choose(match))
    before = match.view(0), match.state.luck, match.state.fuel

    def think(seed):
        return make_bot("hard", seed, effort=4).choose(match)

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(think, range(3))) == list(map(think, range(3)))
    assert (match.state.luck, match.state.fuel) == before[1:]
    assert match.view(0) == before[0]


def test_bad_requests_say_what_is_valid(tiny):
    with pytest.raises(ScenarioError, match="random, easy, normal, hard"):
        make_bot("expert")
    with pytest.raises(ScenarioError, match="whole number"):
        make_bot("easy", "one")
    over = play(tiny(STICKS), 0, "random", "random")
    for level in LEVELS:
        with pytest.raises(IllegalMove, match="over"):
            make_bot(level).choose(over)
