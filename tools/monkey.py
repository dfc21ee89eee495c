"""Gives the window seeded random clicks, keys and resizes, and fails on a crash, a stuck screen or an illegal move.

Run `python -m tools.monkey [--inputs N] [--seed S] [--workers W]`; it needs no display. Each sitting has a scratch
home folder and opens no other program. `--seed S --inputs 2000` repeats sitting S.
"""

import argparse
import os
import random
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, wait
from contextlib import ExitStack
from unittest.mock import patch

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game import make_bot
from game.engine.moves import Move
from game.host.dealer import Dealer
from game.host.lessons.opening import new_lesson
from game.host.library import content_of, lesson_files
from game.rules.library import describe, find_scenarios
from game.ui.board import BoardView
from game.ui.common.rulebook import RuleBookScene
from game.ui.kit import paint
from game.ui.menus.keys import KeysScene
from game.ui.menus.main import MenuScene
from game.ui.play import PlayScene
from game.ui.play.answering.pointing import lit
from game.ui.setup import opening
from game.ui.setup.plan import Plan
from game.ui.window import Window

SITTING = 2000
SIZES = ((960, 540),) * 12 + ((1280, 720), (1000, 900), (1700, 560), (961, 541), (1920, 1080))
KEYS = (
    *("return", "space", "tab", "left", "right", "up", "down", ".") * 4,
    *("escape", "backspace", "delete", "home", "end", "page up", "page down", "f1", "f10", "f12"),
    *"abcdefhimnpruvz0123456789,-=",
)
MODS = (0,) * 8 + (pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL)
BURSTS, PAUSES = (1, 1, 1, 2, 3, 6), (0, 0.02, 0.1, 0.25, 1, 4)
"""Inputs that reach one frame, and seconds between frames."""
PAINTED = 20
"""The board and the boxes are painted at one step in so many. Where things lie does not depend on that."""
TEXTS = ("a", "7", " ", "Zoë", "Ωμέγα", "Жанна", "王小明", "عليّ", "(דוד)", "น้ำ", "<b>", "{x}", "%s", "W" * 70)
WAYS_OUT = ("Leave", "Main menu", "tool:menu")
LEAVING = {"Leave", "Main menu", "Start again", "Quit"}
"""Mostly avoided, or little time would be spent in a match."""


class Monkey:
    def __init__(self, seed: int) -> None:
        self.seed, self.luck, self.app = seed, random.Random(seed), Window(SIZES[0])
        self.steps = 0
        self.seen: Counter[str] = Counter()

    def sit(self, inputs: int) -> None:
        """Some sittings begin in a lesson, most in a match, and the rest at the main menu."""
        app, games = self.app, find_scenarios(brief=True)
        app.push(MenuScene(app))
        found = describe(games[self.seed % len(games)].folder, shipped=True)
        if self.seed % 6 == 3 and lesson_files(*content_of(found.folder)):
            app.push(app.play_scene(new_lesson(found.folder)))
        elif self.seed % 3 and found.about:
            opening.start_match(app, found.folder, Plan.usual(found.about, self.luck.choice((0, 1, 1, 1, 2, 3))))
        while inputs:
            burst = min(inputs, self.luck.choice(BURSTS))
            inputs -= burst
            self.seen[type(app.scene).__name__] += burst
            self.step(self.luck.choice(PAUSES), [event for _ in range(burst) for event in self.any_input()])
            app.running = True  # it may have pressed Quit
            if self.luck.random() < 0.05:
                self.check_alive()
        self.find_way_out()

    def step(self, dt: float, events: list[pygame.Event]) -> None:
        scene, self.steps = self.app.scene, self.steps + 1
        if isinstance(scene, PlayScene):
            assert scene.host.dealer.fault is None or scene.host.autosave.notes, scene.host.dealer.fault
            if scene.host.dealer.bot_due:
                wait([scene.host.dealer.thought()])
        self.app.step(dt, pygame.event.get() + events)

    def any_input(self) -> Iterator[pygame.Event]:
        luck, app = self.luck, self.app
        kind = luck.choices(("click", "key", "wheel", "drag", "text", "resize"), (52, 40, 3, 2, 2.8, 0.2))[0]
        if kind == "resize":
            app.window.size = luck.choice(SIZES)
        elif kind == "key":
            astray = isinstance(app.scene, RuleBookScene | KeysScene) and luck.random() < 0.2
            yield from press("escape" if astray else luck.choice(KEYS), luck.choice(MODS))
        elif kind == "text":
            yield pygame.Event(pygame.TEXTINPUT, text=luck.choice(TEXTS))
        elif kind == "wheel":
            turn = luck.choice((-9, -1, 1, 4))
            yield pygame.Event(pygame.MOUSEWHEEL, x=0, y=turn, precise_x=0.0, precise_y=float(turn), flipped=False)
        else:
            point = self.any_point()
            yield from click(point, self.any_point() if kind == "drag" else point, luck.choice((1,) * 18 + (2, 3)))

    def any_point(self) -> tuple[int, int]:
        luck, ui, scene = self.luck, self.app.ui, self.app.scene
        if isinstance(scene, PlayScene) and scene.flow.answer and luck.random() < 0.5:
            targets = lit(scene.flow.answer)
            if targets and (point := scene.board.locate(luck.choice(targets))):
                return point
        bold = luck.random() < 0.2
        widgets = [w for w in ui.widgets if w.on_click and w.visible and (bold or w.label not in LEAVING)]
        if isinstance(scene, PlayScene) and not bold:
            widgets = [w for w in widgets if not w.id.startswith(("tool:", "peek:"))]
        area = luck.choice(widgets).visible if widgets and luck.random() < 0.8 else ui.rect.inflate(8, 8)
        return luck.randrange(area.left, area.right), luck.randrange(area.top, area.bottom)

    def check_alive(self) -> None:
        """Either something is happening, or there is something to do."""
        self.step(0, [])
        scene, usable = self.app.scene, [w for w in self.app.ui.widgets if w.on_click and not w.reason]
        if isinstance(scene, PlayScene):
            usable = [w for w in usable if not w.id.startswith(("tool:", "peek:", "tip"))]
            if scene.flow.answer and lit(scene.flow.answer):
                return
        assert scene.animating or usable, f"{type(scene).__name__} offers nothing"

    def find_way_out(self) -> None:
        """Wherever it has got to, the main menu can be reached."""
        for attempt in range(400):
            if len(self.app.scenes) == 1:
                return
            self.step(1, [])
            widgets = [w for w in self.app.ui.widgets if w.on_click and w.visible and not w.reason]
            ways = [w for name in WAYS_OUT for w in widgets if name in (w.id, w.label)]
            ways = ways or (widgets[-1:] if attempt % 5 == 4 else [])
            self.step(1, list(click(ways[0].visible.center, ways[0].visible.center) if ways else press("escape")))
        raise AssertionError(f"there is no way out of {[type(scene).__name__ for scene in self.app.scenes]}")


