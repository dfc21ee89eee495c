"""The manual's snippets run, and its generated pages are current."""

import json
import re
import shlex
import textwrap
from pathlib import Path

import jsonschema
import pytest
import yaml

from game import load_scenario
from game.cli import main
from game.files.home import shipped_folder
from game.rules.compiler.expressions.functions import FUNCTIONS
from game.rules.reading.shapes import Report
from game.rules.reading.steps import STEP_WORDS, STEPS
from game.rules.yamlfile import read_yaml
from game.studio.check import check_path
from game.studio.manual import examples_schema, generated_files, lessons_schema, rules_schema

pytestmark = pytest.mark.usefixtures("home")

ROOT = shipped_folder()


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.M | re.S)


def named(page):
    return {text.partition("\n")[0].removeprefix("# "): text for kind, text in blocks(page) if kind == "yaml"}


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("name", generated_files())
def test_generated_pages_are_current(name):
    current = (ROOT / "docs" / name).read_text(encoding="utf-8") == generated_files()[name]
    assert current, "run: python -m game schema --out docs"


def test_the_reference_has_every_word_and_no_dead_link():
    page = generated_files()["reference.md"]
    assert all(f"### `{name}`" in page for name in STEP_WORDS)
    assert all(f"| `{name}(" in page for name in FUNCTIONS)
    anchors = {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"^#+ (.*)", page, re.M)}
    assert set(re.findall(r"\]\(#(.*?)\)", page)) <= anchors


@pytest.mark.parametrize("word", STEP_WORDS)
def test_a_steps_example_reads_as_that_step(word):
    report = Report()
    [step] = STEPS.read(read_yaml(STEP_WORDS[word].example.encode(), word), report)
    assert (step.head, report.problems) == (word, [])


@pytest.mark.parametrize(
    ("pattern", "schema"),
    [("*/*.yaml", rules_schema), ("*/examples/*.yaml", examples_schema), ("*/lessons/*.yaml", lessons_schema)],
)
def test_shipped_games_and_starters_fit_the_schema(pattern, schema):
    validator = jsonschema.Draft7Validator(json.loads(schema()))
    validator.check_schema(validator.schema)
    files = [*ROOT.glob(f"scenarios/{pattern}"), *ROOT.glob(f"starters/*/scenarios/{pattern}")]
    files += ROOT.glob(f"examples/*/scenarios/{pattern}")
    assert len(files) >= 3
    unfit = [
        (str(file), list(error.absolute_path))
        for file in files
        for error in validator.iter_errors(yaml.load(file.read_bytes(), yaml.CSafeLoader))
    ]
    assert unfit == []


@pytest.mark.parametrize("text", ["actons: {}", "players: many", "play: [{move: {peace: x}}]", "score: [{label: a}]"])
def test_the_schema_refuses_slips(text):
    assert not jsonschema.Draft7Validator(json.loads(rules_schema())).is_valid(yaml.safe_load(text))


def test_the_tutorial_works_as_written(run, story):
    for kind, text in blocks("tutorial.md"):
        if kind == "yaml":
            Path("hedged_in/scenarios/hedged_in/examples/running.yaml").unlink(missing_ok=True)
            Path("hedged_in/scenarios/hedged_in/lessons/first_run.yaml").unlink(missing_ok=True)
            write("hedged_in/" + text.partition("\n")[0].removeprefix("# "), text)
            continue
        for _, command, *rest in map(shlex.split, text.splitlines()):
            if command == "play":
                assert story(load_scenario(*rest))[1].winners
            elif command != "learn":
                status, printed = run(command, *rest, *(["--workers", 1] if command == "simulate" else []))
                assert status == 0 and "warning" not in printed, printed
    assert load_scenario("hedged_in").about.name == "Hedged In"


def test_the_python_interfaces_snippet_plays_a_game_to_one_of_its_endings(capsys):
    [snippet] = [text for kind, text in blocks("python.md") if kind == "python"]
    names = {}
    exec(snippet, names)
    result = names["match"].result
    assert result.ending in names["scenario"].presentation.endings
    assert capsys.readouterr().out == f"{result.winners} {result.ending}\n"


RECIPES = named("recipes.md")


@pytest.mark.parametrize("name", [name for name in RECIPES if "/" not in name])
def test_a_recipe_works_in_the_grid_starter(name, mine, edit, story):
    write(mine / name, RECIPES[name])
    edit(mine / "scenario.yaml", "[looks.yaml]", f"[looks.yaml, {name}]")
    if name == "cards.yaml":
        edit(mine / "scenario.yaml", "  seat:\n", "  seat:\n    piles: {hand: {seen_by: it}}\n")
    assert check_path(mine) == []
    moves, result = story(load_scenario(mine), 2, "random")
    wanted = {"cards.yaml": {"card"}, "markers.yaml": {"place", "slide"}}.get(name, {"run"})
    assert result and wanted <= {action for action, _ in moves}


