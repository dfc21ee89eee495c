"""Shares a plan's games among processes."""

import multiprocessing
import os
import signal
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from contextlib import contextmanager
from ctypes import c_bool
from itertools import islice
from pathlib import Path
from threading import Thread, current_thread, main_thread

from game.studio.simulate.plan import Plan
from game.studio.simulate.runner import Played, Runner

MOST_WORKERS = 61
"""Windows cannot wait on more."""
_runners: list[Runner] = []
_stopping = c_bool(False)


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, MOST_WORKERS)


def played_games(plan: Plan, workers: int, scratch: Path) -> Generator[Played, None, None]:
    """Each game as it ends. Closing the generator stops the workers at their next decision."""
    games = ((option_set, number) for number in range(plan.games) for option_set in range(len(plan.option_sets)))
    workers = min(workers, plan.games * len(plan.option_sets))
    if workers == 1:
        runner = Runner(plan, scratch)
        yield from (runner.play(*game) for game in games)
        return
    # Spawning works on every system and in a frozen program, and is safe beside the progress bar's thread.
    context = multiprocessing.get_context("spawn")
    stopping = context.RawValue(c_bool, False)
    pool = ProcessPoolExecutor(workers, context, _begin_work, (stopping,))
    try:
        with _deaf_to_interrupts():
            running = {pool.submit(_play, plan, scratch, *game) for game in islice(games, 4 * workers)}
        while running:
            # Without a timeout, Windows would not notice Ctrl-C.
            done, running = wait(running, 0.2, FIRST_COMPLETED)
            yield from (future.result() for future in done)
            running |= {pool.submit(_play, plan, scratch, *game) for game in islice(games, len(done))}
    finally:
        with _deaf_to_interrupts():
            # Killing a worker in the middle of a message would hang the pool, so the games give up by themselves.
            stopping.value = True
            pool.shutdown(cancel_futures=True)


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A process started in here ignores Ctrl-C from its first instruction."""
    if current_thread() is not main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _begin_work(stopping: c_bool) -> None:
    global _stopping
    _stopping = stopping

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=leave_with_parent, daemon=True).start()


def _play(plan: Plan, scratch: Path, option_set: int, number: int) -> Played:
    if not _runners:
        _runners.append(Runner(plan, scratch, lambda: _stopping.value))
    return _runners[0].play(option_set, number)
