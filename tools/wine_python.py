"""Sets up a Windows Python under Wine in a cache folder, with the wheels that pyproject.toml asks for on Windows."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib.metadata import distributions
from pathlib import Path

from packaging.requirements import Requirement

from tools import wine_random

ROOT = Path(__file__).resolve().parent.parent
PYTHON = "3.11"
_WINDOWS = {
    "os_name": "nt",
    "sys_platform": "win32",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
    "python_version": PYTHON,
    "python_full_version": f"{PYTHON}.9",
    "extra": "",
}


def for_windows(requirements: Iterable[str]) -> set[str]:
    """Those that apply there, without their conditions, which pip would judge by this computer."""
    parsed = ((text, Requirement(text).marker) for text in requirements)
    return {text.partition(";")[0].strip() for text, marker in parsed if not marker or marker.evaluate(_WINDOWS)}


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@dataclass(frozen=True)
class Wine:
    cache: Path

    @property
    def checkout(self) -> Path:
        """A copy, since `run.py` would replace the real one's environments, and its dist/, with those of Windows."""
        return self.cache / "checkout"

    @property
    def settings(self) -> dict[str, str]:
        return {
            "WINEPREFIX": str(self.cache / "prefix"),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            # No downloads, no entries in menus, and no crash dialog, which would stay and take the next step's keys.
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d",
            "LC_ALL": "C.UTF-8",
        }

    def prepare(self) -> None:
        self.cache.mkdir(parents=True, exist_ok=True)
        if any(self.cache.iterdir()) and not (self.checkout / "build.spec").exists():
            sys.exit(f"{self.cache} holds other files, which might be replaced. Choose a new or empty folder.")
        self._copy_checkout()
        self._keep("prefix", "win10", self._make_prefix)
        self._keep("python", PYTHON, self._make_python)
        self._keep("wheels", "\n".join(sorted(self._requirements())), self._fetch_wheels)
        if not (lacking := self.cache / "prefix/drive_c/windows/system32" / wine_random.NAME).exists():
            lacking.write_bytes(wine_random.library())

    def python(self, *arguments: str) -> int:
        """Runs it in the copy of the checkout, and gives its exit status."""
        settings = {name: value for name, value in self._environment().items() if not name.startswith("PIP_")}
        settings |= {"WINEPATH": windows_path(self.cache / "python" / "Library" / "bin"), "PIP_CONFIG_FILE": "nul"}
        settings |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": (self.cache / "wheels").as_uri().replace("///", "///Z:/")}
        settings |= {"PIP_COMPILE": "no", "PYTHONUNBUFFERED": "1"}
        self.start()
        command = ["wine", str(self.cache / "python" / "python.exe"), *arguments]
        # Python under Wine cannot start on a terminal's or a file's streams, but it can on pipes.
        with subprocess.Popen(
            command,
            cwd=self.checkout,
            env=settings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            assert process.stdout
            while text := os.read(process.stdout.fileno(), 4096):
                os.write(sys.stdout.fileno(), text)
        return process.returncode

    def start(self, display: str = "") -> None:
        """Starts this prefix's Wine anew, since it keeps the first screen that it sees, or the lack of one.

        Its services then stay for a while. Otherwise each command would start them, and they would keep its pipes.
        """
        self._quietly("wineserver", "--kill", check=False)  # it fails if there is none
        self._quietly("wineserver", "--wait")
        self._quietly("wineserver", "--persistent=30")
        self._quietly("env", f"DISPLAY={display}", "wine", "cmd", "/c", "exit")

    def _keep(self, folder: str, wanted: str, make: Callable[[], None]) -> None:
        """Makes it anew, unless it was last made for the same needs."""
        stamp = self.cache / f"{folder}.txt"
        if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
            print(f"Setting up {self.cache / folder}", flush=True)
            stamp.unlink(missing_ok=True)
            shutil.rmtree(self.cache / folder, ignore_errors=True)
            make()
            stamp.write_text(wanted, encoding="utf-8")

    def _environment(self) -> dict[str, str]:
        ours = ("DISPLAY", "WAYLAND_DISPLAY", "VIRTUAL_ENV", "PYTHONPATH", "PYTHONHOME")
        return {name: value for name, value in os.environ.items() if name not in ours} | self.settings

    def _quietly(self, *command: str, check: bool = True) -> None:
        nothing = subprocess.DEVNULL
        subprocess.run(command, env=self._environment(), stdin=nothing, stdout=nothing, stderr=nothing, check=check)

    def _make_prefix(self) -> None:
        self._quietly("wine", "wineboot", "--init")
        self._quietly("wine", "winecfg", "-v", "win10")

    def _make_python(self) -> None:
        folder = self.cache / "python"
        create = ["micromamba", "create", "--quiet", "--yes", "--platform", "win-64", "--channel", "conda-forge"]
        subprocess.run([*create, "--prefix", folder, f"python={PYTHON}"], check=True)
        shutil.rmtree(folder / "lib", ignore_errors=True)  # it would hide Lib from Wine
        shutil.copyfile(folder / "LICENSE_PYTHON.txt", folder / "LICENSE.txt")

    def _requirements(self) -> set[str]:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
        extras = project["project"]["optional-dependencies"]
        installing = [*project["build-system"]["requires"], "editables"]
        return for_windows([*project["project"]["dependencies"], *extras["dev"], *extras["build"], *installing])

    def _fetch_wheels(self) -> None:
        """This computer's pip does it, with its own settings, until no wheel needs one more on Windows."""
        folder = self.cache / "wheels"
        fetch = [sys.executable, "-m", "pip", "download", "-qq", "--dest", str(folder), "--only-binary=:all:"]
        fetch += ["--platform", "win_amd64", "--python-version", PYTHON]
        wanted, fetched = self._requirements(), set[str]()
        while wanted != fetched:
            subprocess.run([*fetch, *sorted(wanted)], check=True)
            fetched = set(wanted)
            for wheel in distributions(path=[str(path) for path in folder.glob("*.whl")]):
                wanted |= for_windows(text for text in wheel.requires or [] if ";" in text)

    def _copy_checkout(self) -> None:
        """Every file that git would keep, as it is now. The environments, whose names begin with a dot, stay."""
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        names = os.fsdecode(subprocess.run(listing, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout).split("\0")
        for folder in self.checkout.glob("[!.]*/"):
            shutil.rmtree(folder)
        for name in names:
            if (ROOT / name).is_file() and not (ROOT / name).is_relative_to(self.cache):
                (self.checkout / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(ROOT / name, self.checkout / name)
