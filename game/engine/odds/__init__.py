"""Works out the odds of a move from the rules that resolve it."""

from game.engine.odds.reckoning import Reckoning, odds

__all__ = ["Reckoning", "odds"]
