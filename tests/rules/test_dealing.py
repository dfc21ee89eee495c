"""`deal`, `stop_if` and `{else if}`."""

import pytest

CARDS = """\
kinds:
  seat: {piles: {hand: {seen_by: it}}}
  card: {form: card, starts_in: deck, back: {name: a card}}
pieces: {c: {is: card, count: 5}}
piles: {deck: {seen_by: nobody}, discards: {}}
state: {out: any}
"""


def after(trial, steps, out):
    play = f"play: [{steps}, {{set: {{out: '{out}'}}}}, {{end: over}}]"
    return trial.match(CARDS + play).view(None)["state"]["out"]


@pytest.mark.parametrize(
    ("steps", "holds"),
    [
        (
            "{deal: {from: deck, to: seats, into: hand, count: 2}}",
            "seat_1.hand.pieces == [c_1, c_3] and seat_2.hand.pieces == [c_2, c_4] and deck.pieces == [c_5]",
        ),
        ("{deal: {from: deck, to: seat_2, into: hand, as: got}}", "got == c_1 and got.place == seat_2.hand"),
        ("{deal: {from: deck, to: discards, count: 2, position: 1}}", "discards.pieces == [c_2, c_1]"),
        ("{deal: {from: deck, to: seats, count: 9, as: got}}", "count(got) == 5 and count(seat_1.pieces) == 3"),
        ("{deal: {from: discards, to: seat_1, as: got}}", "got == none"),
        ("{deal: {from: deck, to: seat_1, count: 0, as: got}}", "got == []"),
        (
            "{deal: {from: deck, to: discards, count: 4}}, "
            "{deal: {from: deck, to: seat_1, count: 3, refill: discards}}",
            "first(seat_1.pieces) == c_5 and count(deck.pieces) == 2 and not discards.pieces",
        ),
    ],
)
def test_deal_takes_from_the_top_in_turn(trial, steps, holds):
    assert after(trial, steps, holds) is True


@pytest.mark.parametrize(
    ("keys", "said"), [("to: 3", "expected a pile"), ("to: seats, into: hnad", '"hand"'), ("to: none", "dealt to")]
)
def test_deal_says_where_pieces_cannot_go(trial, keys, said):
    [(_, message)] = trial.problems(CARDS + f"play: [{{deal: {{from: deck, {keys}}}}}, {{end: over}}]")
    assert said in message


def test_a_card_dealt_to_a_hand_is_named_to_its_holder_alone(trial):
    steps = "{deal: {from: deck, to: seat_1.hand, as: got}}, {say: 'It is {got}.'}, {end: over}"
    assert trial.log(trial.match(CARDS + f"play: [{steps}]"), 0)[0] == "It is c."
    assert trial.log(trial.match(CARDS + f"play: [{steps}]"), 1)[0] == "It is a card."


def test_a_games_own_deal_and_stop_if_win(trial):
    own = "procedures: {deal: [{add: {n: 1}}], stop_if: [{add: {n: 10}}]}\nstate: {n: 0}\n"
    assert trial.match(own + "play: [deal, stop_if, {end: over}]").view(None)["state"]["n"] == 11


def test_stop_if_skips_the_rest_only_when_it_holds(trial):
    rules = "procedures: {go: [{stop_if: n == 2}, {add: {n: 1}}]}\nstate: {n: 0}\nplay: [go, go, go, {end: over}]"
    assert trial.match(rules).view(None)["state"]["n"] == 2


def test_text_gives_the_first_case_that_holds(trial):
    text = "{if n == 1}One{else if n < 3}Two{else if n < 4}{if true}Three{end}{else}Many{end}."
    match = trial.match(f"play: [{{for: n, in: 'numbers(1, 4)', do: [{{say: '{text}'}}]}}, {{end: over}}]")
    assert trial.log(match)[:4] == ["One.", "Two.", "Three.", "Many."]


@pytest.mark.parametrize("text", ["{else if true}a", "{if true}a{else}b{else if true}c{end}"])
def test_a_case_out_of_place_is_refused(trial, text):
    [(_, message)] = trial.problems(f"play: [{{say: '{text}'}}, {{end: over}}]")
    assert "belongs after" in message
