"""Runs the program under test as a user would: away from the checkout, with no Python on the path."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

PATIENCE = 300
_INHERITED = ("SYSTEMROOT", "TEMP", "TMP", "USERPROFILE", "LANG", "LC_ALL")


class SmokeError(Exception):
    pass


class NotOfferedError(Exception):
    """The program, or this computer, lacks what a step needs."""


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise SmokeError(otherwise)


@dataclass(frozen=True)
class Subject:
    """How the program under test is started."""

    command: list[str]
    windowed: list[str] | None = None
    """Windows has a second program, with no terminal."""
    user: int | None = None
    settings: dict[str, str] = field(default_factory=dict)
    meet_display: Callable[[str], object] = bool
    """Called with the display's name, before any window is opened there."""


@dataclass
class Program:
    subject: Subject
    folder: Path
    """The working directory, which also holds the user's files."""
    only: str = ""
    """Just the steps with this in their name are run."""
    display: str = ""
    tried: set[str] = field(default_factory=set)
    outcomes: list[str] = field(default_factory=list)

    @property
    def home(self) -> Path:
        return self.folder / "дом 家"

    def start(self, *arguments: object, window: int | None = None) -> subprocess.Popen[bytes]:
        """If it is to open a window, `window` is the file for what it prints."""
        self.tried.update(map(str, arguments[:1]))
        subject = self.subject
        settings = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        settings |= {"PATH": str(self.folder), "HOME": str(self.folder), "LANTERNFALL_HOME": str(self.home)}
        settings |= {"SDL_AUDIODRIVER": "dummy", **subject.settings, **({"DISPLAY": self.display} if window else {})}
        command = [*((window and subject.windowed) or subject.command), *map(str, arguments)]
        output, nothing = window or subprocess.PIPE, subprocess.DEVNULL
        return subprocess.Popen(
            command, cwd=self.folder, env=settings, stdin=nothing, stdout=output, stderr=output, user=subject.user
        )

    def given(self, file: Path) -> str:
        """Copies a file of the checkout to the working folder, and gives its name there."""
        return Path(shutil.copyfile(file, self.folder / f"от друга {file.name}")).name

    def run(self, *arguments: object, status: int = 0) -> str:
        """What it printed: on standard output, or, when it is meant to fail, on both streams."""
        with self.start(*arguments) as process:
            try:
                output, errors = (data.decode(errors="replace") for data in process.communicate(timeout=PATIENCE))
            except subprocess.TimeoutExpired:
                process.kill()
                raise SmokeError(f"{arguments} did not end in {PATIENCE} s") from None
        sound = process.returncode == status and "Traceback" not in errors
        expect(sound, f"{arguments} ended with {process.returncode}:\n{output[-1500:]}{errors[-1500:]}")
        return output + errors if status else output

    def commands(self) -> set[str]:
        lines = self.run("--help").partition("  COMMAND")[2].splitlines()
        return {line.split()[0] for line in lines if line.startswith("    ") and line[4:5].isalpha()}

    def games(self) -> list[str]:
        return [line.split()[0] for line in self.run("list").splitlines() if line[:1].strip()]

    def step(self, name: str, check: Callable[..., object], *arguments: object) -> None:
        """Runs `check(self, *arguments)` and prints how it went."""
        if self.only not in name:
            return
        outcome, reason, began = "ok", "", time.monotonic()
        try:
            check(self, *arguments)
        except NotOfferedError as error:
            outcome, reason = "skipped", f": {error}"
        except SmokeError as error:
            outcome, reason = "FAILED", f": {error}"
        self.outcomes.append(outcome)
        print(f"{outcome:<8}{time.monotonic() - began:3.0f} s  {name}{reason}", flush=True)
