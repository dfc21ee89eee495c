"""`conform` names the line by which a scenario shows a secret."""

import shutil
from pathlib import Path

import pytest

from game import load_scenario
from game.studio.conformance import conform
from tools.fuzz import TAVERN

CASES = Path(__file__).parents[2] / "cases"
RULE = "score:\n"
WORK = "    per_turn: 2\n"
SWEAR = "    do: [{add: {me.gold: 1}}]\n"


def failures(tmp_path, folder, old, new):
    """Gives them, and the line of the edit that is marked."""
    [rules] = shutil.copytree(folder, tmp_path / "game").glob("scenarios/*/scenario.yaml")
    text = rules.read_text(encoding="utf-8")
    assert old in text
    text = text.replace(old, new, 1)
    rules.write_text(text, encoding="utf-8")
    found = [failure.message for failure in conform(load_scenario(rules.parent), 16).failures]
    return found, text.partition("# here")[0].count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "what"),
    [
        (RULE, "looks:\n  - each: seat\n    text: It likes {it.favourite}.  # here\n" + RULE, "the table"),
        (RULE, "panels:\n  clue:\n    name: Clue\n    if: marked.worth > 1  # here\n" + RULE, "the table"),
        (RULE, "book:\n  clue:\n    title: Clue\n    text: See {seat_2.favourite}.  # here\n" + RULE, "the rule book"),
        (RULE, "tips:\n  clue:\n    during: main\n    text: Try {marked.worth}.  # here\n" + RULE, "a tip"),
        ("points: me.gold}", "points: me.gold + marked.worth}  # here", "the table"),
        (WORK, WORK + "    text: The marked card is worth {marked.worth}.  # here\n", "the question"),
        (
            WORK,
            WORK + "    needs:\n      - {that: hours <= marked.worth, else: Too long.}  # here\n",
            "which moves are legal",
        ),
        ("hours: numbers(1, 3)", "hours: numbers(1, marked.worth)  # here", "which moves are legal"),
        ("bot: hours", "bot: {score: 99 * hours, why: '{marked.worth}'}  # here", "a hint's reason"),
        (RULE, "guides:\n  clue: {kind: goal, label: '{marked.worth}', spaces: spaces}  # here\n" + RULE, "a guide"),
        ("bot: hours", "bot: marked.worth  # here", "a hint"),
        (SWEAR, "    do:\n      - say: By my {me.favourite}!  # here\n", "the log"),
        (SWEAR, "    do:\n      - say: It is worth {marked.worth}.  # here\n", "the log"),
    ],
)
def test_a_leak_is_named_by_its_line(tmp_path, old, new, what):
    found, line = failures(tmp_path, TAVERN, old, new)
    assert found and all(f"scenario.yaml:{line}:" in message and what in message for message in found), found


@pytest.mark.parametrize(
    "new",
    [
        "prompt: 'Beat {shown}.', from: '[rock, paper, scissors]'}  # here",
        "label: '{reply} against {shown}', from: '[rock, paper, scissors]'}  # here",
        "from: '[rock, paper, scissors] - [shown]'}  # here",
    ],
)
def test_a_question_that_gives_away_a_secret_choice_is_named(tmp_path, new):
    old = 'as: reply, from: "[rock, paper, scissors]", secret: true, prompt: Make a sign.}'
    found, line = failures(tmp_path, CASES / "secret_choice", old, f"as: reply, {new}")
    assert found and all(f"scenario.yaml:{line}:" in message and "secret" in message for message in found), found


@pytest.mark.parametrize("seen_by", ["me", "everyone"])
def test_a_line_of_the_log_that_says_who_may_see_it_is_no_leak(tmp_path, seen_by):
    say = f"    do:\n      - say: {{text: 'By my {{me.favourite}}!', seen_by: {seen_by}}}\n"
    assert failures(tmp_path, TAVERN, SWEAR, say)[0] == []


@pytest.mark.parametrize("case", ["secret_choice", "hidden_cards"])
def test_games_of_secrets_conform_as_they_are_written(case):
    outcome = conform(load_scenario(CASES / case), 30)
    assert [str(failure) for failure in outcome.failures] == [] and outcome.finished >= 10
