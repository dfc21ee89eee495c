"""Plays any scenario at random, and checks at each decision what the engine promises of every game."""

from game.studio.conformance.suite import Failure, Outcome, conform

__all__ = ["Failure", "Outcome", "conform"]
