"""Installs the last commit as a wheel, an sdist and a git URL, each in a fresh environment, and smoke-tests each.

python -m tools.smoke_installs [--no-window] [wheel] [sdist] [git]
"""

import subprocess
import sys
import tomllib
import venv
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.smoke import smoke

ROOT = Path(__file__).resolve().parent.parent
WAYS = ("wheel", "sdist", "git")
PIP = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile")


def environment(folder: Path, requirement: str) -> Path:
    """Gives its folder of programs."""
    venv.create(folder, with_pip=True, symlinks=sys.platform != "win32")
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([programs / "python", *PIP, requirement], cwd=folder, check=True)
    return programs


def layout_faults(clone: Path, packages: Path) -> list[str]:
    project = tomllib.loads((clone / "pyproject.toml").read_text(encoding="utf-8"))
    places = {name: f"game/shipped/{name}" for name in ("maps", "sprites", "scenarios")} | {"game": "game"}
    places |= project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    strays = [name for name in (*places, "tools", "tests") if name != "game" and (packages / name).exists()]
    faults = [f"{name} is at the top of site-packages" for name in strays]
    for name, place in places.items():
        for source in (path for path in (clone / name).rglob("*") if path.is_file()):
            installed = packages / place / source.relative_to(clone / name)
            if not installed.is_file() or installed.read_bytes() != source.read_bytes():
                faults.append(f"{source.relative_to(clone)} is missing or changed")
    return faults


def main() -> int:
    parser = ArgumentParser(description="Installs the last commit in three ways, and smoke-tests each.")
    parser.add_argument("ways", nargs="*", metavar="WAY", help=f"any of {', '.join(WAYS)} (default: all)")
    parser.add_argument("--no-window", action="store_true", help="only the terminal commands")
    given, failed = parser.parse_args(), False
    if not set(given.ways) <= set(WAYS):
        parser.error(f"the ways are {', '.join(WAYS)}")
    with TemporaryDirectory(prefix="lanternfall-") as scratch:
        place = Path(scratch)
        clone, made = place / "clone", place / "made"
        subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
        builder = environment(place / "builder", "build")
        subprocess.run(
            [builder / "python", "-m", "build", "--outdir", made, clone], check=True, stdout=subprocess.DEVNULL
        )
        sources = str(next(made.glob("*.whl"))), str(next(made.glob("*.tar.gz"))), f"git+{clone.as_uri()}"
        for way in given.ways or WAYS:
            print(f"== {way}", flush=True)
            programs = environment(place / way, sources[WAYS.index(way)])
            faults = layout_faults(clone, next((place / way).rglob("site-packages")))
            print(*[f"FAILED  {fault}" for fault in faults] or ["ok      every file is in its place"], sep="\n")
            outcomes = smoke([str(programs / "lanternfall")], window=not given.no_window)
            failed |= bool(faults) or "FAILED" in outcomes
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
