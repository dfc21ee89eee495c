"""Odds are worked out from the rules themselves, and agree with known figures and with battles really fought."""

import csv
import re
from functools import cache
from itertools import product
from math import sqrt
from pathlib import Path
from textwrap import dedent

import pytest

from game import Match, ScenarioError, load_scenario, make_bot
from game.engine import show
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from

with (Path(__file__).parent / "battle-odds.csv").open(newline="") as file:
    KNOWN = list(csv.DictReader(file))

# One battle of Outbreak, set up by options. Walkers' attacks are no action there, so one is added for their odds.
DUEL = """
language: 1
extends: outbreak
map: examples/county.tmx
options:
  attackers: {label: Attackers, default: 1}
  defenders: {label: Defenders, default: 1}
  battle:
    label: Battle
    default: plain
    choices: {plain: A, tower: B, survivors_attack_walkers: C, walkers_attack_survivors: D}
spaces: {mill: {}, camp: {}, meadow: {}}
play:
  - set: {mill.owner: seat_1, mill.figures: options.attackers + 1, camp.figures: options.defenders}
  - set: {meadow.owner: seat_2, meadow.figures: 1, horde.figures: options.attackers}
  - for: region
    in: mill.neighbours - [camp]
    do: [{set: {region.owner: seat_1}}]
  - set: {camp.owner: seat_2}
    if: options.battle != survivors_attack_walkers
  - move: {piece: tower_1, to: camp}
    if: options.battle == "tower"
  - offer: {phase: forced_attack, to: seat_1}
  - end: {ending: overrun, winners: camp}
actions:
  swarm:
    during: forced_attack
    odds:
      until: not horde.figures or not camp.figures
      do: [{fight: {source: horde, target: camp, dice: "min(attack_dice, horde.figures)"}}]
      show: [{label: Falls, chance: not camp.figures}]
"""


def scenario_of(text):
    return load_from(Content([shipped_folder()], {"scenarios/duel/scenario.yaml": text.encode()}), "scenarios/duel")


@cache
def duel(changes=""):
    return scenario_of(DUEL + changes)


def opened(battle, attackers, defenders, changes="", seed=0):
    match = Match(duel(changes), 2, seed, {"battle": battle, "attackers": attackers, "defenders": defenders})
    action = "swarm" if battle == "walkers_attack_survivors" else "attack"
    return match, next(move for move in match.legal_moves() if move.action == action)


def values(match, move):
    return [outcome.value for outcome in show.odds(match, move).work().outcomes]


@pytest.mark.parametrize("battle", sorted({row["battle"] for row in KNOWN}))
def test_the_odds_match_the_known_table(battle):
    # Tables of dice are kept for one set of options, so the armies are changed in place.
    match, move = opened(battle, 1, 1)
    slots, things = match.state.slots, match.scenario.world.things
    for row in (row for row in KNOWN if row["battle"] == battle):
        slots[things["mill"].f_figures] = int(row["attackers"]) + 1
        slots[things["horde"].f_figures] = int(row["attackers"])
        slots[things["camp"].f_figures] = int(row["defenders"])
        assert values(match, move)[0] == pytest.approx(float(row["attacker_wins"]), abs=1e-6), row


def test_expected_losses_of_one_against_one():
    assert values(*opened("plain", 1, 1)) == pytest.approx([15 / 36, 21 / 36, 21 / 36])


def fought(battle, changes, games=1000):
    """The share of battles of four against four that the attacker wins, and their average losses."""
    wins = losses = 0
    for seed in range(games):
        match, move = opened(battle, 4, 4, changes, seed)
        match.play(move)
        while match.result is None:
            moves = match.legal_moves()
            match.play([move for move in moves if move.action == moves[0].action][-1])
        mill, camp = (match.state.slots[match.scenario.world.things[name].f_figures] for name in ("mill", "camp"))
        won = match.result.winners == (0,)
        wins, losses = wins + won, losses + 5 - mill - camp * won
    return wins / games, losses / games


def agrees(battle, changes=""):
    chance, losses, _ = values(*opened(battle, 4, 4, changes))
    won, lost = fought(battle, changes)
    # Four standard errors. Losses lie from 0 to 4, so their deviation is at most 2.
    assert won == pytest.approx(chance, abs=4 * sqrt(chance * (1 - chance) / 1000))
    assert lost == pytest.approx(losses, abs=4 * 2 / sqrt(1000))
    return chance


@pytest.mark.parametrize("battle", ["plain", "tower"])
def test_battles_fought_agree_with_the_odds(battle):
    agrees(battle)


def test_a_changed_bonus_moves_the_odds_and_the_battles_together():
    none, usual, more = (
        agrees("survivors_attack_walkers", f"values: {{bonus_against_walkers: {bonus}}}") for bonus in (0, 1, 2)
    )
    assert none + 0.1 < usual < more - 0.1


