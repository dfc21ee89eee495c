"""Notices when what a command prints is lost, as on a full disk."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO


class Output:
    """Stands in for a stream, and keeps its first failure, which libraries would either swallow or crash on.

    The command goes on, so the files that it was asked for are still written. Only a closed pipe stops it.
    """

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.failure: OSError | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    def write(self, text: str) -> int:
        self._try(lambda: self.stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._try(self.stream.flush)

    def _try(self, action: Callable[[], object]) -> None:
        if self.failure:
            return
        try:
            action()
        except OSError as error:
            self.failure = error
            # Python tries what is left in the buffer again as it exits, and would complain.
            with suppress(OSError, ValueError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), self.stream.fileno())
            if isinstance(error, BrokenPipeError):
                raise


@contextmanager
def watching_output() -> Iterator[list[OSError]]:
    """Once the block has ended, the list holds the failure of each stream that had one."""
    failures: list[OSError] = []
    # A program built without a console has no streams.
    outputs = {name: Output(stream) for name in ("stdout", "stderr") if (stream := getattr(sys, name))}
    for name, output in outputs.items():
        if reconfigure := getattr(output, "reconfigure", None):
            # Windows would write a redirected stream in its old code page, which garbles names and JSON.
            reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="backslashreplace")
        setattr(sys, name, output)
    try:
        yield failures
    except BrokenPipeError as error:
        failures.append(error)
    finally:
        for name, output in outputs.items():
            with suppress(BrokenPipeError):
                output.flush()
                if name == "stdout" and output.failure and not isinstance(output.failure, BrokenPipeError):
                    print(f"The output cannot be written: {output.failure.strerror}", file=sys.stderr)
            failures += filter(None, [output.failure])
            setattr(sys, name, output.stream)
