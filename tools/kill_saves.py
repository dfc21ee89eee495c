"""Kills a process at random moments while it saves. The last save that it finished, or a later one, must open.

python -m tools.kill_saves [KILLS]
"""

import os
import subprocess
import sys
import time
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game import Match, SaveError, load_scenario
from game.engine.saves.autosave import Autosaver
from game.engine.saves.store import sittings
from game.files.writing import DRAFT

ROOT = Path(__file__).parent.parent


def _save_for_ever(folder: Path) -> None:
    """After each decision, replaces a named save and adds an autosave, and then says how far it has come."""
    match, saver = Match(load_scenario(ROOT / "tests/engine/tavern"), options={"rounds": 1000}), Autosaver(folder)
    for number in range(1, 100_000):
        match.play(Random(number).choice(match.legal_moves()))
        saver.save(match)
        match.save(folder / "named.save")
        saver.wait()
        os.write(1, b"%d\n" % number)


def kill_once(folder: Path, random: Random) -> str:
    """What is wrong afterwards, if anything."""
    command = [sys.executable, "-m", "tools.kill_saves", "--save-in", str(folder)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as child:
        assert child.stdout is not None
        said = child.stdout.readline()
        time.sleep(random.uniform(0, 0.05))
        child.kill()
        finished = int((said + child.stdout.read()).split()[-1])
    for path in (folder / "named.save", sittings(folder)[0][0]):
        try:
            match = Match.load(path)
            if match.length not in (finished, finished + 1):
                return f"{path.name} has {match.length} decisions, though {finished} were saved"
            if gap := match.read_history():
                return f"{path.name}: {gap}"
        except SaveError as error:
            return str(error)
    return ""


def main(kills: int) -> int:
    random, lost, midway = Random(1), 0, 0
    for _ in range(kills):
        with TemporaryDirectory() as folder:
            if problem := kill_once(Path(folder), random):
                print(problem)
                lost += 1
            midway += any(path.suffix == DRAFT for path in Path(folder).iterdir())
    print(f"{kills} kills, {midway} of them with a file half written: {lost} games lost")
    return int(lost > 0)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("kills", nargs="?", type=int, default=200, metavar="KILLS")
    parser.add_argument("--save-in", type=Path, metavar="FOLDER", help="be the process that is killed")
    given = parser.parse_args()
    if given.save_in:
        _save_for_ever(given.save_in)
    else:
        sys.exit(main(given.kills))
