"""A fight is told as it stands, and its questions have odds."""

from functools import cache, reduce

import pytest

from game import Match
from game.engine import show
from game.files.content import Content
from game.files.home import shipped_folder
from game.host.story.fight import follow, under_way
from game.rules.library import load_from
from game.views.events import Compared, Event, Fighter, Fighting, Hand, Rolled, Said, TurnBegan

SIEGE = """
language: 1
extends: outbreak
map: examples/county.tmx
spaces: {mill: {}, camp: {}, meadow: {}}
play:
  - set: {mill.owner: seat_1, mill.figures: 2, camp.owner: seat_2, camp.figures: 2, meadow.owner: seat_2}
  - set: {meadow.figures: 1}
  - move: {piece: tower_1, to: camp}
  - battle: {me: seat_1, source: mill, target: camp}
  - end: {ending: overrun, winners: camp}
"""
BATTLE = "battle: {me: seat_1, source: mill, target: camp}"
AMBUSH = """
language: 1
extends: yuletide
play:
  - set_up
  - let: {one: seat_1.pawn, other: seat_2.pawn}
  - offer: {phase: ambush, to: one}
  - end: {ending: ambushed, winners: seat_1}
endings:
  ambushed: {title: Over}
phases:
  ambush: {for: explorer, once: true}
modifiers:
  - {change: dice_for, to: 1}
actions:
  strike:
    during: ambush
    wait: true
    odds:
      if: options.open
      do: [{foresee_attack: {attacker: me, target: seat_2.pawn, trait: might}}]
      show: [{label: Win, chance: comes_off}, {label: Lose, chance: backfires}]
options:
  open: {label: Open, default: true}
"""


@cache
def scenario(text):
    return load_from(Content([shipped_folder()], {"scenarios/duel/scenario.yaml": text.encode()}), "scenarios/duel")


def told(match):
    return [beat.event(None) for beat in show.beats(match)]


def at_the_defence(seed=1):
    match = Match(scenario(SIEGE), 2, seed, names=("Ann", "Bo"), watched=True)
    match.play(next(move for move in match.legal_moves() if move.action == "roll"))
    return match


def test_the_defender_sees_both_sides_and_the_source_of_a_bonus():
    fight = under_way(told(at_the_defence()))
    assert fight.title == "Ann attacks Camp"
    sides = [(side.fighter.name, side.fighter.at, side.fighter.strength, side.bonuses) for side in fight.sides]
    assert sides == [("Ann", "mill", 2, ()), ("Bo", "camp", 2, ("+1 highest die: the tower",))]


def test_each_number_of_defending_dice_has_its_own_odds():
    # One attacking die must beat the highest defending die by 2, for the tower, and twice over.
    one, two = 10 / 36, (1 + 4 + 9 + 16) / 216
    match = at_the_defence()
    found = [[o.value for o in show.odds(match, move).work().outcomes] for move in match.legal_moves()]
    assert found == [pytest.approx([1 - first * one, first + first * one]) for first in (one, two)]


def test_losses_and_the_result_are_told_with_the_last_dice():
    match = at_the_defence()
    events = told(match)
    match.state.fate = lambda kind, options, count: [0] * count  # all ones: the defender wins
    match.play(match.legal_moves()[-1])
    events += told(match)
    fight = reduce(follow, events[:-1], None)
    assert fight.over and fight.title == "Ann fails to take Camp"
    assert [(side.hand.dice, side.hand.each, side.change) for side in fight.sides] == [
        ((1,), (0,), -1),
        ((1, 1), (1, 0), 0),
    ]


def test_a_fight_is_known_from_the_middle_of_it():
    match = Match(scenario(SIEGE), 2, 1, names=("Ann", "Bo"))
    match.state.events = []
    match.play(next(move for move in match.legal_moves() if move.action == "roll"))
    assert under_way(told(match)).title == "Ann attacks Camp"


@pytest.mark.parametrize("open", [True, False])
def test_an_opposed_roll_has_odds_where_they_apply(open):
    match = Match(scenario(AMBUSH), 3, 1, {"open": open})
    while (move := match.legal_moves()[0]).action != "strike":
        match.play(move)
    odds = show.odds(match, move).work()
    # A die of 0, 1 or 2 each: three of the nine pairs are ties.
    assert [outcome.value for outcome in odds.outcomes] == pytest.approx([1 / 3, 1 / 3]) if open else odds is None


def test_famine_counts_down():
    famine = SIEGE.replace("mill.figures: 2", "mill.figures: 5, meadow.owner: seat_1").replace(
        ", meadow.owner: seat_2", ""
    )
    famine = famine.replace("meadow.figures: 1", "meadow.figures: 5")
    match = Match(scenario(famine.replace(BATTLE, "happen: {card: famine, me: seat_1}")), 2, 1)
    for left in ("3 survivors", "2 survivors", "1 survivor"):
        assert show.question(match).prompt.startswith(f"Famine: {left} still to lose.")
        match.play(match.legal_moves()[0])


def test_the_final_outbreak_is_named_in_its_fights_and_on_its_panel():
    last = "set: {outbreak_step: final_step}\n  - walkers_arrive: {region: camp, amount: 2}"
    match = Match(scenario(SIEGE.replace(BATTLE, last)), 2, 1, watched=True)
    assert under_way(told(match)).title == "The final outbreak: walkers attack Camp"
    assert "the final outbreak" in [panel.look.caption for panel in show.table(match, None).panels]


def test_rolls_go_to_their_sides_until_they_are_compared():
    ann, bo = Fighter("Ann", roller="Ann"), Fighter("Bo", roller="Bo")
    rolls = [Rolled("", None, "", (0, 1, 2), (n,), roller=name) for n, name in enumerate(("Ann", "Bo", "Bo"))]
    sums = Compared("", (0, 1, 2), Hand("", None, (), (), 0), Hand("", None, (), (), 1), (False,))
    fight = under_way([Fighting("", "Duel", "", ann, bo, begins=True), *rolls[:2], sums, Said("Bo wins."), rolls[2]])
    assert (fight.left.roll, fight.right.roll, fight.news) == (*rolls[:2], ("Bo wins.",))
    assert follow(fight, TurnBegan("", 0)) is None


def test_a_bare_comparison_is_a_fight_until_play_goes_on():
    dice = Compared("", (1, 2), Hand("Raiders", None, (2,), (0,)), Hand("Guards", None, (1,), (0,)), (True,))
    fight = reduce(follow, [dice, Said("A guard falls.")], None)
    assert (fight.title, fight.news) == ("Raiders against Guards", ("A guard falls.",))
    assert follow(fight, Event("")) is None
