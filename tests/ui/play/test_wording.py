"""What the play screen says of a hint and of compared dice can be understood."""

import re

from game import Match, load_scenario, make_bot
from game.engine import show
from game.host.host import Host
from game.host.seating import Seating
from game.ui.play import PlayScene
from game.views.events import Compared


def test_a_hint_to_a_square_with_no_name_of_its_own_points_at_the_board(driver, mouse):
    match, bot = Match(load_scenario("forest"), 5, seed=1, watched=True), make_bot("normal", 1)
    while (move := bot.choose(match)).label != "Walk to the path":
        match.play(move)
    show.beats(match)
    scene = driver.show(PlayScene(driver.app, Host(match, Seating.usual(5, 5))))
    mouse(driver, scene).wait()
    scene.flow.answer.hint_wanted = True
    scene.flow.answer.advise(next(id for id, legal in show.moves(match).items() if legal == move))
    driver.app.redraw()
    driver.step()
    assert driver.sees("Hint: Walk. Follow the white trail.") and scene.board.marks.path


def test_compared_dice_stand_apart_from_names_and_keep_their_modifiers():
    match = Match(load_scenario("outbreak"), 2, seed=1, watched=True, names=("Player 1", "Player 2"))
    bot, lines = make_bot("normal", 1), []
    while not (found := [line for line in lines if line.startswith("Walkers")]):
        match.play(bot.choose(match))
        lines = [event.text for beat in show.beats(match) if isinstance(event := beat.event(None), Compared)]
    assert re.fullmatch(r"Walkers \(\d(, \d)*\) against Player \d \(\d\+\d(, \d\+\d)?\)", found[0])
