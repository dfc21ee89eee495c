"""Examples: a position, scripted dice, some moves, and what must then hold. Lessons are checked here too."""

from game.studio.examples.lessons import lesson_problems
from game.studio.examples.suite import Example, Suite, load_suite

__all__ = ["Example", "Suite", "lesson_problems", "load_suite"]