def test_every_word_of_geometry_has_a_recipe_and_together_they_conform(mine, edit):
    names = ["gnome.yaml", "owl.yaml", "rows.yaml", "hopping.yaml", "heaps.yaml", "log.yaml"]
    text = "".join(RECIPES[name] for name in names)
    assert [name for name, word in FUNCTIONS.items() if word.geometric and f"{name}(" not in text] == [
        "in_sight",
        "across_walls",
    ]
    for name in names:
        write(mine / name, RECIPES[name])
    edit(mine / "scenario.yaml", "[looks.yaml]", f"[looks.yaml, {', '.join(names)}]")
    assert main(["conform", str(mine), "--decisions", "60"]) == 0


@pytest.mark.slow
def test_the_recipes_for_secrets_conform_together(mine, edit):
    names = ["auction.yaml", "stoat.yaml", "parcels.yaml"]
    for name in names:
        write(mine / name, RECIPES[name])
    edit(mine / "scenario.yaml", "[looks.yaml]", f"[looks.yaml, {', '.join(names)}]")
    assert main(["conform", str(mine), "--decisions", "40"]) == 0


def test_the_variant_recipe_changes_only_what_it_names():
    name = "scenarios/quick_forest/scenario.yaml"
    write(f"quick/{name}", RECIPES[name])
    assert check_path("quick") == []
    [option] = [option for option in load_scenario("quick").about.options if option.id == "round_limit"]
    assert (option.default, option.label) == (40, "Rounds until dawn")


@pytest.mark.slow
def test_the_sixth_haunt_is_played_to_one_of_its_own_endings(run, home, story):
    assert run("copy", "yuletide", "frost_house", "--variant")[0] == 0
    for name in (name for name in RECIPES if name.startswith("scenarios/frost_house/")):
        write(home / "games/frost_house" / name, RECIPES[name])
    assert check_path("frost_house") == []
    moves, result = story(load_scenario("frost_house"), 4, options={"haunt": "long_frost"})
    assert "light_a_fire" in {action for action, _ in moves}
    assert result.ending in ("frost_thaws", "frost_stays")


AROUND_THE_GUIDE = """
language: 1
name: Tavern
players: 2
map: garden.tmx
include: [part0.yaml, part1.yaml, part2.yaml]
phases: {main: {}, war: {}}
actions: {rest: {during: main, ends_phase: true}}
fields: [{space: {figures: 0}}]
state: {called: false, prize: card, hunters: list of piece, earlier_suspects: list of any, tickets: list of text}
kinds: {region: {is: space, fields: {soldiers: 0}}, flock: {fields: {sheep: 0}}}
queries:
  hand_limit: {takes: {who: seat}, is: 3}
  exits: {takes: {start: space, ticket: text}, is: start.neighbours}
procedures:
  fight: {takes: {source: space, target: space}}
  play_card: {takes: {card: card, me: seat}}
  pay:
    takes: {payer: seat, payee: seat, amount: number}
    do: [{subtract: {payer.gold: amount}}, {add: {payee.gold: amount}}]
play: [{offer: {phase: main, to: seat_1}}, {end: over}]
endings: {over: {title: Over}}
"""


def test_the_language_guides_snippets_make_a_game_whose_example_passes(mine, run):
    pages = ("language.md", "showing.md", "secrets.md")
    snippets = [text for page in pages for kind, text in blocks(page) if kind == "yaml"]
    [example] = [text for text in snippets if "\nexamples:" in text]
    parts = [text for text in snippets if text is not example]
    attack = "actions:\n  attack:\n    during: war\n    choose: {source: spaces, target: spaces}\n"
    parts = [attack + textwrap.indent(text, "    ") if text.startswith("odds:") else text for text in parts]
    hare = "pieces:\n  hare:\n    place: {seen_by: it.owner}\n"
    parts = [hare + textwrap.indent(text, "    ") if text.startswith("trail:") else text for text in parts]
    # A kind is declared once, so the second snippet that declares the seat gets a kind of its own.
    parts = [text.replace("seat", "cup") if text.startswith("kinds:\n  seat:") else text for text in parts]
    steps = "procedures:\n  steps_{}:\n    takes: {{me: seat, vault: space, gold: number}}\n    do:\n"
    parts = [steps.format(n) + textwrap.indent(one, "    ") if one[0] == "-" else one for n, one in enumerate(parts)]
    for number, text in enumerate(parts):
        write(mine / f"part{number}.yaml", text)
    listed = ", ".join(f"part{number}.yaml" for number in range(len(parts)))
    write(mine / "scenario.yaml", re.sub(r"include: .*", f"include: [{listed}]", AROUND_THE_GUIDE))
    write(mine / "examples/running.yaml", example)
    maps = mine.parent.parent / "maps"
    garden = (maps / "garden.tmx").read_text(encoding="utf-8")
    write(maps / "examples/tavern.tmx", garden.replace("garden.tsx", "../garden.tsx"))
    status, printed = run("examples", mine)
    assert (status, printed) == (0, "1 passed, 0 failed\n"), printed
