"""The smoke test's steps in a real window, on a private X display, driven by xdotool."""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

from tools.smoke_program import NotOfferedError, Program, SmokeError, expect
from tools.smoke_terminal import install_starter, shipped_games

PATIENCE = 40
_PARTS_TABLE = 13 * 4
"""Bytes, in format 2."""
# Whatever the question, these pick something, confirm it, or end the phase.
PLAYING_KEYS = ("Return", "Return", "period", "Return", "Return", "e", "Return")


def run_window_steps(program: Program, pictures: Path | None) -> None:
    if missing := [tool for tool in ("Xvfb", "xdotool", "import") if not shutil.which(tool)]:
        program.step("the window", _lacks, missing)
        return
    with _display() as display:
        program.settings["DISPLAY"] = display
        program.step("menu", _menu, pictures)
        for game in shipped_games():
            program.step(f"{game}: play in a window", _plays, game, pictures)
            program.step(f"{game}: save, quit and continue", _continues, game, pictures)
        program.step("install and play a pack", _plays_pack, pictures)


@dataclass(frozen=True)
class Window:
    process: subprocess.Popen[bytes]
    display: str

    def tool(self, *command: str) -> bytes:
        settings = os.environ | {"DISPLAY": self.display}
        done = subprocess.run(command, env=settings, capture_output=True, timeout=PATIENCE)
        expect(done.returncode == 0 or "search" in command, f"{command} failed: {done.stderr!r}")
        return done.stdout

    def find(self) -> list[str]:
        return self.tool("xdotool", "search", "--onlyvisible", "--class", ".").decode().split()

    def press(self, *keys: str) -> None:
        self.tool("xdotool", "key", "--delay", "80", *keys)

    def look(self) -> bytes:
        """The screen, very small and in grey."""
        return self.tool("import", "-window", "root", "-resize", "128x72!", "-depth", "8", "gray:-")

    def until(self, what: str, holds: Callable[[], object], keys: tuple[str, ...] = ()) -> None:
        deadline, turns = time.monotonic() + PATIENCE, cycle(keys)
        while not holds():
            expect(self.process.poll() is None, f"it ended before {what}")
            expect(time.monotonic() < deadline, f"{PATIENCE} s passed before {what}")
            if keys:
                self.press(next(turns))
            time.sleep(0.2)

    def until_changed(self, what: str, times: int, keys: tuple[str, ...] = ()) -> None:
        """Waits for that many pictures, each clearly unlike all before it."""
        seen = [self.look()]

        def enough() -> bool:
            now = self.look()
            if all(sum(abs(a - b) > 12 for a, b in zip(now, old, strict=True)) > 30 for old in seen):
                seen.append(now)
            return len(seen) > times

        self.until(what, enough, keys)


@contextmanager
def opened(program: Program, picture: Path | None, *arguments: object) -> Iterator[Window]:
    """A window that has drawn something. After the block it is asked to quit, and must do so cleanly."""
    said = program.folder / "window.txt"
    with said.open("wb") as output:
        process = program.start(*arguments, output=output.fileno(), errors=output.fileno())
    window = Window(process, program.settings["DISPLAY"])
    try:
        window.until("a window opened", window.find)
        window.until("it drew", lambda: len(set(window.look())) > 40)
        window.tool("xdotool", "windowfocus", "--sync", window.find()[0])
        yield window
        if picture:
            window.tool("import", "-window", "root", str(picture))
        expect(process.poll() is None, "it ended by itself")
        process.terminate()  # SDL turns this into the event of the close button
        expect(process.wait(PATIENCE) == 0, f"it quit with {process.returncode}")
        expect(b"Traceback" not in said.read_bytes(), "it printed a traceback")
    except (SmokeError, subprocess.TimeoutExpired) as error:
        raise SmokeError(f"{error}\n{said.read_text(encoding='utf-8', errors='replace')[-1500:]}") from None
    finally:
        process.kill()
        process.wait()


def _menu(program: Program, pictures: Path | None) -> None:
    with opened(program, pictures and pictures / "menu.png") as window:
        window.until_changed("the set-up opened", 1, ("Return",))


def _plays(program: Program, game: str, pictures: Path | None) -> None:
    with opened(program, pictures and pictures / f"{game}.png", "play", game, "--seed", 1) as window:
        window.until_changed("play moved on", 6, PLAYING_KEYS)


def _continues(program: Program, game: str, pictures: Path | None) -> None:
    def saves() -> set[Path]:
        return set(program.home.glob("saves/**/*.lantern"))

    def header(save: Path) -> dict[str, Any]:
        """It is JSON, after the first line and the table of parts."""
        with suppress(FileNotFoundError):  # an early copy makes way for a later one
            text = save.read_bytes().partition(b"\n")[2][_PARTS_TABLE:].decode("latin-1")
            return dict(json.JSONDecoder().raw_decode(text)[0])
        return {"entries": 0}

    def play_on(past: int, *arguments: object) -> Path:
        """Plays until an autosave holds more than `past` decisions, and quits."""
        before = saves()

        def further() -> list[Path]:
            return [save for save in saves() - before if header(save)["entries"] > past]

        with opened(program, pictures and pictures / f"{game}-continued.png", *arguments) as window:
            window.until("a further decision was saved", further, PLAYING_KEYS)
        save = max(further(), key=lambda path: path.stat().st_mtime_ns)
        expect(header(save)["seed"] == "2", "another match was begun")
        return save

    save = play_on(0, "play", game, "--seed", 2)
    save = play_on(header(save)["entries"])  # Enter on the main menu is "Continue"
    save = play_on(header(save)["entries"], "play", save)
    program.run("render", save, "--out", f"{game}-saved.png")
    with opened(program, pictures and pictures / f"{game}-replay.png", "replay", save):
        pass


def _plays_pack(program: Program, pictures: Path | None) -> None:
    _plays(program, install_starter(program, "grid", "from_a_friend"), pictures)


def _lacks(_: Program, missing: list[str]) -> None:
    raise NotOfferedError(f"needs {', '.join(missing)}")


@contextmanager
def _display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
