"""`lanternfall simulate`, on a small race whose odds are known."""

import json
import os
import re
import signal
import subprocess
import sys
from html.parser import HTMLParser

import pytest

from game import Match, ScenarioError, load_scenario
from game.cli import main
from game.files.home import shipped_folder
from game.studio.simulate.plan import Request, plan_for
from game.studio.simulate.study import INTERRUPTED, run_study

# The first seat may walk, and wins on a roll up to `odds`; or it may give up.
RULES = """
language: 1
name: "<script>[bold]Race[/nope]"
players: [2, 3]
map: MAP
options:
  odds: {label: Odds, default: 3}
  paint: {label: Paint, default: 0}
  flaw: {label: Flaw, default: 0}
kinds:
  card: {form: card, starts_in: deck}
piles:
  deck: {}
pieces:
  runner: {form: pawn}
  opener: {is: card, name: Opener}
  spare_card: {is: card, name: "<script>Spare"}
bots:
  side: '"<script>Hare" if me == seat_1 else "Hounds"'
phases:
  main: {once: true}
  forced: {once: true}
actions:
  draw: {during: forced, do: [{move: {piece: opener, to: me}}]}
  fly: {during: main, if: options.odds > 99}
  give_up: {during: main, do: [{end: {ending: caught, winners: seat_2}}]}
  walk:
    during: main
    bot: 1
    do:
      - move: {piece: runner, to: first(runner.place.neighbours)}
      - roll: {as: total}
      - say: "{total}"
        if: options.flaw == 1 and 1 // (total - 6) > 9
      - end: {ending: caught, winners: seat_2}
        if: options.flaw != 2 and total > options.odds
      - end: {ending: home, winners: me}
        if: options.flaw != 2
play:
  - move: {piece: runner, to: first(spaces)}
  - set: {runner.owner: seat_1}
  - offer: {phase: forced, to: seat_1}
  - while: true
    do:
      - round: [{offer: {phase: main, to: seat_1}}]
endings:
  home: {title: Home}
  caught: {title: Caught}
"""


@pytest.fixture
def race(tmp_path):
    def write(board="examples/glade.tmx"):
        folder = tmp_path / "scenarios" / "race"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "scenario.yaml").write_text(RULES.replace("MAP", board), encoding="utf-8")
        return folder

    return write


@pytest.fixture
def figures(race, capsys):
    def simulate(arguments, status=0):
        assert main(["simulate", str(race()), "--json", "--workers", "1", *arguments.split()]) == status
        return json.loads(capsys.readouterr().out)

    return simulate


def named(shares):
    return {share["name"]: share for share in shares}


def test_wins_length_and_use_follow_the_rules(figures):
    found = figures("--games 300 --option odds=2")
    hare = named(found["sides"])["<script>Hare"]
    assert hare["low"] < 2 / 6 < hare["high"]
    assert hare["count"] == found["seats"][0]["count"] == named(found["endings"])["home"]["count"]
    assert (found["rounds"]["mean"], found["decisions"]["most"]) == (1, 1)
    assert found["actions"] == {"walk": 300, "draw": 300, "fly": 0, "give_up": 0}
    assert {each["name"]: each["why"] for each in found["unused_actions"]} == {
        "fly": "never legal",
        "give_up": "never chosen",
    }
    assert found["unused_cards"] == [{"name": "<script>Spare", "why": "never drawn"}]


@pytest.mark.parametrize(("paint", "actions", "cards"), [(0, [], []), (1, ["sing"], ["Encore"])])
def test_a_file_that_is_never_in_force_has_nothing_unused(race, capsys, paint, actions, cards):
    folder = race()
    with (folder / "scenario.yaml").open("a", encoding="utf-8") as rules:
        rules.write("include: [encore.yaml]\n")
    encore = "pieces: {encore: {is: card, name: Encore}}\nactions: {sing: {during: main, if: options.odds > 99}}\n"
    (folder / "encore.yaml").write_text("while: options.paint == 1\n" + encore, encoding="utf-8")
    main(["simulate", str(folder), "--json", "--workers", "1", "--games", "2", "--option", f"paint={paint}"])
    found = json.loads(capsys.readouterr().out)
    assert {each["name"] for each in found["unused_actions"]} == {"fly", "give_up", *actions}
    assert {each["name"] for each in found["unused_cards"]} == {"<script>Spare", *cards}


def test_both_reports_count_unwon_games_and_omit_cards_where_there_are_none(race, capsys, tmp_path):
    rules, page = race() / "scenario.yaml", tmp_path / "race.html"
    text = rules.read_text(encoding="utf-8").replace("form: card", "form: token")
    rules.write_text(text.replace(", winners: me", ""), encoding="utf-8")
    main(["simulate", str(rules), "--workers", "1", "--games", "3", "--option", "odds=6", "--report", str(page)])
    for report in (capsys.readouterr().out, page.read_text(encoding="utf-8")):
        assert "Won by no seat: 3 of 3" in report
        assert "Cards" not in report


def test_workers_do_not_change_the_figures(figures):
    settings = "--games 40 --bots random,hard --rotate --effort 1 --option flaw=1"
    assert figures(settings, 1) == figures(f"{settings} --workers 3", 1)


