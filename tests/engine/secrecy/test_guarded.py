"""A hint is scored on the real position only while it reads what its seat can see."""

import pytest

from game import Match
from game.bots.hinted import is_handed_a_secret
from game.engine.hints import scores_in_sight
from game.engine.secrecy.planned import plain_slots

GAME = """
state:
  marked: card
  code: {{type: number, seen_by: seat_2, could_be: [0, 5]}}
  mine: {{type: number, seen_by: seat_1, could_be: [0, 7]}}
queries:
  held: {{takes: {{one_thing: any}}, is: owned(one_thing)}}
  owned: {{takes: {{who: seat}}, is: who.owner}}
  first_held: {{takes: {{one_thing: any}}, is: top_of(one_thing)}}
  top_of: {{takes: {{who: seat}}, is: first(who.pieces)}}
  is_marked: marked == three
play:
  - move: {{piece: one, to: seat_1.hand}}
  - move: {{piece: two, to: {other}}}
  - move: {{piece: [three, four], to: deck}}
  - set: {{marked: three, code: 5, mine: 7}}
  - choose: {{who: seat_1, as: n, from: [1, 2], prompt: Which?, label: "{{n}}", bot: {{score: "n * ({score})"}}}}
  - end: {{winners: seat_1, ending: over}}
"""


def scored(rules, score, other="seat_2.hand"):
    return scores_in_sight(Match(rules(GAME.format(score=score, other=other))))


@pytest.mark.parametrize(
    ("score", "each"),
    [
        ("sum(c.worth for c in seat_1.hand.pieces)", 1),
        ("count(deck.pieces) + count(seat_2.hand.pieces)", 3),
        ("mine", 7),
        ("1 if one.place == seat_1.hand else 0", 1),
    ],
)
def test_what_is_in_sight_is_read(rules, score, each):
    assert scored(rules, score) == [each, 2 * each]


@pytest.mark.parametrize(
    "score",
    [
        "first(deck.pieces).worth",
        "sum(c.worth for c in seat_2.hand.pieces)",
        "1 if two in deck.pieces else 0",
        "1 if deck.pieces == [three, four] else 0",
        "count(cards - deck.pieces)",
        "count(pieces(deck, three))",
        "1 if two.place == deck else 0",
        "1 if three.place == deck else 0",
        "1 if two.owner else 0",
        "marked.worth",
        "code",
        "1 if held(two) else 0",
        "1 if first_held(seat_2.hand) else 0",
        "1 if is_marked else 0",
    ],
)
def test_a_secret_is_not(rules, score):
    assert scored(rules, score) is None


def test_a_card_that_can_be_hidden_in_only_one_pile_is_known_to_be_there(rules):
    assert scored(rules, "1 if three.place == deck else 0", other="spread") == [1, 2]


@pytest.mark.parametrize(
    ("score", "planned"),
    [("round", True), ("count(deck.pieces)", True), ("code", False), ("count(places(cards))", False)],
)
def test_no_read_is_checked_where_the_compiler_can_tell_them_all(rules, score, planned):
    match = Match(rules(GAME.format(score=score, other="spread")))
    assert (plain_slots(match.scenario, match.state, match.state.decision) is not None) == planned


PASSED_ON = """
procedures:
  guess:
    takes: {answer: number}
    do:
      - choose: {who: seat_1, as: n, from: [1, 2], prompt: Which?, label: "{n}", bot: {score: n == answer}}
play:
  - for: turn
    in: [1, 2]
    do:
      - choose: {who: seat_1, as: opening, from: [1, 2], prompt: Which?, label: "{opening}"}
  - guess: 1
  - SECRET
  - guess: hidden
  - guess: hidden
  - end: {winners: seat_1, ending: over}
"""


@pytest.mark.parametrize(
    ("step", "handed"),
    [
        ("pick: {from: [1, 2], as: hidden}", [False, False, True, True]),
        ("roll: {seen_by: seat_2, as: hidden}", [False, True, True, True]),
        (
            'choose: {who: seat_2, as: hidden, from: [1, 2], secret: true, prompt: Which?, label: "{hidden}"}',
            [False, False, False, True, True],
        ),
    ],
)
def test_a_hint_is_handed_a_secret_only_once_one_may_have_been_chosen(rules, step, handed):
    match, found = Match(rules(PASSED_ON.replace("SECRET", step))), []
    while match.result is None:
        found.append(is_handed_a_secret(match.copy()))
        match.play(match.legal_moves()[0])
    assert found == [False, *handed]


@pytest.mark.parametrize(
    ("prompt", "handed"),
    [("Is it {answer}?", False), ("{if answer == 3}{answer}{end}", True), ("{{answer}}", True), ("{answer > 2}", True)],
)
def test_what_the_prompt_always_quotes_is_no_secret(rules, prompt, handed):
    text = PASSED_ON.replace("SECRET", "pick: {from: [1, 2], as: hidden}").replace("Which?", f'"{prompt}"', 1)
    match = Match(rules(text))
    for _ in range(3):
        match.play(match.legal_moves()[0])
    assert is_handed_a_secret(match) == handed
