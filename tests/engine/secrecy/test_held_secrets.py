"""What an unfinished rule holds is as secret as what it came from."""

from collections import Counter

import pytest

from game import IllegalMove, Match, make_bot
from game.engine.position import written

GUESS = "choose: {who: seat_2, as: guess, from: 'numbers(1, 3)'}"
SECRETLY = "choose: {who: seat_1, as: held, from: 'numbers(1, 3)', secret: true}"
WIN = "end: {ending: over, winners: seat_2 if guess == held else seat_1}"

# In each, the first seat secretly settles on 1, 2 or 3, and the second wins by guessing it.
CHOICES = {
    "a choice": f"""
        play:
          - {SECRETLY}
          - {GUESS}
          - {WIN}""",
    "a number worked out from it, and handed to a procedure": f"""
        procedures:
          settle:
            - {SECRETLY}
            - return: held * 10
          judge:
            takes: {{held: number}}
            do:
              - {GUESS}
              - {WIN}
        play:
          - settle: {{as: tens}}
          - judge: tens // 10""",
    "a variable set by an answer": f"""
        play:
          - let: {{held: 0}}
          - ask:
              who: seat_1
              secret: true
              answers:
                a: {{label: A, do: [{{set: {{held: 1}}}}]}}
                b: {{label: B, do: [{{set: {{held: 2}}}}]}}
                c: {{label: C, do: [{{set: {{held: 3}}}}]}}
          - {GUESS}
          - {WIN}""",
    "only the step that was reached": f"""
        procedures:
          take_a_guess:
            - {GUESS}
            - return: guess
        play:
          - ask:
              who: seat_1
              secret: true
              answers:
                a: {{label: A, do: [{{take_a_guess: {{as: guess}}}}, {{let: {{held: 1}}}}, {{{WIN}}}]}}
                b: {{label: B, do: [{{take_a_guess: {{as: guess}}}}, {{let: {{held: 2}}}}, {{{WIN}}}]}}
                c: {{label: C, do: [{{take_a_guess: {{as: guess}}}}, {{let: {{held: 3}}}}, {{{WIN}}}]}}""",
    "the choice of a secret action": f"""
        phases: {{main: {{}}}}
        actions:
          hide:
            during: main
            secret: true
            choose: {{held: "numbers(1, 3)"}}
            do:
              - {GUESS}
              - {WIN}
        play: [{{offer: {{phase: main, to: seat_1}}}}]""",
    "a card chosen from a hidden hand": f"""
        play:
          - move: {{piece: "[one, two, three]", to: seat_1.hand}}
          - choose: {{who: seat_1, as: chosen, from: seat_1.hand.pieces, secret: true}}
          - move: {{piece: chosen, to: deck}}
          - let: {{held: chosen.worth}}
          - {GUESS}
          - {WIN}""",
    "a choice made long ago": f"""
        play:
          - {SECRETLY}
          - repeat: 230
            do: [{{choose: {{who: seat_1, as: idle, from: "[4]", wait: true}}}}]
          - {GUESS}
          - {WIN}""",
}
# In each, chance settles on 1, 2 or 3.
DEALS = {
    "a face-down card's field": f"""
        play:
          - move: {{piece: "[one, two, three]", to: deck}}
          - shuffle: deck
          - let: {{held: "deck.pieces[1].worth"}}
          - {GUESS}
          - {WIN}""",
    "a count of face-down cards, through a query": f"""
        queries:
          is_last: {{takes: {{c: card}}, is: c == three}}
        play:
          - move: {{piece: "[one, two, three]", to: deck}}
          - shuffle: deck
          - choose: {{who: seat_1, as: idle, from: "[4]", wait: true}}
          - let: {{held: 0}}
          - for: top
            in: deck.pieces
            do:
              - add: {{held: 1}}
              - leave_loop:
                if: is_last(top)
          - {GUESS}
          - {WIN}""",
    "a secret field": f"""
        state:
          code: {{type: number, seen_by: seat_1, could_be: [1, 2, 3]}}
        procedures:
          hide:
            - pick: {{from: "numbers(1, 3)", as: picked}}
            - set: {{code: picked}}
        play:
          - hide
          - choose: {{who: seat_1, as: idle, from: "[4]", wait: true}}
          - let: {{held: code}}
          - {GUESS}
          - {WIN}""",
    "a pick that nobody saw": f"""
        state: {{shown: 0}}
        play:
          - pick: {{from: "[7]", as: seen}}
          - set: {{shown: seen}}
          - pick: {{from: "numbers(1, 3)", as: held}}
          - {GUESS}
          - {WIN}""",
}


def at_the_guess(match, first=0):
    while match.to_act == 0:
        match.play(match.legal_moves()[first])
        first = 0
    return match


