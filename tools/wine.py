"""Builds the Windows folder under Wine, runs the tests there, and plays every game in the built folder.

python -m tools.wine                                   all three stages
python -m tools.wine build play                        some of them
python -m tools.wine test -- tests/files -k writing    what follows -- goes to pytest

Run it on Linux, with the Python of .venv-dev. The archive is copied to dist/. Wine is not Windows.
"""

import shutil
import subprocess
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from pathlib import Path

from tools.smoke import add_step_options, smoke, unpacked
from tools.smoke_program import Subject
from tools.wine_python import ROOT, Wine, windows_path

ARCHIVE = "lanternfall-*-windows-*.zip"
_WINE = "Wine 8 or later (in Debian, the packages wine and wine64)"
_PROGRAMS = {
    "wine": _WINE,
    "wineserver": _WINE,
    "git": "git, which lists the files of the checkout",
    "micromamba": "micromamba, which fetches a Windows Python from conda-forge",
    "Xvfb": "Xvfb, a display for the window (in Debian, the package xvfb)",
    "xdotool": "xdotool, which presses the keys",
}


def build(wine: Wine, _: Namespace) -> bool:
    for old in (ROOT / "dist").glob(ARCHIVE):
        old.unlink()  # or a build that fails would leave it to be played
    if wine.python("run.py", "build"):
        return False
    (ROOT / "dist").mkdir(exist_ok=True)
    print(shutil.copy(next((wine.checkout / "dist").glob(ARCHIVE)), ROOT / "dist"))
    return True


def test(wine: Wine, given: Namespace) -> bool:
    return not wine.python("run.py", "test", *given.for_pytest)


def play(wine: Wine, given: Namespace) -> bool:
    archive = next((ROOT / "dist").glob(ARCHIVE), None)
    if archive is None:
        print(f"There is no dist/{ARCHIVE} to play. The stage `build` makes it.")
        return False
    with unpacked(archive) as folder:
        wine.start()
        loader = str(shutil.which("wine"))
        # `start` gives it no streams, as a double click does.
        windowed = [loader, "start", "/wait", windows_path(folder / "Play Lanternfall.exe")]
        subject = Subject(
            [loader, str(folder / "lanternfall.exe")], windowed, settings=wine.settings, meet_display=wine.start
        )
        return set(smoke(subject, window=given.window, only=given.only, pictures=given.pictures)) == {"ok"}


STAGES = {"build": build, "test": test, "play": play}


def lacking(given: Namespace) -> list[str]:
    unneeded = set() if "play" in given.stages and given.window else {"Xvfb", "xdotool"}
    return sorted({what for name, what in _PROGRAMS.items() if name not in unneeded and not shutil.which(name)})


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("stages", nargs="*", metavar="STAGE", help=f"any of {', '.join(STAGES)} (default: all)")
    about = "for Wine's prefix, the Windows Python and a copy of the checkout (default: build/wine)"
    parser.add_argument("--cache", type=Path, default=ROOT / "build" / "wine", metavar="FOLDER", help=about)
    add_step_options(parser)
    end = [*arguments, "--"].index("--")
    given = parser.parse_args(arguments[:end], Namespace(for_pytest=arguments[end + 1 :]))
    given.stages = given.stages or list(STAGES)
    if not set(given.stages) <= set(STAGES):
        parser.error(f"the stages are {', '.join(STAGES)}")
    if missing := lacking(given):
        sys.exit("\n  ".join(["This computer lacks:", *missing]))
    wine, passed = Wine(given.cache.resolve()), {}
    try:
        wine.prepare()
    except subprocess.CalledProcessError as error:
        sys.exit(f"{wine.cache} could not be set up. This failed: {' '.join(map(str, error.cmd))}")
    for name in (name for name in STAGES if name in given.stages):
        print(f"== {name}", flush=True)
        passed[name] = STAGES[name](wine, given)
    print(", ".join(f"{name}: {'ok' if ok else 'FAILED'}" for name, ok in passed.items()))
    return int(not all(passed.values()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
