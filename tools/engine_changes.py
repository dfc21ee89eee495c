"""Makes small changes to a copy of the engine, one at a time, and opens every kept save under each.

    python -m tools.engine_changes [CHANGE ...]

Each save of format 1 is also tried as this version writes it. One of format 2 must open at its own position. One of
format 1 has only its history, so if it opens elsewhere or is refused, a test of the kept saves must fail.
"""

import json
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game import Match, SaveError
from game.engine.position import digest, exactly
from game.engine.saves.container import FORMAT, SUFFIX, read_parts

ROOT = Path(__file__).parent.parent
_COPIED = ("game", "tools", "tests", "maps", "sprites", "scenarios")
_TESTS = ("tests/engine/saves/test_kept.py", "tests/released", "-k", "kept_save_opens or save_opens_at_its_position")
_OWN, _SAID, _REFUSED, _ELSEWHERE = "own position", "own position, history cut", "refused", "elsewhere"


class Change(NamedTuple):
    file: str
    old: str
    new: str


CHANGES = {
    "shuffle": Change("words/chance.py", 'len(pieces), "shuffle")', 'len(pieces), "shuffle")[::-1]'),
    "options of a pick": Change("runtime/chance.py", "kind, options, wanted)", "kind, options[::-1], wanted)"),
    "faces of a die": Change("runtime/chance.py", '"roll", faces,', '"roll", faces[::-1],'),
    "order of dice": Change("runtime/chance.py", "reverse=True", "reverse=False"),
    "order of triggers": Change(
        "compiler/sections/procedures.py", "triggers.append(trigger)", "triggers.insert(0, trigger)"
    ),
    "order of a new pile": Change(
        "compiler/declarations/world.py",
        "[home.f_pieces] += (thing,)",
        "[home.f_pieces] = (thing, *world.slots[home.f_pieces])",
    ),
    "end of a pile": Change(
        "words/changes.py", "[to.f_pieces] += (piece,)", "[to.f_pieces] = (piece, *slots[to.f_pieces])"
    ),
    "tie for best": Change("words/lists.py", "max(counted(state, items), key", "max(counted(state, items[::-1]), key"),
    "tie in sorting": Change("words/lists.py", "sorted(counted(state, items),", "sorted(counted(state, items[::-1]),"),
    "tie between routes": Change("runtime/board/searches.py", "for route in leaving:", "for route in leaving[::-1]:"),
    "order of neighbours": Change("runtime/graph.py", "near[a] += (b,)", "near[a] = (b, *near[a])"),
    "generated names": Change("compiler/unit.py", "self._names.serial += 1", "self._names.serial += 7"),
    "block numbers": Change("compiler/body.py", "self._labels += 1", "self._labels += 3"),
}
"""In game/rules. The last two change nothing but the compiler's own numbering."""


def _opened(folder: Path) -> dict[str, tuple[str, bool] | None]:
    """For each save its position's digest, and whether its history is cut; None if it is refused."""
    found: dict[str, tuple[str, bool] | None] = {}
    for path in sorted(folder.iterdir()):
        try:
            match = Match.load(path)
        except SaveError:
            found[path.name] = None
        else:
            found[path.name] = digest(exactly(match.scenario, match.state)), bool(match.read_history())
    return found


def _gather(folder: Path) -> dict[str, tuple[int, str]]:
    """Copies the kept saves there. Gives each one's format and digest."""
    known = {}
    kept = [*ROOT.glob(f"tests/engine/kept/*{SUFFIX}"), *ROOT.glob(f"tests/released/*/saves/*{SUFFIX}")]
    for number, path in enumerate(sorted(kept)):
        match, format = Match.load(path), read_parts(path).format
        own = digest(exactly(match.scenario, match.state))
        shutil.copy(path, folder / f"{path.stem}-{number}")
        known[f"{path.stem}-{number}"] = format, own
        if format == 1:
            match.save(folder / f"{path.stem}-{number}-again")
            known[f"{path.stem}-{number}-again"] = FORMAT, own
    return known


def _python(copy: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, *arguments], cwd=copy, capture_output=True, text=True, check=False)


def _trial(name: str, copy: Path, saves: Path, known: dict[str, tuple[int, str]]) -> bool:
    file, old, new = CHANGES[name]
    path = copy / "game/rules" / file
    source = path.read_text(encoding="utf-8")
    if source.count(old) != 1:
        sys.exit(f'"{old}" no longer stands once in game/rules/{file}; bring the change "{name}" up to date')
    path.write_text(source.replace(old, new), encoding="utf-8")
    done = _python(copy, "-B", "-m", "tools.engine_changes", "--open", str(saves))
    if done.returncode:
        sys.exit(done.stderr)
    counts = {1: Counter[str](), FORMAT: Counter[str]()}
    for save, found in json.loads(done.stdout).items():
        format, own = known[save]
        counts[format][_REFUSED if not found else _ELSEWHERE if found[0] != own else _SAID if found[1] else _OWN] += 1
    astray, noticed = set(counts[1]) - {_OWN}, False
    if astray:
        noticed = _python(copy, "-B", "-m", "pytest", "-x", "-o", "addopts=", *_TESTS).returncode == 1
    path.write_text(source, encoding="utf-8")
    told = (
        f"format {format}: {', '.join(f'{n} {how}' for how, n in sorted(c.items()))}" for format, c in counts.items()
    )
    print(f"{name}:", "; ".join([*told, *["a test fails" if noticed else "NO TEST FAILS"] * bool(astray)]), flush=True)
    return (noticed or not astray) and set(counts[FORMAT]) <= {_OWN, _SAID}


def main(names: list[str]) -> int:
    with TemporaryDirectory() as scratch:
        copy, saves = Path(scratch, "copy"), Path(scratch, "saves")
        for folder in _COPIED:
            shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", copy)
        saves.mkdir()
        known = _gather(saves)
        if (unchanged := _python(copy, "-B", "-m", "pytest", "-x", "-o", "addopts=", *_TESTS)).returncode:
            sys.exit(f"the tests fail with no change:\n{unchanged.stdout}")
        passed = [_trial(name, copy, saves, known) for name in names or CHANGES]
    print(f"{len(passed)} changes, {len(known)} saves: {passed.count(False)} changes went wrong")
    return int(not all(passed))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="CHANGE", help=", ".join(CHANGES))
    parser.add_argument("--open", type=Path, metavar="FOLDER", help="be the changed engine, and open these saves")
    given = parser.parse_args()
    if unknown := [name for name in given.names if name not in CHANGES]:
        parser.error(f'there is no change "{unknown[0]}"')
    if given.open:
        print(json.dumps(_opened(given.open)))
    else:
        sys.exit(main(given.names))
