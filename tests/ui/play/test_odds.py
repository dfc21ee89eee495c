"""The play screen shows the odds of an attack, and then of the battle."""

from game import Match, load_scenario, make_bot
from game.engine import show
from game.engine.odds import Outcome
from game.ui.play import PlayScene
from game.ui.play.odds import figure
from game.ui.seating import Seating


def test_odds_appear_on_pointing_at_a_target_and_stay_through_the_battle(driver, mouse):
    match, bot = Match(load_scenario("conquest"), 2, seed=1, watched=True), make_bot("normal", 1)
    while (move := bot.choose(match)).action != "attack":
        match.play(move)
    show.beats(match)
    driver.app.change_settings(tips=False, reduced_motion=True)
    scene = driver.show(PlayScene(driver.app, match, Seating.usual(2, 1)))
    player = mouse(driver, scene)
    player.wait()
    source, target = move.choices
    driver.click(scene.board.locate(source.id))
    assert not driver.sees("Your losses")
    driver.hover(scene.board.locate(target.id))
    driver.settle()
    chance = figure(show.odds(match, move).work().outcomes[0], False)
    assert driver.sees(f"Take {target.c_name}: {chance}")
    assert scene.board.marks.labels[target.id] == chance
    driver.click(scene.board.locate(target.id))
    player.wait()
    driver.settle()
    assert driver.sees(f"Take {target.c_name}: {chance}")
    while scene.flow.answer.dial.at:
        player.nudge("amount", False)
    driver.settle()
    assert driver.sees("Your losses")
    assert not driver.sees(f"Take {target.c_name}: {chance}")


def test_only_what_is_certain_reads_as_certain():
    shown = [figure(Outcome("", chance, True), False) for chance in (0, 0.001, 0.656, 0.999, 1)]
    assert shown == ["0%", "<1%", "66%", ">99%", "100%"]
    assert figure(Outcome("", 1, True), True) == ">99%"
