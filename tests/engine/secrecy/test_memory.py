"""What a seat has been shown stays known in its imagined matches, until a shuffle."""

import pytest

from game import Match

DEAL = """
state: {peeking: false}
play:
  - move: {piece: cards, to: deck}
  - shuffle: deck
  - repeat: 2
    do: [{move: {piece: first(deck.pieces), to: seat_2.hand}}]
"""
WAIT = "{choose: {who: seat_1, as: NAME, from: '[1, 2]'}}"
TOP, HELD = "first(deck.pieces)", "first(seat_2.hand.pieces)"


@pytest.fixture
def after(rules):
    def play(*steps):
        lines = [f"  - {step}\n" for step in (*steps, WAIT.replace("NAME", "last_word"), "end: over")]
        return Match(rules(DEAL + "".join(lines)), 2, seed=4)

    return play


def lying(match, pile):
    return [piece.id for piece in match.state.slots[match.scenario.world.things[pile].f_pieces]]


def spots(match, card, seat=0):
    others = [match.imagine(seat, seed) for seed in range(40)]
    piles = ("deck", "seat_2.hand")
    return {(pile, lying(o, pile).index(card)) for o in others for pile in piles if card in lying(o, pile)}


ANYWHERE = {("deck", 0), ("deck", 1), ("seat_2.hand", 0), ("seat_2.hand", 1)}


def test_a_card_shown_from_a_hand_stays_in_it_but_may_be_any_of_them(after):
    match = after(f"show: {HELD}")
    assert spots(match, lying(match, "seat_2.hand")[0]) == {("seat_2.hand", 0), ("seat_2.hand", 1)}


def test_a_peek_is_known_to_that_seat_alone_and_follows_a_draw(after):
    match = after(f"{{show: {TOP}, to: seat_1}}", "deal: {from: deck, to: seat_2.hand}")
    card = lying(match, "seat_2.hand")[2]
    assert spots(match, card) == {("seat_2.hand", 2)} and len(spots(match, card, None)) == 4


def test_a_card_that_is_taken_in_the_open_is_known_to_all(after):
    match = after(f"move: {{piece: {TOP}, to: spread}}", "move: {piece: spread.pieces, to: seat_2.hand}")
    assert spots(match, lying(match, "seat_2.hand")[2], None) == {("seat_2.hand", 2)}


def test_a_shuffle_hides_it_again(after):
    match = after(f"show: {TOP}", "shuffle: deck")
    assert spots(match, lying(match, "deck")[0]) == ANYWHERE and not match.state.known


@pytest.mark.parametrize("returned", [HELD, "last(seat_2.hand.pieces)"])
def test_memory_does_not_tell_which_card_was_put_back_unseen(after, returned):
    card = lying(after(), "seat_2.hand")[0]
    match = after(f"show: {HELD}", f"move: {{piece: {returned}, to: deck}}")
    assert {pile for pile, _ in spots(match, card)} == {"deck", "seat_2.hand"}
    assert {key: places for key, places in match.state.known.items() if key[1] != 1} == {
        (match.scenario.world.things[card], seat): {match.scenario.world.things[id] for id in ("deck", "seat_2.hand")}
        for seat in (0, -1)
    }


def test_a_hand_that_lay_open_for_a_while_is_remembered(rules):
    steps = ["set: {peeking: true}", WAIT.replace("NAME", "a"), "set: {peeking: false}", WAIT.replace("NAME", "b")]
    text = DEAL.replace("seat_2.hand", "seat_2.fan") + "".join(f"  - {step}\n" for step in (*steps, "end: over"))
    match = Match(rules(text, ("{hand: {seen_by: it}}", "{fan: {seen_by: seats if peeking else it}}")), 2)
    match.play(match.legal_moves()[0])
    assert match.view(0)["things"]["seat_2.fan"]["pieces"] == ["?", "?"]
    assert all(lying(match.imagine(0, seed), "seat_2.fan") == lying(match, "seat_2.fan") for seed in range(10))


def test_memory_is_saved(after, tmp_path):
    match = after(f"show: {HELD}", f"{{show: {TOP}, to: seat_1}}")
    match.save(tmp_path / "kept.lantern")
    loaded = Match.load(tmp_path / "kept.lantern")
    assert spots(loaded, lying(match, "deck")[0]) == {("deck", 0)}
    assert spots(loaded, lying(match, "seat_2.hand")[0]) == {("seat_2.hand", 0), ("seat_2.hand", 1)}


def test_a_deck_that_is_refilled_is_forgotten(after):
    match = after("deal: {from: deck, to: spread, count: 2}", "deal: {from: deck, to: seat_2.hand, refill: spread}")
    assert not match.state.known
