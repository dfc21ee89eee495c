"""Brief bot turns, "since your last turn", and the log's deeds."""

from game.host.opening import new_match
from game.host.seating import Seating
from game.rules.library import load_scenario
from game.ui.play import PlayScene
from game.ui.play.history.replay import ReplayScene
from game.views.events import Rolled, Said, TurnBegan
from game.views.table import Tip

SIX = (1, 2, 3, 4, 5, 6)


def a_round(staged):
    staged.ask(staged.offer("roll", ()))
    staged.happen(TurnBegan("Bo’s turn", 1), turn=1, about=())
    staged.happen(Said("Bo digs."), turn=1, about=(1,))
    staged.happen(Rolled("Bo rolls 5", 1, "", SIX, (5,)), turn=1, about=(1,))
    staged.happen(Said("Bo finds gold.", "Gold"), turn=1, about=(1,))
    staged.happen(Said("Bo’s secret."), only=1, turn=1, about=(1,))
    staged.happen(TurnBegan("Ann’s turn", 0), turn=0, about=())


def test_a_bots_turn_is_brief_and_then_told_without_its_secrets(sized_driver, staged):
    staged.ask(staged.offer("end", ()))
    scene, staged.on_play = staged.open(sized_driver), lambda move: a_round(staged)
    sized_driver.step(1)
    sized_driver.click("offer:end")
    sized_driver.step(0.5, frames=3)
    assert scene.flow.answer and sized_driver.sees("Since your last turn") and sized_driver.find("since:0")
    assert not any("secret" in text for deed in scene.flow.playback.deeds() for text in deed.details)
    assert sized_driver.faults() == []


def test_the_summary_keeps_the_order_of_time_and_a_death_among_bots_is_announced(driver, staged):
    staged.ask(staged.offer("end", ()))
    scene = staged.open(driver)
    staged.happen(TurnBegan("Bo’s turn", 1), turn=1, about=())
    staged.happen(Said("Bo digs.", deed="Bo digs a well."), turn=1, about=(1,))
    staged.happen(TurnBegan("Bo’s turn", 1), turn=1, about=())
    staged.happen(death := Said("It was deep.", "Bo is dead", sound="dread"), turn=1, about=(1,))
    staged.happen(TurnBegan("Ann’s turn", 0), turn=0, about=())
    driver.click("offer:end")
    driver.step(0.5, frames=3)
    assert scene.flow.playback.event is death
    driver.settle(dt=2)
    told = [deed.whole for deed in scene.flow.playback.since(0).deeds]
    assert told == ["Bo is dead. It was deep.", "Bo digs a well."]
    assert driver.find("since:1").rect.x < driver.find("since:0").rect.x


def test_a_deed_opens_for_its_dice_by_keyboard_and_closes_by_mouse(driver, staged):
    a_round(staged)
    staged.open(driver)
    driver.settle()
    assert not driver.sees("Bo rolls 5")
    driver.tab_to("log")
    driver.key("up")
    driver.key("return")
    assert driver.sees("Bo rolls 5") and driver.sees("Watch it again") and driver.faults() == []
    log = driver.find("log").rect
    driver.click(
        next(box.rect for box in driver.ui.texts if "digs. Gold" in box.text and log.contains(box.rect)).center
    )
    assert not driver.sees("Bo rolls 5")


def test_a_tip_leaves_the_log_in_sight(driver, staged):
    staged.tables[None], staged.tips = staged.table(seats=6, tracks=4, cards=2), (Tip("long", "Dig deep. " * 20),)
    a_round(staged)
    staged.open(driver)
    driver.settle()
    assert not driver.find("tip:Got it").rect.colliderect(driver.find("log").rect)


def test_a_click_on_the_words_that_offer_a_skip_skips(driver, staged):
    staged.ask(staged.offer("roll", ()))
    staged.happen(Said("A long story. " * 9))
    scene = staged.open(driver)
    driver.click(next(box.rect.center for box in driver.ui.texts if "to skip" in box.text))
    assert scene.flow.playback.event is None


def test_the_bots_trails_lie_on_the_board_and_can_be_watched_again(driver):
    host = new_match(load_scenario("forest"), Seating.usual(5, 1), {"witch_seat": 2}, 1)
    match, turns, start = host.dealer.match, [], 0
    while turns.count(0) < 2:
        start = match.length if match.to_act == 0 else start
        match.play(match.legal_moves()[-1])
        turns += [match.to_act] * ([match.to_act] != turns[-1:])
    scene = driver.show(PlayScene(driver.app, host))
    host.restart()
    driver.step(frames=3)
    assert scene.board.marks.past.trails
    assert driver.sees("way it went")
    driver.key("w")
    replay = driver.app.scene
    assert isinstance(replay, ReplayScene) and replay.playing and start < replay.replay.at < match.length
    assert replay.replay.viewer == 0 and driver.sees("Watching again") and driver.faults() == []
    for _ in range(400):
        if driver.app.scene is replay:
            replay.update(5)
    assert driver.app.scene is scene
