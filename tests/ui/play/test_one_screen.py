"""Matches that differ only in what a watcher may not know look the same, pixel for pixel, across a hand-over too."""

from functools import cache
from hashlib import sha256
from pathlib import Path

import pygame
import pytest

from game import Match, load_scenario, make_bot
from game.engine import show
from game.host.host import Host
from game.host.seating import Seating, Sharing
from game.ui.board import Target, TargetKind
from game.ui.common.rulebook import RuleBookScene
from game.ui.play import PlayScene
from game.ui.play.answering.guard import GRACE
from game.ui.play.secrets.cover import CoverScene

ROOT = Path(__file__).parents[3]
GEMS = ("Ruby", "Opal", "Jade", "Onyx", "Flint")


@cache
def case(name):
    return load_scenario(next(ROOT.glob(f"tests/cases/*/scenarios/{name}")))


def sit(driver, match, bots=(), sharing=Sharing.LAPTOP):
    driver.app.change_settings(tips=False)
    driver.app.park_pointer()
    driver.ui.attention.keyboard = False
    seating = Seating(
        ("",) * match.players, tuple("normal" if s in bots else None for s in range(match.players)), sharing
    )
    scene = driver.show(PlayScene(driver.app, Host(match, seating)))
    rest(driver, scene)
    return scene


def rest(driver, scene):
    scene.board.sharpen()
    driver.step(frames=3)
    if not isinstance(driver.app.scene, CoverScene):
        driver.settle()


def picture(driver):
    return sha256(pygame.image.tobytes(driver.ui.surface, "RGB")).hexdigest()


def film(driver, frames=4):
    """The frame that is showing, and the next few."""
    taken = [picture(driver)]
    for _ in range(frames):
        driver.step(0.3)
        taken.append(picture(driver))
    return taken


def lift(driver):
    assert isinstance(driver.app.scene, CoverScene)
    driver.click("show") if driver.find("show") else driver.step(4)
    driver.settle()
    driver.step(GRACE + 0.01)


def discard(seed, asked):
    return Match(case("discard"), 2, seed=seed, options={"asked": asked}, watched=True)


@pytest.mark.parametrize("sharing", Sharing)
@pytest.mark.parametrize("quiet_search", [False, True])
def test_a_secret_move_on_the_board_leaves_no_trace(driver, person, sharing, quiet_search):
    def after_hiding(number):
        match = Match(case("ambush"), 2, options={"quiet_search": quiet_search}, watched=True)
        scene = sit(driver, match, sharing=sharing)
        lift(driver)
        lair = Target(TargetKind.SPACE, match.scenario.board.spaces[number].id)
        driver.wheel(scene.board.locate(lair), 3)
        driver.settle()
        scene.board.reveal(lair, at_once=True)
        spot = scene.board.locate(lair)
        person(driver, scene).point(lair)
        assert match.to_act == 1
        seen = film(driver)
        if quiet_search:
            lift(driver)
        driver.hover((spot[0] + 2, spot[1] + 2)) if person.__name__ == "Player" else driver.key("right")
        return seen + film(driver)

    assert after_hiding(0) == after_hiding(11)


def test_a_secret_sign_leaves_no_trace(driver, person):
    def after(sign):
        scene = sit(driver, Match(case("roshambo"), 2, watched=True))
        lift(driver)
        person(driver, scene).press(f"word:{sign}")
        seen = film(driver, 1)
        driver.key("escape")
        seen += film(driver, 2)
        driver.key("return")
        driver.key("y")
        assert driver.find("word:rock") and scene.host.dealer.match.to_act == 1
        return seen + film(driver, 2)

    assert after("rock") == after("paper") == after("scissors")


@pytest.mark.parametrize("bots", [(), (1,)])
def test_a_draw_from_a_hidden_hand_looks_the_same_whatever_the_deal(driver, bots):
    def drawing(seed):
        match = Match(case("old_maid"), 2, seed=seed, watched=True)
        sit(driver, match, bots)
        driver.hover("spread:0", 1)
        return tuple(match.view(1)["things"]["seat_2.hand"]["pieces"]), picture(driver)

    deals, pictures = zip(*map(drawing, range(4)), strict=True)
    assert len(set(deals)) > 1 and len(set(pictures)) == 1


@pytest.mark.parametrize("asked", ["a_card", "a_bid", "a_boast"])
def test_a_question_that_shows_a_secret_is_covered_though_it_does_not_say_so(driver, asked):
    def shared(seed):
        sit(driver, discard(seed, asked))
        assert driver.sees("Only Player 1 should look")
        driver.key("escape")
        return picture(driver)

    assert len({shared(seed) for seed in range(4)}) == 1


def test_a_question_that_shows_no_secret_needs_no_cover(driver):
    sit(driver, discard(0, "a_side"))
    assert driver.sees("You hold 2 cards.") and driver.find("offer:odd")


def test_one_person_needs_no_cover(driver):
    sit(driver, discard(0, "a_card"), bots=[1])
    assert sum(driver.sees(gem) for gem in GEMS) == 2


def test_a_turn_looks_the_same_whatever_the_hand_allows(driver):
    def turn(seed):
        match = discard(seed, "a_turn")
        sit(driver, match)
        assert all(map(driver.find, ("offer:sell", "offer:bribe", "offer:rest", "secret actions")))
        assert driver.find("offer:knock").reason == "You need three cards."
        return frozenset(move.action for move in match.legal_moves()), picture(driver)

    allowed, pictures = zip(*map(turn, range(8)), strict=True)
    assert {"flaunt" in each for each in allowed} == {"bribe" in each for each in allowed} == {True, False}
    assert len(set(pictures)) == 1


