"""The fight screen shows all of a fight at once, and holds play only for those who take part."""

from dataclasses import replace

import pytest
from pygame import Rect

from game.ui.play.fight.placing import Heights, Placing, Sight
from game.views.events import Compared, Fighter, Fighting, Hand, Rolled, Said, Source

SIX, THREE = (1, 2, 3, 4, 5, 6), (0, 1, 2)
DICE = Compared("", SIX, Hand("", "red", (6, 4, 1), (2, 1, 1)), Hand("", "blue", (5, 5), (0, 0)), (True, False))
BONUSES = ("+1 each die: grenade", "+1 each die: against walkers", "+2 highest die: Sharpshooters")


def standing(staged, seats, space=0, **fields):
    left = Fighter("Raiders", "red", "sprites/outbreak/town.svg", seats[0], staged.spaces[space], 12, "in the mill")
    right = Fighter("Guards", "blue", None, seats[1], staged.spaces[space], 3, "in the camp", roller="Guards")
    return Fighting("", "Raiders attack the camp", "Ties hold.", replace(left, bonuses=BONUSES), right, **fields)


def ending(staged, seats, space=0):
    event = standing(staged, seats, space, ends=True)
    return replace(event, title="The camp holds", left=replace(event.left, strength=11))


def whole_fight(staged, seats, rounds=1):
    staged.tables[None] = staged.table(seats=3)
    staged.ask(staged.offer("go_on", ()))
    each = [standing(staged, seats), DICE, Said("Each side loses one.")]
    for event in (standing(staged, seats, begins=True), *each * rounds, ending(staged, seats)):
        staged.happen(event, turn=seats[0], about=seats)


def defence(driver, staged):
    """It follows the person's own move, since nobody rolls by hand in set-up."""
    staged.ask(staged.offer("go_on", ()))
    scene = staged.open(driver)
    sources = (Source("Might", 7), Source("the Nutcracker", 1)), (Source("the Bell", 1),)
    dice = Rolled("", 0, "", THREE, (2,) * 8, bonus=1, roller="Guards", need=5, chance=0.625)
    dice = replace(dice, dice_from=sources[0], bonus_from=sources[1])
    for event in (standing(staged, (1, 0), begins=True), dice, ending(staged, (1, 0))):
        staged.happen(event, turn=1)
    driver.click("offer:go_on")
    return scene


def test_all_of_a_fight_is_seen_at_once_and_fits(sized_driver, staged, unpainted_board):
    whole_fight(staged, (0, 1))
    scene = staged.open(sized_driver)
    sized_driver.settle(dt=2)
    for words in ("The camp holds", "Raiders", "Guards", "was 12", "grenade", "Sharpshooters", "Each side loses one."):
        assert sized_driver.sees(words), words
    assert scene.flow.answer and sized_driver.faults() == []


def test_the_place_of_a_fight_is_never_under_it(driver, staged, unpainted_board):
    staged.ask(staged.offer("go_on", ()))
    scene = staged.open(driver)
    for number, space in enumerate(staged.spaces):
        staged.happen(standing(staged, (0, 1), number, begins=True), turn=0)
        staged.happen(DICE, turn=0)
        scene.host.feed.add(staged.take_events())
        driver.step(2, frames=2)
        assert not scene.fight.rect.collidepoint(scene.board.locate(space)), space


def test_a_fight_among_regions_leaves_the_whole_map_and_the_dock_in_sight(driver, staged, screens, unpainted_board):
    staged.ask(staged.offer("go_on", ()))
    for event in (standing(staged, (0, 1), begins=True), DICE):
        staged.happen(event, turn=0)
    scene = staged.open(driver)
    driver.settle(dt=2)
    for size, scale in (screens[0], *screens[-2:]):
        driver.resize(size, scale)
        assert scene.fight.rect.collidelist([scene.board.rect, driver.find("offer:go_on").rect]) == -1
        assert driver.sees("Sharpshooters") and driver.faults() == []


