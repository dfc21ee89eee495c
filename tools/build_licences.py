"""Gathers the licence of everything in the standalone program, and stops the build if one is unknown.

Python packages bring their own. Native libraries come without, so tools/licences/ keeps theirs, as published in
pygame-ce's source archive, in Debian's packages or by the library itself.
"""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path, PurePath

KEPT = Path(__file__).resolve().parent / "licences"

_KEPT_NAMES = {
    "asound": "alsa",
    "brotlicommon": "brotli",
    "brotlidec": "brotli",
    "bz2": "bzip2",
    "ogg": "ogg-vorbis",
    "png16": "png",
    "sharpyuv": "webp",
    "vorbis": "ogg-vorbis",
    "vorbisenc": "ogg-vorbis",
    "vorbisfile": "ogg-vorbis",
    "webpdemux": "webp",
    "z": "zlib",
    "zlib1": "zlib",
}
_WITH_PYTHON = re.compile(r"python\d*|vcruntime\w*|msvcp\w*|ucrtbase|api")
_LIBRARY = re.compile(r"(?:lib)?(\w+).*\.(?:dll|dylib|so(?:\.[\d.]+)?)")
_NOTICE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)

_INTRODUCTION = """\
Lanternfall is distributed with the software and fonts below, unchanged. Each is under its own licence.

Those under the GNU LGPL can be replaced: pytmx, pygame and bidi are plain folders in _internal, and each native library
is a separate file there. The source of a Python package is published under the name and version given here. That of
pygame-ce also says where its native libraries come from (buildconfig/).

Portions of this software are copyright (c) The FreeType Project (www.freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group.
"""


def write_licences(folder: Path, bundled: Iterable[tuple[str, str, str]]) -> None:
    """`bundled` is PyInstaller's table: the name in the program, the source and the kind of each item."""
    entries = list(bundled)
    shutil.copytree(KEPT, folder / "native")  # all of them: some are linked into other files
    shutil.copyfile(_python_licence(), folder / "python.txt")
    lines = [_INTRODUCTION, f"Python {sys.version.split()[0]}: python.txt"]
    owners = packages_distributions()
    tops = {re.split(r"[./\\]", name)[0] for name, _, _ in entries} - {"game", "tools"}
    for name in sorted({"pyinstaller"} | {owner for top in tops for owner in owners.get(top, [])}, key=str.lower):
        package = distribution(name)
        _copy_notices(package, folder / name)
        lines.append(f"{name} {package.version}: {name}/")
    libraries = {PurePath(name).name for name, _, kind in entries if kind == "BINARY"}
    lines += [f"{name}: {licence}" for name in sorted(libraries) if (licence := native_licence(name))]
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def native_licence(file: str) -> str | None:
    """Where its text is. None for a file that is not a library of its own, such as a package's compiled module."""
    match = _LIBRARY.fullmatch(file.lower())
    if match is None or ".cpython-" in file or ".abi3." in file:
        return None
    if _WITH_PYTHON.fullmatch(match[1]):
        return "python.txt"
    name = f"{_KEPT_NAMES.get(match[1], match[1])}.txt"
    if not (KEPT / name).is_file():
        raise SystemExit(f"The program would bundle {file}. Add its licence as {KEPT / name}, or leave it out.")
    return f"native/{name}"


def _copy_notices(package: Distribution, folder: Path) -> None:
    notices = [file for file in package.files or [] if _NOTICE.search(file.name) and file.suffix not in (".py", ".pyc")]
    if not notices:
        raise SystemExit(f"The program would bundle {package.name}, which has no licence file.")
    folder.mkdir()
    for notice in notices:
        with (folder / notice.name).open("ab") as file:  # two may share a name
            file.write(notice.read_binary())


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder) / "LICENSE.txt").is_file():
            return path
    raise SystemExit("This Python has no LICENSE.txt to bundle. Build with one from python.org.")
