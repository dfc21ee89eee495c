"""Works out the odds of a move from the rules that resolve it."""

from game.engine.odds.reckoning import Odds, Outcome, Reckoning, odds

__all__ = ["Odds", "Outcome", "Reckoning", "odds"]
