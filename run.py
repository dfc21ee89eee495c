"""Runs Lanternfall from a clone, in a virtual environment that it sets up by itself.

python3 run.py [COMMAND ...]    plays, or runs one of Lanternfall's commands
python3 run.py test [...]       runs the tests
python3 run.py build            builds and archives the standalone program in dist/
"""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def prepared(name: str, extra: str) -> Path:
    """The Python of an environment that has the project installed as pyproject.toml now describes it."""
    folder = ROOT / name
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    stamp, wanted = folder / "installed.toml", (ROOT / "pyproject.toml").read_bytes()
    if not (python.exists() and stamp.exists() and stamp.read_bytes() == wanted):
        print(f"Setting up {name}; this is needed once.", file=sys.stderr)
        venv.create(folder, with_pip=True, clear=True, symlinks=sys.platform != "win32")
        install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extra}"]
        subprocess.run([python, *install], cwd=ROOT, check=True)
        stamp.write_bytes(wanted)
    return python


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  (this file is what an older Python meets first)
        sys.exit("Lanternfall needs Python 3.11 or later.")
    try:
        if arguments[:1] == ["test"]:
            return subprocess.call(
                [prepared(".venv-dev", "[dev]"), "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]],
                cwd=ROOT,
            )
        if arguments == ["build"]:
            return subprocess.call([prepared(".venv-build", "[build]"), "-m", "tools.build_app"], cwd=ROOT)
        return subprocess.call([prepared(".venv", ""), "-m", "game", *arguments])
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The virtual environment could not be set up: {error}")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
