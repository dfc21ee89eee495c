"""Installs, updates, lists and removes packs, each in its own folder among the user's games."""

import json
import secrets
import shutil
import zlib
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from game.files.home import home_folder
from game.files.names import composed, is_side_file
from game.files.problems import ScenarioError, Where, suggestion
from game.files.writing import replace_folder, write_folder, writing_to
from game.studio.making.belongings import Files, scenario_ids
from game.studio.making.games import taken_ids
from game.studio.making.tiled_project import tiled_project
from game.studio.packs.archive import FORMAT, MANIFEST, Pack, read_archive, read_manifest
from game.studio.packs.packing import described


def _folder(id: str) -> Path:
    return home_folder() / "games" / id


def installed_packs() -> dict[str, Pack]:
    """By id. A designer's own folders are not among them."""
    packs = {}
    for manifest in sorted((home_folder() / "games").glob(f"*/{MANIFEST}")):
        with suppress(OSError, ScenarioError):
            if (pack := read_manifest(manifest.read_bytes(), Where(str(manifest)))).id == manifest.parent.name:
                packs[pack.id] = pack
    return packs


def _opened(path: Path) -> tuple[Pack, Files]:
    claimed, files = read_archive(path)
    pack = described(claimed.id, files, Where(str(path)))
    ours = _folder(pack.id) if pack.id in installed_packs() else None
    for id in scenario_ids(files):
        if (other := taken_ids().get(id.lower())) and other.parent.parent != ours:
            raise ScenarioError.at(Where(str(path)), f'the game in {other} has the id "{id}" already; rename it first')
    return pack, files


def inspect_pack(path: Path) -> Pack:
    """What a pack holds, once it is known that it could be installed. Nothing is written."""
    return _opened(path)[0]


def install_pack(path: Path, *, update: bool = False) -> tuple[Pack, Path | None]:
    """Gives the pack, and where the old version was kept if the user had edited it."""
    pack, files = _opened(path)
    folder, old = _folder(pack.id), installed_packs().get(pack.id)
    if old and not update:
        message = f"{old.title} is installed already; to replace it with {pack.version or 'this one'}, add --update"
        raise ScenarioError.at(Where(str(path)), message)
    files |= {name: tiled_project(data) for name, data in files.items() if name.endswith(".tiled-project")}
    sums = {name: zlib.crc32(data) for name, data in files.items()}
    files[MANIFEST] = json.dumps({"format": FORMAT, **asdict(pack), "files": sums}, indent=2).encode()
    with writing_to(folder):
        if old is None:
            write_folder(folder, files)
            return pack, None
        replace_folder(folder, files, aside := _beside(folder))
    return pack, _discard(aside, pack.id)


def remove_pack(id: str) -> Path | None:
    """Gives where its folder was kept, if the user had edited it. Saves still open, as each holds its own rules."""
    if id not in (packs := installed_packs()):
        raise ScenarioError.at(Where(id), f"no pack of this id is installed{suggestion(id, packs)}")
    return _discard(_set_aside(_folder(id)), id)


def _beside(folder: Path) -> Path:
    return folder.with_name(f".old-{secrets.token_hex(4)}")


def _set_aside(folder: Path) -> Path:
    try:
        return folder.rename(_beside(folder))
    except OSError as error:
        raise ScenarioError.at(
            Where(str(folder)), f"this cannot be moved: {error.strerror}; close its files"
        ) from error


def _discard(folder: Path, id: str) -> Path | None:
    if _untouched(folder):
        shutil.rmtree(folder, ignore_errors=True)
        return None
    kept = home_folder() / "edited packs" / f"{id}-{secrets.token_hex(2)}"
    try:
        kept.parent.mkdir(exist_ok=True)
        return folder.rename(kept)
    except OSError:
        return folder


def _untouched(folder: Path) -> bool:
    try:
        paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
        listed = json.loads(paths.pop(MANIFEST).read_bytes())["files"]
        sums = {composed(name): zlib.crc32(path.read_bytes()) for name, path in paths.items() if not is_side_file(name)}
        return sums == {composed(name): listed[name] for name in listed}
    except (OSError, ValueError, LookupError, TypeError):
        return False
