"""Pieces whose place or face is a secret, trails, and dice that are rolled in secret."""

from functools import cache
from pathlib import Path
from random import Random

import pytest

from game import Match, ScenarioError
from game.engine import show
from game.files.content import Content
from game.rules.library import load_from
from game.studio.conformance.suite import conform
from game.views.events import Moved, Rolled, Shown

FOLDER = Path(__file__).parents[2] / "cases/bluff"


@cache
def game(name, old="", new=""):
    file = f"scenarios/{name}/scenario.yaml"
    text = (FOLDER / file).read_text(encoding="utf-8")
    assert old in text
    return load_from(Content([FOLDER], {file: text.replace(old, new).encode()}), f"scenarios/{name}")


def standing(match, seat):
    return {p.look.id: id for id, space in show.table(match, seat).spaces.items() for p in space.pieces}


def told(beats, seat):
    return [(event, beat.bearing(seat)) for beat in beats if (event := beat.event(seat))]


def test_only_its_owner_sees_where_a_piece_goes_or_has_been():
    def after(index):
        match = Match(game("chase"), seed=3, watched=True)
        start, move = standing(match, 0)["fox"], match.legal_moves()[index]
        match.play(move)
        assert standing(match, 0)["fox"] == move.args["to"] and "fox" not in standing(match, 1)
        assert [path for _, path in show.table(match, 0).trails] == [(start, move.args["to"])]
        assert match.view(1)["things"]["fox"] == {"place": "?", "owner": "seat_1", "leaps_left": 2, "trail": "?"}
        return match.view(1), show.table(match, 1), show.question(match), told(show.beats(match), 1)

    assert after(0) == after(1)


def test_a_piece_that_has_been_sighted_is_on_the_board_for_all():
    match = Match(game("chase", "round % 4 == 3", "true"))
    match.play(move := match.legal_moves()[0])
    assert standing(match, None)["fox"] == move.args["to"] and not show.table(match, None).trails


def test_every_imagined_place_and_trail_fits_the_clues():
    match, random = Match(game("chase", "round % 4 == 3", "false"), seed=2), Random(1)
    walk = [move for move in match.legal_moves() if move.action == "walk"]
    match.play(walk[0])
    for _ in range(2):
        match.play(random.choice(match.legal_moves()))
    foxes = [match.imagine(1, seed).view(0)["things"]["fox"] for seed in range(150)]
    assert {fox["place"] for fox in foxes} == set(match.view(1)["state"]["suspects"])
    things, near = match.scenario.world.things, match.state.graph.near
    assert all(things[fox["place"]] in near[things[left]] for fox in foxes for [left] in [fox["trail"]])


def test_a_trail_is_imagined_by_its_own_rule():
    rule = 'each_could_be: "exits(later, leaps) if nth == 1 else []"'
    match = Match(game("chase", "trail: {seen_by: it.owner}", f"trail: {{seen_by: it.owner, {rule}}}"))
    match.play(next(move for move in match.legal_moves() if move.action == "leap"))
    for seed in range(20):
        fox = match.imagine(1, seed).view(0)["things"]["fox"]
        here, there = fox["place"], fox["trail"][0]
        assert abs(ord(here[0]) - ord(there[0])) + abs(int(here[1]) - int(there[1])) == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("could_be: suspects", "could_be: sighted", "a list of space"),
        ("could_be: suspects", "could_be: places(hunters)", "which is what the secret really is"),
        ("could_be: suspects", "could_be: suspects - suspects", "and is empty"),
        ('{text: "The fox {how}.", seen_by: everyone}', '"The fox goes to {fox.place}."', "quotes a secret"),
        ("{to: me.place.neighbours}", '{to: "me.place.neighbours - [fox.place]"}', "which moves are legal"),
        ("running: {for: fox,", "running: {for: piece,", 'give it "secret: true"'),
        ("    form: pawn\n    fields", "    seen_by: nobody\n    fields", "but not both"),
    ],
)
def test_a_mistake_with_a_hidden_place_is_named(old, new, message):
    try:
        found = conform(game("chase", old, new), 4).failures
    except ScenarioError as error:
        found = [error]
    assert any(message in str(failure) for failure in found)


def test_a_face_down_piece_is_seen_to_move_but_not_what_it_is():
    match = Match(game("masks"), watched=True)
    show.beats(match)
    match.play(move := match.legal_moves()[0])
    [moved] = [event for event, _ in told(show.beats(match), 1) if isinstance(event, Moved)]
    assert (moved.origin, moved.target) == (move.args["start"], move.args["to"])
    own = show.table(match, 0).spaces[moved.target].pieces[0].look
    assert (moved.piece.id, moved.piece.name, moved.piece.form) == ("", "a masked guest", "pawn")
    assert own.id and own.colour == moved.piece.colour


def test_a_face_down_piece_that_one_seat_was_shown_stays_known_to_it_as_it_moves():
    match = Match(game("masks"), watched=True)
    peek = next(move for move in match.legal_moves() if move.action == "peek")
    assert "#" in peek.args["other"]
    [guest], start = peek.choices, match.state.slots[peek.choices[0].f_place].id
    match.play(peek)
    beats = show.beats(match)
    assert [any(isinstance(event, Shown) for event, _ in told(beats, seat)) for seat in (0, None)] == [True, False]
    match.play(dance := next(move for move in match.legal_moves() if move.args.get("start") == start))

    def there(seat):
        return {match.imagine(seat, seed).view(1)["things"][dance.args["to"]]["pieces"][0] for seed in range(20)}

    assert there(0) == {guest.id} and len(there(None)) > 1


def test_dice_that_are_rolled_in_secret_are_told_to_their_seat_alone():
    match = Match(game("cups"), 2, watched=True)
    beats = show.beats(match)
    [own] = [event for event, _ in told(beats, 0) if isinstance(event, Rolled)]
    assert list(own.dice) == match.view(0)["things"]["seat_1"]["dice"]
    assert [event.text for event, _ in told(beats, None)][:2] == [f"Player {n} rolls in secret." for n in (1, 2)]
    hands = [match.imagine(0, seed).view(1)["things"]["seat_2"]["dice"] for seed in range(20)]
    assert {len(dice) for dice in hands} == {4} and {die for dice in hands for die in dice} == {1, 2, 3, 4, 5, 6}


def test_a_secret_roll_that_a_rule_still_holds_is_imagined_afresh(rules):
    match = Match(
        rules("""
        state: {result: 0}
        play:
          - roll: {dice: 2, seen_by: seat_1, as: total}
          - choose: {who: seat_2, as: guess, from: "numbers(2, 12)"}
          - set: {result: total}
          - end: over
        """)
    )

    def totals(seat):
        others = [match.imagine(seat, seed) for seed in range(12)]
        for other in others:
            other.play(other.legal_moves()[0])
        return {other.view(None)["state"]["result"] for other in others}

    assert len(totals(0)) == 1 and len(totals(1)) > 3


@pytest.mark.slow
@pytest.mark.parametrize("name", ["chase", "cups", "masks"])
def test_the_games_conform(name):
    assert conform(game(name), 8).failures == []
