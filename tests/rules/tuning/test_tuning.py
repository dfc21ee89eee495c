"""A tuned rule gives what the compiler's own Python gives, faults and all."""

import re
from textwrap import dedent, indent
from unittest.mock import patch

import pytest

from game import Match, ScenarioError
from game.engine.hints import scores
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from
from game.rules.program import functions
from game.rules.runtime import limits
from game.rules.runtime.reasons import reasons_in
from tests.shipped import MAIN, WORKED
from tools.compare_tuning import MADE_UP_DECISIONS, compare

RULES = """
language: 1
name: Trial
players: 2
map: examples/glade.tmx
endings: {won: {title: Won}}
state: {coins: 1, found: any, things: list}
queries:
  wealth: sum(coins * n for n in numbers(1, 3))
  share:
    takes: {among: number}
    is: coins / among
  echoed:
    takes: {x: any}
    is: "[x for n in numbers(1, 2)]"
play:
"""
END = "  - end: {winners: seats, ending: won}\n"


def tuned(steps, after=0, rules=RULES):
    text = rules + "".join(f"  {line}\n" for line in dedent(steps).strip().splitlines()) + END
    with patch.object(functions, "TUNE_AFTER", after):
        return load_from(Content([shipped_folder()], {"scenarios/t/scenario.yaml": text.encode()}), "scenarios/t")


def found(steps, after=0):
    scenario = tuned(steps, after)
    for _ in range(2):  # A function is found busy by one call and tuned by another, for the next.
        Match(scenario)
    value = Match(scenario).state.slots[scenario.world.state["found"]]
    assert ("<rules play, tuned>" in scenario.functions.lines) == (after == 0)
    return value


@pytest.mark.parametrize("name", [*MAIN[:2], *(pytest.param(n, marks=pytest.mark.slow) for n in MAIN[2:] + WORKED)])
def test_random_play_is_the_same_tuned_and_not(name):
    compare(name, 120, every=12)


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 100), marks=pytest.mark.slow)], ids=str)
def test_made_up_rules_play_the_same_tuned_and_not(seeds):
    for seed in seeds:
        compare(str(seed), MADE_UP_DECISIONS)


@pytest.mark.parametrize("after", [0, None])
@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("[wealth, wealth + 1]", (6, 7)),
        ("[echoed(1), echoed(true), echoed(1.0)]", ((1, 1), (True, True), (1.0, 1.0))),
        ("coins > 1 and share(0)", False),
        ("share(2) if coins else share(0)", 0.5),
        ("[a * b for a in [1, 2] for b in numbers(a, 2) if b > 1]", (2, 4)),
        ("best([1, 2, 3], by=-count([n for n in numbers(1, each)]))", 1),
        ("[max(1, 1.0), min(1.0, 1), abs(-2), first([]), [4, 5][2]]", (1, 1.0, 2, None, 5)),
        ("[[1, 2, 1] - [1, 3], [1, 2] - [3, 4], [1, 2] - [2, 1], [1] + []]", ((2,), (1, 2), (), (1,))),
    ],
)
def test_an_expression_has_its_value(expression, value, after):
    assert repr(found(f'- set: {{found: "{expression}"}}', after)) == repr(value)


def test_an_answer_is_not_remembered_past_a_change():
    steps = """
    - set: {things: []}
    - while: wealth < 20
      do:
        - add: {things: "[wealth]", coins: 1}
    - set: {found: "things + [wealth]"}
    """
    assert found(steps) == (6, 12, 18, 24)


def asked(queries, steps):
    """What `found` is after the steps, which are run until they are tuned."""
    declared = "pieces: {gem: {count: 3, plural: gems, fields: {worth: 0}}}\nqueries:\n" + indent(dedent(queries), "  ")
    scenario = tuned(steps, 2, RULES.replace("queries:\n", declared))
    return scenario, [Match(scenario).state.slots[scenario.world.state["found"]] for _ in range(5)][-1]


