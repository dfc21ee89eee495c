"""The keys that say how set-up presents an option."""

import pytest

from game import Match

RULES = """\
play: [{end: over}]
options:
  voyage: {label: Voyage, default: coast, choices: {coast: Coast, cape: Cape, pole: Pole}}
  gentle:
    label: Weather
    default: false
    off_label: As printed
    on_label: Gentle
    warnings:
      - options: {voyage: [cape, pole], gentle: no}
        players: 2
        say: Too few hands.
  icebergs:
    label: Icebergs
    default: 3
    shown_for: {options: {voyage: pole}}
"""


def test_a_condition_needs_every_part_and_any_value_of_each(trial):
    _, gentle, icebergs = trial.load(RULES).about.options
    (warning,) = gentle.warnings
    assert warning.text == "Too few hands."
    cases = [(v, g, n) for v in ("coast", "cape", "pole") for g in (False, True) for n in (2, 3)]
    warned = [(v, g, n) for v, g, n in cases if warning.condition.holds({"voyage": v, "gentle": g}, n)]
    assert warned == [("cape", False, 2), ("pole", False, 2)]
    assert icebergs.shown_for.holds({"voyage": "pole"}, 3) and not icebergs.shown_for.holds({"voyage": "cape"}, 3)
    assert gentle.shown_for.holds({}, 2)


def test_a_program_still_gives_truth_values_and_may_set_what_set_up_hides(trial):
    scenario = trial.load(RULES)
    assert scenario.about.options[1].truth_labels == {False: "As printed", True: "Gentle"}
    options = Match(scenario, 2, options={"gentle": "true", "icebergs": 5}).options
    assert options["gentle"] is True and options["icebergs"] == 5


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("    on_label: Gentle\n", "", 7, 'needs "on_label" too'),
        ("    off_label: As printed\n", "", 7, 'needs "off_label" too'),
        ("default: 3", "default: 3\n    on_label: Many", 16, "whose default is true or false"),
        ("[cape, pole]", "[cape, poles]", 10, 'must be one of coast, cape, pole, not "poles"'),
        ("[cape, pole]", "[]", 10, 'at least one value for "voyage"'),
        ("voyage: [cape", "voyag: [cape", 10, 'did you mean "voyage"?'),
        ("gentle: no", "gentle: maybe", 10, "must be true or false"),
        ("players: 2", "players: 5", 10, "for 2 or 3 players, never 5"),
        ("players: 2", "players: []", 10, "at least one number"),
        ("        say: Too few hands.\n", "", 10, 'needs "say"'),
        ("{voyage: pole}", "{icebergs: 1}", 16, "only on options declared before it"),
        ("{options: {voyage: pole}}", "options.voyage == pole", 16, "it takes options, players"),
    ],
)
def test_a_slip_is_named_at_its_line(trial, old, new, line, words):
    ((at, message),) = trial.problems(RULES.replace(old, new))
    assert at == line and words in message


def test_a_variant_may_take_away_what_an_inherited_condition_names(trial):
    base = "language: 1\nname: Base\nplayers: [2, 3]\nmap: examples/glade.tmx\nendings: {over: {title: Over}}\n"
    head = "language: 1\nextends: base\nplayers: [3]\ninclude: rules.yaml\n"
    own = "options: {voyage: {choices: {coast: Coast, cape: Cape}}, gentle: {default: 1}}"
    _, gentle, icebergs = trial.load(own, head, base__scenario=base + RULES).about.options
    assert not gentle.truth_labels
    assert not any(icebergs.shown_for.holds({"voyage": voyage}, 3) for voyage in ("coast", "cape"))
