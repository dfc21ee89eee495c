"""Lets a bot think about a copy of the match, away from the thread that draws."""

from concurrent.futures import Future
from threading import Thread

from game import make_bot
from game.engine.match import Match
from game.engine.moves import Move


def think(match: Match, level: str, seed: int) -> Future[Move]:
    """Each thought has its own bot, so one that is abandoned cannot disturb the next."""
    thought: Future[Move] = Future()
    position = match.copy()

    def work() -> None:
        try:
            thought.set_result(make_bot(level, seed).choose(position))
        except Exception as error:  # raised again on the drawing thread, by whoever reads the result
            thought.set_exception(error)

    # A daemon, unlike a pool's worker, does not hold up the program's exit.
    Thread(target=work, name="bot", daemon=True).start()
    return thought
