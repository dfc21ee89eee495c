"""An imagined match keeps what the seat knows, and nothing else."""

import pytest

from game import SaveError, ScenarioError
from game.studio.conformance.checks import position


def pile(match, name):
    return [piece.id for piece in match.state.slots[match.scenario.world.things[name].f_pieces]]


def test_the_view_is_kept_while_the_secrets_vary(tavern):
    match = tavern.wander(tavern.match(), 10)
    imagined = [match.imagine(0, seed) for seed in range(30)]
    assert all(other.view(0) == match.view(0) for other in imagined)
    assert len({tuple(pile(other, "deck")) for other in imagined}) == 30
    assert {other.view(1)["things"]["seat_2"]["favourite"] for other in imagined} == {"cups", "coins"}
    assert all(other.history is None and other.seed == seed for seed, other in enumerate(imagined))


def test_games_that_look_the_same_are_imagined_the_same(tavern):
    no_rumours = ("count: 3}\npiles", "count: 0}\npiles")
    alike = {}
    for seed in range(60):
        match = tavern.match(no_rumours, seed=seed)
        alike.setdefault(str(match.view(0)), []).append(match)
    first, *others = max(alike.values(), key=len)
    assert others
    for other in others:
        assert position(other) != position(first)
        assert position(other.imagine(0, 5)) == position(first.imagine(0, 5))


def test_backs_stay_where_they_lie(tavern):
    match = tavern.match()
    backs = [name.startswith("whisper") for name in pile(match, "deck")]
    assert all([name.startswith("whisper") for name in pile(match.imagine(0, n), "deck")] == backs for n in range(10))


def test_an_unfinished_rule_holds_the_piece_that_now_lies_there(tavern):
    match = tavern.play(tavern.match(), "draw")
    for seed in range(10):
        other = match.imagine(0, seed)
        top = pile(other, "deck")[0]
        assert pile(tavern.play(other, "take"), "seat_1.hand")[-1] == top


def test_the_other_seat_s_moves_are_listed_from_its_imagined_hand(tavern):
    match = tavern.play(tavern.match(), "rest")
    for seed in range(10):
        other = match.imagine(0, seed)
        assert [tavern.move(other, "spend").args["paid"]] == pile(other, "seat_2.hand")


def test_the_dice_are_fresh(tavern):
    match = tavern.match()
    assert {tavern.gold(tavern.play(match.imagine(0, seed), "gamble")) for seed in range(60)} == {1, 2, 3, 4, 5, 6}


def test_a_piece_among_the_last_stays_among_them(tavern):
    bury = "  - move: {piece: ace, to: deck}\n  - while: round"
    no_rumours = ("count: 3}\npiles", "count: 0}\npiles")
    match = tavern.match(("worth: 5}", "worth: 5}, among_last: 3"), ("  - while: round", bury), no_rumours)
    assert {pile(match.imagine(0, seed), "deck")[::-1].index("ace") for seed in range(40)} == {0, 1, 2}


def test_bad_arguments_and_saving_are_refused(tavern, tmp_path):
    match = tavern.match()
    for seat, seed in ((2, 0), ("0", 0), (0, "x")):
        with pytest.raises(ScenarioError):
            match.imagine(seat, seed)
    with pytest.raises(SaveError, match="imagined"):
        match.imagine(0, 0).save(tmp_path / "a")
