import pytest

from game import Match, load_scenario
from game.engine import show
from game.studio.check import check_path
from game.studio.examples.diagrams import diagram_problems, illustrations

RULES = """language: 1
name: Stroll
players: 2
map: examples/glade.tmx
values: {pace: 2}
pieces: {walker: {form: pawn}}
phases: {walking: {once: true}}
actions:
  walk:
    during: walking
    choose: {route: "[r for r in routes(walker.place, pace) if r.cost == pace]"}
    do: [{move: {piece: walker, along: route}}]
play:
  - move: {piece: walker, to: first(spaces)}
  - offer: {phase: walking, to: seat_1}
  - end: {ending: home, winners: seat_1}
endings: {home: {title: Home}}
book:
  walking:
    title: Walking
    text: Walk.
    diagrams:
      - example: Two steps
"""
EXAMPLES = """examples:
  - name: Two steps
    given: [{move: {piece: walker, to: k1}}, {offer: {phase: walking, to: seat_1}}]
    then: [{play: {walk: m1}}]
"""


@pytest.fixture
def stroll(tmp_path):
    def write(rules=RULES, examples=EXAMPLES):
        (folder := tmp_path / "scenarios/stroll").joinpath("examples").mkdir(parents=True, exist_ok=True)
        (folder / "scenario.yaml").write_text(rules)
        (folder / "examples/walks.yaml").write_text(examples)
        return folder

    return write


def drawn(match, seat=None):
    diagrams = [diagram for page in show.pages(match, seat) for diagram in page.diagrams]
    return list(illustrations(match.scenario.content, diagrams).values())


def test_a_diagram_has_the_position_before_the_move_with_its_path_and_the_other_ends(stroll):
    (shown,) = drawn(Match(load_scenario(stroll())))
    assert [piece.look.id for piece in shown.table.spaces["k1"].pieces] == ["walker"]
    assert [pick.path for pick in shown.played] == [("k1", "l1", "m1")]
    assert {pick.id for pick in shown.legal} == {"i1", "m1"}


@pytest.mark.parametrize(
    ("rules", "examples", "words"),
    [
        (RULES, EXAMPLES.replace("Two steps", "Two step"), 'no example named "Two steps"; did you mean "Two step"?'),
        (RULES.replace("pace: 2", "pace: 1"), EXAMPLES, "cannot be drawn, since it fails"),
        (RULES + "        around: [walkr]\n", EXAMPLES, 'did you mean "walker"'),
        (RULES, EXAMPLES.replace("{play: {walk: m1}}", "{asks: seat_1}"), "shows no move to draw"),
        (RULES.replace("    during: walking", "    secret: true\n    during: walking"), EXAMPLES, "is a secret"),
    ],
)
def test_check_fails_at_the_diagrams_line(stroll, rules, examples, words):
    (problem,) = [problem for problem in check_path(stroll(rules, examples)) if not problem.warning]
    assert problem.where.file.endswith("scenario.yaml") and words in problem.message
    assert rules.splitlines()[problem.where.line - 1].endswith("example: Two steps")


def test_only_the_readers_of_a_secret_page_get_its_diagram(stroll):
    rules = RULES.replace("    during: walking", "    secret: true\n    during: walking") + "    seen_by: seat_1\n"
    match = Match(load_scenario(stroll(rules)))
    assert (drawn(match, None), drawn(match, 1)) == ([], [])
    assert drawn(match, 0)[0].played


@pytest.mark.parametrize(("pace", "kept"), [(2, True), (3, False)])
def test_a_variant_keeps_an_inherited_diagram_only_while_it_is_true(stroll, pace, kept):
    (folder := stroll().parent / "march").mkdir()
    (folder / "scenario.yaml").write_text(f"language: 1\nextends: stroll\nname: March\nvalues: {{pace: {pace}}}\n")
    assert [shown is not None for shown in drawn(Match(load_scenario(folder)))] == [kept]
    assert check_path(folder) == []


def test_a_save_of_ones_own_game_leaves_its_diagrams_out(stroll, tmp_path):
    Match(load_scenario(stroll())).save(tmp_path / "a.lantern")
    assert drawn(Match.load(tmp_path / "a.lantern")) == [None]


@pytest.mark.slow
def test_a_save_of_a_shipped_game_has_its_diagrams(tmp_path):
    Match(load_scenario("conquest")).save(tmp_path / "a.lantern")
    assert [shown is not None for shown in drawn(Match.load(tmp_path / "a.lantern"))] == [True] * 3


@pytest.mark.slow
@pytest.mark.parametrize("game", ["forest", "outbreak", "yuletide", "examples/morris"])
def test_every_shipped_diagram_can_be_drawn(game):
    scenario = load_scenario(game)
    assert any(page.diagrams for page in scenario.presentation.pages.values())
    assert list(diagram_problems(scenario)) == []
