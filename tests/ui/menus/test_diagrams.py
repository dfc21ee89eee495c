import time
from dataclasses import replace

from game import Match, load_scenario
from game.engine import show
from game.ui.common.rulebook import RuleBookScene
from game.ui.kit import theme
from game.ui.kit.pictures import Pictures


def test_a_page_paints_its_diagram_and_leaves_out_one_whose_example_is_missing(driver):
    scenario = load_scenario("examples/morris")
    page = next(page for page in show.pages(Match(scenario), None) if page.diagrams)
    kept, lost = page.diagrams[0], replace(page.diagrams[1], example="Gone")
    pages = [replace(page, diagrams=(kept, lost))]
    book = driver.show(RuleBookScene(driver.app, "Morris", pages, Pictures(scenario.content)))
    while book.animating:
        time.sleep(0.01)
        driver.step()
    assert driver.sees(kept.caption) and not driver.sees(lost.caption) and driver.faults() == []
    caption = next(box for box in driver.ui.texts if box.text == kept.caption).rect
    beside = driver.ui.surface.get_at((caption.x - 200, caption.centery))[:3]
    assert beside not in (theme.PARCHMENT, theme.PARCHMENT_SHADE, theme.INK)
