"""The pack file: a zip of a content folder, with `pack.json` to say what it holds."""

import io
import json
import re
import stat
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, fields
from pathlib import Path, PurePosixPath

from game.files.content import MAX_FILE_BYTES
from game.files.names import composed, is_device
from game.files.problems import ScenarioError, Where
from game.studio.packs.rezipped import respelt, unwrapped

ENDING = ".lfpack"
FORMAT = 1
MANIFEST = "pack.json"
MOST_BYTES = 200 << 20
MOST_FILES = 5000
_KINDS = (
    ".yaml .csv .tsv .tmx .tsx .tx .tmj .tsj .tj .json .xml .tiled-project .png .jpg .jpeg .svg .webp .gif .bmp .tga"
    " .tif .tiff .ogg .wav .ttf .otf .ttc .txt .md"
)
_UNFIT_PART = re.compile(r'^\.|[. ]$|[\x00-\x1f\x7f<>:"\\|?*]|^$')
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)


@dataclass(frozen=True)
class Pack:
    id: str
    name: str
    author: str
    version: str

    @property
    def title(self) -> str:
        return f'"{self.name}" {self.version}'.rstrip()


def check_entries(entries: Iterable[tuple[str, int]], where: Where) -> None:
    """Refuses names and sizes that a pack may not hold. Every name must mean one file inside it, on any computer."""
    files: set[str] = set()
    folders: set[str] = set()
    total = 0
    for name, size in entries:
        parts, key = name.split("/"), composed(name).lower()
        above = {folder.as_posix() for folder in PurePosixPath(key[:300]).parents}
        problem = None
        if ".." in re.split(r"[/\\]", name) or re.match(r"[/\\]|\w:", name):
            problem = "leads outside the game's folder"
        elif len(name.encode(errors="replace")) > 200 or any(_UNFIT_PART.search(p) or is_device(p) for p in parts):
            problem = "is a name that some computers cannot use"
        elif PurePosixPath(key).suffix not in _KINDS.split():
            problem = f"is not of a kind that a pack holds ({_KINDS})"
        elif key in files or key in folders or above & files:
            problem = "clashes with another name, perhaps in other letter case"
        elif size > MAX_FILE_BYTES:
            problem = f"is larger than the limit of {MAX_FILE_BYTES >> 20} MB"
        if problem:
            raise ScenarioError.at(where, f'"{name[:200]}" {problem}')
        files.add(key)
        folders |= above
        if (total := total + size) > MOST_BYTES or len(files) > MOST_FILES:
            raise ScenarioError.at(where, f"a pack holds at most {MOST_FILES:,} files and {MOST_BYTES >> 20} MB")


def archive_of(pack: Pack, files: Mapping[str, bytes]) -> bytes:
    """The same game gives the same bytes on any day."""
    data = io.BytesIO()
    manifest = json.dumps({"format": FORMAT, **asdict(pack), "files": sorted(files)}, indent=2).encode()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in [(MANIFEST, manifest), *sorted(files.items())]:
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def read_manifest(data: bytes, where: Where) -> Pack:
    try:
        record = json.loads(data)
        if record["format"] > FORMAT:
            raise ScenarioError.at(where, "this pack was made by a later version; update Lanternfall")
        return Pack(*(str(record[field.name]) for field in fields(Pack)))
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise ScenarioError.at(where, f"this is not a pack: its {MANIFEST} is missing or damaged") from error


def read_archive(path: Path) -> tuple[Pack, dict[str, bytes]]:
    where = Where(str(path))
    try:
        if not stat.S_ISREG((status := path.stat()).st_mode):
            raise ScenarioError.at(where, f'this is not a file; a pack is one file, ending in "{ENDING}"')
        if status.st_size > MOST_BYTES:
            raise ScenarioError.at(where, f"this is larger than a pack's limit of {MOST_BYTES >> 20} MB")
        with zipfile.ZipFile(path) as archive:
            entries = unwrapped(archive, MANIFEST)
            check_entries(((name, entry.file_size) for name, entry in entries if name == MANIFEST), where)
            manifest = next((_read(archive, entry, where) for name, entry in entries if name == MANIFEST), b"")
            pack, listed = read_manifest(manifest, where), json.loads(manifest).get("files")
            names = [str(name) for name in listed] if isinstance(listed, list | dict) else None
            entries = respelt(entries, names or ())
            check_entries(((name, entry.file_size) for name, entry in entries), where)
            files = {name: _read(archive, entry, where) for name, entry in entries if name != MANIFEST}
    except OSError as error:
        raise ScenarioError.at(where, f"this cannot be read: {error.strerror or error}") from error
    except _DAMAGE as error:
        raise ScenarioError.at(where, "this is not a pack, or it is damaged; get the file again") from error
    # A zip whose directory is damaged may simply seem shorter.
    if names is None or not all(name in files for name in names):
        raise ScenarioError.at(where, "this pack has lost some of its files; get it again")
    return pack, files


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, where: Where) -> bytes:
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise ScenarioError.at(where, f'"{entry.filename}" is a link, which may lead outside the game\'s folder')
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile  # Only these two unpack no more than is asked for.
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)
