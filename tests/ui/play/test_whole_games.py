"""Every shipped game, in its short form if it has one, is played from the main menu to the results."""

import secrets

import pytest

from game import make_bot
from game.engine.history.entries import entries
from game.rules.library import find_scenarios
from game.ui.ending.scene import ResultsScene
from game.ui.menus.main import MenuScene
from game.ui.play import PlayScene
from game.ui.setup.plan import Plan

SHIPPED = [found.id for found in find_scenarios(brief=True) if found.shipped]


@pytest.mark.parametrize(
    "scenario", [name if name == "forest" else pytest.param(name, marks=pytest.mark.slow) for name in SHIPPED]
)
def test_a_whole_game(driver, person, scenario, unpainted_board, monkeypatch):
    def short(about, names):
        plan = quick(about, names)
        plan.options |= next((preset.options for preset in about.presets if preset.id == "short"), {})
        return plan

    quick = Plan.quick
    monkeypatch.setattr(Plan, "quick", short)
    monkeypatch.setattr(secrets, "randbelow", lambda limit: 1)
    driver.app.change_settings(speed=4.0, reduced_motion=True)
    driver.show(MenuScene(driver.app))
    person(driver, None).press(f"quick:{scenario}")
    driver.step(frames=2)
    person(driver, None).press("Begin")
    driver.step(frames=3)
    scene = driver.app.scene
    assert isinstance(scene, PlayScene), driver.texts()
    player, adviser, match, made = person(driver, scene), make_bot("normal", 1), scene.host.dealer.match, 0
    while not isinstance(driver.app.scene, ResultsScene):
        assert scene.host.dealer.fault is None
        if driver.app.scene is not scene:
            player.dismiss()
        elif scene.flow.moving:
            if driver.find("tool:skip"):
                player.press("tool:skip")
            player.wait()
        else:
            move = adviser.choose(match)
            expected = match.copy()
            expected.play(move)
            player.make(move)
            # A bot may have moved within the same click.
            for entry in entries(match.history)[len(entries(expected.history)) :]:
                expected.play(
                    next(m for m in expected.legal_moves() if (m.act, m.choices) == (entry.act, entry.choices))
                )
            assert match.view(None) == expected.view(None), move.label
            made += 1
    assert match.result is not None
    assert made > 0
