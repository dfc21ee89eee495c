"""Refuses an SVG that resvg would not finish. Running out of stack or memory there would end the program."""

import re
from collections import defaultdict
from math import prod
from xml.etree.ElementTree import Element

from game.files.pictures.gaps import URL, styles_of
from game.files.pictures.markup import MAX_DEPTH, MAX_ELEMENTS, TOO_INTRICATE, pixels, view_size
from game.files.pictures.refusals import PictureError

_MOST_OCTAVES = 12
"""Of noise. Further ones change no pixel."""
_WIDEST_PATTERN, _WIDEST_MORPHOLOGY = 20, 0.1
"""In sides of the picture."""
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")


def limit_effects(root: Element) -> None:
    """Raises PictureError."""
    side = max(view_size(root)) or 100
    for noise in root.iter("feTurbulence"):
        noise.set("numOctaves", str(int(min(pixels(noise.get("numOctaves", "1")), _MOST_OCTAVES))))
    radii = (float(radius) for each in root.iter("feMorphology") for radius in _NUMBER.findall(each.get("radius", "")))
    tiles = (_tile_area(pattern, side) for pattern in root.iter("pattern"))
    if any(r > side * _WIDEST_MORPHOLOGY for r in radii) or any(area > _WIDEST_PATTERN**2 for area in tiles):
        raise PictureError("has a pattern or a filter past the limit for a picture of its size; export it as a PNG")


def _tile_area(pattern: Element, side: float) -> float:
    """In squares of that side."""
    unit = side if pattern.get("patternUnits") == "userSpaceOnUse" or "href" in pattern.attrib else 1
    area = prod(pixels(pattern.get(key, "")) / unit for key in ("width", "height"))
    for kind, text in re.findall(r"(scale|matrix)\s*\(([^()]*)\)", pattern.get("patternTransform", "")):
        n = [float(number) for number in _NUMBER.findall(text)] or [1]
        area *= abs(n[0] * n[3] - n[1] * n[2] if kind == "matrix" and len(n) > 3 else n[0] * n[-1])
    return area


def count_parts(root: Element) -> int:
    """Each counts again wherever it is used. Raises PictureError past the limit."""
    by_id = {f"#{element.get('id')}": element for element in reversed(list(root.iter())) if element.get("id")}
    by_selector = _styled_links(root)
    known: dict[Element, tuple[int, int] | None] = {}

    def used_by(element: Element) -> list[Element]:
        selectors = element.tag, f"#{element.get('id')}", *(f".{each}" for each in element.get("class", "").split())
        links = [link for selector in selectors for link in by_selector.get(selector, ())]
        if element.tag not in ("a", "style"):
            links += [element.get("href", ""), *URL.findall(styles_of(element))]
        return [by_id[link] for link in dict.fromkeys(map(str.strip, links)) if link in by_id]

    def measure(element: Element, depth: int) -> tuple[int, int]:
        """Its parts, and their depth."""
        if depth > MAX_DEPTH:
            raise PictureError(TOO_INTRICATE)
        if element not in known:
            known[element] = None
            parts = [measure(part, depth + 1) for part in (*element, *used_by(element))]
            known[element] = 1 + sum(count for count, _ in parts), 1 + max((deep for _, deep in parts), default=0)
        if (found := known[element]) is None:
            raise PictureError("has a part that uses itself; remove the circle, or export it as a PNG")
        if found[0] > MAX_ELEMENTS or found[1] > MAX_DEPTH:
            raise PictureError(TOO_INTRICATE)
        return found

    return measure(root, 1)[0]


def _styled_links(root: Element) -> dict[str, list[str]]:
    links: dict[str, list[str]] = defaultdict(list)
    for rule in (rule for sheet in root.iter("style") for rule in (sheet.text or "").split("}")):
        selectors, _, body = rule.partition("{")
        for selector in selectors.split(","):
            links[selector.strip()] += URL.findall(body)
    return links
