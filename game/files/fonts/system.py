"""Finds a font on this computer that has a letter. It reads the usual folders, so it needs no fontconfig."""

import os
import re
import sys
import unicodedata
from functools import cache, lru_cache
from itertools import groupby, islice
from pathlib import Path

from game.files.fonts.letters import is_wide
from game.files.fonts.own import FONT_TYPES
from game.files.fonts.typeface import Typeface, nearest

MOST_FOLDERS = 2000

_EAST_ASIAN = {
    "zh-Hans": "notosanscjksc notosanssc notosanscjk msyh hiraginosansgb stheiti msjh simsun wqy",
    "ja": "notosanscjkjp notosansjp notosanscjk yugothm yugothb meiryo ヒラギノ角コシック msgothic",
    "ko": "notosanscjkkr notosanskr notosanscjk malgun applesdgothicneo nanumgothic",
}
_GENERAL = (
    "segoeui nirmala leelawui ebrima gadugi mmrtext seguiemj seguisym "  # Windows
    "geezapro arialhb kohinoor thonburi applecoloremoji applesymbols "  # macOS
    "notosansregular notosansbold notosanssymbols notocoloremoji dejavusans tahoma arial notosans"
)
"""How the files of each system's plain fonts begin, best first."""


def font_folders() -> list[Path]:
    home, variable = Path(os.path.expanduser("~")), os.environ.get  # noqa: PTH111  (Path raises if there is no home)
    if sys.platform == "win32":
        own = Path(variable("LOCALAPPDATA") or home / "AppData/Local")
        return [Path(variable("WINDIR") or "C:/Windows") / "Fonts", own / "Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shares = ["/usr/share", "/usr/local/share", "/run/host", *variable("XDG_DATA_DIRS", "").split(":")]
    shares.append(variable("XDG_DATA_HOME") or str(home / ".local/share"))
    return [*(Path(share) / "fonts" for share in dict.fromkeys(shares) if share), home / ".fonts"]


@cache
def _files() -> list[tuple[str, Path]]:
    """Each with the bare letters of its name. A Mac's LastResort has a box for every letter."""
    found = []
    for root in font_folders():
        for folder, _, names in islice(os.walk(root, followlinks=True), MOST_FOLDERS):
            for name in names:
                bare = re.sub(r"[\W_]", "", unicodedata.normalize("NFD", name.rpartition(".")[0].lower()))
                if name.lower().endswith(FONT_TYPES) and not bare.startswith(("lastresort", "adobeblank")):
                    found.append((bare, Path(folder, name)))
    return sorted(found)


@lru_cache(maxsize=32)
def _ranked(script: str, language: str) -> list[list[Path]]:
    """Every file, in groups from the likeliest down, so that a search usually opens only a few."""
    starts = [*_EAST_ASIAN.get(language, f"notosans{script}").split(), *_GENERAL.split()]
    starts += [*" ".join(_EAST_ASIAN.values()).split(), ""]
    first = re.compile("|".join(f"({start})" for start in starts))
    ranks = sorted((match.lastindex, path) for bare, path in _files() if (match := first.match(bare)))
    return [[path for _, path in group] for _, group in groupby(ranks, key=lambda rank: rank[0])]


@cache
def _typeface(path: Path) -> Typeface | None:
    try:
        return Typeface(path) if path.is_file() else None
    except (ValueError, OSError):
        return None


@lru_cache(maxsize=4096)
def system_font(letter: str, weight: int = 400, language: str = "zh-Hans") -> Typeface | None:
    """`language` chooses among the fonts for Chinese, Japanese and Korean, which share letters."""
    script = re.split("[ -]", unicodedata.name(letter[0], "unknown"))[0].lower()
    east_asian = is_wide(letter[0]) and unicodedata.category(letter[0]) != "So"
    for group in _ranked("", language) if east_asian else _ranked(script, ""):
        if found := nearest(filter(None, map(_typeface, group)), letter, weight):
            return found
    return None


def forget_system_fonts() -> None:
    """The next search looks in the folders again."""
    for remembered in (_files, _ranked, _typeface, system_font):
        remembered.cache_clear()
