"""Logs an error that nothing expected, and words it for the user."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.files.home import home_folder
from game.files.problems import printable
from game.files.writing import write_together, write_whole

LARGEST_LOG = 500_000
"""Bytes. A full log takes the place of the previous one, so there are never more than two."""
LONGEST_ENTRY = 40_000


def report(error: BaseException, version: str) -> str:
    """Writes the error to the log, and gives the message to show."""
    home = home_folder().absolute()
    log = home / "logs" / "errors.log"
    try:
        _append(log, _entry(error, version))
        details = f"The details, for a bug report, are in {log}"
    except OSError as failure:
        details = f"The log {log} cannot be written ({failure.strerror}). The error was {repr(error)[:300]}"
    lines = (
        "Lanternfall met an unexpected error and had to stop.",
        details,
        f"Saves and autosaves are in {home / 'saves'}",
    )
    return "\n".join(map(printable, lines))


@contextmanager
def watching_threads(interrupt: Callable[[], object] = lambda: None) -> Iterator[None]:
    """An error that ends another thread calls `interrupt` there, and is raised here when the block ends."""
    errors: list[BaseException] = []

    def caught(failure: threading.ExceptHookArgs) -> None:
        if failure.exc_value is not None and failure.exc_type is not SystemExit:
            errors.append(failure.exc_value)
            interrupt()

    before, threading.excepthook = threading.excepthook, caught
    try:
        yield
    finally:
        threading.excepthook = before
    if errors:
        raise errors[0]


def _entry(error: BaseException, version: str) -> bytes:
    from traceback import format_exception

    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Lanternfall {version}, {sys.platform}, Python {sys.version}"
    text = f"{heading}\n{sys.argv[1:]}\n{''.join(format_exception(error))}\n".encode(errors="backslashreplace")
    half = LONGEST_ENTRY // 2
    return text if len(text) <= LONGEST_ENTRY else text[:half] + b"\n[...]\n" + text[-half:]


def _append(log: Path, entry: bytes) -> None:
    log.parent.mkdir(parents=True, exist_ok=True)
    try:
        before = log.read_bytes()[-LARGEST_LOG:]
    except FileNotFoundError:
        before = b""
    if len(before) + len(entry) > LARGEST_LOG:
        write_together({log.with_name("earlier-errors.log"): before, log: entry})
    else:
        write_whole(log, before + entry)
