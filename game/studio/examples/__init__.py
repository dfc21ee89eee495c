"""Examples: a position, scripted dice, some moves, and what must then hold."""

from game.studio.examples.suite import Example, Suite, load_suite

__all__ = ["Example", "Suite", "load_suite"]