def answer(match):
    """The guess that wins."""
    [guess] = [move.args["guess"] for move in match.legal_moves() if after(match, move).result.winners == (1,)]
    return guess


def after(match, move):
    twin = match.copy()
    twin.play(move)
    return twin


def whole(match):
    return written(match.scenario, match.state), match.state.luck


def check_kept_secret(matches):
    assert {answer(match) for match in matches} == {1, 2, 3}
    for seed in range(4):
        first, *others = [match.imagine(1, seed) for match in matches]
        assert first.view(1) == matches[0].view(1)
        assert all(whole(other) == whole(first) for other in others)
        assert whole(first.imagine(1, 99)) == whole(matches[0].imagine(1, 99))
    counts = Counter(answer(matches[0].imagine(1, seed)) for seed in range(90))
    assert all(15 <= counts[guess] <= 45 for guess in (1, 2, 3)), counts


@pytest.mark.parametrize("game", CHOICES)
def test_a_secret_decision_is_imagined_afresh(rules, game):
    scenario = rules(CHOICES[game])
    matches = [at_the_guess(Match(scenario, 2, 1), first) for first in range(3)]
    check_kept_secret(matches)
    assert all(answer(match.imagine(0, seed)) == answer(match) for match in matches for seed in range(5))


@pytest.mark.parametrize("game", DEALS)
def test_what_chance_hid_is_imagined_afresh(rules, game):
    scenario = rules(DEALS[game])
    check_kept_secret([at_the_guess(Match(scenario, 2, seed)) for seed in range(12)])


@pytest.mark.parametrize("game", [*CHOICES, *DEALS])
def test_it_stays_secret_in_a_loaded_match_and_cannot_be_guessed_twice(rules, game, tmp_path):
    match = at_the_guess(Match(rules({**CHOICES, **DEALS}[game]), 2, 1))
    match.save(tmp_path / "a.lantern")
    loaded = Match.load(tmp_path / "a.lantern")
    assert [answer(loaded.imagine(1, n)) for n in range(9)] == [answer(match.imagine(1, n)) for n in range(9)]
    assert not any(after(match, move).can_undo for move in match.legal_moves())


def test_a_secret_that_has_been_told_stays_as_it_is(rules):
    scenario = rules(CHOICES["a choice"].replace(f"- {GUESS}", f"- say: It is {{held}}.\n          - {GUESS}"))
    match = at_the_guess(Match(scenario, 2, 1), 1)
    assert {answer(match.imagine(1, seed)) for seed in range(20)} == {2}


def test_only_what_fits_a_clue_is_imagined(rules):
    clue = f"- say: \"It is {{'even' if held == 2 else 'odd'}}.\"\n          - {GUESS}"
    match = at_the_guess(Match(rules(CHOICES["a choice"].replace(f"- {GUESS}", clue)), 2, 1))
    assert {answer(match.imagine(1, seed)) for seed in range(20)} == {1, 3}


def test_a_hard_bot_wins_a_third_at_rock_paper_scissors(case):
    start, wins = case("secret_choice"), 0
    for seed in range(45):
        match = after(start, start.legal_moves()[seed % 3])
        match.play(make_bot("hard", seed=seed // 3, effort=5).choose(match))
        wins += match.result.winners == (1,)
    assert wins == 15  # each bot meets all three signs, and answers them alike


def test_a_hint_cannot_read_a_held_secret(rules):
    scenario = rules(CHOICES["a choice"].replace("as: guess,", "as: guess, bot: guess == held,"))
    matches = [at_the_guess(Match(scenario, 2, 1), first) for first in range(3)]
    assert all(len({make_bot("normal", seed).choose(match) for match in matches}) == 1 for seed in range(5))


def test_a_secret_choice_can_be_taken_back_until_it_has_had_an_effect(case):
    match = case("secret_choice")
    match.play(match.legal_moves()[0])
    assert match.can_undo
    match.play(match.legal_moves()[0])
    with pytest.raises(IllegalMove, match="secret"):
        match.undo()


def test_a_search_of_the_deck_that_no_other_deal_fits_is_imagined_alike_from_an_imagined_match(rules):
    scenario = rules(f"""
        procedures:
          find:
            - for: top
              in: deck.pieces
              do:
                - if: top.worth > 1
                  then: [{{remove: top}}, {{return: top}}]
        play:
          - move: {{piece: cards, to: deck}}
          - shuffle: deck
          - choose: {{who: seat_1, as: idle, from: "[4]", wait: true}}
          - find: {{as: found}}
          - {GUESS}
          - end: over""")
    for seed in range(12):
        match = at_the_guess(Match(scenario, 2, seed))
        assert all(whole(match.imagine(1, n).imagine(1, 9)) == whole(match.imagine(1, 9)) for n in range(6))