def press(name: str, mod: int = 0) -> Iterator[pygame.Event]:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        yield pygame.Event(kind, key=pygame.key.key_code(name), mod=mod, unicode=name * (len(name) == 1), scancode=0)


def click(start: tuple[int, int], end: tuple[int, int], button: int = 1) -> Iterator[pygame.Event]:
    yield pygame.Event(pygame.MOUSEMOTION, pos=start, rel=(0, 0), buttons=(0, 0, 0))
    yield pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
    if end != start:
        yield pygame.Event(pygame.MOUSEMOTION, pos=end, rel=(end[0] - start[0], end[1] - start[1]), buttons=(1, 0, 0))
    yield pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=button)


def sitting(seed: int, inputs: int = SITTING) -> Counter[str]:
    """Gives how many inputs each scene had, and the moves played in each game."""
    play = Dealer.play

    def at_times(draw: Callable[..., None]) -> Callable[..., None]:
        return lambda *given, **named: None if monkey.steps % PAINTED else draw(*given, **named)

    def checked(dealer: Dealer, move: Move) -> str:
        assert move in dealer.match.legal_moves(), f"{move.label} is not legal"
        monkey.seen[f"moves in {dealer.match.scenario.about.id}"] += 1
        refusal = play(dealer, move)
        assert not refusal, refusal
        return refusal

    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        for stand_in in (
            patch.dict(os.environ, LANTERNFALL_HOME=home),
            patch("subprocess.Popen"),
            patch("os.startfile", create=True),
            patch("secrets.randbelow", random.Random(seed).randrange),
            patch.object(Dealer, "play", checked),
            patch.object(BoardView, "draw", at_times(BoardView.draw)),
            patch.multiple(paint, box=at_times(paint.box), fill=at_times(paint.fill), halo=at_times(paint.halo)),
            # A hard bot would take most of the time, and adds nothing to the window.
            patch("game.host.dealer.make_bot", lambda level, luck: make_bot(level.replace("hard", "normal"), luck)),
        ):
            stack.enter_context(stand_in)
        monkey = Monkey(seed)
        stack.callback(monkey.app.close)
        pygame.event.clear()
        monkey.sit(inputs)
    return monkey.seen


def reported(seed: int, inputs: int) -> Counter[str]:
    try:
        seen = sitting(seed, inputs)
    except Exception:
        print(f"Sitting {seed} failed:\n{traceback.format_exc(limit=-7)}", flush=True)
        return Counter(failures=1)
    print(f"Sitting {seed} passed", flush=True)
    return seen


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    lengths = [min(SITTING, asked.inputs - done) for done in range(0, asked.inputs, SITTING)]
    with ProcessPoolExecutor(asked.workers) as pool:
        seen = sum(pool.map(reported, range(asked.seed, asked.seed + len(lengths)), lengths), Counter[str]())
    print(", ".join(f"{name} {times}" for name, times in seen.most_common()))
    print(f"{len(lengths)} sittings, {asked.inputs} inputs, {seen['failures']} failures")
    return int(bool(seen["failures"]))


if __name__ == "__main__":
    sys.exit(main())
