"""`lanternfall check`: prints the problems, errors first."""

from collections.abc import Sequence

from game.files.phrases import quantity
from game.files.problems import Problem
from game.studio.check.targets import check_path


def summary(problems: Sequence[Problem]) -> str:
    warnings = sum(problem.warning for problem in problems)
    counts = ((len(problems) - warnings, "error"), (warnings, "warning"))
    return ", ".join(quantity(count, word) for count, word in counts if count) or "No problems found."


def run_check(target: str) -> int:
    """Gives the exit status. Warnings alone do not fail."""
    problems = check_path(target)
    print(*problems, summary(problems), sep="\n")
    return int(any(not problem.warning for problem in problems))
