"""Gives the memory of a finished match back to the system."""

import gc
import sys
from contextlib import suppress


def free_memory() -> None:
    """A scene's parts refer to each other, and Python does not see how large a picture is, so it would wait."""
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        # Only glibc has this, and only glibc keeps the pages of freed pictures.
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
