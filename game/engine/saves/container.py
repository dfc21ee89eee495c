"""The bytes of a save: a line with the format number, a table of parts, and the parts. See docs/saves.md."""

import os
import re
import stat
import struct
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from game.files.problems import printable
from game.files.writing import write_whole

FORMAT = 2
SUFFIX = ".lantern"
MB = 1024 * 1024
_MAGIC = b"Lanternfall save "
_FIRST_LINE = re.compile(re.escape(_MAGIC) + rb"([1-9][0-9]{0,8})\n")
_PARTS: dict[int, tuple[str, ...]] = {1: ("header", "picture", "files", "history")}
_PARTS[2] = (*_PARTS[1], "position", "shared")
"""For each format, in the order of the file and of its table."""


class Parts(NamedTuple):
    header: bytes
    picture: bytes = b""
    files: bytes = b""
    history: bytes = b""
    position: bytes = b""
    shared: bytes = b""
    format: int = FORMAT


LARGEST = {"header": 1 * MB, "picture": 4 * MB, "files": 64 * MB, "history": 32 * MB}
LARGEST |= {"position": 16 * MB, "shared": 2 * MB}
"""For each part, both as stored and once expanded."""


class Cause(StrEnum):
    UNREADABLE = "cannot be read"
    UNWRITABLE = "cannot be written"
    FOREIGN = "is not a Lanternfall save"
    NEWER = "is from a newer version of Lanternfall"
    CUT = "is cut short"
    DAMAGED = "is damaged"
    TOO_LARGE = "is too large"


class SaveError(Exception):
    """A save cannot be read or written. The message names the file and the cause."""

    def __init__(self, cause: Cause, detail: str = "", path: object = "the save") -> None:
        super().__init__(cause, detail, path)
        self.cause, self.detail, self.path = cause, detail, path

    def __str__(self) -> str:
        return printable(f"{self.path} {self.cause}{': ' if self.detail else ''}{self.detail[:2000]}")


def check_size(part: str, size: int) -> None:
    if size > LARGEST[part]:
        raise SaveError(Cause.TOO_LARGE, f'the part "{part}" is past the limit of {LARGEST[part] // MB} MB')


def squeezed(part: str, data: bytes) -> bytes:
    check_size(part, len(data))
    return zlib.compress(data)


def expanded(part: str, data: bytes | memoryview) -> bytes:
    stream = zlib.decompressobj()
    try:
        whole = stream.decompress(data, LARGEST[part] + 1)
    except zlib.error:
        whole = b""
    check_size(part, len(whole))
    if not stream.eof:
        raise SaveError(Cause.DAMAGED, f'the part "{part}" cannot be expanded')
    return whole


def packed(parts: Parts) -> bytes:
    stored = {name: getattr(parts, name) for name in _PARTS[parts.format]}
    for name, part in stored.items():
        check_size(name, len(part))
    table = b"".join(struct.pack(">2I", len(part), zlib.crc32(part)) for part in stored.values())
    return b"".join([_MAGIC, b"%d\n" % parts.format, table, zlib.crc32(table).to_bytes(4), *stored.values()])


@contextmanager
def file_at(given: object, cause: Cause) -> Iterator[Path]:
    """A SaveError of the block then names that file. `cause` is for something that is no path."""
    if not isinstance(given, str | os.PathLike):
        raise SaveError(cause, "that is not a path", repr(given))
    path = Path(os.fsdecode(given))
    try:
        yield path
    except SaveError as error:
        raise SaveError(error.cause, error.detail, path) from error


def is_save(path: Path) -> bool:
    """By its name, or else by its first bytes."""
    try:
        if path.suffix.lower() == SUFFIX or not path.is_file():
            return path.suffix.lower() == SUFFIX and not path.is_dir()
        with path.open("rb") as file:
            return file.read(len(_MAGIC)) == _MAGIC
    except (OSError, ValueError):
        return False


def write_parts(path: Path, parts: Parts) -> None:
    try:
        write_whole(path, packed(parts))
    except (OSError, ValueError) as error:
        raise SaveError(Cause.UNWRITABLE, reason(error)) from error


def read_parts(path: Path, wanted: Collection[str] = Parts._fields) -> Parts:
    """The other parts are left empty, and not read."""
    parts = {"header": b""}
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise SaveError(Cause.FOREIGN, "it is not an ordinary file")
        with path.open("rb") as file:
            format = _format(file.readline(len(_MAGIC) + 10))
            names = _PARTS[format]
            table = _table(names, file.read(8 * len(names) + 4), os.fstat(file.fileno()).st_size - file.tell())
            for name, (length, check) in zip(names, table, strict=True):
                if name not in wanted:
                    file.seek(length, os.SEEK_CUR)
                    continue
                parts[name] = file.read(length)
                if zlib.crc32(parts[name]) != check:
                    raise SaveError(Cause.DAMAGED, f'the part "{name}" does not match its checksum')
    except (OSError, ValueError) as error:
        raise SaveError(Cause.UNREADABLE, reason(error)) from error
    return Parts(**parts, format=format)


def reason(error: Exception) -> str:
    text = getattr(error, "strerror", None) or str(error)
    return text[:1].lower() + text[1:]


def _format(line: bytes) -> int:
    if found := _FIRST_LINE.fullmatch(line):
        if int(found[1]) > FORMAT:
            raise SaveError(Cause.NEWER, f"it has format {int(found[1])}, and this reads {FORMAT}; update to open it")
        return int(found[1])
    if any((_MAGIC + b"%d" % format).startswith(line) for format in _PARTS):
        raise SaveError(Cause.CUT, "it ends in its first line" if line else "it is empty")
    if line.startswith(_MAGIC):
        raise SaveError(Cause.DAMAGED, "its format number cannot be read; was it copied as text?")
    raise SaveError(Cause.FOREIGN)


def _table(names: tuple[str, ...], data: bytes, rest: int) -> list[tuple[int, int]]:
    """The length and CRC-32 of each part. The table's own CRC-32 follows it."""
    if len(data) < 8 * len(names) + 4:
        raise SaveError(Cause.CUT, "it ends in its table of parts")
    if zlib.crc32(data[:-4]) != int.from_bytes(data[-4:]):
        raise SaveError(Cause.DAMAGED, "its table of parts does not match its checksum")
    numbers = struct.unpack(f">{2 * len(names)}I", data[:-4])
    lengths = numbers[::2]
    for name, length in zip(names, lengths, strict=True):
        check_size(name, length)
    if rest < sum(lengths):
        raise SaveError(Cause.CUT, f"its last {sum(lengths) - rest:,} bytes are missing")
    if rest > sum(lengths):
        raise SaveError(Cause.DAMAGED, f"it has {rest - sum(lengths):,} bytes too many")
    return list(zip(lengths, numbers[1::2], strict=True))
