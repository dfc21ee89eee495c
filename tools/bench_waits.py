"""Adds up the animation between one person's turns, at the usual speed, with bots in the other seats of a full table.

Run `python -m tools.bench_waits [--matches N] [GAME ...]`; it needs no display. Time is simulated, at 60 frames a
second, and stands still while a bot thinks. A wait runs from the end of the person's turn to the start of their next.
A bot makes their moves, and whatever waits for their click gets it at once. The dice of a fight in which they are
being asked belong to their questions: the target leaves them out, and the figures in brackets have them in.
"""

import math
import os
import statistics
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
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
        if haunt != "by_omen":
            yield f"yuletide, {haunt}", house, {"haunt": haunt}


def waits(app: Window, scenario: Scenario, options: dict[str, object], seed: int) -> list[tuple[float, float]]:
    """Each without, and with, the fights that the person joins."""
    host = new_match(scenario, Seating.usual(max(scenario.about.players), 1), options, seed)
    app.home(scene := PlayScene(app, host))
    app.step(0, [])
    found: list[tuple[float, float]] = []
    flow, waited, joined = scene.flow, None, 0.0
    for frame in count():
        playback = flow.playback
        if len(found) == MOST_WAITS or flow.ended:
            break
        if host.status.fault or frame > MOST_FRAMES:
            raise SystemExit(host.status.fault or f"Play has stopped at {app.scene}, {playback.event}, {host.status}.")
        if app.scene is not scene:
            app.pop()
            playback.dismiss()
            app.step(0, [])  # the play screen goes on once it has been drawn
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
            found += [(waited - joined, waited)] if waited else []
            waited = joined = 0.0
        elif waited is not None:
            waited += FRAME
            joined += FRAME * playback.fight.joined
    return found


def spread(seconds: Sequence[float]) -> tuple[float, float]:
    return statistics.median(seconds), sorted(seconds)[math.ceil(len(seconds) * 0.9) - 1]


def main(games: list[str], matches: int) -> bool:
    met = True
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNFALL_HOME"] = home
        app = Window((1280, 720))
        app.change_settings(tips=False)
        for name, scenario, options in tables():
            if games and not any(game in name for game in games):
                continue
            found = [each for seed in range(1, matches + 1) for each in waits(app, scenario, options, seed)]
            (median, high), whole = (spread(column) for column in zip(*found, strict=True))
            met &= (good := median <= MEDIAN and high < NINE_IN_TEN)
            figures = f"{len(found):3} waits, median {median:4.1f} s, nine in ten within {high:4.1f} s"
            figures += f" ({whole[0]:.1f}, {whole[1]:.1f})"
            print(f"{name:28}{figures}{'' if good else '  MISSED'}", flush=True)
        app.close()
    return met


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="only the tables with one of these words in their names")
    parser.add_argument("--matches", type=int, default=3)
    arguments = parser.parse_args()
    raise SystemExit(not main(arguments.games, arguments.matches))
