"""Makes the README's pictures from the real scenes.

Run `python -m tools.screenshots [FOLDER]`; it needs no display.
"""

import os
import tempfile
from argparse import ArgumentParser
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game import load_scenario, make_bot
from game.engine import show
from game.host.host import Host
from game.host.seating import Seating
from game.ui.menus.main import MenuScene
from game.ui.play import PlayScene
from game.ui.play.answering.pointing import lit
from game.ui.window import Window
from tools.busy import busy_match

SIZE = (1600, 900)
GAMES = {"forest": (5, 1), "outbreak": (4, 2), "yuletide": (5, 3)}
"""With the number of players and a seed."""
FEWEST_LIT = 3
SIX_BITS = bytes(level & 0xFC | 2 for level in range(256))
"""The eye cannot tell, and the file is much smaller."""


def stage(app: Window, game: str, players: int, seed: int) -> None:
    """A crowded position, played on until the person in the first seat has a choice on the board."""
    seating = Seating.usual(players, 1, ("Robin",))
    match, bot = busy_match(load_scenario(game), seating.names, seeds=[seed], fair=True), make_bot("normal", 1)
    while match.result is None and not (match.to_act == 0 and len(match.legal_moves()) > FEWEST_LIT):
        match.play(bot.choose(match))
    show.beats(match)
    app.home(scene := PlayScene(app, Host(match, seating)))
    scene.host.restart()
    for _ in range(20):
        app.step(0.25, [])
        if app.scene is not scene:
            app.pop()
    if not (scene.flow.answer and lit(scene.flow.answer)):
        print(f"{game}: nothing is lit on the board")
    scene.board.fit()
    for _ in range(2 if scene.board.tabs else 0):  # rooms are worth a closer look
        scene.board.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_PLUS, mod=0, unicode="+"))
    scene.board.skip()
    scene.board.sharpen()


def save(app: Window, path: Path) -> None:
    app.redraw()
    app.step(0, [])
    pixels = pygame.image.tobytes(app.ui.surface, "RGB").translate(SIX_BITS)
    pygame.image.save(pygame.image.frombytes(pixels, SIZE, "RGB"), path)
    print(f"{path}: {path.stat().st_size >> 10} KB")


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNFALL_HOME"] = home
        app = Window(SIZE)
        app.change_settings(tips=False)
        app.push(MenuScene(app))
        save(app, folder / "menu.png")
        for game, (players, seed) in GAMES.items():
            stage(app, game, players, seed)
            save(app, folder / f"{game}.png")
        app.close()


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parents[1] / "docs" / "screenshots")
    main(parser.parse_args().folder)
