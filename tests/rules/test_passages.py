import pytest


def saying(text):
    return f'play:\n  - say: "{text}"\n  - end: over\n'


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a{if players == 2} {players}{end}.", "a 2."),
        ("a{if players == 3}b{end}.", "a."),
        ("{if false}a{else}b{if true}c{else}d{end}{end}e", "bce"),
    ],
)
def test_a_passage_is_said_only_if_its_condition_holds(trial, text, said):
    assert trial.log(trial.match(saying(text)))[0] == said


def test_end_is_still_a_name_outside_a_passage(trial):
    assert trial.log(trial.match("values: {end: 7}\n" + saying("at {end}")))[0] == "at 7"


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (saying("{if true}a"), 'this "{if …}" has no "{end}"'),
        (saying("{if true}a{else}b{else}c{end}"), 'this "{if …}" already has an "{else}"'),
        ("play:\n  - disclose: plot\n  - end: over\n", 'there is no secret rule "plot"'),
    ],
)
def test_a_slip_in_a_passage_or_a_secret_rule_is_named(trial, rules, message):
    assert trial.problems(rules) == [(2, message)]