@pytest.mark.parametrize("board", ["outbreak", "forest"])
def test_a_fight_keeps_off_a_low_board(driver, stage, screens, unpainted_board, board):
    scene = defence(driver, stage(board))
    driver.resize(*screens[-1])
    driver.step(5, frames=3)
    assert driver.find("fight:roll") and not scene.fight.rect.colliderect(scene.board.rect) and driver.faults() == []


@pytest.mark.parametrize("holds_play", [False, True])
def test_a_fight_too_tall_for_the_column_still_keeps_off_a_low_map(driver, holds_play):
    board, column = Rect(0, 82, 712, 340), Rect(718, 88, 284, 458)
    sight, heights = Sight(board, Rect(), column, [], [], [], []), Heights(lambda w: 140_000 // w, lambda w: 150)
    place = Placing(beside=True).find(driver.ui, 0, sight, heights, holds_play)
    assert place.whole == holds_play and not place.rect.colliderect(board)


def test_a_finished_fight_leaves_the_seats_that_can_be_picked(driver, staged, screens, unpainted_board):
    whole_fight(staged, (0, 1))
    staged.ask(staged.offer("rob", *((f"seat_{n}",) for n in (2, 3)), direct=True))
    scene = staged.open(driver)
    driver.resize(*screens[-1])
    driver.settle(dt=2)
    seats = [widget.visible for widget in driver.ui.widgets if widget.id.startswith("seat:") and widget.on_click]
    assert len(seats) == 2 and scene.fight.rect.collidelist(seats) == -1


def test_a_person_rolls_their_own_defence_and_the_result_waits(driver, staged, person, unpainted_board):
    scene = defence(driver, staged)
    driver.step(5, frames=3)
    assert driver.sees("Needs 5 or more (62% chance)") and driver.sees("+1 die: the Nutcracker")
    assert driver.sees("+1: the Bell") and "17" not in driver.texts() and driver.faults() == []
    person(driver, scene).press("fight:roll")
    driver.step(5, frames=4)
    assert "17" in driver.texts() and driver.sees("The camp holds") and scene.flow.answer is None
    person(driver, scene).press("fight:go on")
    driver.step(frames=3)
    assert scene.flow.answer and not driver.sees("The camp holds")


def test_the_setting_that_rolls_adds_no_click(driver, staged, unpainted_board):
    driver.app.change_settings(auto_roll=True)
    scene = defence(driver, staged)
    driver.step(1, frames=5)
    assert scene.flow.answer


@pytest.mark.parametrize(("seats", "least", "most"), [((1, 2), 0, 0), ((1, 0), 1.0, 1.5)])
def test_a_fight_that_asks_nobody_is_short_and_one_among_bots_is_not_opened(
    driver, staged, unpainted_board, seats, least, most
):
    whole_fight(staged, seats, rounds=6)
    scene, seconds = staged.open(driver), 0.0
    while scene.flow.answer is None:
        seconds += 0.1 * bool(scene.fight.rect)
        driver.step(0.1)
    assert least <= seconds <= most


def test_an_attackers_result_goes_at_a_key_that_does_nothing_else(driver, staged, unpainted_board):
    whole_fight(staged, (0, 1))
    scene = staged.open(driver)
    driver.settle(dt=2)
    driver.key("escape")
    assert driver.app.scene is scene and not driver.sees("The camp holds") and not staged.played
    assert driver.sees("Last fight:") and driver.faults() == []


def test_a_finished_fight_covers_nothing_that_can_be_picked(driver, staged, unpainted_board):
    whole_fight(staged, (0, 1))
    staged.ask(staged.offer("attack", *((space,) for space in staged.spaces), direct=True))
    scene = staged.open(driver)
    driver.settle(dt=2)
    assert driver.sees("The camp holds") and driver.faults() == []
    assert not any(scene.fight.rect.collidepoint(scene.board.locate(space)) for space in staged.spaces)
