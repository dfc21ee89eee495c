"""The layout at its fullest, events, the log and the dice panel."""

from game.host.story.tally import Tally
from game.ui.play.panels.layout import OPEN_FROM
from game.views.events import Compared, Hand, Rolled, Said, Shown

SIX = (1, 2, 3, 4, 5, 6)


def test_six_seats_with_tracks_a_dozen_cards_each_and_many_actions_fit(sized_driver, staged):
    staged.tables[None] = staged.table(seats=6, cards=12, tracks=4, panels=4)
    offers = [staged.offer(f"action_{n}", *([()] if n % 3 else []), reason="Not now.") for n in range(9)]
    staged.ask(*offers, staged.offer("end_turn", (), ends_phase=True))
    staged.open(sized_driver)
    assert sized_driver.faults() == []
    if sized_driver.ui.holds(*OPEN_FROM):
        assert [widget.id for widget in sized_driver.ui.widgets if widget.scroller] == []
    assert sum(widget.id.startswith("card:") for widget in sized_driver.ui.widgets) == 72


def test_a_full_hand_and_its_buttons_fit_beside_a_square_board(driver, stage):
    staged = stage("forest")
    staged.tables[None] = staged.table(seats=5, cards=8, panels=2)
    staged.ask(*(staged.offer(f"action_{n}", ()) for n in range(5)))
    scene = staged.open(driver)
    assert scene.board.rect.bottom == 720 and scene.board.rect.top <= 82
    assert driver.faults() == []
    assert [widget.id for widget in driver.ui.widgets if widget.scroller] == []


def test_events_are_shown_in_order_before_anyone_is_asked(driver, staged):
    staged.ask(staged.offer("roll", ()))
    staged.happen(Rolled("", 0, "Might", (0, 1, 2), (0, 2, 1), bonus=1))
    staged.happen(Compared("", SIX, Hand("Raiders", "red", (6, 2), (1, 1)), Hand("Guards", None, (4,), ()), (True,)))
    staged.happen(Shown("", staged.card("card_x", "Old Lamp")))
    driver.app.change_settings(auto_roll=True)
    staged.in_phase = True
    staged.open(driver)
    order = []
    for _ in range(100):
        driver.step(0.2)
        seen = [words for words in ("Might", "Raiders", "Old Lamp", "Take your turn.") if driver.sees(words)]
        order += seen[1:] if driver.sees("Last roll, Might:") else seen  # the bar keeps the roll that is over
    assert order == sorted(order, key=["Might", "Raiders", "Old Lamp", "Take your turn."].index)
    assert len(set(order)) == 4 and not driver.sees("Last fight:")  # the card has put those dice away


def test_the_bar_keeps_a_roll_that_is_over(driver, staged):
    staged.ask(staged.offer("roll", ()))
    staged.happen(Rolled("", 0, "Might", (0, 1, 2), (0, 2, 1), bonus=1))
    driver.app.change_settings(auto_roll=True)
    staged.in_phase = True
    staged.open(driver)
    driver.settle(dt=2)
    assert driver.sees("Last roll, Might:")


def test_a_skip_stops_at_the_next_thing_to_read_and_a_reveal_waits(driver, staged):
    staged.ask(staged.offer("roll", ()))
    for _ in range(3):
        staged.happen(Rolled("", 0, "Might", SIX, (3,)))
    staged.happen(Said("It wakes.", title="The cellar", wait=True))
    staged.open(driver)
    driver.key("space")
    driver.step(60, frames=4)
    assert driver.sees("The cellar")
    driver.click("Continue")
    driver.settle()
    assert driver.find("offer:roll")


def test_the_log_lays_out_only_its_end_and_scrolls_back(driver, staged):
    staged.ask(staged.offer("roll", ()))
    for number in range(2000):
        staged.happen(Said(f"Line {number}."))
    staged.open(driver)
    driver.key("space")
    driver.step(frames=2)
    assert driver.sees("Line 1999.") and len(driver.ui.texts) < 60
    driver.wheel("log", 5000)
    assert not driver.sees("Line 1999.")


def test_a_log_that_nobody_is_reading_follows_the_news_again(driver, staged):
    staged.ask(staged.offer("end", (), ends_phase=True))
    for number in range(100):
        staged.happen(Said(f"Line {number}."))
    staged.open(driver)
    driver.key("space")
    driver.step(frames=2)
    driver.wheel("log", 5000)
    staged.on_play = lambda move: staged.happen(Said("The news."))
    driver.step(2)
    driver.click("offer:end")
    driver.settle()
    assert driver.sees("Line 99.") and driver.sees("The news.")


def test_the_tally_sets_each_seat_beside_fair_dice():
    tally = Tally([Rolled("", 0, "", SIX, (6,) * 12), Rolled("", 1, "", SIX, SIX * 2, quiet=True)])
    lucky, even = tally.records[0, SIX], tally.records[1, SIX]
    assert (lucky.average, lucky.expected(6), lucky.verdict) == (6, 2, "running high")
    assert (even.average, even.fair_average, even.verdict) == (3.5, 3.5, "ordinary luck")
