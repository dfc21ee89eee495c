"""What a roll tells the table: its sum, its odds and its sources."""

import pytest

from game.engine import show
from game.views.events import Rolled, Source

RULES = """
dice: {{sure: [2], house: [0, 1, 2]}}
state: {{out: 0{state}}}
pieces:
  rope: {{name: the Rope, modifiers: [{{change: reach, add: 2}}]}}
  lamp: {{name: the Lamp, modifiers: [{{change: reach, if: false, add: 5}}]}}
modifiers: [{{change: reach, order: 1, to: value - 1, name: the dark}}]
queries: {{reach: 3}}
play:
  - roll: {{{keys}, as: total}}
  - set: {{out: total}}
  - end: over
"""


@pytest.fixture
def roll(trial):
    def roll(keys, state=""):
        match = trial.match(RULES.format(keys=keys, state=state))
        [event] = [event for beat in show.beats(match) if isinstance(event := beat.event(None), Rolled)]
        assert event.total == match.view(None)["state"]["out"]
        return event

    return roll


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("dice: 2, bonus: 1, label: to climb, need: 5", "Rolled to climb, needing 5: 2 + 2 + 1 bonus = 5"),
        ("bonus: -3, least: 1", "Rolled: 2 − 3, which counts as 1"),
        ("kept: '[1, 0]'", "Rolled: 2 + 1 kept + 0 kept = 3"),
        ("dice: 2, need: 2, each_die: true", "Rolled, needing 2 on each die: 2, 2"),
        ("bonus: 1, bonus_from: [{amount: 1, name: luck}]", "Rolled: 2 + 1 bonus = 3 (+1 for luck)"),
    ],
)
def test_the_line_is_a_true_sum(roll, keys, line):
    assert roll(keys).text == line


def test_odds_count_the_ways_that_the_dice_can_fall(roll):
    """Two dice of 0, 1 and 2 give the sums 0 to 4 in 1, 2, 3, 2 and 1 ways."""
    rows = "[{from: 0, text: Fall}, {from: 3, text: Hang on}, {from: 5, text: Climb}, {from: 4, text: x, if: false}]"
    event = roll(f"die: house, dice: 2, bonus: 1, need: 4, outcomes: {rows}")
    assert event.chance == pytest.approx(3 / 9)
    assert [(o.lowest, o.highest, o.text) for o in event.outcomes] == [
        (5, None, "Climb"),
        (3, 4, "Hang on"),
        (0, 2, "Fall"),
    ]
    assert [o.chance for o in event.outcomes] == pytest.approx([1 / 9, 5 / 9, 3 / 9])


def test_a_query_is_split_into_the_modifiers_that_changed_it(roll):
    changes = Source("the Rope", 2), Source("the dark", -1)
    assert roll("dice: reach, dice_from: [{amount: reach, name: skill}]").dice_from == (Source("skill", 3), *changes)
    assert roll("bonus: reach").bonus_from == (*changes, Source("", 3))


def test_a_game_with_secrets_names_no_modifier_unasked(roll):
    assert roll("bonus: reach", state=", curse: {start: 0, could_be: [0], seen_by: 'seats[1]'}").bonus_from == ()


def test_a_source_may_be_repeated_over_a_list(roll):
    event = roll("bonus: 2, bonus_from: [{for: tool, in: '[rope, lamp]', amount: 1, name: '{tool}'}]")
    assert event.bonus_from == (Source("the Rope", 1), Source("the Lamp", 1))
