"""Adds up the animation between one person's turns, at the usual speed, with bots in the other seats of a full table.

Run `python -m tools.bench_waits [--matches N] [GAME ...]`; it needs no display. Time is simulated, at 60 frames a
second, and stands still while a bot thinks. A wait runs from the end of the person's turn to the start of their next.
A bot makes their moves, and whatever waits for their click gets it at once.
"""

import math
import os
import statistics
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import wait
from itertools import count

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from game import load_scenario
from game.engine import show
from game.host.opening import new_match
from game.host.seating import Seating
from game.rules.scenario import Scenario
from game.ui.play import PlayScene
from game.ui.window import Window

FRAME = 1 / 60
MEDIAN, NINE_IN_TEN = 6.0, 12.0
MOST_WAITS = 15
"""Of one match."""
MOST_FRAMES = 100_000


def tables() -> Iterator[tuple[str, Scenario, dict[str, object]]]:
    forest, house = load_scenario("forest"), load_scenario("yuletide")
    yield "forest, survivor", forest, {"witch_seat": 3}
    yield "forest, witch", forest, {"witch_seat": 1}
    yield "outbreak", load_scenario("outbreak"), {}
    yield "conquest", load_scenario("conquest"), {}
    for haunt in next(option for option in house.about.options if option.id == "haunt").choices:
        yield f"yuletide, {haunt}", house, {"haunt": haunt}


def waits(app: Window, scenario: Scenario, options: dict[str, object], seed: int) -> list[float]:
    host = new_match(scenario, Seating.usual(max(scenario.about.players), 1), options, seed)
    app.home(scene := PlayScene(app, host))
    app.step(0, [])
    found: list[float] = []
    flow, waited = scene.flow, None
    for frame in count():
        playback = flow.playback
        if len(found) == MOST_WAITS or flow.ended:
            break
        if host.status.fault or frame > MOST_FRAMES:
            raise SystemExit(host.status.fault or f"Play has stopped at {app.scene}, {playback.event}, {host.status}.")
        if app.scene is not scene:
            app.pop()
            playback.dismiss()
        elif flow.answer is not None:
            move = host.dealer.thought().result()
            id = next(id for id, legal in show.moves(host.dealer.match).items() if legal == move)
            flow.answering.close(lambda: host.answer(host.status.revision, id))  # noqa: B023
        elif playback.event is not None and (playback.to_roll or playback.to_go_on or playback.duration == math.inf):
            flow.skip()
        elif host.status.bot_due:
            wait([host.dealer.thought()])
        own = playback.index.table.turn == 0
        scene.update(FRAME)
        if own and playback.index.table.round:
            found += [waited] if waited else []
            waited = 0.0
        elif waited is not None:
            waited += FRAME
    return found


def main(games: list[str], matches: int) -> bool:
    met = True
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNFALL_HOME"] = home
        app = Window((1280, 720))
        app.change_settings(tips=False)
        for name, scenario, options in tables():
            if games and not any(game in name for game in games):
                continue
            found = sorted(each for seed in range(1, matches + 1) for each in waits(app, scenario, options, seed))
            median, high = statistics.median(found), found[math.ceil(len(found) * 0.9) - 1]
            met &= (good := median <= MEDIAN and high < NINE_IN_TEN)
            figures = f"{len(found):3} waits, median {median:5.1f} s, nine in ten within {high:5.1f} s"
            print(f"{name:28}{figures}{'' if good else '  MISSED'}", flush=True)
        app.close()
    return met


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="only the tables with one of these words in their names")
    parser.add_argument("--matches", type=int, default=3)
    arguments = parser.parse_args()
    raise SystemExit(not main(arguments.games, arguments.matches))