def test_bots_rotate_through_the_seats_or_take_a_side(figures):
    sure = "--games 30 --option odds=6 --bots"
    assert figures(f"{sure} normal,random")["seats"][0]["count"] == 30
    assert 15 < figures(f"{sure} normal,random --rotate")["seats"][0]["count"] < 30
    assert figures(f"{sure} random,<SCRIPT>hare=normal")["seats"][0]["count"] == 30


def test_a_comparison_tells_a_real_change_from_none(figures):
    same = figures("--games 60 --against paint=1")["comparison"]
    assert all(each["first"] == each["second"] and not each["beyond_noise"] for each in same["differences"])
    changed = named(figures("--games 60 --against odds=6")["comparison"]["differences"])
    assert (changed["Seat 1"]["second"], changed["Seat 1"]["beyond_noise"]) == (1, True)
    assert not changed["Rounds"]["beyond_noise"]


def test_a_share_cannot_change_by_more_than_the_whole(figures):
    changed = named(figures("--games 4 --against odds=6")["comparison"]["differences"])
    assert (changed["Seat 1"]["high"], changed["Seat 2"]["low"]) == (1, -1)


def test_the_median_of_two_games_lies_halfway_between_them(mine, run):
    length = json.loads(run("simulate", mine, "--games", 2, "--workers", 1, "--json")[1])["decisions"]
    assert length["least"] < length["median"] == length["mean"]


def test_a_failed_game_leaves_a_save_that_fails_again(figures):
    found = figures("--games 40 --option flaw=1", 1)
    [fault] = found["failures"]
    assert fault["games"] + found["games"] == 40
    match = Match.load(fault["save"])
    [move] = [move for move in match.legal_moves() if move.label == fault["move"]]
    with pytest.raises(ScenarioError, match="divides by zero"):
        match.play(move)


def test_an_endless_game_is_reported(figures):
    [fault] = figures("--games 2 --option flaw=2 --most-decisions 50", 1)["failures"]
    assert (fault["games"], fault["decisions"]) == (2, 50)
    assert Match.load(fault["save"]).view(None)["round"] == 51


def test_an_interrupt_keeps_the_games_so_far(race):
    folder, left = race(), iter(range(6))

    def advance():
        if next(left, None) is None:
            raise KeyboardInterrupt

    scenario = load_scenario(folder)
    study = run_study(scenario, plan_for(Request("race"), scenario, folder), 1, advance)
    assert (study.stopped, study.figures[0].games) == (INTERRUPTED, 7)


@pytest.mark.skipif(sys.platform == "win32", reason="signals a process group")
def test_ctrl_c_stops_the_workers_quietly(race):
    # The program says when its first game has ended. It hears Ctrl-C even if a shell put the suite in the background.
    program = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "import sys; from game.cli import main; from game.studio.simulate.figures import Tally; add = Tally.add\n"
        "def first(tally, played): add(tally, played); Tally.add = add; print(file=sys.stderr, flush=True)\n"
        "Tally.add = first; sys.exit(main())"
    )
    command = [sys.executable, "-c", program, "simulate", str(race()), "--games", "999999", "--workers", "2", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=shipped_folder(), start_new_session=True, text=True, **pipes) as running:
        try:
            running.stderr.readline()
            os.killpg(running.pid, signal.SIGINT)
            out, errors = running.communicate(timeout=60)
        finally:
            running.kill()  # leaving the block waits for it, and its workers end when it does
    assert (running.returncode, errors) == (130, "")
    assert 0 < json.loads(out)["games"] < 999999


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--bots clever", "random, easy, normal, hard"),
        ("--bots foxes=easy", "<script>hare, hounds"),
        ("--bots easy,easy,easy --players 2", "3 seats"),
        ("--players 9", "2 or 3 players"),
        ("--option speed=1", "odds, paint, flaw"),
        ("--against odds=3", "nothing to compare"),
        ("--games 0", "from 1 to"),
        ("--most-decisions 0", "1 or more"),
        ("--workers 0", "from 1 to"),
        ("--effort 0", "percentage"),
        ("--report no/such/folder.html", "there is no folder"),
        ("--report scenario.yaml", "must end in .html"),
    ],
)
def test_a_bad_request_says_what_is_valid(race, capsys, arguments, message):
    assert main(["simulate", str(race()), "--workers", "1", *arguments.split()]) == 1
    assert message in capsys.readouterr().err


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("board", ["examples/glade.tmx", "outbreak.tmx", "house.tmx"])
def test_the_report_stands_alone_and_names_stay_text(race, tmp_path, capsys, board):
    folder, report = race(board), tmp_path / "report.html"
    assert main(["simulate", str(folder), "--games", "5", "--workers", "1", "--report", str(report)]) == 0
    assert "<script>[bold]Race[/nope]" in capsys.readouterr().out
    page = Page(report.read_text(encoding="utf-8"))
    assert "script" not in page.tags
    assert all(name in page.text for name in ("<script>[bold]Race", "Where pawns go: <script>Hare", "<script>Spare"))
    assert all(re.match("#|data:image/jpeg", link) for link in page.links)
    assert page.tags.count("polygon") == page.tags.count("use") * len(load_scenario(folder).board.spaces)
    assert ": 1.00" in page.text
