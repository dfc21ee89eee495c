"""Tries a built or installed Lanternfall from outside: every terminal command, then every game in a real window.

python -m tools.smoke --archive dist/lanternfall-0.1.0-linux-x86_64.tar.gz
python -m tools.smoke lanternfall

It needs only the standard library; the window also needs Xvfb, xdotool and ImageMagick.
"""

import io
import os
import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.smoke_program import Program, expect
from tools.smoke_terminal import run_terminal_steps
from tools.smoke_window import run_window_steps

NOBODY = 65534


def smoke(command: list[str], *, window: bool, pictures: Path | None = None, user: int | None = None) -> list[str]:
    """Gives the outcome of each step."""
    with TemporaryDirectory(prefix="lanternfall-") as scratch:
        if user is not None:
            shutil.chown(scratch, user)
        program = Program(command, Path(scratch), user)
        run_terminal_steps(program)
        if window:
            run_window_steps(program, pictures)
        program.step("no error was logged", _nothing_logged)
        return program.outcomes


def _nothing_logged(program: Program) -> None:
    logged = "".join(log.read_text(encoding="utf-8", errors="replace") for log in program.home.glob("logs/*errors.log"))
    expect(not logged, logged[-4000:])


def _unpacked(archive: Path, place: Path) -> str:
    """The program, in a read-only folder with a non-Latin name."""
    place.chmod(0o755)
    folder = place / "Фонарь 灯"
    shutil.unpack_archive(archive, folder)
    for path in (folder, *folder.rglob("*")):
        path.chmod(path.stat().st_mode & ~0o222)
    return str(folder / "lanternfall" / ("lanternfall.exe" if sys.platform == "win32" else "lanternfall"))


def main() -> int:
    parser = ArgumentParser(description="Smoke-tests a built or installed Lanternfall.")
    subject = parser.add_mutually_exclusive_group(required=True)
    subject.add_argument("command", nargs="*", default=[], help="what starts it (after -- if it has options)")
    subject.add_argument("--archive", type=Path, help="unpack this into a read-only folder and try that")
    parser.add_argument("--no-window", action="store_true", help="only the terminal commands")
    parser.add_argument("--strict", action="store_true", help="a skipped step is a failure")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="keep a screenshot of each window there")
    given = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if given.pictures:
        given.pictures.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="lanternfall-") as place:
        user = None
        if given.archive:
            command = [_unpacked(given.archive, Path(place))]
            if sys.platform != "win32" and os.geteuid() == 0:
                user = NOBODY  # nothing is read-only to root
        elif found := shutil.which(given.command[0]):
            command = [str(Path(found).absolute()), *given.command[1:]]
        else:
            parser.error(f"{given.command[0]} is not a program")
        outcomes = smoke(command, window=not given.no_window, pictures=given.pictures, user=user)
    print(", ".join(f"{outcomes.count(outcome)} {outcome}" for outcome in sorted(set(outcomes))))
    return int("FAILED" in outcomes or (given.strict and "skipped" in outcomes))


if __name__ == "__main__":
    sys.exit(main())
