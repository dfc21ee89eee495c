"""The menus with the shipped games and the real interpreter."""

import weakref
from dataclasses import replace
from datetime import date

import pytest

from game import Match, load_scenario, make_bot
from game.host.host import Host
from game.host.record.file import add_match
from game.host.record.players import GameRecord, Seen
from game.host.record.unseen import settled
from game.host.seating import Seating, Sharing
from game.rules.library import find_scenarios
from game.ui.common.rulebook import RuleBookScene
from game.ui.ending.scene import ResultsScene
from game.ui.menus.main import MenuScene
from game.ui.menus.pause import PauseScene
from game.ui.play import PlayScene
from game.ui.play.toolbar import keys_for
from game.ui.setup.plan import Plan
from game.ui.window import Window

SHIPPED = [found.id for found in find_scenarios() if found.shipped]


@pytest.fixture
def menu(driver):
    return driver.show(MenuScene(driver.app))


def test_each_board_says_its_minutes_where_they_differ(driver, menu):
    driver.click("game:conquest")
    assert driver.sees("2–5 seats · 90 min") and driver.sees("2–3 seats · 55 min") and driver.faults() == []
    driver.resize((1200, 620), 125)
    driver.click("4. Which board?")
    driver.click("board:valley")
    assert driver.sees("2 bots join · 55 min") and driver.faults() == []


@pytest.mark.parametrize("game", SHIPPED)
def test_a_game_fits_the_menu_set_up_and_the_rule_book(driver, menu, game):
    assert driver.faults() == []
    driver.click(f"game:{game}")
    assert driver.faults() == []
    driver.click("Rule book")
    driver.settle()
    assert isinstance(driver.app.scene, RuleBookScene)
    titles = [page.title for page in driver.app.scene.pages]
    for _ in titles:
        assert driver.faults(may_shorten=titles) == []
        driver.key("right")


def test_quick_game_starts_a_match_in_one_click_and_leaving_it_asks_first(driver, menu):
    driver.click("quick:forest")
    driver.step()
    driver.click("Begin")
    assert isinstance(driver.app.scene, PlayScene)
    for wanted in (False, True):
        driver.app.change_settings(designer=wanted)
        driver.app.scene._open_menu()
        driver.step()
        assert bool(driver.find("Designer’s overlay")) == wanted
        driver.click("Resume")
    driver.show(PauseScene(driver.app, Host(Match(load_scenario("forest"), 5, seed=1), Seating.usual(5, 1))))
    driver.click("Main menu")
    driver.click("Keep playing")
    driver.click("Main menu")
    driver.click("Leave")
    assert driver.app.scenes == (menu,)


def test_the_results_of_a_real_match_offer_a_rematch(driver, menu):
    seating, bot = Seating.usual(5, 0), make_bot("random", 1)
    match = Match(load_scenario("forest"), 5, seed=1, options={"round_limit": 3}, names=seating.names, watched=True)
    while match.result is None:
        match.play(bot.choose(match))
    host = Host(match, seating)
    host.feed.drop(logged=True)
    driver.show(ResultsScene(driver.app, host))
    driver.settle()
    assert driver.faults() == [] and driver.texts().count("Winner") == len(match.result.winners)
    driver.click("Rematch")
    driver.step()
    assert [type(scene) for scene in driver.app.scenes] == [MenuScene, PlayScene]


@pytest.mark.real_collector
def test_a_match_that_is_left_is_freed_at_once(driver, menu, unpainted_board):
    driver.click("quick:forest")
    driver.step()
    driver.click("Begin")
    driver.step(frames=3)
    scene, match = weakref.ref(driver.app.scene), weakref.ref(driver.app.scene.host.dealer.match)
    driver.app.home()
    driver.step()
    assert (scene(), match()) == (None, None)


def test_a_brief_listing_says_the_same_of_each_game():
    for brief, full in zip(find_scenarios(brief=True), find_scenarios(), strict=True):
        unread = {"options": (), "seat_options": (), "presets": (), "boards": (), "secrets": False}
        unread["briefing"] = None
        assert replace(brief.about, secrets=False) == replace(full.about, **unread)


def test_the_main_menu_lists_the_keys_of_a_match(driver, menu):
    driver.click("Keys")
    assert driver.sees("In a match") and driver.sees("End the turn") and not driver.sees("Turn the room")


@pytest.mark.parametrize("game", SHIPPED)
def test_the_keys_for_rooms_are_listed_only_where_there_are_rooms(game):
    board = load_scenario(game).board
    assert ("R" in [key.caps for key in keys_for(board)]) == bool(board.floors)


def test_a_person_chooses_to_be_the_witch_by_name(driver, menu):
    driver.click("game:forest")
    driver.click("I am the witch")
    assert driver.app.scene.plan.options["witch_seat"] == 1
    driver.click("A bot is the witch")
    assert driver.sees("still rivals")


def test_a_preset_says_how_long_its_game_takes():
    plan = Plan.usual(load_scenario("outbreak").about, 2)
    assert plan.minutes == 60
    plan.apply(plan.about.presets[0])
    assert plan.minutes == 30


def test_set_up_remembers_how_the_screen_is_shared(driver, menu):
    driver.click("New game")
    driver.app.scene.plan.sharing = Sharing.TV
    driver.click("Back")
    driver.click("New game")
    assert driver.app.scene.plan.sharing is Sharing.TV


@pytest.mark.real_collector
def test_closing_the_window_on_a_match_lets_go_of_it():
    app, seating = Window(), Seating.usual(5, 0)
    app.push(
        PlayScene(app, Host(Match(load_scenario("forest"), 5, seed=1, names=seating.names, watched=True), seating))
    )
    match = weakref.ref(app.scene.host.dealer.match)
    app.close()
    assert match() is None


def test_set_up_can_ask_for_a_haunt_that_nobody_has_seen(driver, menu):
    met = {"haunt": Seen("Haunts seen", 5, dict.fromkeys(("toys", "bells", "naughty", "tree"), 1))}
    add_match("1", "yuletide", {"Player 1": GameRecord("Yuletide House", seen=met)})
    driver.click("game:yuletide")
    plan = driver.app.scene.plan
    shown = plan.shown_options()
    driver.click("option:haunt:more")
    assert driver.sees("A haunt that we have not seen") and driver.sees("1 of 5 is new")
    assert plan.shown_options() == shown and not plan.clash and driver.faults() == []
    assert settled(plan.about, plan.match_options(date.today()), plan.seating())["haunt"] == "krampus"


def test_more_games_are_read_only_when_asked_for_and_each_has_its_ways_in(driver, menu):
    assert [found.id for found in menu.games] == SHIPPED
    driver.click("More games")
    assert {"draughts", "hex", "morris"} <= {found.id for found in menu.games}
    for number, found in enumerate(menu.games):
        if number and not number % 4:
            driver.click("Later games")
        assert driver.faults() == [] and driver.find(f"quick:{found.id}") and driver.find(f"learn:{found.id}")
    driver.click(f"game:{found.id}")
    assert driver.app.scene.plan.about.id == found.id and driver.faults() == []
    driver.click("Back")
    driver.click("Main games")
    driver.app.change_settings(last_game="hex")
    driver.click("New game")
    assert driver.app.scene.plan.about.id == "hex"


@pytest.mark.slow
def test_the_way_to_more_games_fits_every_screen(driver, menu, screens):
    for size, scale in screens:
        driver.resize(size, scale)
        driver.step(frames=2)
        assert driver.faults() == []
