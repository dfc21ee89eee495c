"""Gathers the licence of everything in the standalone program, and stops the build if one is unknown.

Python packages bring their own. Most native libraries come without, so tools/licences/ keeps theirs, as published in
pygame-ce's source archive, in Debian's packages or by the library itself.
"""

import json
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path, PurePath
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
KEPT = ROOT / "tools" / "licences"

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
    "webpmux": "webp",
    "z": "zlib",
    "zlib1": "zlib",
}
_COVERED = {
    r"python\d*": "python.txt",
    r"vcruntime\w*|msvcp\w*": "native/microsoft.txt",
    "lcms2|openjp2|xau|xcb": "pillow/LICENSE",
}
_ONLY_FOR_COMPILING = {"unicode-ident"}
_LIBRARY = re.compile(r"(?:lib)?(\w+).*\.(?:dll|dylib|so(?:\.[\d.]+)?)")
_NOTICE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)

_INTRODUCTION = """\
Lanternfall is distributed with the software and fonts below, unchanged. Each is under its own licence.

Those under the GNU LGPL can be replaced: pytmx, pygame and bidi are plain folders in _internal, and each native library
is a separate file there. The source of a Python package is published under the name and version given here. That of
pygame-ce also says where its native libraries come from (buildconfig/). The folder `native` also has the licences of
libraries that are linked into other files, such as HarfBuzz, and of the Rust libraries that a `parts.txt` lists.

Portions of this software are copyright (c) The FreeType Project (www.freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group.
"""


def write_licences(folder: Path, bundled: Iterable[tuple[str, str, str]]) -> None:
    """`bundled` is PyInstaller's table: the name in the program, the source and the kind of each item."""
    entries = list(bundled)
    shutil.copytree(KEPT, folder / "native")  # all of them: some are linked into other files
    shutil.copyfile(_python_licence(), folder / "python.txt")
    lines = [_INTRODUCTION, f"Python {sys.version.split()[0]}: python.txt"]
    for package in packages_of(source for _, source, _ in entries):
        _copy_notices(package, folder / package.name)
        lines.append(f"{package.name} {package.version}: {package.name}/")
    for name in sorted({PurePath(name).name for name, _, _ in entries}):
        if licence := native_licence(name):
            if not (folder / licence).is_file():
                raise SystemExit(f"The program would bundle {name}, but not its licence, {licence}.")
            lines.append(f"{name}: {licence}")
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def packages_of(sources: Iterable[str]) -> list[Distribution]:
    """Those that the files come from. Any other file must be ours, Python's own, or a native library."""
    owners = {Path(file.locate()): package for package in distributions() for file in package.files or []}
    found = {}
    # A link has its target for a source, and a namespace package has "-".
    for source in filter(Path.is_absolute, map(Path, sources)):
        if package := owners.get(source):
            found[package.name] = package
        elif not (_is_ours_or_pythons(source) or native_licence(source.name)):
            raise SystemExit(f"The program would bundle {source}, which is in no package, so its licence is unknown.")
    return sorted(found.values(), key=lambda package: package.name.lower())


def _is_ours_or_pythons(path: Path) -> bool:
    return "site-packages" not in path.parts and (path.is_relative_to(ROOT) or path.is_relative_to(sys.base_prefix))


def native_licence(file: str) -> str | None:
    """Where its text is. None for a file that is not a library of its own, such as a package's compiled module."""
    match = _LIBRARY.fullmatch(file.lower())
    if match is None or ".cpython-" in file or ".abi3." in file:
        return None
    for names, licence in _COVERED.items():
        if re.fullmatch(names, match[1]):
            return licence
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
    bills = (json.loads(file.read_binary()) for file in package.files or [] if file.parent.name == "sboms")
    if parts := [line for bill in bills for line in rust_parts(bill.get("components", []))]:
        (folder / "parts.txt").write_text("\n".join(parts) + "\n", encoding="utf-8")


def rust_parts(components: list[dict[str, Any]]) -> Iterator[str]:
    """A line for each Rust library in a wheel's bill of materials. The wheel's own licence does not cover them."""
    for part in components:
        name = part["name"]
        if (
            part.get("purl", "").startswith("pkg:cargo/")
            and part.get("scope") != "excluded"
            and name not in _ONLY_FOR_COMPILING
        ):
            terms = " AND ".join(licence.get("expression", "?") for licence in part.get("licenses", []))
            choices = (f"{choice.lower()}.txt" for choice in terms.removesuffix(" WITH LLVM-exception").split(" OR "))
            kept = next((choice for choice in choices if (KEPT / choice).is_file()), None)
            if kept is None or " AND " in terms:
                raise SystemExit(f'The program would bundle {name}. {KEPT} lacks its licence, "{terms}".')
            yield f"{name} {part['version']}, by {part.get('author', 'its contributors')} ({terms}): ../native/{kept}"


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder) / "LICENSE.txt").is_file():
            return path
    raise SystemExit("This Python has no LICENSE.txt to bundle. Build with one from python.org.")
