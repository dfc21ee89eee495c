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

from tools.smoke import add_step_options, smoke
from tools.smoke_program import Subject

ROOT = Path(__file__).resolve().parent.parent
WAYS = ("wheel", "sdist", "git")
PIP = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile")


def environment(folder: Path, requirement: str) -> Path:
    """Gives its folder of programs."""
    venv.create(folder, with_pip=True, symlinks=sys.platform != "win32")
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([programs / "python", *PIP, requirement], cwd=folder, check=True)
    return programs


def built(clone: Path, way: str) -> str:
    """The file of the wheel or the sdist. The wheel is made from the sdist, as it would be for a release."""
    made = clone.with_name("made")
    if not made.exists():
        python = environment(clone.with_name("builder"), "build") / "python"
        subprocess.run([python, "-m", "build", "--outdir", made, clone], check=True, stdout=subprocess.DEVNULL)
    file = next(made.glob("*.whl" if way == "wheel" else "*.tar.gz"))
    print(f"{file.name}: {file.stat().st_size / 1e6:.1f} MB", flush=True)
    return str(file)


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
    add_step_options(parser)
    given, failed = parser.parse_args(), False
    if not set(given.ways) <= set(WAYS):
        parser.error(f"the ways are {', '.join(WAYS)}")
    with TemporaryDirectory(prefix="lanternfall-") as scratch:
        place = Path(scratch)
        clone = place / "clone"
        subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
        for way in given.ways or WAYS:
            print(f"== {way}", flush=True)
            programs = environment(place / way, f"git+{clone.as_uri()}" if way == "git" else built(clone, way))
            faults = layout_faults(clone, next((place / way).rglob("site-packages")))
            print(*[f"FAILED  {fault}" for fault in faults] or ["ok      every file is in its place"], sep="\n")
            subject = Subject([str(programs / "lanternfall")])
            outcomes = smoke(subject, window=given.window, only=given.only, pictures=given.pictures)
            failed |= bool(faults) or set(outcomes) != {"ok"}
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