def test_a_query_that_is_remembered_by_its_slots_follows_them_and_its_arguments():
    queries = """
    dear: {takes: {least: number}, is: "[g for g in gems if g.worth >= least + coins]"}
    best_worth: "[g.worth for g in gems if g.worth]"
    """
    steps = """
    - set: {things: []}
    - for: g
      in: gems
      do:
        - set: {g.worth: 2}
        - add: {things: "[count(dear(1)), count(dear(2))]"}
    - set: {coins: 0, found: best_worth}
    - for: g
      in: gems
      do: [{set: {g.worth: 4 / 2}}]
    - set: {found: "things + [count(dear(2)), first(found), first(best_worth)]"}
    """
    scenario, value = asked(queries, steps)
    assert repr(value) == "(1, 0, 2, 0, 3, 0, 3, 2, 2.0)"
    assert {name for name in scenario.functions.named if name.startswith("known_q_")} == {"known_q_dear"}


def test_modifiers_that_test_one_slot_each_apply_in_their_order():
    rules = RULES.replace("coins: 1,", "coins: 1, today: card,") + "  - set: {things: []}\n"
    cards = """
    kinds: {card: {plural: cards}}
    pieces: {sun: {is: card}, rain: {is: card}, fog: {is: card}}
    modifiers:
      - {change: wealth, if: today == sun, add: 1}
      - {change: wealth, if: today == rain and coins > 1, add: 10}
      - {change: wealth, if: today == sun, to: value * 2}
      - {change: wealth, if: today == rain, add: 100}
    """
    steps = """
    - for: day
      in: cards + [none]
      do: [{set: {today: day}}, {add: {things: "[wealth]"}}]
    """
    scenario = tuned(steps, 0, dedent(cards) + rules)
    assert [Match(scenario).state.slots[scenario.world.state["things"]] for _ in range(2)] == [(14, 106, 6, 6)] * 2
    assert any(name.startswith("any_of_") for name in scenario.functions.named)


@pytest.mark.parametrize("body", ["count([back(n - 1) for x in [1, 2] if n])", "n and back(n - 1) + back(n - 1)"])
def test_calls_that_multiply_in_short_loops_and_in_line_still_meet_the_limit(body):
    queries = f"""
    forth: {{takes: {{n: number}}, is: "{body}"}}
    back: {{takes: {{n: number}}, is: forth(n)}}
    """
    with patch.object(limits, "SECONDS", 0), pytest.raises(ScenarioError, match="without a decision"):
        asked(queries, "- set: {found: back(60)}")


@pytest.mark.parametrize(
    ("expression", "message", "line"),
    [
        ("wealth + share(coins - 1)", "divides by zero", 12),
        ("[[1][coins + 1], share(0)]", "there is no item 2", 17),
        ("count([1 for a in numbers(1, 2000) for b in numbers(1, 2000)])", "more than 1,000,000 steps", 17),
    ],
)
def test_a_fault_keeps_its_words_and_its_line(expression, message, line):
    scenario = tuned(f'- set: {{found: "{expression}"}}')
    for _ in range(3):
        with pytest.raises(ScenarioError, match=f"scenario.yaml:{line}:.*{message}"):
            Match(scenario)
    assert "<rules play, tuned>" in scenario.functions.lines


HINTED = """
pieces: {gem: {count: 3, plural: gems, fields: {worth: 0}}}
queries:
  richer:
    takes: {one: gem, other: gem}
    is: because(count([g for g in gems if g.worth > one.worth + other.worth]), "Some are worth more.")
"""


@pytest.mark.parametrize("explaining", [False, True])
def test_a_hint_keeps_its_scores_and_words_with_its_queries_in_line(explaining):
    steps = """
    - for: g
      in: gems
      do: [{set: {g.worth: "position(gems, g) * position(gems, g)"}}]
    - for: held
      in: gems
      do:
        - choose:
            who: first(seats)
            as: taken
            from: gems
            prompt: Which?
            label: "{taken}"
            bot: {score: "sum(richer(held, g) + 10 * richer(g, taken) for g in gems)"}
        - add: {taken.worth: 3}
    """

    def scored(scenario):
        match, every = Match(scenario), []
        while match.result is None:
            for score in scores(match, explaining=explaining):
                every.append((score, [why.amount for why in reasons_in(score)]))
            match.play(match.legal_moves()[0])
        return every

    plain, busy = (tuned(steps, after, RULES.replace("queries:\n", HINTED)) for after in (None, 20))
    assert [scored(busy) for _ in range(3)] == [scored(plain)] * 3
    assert any(amounts for _, amounts in scored(busy)) == explaining
    assert any(re.fullmatch(r"<rules later\d+, tuned>", file) for file in busy.functions.lines)
