"""Finds the line whose indent is wrong, which may lie above the one at which the parser gave up."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from game.files.phrases import quantity
from game.files.problems import Problem, Where
from game.rules.yamlfile.source import Source

_LINES_BACK = 40
_MOST_CHARACTERS_TRIED = 500_000


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _oddness(lines: Sequence[str], step: int) -> int:
    """How far some lines are from the file's own habit of indenting."""
    oddness = 0
    for above, line in pairwise(lines):
        rise, dash = _indent(line) - _indent(above), 2 * above.lstrip().startswith("- ")
        opens = above.rstrip().endswith((":", "|", ">", ">-"))
        oddness += _indent(line) % 2 if step % 2 == 0 else 0
        oddness += rise != step + dash if opens else rise > 0 and rise != dash
    return oddness


def culprit(source: Source, failed: int, reads: Callable[[str], bool]) -> Problem | None:
    """An earlier line than `failed` that, moved alone, mends the file more tidily than moving that one.

    Failing that, one above which a line seems to be lost.
    """
    lines = source.text.split("\n")
    filled = [index for index, line in enumerate(lines) if line.strip() and not line.lstrip().startswith("#")]
    rises = Counter(_indent(lines[b]) - _indent(lines[a]) for a, b in pairwise(filled) if lines[a].endswith(":"))
    step = max((rise for rise in rises if 0 < rise <= 8), key=rises.__getitem__, default=2)
    near = [index for index in filled if index < failed][-_LINES_BACK:]
    around = [index for index in filled if index < failed][-_LINES_BACK - 1 :] + [i for i in filled if i >= failed][:1]
    as_typed, trials = _oddness([lines[index] for index in around], step), []
    for index in near:
        for shift in (s for s in range(-2 * step, 2 * step + 1) if s and _indent(lines[index]) + s >= 0):
            moved = " " * (_indent(lines[index]) + shift) + lines[index].lstrip(" ")
            oddness = _oddness([moved if other == index else lines[other] for other in around], step)
            if oddness < as_typed:
                trials.append((oddness, -index, shift, moved))
    for _, back, shift, moved in sorted(trials)[: min(60, _MOST_CHARACTERS_TRIED // len(source.text))]:
        if reads("\n".join([*lines[:-back], moved, *lines[1 - back :]])):
            if 1 - back == failed:
                return None
            way = f"{quantity(abs(shift), 'space')} to the {'right' if shift > 0 else 'left'}"
            where = Where(source.file, 1 - back, _indent(lines[-back]) + 1)
            return Problem(where, f"this line's indent does not fit with line {failed}; move it {way}")
    return _lost_heading(source.file, lines, [index for index in filled if index < failed - 1], step, reads)


def _lost_heading(
    file: str, lines: Sequence[str], before: Sequence[int], step: int, reads: Callable[[str], bool]
) -> Problem | None:
    """A block among the lines `before` that stands too deep, and reads well once it is given a line to open it."""
    too_deep = [index for index in before[:1] if _indent(lines[index])] + [
        below
        for above, below in pairwise(before)
        if _indent(lines[below]) > _indent(lines[above]) and _oddness([lines[above], lines[below]], step)
    ]
    for index in too_deep[::-1][: min(5, _MOST_CHARACTERS_TRIED // sum(map(len, lines)))]:
        for heading, example in (("_:", "name:"), ("- _:", "- name:"), ("_: |", "text: |")):
            indent = _indent(lines[index]) - step - 2 * heading.startswith("-")
            if indent >= 0 and reads("\n".join([*lines[:index], " " * indent + heading, *lines[index:]])):
                message = f'this block is indented, but nothing opens it; is a line such as "{example}" missing above?'
                return Problem(Where(file, index + 1, _indent(lines[index]) + 1), message)
    return None
