"""Writes small maps for tests, one element to a line."""

from pathlib import Path

import pytest

from game.files.content import Content
from game.files.problems import ScenarioError, Where
from game.tiled import load_board

SAMPLES = Path(__file__).parent / "samples"
ASKED = Where("scenario.yaml", 7, 6)
GIDS = {" ": 0, ".": 1, "#": 2, "~": 3, "*": 4}
TILESET = """<tileset firstgid="1" name="t" tilewidth="16" tileheight="16">
<image source="t.png" width="32" height="32"/>
<tile id="0" type="Floor"/><tile id="1" type="wall"/>
<tile id="2" class="Deep Water"><properties><property name="Move Cost" type="int" value="2"/></properties></tile>
</tileset>"""


def properties(values):
    def one(name, value):
        kind = "object" if name == "link" and isinstance(value, int) else {int: "int", bool: "bool"}.get(type(value))
        return f'<property name="{name}" type="{kind or "string"}" value="{value}"/>'

    return f"<properties>{''.join(one(*pair) for pair in values.items())}</properties>"


def layer(*rows, extra=""):
    cells = ",\n".join(",".join(str(GIDS[mark]) for mark in row) for row in rows)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<layer name="Ground" {size} {extra}><data encoding="csv">\n{cells}\n</data></layer>'


def thing(kind, name, x, y, width=0, height=0, shape="", **values):
    place = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<object id="?" type="{kind}" name="{name}" {place}>{properties(values)}{shape}</object>'


def spot(kind, name, x, y):
    return thing(kind, name, x, y, shape="<point/>")


def line(kind, name, *points, tool="polyline"):
    return thing(kind, name, 0, 0, shape=f'<{tool} points="{" ".join(f"{x},{y}" for x, y in points)}"/>')


def tmx(kind, layers=(), things=(), size=(8, 8), **values):
    """Objects get the ids 1, 2, 3... in order."""
    objects = "\n".join(text.replace('id="?"', f'id="{number}"') for number, text in enumerate(things, 1))
    head = f'<map orientation="orthogonal" width="{size[0]}" height="{size[1]}" tilewidth="16" tileheight="16">'
    body = [properties({"board": kind, **values}), TILESET, *layers, '<objectgroup name="Things">', objects]
    return "\n".join([head, *body, "</objectgroup>", "</map>"])


def board(text, **files):
    held = {"m.tmx": text if isinstance(text, bytes) else text.encode(), **files}
    return load_board(Content([SAMPLES], held), "m.tmx", ASKED)


def problems(text, **files):
    with pytest.raises(ScenarioError) as caught:
        board(text, **files)
    return caught.value.problems


def only_problem(text, *words, at=None):
    """The one problem of a map, which must use these words and be on the line that holds `at`."""
    (problem,) = problems(text)
    assert all(word in problem.message for word in words), problem
    assert at is None or at in text.splitlines()[problem.where.line - 1], problem
    return problem


def pairs(loaded, kind="border"):
    return {"-".join(sorted((link.a, link.b))) for link in loaded.links if link.kind == kind}


def by_id(loaded):
    return {space.id: space for space in loaded.spaces}
