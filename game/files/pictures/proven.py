"""Knows the shipped SVGs, byte for byte, that SDL's small reader draws as resvg does.

That reader is up to three times as quick, and lets other threads run. `python -m tools.compare_art` writes the list.
"""

from functools import cache
from hashlib import blake2b
from pathlib import Path

LIST = Path(__file__).with_name("proven.txt")


def digest(data: bytes) -> str:
    """The same with either kind of line end, which git may change."""
    return blake2b(data.replace(b"\r\n", b"\n"), digest_size=8).hexdigest()


@cache
def _listed() -> frozenset[str]:
    return frozenset(LIST.read_text(encoding="ascii").split())


def is_proven(data: bytes) -> bool:
    return digest(data) in _listed()
