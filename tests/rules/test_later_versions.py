"""A scenario keeps its meaning when the language gains a word that the scenario already uses."""

from dataclasses import replace

import pytest

from game.cli import main
from game.rules.compiler.code import Code
from game.rules.compiler.declarations import catalogue
from game.rules.compiler.declarations.kinds import NUMBER, SIMPLE_TYPES, Type
from game.rules.compiler.expressions.functions import FUNCTIONS
from game.rules.compiler.sections import names
from game.rules.library import read_scenario
from game.rules.reading.grammar.things import FIELD
from game.rules.reading.shapes import WHOLE, Key, Report
from game.rules.reading.steps import STEP_WORDS

DEALING = """
state: {out: 0}
pieces: {ace: {own: {pay: [{deal: 100}]}}}
procedures:
  deal: {takes: {count: number}, do: [{add: {out: count}}]}
  pay: {takes: {card: piece}}
triggers: [{after: pay, do: [{deal: {count: 10}, if: true}]}]
play: [{deal: 1}, {pay: ace}, {end: over}]
"""


@pytest.fixture
def later_deal(trial, monkeypatch):
    trial.load("play: [{end: over}]")
    monkeypatch.setitem(STEP_WORDS, "deal", replace(STEP_WORDS["shuffle"], name="deal"))


def test_a_procedure_hides_a_later_step_with_a_warning(trial, later_deal):
    match = trial.match(DEALING)
    assert match.view(None)["state"]["out"] == 111
    assert any('hides the step "deal"' in warning.message for warning in match.scenario.warnings)


def test_examples_call_procedures_that_hide_steps(later_deal, tmp_path, capsys):
    folder = tmp_path / "scenarios/trial"
    (folder / "examples").mkdir(parents=True)
    head = "language: 1\nname: Trial\nplayers: 2\nmap: examples/glade.tmx\nendings: {over: {title: Over}}"
    (folder / "scenario.yaml").write_text(head + DEALING)
    (folder / "examples/deal.yaml").write_text(
        "procedures: {lay: [{deal: 3}]}\nexamples: [{name: Both, given: [{deal: 2}, lay], then: [{expect: out == 5}]}]"
    )
    assert main(["examples", str(folder)]) == 0, capsys.readouterr()


def test_a_query_hides_a_later_function(trial, monkeypatch):
    assert trial.value("abs(-2)") == 2
    monkeypatch.setitem(FUNCTIONS, "double", replace(FUNCTIONS["abs"], name="double"))
    assert trial.value("double(-2)", "queries: {double: {takes: {n: number}, is: 2 * n}}") == -4


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("", 99),
        ("queries: {dealer: 1 + 1}", 2),
        ("values: {dealer: 3}", 3),
        ("terms: {role: [dealer]}", "dealer"),
        ("pieces: {dealer: {}}", "dealer"),
        ("pieces: {chip: {count: 1, plural: dealer}}", ["chip_1"]),
    ],
)
def test_a_declared_name_hides_a_later_built_in_one(trial, monkeypatch, rules, expected):
    today = names.built_in_names
    monkeypatch.setattr(names, "built_in_names", lambda unit: today(unit) | {"dealer": Code("99", NUMBER)})
    assert trial.value("dealer", rules) == expected


def test_a_term_as_a_first_value_hides_a_later_type(trial, monkeypatch):
    monkeypatch.setitem(SIMPLE_TYPES, "edge", Type("edge"))
    assert trial.value("cup.spot", "terms: {part: [edge, middle]}\npieces: {cup: {fields: {spot: edge}}}") == "edge"


def test_a_table_is_not_taken_for_a_later_key_of_a_field(trial, monkeypatch):
    monkeypatch.setitem(FIELD.keys, "most", Key(WHOLE, "Its highest value."))
    assert trial.value("cup.bids[most]", "terms: {bid: [most]}\npieces: {cup: {fields: {bids: {most: 3}}}}") == 3


def test_functions_keep_their_types_beside_kinds_of_the_same_name(trial):
    rules = "spaces: {lair: {}}\nkinds: {route: {}, number: {}}"
    assert trial.value("[r.cost for r in routes(lair, 1)]", rules) == [1]


def test_the_names_and_fields_that_a_scenario_may_not_declare_never_grow(trial):
    reserved = "seats players spaces round current options everyone nobody me it each piece space seat pile"
    assert {*catalogue.RESERVED_NAMES, *catalogue.ROLES} == set(reserved.split())
    scenario = trial.load("play: [{end: over}]")
    sections, _ = read_scenario(scenario.content, scenario.folder, Report())
    kinds = catalogue.catalogue_of(sections, Report()).kinds.values()
    fields = {name for kind in kinds for name in kind.fields}
    assert fields == {"name", "place", "space", "owner", "pieces", "neighbours", "number"}