def test_the_card_that_was_put_back_leaves_no_trace(driver, person):
    def after(seed, number):
        match = discard(seed, "a_card")
        scene = sit(driver, match)
        lift(driver)
        assert sum(driver.sees(gem) for gem in GEMS) == 2
        person(driver, scene).make(match.legal_moves()[number])
        return film(driver)

    assert after(0, 0) == after(0, 1) == after(1, 0)


def test_a_refusal_or_a_hint_that_rests_on_a_secret_is_not_given_in_public(driver):
    match = discard(0, "a_turn")
    assert "coins are safe" in show.why_not(match, "point", (), "seat_1")
    assert show.why_not(match, "point", (), "seat_1", [1]) == ""
    sit(driver, match)
    driver.key("h")
    assert isinstance(driver.app.scene, CoverScene)


@pytest.mark.parametrize(
    ("game", "players", "decisions"), [("outbreak", 2, 150), ("yuletide", 3, 25), (ROOT / "starters/rooms", 2, 14)]
)
def test_a_shipped_game_looks_the_same_whatever_is_hidden(driver, game, players, decisions):
    match, bot = Match(load_scenario(game), players, seed=2), make_bot("normal", 2)
    for _ in range(decisions):
        match.play(bot.choose(match))
    while not any(move.act.ends_phase for move in match.legal_moves()):
        match.play(bot.choose(match))

    def seen(seed):
        dealt = match.imagine(None, seed)
        secrets = [dealt.state.slots[pile.f_pieces] for pile in dealt.scenario.presentation.secret_piles]
        sit(driver, dealt)
        assert isinstance(driver.app.scene, PlayScene)
        return secrets, picture(driver)

    (one, first), (other, second) = seen(1), seen(2)
    assert one != other and first == second


def banquet(driver, bots=(), **options):
    match = Match(case("banquet"), 3, options=options, watched=True)
    scene = sit(driver, match, bots)
    driver.click("offer:serve")
    driver.step(frames=2)
    return match, scene


def test_each_side_reads_its_book_before_a_bot_takes_a_turn(driver):
    match, _ = banquet(driver, bots=[1])
    for name, goal in (("Player 1", "You want them poor."), ("Player 3", "You want to get home.")):
        assert driver.sees(f"Only {name} should look")
        lift(driver)
        driver.step(5, frames=5)
        assert isinstance(driver.app.scene, RuleBookScene) and driver.sees(goal) and match.to_act == 1
        driver.click("Close")
    assert isinstance(driver.app.scene, PlayScene)


def test_an_unused_action_is_behind_a_button_that_says_nothing_of_it(driver):
    def hosts_turn(vials):
        _, scene = banquet(driver, vials=vials)
        driver.click("Read them later")
        driver.click("Read them later")
        driver.settle()
        assert driver.find("secret actions")
        driver.click("offer:toast")
        rest(driver, scene)
        driver.hover("secret actions", 1)
        assert scene.host.dealer.match.to_act == 0 and not driver.sees("Nightshade")
        return picture(driver)

    assert hosts_turn(0) == hosts_turn(2)
    driver.click("secret actions")
    lift(driver)
    driver.click("offer:pour")
    driver.click("seat:seat_2")
    driver.settle()
    assert driver.sees("The host may make a guest lose 2 gold.")


@pytest.mark.parametrize("bots", [(), (0,)])
def test_a_hidden_runners_move_leaves_no_trace(driver, mouse, bots):
    def after_running(index):
        match = Match(case("chase"), seed=3, watched=True)
        move = match.legal_moves()[index]
        if bots:
            match.play(move)
        scene = sit(driver, match, bots)
        if not bots:
            lift(driver)
            mouse(driver, scene).point(Target(TargetKind.SPACE, move.args["to"]))
        assert match.to_act == 1
        return film(driver, 3)

    assert after_running(0) == after_running(1)


def test_a_sealed_bid_leaves_no_trace(driver, mouse):
    def after_bidding(index):
        match = Match(case("sealed_bids"), 2, watched=True)
        scene = sit(driver, match)
        lift(driver)
        mouse(driver, scene).make(match.legal_moves()[index])
        assert match.to_act == 1
        seen = film(driver, 1)
        lift(driver)
        return seen + film(driver, 1)

    assert after_bidding(0) == after_bidding(2)


def test_face_down_pieces_look_the_same_whatever_they_are(driver):
    def ball(seed):
        match = Match(case("masks"), seed=seed, watched=True)
        sit(driver, match)
        return repr(match.view(0)["things"]), picture(driver)

    deals, pictures = zip(*map(ball, range(2)), strict=True)
    assert len(set(deals)) == 2 and len(set(pictures)) == 1


@pytest.mark.slow
def test_fugitive_looks_the_same_to_the_hounds_wherever_the_fox_went(driver, mouse):
    def handed_over(*places):
        match = Match(load_scenario("fugitive"), 2, options={"role_1": "fox"}, watched=True)
        scene = sit(driver, match)
        lift(driver)
        for place in places:
            driver.settle()
            driver.step(GRACE + 0.01)
            mouse(driver, scene).point(Target(TargetKind.SPACE, place))
        assert match.to_act == 1 and match.view(0)["things"]["fox"]["place"] == places[-1]
        return film(driver, 3)

    by_rooftop = handed_over("north_gate", "old_well")
    assert by_rooftop == handed_over("maze", "sluice")
    assert by_rooftop[-1] != handed_over("north_gate", "orchard")[-1]
