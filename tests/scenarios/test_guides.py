"""The shipped games' goals and dangers, and their hints, in written positions."""

from functools import cache

import pytest

from game import Match, load_scenario, make_bot
from game.bots.advice import fair_reason
from game.engine import show
from game.engine.hints import scores
from game.files.content import Content
from game.files.home import shipped_folder
from game.host.lessons.opening import new_lesson
from game.studio.examples.suite import load_suite

FOREST = """
map: examples/glade.tmx
given: [sit_down]
examples:
  - name: ghoul in the lair
    given:
      - put: {piece: red_camper, at: b5}
      - set: {blue_camper.ghoul: true}
      - move: {piece: blue_camper, to: lair}
      - move: {piece: totem_1, to: red_camper}
      - turn_of: red_camper
    then: [{expect: true}]
  - name: ghoul far from the witch
    given:
      - put: {piece: red_camper, at: b5}
      - set: {blue_camper.ghoul: true}
      - move: {piece: blue_camper, to: "best(plain_squares, by=distance(each, lair) % 100)"}
      - move: {piece: totem_1, to: red_camper}
      - turn_of: red_camper
    then: [{expect: true}]
"""
HOUSE = """
map: examples/house.tmx
players: 3
given: [gather, naughty_begins]
examples:
"""
for name, change in {
    "food": "{move: {piece: food_1, to: nell}}\n      - {move: {piece: food_2, to: kitchen}}",
    "lure disclosed": "{disclose: lure_rule}",
    "weak coal": "{set: {coal_1.might: 1}}",
    "strong coal": "{set: {coal_1.might: 8}}",
}.items():
    HOUSE += f"  - name: {name}\n    given:\n      - spawn: {{monster: coal_1, room: nell.place}}\n"
    HOUSE += f"      - {change}\n      - explorer_turn: nell\n    then: [{{expect: true}}]\n"


@cache
def suite(game):
    files = {f"scenarios/{game}/examples/zz.yaml": (FOREST if game == "forest" else HOUSE).encode()}
    return load_suite(Content([shipped_folder()], files), f"scenarios/{game}")


def position(game, name):
    return suite(game).match(next(example for example in suite(game).examples if example.name == name))


def marked(match, onlookers=()):
    return {guide.id: set(guide.spaces) for guide in show.guides(match, match.to_act, onlookers)}


def test_the_witch_can_capture_the_last_to_walk_only_on_a_square_that_was_marked():
    scenario, outcomes = load_scenario("forest"), set()
    for seed in (4, 5, 6):
        match, bot, walked = Match(scenario, seed=seed), make_bot("normal", seed), None
        while match.result is None and match.view(None)["round"] < 15:
            move = bot.choose(match)
            if move.action == "walk":
                shown, end = marked(match), move.args["route"][-1]
                walked = end, end in shown["witch_reach"] | shown.get("phase_reach", set())
            elif move.action in ("use", "stay", "recall"):
                walked = None
            elif move.action == "hunt" and walked:
                ends = {other.args["route"][-1] for other in match.legal_moves() if other.action == "hunt"}
                outcomes.add((walked[0] in ends, walked[1]))
                walked = None
            match.play(move)
    assert (True, False) not in outcomes and {(True, True), (False, False)} <= outcomes


def test_the_reach_that_is_shown_as_a_turn_ends_is_the_one_that_the_witch_gets():
    """Wherever she can go was marked for every survivor who played since she last moved."""
    scenario, reaches = load_scenario("forest"), set()
    for seed in (4, 5):
        match, bot, shown = Match(scenario, seed=seed), make_bot("normal", seed), []
        while match.result is None and match.view(None)["round"] < 12:
            move = bot.choose(match)
            if move.action == "end_turn":
                shown.append(marked(match))
            elif move.action in ("use", "recall"):
                shown = []
            elif move.action == "hunt":
                routes = [other.args["route"] for other in match.legal_moves() if other.action == "hunt"]
                for marks in shown:
                    assert {route[-1] for route in routes} <= marks["witch_reach"] | marks.get("phase_reach", set())
                    reaches.add(max(map(len, routes)) > 7)
                shown = []
            match.play(move)
    assert reaches == {True, False}


def test_a_walk_to_a_rune_is_warned_of_and_then_shows_the_witchs_longer_reach():
    """In the lesson she stands 8 squares from the rune: beyond her usual 6, and within 12."""
    tutor = new_lesson(shipped_folder() / "scenarios/forest", "survivor")
    seen = {}
    while tutor.step.number < 10:
        seen[tutor.step.number] = next((g for g in tutor.asking.guides() if g.id == "witch_reach"), None)
        tutor.answer(tutor.dealer.revision, tutor.step.moves[0]) if tutor.step.moves else tutor.read_on()
    walking, standing = seen[8], seen[9]
    assert walking.label.endswith(": 6") and "12 squares" in walking.spaces["raven_rune"]
    assert standing.label.endswith(": 12") and walking.spaces.keys() < standing.spaces.keys()


@pytest.mark.slow
def test_a_monster_that_is_being_played_has_its_own_line_of_sight():
    tutor = new_lesson(shipped_folder() / "scenarios/yuletide", "haunt")
    while not tutor.step.text.startswith("Now the monsters"):
        tutor.answer(tutor.dealer.revision, tutor.step.moves[0]) if tutor.step.moves else tutor.read_on()
    # The snowman is in the Ballroom, and the traitor far off in the Bathroom.
    [sight] = [guide.spaces for guide in tutor.asking.guides() if guide.id == "line_of_sight"]
    assert {"hallway", "conservatory"} <= sight.keys() and "entrance_hall" not in sight


@pytest.mark.parametrize(
    ("name", "action"), [("ghoul in the lair", "roll_to_move"), ("ghoul far from the witch", "use")]
)
def test_a_bot_keeps_a_totem_until_the_ghoul_could_get_away(name, action):
    assert make_bot("normal", 1).choose(position("forest", name)).action == action


@pytest.mark.slow
def test_a_heros_hint_is_the_same_whatever_a_monsters_unseen_trait():
    weak, strong = position("yuletide", "weak coal"), position("yuletide", "strong coal")
    assert "attack" in {move.action for move in weak.legal_moves()}
    assert scores(weak) == scores(strong)


@pytest.mark.slow
def test_the_heroes_learn_of_the_lure_from_no_hint_or_guide():
    match = position("yuletide", "food")
    assert "traitors_sight" not in marked(match)
    assert "traitors_sight" in marked(position("yuletide", "lure disclosed"))
    [offer] = [move for move in match.legal_moves() if move.action == "offer_food"]
    assert "see" not in fair_reason(match, offer)


@pytest.mark.slow
def test_at_a_shared_screen_no_guide_shows_the_heroes_book():
    match = position("yuletide", "food")
    assert "food_to_fetch" in marked(match)
    assert marked(match, onlookers=range(match.players)).keys() <= {"line_of_sight", "enemies"}
