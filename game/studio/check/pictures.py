"""Checks that pictures can be drawn, and that files are named in their own letter case."""

from collections.abc import Iterator, Mapping

from game.files.content import Content
from game.files.letter_case import NamesOnDisk
from game.files.pictures.header import format_of, picture_size
from game.files.pictures.proven import digest, is_proven
from game.files.pictures.refusals import PictureError
from game.files.problems import Problem, ScenarioError, Where

_TRIAL_SIZE = (16, 16)
_whole: set[str] = set()
"""The digests of pictures that have been decoded, since the workshop checks a game at every change."""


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
            for gap in _gaps(reader, name, reader.read(name, where)):
                yield Problem(where, f'"{name}" {gap}', warning=True)
        except ScenarioError as error:
            yield from error.problems
        except PictureError as error:
            yield Problem(where, f'"{name}" {error}')


def _gaps(content: Content, name: str, data: bytes) -> list[str]:
    """Draws it as the window would, and says what is left out. Raises PictureError."""
    if is_proven(data) or digest(data) in _whole:
        return []
    picture_size(data)
    if format_of(data) == "SVG":
        from game.files.pictures.svg import Svg

        svg = Svg(content, name, data)
        svg.png(_TRIAL_SIZE)
        return svg.warnings
    from game.files.pictures.raster import Raster

    Raster(data, format_of(data)).verify()
    _whole.add(digest(data))
    return []
