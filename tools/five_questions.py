"""Takes screenshots at random moments of a person's turn, and writes beside them what is really going on.

    python -m tools.five_questions FOLDER [--seed N] [--each N] [--only NAME]

A reader who has seen no rules answers five questions from each picture in FOLDER/pictures: whose turn is it, what
is asked of me, what am I trying to do, what just happened, and why. The answers are marked against FOLDER/truth.
It needs no display.
"""

import os
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from random import Random

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game import load_scenario, make_bot
from game.engine import show
from game.engine.match import Match
from game.engine.moves import Move
from game.host.host import Host
from game.host.seating import Seating
from game.rules.scenario import Scenario
from game.ui.play import PlayScene
from game.ui.window import Window

SIZE = (1440, 810)
GAMES = {"forest": 5, "outbreak": 4, "conquest": 4, "yuletide": 4}
HAUNTS = ("toys", "bells", "tree", "naughty", "krampus")
PERSON = 0
_LEAD_IN, _TOLD, _MOST_FRAMES = 2, 16, 400
"""Decisions that are played in the window before the moment, and lines of the log that are written down."""
_FRAMES_TO_FINISH = 40
"""Repainting the board and working out odds are spread over frames."""


def _moments(scenario: Scenario, seating: Seating, haunt: str, random: Random) -> Iterator[tuple[Match, list[Move]]]:
    """Two from each game between bots: a new match, and the moves that lead to a decision in the person's turn."""
    while True:
        settings = (scenario, len(seating.names), random.randrange(10**6), {"haunt": haunt} if haunt else {})
        match, bot = Match(*settings), make_bot("normal", random.randrange(10**6))
        moves, fitting = list[Move](), list[int]()
        while match.result is None and len(moves) < 900:
            if match.to_act == PERSON and (view := match.view(None))["turn"] == PERSON and view["round"]:
                fitting += [len(moves)] if bool(view["state"].get("haunt")) == bool(haunt) else []
            moves.append(bot.choose(match))
            match.play(moves[-1])
        for played in random.sample(fitting, min(2, len(fitting))):
            yield Match(*settings, names=seating.names, watched=True), moves[:played]


def _told(match: Match) -> list[str]:
    events = [beat.event(PERSON) for beat in show.beats(match)]
    return [f"{getattr(event, 'title', '')} {event.text}".strip() for event in events if event and event.text]


def _stage(app: Window, match: Match, seating: Seating, moves: list[Move]) -> list[str]:
    """Plays the last moves in the window, going on wherever it waits, until the person is asked. Gives the log."""
    log = _told(match)
    for move in moves[:-_LEAD_IN]:
        match.play(move)
        log += _told(match)
    app.home(scene := PlayScene(app, host := Host(match, seating)))
    host.restart()
    host.pause(True)
    twin = match.copy()
    twin.state.events = []
    for move in moves[-_LEAD_IN:]:
        _settle(app, scene, asked=False)
        twin.play(move)
        log += _told(twin)
        if (question := host.asking.question()) is None:
            host.dealer.play(move)
            host.feed.add(show.beats(match))
        else:
            ids = [id for id, listed in show.moves(match).items() if listed == move]
            scene.flow.answering.close(lambda: host.answer(question.id, ids[0]))  # noqa: B023
    host.pause(False)
    _settle(app, scene, asked=True)
    return log


def _press(app: Window, key: int) -> None:
    app.step(0, [pygame.Event(kind, key=key, mod=0, unicode="") for kind in (pygame.KEYDOWN, pygame.KEYUP)])


def _settle(app: Window, scene: PlayScene, asked: bool) -> None:
    still = 0
    for frame in range(_MOST_FRAMES):
        app.step(0.5, [])
        if app.scene is not scene:
            _press(app, pygame.K_ESCAPE)
        elif (scene.flow.answer is not None) if asked else not scene.flow.playback.busy:
            if (still := still + 1) > 3 * asked:
                return
        elif frame % 12 == 11:
            _press(app, pygame.K_SPACE)
    raise SystemExit("The window never came to rest.")


def _truth(match: Match, log: list[str]) -> str:
    table, question = show.table(match, PERSON), show.question(match)
    assert question is not None
    me = table.seats[PERSON].look
    lines = [
        f"Round {table.round}. It is the turn of {match.names[PERSON]} ({me.name}; {me.caption}), the person.",
        f"Asked: {question.prompt} Possible: {', '.join(offer.title for offer in question.offers if offer.moves)}",
        f"Goal: {me.text}",
        "The log, oldest first:",
        *(f"  {line}" for line in log[-_TOLD:]),
    ]
    return "\n".join(lines)


def main(folder: Path, seed: int, each: int, only: str) -> None:
    for part in ("pictures", "truth"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNFALL_HOME"] = home
        app = Window(SIZE)
        app.change_settings(tips=False)
        for name in [only] if only else [*GAMES, *HAUNTS]:
            game, haunt = ("yuletide", name) if name in HAUNTS else (name, "")
            seating, truths = Seating.usual(GAMES[game], 1, ("Robin",)), []
            moments = _moments(load_scenario(game), seating, haunt, Random(f"{seed} {name}"))
            for number, (match, moves) in zip(range(1, each + 1), moments, strict=False):
                log = _stage(app, match, seating, moves)
                for _ in range(_FRAMES_TO_FINISH):
                    app.step(1 / 60, [])
                app.redraw()
                app.step(0, [])
                pygame.image.save(app.ui.surface, folder / "pictures" / f"{name}-{number:02}.png")
                truths.append(f"== {name}-{number:02}\n{_truth(match, log)}\n")
            (folder / "truth" / f"{name}.txt").write_text("\n".join(truths), encoding="utf-8")
        app.close()


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", type=int, default=10, help="pictures of each game and haunt")
    parser.add_argument("--only", choices=[*GAMES, *HAUNTS], default="")
    main(**vars(parser.parse_args()))
