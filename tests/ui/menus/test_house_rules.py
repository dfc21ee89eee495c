from datetime import date

import pytest

from game.files.home import shipped_folder
from game.rules.about import About, Condition, Option
from game.rules.library import describe
from game.ui.setup.plan import Plan
from game.ui.setup.scene import SetupScene

TODAY = date(2030, 1, 2)


@pytest.fixture(scope="module")
def yuletide():
    return describe(shipped_folder() / "scenarios" / "yuletide", True)


@pytest.fixture
def plan(driver, yuletide):
    driver.show(SetupScene(driver.app, [yuletide]))
    return driver.app.scene.plan


def test_two_plain_choices_set_a_truth_value_and_the_warning_goes_with_the_printed_one(driver, plan):
    plan.options["haunt"] = "bells"
    driver.click("seats:6")
    (warning,) = plan.warnings(next(option for option in plan.about.options if option.id == "balanced"))
    assert driver.sees(warning) and driver.find("As printed").selected
    driver.click("Balanced")
    assert plan.match_options(TODAY)["balanced"] is True and not driver.sees(warning)
    driver.click("As printed")
    assert plan.match_options(TODAY)["balanced"] is False and driver.sees(warning)


@pytest.mark.parametrize(
    ("haunt", "toys", "bells"), [("by_omen", 0, 0), ("toys", 1, 0), ("bells", 0, 1), ("krampus", 0, 0)]
)
def test_only_the_options_of_the_haunt_that_was_chosen_are_listed(driver, plan, haunt, toys, bells):
    plan.options["haunt"] = haunt
    driver.click("seats:3")
    assert bool(driver.find("option:fewer_toys")) == toys
    assert bool(driver.find("option:longer_bell_clock")) == bells


def test_an_option_out_of_sight_has_its_default_until_it_is_back():
    options = (
        Option("teams", "Teams", "", False, shown_for=Condition(players=(4,))),
        Option("talk", "Table talk", "", 0, shown_for=Condition({"teams": (True,)})),
    )
    plan = Plan.usual(About("whist", "Whist", "", "", "", (3, 4), 10, None, options), 1)
    plan.options.update(teams=True, talk=2)
    plan.resize(3)
    assert plan.shown_options() == [] and plan.match_options(TODAY) == {"teams": False, "talk": 0}
    plan.resize(4)
    assert plan.shown_options() == list(options) and plan.match_options(TODAY) == {"teams": True, "talk": 2}
