"""A fight can be followed, and does not drag."""

from game.views.events import Compared, Hand, Marched


def fight(staged, rolls):
    source, target = staged.spaces[:2]
    staged.ask(staged.offer("roll", ()))
    events = [Marched("", source, target)]
    for number in range(rolls):
        hands = Hand(f"Roll {number}", "red", (6,), (0,)), Hand("Guards", None, (4,), (0,))
        events.append(Compared("", (1, 2, 3, 4, 5, 6), *hands, (True,)))
    for event in events:
        staged.happen(event)
    return source, target


def test_later_rolls_of_a_fight_pass_sooner_and_all_show_where_it_is(driver, staged):
    ends, frames = fight(staged, 4), [0] * 4
    scene = staged.open(driver)
    while scene.flow.answer is None:
        if isinstance(event := scene.flow.playback.event, Compared):
            frames[int(event.left.name[-1])] += 1
            assert scene.board.marks.arrow == ends
        driver.step(0.1)
    assert frames == sorted(frames, reverse=True) and 0 < frames[-1] < frames[0] / 2


def test_a_resting_pointer_puts_no_tooltip_over_the_dice(driver, staged):
    fight(staged, 1)
    scene = staged.open(driver)
    driver.hover(scene.board.locate(staged.spaces[5]))
    while isinstance(scene.flow.playback.event, Compared | Marched):
        assert driver.ui.asked_tip is None
        driver.step(0.1)
    driver.hover(scene.board.locate(staged.spaces[6]))
    assert scene.input.pointing.tip_pending
