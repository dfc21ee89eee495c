"""Gives the memory of pictures back to the system. Left alone, glibc keeps their pages; other allocators do not."""

import ctypes
import gc
import sys
from contextlib import suppress

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3
"""Parameters of `mallopt`."""


def free_large_pictures_at_once() -> None:
    _glibc("mallopt", _MMAP_THRESHOLD, 2 << 20)
    _glibc("mallopt", _TRIM_THRESHOLD, 8 << 20)


def hold_memory() -> None:
    """Has the collector pass over all that is loaded now. Going through it would stall a frame for 50 ms."""
    gc.freeze()


def release_memory() -> None:
    gc.unfreeze()


def free_memory() -> None:
    """A scene's parts refer to each other, and Python does not see how large a picture is, so it would wait."""
    release_memory()
    free_recent_memory()


def free_recent_memory() -> None:
    """Of what has been made since `hold_memory`."""
    gc.collect()
    _glibc("malloc_trim", 0)


def _glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            getattr(ctypes.CDLL(None), function)(*arguments)
