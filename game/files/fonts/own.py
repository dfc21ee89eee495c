"""A game's own fonts: the files in `fonts/` of its content folder."""

from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from game.files.content import Content
from game.files.problems import Problem, ScenarioError, Where

if TYPE_CHECKING:
    from game.files.fonts.typeface import Typeface

FOLDER = "fonts"
FONT_TYPES = (".ttf", ".otf", ".ttc")
MOST_FONTS, MOST_BYTES = 16, 64 << 20
_WEB_TYPES = (".woff", ".woff2")


def font_names(content: Content, types: tuple[str, ...] = FONT_TYPES) -> list[str]:
    return [name for name in content.names_in(FOLDER) if name.lower().endswith(types)]


class OwnFonts:
    """They are read when first needed. Two are equal if they would read the same files."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self.names = font_names(content, FONT_TYPES + _WEB_TYPES)
        self._versions = [self._version(name) for name in self.names]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OwnFonts) and self._versions == other._versions

    def _version(self, name: str) -> object:
        with suppress(OSError):
            if name not in self._content.held and (path := self._content.path(name)):
                return path, path.stat().st_mtime_ns
        return self._content.held.get(name)

    @property
    def usable(self) -> "dict[str, Typeface]":
        return self._read[0]

    @property
    def problems(self) -> list[Problem]:
        """A warning for each of the others."""
        return self._read[1]

    @cached_property
    def _read(self) -> "tuple[dict[str, Typeface], list[Problem]]":
        if not self.names:
            return {}, []
        from game.files.fonts.typeface import Typeface

        usable, problems, room = {}, [], MOST_BYTES
        for count, name in enumerate(self.names, 1):
            where = Where(self._content.shown(name))
            try:
                data = self._content.aside().read(name, where) if count <= MOST_FONTS else None
                if data is None or len(data) > room:
                    raise ValueError(f"is past the limit of {MOST_FONTS} fonts or {MOST_BYTES >> 20} MB in all")
                if name.lower().endswith(_WEB_TYPES):
                    raise ValueError("is a font for web pages; get it as a .ttf or .otf file")
                usable[name], room = Typeface(data), room - len(data)
            except ScenarioError as error:
                problems.append(Problem(where, error.problems[0].message, warning=True))
            except ValueError as error:
                problems.append(Problem(where, f'"{name}" {error}', warning=True))
        return usable, problems
