"""Runs one command, and turns whatever goes wrong into a message and an exit status."""

import errno
import io
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import redirect_stderr

from game import __version__
from game.cli import commands
from game.cli.arguments import parsed
from game.cli.output import watching_output
from game.engine.saves.container import SaveError
from game.files.crashes import report, watching_threads
from game.files.home import working_folder
from game.files.problems import Problem, ScenarioError, Where, printable

UNEXPECTED_ERROR = 70
_LONGEST_SHOWN = 4000
_NO_WORKING_FOLDER = "The folder that Lanternfall was started in has been deleted. Go to another, and try again."
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)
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
    return _main(arguments) if sys.stderr else _without_terminal(arguments)


def _without_terminal(arguments: Sequence[str] | None) -> int:
    """A program built without a console has no streams, so what it would say of a failure goes in a window."""
    with redirect_stderr(io.StringIO()) as said:
        try:
            status = _main(arguments)
        except SystemExit as leaving:
            status = int(leaving.code or 0)
    if status and said.getvalue():
        from game.ui.crash import show_crash

        show_crash(said.getvalue().strip()[:_LONGEST_SHOWN])
    return status


def _main(arguments: Sequence[str] | None) -> int:
    status, leaving = 1, None
    with watching_output() as lost:
        try:
            status = _run(parsed(sys.argv[1:] if arguments is None else arguments))
        except SystemExit as error:  # after the help, or a mistake in the arguments
            leaving = error
    if leaving and (leaving.code or not lost):
        raise leaving
    return status or int(bool(lost))


def _run(given: Namespace) -> int:
    if given.run is not commands.version and working_folder() is None:
        return _refuse(_NO_WORKING_FOLDER)
    if given.tiled:
        from game.cli.tiled import write_for_tiled

        write_for_tiled()
    try:
        with watching_threads():
            status: int = given.run(given)
    except ScenarioError as error:
        return _refuse(*map(_worded, error.problems))
    except SaveError as error:
        return _refuse(str(error))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 1
    except Exception as error:
        return _failed(error)
    return status


def _refuse(*lines: str) -> int:
    print(*lines, sep="\n", file=sys.stderr)
    return 1


def _failed(error: Exception) -> int:
    """A library can meet a full disk or a deleted folder at any point, and that is no fault of the program."""
    if isinstance(error, OSError) and working_folder() is None:
        message, status = _NO_WORKING_FOLDER, 1
    elif isinstance(error, OSError) and error.errno in _NO_ROOM:
        message, status = printable(f"{error.filename or 'A file'} cannot be written: {error.strerror}"), 1
    else:
        message, status = report(error, __version__), UNEXPECTED_ERROR
    print(message, file=sys.stderr)
    # That module is imported only by the commands that open a window. With no terminal, `main` shows the message.
    if "game.ui.window" in sys.modules and sys.__stderr__:
        from game.ui.crash import show_crash

        show_crash(message)
    return status
