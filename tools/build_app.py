"""Builds dist/lanternfall/ from build.spec and archives it beside itself: `python3 run.py build`."""

import platform
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from game import __version__

ROOT = Path(__file__).resolve().parent.parent
LARGEST_MEGABYTES = 120
LARGEST_ARCHIVE = 50
SYSTEMS = {"win32": "windows", "darwin": "macos"}


def megabytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6


def main() -> int:
    build = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN", "build.spec"]
    if status := subprocess.call(build, cwd=ROOT):
        return status
    folder = ROOT / "dist" / "lanternfall"
    size = megabytes(folder)
    if size > LARGEST_MEGABYTES:
        sys.exit(f"{folder} is {size:.0f} MB, over the limit of {LARGEST_MEGABYTES}.")
    system = SYSTEMS.get(sys.platform, sys.platform)
    for old in folder.parent.glob(f"lanternfall-*-{system}-*"):
        old.unlink()
    name = f"lanternfall-{__version__}-{system}-{platform.machine().lower()}"
    form = "zip" if sys.platform == "win32" else "gztar"  # tar keeps links and the permission to run
    archive = Path(shutil.make_archive(str(folder.with_name(name)), form, folder.parent, folder.name))
    packed = archive.stat().st_size / 1e6
    print(f"{folder}: {size:.1f} MB\n{archive}: {packed:.1f} MB")
    if packed >= LARGEST_ARCHIVE:
        sys.exit(f"The archive must stay under {LARGEST_ARCHIVE} MB.")
    return 0


if __name__ == "__main__":
    ArgumentParser(description=__doc__).parse_args()
    sys.exit(main())
