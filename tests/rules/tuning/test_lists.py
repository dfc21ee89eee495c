"""The forms that tuning writes in its own way give what the language says, as the compiler's own Python does."""

from unittest.mock import patch

import pytest

from game import Match, ScenarioError
from game.engine.hints import scores
from game.rules.program import functions

RULES = """
state: {found: list, a: space, b: space, c: space}
pieces:
  man: {count: 4, plural: men}
  stone: {count: 2, plural: stones}
procedures:
  set_up:
    - set: {a: "best(spaces, by=count(each.neighbours))"}
    - set: {b: "a.neighbours[1]", c: "a.neighbours[2]"}
    - for: n
      in: [1, 2, 3]
      do: [{set: {"men[n].owner": "seats[1]"}}]
    - move: {piece: stones, to: b}
    - move: {piece: "stones[2]", to: c}
    - move: {piece: "men[3]", to: b}
    - move: {piece: "men[2]", to: "seats[1]"}
    - move: {piece: "men[1]", to: a}
play:
  - set_up
"""
# The first man is on a, the second in hand, the third on b behind a stone, and the last nowhere. A stone is on c.
TRUE = [
    "places([m for m in men if m.owner == seats[1]]) == [a, b]",
    "a.neighbours - places(men) == a.neighbours - [b]",
    "c in a.neighbours - places(men) and c not in a.neighbours - places(stones)",
    "[m.owner if m.place else none for m in men] == [seats[1], seats[1], seats[1], none]",
    "[m for m in men if m.place and m.place is space] == [men[1], men[3]]",
    "not [a, b] - [b] - [a] and not (not [a, b, c] - [b] - [a])",
    "not numbers(1, 20) - numbers(0, 30) and not 3 - 3",
    "count([n for n in [1, 2, 1] if n == players]) == 1 and count([s for s in [a, b, a] if s == a]) == 2",
    "count([1] + [n > 1 for n in numbers(1, 70)]) == 71",
    "any(x * y == 6 for x in [1, 2, 3] for y in [1, 2]) and not all(x < y for x in [1, 2] for y in [2, 3])",
    "any(6 / n > 1 for n in [1, 0]) and not all(6 / n < 1 for n in [1, 0])",
    "all(n for n in []) and not any(n for n in [])",
    "[distance(s, a) for s in [a, b, none]] == [0, 1, 9999]",
    "[distance(s, first([g])) for g in [a, b, a] for s in [a, b]] == [0, 1, 1, 0, 0, 1]",
    "[distance(s, a, avoid=x) for x in [[], a.neighbours] for s in a.neighbours[1].neighbours - [a] - a.neighbours]"
    " == [n for n in [2, 9999] for s in b.neighbours - [a] - a.neighbours]",
    "[max(n for n in ns) for ns in [[], [-2], [1, 3]]] == [0, -2, 3] and min(n for n in [4, 2]) == 2",
    "[position([a, b], s) for s in [b, c]] == [2, 0]",
]
STOPS = """
state: {found: list}
play:
  - for: n
    in: [1, 2, 3]
    do:
      - if: n == 2
        then: [{choose: {who: "seats[1]", as: x, from: [10, 20]}}, {add: {found: "[x]"}}]
        else: [{add: {found: "[n]"}}]
      - leave_loop:
        if: 20 in found
  - end: over
"""
CHOICES = """
queries:
  above:
    takes: {n: number}
    is: numbers(n + 1, 3)
phases: {acting: {once: true}}
actions:
  climb:
    during: acting
    choose: {low: {from: "[n for n in [3, 2, 1] if above(n)]"}, high: {from: above(low)}}
  pair:
    during: acting
    choose: {one: {from: [1, 2]}, other: {from: [7, 8]}}
  never:
    during: acting
    choose: {one: {from: []}, other: {from: "[1 / (players - 2)]"}}
play: [{offer: {phase: acting, to: "seats[1]"}}, {end: over}]
"""


@pytest.fixture(params=[0, None], ids=["tuned", "as written"])
def load(request, trial):
    with patch.object(functions, "TUNE_AFTER", request.param):
        yield trial.load


def later_match(scenario):
    for _ in range(2):  # A function is found busy by one call and tuned by another, for the next.
        Match(scenario, 2)
    return Match(scenario, 2)


