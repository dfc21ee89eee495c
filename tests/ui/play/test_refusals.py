"""A refused click gets the reason that the scenario gives for what was meant."""

from game import Match
from game.files.content import Content
from game.files.home import shipped_folder
from game.host.host import Host
from game.host.seating import Seating
from game.rules.library import load_from
from game.ui.play.answering.answer import Answer
from game.views.index import TableIndex

RULES = b"""
language: 1
name: Trial
players: 2
map: morris.tmx
endings: {over: {title: Over}}
pieces: {man: {count: 3}}
play:
  - move: {piece: man_1, to: "spaces[1]"}
  - move: {piece: [man_2, man_3], to: "spaces[2]"}
  - choose:
      who: seat_1
      as: one
      from: [man_2, man_3]
      why_not: [{if: target is man, say: Not him.}, Click a man.]
  - end: over
"""


def answer_in(match):
    host = Host(match, Seating.usual(2, 1))
    return Answer(host.asking, host.asking.question(), TableIndex(host.table(0)), print)


def test_a_click_beside_a_lone_piece_is_refused_as_a_click_on_it():
    content = Content([shipped_folder() / "examples/morris"], {"scenarios/trial/scenario.yaml": RULES})
    match = Match(load_from(content, "scenarios/trial"), 2, 0, watched=True)
    answer = answer_in(match)
    for space, reason in (("a7", "Not him."), ("g1", "Click a man.")):
        assert not answer.point([space])
        assert answer.refusal == reason


def test_a_click_on_a_buttons_target_names_the_button():
    rules = (
        RULES[: RULES.index(b"  - choose")]
        + b"""  - offer: {phase: acting, to: seat_1}
  - end: over
phases: {acting: {prompt: Act.}}
actions:
  greet: {during: acting, title: Greet, choose: {one: {from: [man_2, man_3]}}}
  leave: {during: acting, ends_phase: true}
"""
    )
    content = Content([shipped_folder() / "examples/morris"], {"scenarios/trial/scenario.yaml": rules})
    match = Match(load_from(content, "scenarios/trial"), 2, 0, watched=True)
    answer = answer_in(match)
    assert not answer.point(["man_2"]) and answer.refusal == "First press “Greet”."
    assert not answer.point(["man_1"]) and "Greet" not in answer.refusal
