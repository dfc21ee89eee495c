"""Gives back their own names to the files of a pack that was unzipped and then zipped by another program."""

import zipfile
from collections.abc import Iterable
from contextlib import suppress

from game.files.names import composed, is_side_file

_SAYS_UTF_8 = 0x800
_CODE_PAGES = "utf-8 cp437 cp850 cp852 cp866 cp737 cp857 cp775 cp862 cp720 cp874 cp1258 cp932 cp936 cp949 cp950"
"""Finder writes UTF-8 without saying so, and Explorer the code page of the computer's language."""

Entries = list[tuple[str, zipfile.ZipInfo]]


def unwrapped(archive: zipfile.ZipFile, manifest: str) -> Entries:
    """The files, without side files or the folders that wrap the manifest and all else."""
    named = [(entry.filename.replace("\\", "/"), entry) for entry in archive.infolist()]
    named = [(name, entry) for name, entry in named if not name.endswith("/") and not is_side_file(name)]
    wrappers = [name.removesuffix(manifest) for name, _ in named if name.rpartition("/")[2] == manifest]
    wrapper = min(wrappers, key=len, default="")
    if all(name.startswith(wrapper) for name, _ in named):
        return [(name.removeprefix(wrapper), entry) for name, entry in named]
    return named


def respelt(named: Entries, listed: Iterable[str]) -> Entries:
    """Each name as the manifest lists it, however its letters were stored."""
    own = {composed(name): name for name in listed}
    return [(_own_name(name, entry, own), entry) for name, entry in named]


def _own_name(name: str, entry: zipfile.ZipInfo, own: dict[str, str]) -> str:
    readings = []
    if not name.isascii() and not entry.flag_bits & _SAYS_UTF_8:
        for page in _CODE_PAGES.split():
            with suppress(UnicodeError):
                # The second byte of a Japanese or Chinese letter may be that of a backslash.
                stored = entry.orig_filename[-len(name) :].encode("cp437")
                readings.append(stored.decode(page).replace("\\", "/"))
    readings.append(name)
    return next((own[key] for key in map(composed, readings) if key in own), readings[0])
