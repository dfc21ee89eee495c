"""Tries a built or installed Lanternfall from outside: every terminal command, then every game in a real window.

python -m tools.smoke --archive dist/lanternfall-VERSION-linux-x86_64.tar.gz
python -m tools.smoke lanternfall

It needs only the standard library; the window also needs Xvfb and xdotool, and --pictures needs ImageMagick.
"""

import io
import os
import shutil
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.smoke_program import Program, Subject, expect
from tools.smoke_terminal import run_terminal_steps
from tools.smoke_window import run_window_steps

NOBODY = 65534


def smoke(subject: Subject, *, window: bool = True, only: str = "", pictures: Path | None = None) -> list[str]:
    """Gives the outcome of each step."""
    began = time.monotonic()
    with TemporaryDirectory(prefix="lanternfall-") as scratch:
        if subject.user is not None:
            shutil.chown(scratch, subject.user)
        program = Program(subject, Path(scratch), only)
        run_terminal_steps(program)
        if window:
            run_window_steps(program, pictures)
        program.only = ""
        program.step("no error was logged", _nothing_logged)
    counts = [f"{count} {outcome}" for outcome, count in sorted(Counter(program.outcomes).items())]
    print(f"{', '.join(counts)}, in {time.monotonic() - began:.0f} s")
    return program.outcomes


def _nothing_logged(program: Program) -> None:
    logged = "".join(log.read_text(encoding="utf-8", errors="replace") for log in program.home.glob("logs/*errors.log"))
    expect(not logged, logged[-4000:])


@contextmanager
def unpacked(archive: Path) -> Iterator[Path]:
    """The program's folder, in a read-only one with a non-Latin name."""
    with TemporaryDirectory(prefix="lanternfall-") as place:
        Path(place).chmod(0o755)
        folder = Path(place) / "Фонарь 灯"
        shutil.unpack_archive(archive, folder)
        for path in (folder, *folder.rglob("*")):
            path.chmod(path.stat().st_mode & ~0o222)
        yield folder / "lanternfall"


def add_step_options(parser: ArgumentParser) -> None:
    parser.add_argument("--no-window", dest="window", action="store_false", help="only the terminal commands")
    parser.add_argument("--only", default="", metavar="TEXT", help="only the steps with this in their name")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="keep a screenshot of each window there")


def main() -> int:
    parser = ArgumentParser(description="Smoke-tests a built or installed Lanternfall.")
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("command", nargs="*", default=[], help="what starts it (after -- if it has options)")
    which.add_argument("--archive", type=Path, help="unpack this into a read-only folder and try that")
    parser.add_argument("--strict", action="store_true", help="a skipped step is a failure")
    add_step_options(parser)
    given = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    with ExitStack() as stack:
        if given.archive:
            program = stack.enter_context(unpacked(given.archive)) / "lanternfall"
            is_root = sys.platform != "win32" and os.geteuid() == 0  # nothing is read-only to root
            subject = Subject([str(program)], user=NOBODY if is_root else None)
        elif found := shutil.which(given.command[0]):
            subject = Subject([str(Path(found).absolute()), *given.command[1:]])
        else:
            parser.error(f"{given.command[0]} is not a program")
        outcomes = smoke(subject, window=given.window, only=given.only, pictures=given.pictures)
    return int("FAILED" in outcomes or (given.strict and "skipped" in outcomes))


if __name__ == "__main__":
    sys.exit(main())
