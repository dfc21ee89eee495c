"""Runs one command, and turns whatever goes wrong into a message and an exit status."""

import os
import sys
from collections.abc import Sequence

from game import __version__
from game.cli.arguments import command_line
from game.engine.saves.container import SaveError
from game.files.crashes import report, watching_threads
from game.files.problems import Problem, ScenarioError, Where, printable

UNEXPECTED_ERROR = 70
_WITH_LINES = (".yaml", ".yml", ".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", ".json", ".xml", ".tiled-project")


def _worded(problem: Problem) -> str:
    """An argument, a folder or a pack has no lines to point at."""
    name = problem.where.file
    if problem.warning or problem.where != Where(name) or name.lower().endswith(_WITH_LINES):
        return str(problem)
    return printable(f"{name}: {problem.message}")


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            # Windows would write a redirected stream in its old code page, which garbles names and JSON.
            reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="backslashreplace")
    given = command_line().parse_args(arguments)
    try:
        with watching_threads():
            status: int = given.run(given)
    except ScenarioError as error:
        print(*map(_worded, error.problems), sep="\n", file=sys.stderr)
        return 1
    except SaveError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        message = report(error, __version__)
        print(message, file=sys.stderr)
        if window := sys.modules.get("game.ui.crash"):  # imported only by the commands that open a window
            window.show_crash(message)
        return UNEXPECTED_ERROR
    return status
