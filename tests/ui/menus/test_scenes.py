import random

import pygame

from game.ui.common.problems import ProblemsScene
from game.ui.common.rulebook import RuleBookScene
from game.ui.menus.main import MenuScene


def test_a_broken_game_shows_file_line_and_cause_beside_those_that_play(driver, games):
    driver.show(MenuScene(driver.app, games))
    assert driver.sees("items.yaml, line 14") and driver.sees('did you mean "wounds"?')
    assert not driver.find("quick:marsh").reason
    driver.click("Show problems")
    assert driver.sees("scenarios/torn/items.yaml, line 14, column 9")


def test_games_that_do_not_fit_are_on_further_pages(driver, games):
    driver.show(MenuScene(driver.app, games))
    assert not driver.find("quick:copy2")
    driver.click("Later games")
    assert driver.find("quick:copy2")


def test_a_game_that_fails_to_load_shows_its_problems_and_keeps_the_menu(driver, games):
    games[1].folder.mkdir(parents=True)
    (games[1].folder / "scenario.yaml").write_text("language: 1\nname: [Duel\n")
    menu = driver.show(MenuScene(driver.app, games))
    driver.click("quick:duel")
    driver.settle()
    assert isinstance(driver.app.scene, ProblemsScene) and driver.sees("scenario.yaml, line")
    driver.click("Back")
    assert driver.app.scene is menu


def test_the_rule_book_opens_at_a_page_and_shows_it_in_the_contents(driver, pages, pictures):
    driver.show(RuleBookScene(driver.app, "The Marsh", pages, pictures, "card28"))
    assert driver.texts().count("Card 28") == 2
    driver.key(pygame.K_RIGHT)
    assert driver.app.scene.page.id == "card29"


def test_search_ignores_case_and_accents(driver, pages, pictures):
    driver.show(RuleBookScene(driver.app, "The Marsh", pages, pictures))
    driver.click("Search")
    driver.type("CAFE")
    assert driver.sees("Rest at the Café.") and driver.sees("1 of 1")
    driver.type("x")
    assert driver.sees("No page has those words.")


def test_rulings_are_set_apart_and_reached_by_key(driver, pages, pictures):
    driver.show(RuleBookScene(driver.app, "The Marsh", pages, pictures))
    assert not driver.sees("Our rulings")
    driver.key(pygame.K_END)
    assert driver.sees("Our rulings") and driver.sees("A tie goes to the tide.")


def test_scores_add_up_before_the_winner_is_named(driver, results):
    driver.show(results(driver.app))
    assert "0" in driver.texts() and not driver.sees("Victory for Ann")
    driver.settle()
    assert driver.sees("Victory for Ann") and "17" in driver.texts()


def test_a_click_that_skips_the_scoring_presses_nothing(driver, results):
    scene = driver.show(results(driver.app))
    driver.click((540, 680))  # where "Look at the board" will be
    assert driver.app.scenes == (scene,) and driver.sees("Victory for Ann")
    assert driver.find("Look at the board").rect.collidepoint(540, 680)


def test_the_story_has_highlights_or_everything_and_no_secrets(driver, results):
    driver.show(results(driver.app, scored=False))
    driver.settle()
    driver.click("The story")
    assert driver.sees("The tide turns") and not driver.sees("waits.")
    driver.click("Everything")
    assert driver.sees("<b>Zoë</b> waits.") and not driver.sees("secret")


def test_settings_offer_only_the_scales_that_fit(driver, games):
    driver.show(MenuScene(driver.app, games))
    driver.click("Settings")
    driver.click("150%")
    assert driver.app.settings.scale == 0 and driver.sees("needs a window of 1440×744")
    driver.click("125%")
    assert driver.ui.unit == 1.25 and driver.faults() == []
    driver.resize((1920, 1080))
    driver.click("150%")
    assert driver.ui.unit == 1.5


def test_random_input_never_crashes_or_traps(driver, games, pages, pictures):
    luck, app = random.Random(1), driver.app
    keys = ["tab", "return", "escape", "up", "down", "left", "right", "backspace", "page down", "end", "f1"]
    app.quit = lambda: None
    menu = driver.show(MenuScene(app, games))
    driver.show(RuleBookScene(app, "The Marsh", pages, pictures))
    for _ in range(150):
        widget = luck.choice([w.visible for w in driver.ui.widgets if w.visible] or [driver.ui.rect])
        act = luck.choice([driver.click, driver.click, lambda at: driver.wheel(at, -3), lambda _: driver.type("é<")])
        act(widget.center)
        driver.key(luck.choice(keys))
        driver.step(0.1)
    for _ in range(6):
        driver.key("escape")
        driver.settle()
    assert app.scene is menu
