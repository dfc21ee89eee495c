"""Undo, rewind and the last round."""

import pytest

from game import IllegalMove, Match
from game.engine import show
from game.engine.replaying.undo import rewind, undo_for, why_no_undo
from game.studio.conformance.checks import position


def test_plain_decisions_are_taken_back_one_by_one(tavern):
    match = tavern.match()
    start = position(match)
    middle = position(tavern.play(match, "work"))
    tavern.play(match, "rest").undo()
    assert position(match) == middle
    match.undo()
    assert position(match) == start
    assert not match.can_undo


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        ([], "nothing"),
        (["gamble"], "a roll or a draw"),
        (["swear"], "rules"),
        (["draw", "take"], "secret"),
        (["spend"], "secret"),
    ],
)
def test_undo_stops_and_changes_nothing(tavern, actions, reason):
    match = tavern.play(tavern.match(), *actions)
    before = position(match)
    assert not match.can_undo
    with pytest.raises(IllegalMove, match=reason):
        match.undo()
    assert position(match) == before


@pytest.mark.parametrize(
    "steps",
    [
        "{show: first(deck.pieces)}",
        "{let: {c: first(deck.pieces)}}, {move: {piece: c, to: table}}, {move: {piece: c, to: deck, position: 1}}",
        "{say: {text: '{seat_2.favourite}', seen_by: me}}",
        "{add: {me.gold: 1}, if: seat_2.favourite == cups}",
    ],
)
def test_a_glimpse_of_a_secret_cannot_be_undone(tavern, steps):
    assert not tavern.play(tavern.match(tavern.action(f"do: [{steps}]")), "trial").can_undo


def test_a_card_left_unseen_can_be_undone(tavern):
    assert tavern.play(tavern.match(), "draw", "leave").can_undo


def test_a_person_undoes_past_a_bot_but_not_past_another_person(tavern):
    match = tavern.match()
    before = position(tavern.play(match, "work"))
    tavern.play(match, "rest", "work")
    assert "Player 2" in why_no_undo(match, 0, people=(0, 1))
    assert "a roll or a draw" in why_no_undo(tavern.play(match.copy(), "gamble"), 0, people=(0,))
    undo_for(match, 0, people=(0,))
    assert position(match) == before


def test_rewinding_gives_the_same_dice_and_says_so(tavern):
    for seed in range(5):
        match = tavern.play(tavern.match(seed=seed, watched=True), "gamble")
        rolled = tavern.gold(match)
        rewind(tavern.wander(match, 20), 0)
        assert tavern.gold(match) == 0
        assert ["rewound" in beat.event(None).text for beat in show.beats(match)] == [True]
        assert not match.can_undo
        assert tavern.gold(tavern.play(match, "work", "gamble")) == 1 + rolled
    with pytest.raises(IllegalMove):
        rewind(match, 3)


def test_the_last_round_is_played_out_saved_and_scored(tavern, tmp_path):
    match = tavern.play(tavern.match(players=3), "work", "rest")
    match.call_last_round()
    with pytest.raises(IllegalMove):
        match.call_last_round()
    match.save(tmp_path / "a")
    for game in (match, Match.load(tmp_path / "a")):
        assert tavern.play(game, "rest", "work").result is None
        assert (tavern.play(game, "rest").result.winners, game.result.ending) == ((0, 2), "last_round")
    assert show.ending(match).title == "Player 1 and Player 3 share the win"


def test_a_game_with_no_score_has_no_last_round(tavern):
    assert not tavern.match(("score:\n  - {label: Gold, points: me.gold}\n", "")).can_call_last_round