def test_each_form_has_its_value(load):
    scenario = load(RULES + "".join(f'  - add: {{found: "[{each}]"}}\n' for each in TRUE) + "  - end: over\n")
    found = later_match(scenario).view(None)["state"]["found"]
    assert dict(zip(TRUE, found, strict=True)) == dict.fromkeys(TRUE, True)
    assert ("<rules play, tuned>" in scenario.functions.lines) == (functions.TUNE_AFTER == 0)


@pytest.mark.parametrize(("index", "found"), [(0, [1, 10, 3]), (1, [1, 20])])
def test_a_rule_goes_on_from_where_it_stopped(load, index, found):
    match = later_match(load(STOPS))
    match.play(match.legal_moves()[index])
    assert match.view(None)["state"]["found"] == found


def test_moves_keep_their_order(load):
    moves = later_match(load(CHOICES)).legal_moves()
    assert [tuple(move.args.values()) for move in moves] == [(2, 3), (1, 2), (1, 3), (1, 7), (1, 8), (2, 7), (2, 8)]


def test_a_call_in_a_loop_follows_its_arguments_and_the_position(load):
    rules = """
    state: {found: list, coins: 1}
    queries:
      worth: {takes: {n: number}, is: "sum(coins * k for k in numbers(1, n))"}
      each_worth: {takes: {n: number}, is: "[worth(n) + worth(k) for k in [1, 2]]"}
    play:
      - for: n
        in: [1, 2]
        do: [{add: {found: "each_worth(n) + [worth(n) for k in [1, 2]]", coins: 1}}]
      - end: over
    """
    scenario = load(rules)
    Match(scenario, 2)
    assert later_match(scenario).view(None)["state"]["found"] == [2, 4, 1, 1, 8, 12, 6, 6]


def test_a_loop_that_is_written_out_keeps_what_was_worked_out_before_it(load):
    rules = """
    state: {found: 0, coins: 10}
    kinds: {card: {plural: cards, fields: {worth: 0}}}
    pieces: {debt: {is: card, has: {worth: -1}}, gem: {is: card, has: {worth: 1}}}
    play:
      - add: {coins: 1}
      - set: {found: "coins + sum(max(c.worth, 0) for c in cards if not c.place)"}
      - end: over
    """
    assert later_match(load(rules)).view(None)["state"]["found"] == 12


def test_a_query_of_one_thing_follows_the_position_if_it_reads_any(load):
    rules = """
    state: {found: list, coins: 1}
    pieces: {man: {count: 2, plural: men}}
    queries:
      rank: {takes: {who: man}, is: "position(men, who)"}
      pay: {takes: {who: man}, is: rank(who) * coins}
      share: {takes: {who: man}, is: rank(who) * players}
    play:
      - for: who
        in: men + men
        do: [{add: {found: "[[rank(who), pay(who), share(who)]]", coins: 1}}]
      - end: over
    """
    scenario = load(rules)
    Match(scenario, 3)
    assert later_match(scenario).view(None)["state"]["found"] == [[1, 1, 2], [2, 4, 4], [1, 3, 2], [2, 8, 4]]
    assert ("given_values_of_q_rank" in scenario.functions.named) == (functions.TUNE_AFTER == 0)


def test_hints_share_an_answer_only_within_one_scoring(load):
    rules = """
    state: {coins: 0}
    queries:
      nearest: {takes: {to: seat}, is: "best([1, 2, 3], by=-abs(each - coins - to.number))"}
    phases: {acting: {}}
    actions:
      earn: {during: acting, if: nearest(me) < 3, do: [{add: {coins: 1}}], bot: {score: nearest(me)}}
      rest: {during: acting, ends_phase: true, wait: true, bot: {score: "nearest(me) + 10 * nearest(seats[2])"}}
    play: [{offer: {phase: acting, to: "seats[1]"}}, {end: over}]
    """
    match, every = later_match(load(rules)), []
    while match.result is None:
        every.append(scores(match))
        match.play(match.legal_moves()[0])
    assert every == [[1, 21], [2, 32], [33]]


def test_calls_that_multiply_run_out_of_steps(load):
    rules = """
    procedures: {split: {takes: {n: number}, do: [{stop_if: n > 60}]}}
    triggers: [{after: split, if: n < 60, do: [{split: n + 1}]}, {after: split, if: n < 60, do: [{split: n + 1}]}]
    play: [{split: 1}]
    """
    with pytest.raises(ScenarioError, match="more than 1,000,000 steps"):
        Match(load(rules), 2)
