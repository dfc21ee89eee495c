"""The rules, maps and pictures that a save carries, and the scenario made from them."""

import json
import posixpath
from functools import lru_cache
from weakref import WeakKeyDictionary

from game.engine.saves.container import MB, Cause, SaveError, expanded, squeezed
from game.engine.saves.header import parsed
from game.engine.saves.pictures import MOST_PICTURES, ROOM, TYPES
from game.files.content import MAX_FILE_BYTES, Content
from game.files.home import shipped_folder
from game.files.pictures.links import with_linked
from game.files.problems import ScenarioError, Where
from game.rules.library import load_from
from game.rules.scenario import Scenario

MOST_FILES = 5000

_BUNDLES: WeakKeyDictionary[Scenario, dict[bool, bytes]] = WeakKeyDictionary()
_PICTURES: WeakKeyDictionary[Scenario, dict[str, bytes]] = WeakKeyDictionary()


def bundle_of(scenario: Scenario, *, with_pictures: bool = True) -> bytes:
    bundles = _BUNDLES.setdefault(scenario, {})
    if with_pictures not in bundles:
        files = dict(sorted({**(own_pictures(scenario) if with_pictures else {}), **scenario.files}.items()))
        listing = json.dumps({name: len(data) for name, data in files.items()}).encode()
        _check_listing(len(files), len(listing))
        bundles[with_pictures] = squeezed("files", b"".join([listing, b"\n", *files.values()]))
    return bundles[with_pictures]


def own_pictures(scenario: Scenario) -> dict[str, bytes]:
    """With its sounds and fonts, as they were when the match was first saved."""
    if scenario not in _PICTURES:
        _PICTURES[scenario] = {
            name: data for name, data in _read_pictures(scenario).items() if name not in scenario.files
        }
    return _PICTURES[scenario]


def _read_pictures(scenario: Scenario) -> dict[str, bytes]:
    content, shipped = Content(scenario.content.folders, scenario.content.held), Content([shipped_folder()])
    found: dict[str, bytes] = {}
    room = ROOM

    def is_own(name: str) -> bool:
        return _is_inside(name) and (name in content.held or content.path(name) != shipped.path(name))

    for name in with_linked(content, filter(is_own, scenario.media)):
        if is_own(name):
            try:
                data = content.read(name, Where(name))
            except ScenarioError:
                continue
            content.used.clear()
            if len(data) <= room and len(found) < MOST_PICTURES and name.lower().endswith(TYPES):
                found[name] = data
                room -= len(data)
    return found


def _is_inside(name: str) -> bool:
    return name == posixpath.normpath(name) and name.split("/")[0] not in ("", "..") and not {":", "\0"} & set(name)


def _check_listing(files: int, size: int) -> None:
    if files > MOST_FILES or size > MB:
        raise SaveError(Cause.TOO_LARGE, f"its list of files is past the limit of {MOST_FILES:,} names or 1 MB")


def files_of(bundle: bytes) -> dict[str, bytes]:
    whole = expanded("files", bundle)
    start = whole.find(b"\n") + 1
    _check_listing(0, start - 1)
    listing = parsed(whole[:start], "its list of files")
    if type(listing) is not dict or any(type(n) is not int or not 0 <= n <= MAX_FILE_BYTES for n in listing.values()):
        raise SaveError(Cause.DAMAGED, "its list of files cannot be read")
    _check_listing(len(listing), 0)
    if start + sum(listing.values()) != len(whole):
        raise SaveError(Cause.DAMAGED, "its files are not of the sizes that it lists")
    files = {}
    for name, size in listing.items():
        if not _is_inside(name):
            raise SaveError(Cause.DAMAGED, f'its file "{name[:100]}" is outside any content folder')
        files[name] = whole[start : start + size]
        start += size
    return files


@lru_cache(maxsize=2)
def scenario_of(
    bundle: bytes, folder: str, shared: tuple[tuple[str, bytes], ...] = (), board: object = None, lesson: str = ""
) -> Scenario:
    """Compiling is most of the work of loading, so saves with the same rules share the result."""
    files = {name: data for name, data in shared if _is_inside(name)} | files_of(bundle)
    if f"{folder}/scenario.yaml" not in files or (lesson and lesson not in files):
        raise SaveError(Cause.DAMAGED, "its rules are missing")
    try:
        scenario = load_from(Content([shipped_folder()], files), folder, board=board, pictures=False, lesson=lesson)
    except ScenarioError as error:
        newer = any(problem.message.endswith("update Lanternfall") for problem in error.problems)
        raise SaveError(
            Cause.NEWER if newer else Cause.DAMAGED, f"its rules do not load: {error.problems[0]}"
        ) from error
    return scenario
