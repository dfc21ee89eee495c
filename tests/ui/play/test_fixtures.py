"""Links, tiles and the parts of tiles are picked on the board, by mouse and by keyboard."""

from pathlib import Path

from game import Match, load_scenario
from game.host.host import Host
from game.host.seating import Seating
from game.ui.play import PlayScene

CASES = Path(__file__).parents[2] / "cases"


def sit_down(driver, person, name):
    driver.app.change_settings(reduced_motion=True)
    match = Match(load_scenario(CASES / name), 2, seed=1, watched=True)
    scene = driver.show(PlayScene(driver.app, Host(match, Seating(match.names, (None, None)))))
    player = person(driver, scene)

    def make(action, **choices):
        player.wait()
        player.make(next(m for m in match.legal_moves() if m.action == action and choices.items() <= m.args.items()))

    return match, player, make


def test_twins_that_the_map_draws_on_one_another_are_claimed_apart(driver, person):
    match, _, make = sit_down(driver, person, "ferries")
    for link in ("alder_birch_2", "alder_birch", "long_ferry"):
        make("claim", link=link)
    things = match.view(None)["things"]
    assert [things[id]["owner"] for id in ("alder_birch_2", "alder_birch", "long_ferry")] == [
        "seat_1",
        "seat_2",
        "seat_1",
    ]
