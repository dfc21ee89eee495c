"""Checks that pictures can be drawn, and that files are named in their own letter case."""

import struct
import zlib
from collections.abc import Iterator, Mapping
from xml.parsers import expat

from game.files.content import Content
from game.files.letter_case import NamesOnDisk
from game.files.picture_size import is_svg, picture_size
from game.files.problems import Problem, ScenarioError, Where
from game.tiled.limits import MAX_PICTURE_PIXELS

_NOT_DRAWN = ("text", "filter", "mask", "clipPath", "use", "image")


def case_problems(content: Content, named: Mapping[Where, str]) -> Iterator[Problem]:
    on_disk = NamesOnDisk(content)
    for where, name in named.items():
        if real := on_disk.other_case(name):
            yield Problem(where, f'the file is called "{real}", not "{name}"; letter case matters on some computers')


def picture_problems(content: Content, named: Mapping[Where, str]) -> Iterator[Problem]:
    """Each picture that exists is judged once, at the first place that names it."""
    reader = content.aside()
    for name, where in {name: where for where, name in sorted(named.items(), reverse=True)}.items():
        if not reader.exists(name):
            continue
        try:
            data = reader.read(name, where)
        except ScenarioError as error:
            yield from error.problems
            continue
        size = picture_size(data)
        if size is None:
            yield Problem(where, f'"{name}" is not a picture with a size; export it again as PNG, JPEG or SVG')
        elif size[0] * size[1] > MAX_PICTURE_PIXELS:
            yield Problem(where, f'"{name}" is over the limit of {MAX_PICTURE_PIXELS:,} pixels; make it smaller')
        elif is_svg(data):
            yield from _svg_problems(name, data, where)
        elif not (_whole_png(data) if data.startswith(b"\x89PNG") else b"\xff\xd9" in data):
            yield Problem(where, f'"{name}" is damaged or cut short; export it again')


def _whole_png(data: bytes) -> bool:
    position = 8
    while position + 12 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, position)
        end = position + 8 + length
        if zlib.crc32(data[position + 4 : end]).to_bytes(4) != data[end : end + 4]:
            return False
        if kind == b"IEND":
            return True
        position = end + 4
    return False


def _svg_problems(name: str, data: bytes, where: Where) -> Iterator[Problem]:
    if b"<!ENTITY" in data:
        return  # The window expands no entities, so neither does the check.
    tags: set[str] = set()
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda tag, _: tags.add(tag)
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        yield Problem(where, f'"{name}" is damaged or cut short ({error}); export it again')
        return
    if skipped := [f"<{tag}>" for tag in _NOT_DRAWN if tag in tags]:
        yield Problem(where, f'"{name}" has {", ".join(skipped)}, which is not drawn; export it as a PNG', warning=True)
