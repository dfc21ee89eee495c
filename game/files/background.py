"""Does slow work away from the thread that draws."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


def in_background(work: Callable[[], T], daemon: bool) -> Future[T]:
    """Unless it is a `daemon`, the work is finished even if the program is closing."""
    job: Future[T] = Future()

    def run() -> None:
        try:
            job.set_result(work())
        except Exception as error:  # raised again for whoever reads the result
            job.set_exception(error)

    Thread(target=run, daemon=daemon).start()
    return job
