import pytest

from game import Match, ScenarioError, make_bot
from game.bots.advice import fair_reason
from game.engine.show.reasons import ALL_ALIKE, NO_WORDS, ONLY_MOVE

PICKING = """
play:
  - choose:
      who: seat_1
      as: n
      from: {options}
      wait: true
      bot: {bot}
  - end: {{ending: won, winners: seat_1}}
"""


def hinted(scenario):
    match = Match(scenario, seed=1)
    move = make_bot("normal", 1).choose(match)
    return move.args.get("n"), fair_reason(match, move)


@pytest.mark.parametrize(
    ("score", "expected"),
    [
        ('because(n, "It is {n}.")', (3, "It is 3.")),
        ('because(n, "High.") + because(5, "Every move has this.")', (3, "High.")),
        ('because(n, "High.") + because(10 * (n == 3), "Three.")', (3, "Three. High.")),
        ('because(n, "High.") + because(10 * (n == 1), "One.")', (1, "One.")),
        ('because(-9 * (n > 1), "Safe.")', (1, "Safe.")),
        ('20 - because(9 * (n > 1), "Safe.") / 2', (1, "Safe.")),
        ('because(9, "Two.") if n == 2 else because(n, "High.")', (2, "Two.")),
        ('max(because(n, "Dropped."), because(2 * n, "Kept."))', (3, "Kept.")),
        ('0 * because(n, "Counts for nothing.") + n', (3, NO_WORDS)),
        ('sum(because(k * n, "Part {k}.") for k in [1, 2, 3])', (3, "Part 1. Part 2.")),
        ("n", (3, NO_WORDS)),
    ],
)
def test_a_reason_quotes_the_parts_that_set_the_move_above_others(tiny, score, expected):
    assert hinted(tiny(PICKING.format(options="[1, 2, 3]", bot=f"'{score}'"))) == expected


def test_words_come_through_queries_and_modifiers(tiny):
    rules = """
queries:
  worth: {takes: {n: number}, is: 'because(n, "High.")'}
modifiers:
  - {change: worth, if: n == 1, to: 'because(7, "Lucky.")'}
"""
    assert hinted(tiny(rules + PICKING.format(options="[1, 2]", bot="worth(n)"))) == (1, "Lucky.")
    assert hinted(tiny(rules + PICKING.format(options="[2, 3]", bot="worth(n)"))) == (3, "High.")


def test_why_is_said_only_of_a_move_that_beat_another(tiny):
    bot = "{let: {double: 2 * n}, score: 'min(n, 2)', why: 'It makes {double}.'}"
    assert hinted(tiny(PICKING.format(options="[1, 2]", bot=bot))) == (2, "It makes 4.")
    assert hinted(tiny(PICKING.format(options="[2, 3]", bot=bot)))[1] == ALL_ALIKE
    assert hinted(tiny(PICKING.format(options="[2]", bot=bot)))[1] == ONLY_MOVE


def test_why_not_speaks_for_a_move_with_no_words(tiny):
    bot = "{score: -n, why: Good., why_not: 'Even {n} is too dear.'}\n      skip: Pass"
    assert hinted(tiny(PICKING.format(options="[1, 2]", bot=bot))) == (None, "Even 1 is too dear.")


def test_a_reason_is_the_same_whatever_the_secret(tiny):
    rules = "state:\n  code: {start: %d, seen_by: nobody, could_be: [1, 2]}\n"
    rules += PICKING.format(options="[1, 2]", bot="{score: n, why: 'The code is {code}.'}")
    assert hinted(tiny(rules % 1)) == hinted(tiny(rules % 2))


def test_vary_mixes_near_moves_and_never_a_far_one(tiny):
    match = Match(tiny(PICKING.format(options="[1, 8, 9]", bot="{score: n, vary: 4}")), seed=1)
    assert {make_bot("normal", seed).choose(match).args["n"] for seed in range(40)} == {8, 9}


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("'because(n, n)'", "write the words here, in quotes"),
        ("""'because(because(n, "A."), "B.")'""", "cannot stand inside another"),
        ("""'because(n, "It is {m}.")'""", 'there is nothing called "m"'),
        ("{vary: 3}", 'a hint needs "score"'),
    ],
)
def test_a_faulty_hint_is_refused(tiny, bot, message):
    with pytest.raises(ScenarioError, match=message):
        tiny(PICKING.format(options="[1, 2]", bot=bot))


def test_words_and_guides_leave_the_ids_of_questions_alone(tiny):
    worded = """{score: 'because(n, "Of {[k for k in seats]}.")', why: 'Just {count(seats)}.'}"""
    guide = "guides:\n  all: {kind: goal, label: All, spaces: '[s for s in spaces]'}\n"
    plain, more = PICKING.format(options="[1, 2]", bot="n"), guide + PICKING.format(options="[1, 2]", bot=worded)
    assert Match(tiny(plain), seed=1).view(0)["asking"] == Match(tiny(more), seed=1).view(0)["asking"]
