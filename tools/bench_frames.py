"""Times the play screen's frames at 1920×1080 in software, against full-screen blits timed in the same run.

Run `python -m tools.bench_frames [SCENARIO...]`; it needs no display. Bots play, from a busy point of a match with
the most players, while the pointer roams, zooms and drags. Only the drawing thread's time counts, not the bots'.
It exits with 1 if the limit is missed.
"""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game import Match, load_scenario, make_bot
from game.engine import show
from game.engine.moves import Move
from game.rules.library import find_scenarios
from game.ui.app import App
from game.ui.play import PlayScene
from game.ui.seating import Seating

SIZE = (1920, 1080)
FRAMES = 900
MOST_BLITS, GOAL_BLITS = 25, 10
PLAYED, LONGEST = 0.6, 1500
"""The share of a match that is played before timing starts, and the decisions at which a match counts as whole."""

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
    for frame in range(FRAMES // 3):
        yield [motion((board.centerx + abs(frame % 80 - 40) * 12 - 480, board.centery + frame // 2), held=True)]
    yield [pygame.Event(pygame.MOUSEBUTTONUP, pos=board.center, button=1)]


HANDS: tuple[Callable[[pygame.Rect], Iterator[Events]], ...] = roaming, zooming, dragging


def busy_match(name: str) -> tuple[Match, Seating]:
    scenario = load_scenario(name)
    seating = Seating.usual(max(scenario.about.players), 0)
    trial, match = (
        Match(scenario, players=len(seating.names), seed=1, names=seating.names, watched=w) for w in (False, True)
    )
    bot, moves = make_bot("normal", seed=1), list[Move]()
    while trial.result is None and len(moves) < LONGEST:
        moves.append(bot.choose(trial))
        trial.play(moves[-1])
    for move in moves[: int(len(moves) * PLAYED)]:
        match.play(move)
        show.beats(match)
    return match, seating


def blit_seconds() -> float:
    source, screen = pygame.Surface(SIZE), pygame.Surface(SIZE)
    source.fill((20, 30, 40))
    times = []
    for _ in range(60):
        start = time.perf_counter()
        screen.blit(source, (0, 0))
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def measure(app: App, name: str) -> float:
    """Prints a line for each kind of input, and gives the worst of their 99th percentiles."""
    scene = PlayScene(app, *busy_match(name))
    app.push(scene)
    app.step(0, [])
    worst = 0.0
    for hand in HANDS:
        blit, costs = blit_seconds(), []
        for events in hand(scene.board.rect):
            start = time.thread_time()
            app.step(1 / 60, events)
            costs.append((time.thread_time() - start) / blit)
            time.sleep(0.001)  # lets a bot think
        slow = statistics.quantiles(costs, n=100)[-1]
        print(f"{name:10} {hand.__name__:9} median {statistics.median(costs):4.1f} blits, 99% within {slow:4.1f}")
        worst = max(worst, slow)
    while app.scenes:
        app.pop()
    return worst


def main() -> int:
    worst = 0.0
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNFALL_HOME"] = home
        for name in sys.argv[1:] or [found.id for found in find_scenarios()]:
            app = App(SIZE)
            worst = max(worst, measure(app, name))
            app.close()
    print(f"Worst: {worst:.1f} blits (limit {MOST_BLITS}, goal {GOAL_BLITS})")
    if sys.platform == "linux":
        import resource

        print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB")
    return int(worst > MOST_BLITS)


if __name__ == "__main__":
    sys.exit(main())
