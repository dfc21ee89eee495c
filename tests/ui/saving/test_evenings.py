import pytest

from game.ui.ending.scene import ResultsScene
from game.ui.menus.pause import PauseScene
from game.ui.play.playback import fast_forward


def test_a_seat_goes_to_a_bot_and_comes_back(evening, driver):
    evening.start(people=2)
    evening.press("tool:menu", "Who plays")
    driver.tab_to("seat:0")
    evening.keys("left", "left")
    assert evening.flow.host.seating.people == (0, 1)
    evening.press("Done")
    assert evening.flow.host.seating.bots == ("normal", None)
    assert evening.match.to_act == 1 and evening.gold() >= 6
    evening.press("tool:menu", "Who plays", "seat:0:more", "seat:0:more", "Done", "offer:rest")
    assert evening.flow.answer.question.seat == 0


def test_someone_who_is_out_takes_a_bots_seat(evening, driver):
    evening.edit("phases:\n", "looks:\n  - {each: seat, dimmed: it.gold == 1}\nphases:\n")
    evening.start()
    evening.press("tool:menu", "Who plays")
    assert not driver.find("take:1")
    evening.press("Done", "offer:swear", "tool:menu", "Who plays")
    assert driver.faults() == []
    evening.press("take:1", "Done")
    assert evening.flow.answer.question.seat == evening.flow.host.audience.viewer == 1


def test_skipping_reaches_the_next_persons_decision_with_no_time_passing(evening, driver):
    evening.start(players=3)
    driver.click("offer:rest")
    driver.key("n")
    driver.settle(dt=0)
    assert evening.flow.answer.question.seat == 0 and "Round 2" in evening.log()
    assert not evening.flow.fast_forward.on


def test_the_bots_finish_and_can_be_stopped(evening, driver, monkeypatch):
    evening.start(people=2, rounds=3)
    evening.press("tool:menu", "Let the bots finish")
    with monkeypatch.context() as patch:
        patch.setattr(fast_forward, "SLICE", 0)  # or a quick machine finishes so short a game in one frame
        driver.click("Let them finish")
        assert evening.flow.fast_forward.on
        evening.keys("n")
    assert evening.flow.answer is not None
    evening.press("tool:menu", "Let the bots finish", "Let them finish")
    assert isinstance(driver.app.scene, ResultsScene) and "Round 3" in evening.log()
    assert driver.app.scene.host.seating.people == (0, 1)


def test_the_last_round_ends_on_the_score(evening, driver):
    evening.start(people=2)
    evening.press("tool:menu", "Last round, then score", "Last round")
    assert "last round" in evening.log()[-1] and driver.sees("Last round")
    evening.press("tool:menu")
    evening.press("Last round, then score")
    assert isinstance(driver.app.scene, PauseScene) and driver.sees("has been called already")
    evening.press("Resume", "offer:swear", "offer:rest", "offer:rest")
    assert driver.sees("Ann wins on points")


def test_rules_can_tell_that_the_last_round_was_agreed(evening, driver):
    evening.edit("phases:\n", "panels:\n  clock: {if: not last_round_agreed, name: Plenty of time}\nphases:\n")
    evening.start(people=2)
    assert driver.sees("Plenty of time")
    evening.press("tool:menu", "Last round, then score", "Last round")
    assert not driver.sees("Plenty of time")


def test_a_click_on_a_tool_leaves_enter_to_the_game(evening, driver):
    evening.start(people=2)
    focus = driver.ui.attention.focus
    evening.press("tool:fit")
    assert driver.ui.attention.focus == focus and focus.startswith("offer:")


def test_the_menus_entries_keep_their_places_and_the_designers_is_last(evening, driver):
    labels = ("Resume", "Settings", "Save", "Let the bots finish", "Ask me everything again", "Designer’s overlay")

    def places():
        evening.press("tool:menu")
        found = [driver.find(label).rect for label in labels]
        evening.press("Resume")
        return found

    evening.start(people=2)
    before = places()
    assert max(before, key=lambda rect: (rect.bottom, rect.right)) is before[-1]
    evening.press("tool:menu", "Last round, then score", "Last round")
    assert places() == before
    evening.press("offer:swear", "offer:rest", "offer:rest", "Look at the board")
    assert places() == before


@pytest.mark.parametrize("size", [(1280, 720), (1440, 900), (1920, 1080)], ids=str)
def test_nothing_overlaps_or_is_cut_off(evening, driver, size):
    def audit(*presses):
        evening.press(*presses)
        assert driver.faults() == []

    evening.edit("do: [{add: {me.gold: 1}}]", "do: [{add: {me.gold: 1 // me.gold}}]")
    evening.start(people=2, players=3, rounds=1)
    evening.press("offer:gamble", "offer:rest")
    driver.resize(size)
    audit("offer:swear")
    audit("Rewind")
    audit("Stay here", "tool:menu")
    audit("Who plays")
    audit("Done", "tool:menu", "Save")
    (evening.home / "saves/torn.lantern").write_text("")
    audit("Save", "tool:menu", "Load")
    audit("kind:automatic", "Watch the replay")
    audit("Close", "load")
