"""Finds what resvg would leave out of an SVG."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

_AS_PNG = "export it as a PNG"
_NOT_DRAWN = {
    "flowRoot": ("flowed text", "in Inkscape, choose Text > Convert to Text"),
    "foreignObject": ("a part in HTML", _AS_PNG),
    "meshgradient": ("a mesh gradient", _AS_PNG),
    "hatch": ("a hatch", _AS_PNG),
    "font": ("a font of its own", 'put the font in "fonts/", or turn the text into paths'),
    "script": ("a script", _AS_PNG),
    **dict.fromkeys(("animate", "animateTransform", "animateMotion", "set"), ("an animation", "save a still picture")),
}
_NOT_READ = {
    r"@import": "put the styles in the picture itself",
    r"@font-face": 'put the font in "fonts/", or turn the text into paths',
    r"@media|@keyframes|\b(?:var|calc)\(": "write the plain values instead",
    r"\b(?:oklch|oklab|lch|lab|hwb|color|color-mix|light-dark)\(": "write the colour as #rrggbb",
}
URL = re.compile(r"""url\(\s*["']?([^"')]{0,300})""")


def styles_of(element: Element) -> str:
    """All of it that may be CSS."""
    values = [value for key, value in element.items() if key not in ("href", "d", "points", "id", "aria-label")]
    return ";".join([*values, element.text or ""] if element.tag == "style" else values)


def gaps_in(root: Element) -> Iterator[str]:
    """Each follows the file's name."""
    ids = {element.get("id") for element in root.iter()}
    with_fallback = {child for switch in root.iter("switch") for child in switch[:-1]}
    for element in root.iter():
        if element.tag in _NOT_DRAWN and element not in with_fallback:
            yield "has {}, which is not drawn; {}".format(*_NOT_DRAWN[element.tag])
        elif element.tag == "use" and (href := element.get("href", "").strip()) and href[1:] not in ids:
            yield _unfound(href)
    styles = ";".join(map(styles_of, root.iter()))
    for pattern, advice in _NOT_READ.items():
        if found := re.search(pattern, styles):
            yield f'has "{found[0].rstrip("(")}" in its styles, which is not read; {advice}'
    for href in URL.findall(re.sub(r"@font-face[^}]*|@import[^;]*", "", styles)):
        if not (href.startswith("#") and href[1:].strip() in ids):
            yield _unfound(href)


def _unfound(href: str) -> str:
    return f'uses "{href[:80]}", which is not in the file and is not drawn; copy that part into it'
