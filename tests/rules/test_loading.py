import pytest

from game import Match, ScenarioError, load_scenario
from game.rules.library import find_scenarios

BASE = """
    language: 1
    name: Base
    players: 2
    map: examples/glade.tmx
    endings: {over: {title: Over}}
    options: {fog: {label: Fog, default: false}, pace: {label: Pace, default: 3, most: 5}}
    values: {prize: 1}
    include: extra.yaml
    procedures: {award: [{say: "prize {prize}, pace {options.pace}"}]}
    play: [award, {end: over}]
"""
EXTRA = "triggers: [{after: award, do: [{say: extra}]}]"


def test_every_problem_is_reported_in_one_run(trial):
    problems = trial.problems("""
        kinds: {scout: {fields: {wounds: 0}}}
        pieces: {ann: {is: scout, picture: nowhere.svg}}
        actoins: {}
        play:
          - set: {ann.wonds: 1}
          - mvoe: {piece: ann}
          - end: ovr
    """)
    assert [line for line, _ in problems] == [2, 3, 5, 6, 7]
    wanted = ["nowhere.svg", '"actions"?', '"wounds"?', '"move"?', '"over"?']
    assert all(part in message for part, (_, message) in zip(wanted, problems, strict=True))


def test_a_later_language_asks_for_an_update(trial):
    [(line, message)] = trial.problems("", head="language: 2\nnew_section: {}")
    assert line == 1
    assert "update Lanternfall" in message


@pytest.mark.parametrize(
    ("changes", "log"),
    [
        ("", ["prize 1, pace 3", "extra"]),
        ("values: {prize: 2}\noptions: {pace: {default: 5}}", ["prize 2, pace 5", "extra"]),
        ("without: extra.yaml", ["prize 1, pace 3"]),
    ],
)
def test_a_variant_changes_only_what_it_names(trial, changes, log):
    scenario = trial.load("", head=f"language: 1\nextends: base\n{changes}", base__scenario=BASE, base__extra=EXTRA)
    assert trial.log(Match(scenario, 2, watched=True))[:-1] == log


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("include: ../../../outside.yaml", "outside the content folder"),
        ("include: rules.yaml", "already part of this scenario"),
        ("name: Again\nplay: [stop]", '"name" is already declared at'),
        ("values: {size: {by_players: {2: 1}}}\nplay: [stop]", "no value for 3 players"),
        ("spaces: {cellar: {}}\nplay: [stop]", 'no space named "cellar"'),
        ("values: {size: 1}\nplay: [{set: {size: 2}}]", "cannot be changed"),
        ("play: [{say: Hello}]", 'ran out before any "end"'),
    ],
)
def test_a_slip_gets_its_cause(trial, rules, message):
    assert any(message in said for _, said in trial.problems(rules))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"players": 3}, "is for 2 players"),
        ({"options": {"frog": True}}, "the options are fog, pace"),
        ({"options": {"pace": 6}}, "from 0 to 5"),
        ({"options": {"fog": "maybe"}}, "true or false"),
        ({"seed": "one"}, "a seed is a whole number"),
    ],
)
def test_bad_settings_list_the_valid_ones(trial, settings, message):
    scenario = trial.load("", head=BASE, trial__extra="")
    with pytest.raises(ScenarioError, match=message):
        Match(scenario, **settings)


def test_a_broken_scenario_is_listed_with_its_line_and_the_others_still_load(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path))
    folder = tmp_path / "scenarios" / "mine"
    folder.mkdir(parents=True)
    (folder / "scenario.yaml").write_text("language: 1\nname: Mine\nplayers: two\n")
    found = {entry.id: entry for entry in find_scenarios()}
    assert found["mine"].about is None
    assert [problem.where.line for problem in found["mine"].problems] == [3]
    assert load_scenario("forest").about == found["forest"].about


def test_an_unknown_scenario_suggests_a_known_one():
    with pytest.raises(ScenarioError, match='did you mean "forest"'):
        load_scenario("forrest")


@pytest.mark.parametrize(("key", "kept"), [("include", ["extra"]), ("continued_in", [])])
def test_leaving_out_a_file_takes_its_continuation_but_not_what_it_includes(trial, key, kept):
    files = {"base__scenario": BASE, "base__extra": f"{key}: more.yaml\nvalues: {{size: 1}}", "base__more": EXTRA}
    for without, log in (("[]", ["extra"]), ("extra.yaml", kept)):
        scenario = trial.load("", head=f"language: 1\nextends: base\nwithout: {without}", **files)
        assert trial.log(Match(scenario, 2, watched=True))[1:-1] == log
