"""Goals and dangers on the play screen."""

from game import Match, load_scenario, make_bot
from game.engine import show
from game.host.host import Host
from game.host.seating import Seating
from game.ui.board import Target, TargetKind
from game.ui.play import PlayScene


def endangered(match):
    ends = {move.args["route"][-1] for move in match.legal_moves() if move.action == "walk"}
    reach = [guide.spaces for guide in show.guides(match, match.to_act) if guide.id == "witch_reach"] if ends else []
    return sorted(ends.intersection(*reach)) if reach else []


def test_guides_start_on_switch_by_key_and_button_and_a_move_into_danger_warns_either_way(driver, mouse):
    match, bot = Match(load_scenario("forest"), 5, seed=1, watched=True), make_bot("normal", 1)
    while not endangered(match):
        match.play(bot.choose(match))
    show.beats(match)
    driver.app.change_settings(tips=False)
    scene = driver.show(PlayScene(driver.app, Host(match, Seating.usual(5, 5))))
    mouse(driver, scene).wait()
    assert scene.board.marks.guides and driver.sees("The witch's reach") and not driver.faults()
    driver.key("g")
    assert not scene.board.marks.guides and not driver.sees("The witch's reach")
    driver.hover(scene.board.locate(Target(TargetKind.SPACE, endangered(match)[0])))
    assert driver.sees("Danger:")
    driver.click("guides")
    assert scene.board.marks.guides and driver.app.settings.guides
