"""The designer's overlay."""

import pytest

from game import Match
from game.engine.position import written
from game.engine.saves.header import read_header
from game.engine.saves.writing import save
from game.rules.library import content_of
from game.studio.examples import load_suite
from game.ui.designer.scene import PAGES
from game.ui.ending.scene import ResultsScene
from game.ui.saving.load import progress

EXTRAS = """
triggers:
  - {before: take_turn, if: round > 99, do: [{say: Late}]}
  - {before: take_turn, if: round < 99, do: [{say: Early}]}
shortcuts:
  shower: {label: Rain acorns, do: [drop_acorn, {set: {current.stored: 3}}]}
  finish: {label: Finish, do: [{end: full_store}]}
actions:
  dream: {during: running, if: round > 60}
  nap:
    during: running
    needs:
      - {that: round > 50, else: It is too early.}
"""


def line_of(bench, words):
    return next(n for n, line in enumerate(bench.rules.read_text("utf-8").split("\n"), 1) if words in line)


def row_of(driver, words):
    """The texts that stand just before and after these words."""
    texts = [box.text for box in driver.ui.texts]
    at = next(index for index, text in enumerate(texts) if words in text)
    return " | ".join(texts[max(0, at - 2) : at + 2])


@pytest.fixture
def extended(bench):
    bench.edit("\nactions:\n", EXTRAS)
    return bench


def test_it_explains_spaces_state_events_refusals_and_triggers(extended):
    bench, driver = extended, extended.driver
    bench.open_overlay("Space")
    driver.click(bench.scene.board.box_of("stump").center)
    assert driver.sees("the stump")
    assert driver.sees("Neighbours")
    driver.click("State")
    assert driver.sees("the phase running")
    driver.click("Events")
    assert f"line {line_of(bench, 'label: to run')} |" in row_of(driver, "to run:")
    assert "the procedure take_turn" in row_of(driver, "to run:")
    driver.click(bench.scene.board.box_of("stump").center)
    driver.click("Moves")
    assert f"line {line_of(bench, 'round > 50')} | nap" in row_of(driver, "It is too early.")
    assert f"line {line_of(bench, 'round > 60')} | dream | This does not hold" in row_of(driver, "round > 60")
    driver.click("Triggers")
    assert f"line {line_of(bench, 'round > 99')} | before take_turn | Did not fire" in row_of(driver, "round > 99")
    assert "Fired.\nif: round < 99" in row_of(driver, "round < 99")


def test_set_dice_and_a_shortcut_are_saved_and_owned_up_to(extended, tmp_path):
    bench, driver = extended, extended.driver
    bench.open_overlay("Tools")
    for name in ("face:6", "face:6", "face:1", "Rain acorns"):
        driver.click(name)
    driver.settle()
    match, rolled = bench.match, []
    assert written(match.scenario, match.state)["fields"][f"seat_{match.to_act + 1}"]["stored"] == 3
    assert driver.sees("overlay was used")
    for _ in range(3):
        match.play(match.legal_moves()[0])
        rolled += [event.details[3] for event in match.state.events if event.kind == "rolled"][-1]
    assert rolled == [6, 6, 1]
    save(match, tmp_path / "a.lantern")
    loaded = Match.load(tmp_path / "a.lantern")
    assert written(loaded.scenario, loaded.state) == written(match.scenario, match.state)
    assert "overlay used" in progress(read_header(tmp_path / "a.lantern"))
    bench.open_overlay("Tools")
    driver.click("Finish")
    driver.settle()
    assert isinstance(driver.app.scene, ResultsScene)
    assert any("overlay was used" in box.text and box.scroller is None for box in driver.ui.texts)
    assert driver.faults() == []


@pytest.mark.parametrize("starter", ["grid", "regions", "rooms"])
def test_the_position_is_written_as_an_example_that_runs(open_bench, starter):
    bench = open_bench(starter)
    bench.driver.key("escape")
    bench.driver.click("Designer’s overlay")
    bench.driver.click("Open it")
    bench.driver.click("Tools")
    bench.driver.click("Write it as an example")
    bench.driver.settle()
    assert bench.driver.sees("position_1.yaml")
    suite = load_suite(*content_of(bench.folder))
    assert suite.run(next(example for example in suite.examples if example.name == "Position 1")) == ()


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 100), ((1920, 1080), 150)])
def test_nothing_overlaps(extended, size, scale):
    extended.open_overlay("Space")
    extended.driver.resize(size, scale)
    extended.driver.key(".")
    for page in PAGES:
        extended.driver.click(page)
        assert extended.driver.faults() == [], page
