"""A scenario that offers several maps."""

import json

import pytest

from game import Match, ScenarioError, load_scenario
from game.cli import main
from game.engine.replaying.carrying import installed
from game.host.library import board_drawing, describe
from game.studio.check import check_path
from game.studio.making.belongings import belongings

GAME = """\
language: 1
name: Walk
players: [2, 3, 4]
map: field.tmx
boards:
  classic: {title: The field}
  fen: {map: fen.tmx, title: The fen, text: Wet going., players: [2, 3], include: fen.yaml}
  far_field: far.tmx
rules_for: {mud: mud.yaml}
values: {prize: 1}
state: {won: 0}
spaces: {home: {name: home}}
phases: {going: {prompt: Go, once: true}}
actions: {go: {during: going, label: Go, wait: true, do: [{add: {won: prize}}]}}
play: [{offer: {phase: going, to: first(seats)}}, {end: over}]
endings: {over: {title: Over}}
"""
MUD = "kinds: {mud: {is: space, plural: muds}}\nvalues: {mud_cost: 2}\nalways: {Mud costs: mud_cost and muds}\n"


def tmx(*names, mud=False):
    """Regions in a row."""
    boxes = [
        f'<object id="{at + 1}" name="{name}" type="region" x="{at * 32}" y="0" width="32" height="32"/>'
        for at, name in enumerate(names)
    ]
    picture = '<image source="../sprites/forest/witch.svg" width="32" height="32"/>'
    tiles = f'<tileset firstgid="1" name="t" tilewidth="32" tileheight="32"><tile id="0" type="mud">{picture}</tile></tileset>'  # noqa: E501
    squares = f'<layer name="l" width="{len(names)}" height="1"><data encoding="csv">{",".join("1" * len(names))}</data></layer>'  # noqa: E501
    return (
        f'<map orientation="orthogonal" width="{len(names)}" height="1" tilewidth="32" tileheight="32">'
        f'<properties><property name="board" value="{"grid" if mud else "regions"}"/></properties>'
        f"{tiles + squares if mud else ''}<objectgroup>"
        f"{''.join(boxes).replace('region', 'name' if mud else 'region')}</objectgroup></map>"
    )


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
        return (tmp_path / name).parent

    return write


@pytest.fixture
def walk(write):
    write("maps/field.tmx", tmx("home", "barn"))
    write("maps/fen.tmx", tmx("home", "reeds", "pool", mud=True))
    write("maps/far.tmx", tmx("home", "hill"))
    write("scenarios/walk/fen.yaml", "values: {prize: 5}")
    write("scenarios/walk/mud.yaml", MUD)
    return write("scenarios/walk/scenario.yaml", GAME)


@pytest.fixture
def variant(walk, write):
    return lambda text: write("scenarios/mine/scenario.yaml", f"language: 1\nextends: walk\n{text}\n")


def won(match):
    match.play(match.legal_moves()[0])
    return match.view(None)["state"]["won"]


def names(match):
    return [space.id for space in match.scenario.board.spaces]


def test_the_option_chooses_the_map_and_the_rules_that_come_with_it(walk):
    scenario = load_scenario(walk)
    usual, fen = Match(scenario), Match(scenario, options={"board": "Fen"})
    assert (usual.options, names(usual), won(usual)) == ({"board": "classic"}, ["home", "barn"], 1)
    assert (fen.options, names(fen), won(fen)) == ({"board": "fen"}, ["home", "reeds", "pool"], 5)
    assert "muds" in fen.scenario.names and "muds" not in scenario.names
    assert Match(scenario, options={"board": "fen"}).scenario is fen.scenario


def test_set_up_can_list_and_draw_the_boards(walk):
    found = describe(walk, False)
    listed = [(board.id, board.title, board.text, board.players) for board in found.about.boards]
    assert listed == [
        ("classic", "The field", "", (2, 3, 4)),
        ("fen", "The fen", "Wet going.", (2, 3)),
        ("far_field", "Far field", "", (2, 3, 4)),
    ]
    assert [board_drawing(found, board)[1].width for board in found.about.boards] == [64, 96, 64]


def test_a_wrong_board_or_number_of_players_is_refused(walk):
    with pytest.raises(ScenarioError, match='must be one of classic, fen, far_field, not "moor"'):
        Match(load_scenario(walk), options={"board": "moor"})
    with pytest.raises(ScenarioError, match='the board "fen" of Walk is for 2 or 3 players, not 4'):
        Match(load_scenario(walk), 4, options={"board": "fen"})


