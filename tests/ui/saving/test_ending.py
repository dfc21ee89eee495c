from game.host.record.file import peek
from game.ui.ending.scene import ResultsScene
from game.ui.play.history.replay import ReplayScene


def test_an_evening_ends_in_a_graph_that_opens_the_replay_and_is_entered_in_the_record(evening, driver):
    evening.start(people=2, rounds=4)
    host = evening.flow.host
    for action in ("rest", "rest", "rest", "work", "rest", "rest", "rest", "rest", "rest"):
        question = host.asking.question()
        with host.audience.behind_cover(question.seat):
            host.unveil()
        host.answer(question.id, next(o for o in host.asking.question().offers if o.action == action).moves[-1][1])
    host.feed.drop(logged=True)
    host.restart()
    driver.settle(dt=2)
    assert isinstance(driver.app.scene, ResultsScene) and driver.faults() == []
    assert driver.sees("Victory for <b>Bo</b>") and driver.sees("<b>Bo</b> takes the lead for good")

    def opens_at():
        driver.step(0, frames=2)
        replay = driver.app.scene
        assert isinstance(replay, ReplayScene) and replay.playing
        return replay.replay.at

    driver.click("turn:1")
    assert opens_at() == 2  # where the second round begins
    driver.click("round:3")
    driver.key("up")
    assert (driver.app.scene.replay.at, driver.app.scene.speed, driver.faults()) == (5, 2, [])
    driver.key("escape")
    driver.tab_to("graph")
    driver.key("left")
    driver.key("return")
    assert opens_at() == 5
    evening.keys("escape")
    evening.press("Main menu", "Record")
    assert [(player.name, player.results.won) for player in peek().players] == [("Ann", 0), ("<b>Bo</b>", 1)]
    driver.tab_to("<b>Bo</b>")
    driver.key("return")
    assert driver.texts().count("Won 1 of 1") == 2 and driver.faults() == []
    evening.keys("escape")
    evening.press("Load")
    assert driver.sees("Won by <b>Bo</b>")