def test_armies_of_thirty_are_exact_and_come_in_small_steps():
    match, move = opened("survivors_attack_walkers", 30, 30)
    reckoning = show.odds(match, move)
    assert reckoning.work(0) is None
    assert not reckoning.done
    assert reckoning.work().trials == 0
    assert show.odds(match, move) is reckoning


def test_working_out_odds_leaves_the_match_and_its_dice_alone():
    (match, move), (twin, same) = opened("plain", 9, 9), opened("plain", 9, 9)
    show.odds(match, move).work()
    match.play(move)
    twin.play(same)
    assert (match.state.slots, match.state.luck) == (twin.state.slots, twin.state.luck)


def test_the_odds_of_rolling_on_follow_the_limit():
    match, move = opened("plain", 9, 2)
    match.play(move)
    limited = next(move for move in match.legal_moves() if move.args == {"force": 3})
    known = next(row for row in KNOWN if list(row.values())[:3] == ["plain", "3", "2"])
    assert values(match, limited)[0] == pytest.approx(float(known["attacker_wins"]), abs=1e-6)


def gamble(odds):
    text = """
        language: 1
        name: Gamble
        players: 2
        map: examples/county.tmx
        endings: {over: {title: Over}}
        state: {total: 0, trump: {start: 1, seen_by: seat_2, could_be: [1, 2]}}
        dice: {six: [1, 2, 3, 4, 5, 6], loaded: [0, 0, 1]}
        piles: {deck: {seen_by: nobody}}
        pieces: {card: {count: 2, starts_in: deck}}
        phases: {main: {}}
        play: [{offer: {phase: main, to: seat_1}}]
        actions: {bet: {during: main, wait: true, odds: ODDS}}
    """
    match = Match(scenario_of(dedent(text).replace("ODDS", odds)))
    return show.odds(match, match.legal_moves()[0]).work()


@pytest.mark.parametrize(
    ("steps", "until", "measure", "expected"),
    [
        ("{roll: {dice: 2, as: n}}", "", "chance: total == 7", 1 / 6),
        ("{roll: {dice: 3, die: loaded, as: n}}", "", "chance: total == 2", 2 / 9),
        ("{pick: {from: '[1, 2, 9]', count: 2, as: two}}, {let: {n: sum(two)}}", "", "average: total", 8),
        ("{roll: {as: n}}", "until: total > 4,", "chance: total == 6", 1 / 2),
    ],
)
def test_any_chance_is_followed_exactly(steps, until, measure, expected):
    odds = gamble(f"{{do: [{steps}, {{set: {{total: n}}}}], {until} show: [{{label: It, {measure}}}]}}")
    assert (odds.outcomes[0].value, odds.trials) == (pytest.approx(expected), 0)


def test_too_many_ways_give_an_estimate_that_says_so():
    odds = gamble("{do: [{roll: {dice: 40, as: n}}, {set: {total: n}}], show: [{label: Sum, average: total}]}")
    assert odds.trials >= 100
    assert odds.outcomes[0].value == pytest.approx(140, abs=4 * sqrt(40 * 35 / 12 / odds.trials))


@pytest.mark.parametrize("secret", ["first(deck.pieces) == card_1", "trump == 1", "trump"])
def test_odds_that_would_tell_a_secret_are_not_given(secret):
    assert gamble(f"{{do: [{{add: {{total: 1}}}}], show: [{{label: It, chance: '{secret}'}}]}}") is None


@pytest.mark.parametrize(
    ("odds", "message"),
    [
        ("{do: [{roll: {}}], until: total, show: [{label: It, chance: total}]}", "still does not hold"),
        ("{do: [{set: {total: 1 // total}}], show: [{label: It, chance: total}]}", "divides by zero"),
        ("{do: [{roll: {}}], show: [{label: It}]}", 'either "chance" or "average"'),
    ],
)
def test_faulty_odds_name_their_line(odds, message):
    with pytest.raises(ScenarioError) as caught:
        gamble(odds)
    [problem] = caught.value.problems
    assert message in problem.message
    assert problem.where.line == 13


def test_the_house_gives_odds_for_bought_defence_and_says_when_a_trait_is_secret():
    match, bot = Match(load_scenario("yuletide"), 4, 2, {"haunt": "krampus"}), make_bot("normal", 1)
    instead = set()
    while not (asked := re.match(r"Krampus rolls (\d) dice to defend", show.question(match).prompt)):
        move = bot.choose(match)
        if (reckoning := show.odds(match, move)) and not reckoning.work():
            instead.add(reckoning.instead)
        match.play(move)
    blow = sum(match.view(None)["state"]["last_dice"])
    for bought, move in enumerate(list(match.legal_moves())[:2]):
        throws = [sum(dice) >= blow for dice in product(range(3), repeat=int(asked[1]) + bought)]
        (outcome,) = show.odds(match, move).work().outcomes
        assert (outcome.label, outcome.value) == ("Win or tie", pytest.approx(sum(throws) / len(throws)))
    assert "the Might of Krampus is still secret." in instead
