"""Games with no map are played by pointing at their cards, and keep their secrets at one screen."""

from functools import cache

import pygame
import pytest

from game import Match, load_scenario, make_bot
from game.cli import main
from game.host.autosave import Autosave
from game.rules.library import describe, locate
from game.ui.board import Target, TargetKind
from game.ui.ending.scene import ResultsScene
from game.ui.play.answering.guard import GRACE
from game.ui.play.secrets.cover import CoverScene, PeekScene
from tests.ui.play.test_one_screen import case, film, lift, picture, sit
from tools import monkey

worked = cache(load_scenario)


def piece(name):
    return Target(TargetKind.PIECE, name)


def test_a_card_a_face_down_card_and_a_pile_each_start_their_action(driver, person):
    match = Match(case("pass_the_card"), 2, seed=1, watched=True)
    player = person(driver, sit(driver, match, bots=(1,)))

    def held(pile):
        return match.view(int(pile[5]) - 1)["things"][pile]["pieces"]

    mine, theirs = held("seat_1.hand")[1], held("seat_2.hand")[2]
    for name in (mine, "seat_2.hand#3", "deck"):
        driver.step(GRACE + 0.01)
        player.point(piece(name))
        driver.settle()
    assert held("seat_1.kept") == [mine] and theirs in held("seat_1.hand") and len(held("seat_1.hand")) == 6
    assert driver.faults() == []


def test_a_click_on_ones_own_hand_at_a_shared_screen_offers_a_peek(driver):
    scene = sit(driver, Match(case("pass_the_card"), 2, seed=1, watched=True))
    driver.step(GRACE + 0.01)
    driver.click(scene.board.locate("seat_1.hand#2"))
    assert isinstance(driver.app.scene, PeekScene)


def test_the_designers_overlay_has_no_space_to_step_to(driver):
    sit(driver, Match(case("pass_the_card"), 2, seed=1, watched=True), bots=(1,))
    driver.key("f12")
    driver.key(".")
    assert driver.sees("Designer’s overlay")


def test_a_saves_picture_shows_nobodys_hand(driver, monkeypatch):
    offered = []
    monkeypatch.setattr(Autosave, "offer_picture", lambda autosave, round_, grab: offered.append(grab))

    def saved(seed):
        sit(driver, Match(worked("liars_dice"), 2, seed=seed, watched=True), bots=(1,))
        return picture(driver), offered[-1]()()

    (own, first), (other, second) = saved(0), saved(1)
    assert own != other and first and first == second


def test_a_sealed_bid_leaves_no_trace(driver, mouse):
    def after(card):
        scene = sit(driver, Match(worked("goofspiel"), 2, seed=1, watched=True))
        lift(driver)
        mouse(driver, scene).point(piece(card))
        seen = film(driver, 2)
        lift(driver)
        assert scene.flow.answer.question.seat == 1
        return seen + film(driver, 1)

    assert after("sun_1") == after("sun_3")


def test_a_cup_shows_nothing_across_a_hand_over(driver, mouse):
    def handed_over(seed):
        scene = sit(driver, Match(worked("liars_dice"), 2, seed=seed, watched=True))
        lift(driver)
        own = picture(driver)
        mouse(driver, scene).point(piece("bid_1_3"))
        seen = film(driver, 2)
        lift(driver)
        return own, seen + film(driver, 1)

    def dice(seed):
        return [Match(worked("liars_dice"), 2, seed).view(n)["things"][f"die_{n + 1}"]["shows"] for n in (0, 1)]

    other = next(seed for seed in range(1, 200) if dice(seed)[0] != dice(0)[0] and dice(seed)[1] == dice(0)[1])
    (own, seen), (other_own, other_seen) = handed_over(0), handed_over(other)
    assert own != other_own and seen == other_seen


def test_a_turn_that_begins_behind_a_cover_has_no_card_before_it(driver, mouse):
    driver.app.change_settings(hand_over=True)
    scene = sit(driver, Match(worked("liars_dice"), 2, seed=0, watched=True))
    lift(driver)
    mouse(driver, scene).point(piece("bid_1_3"))
    driver.settle()
    assert [type(each) for each in driver.app.scenes[-2:]] == [type(scene), CoverScene]
    assert driver.app.scene.who[0].id == "seat_2" and driver.sees("It is your turn")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["goofspiel", "liars_dice"])
def test_a_whole_game(driver, person, game):
    driver.app.change_settings(speed=4.0, reduced_motion=True)
    match, adviser = Match(worked(game), 2, seed=2, watched=True), make_bot("normal", 1)
    player = person(driver, sit(driver, match, bots=(1,)))
    while not isinstance(driver.app.scene, ResultsScene):
        player.wait()
        if match.result is None:
            player.make(adviser.choose(match))
    assert match.result.winners


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seed"), [("goofspiel", 1), ("liars_dice", 2)])
def test_random_input_breaks_nothing(game, seed, monkeypatch):
    monkeypatch.setattr(monkey, "find_scenarios", lambda brief: [describe(locate(game), shipped=True)])
    assert monkey.sitting(seed, 150).total() >= 150


@pytest.mark.slow
def test_render_draws_the_table(driver, tmp_path):
    assert main(["render", "liars_dice", "--out", str(tmp_path / "table.png")]) == 0
    red, green, blue, _ = pygame.image.load(tmp_path / "table.png").get_at((1700, 540))
    assert red > 1.5 * max(green, blue)  # its cloth is #5a2430
