"""The ending's figures, on a game whose every number can be worked out by hand."""

import re
import shutil

import pytest

from game import Match, ScenarioError, load_scenario
from game.engine.outcome import outcome
from game.engine.review import open_books, reviewing, verdict
from game.engine.saves.loading import finished
from game.files.home import shipped_folder
from tools.fuzz import TAVERN

RULES = """
language: 1
name: Thieves
players: [1, 2, 3]
map: tavern.tmx
include: [awards.yaml]
kinds:
  seat: {fields: {gold: 10}}
phases:
  main: {once: true}
actions:
  steal:
    during: main
    choose: {amount: "numbers(0, 6)"}
    do: [{rob: {amount, thief: me, victim: first(seats_after(me))}}]
  shout: {during: main, do: [{end: raided}]}
  doze: {during: main, do: [{end: dawn}]}
procedures:
  rob:
    takes: {thief: seat, victim: seat, amount: number}
    do: [{add: {thief.gold: amount}}, {subtract: {victim.gold: amount}}]
play:
  - while: round < 4
    do: [{round: [{for: seat, in: seats, do: [{turn: seat, do: [{offer: {phase: main, to: seat}}]}]}]}]
  - end: {ending: dawn, winners: "all_best(seats, by=each.gold)"}
endings:
  dawn: {title: Dawn}
book:
  all: {title: Rules, text: Steal.}
  mine: {title: The first thief's book, text: Steal more., seen_by: first(seats)}
"""
MANUAL = re.search(r"```yaml\n(.*?)```", (shipped_folder() / "docs/endings.md").read_text(encoding="utf-8"), re.S)[1]
RAIDED = "endings:\n  raided: {title: Raided}\n"
THEFTS = (2, 0, 0, 6, 1, 1, 5, 0)
"""Ann and Bo in turn. As the rounds end, Ann has 12, 6, 6 and 11 of the 20 gold."""


@pytest.fixture
def thieves(tmp_path):
    folder = shutil.copytree(TAVERN, tmp_path / "game") / "scenarios/tavern"

    def load(awards=MANUAL):
        (folder / "scenario.yaml").write_text(RULES, encoding="utf-8")
        (folder / "awards.yaml").write_text(awards, encoding="utf-8")
        return load_scenario(folder)

    load.folder = folder
    return load


def play(match, *moves):
    for wanted in moves:
        match.play(next(m for m in match.legal_moves() if wanted in (m.action, m.args.get("amount"))))
    return match


def two(scenario):
    return Match(scenario, 2, names=("Ann", "Bo"))


def test_the_manuals_example_gives_the_standing_turning_points_and_awards(thieves):
    review = finished(reviewing(play(two(thieves()), *THEFTS)))
    assert [(r.at, r.round, r.values) for r in review.standing.readings] == [
        (0, 0, (10, 10)), (2, 1, (12, 8)), (4, 2, (6, 14)), (6, 3, (6, 14)), (8, 4, (11, 9)),
    ]  # fmt: skip
    assert [(p.at, p.round, p.text) for p in review.turning_points] == [
        (0, 1, "Ann takes the lead"), (3, 2, "Bo robs Ann of 6"), (6, 4, "Ann robs Bo of 5"),
    ]  # fmt: skip
    assert [(c.award, c.amounts, c.holders) for c in review.counts] == [
        ("Light fingers", (8, 7), (0,)), ("Moneybags", (12, 14), (1,)), ("Tight fist", (7, 8), (0,)),
    ]  # fmt: skip
    assert review.notes == ()


def test_it_is_the_same_after_a_save_midway_and_an_undo(thieves, tmp_path):
    scenario = thieves()
    play(two(scenario), *THEFTS[:3]).save(tmp_path / "half.lantern")
    match = play(Match.load(tmp_path / "half.lantern"), 5)
    match.undo()
    assert finished(reviewing(play(match, *THEFTS[3:]))) == finished(reviewing(play(two(scenario), *THEFTS)))


def test_declaring_it_adds_nothing_to_the_rules_that_play_runs(thieves):
    def compiled(scenario):
        named = scenario.functions.named
        return {name: named[name].__code__.co_code for name in named if f"<rules {name}>" in scenario.functions.lines}

    plain, declared = thieves(RAIDED), thieves()
    assert compiled(plain) == compiled(declared) and two(plain).view(0) == two(declared).view(0)
    rob = declared.functions.named["p_rob"]
    finished(reviewing(play(two(declared), *THEFTS)))
    assert declared.functions.named["p_rob"] is rob


def test_a_tie_between_all_earns_no_award_and_a_score_stands_in_for_the_standing(thieves):
    scenario = thieves(
        RAIDED + "score: [{label: Gold, points: me.gold}]\ncounts: {n: {label: N, award: A, value: me.gold}}"
    )
    match = play(two(scenario), *[1] * 8)
    review = finished(reviewing(match))
    assert (review.counts[0].holders, review.turning_points) == ((), ())
    assert {reading.values for reading in review.standing.readings} == {(10, 10)}
    assert verdict(match).text == "A victory for everyone"


@pytest.mark.parametrize(
    ("awards", "players", "move", "came_to", "text"),
    [
        (MANUAL, 2, "shout", "defeat", "You all spend the night in the cells"),
        (RAIDED, 2, "doze", "draw", "A draw"),
        (RAIDED, 1, "doze", "defeat", "Defeat"),
        (RAIDED + "bots: {side: '\"Thieves\"'}", 3, "shout", "defeat", "You all lose together"),
        (RAIDED + "looks: [{each: seat, dimmed: true}]", 2, "shout", "defeat", "You all lose together"),
    ],
)
def test_an_end_with_no_winner_is_a_draw_or_a_defeat(thieves, awards, players, move, came_to, text):
    match = play(Match(thieves(awards), players), move)
    assert (outcome(match), verdict(match).text) == (came_to, text)


def test_secret_pages_lie_open_only_at_the_end(thieves):
    match = two(thieves())
    assert open_books(match) == ()
    assert [page.id for page in open_books(play(match, "doze"))] == ["mine"]


def test_a_count_that_goes_wrong_is_left_out_with_its_line(thieves):
    awards = (
        RAIDED + "counts:\n  bad: {label: Bad, when: rob, by: thief, add: 1 / amount}\n  good: {label: Good, value: 1}"
    )
    match = play(two(thieves(awards)), *THEFTS)
    review = finished(reviewing(match))
    assert [count.label for count in review.counts] == ["Good"] and "awards.yaml:4" in review.notes[0]
    with pytest.raises(ScenarioError, match=r"awards\.yaml:4"):
        finished(reviewing(match, strict=True))


@pytest.mark.parametrize(
    ("count", "message"),
    [
        ("{label: A}", 'either "when" or "value"'),
        ("{label: A, when: rob}", 'needs "by"'),
        ("{label: A, when: robb, by: thief}", 'did you mean "rob"'),
        ("{label: A, value: 1, add: 2}", '"add" belongs in a count that has "when"'),
    ],
)
def test_a_badly_written_count_is_refused(thieves, count, message):
    with pytest.raises(ScenarioError, match=message):
        thieves(f"{RAIDED}counts:\n  a: {count}")


def test_a_variant_drops_the_inherited_counts_that_no_longer_fit(thieves):
    thieves()
    variant = thieves.folder.with_name("honest")
    variant.mkdir()
    rules = "language: 1\nextends: tavern\nwithout: [procedures.rob, actions.steal]"
    (variant / "scenario.yaml").write_text(rules, encoding="utf-8")
    assert [count.award for count in load_scenario(variant).review.counts] == ["Moneybags", "Tight fist"]
