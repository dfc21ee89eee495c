import pygame

from game.host.story.retelling import retold
from game.host.story.tally import Tally
from game.ui.play.history.replay import ReplayScene


def test_undo_by_button_and_keys_takes_the_log_back_too(evening, driver):
    evening.edit("do: [{add: {me.gold: hours}}]", "do: [{add: {me.gold: hours}}, {say: Toil.}]")
    evening.start()
    assert "nothing to take back" in driver.find("tool:undo").reason
    evening.press("offer:gamble")
    gold, log = evening.gold(), evening.log()
    assert "a roll or a draw" in driver.find("tool:undo").reason
    evening.work()
    evening.work()
    evening.press("tool:undo")
    assert (evening.gold(), evening.log()) == (gold + 3, [*log, "Toil."])
    evening.keys("u", "u")
    assert (evening.gold(), evening.log()) == (gold, log)
    driver.click("offer:work")
    driver.click("confirm")
    driver.key("z", pygame.KMOD_CTRL)
    assert (evening.gold(), evening.log()) == (gold, log)
    assert driver.find("last roll")
    assert Tally(evening.flow.host.feed.story()).records == Tally(retold(evening.match, ()).story).records != {}


def test_undo_stops_at_a_rule_that_forbids_it(evening, driver):
    evening.start()
    evening.press("offer:swear", "tool:undo")
    assert evening.gold() == 1 and "The rules do not let" in driver.find("tool:undo").reason


def test_a_rewind_passes_a_roll_says_so_and_gives_the_same_dice(evening, driver):
    evening.start(people=2)
    evening.press("offer:gamble")
    rolled = evening.gold()
    evening.press("offer:rest", "tool:menu", "Rewind if everyone agrees")
    evening.keys("down", "return")
    assert evening.gold() == 0 and "rewound" in evening.log()[-1]
    assert not any("rolls" in line for line in evening.log())
    assert Tally(evening.flow.host.feed.story()).records == {}
    evening.press("offer:gamble")
    assert evening.gold() == rolled


def hand(scene):
    return [card.look.id for card in scene.playback.index.table.seats[0].cards]


def test_the_replay_of_an_unfinished_match_steps_plays_scrubs_and_keeps_secrets(evening, driver):
    evening.start(people=2)
    evening.work()
    evening.press("offer:gamble", "offer:rest")
    log = evening.log()
    evening.leave()
    evening.press("Load", "Watch the replay")
    scene = driver.app.scene
    assert isinstance(scene, ReplayScene) and driver.sees("0 of 3")
    evening.keys("right", "v")
    assert scene.playback.index.table.seats[0].score == (("Gold", 3),)
    assert hand(scene) == [""] and not driver.find("view")
    evening.keys("space")
    assert driver.sees("3 of 3") and [line.text for line in scene.playback.log()] == log
    evening.keys("left", "left")
    assert driver.sees("1 of 3") and not driver.sees("rolls")
    driver.drag("position", driver.find("position").rect.midright)
    assert driver.sees("3 of 3") and driver.sees("rolls")
    evening.keys("home", "escape")
    assert driver.sees("Saved games")


def test_the_replay_of_a_finished_match_shows_any_seat(evening, driver):
    evening.start(people=2, rounds=2)
    evening.press(*["offer:rest"] * 4, "Watch the replay")
    scene = driver.app.scene
    assert hand(scene) == [""]
    evening.keys("v", ".")
    assert hand(scene) != [""] and driver.sees("As Ann") and driver.sees("2 of 4")
    evening.press("Close")
    assert driver.find("Rematch")
