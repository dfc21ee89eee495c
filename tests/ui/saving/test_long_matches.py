"""The window opens a save without replaying it, and says when its history cannot be replayed."""

from random import Random

import pytest

from game import Match, load_scenario
from game.cli import main
from game.engine.saves import store
from game.engine.saves.chapters import decoded, framed, last_chapter
from game.engine.saves.container import packed, read_parts
from game.engine.saves.header import Extras
from game.engine.saves.writing import snapshot
from game.engine.show.replay import Replay
from game.host.opening import open_file
from game.host.story.log import Log
from game.host.story.tally import Tally
from game.ui.common import progress
from game.ui.common.progress import ProgressScene
from game.ui.play.history.replay import ReplayScene
from game.ui.saving import opening


@pytest.fixture
def long_save(evening):
    """It ends with a decision that can be taken back."""
    match, random = Match(load_scenario(evening.rules.parent), 2, 1, {"rounds": 999}), Random(1)
    while match.length < 700 or match.history.act.id != "work":
        match.play(random.choice(match.legal_moves()))
    return match, store.keep(snapshot(match, Extras(bots=(None, None))))


def spoil_the_last_chapter(path):
    parts = read_parts(path)
    rest, last = last_chapter(memoryview(parts.history))
    path.write_bytes(packed(parts._replace(history=bytes(rest) + framed(decoded(last) | {"digest": "0"}))))


def test_the_end_of_the_log_is_there_at_once_and_the_rest_follows(evening, driver, long_save):
    match, path = long_save
    whole = Log((0, 1))
    whole.tell(Replay(match).story())
    opening.play_on(evening.app, open_file(path))
    chronicle = evening.flow.host.feed.log
    assert evening.match.start > 400 and chronicle.lines(0) == whole.lines(0)[-len(chronicle.lines(0)) :]
    driver.step()
    evening.press("Play on")
    assert (chronicle.lines(1), chronicle.story) == (whole.lines(1), whole.story)
    assert Tally(chronicle.story).records == Tally(whole.story).records
    evening.press("tool:undo")
    assert evening.match.length == match.length - 1 and evening.flow.host.feed.log is chronicle


def test_the_replay_is_prepared_behind_a_bar_that_can_be_cancelled(evening, driver, long_save, monkeypatch):
    monkeypatch.setattr("game.engine.saves.earlier.read_for", lambda *_: None)
    with monkeypatch.context() as patch:
        patch.setattr(progress, "monotonic", iter(range(10**6)).__next__)
        patch.setattr(progress, "FIRST_TRY", 2)
        patch.setattr(progress, "A_FRAME", 2)
        evening.driver.click("Load")
        driver.click("Watch the replay")
        driver.step(frames=5)
        driver.key("return")
        assert isinstance(driver.app.scene, ProgressScene) and 0 < driver.app.scene.share < 1
        driver.key("escape")
    evening.press("Watch the replay")
    evening.keys("end")
    scene, length = driver.app.scene, long_save[0].length
    assert isinstance(scene, ReplayScene) and driver.sees(f"{length} of {length}") and scene.playback.log()


def test_a_history_that_does_not_replay_is_told_of_everywhere(evening, driver, long_save, tmp_path, capsys):
    match, path = long_save
    spoil_the_last_chapter(path)
    gap = f"Replay and undo are unavailable before decision {match.length + 1}"
    evening.press("Load", "load")
    assert gap in driver.app.scene.warning
    evening.press("Play on")
    assert evening.gold() == evening.gold(match=match)
    assert gap in driver.find("tool:undo").reason and gap in evening.log()[0]
    evening.press("tool:menu", "Rewind if everyone agrees")
    assert gap in driver.app.scene.replay.gap
    assert main(["render", str(path), "--out", str(tmp_path / "out.png")]) == 0
    assert gap in capsys.readouterr().err