def test_only_the_board_that_is_played_is_read_and_saved(walk, write, tmp_path):
    write("maps/far.tmx", "not a map")
    Match(load_scenario(walk), options={"board": "fen"}).save(tmp_path / "fen.lantern")
    for path in (tmp_path / "maps").iterdir():
        path.unlink()
    match = Match.load(tmp_path / "fen.lantern")
    assert [name for name in match.scenario.files if name.startswith("maps/")] == ["maps/fen.tmx"]
    assert won(match) == 5


def test_edited_rules_are_loaded_on_the_same_board(walk, write):
    match = Match(load_scenario(walk), options={"board": "fen"})
    write("scenarios/walk/fen.yaml", "values: {prize: 7}")
    assert won(Match(installed(match.scenario))) == 7


def test_check_says_which_board_a_problem_is_on(walk, write):
    assert check_path(walk) == []
    write("maps/far.tmx", tmx("house", "hill"))
    [problem] = check_path(walk)
    assert problem.message.startswith('on the board "far_field": maps/far.tmx has no space named "home"')
    assert not problem.warning and check_path(walk.parent.parent / "maps/far.tmx") == [problem]
    write("scenarios/walk/scenario.yaml", GAME.replace("won: prize", "won: prise"))
    assert sum(problem.message.startswith("on the board") for problem in check_path(walk)) == 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("players: [2, 3],", "players: [2, 5],", "this game is for 2, 3 or 4 players, never 5"),
        ("far.tmx", "{title: Far}", 'a board needs "map"'),
        ("title: The field", "map: far.tmx", "the classic board is played on the scenario's"),
        ("values:", "options: {board: {label: B, default: no}}\nvalues:", "give this option another name"),
    ],
)
def test_a_slip_in_the_list_of_boards_is_named(walk, write, old, new, message):
    write("scenarios/walk/scenario.yaml", GAME.replace(old, new))
    with pytest.raises(ScenarioError, match=message):
        load_scenario(walk)


def test_a_variant_adds_a_board_in_one_line_and_its_classes_bring_their_rules(variant, write):
    write("maps/mire.tmx", tmx("home", "mire", mud=True))
    scenario = load_scenario(variant("boards: {mire: mire.tmx}\nwithout: boards.fen"))
    assert [board.id for board in scenario.about.boards] == ["classic", "far_field", "mire"]
    assert "muds" in Match(scenario, options={"board": "mire"}).scenario.names


def test_a_variant_with_its_own_map_or_option_inherits_no_boards(variant):
    own_map = load_scenario(variant("map: fen.tmx"))
    assert (own_map.about.options, own_map.board.file, "muds" in own_map.names) == ((), "maps/fen.tmx", False)
    own_option = load_scenario(variant("options: {board: {label: Board, default: 3}}"), 4)
    match = Match(own_option, options={"board": 4})
    assert (match.options, names(match)) == ({"board": 4}, ["home", "barn"])


def test_a_variant_that_fits_only_the_classic_board_still_passes(variant):
    folder = variant("spaces: {barn: {name: the barn}}\nplayers: 4")
    assert [board.id for board in load_scenario(folder).about.boards] == ["classic", "far_field"]
    [problem] = check_path(folder)
    assert problem.warning and 'list boards.far_field under "without"' in problem.message


def test_a_copy_or_pack_holds_every_board(walk):
    wanted = {"maps/field.tmx", "maps/fen.tmx", "maps/far.tmx", "scenarios/walk/fen.yaml", "scenarios/walk/mud.yaml"}
    assert wanted <= set(belongings(walk, shipped_too=False))


def test_the_commands_take_a_board(walk, write, tmp_path, capsys):
    example = "examples: [{name: Fen, options: {board: fen}, then: [{play: go}, {expect: won == 5 and pool in muds}]}]"
    write("scenarios/walk/examples/fen.yaml", example)
    assert main(["examples", str(walk)]) == main(["conform", str(walk), "--decisions", "2"]) == 0
    assert "walk (far_field): " in capsys.readouterr().out
    assert main(["render", str(walk), "--option", "board=fen", "--out", str(tmp_path / "fen.png")]) == 0
    assert "96 × 32" in capsys.readouterr().out
    games = ["--games", "2", "--workers", "1", "--json", "--report", str(tmp_path / "report.html")]
    assert main(["simulate", str(tmp_path / "maps/fen.tmx"), "--against", "board=classic", *games]) == 0
    study = json.loads(capsys.readouterr().out)
    assert (study["options"], study["against"]["options"]) == ({"board": "fen"}, {"board": "classic"})
    assert (tmp_path / "report.html").read_text().count("<image ") == 2
