"""A person who is out of a game that goes on is offered a way to its end."""

from game import Match, load_scenario, make_bot
from game.engine import show
from game.host.host import Host
from game.host.seating import Seating
from game.ui.ending.scene import ResultsScene
from game.ui.menus.main import MenuScene
from game.ui.play import PlayScene


def test_someone_who_has_lost_every_region_can_skip_to_the_end(driver, mouse, unpainted_board):
    match = Match(load_scenario("conquest"), 3, seed=1, options={"board": "valley"}, watched=True)
    bot = make_bot("normal", 1)
    while not (out := [seat.seat for seat in show.table(match, None).seats if seat.look.dimmed]):
        for _ in range(5):
            match.play(bot.choose(match))
    assert match.result is None
    show.beats(match)
    driver.app.change_settings(reduced_motion=True, tips=False)
    driver.app.push(MenuScene(driver.app))
    bots = tuple(None if seat == out[0] else "normal" for seat in range(3))
    scene = driver.show(PlayScene(driver.app, Host(match, Seating(("", "", ""), bots))))
    assert driver.sees("Skip to the end") and driver.faults() == []
    mouse(driver, scene).press("finish")
    while not isinstance(driver.app.scene, ResultsScene):
        assert scene.host.dealer.fault is None
        driver.step(0.1)
    assert out[0] not in match.result.winners
