"""Suits a command's output to Tiled, which lists only standard error among its Issues."""

import locale
import os
import subprocess
import sys
from pathlib import Path


def started_by_tiled() -> bool:
    """For the projects of the first release, whose command does not say so. It cannot tell on Windows."""
    if sys.stdout is None or sys.stdout.isatty():
        return False
    try:
        name = Path(_parent_program().strip()).name.lower()
    except (OSError, ValueError, subprocess.SubprocessError):
        return False
    return name == "tiled"


def write_for_tiled() -> None:
    """On Windows, Tiled reads a command's output in the local code page."""
    for stream in (sys.stdout, sys.stderr):
        if sys.platform == "win32" and (reconfigure := getattr(stream, "reconfigure", None)):
            reconfigure(encoding=locale.getencoding(), errors="backslashreplace")


def _parent_program() -> str:
    if sys.platform == "win32":
        return ""
    elif sys.platform == "linux":  # noqa: RET505  (mypy needs the branches)
        return Path(f"/proc/{os.getppid()}/comm").read_text(encoding="utf-8")
    else:
        command = ["ps", "-o", "comm=", "-p", str(os.getppid())]
        return subprocess.run(command, capture_output=True, text=True, timeout=2, check=True).stdout
