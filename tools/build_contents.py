"""Says what goes into the standalone program, and what stays out. build.spec reads it."""

import subprocess
import sys
import tomllib
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path, PurePath
from pkgutil import iter_modules

import PIL
import pygame
import yaml

from game.files.fonts.built_in import built_in_file
from game.files.pictures.lettering import FONTS
from game.ui.kit.text import font_file
from game.ui.kit.theme import Face

ROOT = Path(__file__).resolve().parent.parent

_PILLOW = [module.name for module in iter_modules(PIL.__path__)]
_PICTURE_READERS = ("Png", "JpegImage", "WebP", "Gif", "Bmp", "Tiff", "Tga")
LEFT_OUT_MODULES = [
    *("ssl", "_ssl", "_hashlib"),  # nothing is fetched, and hashlib has its own code without OpenSSL
    *("readline", "curses", "_curses", "sqlite3", "tkinter", "_uuid", "pydoc", "pydoc_data", "unittest"),
    *("numpy", "IPython", "attr", "setuptools", "pkg_resources", "pytest"),  # optional to some library
    *(f"PIL.{part}" for part in ("_avif", "_imagingft", "_imagingtk", "ImageTk", "ImageQt")),
    *("pygments", "markdown_it", "mdurl"),  # rich needs them only for code and Markdown
    *(f"PIL.{name}" for name in _PILLOW if name.endswith("ImagePlugin") and not name.startswith(_PICTURE_READERS)),
    *("pygame.docs", "pygame.examples", "pygame.tests"),
]
_LEFT_OUT_FILES = (
    "pygame/freesansbold.ttf",
    "pygame/*.dll",  # each is in the top folder too, and ctypes would load that SDL beside the one that pygame uses
    *("ucrtbase.dll", "api-ms-win-*.dll"),  # part of Windows since version 10
    *("libstdc++.so*", "libgcc_s.so*"),  # an old copy would stop the user's graphics and sound drivers from loading
)
_TEXTS = (".py", ".yaml", ".tmx", ".tsx", ".tx", ".json")


def is_wanted(destination: str) -> bool:
    return not any(fnmatch(PurePath(destination).as_posix(), pattern) for pattern in _LEFT_OUT_FILES)


def game_modules() -> list[str]:
    """All of them, since some are imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in _files(ROOT / "game") if path.suffix == ".py")
    return [".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__"]


def game_files() -> list[tuple[str, str]]:
    """Each file with its folder in the program: the data of the wheel less art sources, and the fonts in use."""
    places = wheel_files()
    unused = _art_sources(list(places))
    data = [(path, place.parent) for path, place in places.items() if path.suffix != ".py" and path not in unused]
    fonts = [
        (path, PurePath(*path.parts[-3:-1])) for path in sorted({*map(font_file, Face), *map(built_in_file, FONTS)})
    ]
    return [(str(path), str(folder)) for path, folder in data + fonts]


def wheel_files() -> dict[Path, PurePath]:
    """Where each file of the checkout lies once installed."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    folders = {"game": "game", **project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]}
    return {
        path: PurePath(place) / path.relative_to(ROOT / folder)
        for folder, place in folders.items()
        for path in _files(ROOT / folder)
    }


def strip_python(folder: Path) -> None:
    """A Python that was compiled on the spot has notes for debuggers, which would be a fifth of the archive."""
    if sys.platform == "linux":  # where PyInstaller needs binutils anyway
        for file in (*folder.glob("_internal/libpython*"), *folder.glob("_internal/**/lib-dynload/*.so")):
            subprocess.run(["strip", "--strip-debug", file], check=True)


def write_icon(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.image.load_sized_svg(ROOT / "sprites" / "ui" / "icon.svg", (256, 256)), path)
    return path


def _files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        hidden = path.name.startswith(".") or "__pycache__" in path.parts or path.suffix == ".tiled-session"
        if path.is_file() and not hidden:
            yield path


def _art_sources(files: list[Path]) -> set[Path]:
    """The lists of tile sheets, and those of their drawings that no rule, map or module names."""
    lists = {path for path in files if path.name == "sheets.yaml"}
    named = b"\n".join(path.read_bytes() for path in files if path.suffix in _TEXTS and path not in lists)
    drawings = {
        path.parent / tile
        for path in lists
        for sheet in yaml.safe_load(path.read_bytes()).values()
        for tile in sheet["tiles"]
    }
    return lists | {path for path in drawings if "/".join(path.parts[-2:]).encode() not in named}
