"""Opens the program under test on a private X display, presses keys there with xdotool, and looks at the screen."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from tools.smoke_program import Program, SmokeError, expect

PATIENCE = 90
_WIDTH, _HEIGHT, _EVERY = 1280, 720, 101


@contextmanager
def private_display(program: Program) -> Iterator[None]:
    """It keeps its pixels in a file of the working folder, where they cost nothing to look at."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{_WIDTH}x{_HEIGHT}x24", "-nolisten", "tcp", "-noreset"]
    command += ["-fbdir", str(program.folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            program.display = f":{int(server.stdout.readline())}"
            program.subject.meet_display(program.display)
            yield
        finally:
            server.terminate()


@dataclass(frozen=True)
class Window:
    program: Program
    process: subprocess.Popen[bytes]

    def tool(self, *command: str) -> bytes:
        settings = os.environ | {"DISPLAY": self.program.display}
        done = subprocess.run(command, env=settings, capture_output=True, timeout=PATIENCE)
        expect(done.returncode == 0 or "search" in command, f"{command} failed: {done.stderr!r}")
        return done.stdout

    def find(self) -> list[str]:
        return self.tool("xdotool", "search", "--onlyvisible", "--class", ".").decode().split()

    def press(self, key: str) -> None:
        self.tool("xdotool", "key", "--delay", "0", key)  # a key that was held while the computer lagged would repeat

    def look(self) -> bytes:
        """The green of about one pixel in a hundred."""
        return (self.program.folder / "Xvfb_screen0").read_bytes()[1 - _WIDTH * _HEIGHT * 4 :: 4 * _EVERY]

    def shows_page(self) -> bool:
        """Whether the middle of the screen is nearly all light, as it is neither in the menu nor under a dialog."""
        pixels = ((*divmod(index * _EVERY, _WIDTH), green) for index, green in enumerate(self.look()))
        middle = [green > 200 for y, x, green in pixels if 260 < y < 560 and 380 < x < 900]
        return sum(middle) > 0.75 * len(middle)

    def until(self, what: str, holds: Callable[[], object], keys: tuple[str, ...] = ()) -> None:
        deadline, turns = time.monotonic() + PATIENCE, cycle(keys)
        while not holds():
            expect(self.process.poll() is None, f"it ended before {what}")
            expect(time.monotonic() < deadline, f"{PATIENCE} s passed before {what}")
            if keys:
                self.press(next(turns))
            time.sleep(0.15)

    def until_changed(self, what: str, keys: tuple[str, ...]) -> None:
        """Waits until a tenth of the screen is clearly different."""
        old = self.look()
        self.until(
            what, lambda: sum(abs(a - b) > 12 for a, b in zip(self.look(), old, strict=True)) > len(old) / 10, keys
        )

    def close(self) -> None:
        """As the close button does."""
        if self.program.subject.windowed:
            self.press("alt+F4")
        else:
            self.process.terminate()


@contextmanager
def opened(program: Program, picture: Path | None, *arguments: object, status: int = 0) -> Iterator[Window]:
    """A window that has drawn something. After the block it is asked to quit, and must do so cleanly."""
    said = program.folder / "window.txt"
    with said.open("wb") as output:
        process = program.start(*arguments, window=output.fileno())
    window = Window(program, process)
    try:
        window.until("a window opened", window.find)
        window.until("it drew", lambda: len(set(window.look())) > 40)
        expect(found := window.find(), "its window went away")
        window.tool("xdotool", "windowfocus", "--sync", found[0])
        try:
            yield window
        finally:
            if picture:
                picture.parent.mkdir(parents=True, exist_ok=True)
                window.tool("import", "-window", "root", str(picture))
        expect(process.poll() is None, "it ended by itself")
        window.close()
        expect(process.wait(PATIENCE) == status, f"it quit with {process.returncode}")
        expect(b"Traceback" not in said.read_bytes(), "it printed a traceback")
    except (SmokeError, subprocess.TimeoutExpired) as error:
        raise SmokeError(f"{error}\n{said.read_text(encoding='utf-8', errors='replace')[-1500:]}") from None
    finally:
        if process.poll() is None:  # killing Wine's `start` would leave the window to spoil the next step
            with suppress(SmokeError, subprocess.TimeoutExpired):
                window.close()
                process.wait(10)
        process.kill()
        process.wait()
