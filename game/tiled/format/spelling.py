"""Finds slips of the hand in a Tiled file's XML. Words that are far from any known one may be a later Tiled's."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache

from game.files.problems import Problem
from game.tiled.format.nodes import Node

_LAYERS = "layer objectgroup imagelayer group properties"
_LAYER = "id name class x y width height opacity visible locked tintcolor offsetx offsety parallaxx parallaxy mode"
_VALUE = ("name type propertytype value", "properties item")

_WORDS = {
    "map": (
        "version tiledversion class orientation renderorder compressionlevel width height tilewidth tileheight "
        "hexsidelength staggeraxis staggerindex parallaxoriginx parallaxoriginy backgroundcolor nextlayerid "
        "nextobjectid infinite",
        f"tileset editorsettings {_LAYERS}",
    ),
    "tileset": (
        "version tiledversion firstgid source name class tilewidth tileheight spacing margin tilecount columns "
        "objectalignment tilerendersize fillmode backgroundcolor",
        "image tile tileoffset grid properties terraintypes wangsets transformations editorsettings",
    ),
    "tile": ("id gid type class terrain probability x y width height", "properties image objectgroup animation"),
    "image": ("format source trans width height", "data"),
    "layer": (_LAYER, "data properties"),
    "data": ("encoding compression", "chunk tile"),
    "group": (_LAYER, _LAYERS),
    "imagelayer": (f"{_LAYER} repeatx repeaty", "image properties"),
    "objectgroup": (f"{_LAYER} color draworder", "object properties"),
    "object": (
        "id name type class x y width height rotation opacity gid visible template",
        "properties ellipse capsule point polygon polyline text",
    ),
    "template": ("", "tileset object"),
    "properties": ("", "property"),
    "property": _VALUE,
    "item": _VALUE,
}
"""For each element, its attributes and its children."""


@lru_cache(maxsize=1024)
def _meant(word: str, known: str) -> str | None:
    words = known.split()
    return None if word in words else next(iter(get_close_matches(word[:40].lower(), words, 1, 0.74)), None)


def slips(node: Node) -> Iterator[Problem]:
    attributes, children = _WORDS.get(node.tag, ("", ""))
    for word in node.attributes:
        if meant := _meant(word, attributes):
            yield Problem(node.where, f'<{node.tag}> has no attribute "{word}"; did you mean "{meant}"?')
    for child in node.children:
        if meant := _meant(child.tag, children):
            yield Problem(child.where, f"<{node.tag}> cannot hold <{child.tag}>; did you mean <{meant}>?")
        else:
            yield from slips(child)
