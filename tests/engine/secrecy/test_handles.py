"""A face-down thing is chosen by where it lies."""

import pytest

from game import IllegalMove, Match, make_bot
from game.engine import show

DEAL = """
        play:
          - move: {piece: cards, to: deck}
          - shuffle: deck
          - move: {piece: "first(deck.pieces, 3)", to: seat_2.hand}
"""
TAKE = """
          - move: {piece: taken, to: seat_1.hand}
          - end: over
"""
ACTION = """
          - offer: {phase: main, to: seat_1}
          - end: over
        phases: {main: {once: true}}
        actions:
          steal:
            during: main
"""
STEALS = {
    "a list sorted by a face": """
          - choose: {who: seat_1, as: taken, from: "sort(seat_2.hand.pieces, by=each.worth)"}"""
    + TAKE,
    "a list in the order of the rules": """
          - choose: {who: seat_1, as: taken, from: "[c for c in cards if c.place == seat_2.hand]"}"""
    + TAKE,
    "a label and a note that quote a face": """
          - choose:
              who: seat_1
              as: taken
              from: seat_2.hand.pieces
              label: "Take {taken}, worth {taken.worth}"
              note: "It is worth {taken.worth * 2}."
"""
    + TAKE,
    "a label that works something out from a face": """
          - choose: {who: seat_1, as: taken, from: seat_2.hand.pieces, label: "Take {taken.worth * 2}"}"""
    + TAKE,
    "an action of each card": ACTION
    + """
            each: card
            if: it.place == seat_2.hand
            do: [{move: {piece: it, to: seat_1.hand}}]""",
}


def shown(match):
    return [(move.action, move.args, move.label, repr(move), hash(move)) for move in match.legal_moves()]


def pile(match, name):
    return [piece.id for piece in match.state.slots[match.scenario.world.things[name].f_pieces]]


@pytest.mark.parametrize("game", STEALS)
def test_the_moves_are_the_same_whatever_the_deal_and_take_the_card_that_lies_there(rules, game):
    scenario = rules(DEAL + STEALS[game])
    first, *others = [Match(scenario, 2, seed) for seed in range(8)]
    assert len(set(first.legal_moves())) == 3
    for other in others:
        assert shown(other) == shown(first) and repr(show.question(other)) == repr(show.question(first))
        for place, move in enumerate(first.legal_moves()):
            twin = other.copy()
            twin.play(move)
            assert pile(twin, "seat_1.hand") == [pile(other, "seat_2.hand")[place]]


def test_old_maid_names_no_card_and_its_moves_play_save_and_load(case, tmp_path):
    match = case("hidden_cards")
    assert [(move.label, move.args) for move in match.legal_moves()] == [
        (f"Taken: a card ({n} of 3)", {"taken": f"seat_2.hand#{n}"}) for n in (1, 2, 3)
    ]
    match.save(tmp_path / "before.lantern")
    winners = []
    for move in match.legal_moves():
        loaded = Match.load(tmp_path / "before.lantern")
        loaded.play(move)
        loaded.save(tmp_path / "after.lantern")
        winners.append(Match.load(tmp_path / "after.lantern").result.winners)
    assert sorted(winners) == [(0,), (0,), (1,)]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_picks_the_same_place_whatever_lies_there(rules, level):
    scenario = rules(
        DEAL + STEALS["a list in the order of the rules"].replace("as: taken", "bot: taken.worth, as: taken")
    )
    assert len({make_bot(level, 1, effort=1).choose(Match(scenario, 2, seed)) for seed in range(8)}) == 1


def test_what_can_be_seen_keeps_its_name_and_comes_first(rules):
    mixed = """
          - move: {piece: deck.pieces, to: spread}
          - choose: {who: seat_1, as: taken, from: "sort(cards - deck.pieces, by=each.worth)"}"""
    for seed in range(4):
        match = Match(rules(DEAL + mixed + TAKE), 2, seed)
        handles = [f"seat_2.hand#{n}" for n in (1, 2, 3)]
        assert [move.args["taken"] for move in match.legal_moves()] == [*pile(match, "spread"), *handles]


@pytest.mark.parametrize("options", ["cards", "cards - seat_1.hand.pieces"])
def test_a_guess_names_hidden_cards(rules, options):
    match = Match(rules(DEAL + f"          - choose: {{who: seat_1, as: taken, from: {options}}}" + TAKE), 2, 1)
    assert [move.args["taken"] for move in match.legal_moves()] == ["one", "two", "three", "four"]
    assert show.question(match).offers[0].moves[0][0][0].label == "the One"


def test_a_label_does_not_name_a_hidden_piece_that_the_rule_holds(rules):
    question = """
          - let: {top: "deck.pieces[1]"}
          - ask: {who: seat_1, answers: {take: "Take {top}", leave: Leave it}}
          - end: over"""
    assert [move.label for move in Match(rules(DEAL + question), 2, 1).legal_moves()] == ["Take a card", "Leave it"]


def test_a_refusal_does_not_name_a_hidden_piece(rules):
    needs = """
            choose: {stake: "numbers(1, 2)"}
            needs: [{that: stake <= count(spread.pieces), else: "You cannot beat {first(seat_2.hand.pieces)}."}]
            wait: true"""
    moved = "          - move: {piece: deck.pieces, to: spread}\n"
    scenario = rules(DEAL + moved + ACTION + needs)
    match, richer = Match(scenario, 2, 1), Match(scenario, 2, 1)
    move = richer.legal_moves()[0]
    move.last = 2
    with pytest.raises(IllegalMove, match="You cannot beat a card"):
        match.play(move)
