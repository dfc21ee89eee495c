"""Joins what was found on each of a scenario's boards, and says which board a problem is on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from game.files.phrases import series
from game.files.problems import Problem
from game.rules.about import CLASSIC, BoardChoice
from game.rules.scenario import Scenario


@dataclass
class Findings:
    """From one board."""

    problems: list[Problem] = field(default_factory=list)
    explain: Callable[[list[Problem]], list[Problem]] = list
    """Puts causes in place of the errors that follow from them."""
    unused: list[Problem] = field(default_factory=list)
    files: set[str] = field(default_factory=set)
    """Those that were read, as messages name them."""
    scenario: Scenario | None = None
    compiled: bool = False
    boards: tuple[BoardChoice, ...] = ()
    """All that the scenario offers."""


def _on(ids: Sequence[str], problem: Problem, inherited: bool) -> Problem:
    names = series([f'"{id}"' for id in ids], "and")
    message = f"on the board{'s' * (len(ids) > 1)} {names}: {problem.message}"
    if problem.warning or not inherited:
        return replace(problem, message=message)
    left_out = ", ".join(f"boards.{id}" for id in ids)
    advice = " Mend it" if message.endswith("?") else "; mend it"
    return Problem(problem.where, f'{message}{advice}, or list {left_out} under "without"', warning=True)


def joined(found: Mapping[str, Findings]) -> Iterator[Problem]:
    """A variant may have been written before the boards that it inherits, so what fails only there is a warning."""
    inherited = {board.id for board in found[CLASSIC].boards if board.inherited}
    met: dict[Problem, list[str]] = {}
    for id, findings in found.items():
        for problem in dict.fromkeys(findings.problems):
            met.setdefault(problem, []).append(id)
    for ids in dict.fromkeys(map(tuple, met.values())):
        problems = found[ids[0]].explain([problem for problem, on in met.items() if tuple(on) == ids])
        yield from problems if len(ids) == len(found) else (_on(ids, p, inherited.issuperset(ids)) for p in problems)
    if all(findings.compiled for findings in found.values()):
        for problem in {problem for findings in found.values() for problem in findings.unused}:
            if all(problem in each.unused for each in found.values() if problem.where.file in each.files):
                yield problem
