"""Warns of fonts that cannot be used, and of letters that a game's text has but its fonts lack."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress

from game.files.content import Content
from game.files.fonts.built_in import FAMILIES, is_common
from game.files.fonts.letters import needs_shape
from game.files.fonts.own import FOLDER, OwnFonts
from game.files.names import composed
from game.files.problems import Problem, ScenarioError, Where
from game.rules.spreadsheet.rows import read_rows
from game.rules.yamlfile import Node, Scalar, Seq, read_yaml
from game.tiled.board import Board, Leg, Space

Text = tuple[Where, str]
_MOST_SHOWN = 8
_ADVICE = f'put a .ttf or .otf font that has {{}} in "{FOLDER}/", beside "scenarios/"'


def letter_problems(content: Content, read: Iterable[str], boards: Iterable[Board]) -> Iterator[Problem]:
    """`read` are the game's files. Each gets at most one warning of each kind, at its first such letter."""
    own = OwnFonts(content)
    yield from own.problems
    texts = [text for name in read for text in _texts_in_file(content, name)]
    texts += [text for board in boards for text in _texts_on(board)]
    first: dict[tuple[str, str], Where] = {}
    for where, text in sorted(text for text in texts if not is_common(text[1].replace("\n", ""))):
        for letter in filter(needs_shape, composed(text)):
            first.setdefault((where.file, letter), where)
    if not first:
        return
    from game.files.fonts.system import system_font
    from game.files.fonts.typeface import built_in

    carried = [*map(built_in, FAMILIES), *own.usable.values()]
    lacking: dict[tuple[str, bool], list[str]] = {}
    for file, letter in first:
        if not any(typeface.has(letter) for typeface in carried):
            lacking.setdefault((file, system_font(letter) is not None), []).append(letter)
    for (file, here), letters in lacking.items():
        yield Problem(first[file, letters[0]], _message(letters, here), warning=True)


def _message(letters: list[str], on_this_computer: bool) -> str:
    first, others = letters[0], letters[1:]
    code = f"U+{ord(first):04X} {unicodedata.name(first, '')}".strip()
    named = f'"{first}" ({code})'
    if others:
        shown = " ".join(others[:_MOST_SHOWN]) + " …" * (len(others) > _MOST_SHOWN)
        named += f" and {len(others):,} more in this file ({shown})"
    boxes, advice = "boxes" if others else "a box", _ADVICE.format("them" if others else "it")
    if on_this_computer:
        return f"only this computer's fonts have {named}, so another may show {boxes}; {advice}"
    return f"no font has {named}, so players will see {boxes}; {advice}"


def _texts_in_file(content: Content, name: str) -> Iterator[Text]:
    """Comments are left out. A file that cannot be read has been reported already."""
    file, ending = content.shown(name), name.lower().rpartition(".")[2]
    with suppress(ScenarioError):
        if ending in ("yaml", "yml"):
            data = content.aside().read(name, Where(file))
            if b"\\" in data or not is_common("".join(data.decode(errors="replace").splitlines())):
                yield from _scalars(read_yaml(data, file))
        elif ending in ("csv", "tsv"):
            for row in read_rows(content.aside().read(name, Where(file)), file, ("name", "id")):
                yield from ((Where(file, row.number, column), text) for column, text in row.texts.items())


def _scalars(root: Node) -> Iterator[Text]:
    """A node that several aliases share is met once."""
    waiting, met = [root], set()
    while waiting:
        if id(node := waiting.pop()) in met:
            continue
        met.add(id(node))
        if isinstance(node, Scalar):
            yield node.where, node.text
        else:
            waiting += node.items if isinstance(node, Seq) else [part for entry in node.entries for part in entry]


def _texts_on(board: Board) -> Iterator[Text]:
    for space in board.spaces:
        yield from ((space.where, floor) for floor in space.floors)
        yield from ((part.where, part.name) for part in space.parts)
    places: list[Space | Leg] = [*board.spaces, *board.legs]
    for place in places:
        texts = place.name, *place.properties.values()
        yield from ((place.where, text) for text in texts if isinstance(text, str))
