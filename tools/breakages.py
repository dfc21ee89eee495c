"""Break the shipped rules and maps one line at a time, and measure how well `check` finds the place.

`python -m tools.breakages [--count N] [--seed N] [--show]`. A breakage is a typo, a lost line, a wrong indent or a
value of the wrong type, on a random line of a random file. It is *placed* when an error is on that line. A lost line
has no number, so there the lines on either side of the gap count, and so does the line that opens its block
(in a map, the object that had the property, or the tile data that had the row).
"""

import argparse
import random
import re
import statistics
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.files.content import Content
from game.files.home import shipped_folder
from game.files.problems import Problem
from game.rules.library import content_of, scenario_folders
from game.studio.check import check_scenario

KINDS = ("typo", "lost line", "wrong indent", "wrong type")
TARGET = 0.9
_VALUE = re.compile(r'(?<=: )[\w.]+(?=[,}]|$)|(?<==")[^"]+')


@dataclass(frozen=True)
class Outcome:
    kind: str
    file: str
    line: int
    text: str
    errors: tuple[Problem, ...]
    placed: bool


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _broken(line: str, kind: str, chance: random.Random) -> str | None:
    """None where this kind of slip does not suit the line."""
    if kind == "lost line":
        return ""
    if kind == "wrong indent":
        return " " * max(0, _indent(line) + chance.choice((-2, -1, 1, 2))) + line.lstrip()
    words = list((re.compile(r"[A-Za-z_]{3,}") if kind == "typo" else _VALUE).finditer(line))
    if not words:
        return None
    word = chance.choice(words)
    text, at = word[0], chance.randrange(max(1, len(word[0]) - 1))
    if kind == "typo":
        swapped = text[:at] + text[at + 1] + text[at] + text[at + 2 :]
        new = chance.choice((text[:at] + text[at + 1 :], text[:at] + text[at] + text[at:], swapped))
    else:
        new = chance.choice(("many", "[1, 2]") if re.fullmatch(r"[\d.-]+|true|false", text) else ("7", "[1, 2]"))
    return line[: word.start()] + new + line[word.end() :]


def _right_lines(lines: Sequence[str], index: int, kind: str) -> set[int]:
    if kind != "lost line":
        return {index + 1}
    filled = [i for i, line in enumerate(lines) if line.strip() and not line.lstrip().startswith("#")]
    before, after = [i for i in filled if i < index], [i for i in filled if i > index]
    opener = [i for i in before if _indent(lines[i]) < _indent(lines[index]) and "<properties>" not in lines[i]]
    if lines[index][0].isdigit():
        opener = [i for i in before if "<data" in lines[i]]
    return {i + 1 for i in before[-1:] + opener[-1:]} | set(after[:1])


def outcomes(folders: Sequence[Path], count: int, seed: int) -> Iterator[Outcome]:
    files = []
    for folder in folders:
        content, name = content_of(folder)
        if errors := [problem for problem in check_scenario(content, name) if not problem.warning]:
            raise SystemExit(f"{folder} has errors before anything is broken: {errors[0]}")
        own = [f for f in sorted(content.used) if f.startswith((f"{name}/", "maps/")) and "examples/" not in f]
        files += [(content, name, file) for file in own if not file.endswith(".tiled-project")]
    chance = random.Random(seed)
    for number in range(count):
        kind, new = KINDS[number % len(KINDS)], None
        while new is None:
            content, name, file = chance.choice(files)
            lines = content.used[file].decode().splitlines(keepends=True)
            index = chance.randrange(len(lines))
            if lines[index].strip() and not lines[index].lstrip().startswith("#"):
                new = _broken(lines[index], kind, chance)
                new = None if new == lines[index] else new
        held = {file: "".join([*lines[:index], new, *lines[index + 1 :]]).encode()}
        problems = check_scenario(Content(content.folders, held), name, examples=False)
        errors = [problem for problem in problems if not problem.warning]
        right = _right_lines(lines, index, kind)
        placed = any(error.where.file == file and error.where.line in right for error in errors)
        yield Outcome(kind, file, index + 1, (new or lines[index]).rstrip(), tuple(errors), placed)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.breakages", description=__doc__)
    parser.add_argument("scenarios", nargs="*", type=Path, metavar="FOLDER", help="default: every shipped scenario")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print those that are misplaced or give over 3 errors")
    given = parser.parse_args()
    folders = [folder.resolve() for folder in given.scenarios] or scenario_folders(shipped_folder())
    invalid = [outcome for outcome in outcomes(folders, given.count, given.seed) if outcome.errors]
    for o in invalid if given.show else ():
        if not o.placed or len(o.errors) > 3:
            print(
                f"{'placed' if o.placed else 'MISPLACED'} {o.kind}, {o.file}:{o.line}, {len(o.errors)}: {o.text[:90]}"
            )
            print(*(f"    {str(error)[:220]}" for error in o.errors[:2]), sep="\n")
    for kind in KINDS:
        print(
            f"{kind:<13} {sum(o.placed for o in invalid if o.kind == kind)} of {sum(o.kind == kind for o in invalid)}"
        )
    placed, sizes = sum(o.placed for o in invalid), [len(o.errors) for o in invalid]
    print(f"{given.count} breakages, {len(invalid)} invalid, {placed} placed ({placed / len(invalid):.1%})")
    print(f"Errors for each: median {statistics.median(sizes):g}, most {max(sizes)}")
    return int(placed < TARGET * len(invalid))


if __name__ == "__main__":
    sys.exit(main())
