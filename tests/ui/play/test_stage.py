"""A card and all that follows from it, and a person's own dice."""

from dataclasses import replace

from game.ui.play.answering.pointing import BOARD
from game.ui.play.playback.dice import in_short
from game.views.events import Event, Moved, Outcome, Rolled, Said, Shown, Source

HOUSE = (0, 1, 2)
ROLL = Rolled(
    "Name 0 rolls: 2 + 1 + 0 + 1 bonus = 4", 0, "Speed to get across", HOUSE, (2, 1, 0), bonus=1, roller="Name 0",
    why="The ice is thin.", need=4, chance=17 / 27, bonus_from=(Source("the Dog", 1),),
)  # fmt: skip


def after_a_move(driver, staged):
    """The staged events and question follow a move, since nobody is waited for in a match's opening."""
    events, question, then = staged.take_events(), staged.question, staged.on_play
    staged.ask(staged.offer("draw", ()))
    scene = staged.open(driver)

    def play(move):
        staged.events, staged.question, staged.on_play = events, question, then

    staged.on_play = play
    driver.click("offer:draw")
    staged.played.clear()
    driver.step()
    return scene


def draw_card(staged, turn=0, about=(0,)):
    card = replace(staged.card("card_9", "Black Ice"), story="The boards are glazed.")
    staged.happen(Shown("", card), turn=turn, about=about)
    return card


def test_a_persons_card_stays_through_its_roll_and_outcome_until_they_go_on(driver, staged, person, unpainted_board):
    draw_card(staged)
    staged.happen(ROLL, turn=0)
    staged.happen(Said("Name 0 glides."), turn=0)
    staged.in_phase = True
    staged.ask(staged.offer("walk", ()))
    player = person(driver, after_a_move(driver, staged))
    player.skip()
    driver.step(600, frames=3)
    assert all(map(driver.sees, ("Black Ice", "The ice is thin.", "Needs 4 or more · 63% chance", "+1 for the Dog")))
    assert not driver.sees("= 4") and not player.scene.animating
    player.press("stage:roll")
    driver.step(600, frames=6)
    assert all(map(driver.sees, ("Black Ice", "+1 = 4", "Success", "Name 0 glides.")))
    assert player.scene.flow.answer is None
    player.press("stage:go on")
    driver.step(frames=2)
    assert driver.find("offer:walk") and not driver.sees("Black Ice") and not staged.played


def test_a_setting_rolls_for_a_person_but_their_card_still_waits(driver, staged, unpainted_board):
    driver.app.change_settings(auto_roll=True)
    draw_card(staged)
    staged.happen(ROLL, turn=0)
    staged.in_phase = True
    staged.ask(staged.offer("walk", ()))
    after_a_move(driver, staged)
    driver.step(600, frames=6)
    assert driver.sees("+1 = 4") and driver.find("stage:go on")


def test_a_button_that_was_the_roll_needs_no_second_click(driver, staged, unpainted_board):
    staged.happen(Event(""), turn=0)
    staged.happen(Rolled("", 0, "to move", HOUSE, (2,)), turn=0)
    staged.happen(replace(ROLL, at_once=True), turn=0)
    staged.in_phase = True
    staged.ask(staged.offer("walk", ()))
    after_a_move(driver, staged)
    driver.step(5, frames=5)
    assert driver.find("offer:walk")


def test_a_bots_card_is_seen_only_once_a_person_must_roll_for_it(driver, staged, unpainted_board):
    draw_card(staged, turn=1, about=())
    staged.ask(staged.offer("yes", ()), staged.offer("no", ()))
    staged.on_play = lambda move: staged.happen(ROLL, turn=1)
    after_a_move(driver, staged)
    assert not driver.sees("Black Ice")
    driver.step(2)
    driver.click("offer:yes")
    assert driver.sees("Black Ice") and driver.find("stage:roll")


def test_a_roll_after_the_card_is_put_back_is_not_shown_with_it(driver, staged, unpainted_board):
    card = draw_card(staged)
    staged.happen(Moved("", card, None, "deck"), turn=0)
    staged.happen(ROLL, turn=0)
    staged.ask(staged.offer("walk", ()))
    after_a_move(driver, staged)
    driver.step(5, frames=2)
    driver.click("stage:go on")
    assert driver.find("stage:roll") and not driver.sees("Black Ice")


def test_the_board_stays_usable_when_the_card_asks_for_a_space(driver, staged, unpainted_board):
    draw_card(staged)
    staged.ask(staged.offer("glide", *([space] for space in staged.spaces[:2]), direct=True))
    scene = after_a_move(driver, staged)
    driver.step(5, frames=3)
    assert driver.sees("Black Ice") and driver.faults() == []
    assert {driver.ui.widget_at(scene.board.locate(space)).id for space in staged.spaces} == {BOARD}
    driver.click(scene.board.locate(staged.spaces[1]))
    assert [move.args for move in staged.played] == [str([staged.spaces[1]])]


def test_the_fullest_stage_fits_beside_a_square_board(driver, stage, screens, unpainted_board):
    staged = stage("forest")
    draw_card(staged)
    outcomes = tuple(Outcome(low, low + 2, "Go to the landing, and lose 1 Sanity", 0.2) for low in (6, 3, 0))
    staged.happen(replace(ROLL, dice=(2, 1, 0) * 4, outcomes=outcomes, dice_from=(Source("Speed", 12),)), turn=0)
    for number in range(9):
        staged.happen(Said(f"Someone loses a step of Might, for the {number}th time tonight."), turn=0)
    staged.ask(*(staged.offer(f"answer_{number}", ()) for number in range(4)))
    driver.app.change_settings(auto_roll=True)
    after_a_move(driver, staged)
    driver.step(5, frames=14)
    for size, scale in screens[::2]:
        driver.resize(size, scale)
        assert driver.find("reading").rect.contains(driver.find("offer:answer_3").rect)
        assert not driver.find("offer:answer_3+") and driver.sees("+1 = 13") and driver.faults() == []
    driver.click("offer:answer_3")
    assert [move.action for move in staged.played] == ["answer_3"]


def test_the_last_roll_in_short_is_a_true_sum():
    assert in_short(ROLL) == ((2, 1, 0), "+1 = 4")
    assert in_short(Rolled("", 0, "", HOUSE, (1,), bonus=-2, least=1)) == ((), "Total 1")
