"""Bots choose among the legal moves. They know no game: a scenario steers them with hints."""

from game.bots.levels import LEVELS, Bot, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
