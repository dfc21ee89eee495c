"""Finds the files in a scenario's `lessons` folder, and reads one."""

import posixpath
import re
from collections.abc import Iterator

from game.files.content import Content
from game.files.names import composed
from game.files.problems import ScenarioError, Where, suggestion
from game.rules.about import LessonTitle
from game.rules.reading.shapes import TEXT, Report, Source
from game.rules.yamlfile import Map, Node, Scalar, read_yaml

_NUMBERED = re.compile(r"(?:([0-9]{1,6})[-_ ]+(?=.))?(.*)", re.DOTALL)


def _parts(file: str) -> tuple[int, str]:
    """The number that orders a file, and the id of its lesson."""
    found = _NUMBERED.fullmatch(composed(posixpath.basename(file)).removesuffix(".yaml"))
    assert found is not None
    return int(found[1] or 10**6), found[2]


def lesson_id(file: str) -> str:
    return _parts(file)[1]


def lesson_files(content: Content, folder: str) -> list[str]:
    """In order. They lie beside the scenario's own file, and not in a built-in game of the same id."""
    main = f"{folder}/scenario.yaml"
    homes = [] if main in content.held else [root for root in content.folders if Content([root]).exists(main)]
    names = Content(homes[:1], content.held).names_in(f"{folder}/lessons")
    return sorted((name for name in names if name.endswith(".yaml")), key=_parts)


def open_lesson(content: Content, file: str) -> Node:
    shown = content.shown(file)
    return read_yaml(content.read(file, Where(shown)), shown)


def setting_of(root: Node) -> tuple[Node | None, Source | None, str | None]:
    """A lesson's rules, map and board, which are needed before it can be read. Their faults are reported then."""
    if not isinstance(root, Map):
        return None, None, None
    map, options = root.get("map"), root.get("options")
    board = options.get("board") if isinstance(options, Map) else None
    reference = None if map is None else TEXT.read(map, Report())
    return root.get("rules"), reference, board.text if isinstance(board, Scalar) else None


def lesson_titles(content: Content, folder: str) -> Iterator[LessonTitle]:
    """A file with no `steps` is left out. One that cannot be read is listed, so that opening it says why."""
    for file in lesson_files(content, folder):
        id = lesson_id(file)
        try:
            root = open_lesson(content.aside(), file)
        except ScenarioError:
            yield LessonTitle(id, file, id, "")
            continue
        if isinstance(root, Map) and root.get("steps") is not None:
            name, text = (node.text if isinstance(node := root.get(key), Scalar) else "" for key in ("name", "text"))
            yield LessonTitle(id, file, name or id, text)


def find_lesson(content: Content, folder: str, id: str | None) -> LessonTitle:
    """The first, if no id is given. Raises ScenarioError."""
    titles = list(lesson_titles(content, folder))
    where, ids = Where(content.shown(f"{folder}/scenario.yaml")), [title.id for title in titles]
    if not titles:
        raise ScenarioError.at(where, "this game has no lessons; they are the files in a folder `lessons` beside this")
    if id is not None and id not in ids:
        raise ScenarioError.at(
            where, f'there is no lesson "{id[:60]}"; there are {", ".join(ids)}{suggestion(id, ids)}'
        )
    return titles[0 if id is None else ids.index(id)]
