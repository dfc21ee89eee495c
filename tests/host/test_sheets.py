"""Sheets, trades and what a pick bears on, with no window."""

from functools import cache

import pytest

from game import Match, ScenarioError, load_scenario, make_bot
from game.engine import show
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from
from game.views.index import TableIndex
from game.views.sheets import sheets

scenario = cache(load_scenario)
RULES = """
language: 1
name: Trial
players: 2
map: morris.tmx
endings: {over: {title: Over}}
kinds:
  seat: {piles: {hand: {seen_by: it}}}
pieces: {coin: {count: 4, form: card}, ghost: {}}
play:
  - move: {piece: [coin_1, coin_2], to: seat_1.hand}
  - move: {piece: [coin_3, coin_4], to: seat_2.hand}
  - choose:
      who: seat_2
      as: spot
      from: spaces
      marks: "[coin_1, coin_3]"
      trade: {between: BETWEEN, chosen: "[coin_2, coin_4]"}
      why_not: [{if: target.space == ghost.place, say: The ghost blocks it.}]
  - end: over
"""


def trial(between="seats"):
    files = {"scenarios/trial/scenario.yaml": RULES.replace("BETWEEN", between).encode()}
    return Match(load_from(Content([shipped_folder() / "examples/morris"], files), "scenarios/trial"), 2, 0)


def test_a_trade_has_the_deciding_side_first_and_names_no_hidden_card():
    own, other = show.question(trial()).trade
    assert ([card.id for card in own.cards], own.gives) == (["coin_3", "coin_4"], (1,))
    assert ([card.id for card in other.cards], other.gives) == (["", ""], (0,))


def test_onlookers_see_no_card_of_a_trade_in_secret_hands():
    assert not any(card.id for side in show.question(trial(), (0,)).trade for card in side.cards)


def test_a_trade_needs_two_sides():
    with pytest.raises(ScenarioError, match=r"scenario.yaml:\d+.*must list two seats or pieces"):
        show.question(trial('"[seat_1]"'))


def test_a_pick_marks_only_cards_that_the_seat_can_see():
    assert show.question(trial()).offers[0].moves[0][0][0].marks == ("coin_3",)


@pytest.mark.parametrize("clicked", ["seat_1", "coin_3", "ghost"])
def test_what_is_not_on_the_board_is_given_no_reason_about_a_place(clicked):
    match = trial()
    assert show.why_not(match, show.question(match).offers[0].action, (), clicked) == ""


def test_a_seat_and_its_figure_share_one_sheet():
    match, bot = Match(scenario("forest"), 5, 7), make_bot("easy", 1)
    while not match.view(None)["round"]:
        match.play(bot.choose(match))
    found = sheets(TableIndex(show.table(match, None)))
    assert [sheet.ids[0] for sheet in found] == [f"seat_{n}" for n in range(1, 6)]
    assert {sheet.ids[1] for sheet in found} == {"witch", *(f"{c}_camper" for c in ("red", "yellow", "green", "blue"))}


def test_a_walk_leads_to_just_the_doors_that_are_offered_after_it():
    match, bot = Match(scenario("yuletide"), 3, 1), make_bot("easy", 1)
    while not any(move.action == "walk" for move in match.legal_moves()):
        match.play(bot.choose(match))
    question = show.question(match)
    [walk] = [offer for offer in question.offers if offer.action == "walk"]
    for (route,), move in walk.moves:
        after = match.copy()
        after.play(show.moves(after)[move])
        offers = show.question(after).offers if after.to_act == question.seat else ()
        assert set(route.leads_to) == {picks[0] for o in offers if o.action == "explore" for picks, _ in o.moves}
    assert any(route.leads_to for (route,), _ in walk.moves)
