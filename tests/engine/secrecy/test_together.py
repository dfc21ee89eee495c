"""Choices made together."""

from pathlib import Path

import pytest

from game import Match, ScenarioError, load_scenario
from game.engine import show
from game.host.host import Host
from game.host.seating import Seating
from game.studio.conformance.suite import conform

BIDS = Path(__file__).parents[2] / "cases/bluff/scenarios/sealed_bids"
SIGNS = """
state: {signs: list}
play:
  - repeat: 2
    do:
      - choose_together: {who: "WHO", as: made, from: "[rock, paper, scissors]"MORE}
      - set: {signs: "[made[each_one] for each_one in WHO]"}
  - end: over
"""


@pytest.fixture
def signs(rules):
    return lambda who="seats", more="": Match(rules(SIGNS.replace("WHO", who).replace("MORE", more)), 2, watched=True)


def told(match, seat=None):
    return [event.text for beat in show.beats(match) if (event := beat.event(seat)) and event.text]


def test_nothing_is_told_until_all_have_chosen_and_then_all_is(signs):
    match = signs(more=", skip: Pass")
    match.play(match.legal_moves()[1])
    assert (match.to_act, told(match), match.can_undo) == (1, [], True)
    match.play(match.legal_moves()[3])
    assert told(match) == ["Player 1 chooses paper. Player 2 passes."]
    assert match.view(None)["state"]["signs"] == ["paper", None] and not match.can_undo


def test_a_quiet_choice_is_not_announced(signs):
    match = signs(more=", quiet: true")
    for _ in range(2):
        match.play(match.legal_moves()[0])
    assert told(match) == []


def test_the_second_to_choose_imagines_any_first_choice_whatever_it_was(signs):
    def imagined(index):
        match = signs()
        match.play(match.legal_moves()[index])
        others = [match.imagine(1, seed) for seed in range(20)]
        for other in others:
            other.play(other.legal_moves()[0])
        return [other.view(None)["state"]["signs"][0] for other in others]

    assert imagined(0) == imagined(2) and set(imagined(0)) == {"rock", "paper", "scissors"}


def test_a_chooser_that_no_seat_owns_is_a_fault(signs):
    with pytest.raises(ScenarioError, match="has no owner to decide for it"):
        signs("[one]")


def test_hidden_cards_are_announced_by_their_faces():
    match = Match(load_scenario(BIDS), 2, watched=True)
    names = []
    for _ in range(2):
        names.append(match.legal_moves()[0].choices[0].c_name)
        match.play(match.legal_moves()[0])
    assert f"Player 1 bids {names[0]}. Player 2 bids {names[1]}." in told(match)


@pytest.mark.parametrize(
    ("who", "more", "covered"), [("seats", "", True), ("[seat_1]", "", False), ("[seat_1]", ", quiet: true", True)]
)
def test_a_person_who_chooses_alone_needs_no_cover(signs, who, more, covered):
    assert Host(signs(who, more), Seating(("", ""), (None, None))).status.secret is covered


def test_the_screen_goes_back_to_everyone_for_the_reveal(signs):
    host = Host(signs("(seats if not signs else [seat_2, seat_1])"), Seating(("", ""), (None, None)))
    for seat in (0, 1):
        with host.audience.behind_cover(seat):
            host.unveil()
        question = host.asking.question()
        host.answer(question.id, question.offers[0].moves[0][1])
    assert (host.status.to_act, host.audience.unveiled) == (1, None)


def test_sealed_bids_conform():
    assert conform(load_scenario(BIDS), 12).failures == []
