"""Between braces, `x` alone is short for `x: x`."""

import pytest

RULES = """\
state: {out: 0}
pieces: {cup: {}}
procedures:
  weigh: {takes: {tens: number, ones: number}, do: [{set: {out: tens * 10 + ones}}]}
play:
  - let: {tens: 4, ones: 2, piece: cup}
  - %s
  - end: over
"""


@pytest.mark.parametrize(("call", "out"), [("{tens, ones}", 42), ("{ones, tens}", 42), ("{ones, tens: 7}", 72)])
def test_a_name_alone_passes_what_has_that_name(trial, call, out):
    assert trial.match(RULES % f"weigh: {call}").view(None)["state"]["out"] == out


def test_it_serves_for_the_languages_own_steps(trial):
    match = trial.match(RULES % "move: {piece, to: seat_2}")
    things = match.scenario.world.things
    assert match.state.slots[things["cup"].f_place] is things["seat_2"]


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("weigh: {tens: 7, ones}", 'if it is short for "ones: ones", put it first'),
        ("weigh: {tens, onees}", '"weigh" has no parameter "onees"; did you mean "ones"?'),
        ("move: {piece, to}", 'there is nothing called "to" here; "to" alone is short for "to: to"'),
        ("set: {out}", '"out" has no colon after it'),
        ("let: {more}", '"more" has no colon after it'),
        ("{weigh}", '"weigh" has no colon after it'),
        ("say: {tens}", "if the braces are text, put the whole value in quotes"),
        ("say: {text}", '"text" has no colon after it'),
        ("say: {tens} and more", "quotes"),
        ("say: {text: Well, well}", 'if "Well, well" belongs together'),
    ],
)
def test_a_slip_gets_one_error_at_its_line(trial, step, words):
    [(line, message)] = trial.problems(RULES % step)
    assert line == 7 and words in message


@pytest.mark.parametrize(
    "section",
    ["values: {one}", "values: {odds: {one}}", "terms: {suit: {one}}", "kinds: {one}", "kinds: {a: {fields: {one}}}"],
)
def test_a_declaration_still_needs_its_colon(trial, section):
    [(line, message)] = trial.problems(f"{section}\nplay: [{{end: over}}]")
    assert line == 1 and '"one" has no colon after it' in message
