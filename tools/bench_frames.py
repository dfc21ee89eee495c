"""Times the play screen's frames at 1920×1080 in software, against full-screen blits timed in the same run.

Run `python -m tools.bench_frames [SCENARIO...]`; it needs no display. Bots play, from the most crowded point of a
match with the most players, while the pointer roams, zooms and drags. Only the drawing thread's processor
time counts. Opening the match is timed apart. The name `armies` stands for a game of Conquest with
200 figures or more drawn on the county. It exits with 1 if a limit is missed.
"""

import os
import statistics
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from itertools import pairwise

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game import Match, load_scenario, make_bot
from game.engine import show
from game.files.content import Content
from game.files.home import shipped_folder
from game.host.host import Host
from game.host.seating import Seating
from game.rules.library import find_scenarios, load_from
from game.ui.board.figures.troops import Troop
from game.ui.play import PlayScene
from game.ui.window import Window
from tools.busy import busy_match

SIZE = (1920, 1080)
FRAMES = 900
MOST_BLITS, GOAL_BLITS = 25, 10
LONGEST_FRAME = 5
"""Times the 99th percentile of a game's frames."""
ARMIES, FEWEST_FIGURES = "armies", 200
ARMIES_RULES = b"""
language: 1
extends: conquest
name: Armies
triggers:
  - after: set_up
    do: [{for: region, in: regions, do: [{set: {region.figures: 13}}]}]
"""

Events = list[pygame.Event]


def motion(position: tuple[int, int], held: bool = False) -> pygame.Event:
    return pygame.Event(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(int(held), 0, 0))


def roaming(board: pygame.Rect) -> Iterator[Events]:
    for frame in range(FRAMES):
        yield [motion((board.x + frame * 7 % board.width, board.y + frame * 3 % board.height))]


def zooming(board: pygame.Rect) -> Iterator[Events]:
    """Three notches at a time: in twice, then out twice."""
    for frame in range(FRAMES):
        turn = 1 if frame // 140 % 2 == 0 else -1
        notch = [motion(board.center), pygame.Event(pygame.MOUSEWHEEL, x=0, y=turn, precise_y=float(turn))]
        yield notch if frame % 70 in (0, 4, 8) else []


def dragging(board: pygame.Rect) -> Iterator[Events]:
    yield [motion(board.center), pygame.Event(pygame.MOUSEBUTTONDOWN, pos=board.center, button=1)]
    for frame in range(FRAMES):
        yield [motion((board.centerx + abs(frame % 80 - 40) * 12 - 480, board.centery + frame // 6), held=True)]
    yield [pygame.Event(pygame.MOUSEBUTTONUP, pos=board.center, button=1)]


HANDS: tuple[Callable[[pygame.Rect], Iterator[Events]], ...] = roaming, zooming, dragging


def armies_scene(app: Window) -> PlayScene:
    content = Content([shipped_folder()], {"scenarios/armies/scenario.yaml": ARMIES_RULES})
    seating, bot = Seating.usual(5, 0), make_bot("normal", 1)
    match = Match(load_from(content, "scenarios/armies"), 5, 1, names=seating.names, watched=True)
    while not match.view(None)["round"]:
        match.play(bot.choose(match))
    show.beats(match)
    return PlayScene(app, Host(match, seating))


def figures(scene: PlayScene) -> int:
    troops = (Troop.of(space.look) for space in scene.flow.playback.index.table.spaces.values())
    return sum(troop.size for troop in troops if troop)


def busy_scene(app: Window, name: str) -> PlayScene:
    if name == ARMIES:
        return armies_scene(app)
    scenario = load_scenario(name)
    seating = Seating.usual(max(scenario.about.players), 0)
    return PlayScene(app, Host(busy_match(scenario, seating.names), seating))


def blit_seconds() -> float:
    """The quickest of several pairs of surfaces, since where they lie in memory can make a blit twice as slow."""
    screens, medians = [pygame.Surface(SIZE) for _ in range(4)], []
    for source, screen in pairwise(screens):
        source.fill((20, 30, 40))
        times = []
        for _ in range(40):
            start = time.thread_time()
            screen.blit(source, (0, 0))
            times.append(time.thread_time() - start)
        medians.append(statistics.median(times))
    return min(medians)


def measure(app: Window, name: str) -> tuple[float, float]:
    """Prints a line for each kind of input. Gives the worst of their 99th percentiles, in blits, and the longest
    frame against the 99th percentile of all."""
    scene = busy_scene(app, name)
    app.push(scene)
    start = time.thread_time()
    app.step(0, [])
    opening = time.thread_time() - start
    table = scene.flow.playback.index.table
    print(f"{name}: {len(table.spaces)} spaces, {sum(len(seat.cards) for seat in table.seats)} cards in hand")
    worst, frames = 0.0, list[float]()
    for hand in HANDS:
        blit, costs = blit_seconds(), []
        for frame, events in enumerate(hand(scene.board.rect)):
            # The results, or a thinned county, would be cheaper to draw.
            if scene.flow.ended or (name == ARMIES and figures(scene) < FEWEST_FIGURES):
                app.home(scene := busy_scene(app, name))
                app.step(0, [])
            if app.scene is not scene and frame % 30 == 0:
                events += [pygame.Event(kind, key=pygame.K_RETURN, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
            drawn, start = app.frames_drawn, time.thread_time()
            app.step(1 / 60, events)
            if app.frames_drawn > drawn:
                frames.append(time.thread_time() - start)
                costs.append(frames[-1] / blit)
            time.sleep(0.001)  # lets a bot think
        median, slow = statistics.median(costs), statistics.quantiles(costs, n=100)[-1]
        print(f"  {hand.__name__:9} median {median:4.1f} blits of {blit * 1000:.2f} ms, 99% within {slow:4.1f}")
        worst = max(worst, slow)
    usual, longest = statistics.quantiles(frames, n=100)[-1], max(frames)
    print(f"  longest frame {longest * 1000:.0f} ms, {longest / usual:.1f} times the 99th percentile", end=" ")
    print(f"of {usual * 1000:.1f} ms; opening {opening * 1000:.0f} ms")
    return worst, longest / usual


def main(names: list[str]) -> int:
    found = []
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNFALL_HOME"] = home
        for name in names or [*(each.id for each in find_scenarios()), ARMIES]:
            app = Window(SIZE)
            found.append(measure(app, name))
            app.close()
    worst, longest = map(max, zip(*found, strict=True))
    print(f"Worst: {worst:.1f} blits (limit {MOST_BLITS}, goal {GOAL_BLITS})")
    print(f"Longest frame: {longest:.1f} times the 99th percentile (limit {LONGEST_FRAME})")
    return int(worst > MOST_BLITS or longest > LONGEST_FRAME)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO")
    sys.exit(main(parser.parse_args().scenarios))
