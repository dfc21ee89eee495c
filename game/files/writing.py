"""The only place that writes files. Each is replaced whole or not at all, through a full disk or a power cut."""

import errno
import os
import shutil
import stat
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from game.files.names import is_side_file
from game.files.problems import ScenarioError, Where

DRAFT = ".part"
LOCK_SECONDS = 3
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)
"""What a network drive says that has none. Any other failure counts as a lock that is held: Wine gives no cause."""
_PAUSES = (0.01, 0.05, 0.2, 0.5) if os.name == "nt" else ()
"""Windows cannot replace a file while a virus scanner or an indexer has it open, which is seldom for long."""


def write_whole(path: Path, data: bytes) -> None:
    """Raises OSError, and then the old file is as it was."""
    write_together({path: data})


def write_together(files: Mapping[Path, bytes]) -> None:
    """No file is replaced until all are on the disk. Raises OSError."""
    drafts: dict[Path, Path] = {}
    try:
        for given, data in files.items():
            path = Path(os.path.realpath(given))
            mode = _mode_to_keep(path)
            drafts[path] = _draft_in(path.parent)
            _write_new(drafts[path], data, mode)
        for path, draft in drafts.items():
            _replace(draft, path)
    except BaseException:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
        raise
    for folder in {path.parent for path in drafts}:
        _sync(folder)


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """`folder` must be new or empty, and stays so if this raises OSError."""
    if not folder.exists():
        with _drafted(folder.absolute().parent, files) as draft:
            _replace(draft, folder)
        _sync(folder.parent)
        return
    if not folder.is_dir() or not all(_is_draft(entry) or is_side_file(entry.name) for entry in folder.iterdir()):
        raise ScenarioError.at(Where(str(folder)), "this is there already; choose a new or empty folder")
    # It may be someone's working folder, or a disk of its own, so it is filled from within and not replaced.
    with _drafted(folder, files) as draft:
        names = [entry.name for entry in draft.iterdir()]
        try:
            for name in names:
                _replace(draft / name, folder / name)
        except BaseException:
            for name in names:
                with suppress(OSError):
                    (folder / name).rename(draft / name)
            raise
    _sync(folder)


def replace_folder(folder: Path, files: Mapping[str, bytes], aside: Path) -> None:
    """Once all the files are on the disk, the old folder moves to `aside`. Raises OSError, and then it stays."""
    with _drafted(folder.parent, files) as draft:
        _replace(folder, aside)
        try:
            _replace(draft, folder)
        except BaseException:
            _replace(aside, folder)
            raise
    _sync(folder.parent)


def set_aside(path: Path) -> Path:
    """Gives a file that cannot be used a name that no other has. Raises OSError."""
    names = (path.with_name(f"{path.stem}-old-{number}{path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other processes out of their own such block. The system frees the lock if ours dies. Raises OSError."""
    with path.with_name(f".{path.name}.lock").open("ab") as file:
        deadline = time.monotonic() + LOCK_SECONDS
        while not _took_lock(file.fileno()):
            if time.monotonic() > deadline:
                raise OSError(errno.EBUSY, "another window is using it")
            time.sleep(0.005)
        yield


def _took_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno in _NO_LOCKS
    return True


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Words a failure of the block for the user, as a ScenarioError."""
    try:
        yield
    except OSError as error:
        in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
        cause = "there is a file where a folder should be" if in_the_way else error.strerror or error
        raise ScenarioError.at(Where(str(path)), f"this cannot be written: {cause}") from error


@contextmanager
def _drafted(parent: Path, files: Mapping[str, bytes]) -> Iterator[Path]:
    draft = _draft_in(parent)
    try:
        draft.mkdir(parents=True)
        for name, data in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            _write_new(draft / name, data)
        yield draft
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _draft_in(folder: Path) -> Path:
    return folder / f".{os.urandom(8).hex()}{DRAFT}"


def _is_draft(path: Path) -> bool:
    return path.name.startswith(".") and path.suffix == DRAFT


def _mode_to_keep(path: Path) -> int | None:
    """A file that takes another's place would otherwise undo that one's privacy, or its being read-only."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    if not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    return stat.S_IMODE(mode)


def _write_new(path: Path, data: bytes, mode: int | None = None) -> None:
    with path.open("xb") as file:
        if mode is not None:
            with suppress(OSError):  # a memory stick has no permissions
                path.chmod(mode)
        file.write(data)
        file.flush()
        _flush(file.fileno())


def _flush(descriptor: int) -> None:
    """On macOS, `fsync` leaves the data in the drive's own cache. Some of its disks can do no better."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _replace(source: Path, path: Path) -> None:
    for pause in _PAUSES:
        try:
            source.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    try:
        source.replace(path)
    except PermissionError as error:
        if not _PAUSES:
            raise
        raise PermissionError(error.errno, "another program may have it open", str(path)) from error


def _sync(folder: Path) -> None:
    """A new name is durable once its folder is. Windows, and some network drives, cannot open a folder for this."""
    with suppress(OSError):
        opened = os.open(folder, os.O_RDONLY)
        try:
            _flush(opened)
        finally:
            os.close(opened)
