"""Gives an SVG's text its fonts: the game's own, the built-in ones, and the system's for letters that those lack."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

import resvg

from game.files.content import Content
from game.files.fonts.built_in import FAMILIES, built_in_file, is_common
from game.files.fonts.own import OwnFonts

FONTS = (*FAMILIES, "SourceSansPro-Semibold", "SourceSansPro-It", "SourceSerifPro-Regular", "SourceSerifPro-It")
_SANS, _SERIF = "Source Sans Pro", "Source Serif Pro"
_LIKE_SERIF = re.compile(r"(?i)(?<!sans.)serif|times|georgia|garamond|minion|palatino|baskerville|cambria")
_DECLARED = re.compile(r"(font-family\s*:\s*|\bfont\s*:[^;}]*?\d(?:p[xt]|[mc]m|r?em|%)(?:\s*/\s*\S+)?\s+)([^;}!]+)")


class Lettering:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._text = ""

    def adopt(self, root: Element) -> None:
        """Ends each list of families with a built-in one, since resvg draws nothing where it knows none of them."""
        if text := "".join(part for element in root.iter("text") for part in element.itertext()):
            self._text += text
            root.attrib.setdefault("font-family", _SANS)
            for element in root.iter():
                if families := element.get("font-family"):
                    element.set("font-family", _with_fallback(families))
                if style := element.get("style"):
                    element.set("style", _restyled(style))
                if element.tag == "style":
                    element.text = _restyled(element.text or "")

    def supply(self, options: "resvg.usvg.Options") -> None:
        """A picture with no text opens no font."""
        if self._text:
            options.font_family = _SANS
            own = [typeface.source for typeface in self._own.usable.values()]
            for source in dict.fromkeys([*map(built_in_file, FONTS), *own, *self._from_system.values()]):
                if isinstance(source, bytes):
                    options.load_font_data(source)
                elif source:
                    options.load_font_file(str(source))

    def warnings(self) -> Iterator[str]:
        if lacking := "".join(letter for letter, source in self._from_system.items() if not source):
            yield f'has letters that no font has ("{lacking[:20]}"); put a font that has them in "fonts/"'

    @cached_property
    def _own(self) -> OwnFonts:
        return OwnFonts(self._content)

    @cached_property
    def _from_system(self) -> dict[str, Path | bytes | None]:
        """For each letter that neither the game's fonts nor the built-in ones have."""
        if is_common(" ".join(self._text.split())):
            return {}
        from game.files.fonts.system import system_font
        from game.files.fonts.typeface import built_in

        near = [*map(built_in, FAMILIES), *self._own.usable.values()]
        rare = [letter for letter in dict.fromkeys(self._text) if not any(typeface.has(letter) for typeface in near)]
        return {letter: found.source if (found := system_font(letter)) else None for letter in rare}


def _restyled(style: str) -> str:
    return _DECLARED.sub(lambda declared: declared[1] + _with_fallback(declared[2]), style)


def _with_fallback(families: str) -> str:
    if families.strip() == "inherit":
        return families
    names = [name for family in families.split(",") if (name := re.sub("[\"']", "", family).strip())]
    return ", ".join(f"'{name}'" for name in [*names, _SERIF if _LIKE_SERIF.search(families) else _SANS])
