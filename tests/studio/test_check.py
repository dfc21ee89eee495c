"""`check` names each slip once, at its own line."""

import codecs
from itertools import cycle

import pytest

from game import load_scenario
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from, scenario_folders
from game.studio.check import check_path
from game.studio.making import Identity, make_variant, new_game
from tools.breakages import outcomes

pytestmark = pytest.mark.usefixtures("home")

RULES, MAP, TILES = "scenarios/mine/scenario.yaml", "maps/garden.tmx", "maps/garden.tsx"
SLIPS = [
    (RULES, "me.owner.stored >=", "me.owner.stord >=", 'did you mean "stored"?'),
    (RULES, "  acorns_along:", "  acorns_alnog:", '"acorns_along" is, at'),
    (RULES, "spaces:", "spaecs:", 'did you mean "spaces"?'),
    (RULES, "takes: {who: squirrel}", "taks: {who: squirrel}", 'did you mean "takes"?'),
    (RULES, "include:", "inculde:", 'did you mean "include"?'),
    (RULES, "    during: running", "      during: running", "2 spaces to the left"),
    (RULES, "  store:", "    store:", "2 spaces to the left"),
    (RULES, "for: seat", "for: Seat", "small letters"),
    (RULES, "once: true", "once: maybe", "true or false"),
    (RULES, "heap and spare", "heap && spare", 'write "and"'),
    (RULES, "dash - load(me)", "dash – load(me)", 'plain "-"'),
    (RULES, "me.place == stump", "me.place = stump", 'write "=="'),
    (RULES, "count(pieces(who", "len(pieces(who", 'the function "count"'),
    (RULES, ">= options.goal", ">= goal", 'write "options.goal"'),
    (RULES, "repeat: players + 5", "repeat: me.number", "only if it takes it"),
    (RULES, "offer: {phase: running, to: me}", "running: me", "offer: {phase: running"),
    (RULES, "points: me.stored", "points: me.wealth", 'under "fields" of "seat"'),
    (RULES, "actions:\n", "", 'is the heading "actions:" missing'),
    (RULES, "for: seat", "for: ｓｅａｔ.", "small letters"),
    (RULES, "garden/acorn.svg", "garden/Acorn.svg", "letter case"),
    (RULES, "garden/acorn.svg", "garden/acron.svg", 'did you mean "acorn.svg"?'),
    ("scenarios/mine/looks.yaml", "{last_round}", "{last_ruond}", 'did you mean "last_round"?'),
    ("scenarios/mine/looks.yaml", "tips:", "  tips:", "is a section"),
    ("scenarios/mine/examples/running.yaml", "dice: [1]", "dise: [1]", 'did you mean "dice"?'),
    (MAP, "<properties>", "<proprties>", "is closed by </properties>"),
    (MAP, " </layer>\n", "", "needs </layer>"),
    (TILES, ' <tile id="2" type="wall">\n', "", "needs its <tile>"),
]


@pytest.mark.parametrize(("file", "old", "new", "words"), SLIPS, ids=[repr(s[2] or s[1]) for s in SLIPS])
def test_one_slip_is_one_error_at_its_line(mine, edit, file, old, new, words):
    line = edit(mine.parent.parent / file, old, new)
    [problem] = check_path(mine)
    assert (problem.where.line, problem.warning) == (line, False)
    assert problem.where.file.replace("\\", "/").endswith(file) and words in problem.message


