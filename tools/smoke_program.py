"""Runs the program under test as a user would: away from the checkout, with no Python on the path."""

import os
import subprocess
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


@dataclass
class Program:
    command: list[str]
    folder: Path
    """The working directory, which also holds the user's files."""
    user: int | None = None
    settings: dict[str, str] = field(default_factory=dict)
    tried: set[str] = field(default_factory=set)
    outcomes: list[str] = field(default_factory=list)

    @property
    def home(self) -> Path:
        return self.folder / "дом 家"

    def start(
        self, *arguments: object, output: int = subprocess.PIPE, errors: int = subprocess.PIPE
    ) -> subprocess.Popen[bytes]:
        self.tried.update(map(str, arguments[:1]))
        settings = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        settings |= {"PATH": str(self.folder), "HOME": str(self.folder), "LANTERNFALL_HOME": str(self.home)}
        settings |= {"SDL_AUDIODRIVER": "dummy", **self.settings}
        command = [*self.command, *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.folder, env=settings, stdout=output, stderr=errors, user=self.user)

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
        outcome, reason = "ok", ""
        try:
            check(self, *arguments)
        except NotOfferedError as error:
            outcome, reason = "skipped", f": {error}"
        except SmokeError as error:
            outcome, reason = "FAILED", f": {error}"
        self.outcomes.append(outcome)
        print(f"{outcome:<8}{name}{reason}", flush=True)