MORE = """\
values:
  prize: 2
kinds:
  gift: {fields: {worth: 0}}
pieces:
  bow:
    is: gift
    has: {worth: 1}
procedures:
  reward:
    takes: {who: seat}
    do:
      - add: {who.stored: prize * bow.worth}
triggers:
  - after: store
    do: [{reward: me.owner}]
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("prize: 2", 'prize: "2"', 2, "is text because of its quotes"),
        ("    is: gift\n", "", 6, 'as in "is: gift"'),
        ("    takes: {who: seat}\n", "", 10, 'list them under "takes"'),
        ("    do:\n", "  do:\n", 12, '"do" belongs to "reward"'),
    ],
)
def test_a_faulty_declaration_is_blamed_before_its_uses(mine, edit, old, new, line, words):
    (mine / "more.yaml").write_text(MORE, encoding="utf-8")
    edit(mine / "scenario.yaml", "include: [", "include: [more.yaml, ")
    assert check_path(mine) == []
    edit(mine / "more.yaml", old, new)
    problem = check_path(mine)[0]
    assert problem.where.file.endswith("more.yaml") and problem.where.line == line and words in problem.message


def test_a_file_that_is_needed_but_not_included_is_named_at_the_include(mine, edit):
    (mine / "more.yaml").write_text("values: {prize: 2}", encoding="utf-8")
    edit(mine / "scenario.yaml", "points: me.stored", "points: me.stored * prize")
    line = edit(mine / "scenario.yaml", "include:", "include:")
    [problem] = check_path(mine)
    assert problem.where.line == line and '"more.yaml" is not included, but it declares "prize"' in problem.message


def test_an_empty_scenario_is_one_error(mine):
    (mine / "scenario.yaml").write_bytes(b"")
    [problem] = check_path(mine)
    assert "this file is empty" in problem.message


@pytest.mark.parametrize("part", [TILES, "maps", "scenarios", "sprites/garden", "scenarios/mine/examples"])
def test_any_part_of_a_content_folder_can_be_checked(mine, edit, part):
    edit(mine / "scenario.yaml", "minutes: 10", "minutes: ten")
    [problem] = check_path(mine.parent.parent / part)
    assert 'found "ten"' in problem.message


def test_a_field_of_any_type_takes_a_maps_property(edit):
    folder = new_game("regions", Identity("flocks"))
    edit(folder / "scenario.yaml", "type: number, required", "type: any, required")
    assert check_path(folder) == []


def test_unrelated_problems_come_in_one_run(mine, edit, run):
    edit(mine / "scenario.yaml", "minutes: 10", "minutes: ten")
    edit(mine / "looks.yaml", "load(me)", "lode(me)")
    edit(mine.parent.parent / MAP, 'value="grid"', 'value="gird"')
    status, printed = run("check", mine.parent.parent)
    assert status == 1 and printed.endswith("3 errors\n")


def test_unused_declarations_and_files_are_warnings_and_a_variant_is_not_blamed(mine, edit, run):
    edit(mine / "scenario.yaml", "values:\n", "state: {mood: 0}\nvalues:\n  bonus: 3\n")
    (mine / "notes.yaml").write_text("values: {}")
    status, printed = run("check", mine)
    assert status == 0 and printed.endswith("3 warnings\n")
    assert check_path(make_variant(mine, Identity("other"))) == []


@pytest.mark.parametrize("data", [b"", b"words", b'<svg width="9" height="9"><g>'])
def test_an_unreadable_picture_is_an_error(mine, data):
    (mine.parent.parent / "sprites/garden/acorn.svg").write_bytes(data)
    [problem] = check_path(mine)
    assert "acorn.svg" in problem.message and not problem.warning


def test_a_png_that_is_cut_short_is_an_error(mine):
    whole = (shipped_folder() / "sprites/forest/tiles.png").read_bytes()
    (mine.parent.parent / "sprites/garden/acorn.svg").write_bytes(whole[:-40])
    assert "cut short" in check_path(mine)[0].message


@pytest.mark.parametrize("target", ["nothing", "nothing.tmx", "nothing.yaml", "x" * 5000, "a\0b", "a\0b.tmx", ""])
def test_a_path_that_names_nothing_is_one_error(target):
    assert len(check_path(target)) == 1


@pytest.mark.slow
def test_shipped_games_have_no_errors():
    problems = [problem for folder in scenario_folders(shipped_folder()) for problem in check_path(folder)]
    assert [str(problem) for problem in problems if not problem.warning] == []


def test_seeded_breakages_are_placed():
    invalid = [o for o in outcomes(sorted(shipped_folder().glob("starters/*/scenarios/*")), 60, 1) if o.errors]
    assert len(invalid) > 30 and sum(o.placed for o in invalid) >= 0.9 * len(invalid)


SAVED = [
    lambda text: codecs.BOM_UTF8 + text.encode(),
    lambda text: text.replace("\n", "\r\n").encode(),
    lambda text: text.replace("\n", "\r\n").encode("utf-16"),
]


@pytest.mark.parametrize("id", [folder.name for folder in scenario_folders(shipped_folder())])
def test_rules_saved_with_a_bom_crlf_or_utf16_play_the_same(id, story):
    scenario = load_scenario(id)
    texts = {name: data.decode() for name, data in sorted(scenario.content.used.items()) if name.endswith(".yaml")}
    resaved = {name: saved(text) for saved, (name, text) in zip(cycle(SAVED), texts.items())}
    again = load_from(Content([shipped_folder()], resaved), scenario.folder)
    assert story(again, level="random", most=200) == story(scenario, level="random", most=200)
