"""Limits, and maps that are broken at random."""

import base64
import json
import random
import re
import struct
import zlib

import pytest

from game.files.content import Content
from game.files.problems import ScenarioError
from game.tiled import load_board
from tests.tiled.sketch import ASKED, SAMPLES, layer, line, problems, spot, thing, tmx

GRID = tmx("grid", [layer("..")])
PACKED = base64.b64encode(zlib.compress(bytes(20_000_000))).decode()
FAR_APART = "".join(f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>' for x in (0, 9000))
EMPTY = base64.b64encode(zlib.compress(bytes(4 * 512 * 512))).decode()


def packed(data, side):
    return f'<layer width="{side}" height="{side}"><data encoding="base64" compression="zlib">{data}</data></layer>'


PAST_A_LIMIT = {
    "entities": '<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + GRID,
    "limit of 4 tiles": tmx("grid", [packed(PACKED, 2)]),
    "limit of 512": GRID.replace('width="8"', 'width="100000"'),
    "limit is 512": tmx("grid", [f'<layer><data encoding="csv">{FAR_APART}</data></layer>']).replace(
        "<map ", '<map infinite="1" '
    ),
    "limit of 2,000,000": tmx("grid", [packed(EMPTY, 512)] * 8),
    "limit of 40": tmx("grid", ["<group>" * 5000 + "</group>" * 5000]),
    "nested deeper": '{"layers":[' * 5000,
    "limit of 20,000": tmx("grid", things=["<object/>"] * 20_001),
    "limit of 200,000": tmx("regions", things=[line("region", "A", *[(1, 2)] * 200_001)]),
    "limit of 400": tmx("regions", things=[thing("region", f"r{n}", 0, 0, 99, 99) for n in range(2000)]),
    "more problems": tmx("grid", things=['<object x="far"/>'] * 999),
}


@pytest.mark.parametrize("words", PAST_A_LIMIT)
def test_a_map_past_a_limit_is_refused(words):
    assert any(words in problem.message for problem in problems(PAST_A_LIMIT[words]))


def test_a_picture_past_the_limit_is_refused_from_its_header():
    header = b"\x89PNG\r\n\x1a\n" + bytes(8) + struct.pack(">II", 50_000, 50_000)
    assert "limit of 64,000,000 pixels" in problems(GRID, **{"t.png": header})[0].message


def test_a_class_that_holds_itself_is_refused():
    member = {"name": "again", "type": "class", "propertyType": "Floor", "value": {}}
    project = json.dumps({"propertyTypes": [{"name": "Floor", "type": "class", "members": [member]}]})
    assert "holds itself" in problems(GRID, **{"a.tiled-project": project.encode()})[0].message


ODD = ["", "0", "-1", "1e-320", "1e999", "nan", "999999", "4294967295", "x", "null", "[]", "{}", "true", "\\ud800", "²"]
MARKS = [thing("area", "Yard", 0, 0, 32, 16), spot("teleport", "T", 8, 8), spot("teleport", "T", 40, 24)]
ROOMS = [
    thing("room", "A", 0, 0, 32, 32, doors="NE", start="low"),
    thing("room", "B", 64, 0, 32, 32, doors="S", floors="low", link=1, one_way=True),
]
WHOLE = {
    "grid.tmx": tmx("grid", [layer("..#", "~#.")], MARKS),
    "rooms.tmx": tmx("rooms", [layer("~~")], ROOMS, floors="low"),
    **{
        name: (SAMPLES / name).read_text("utf-8")
        for name in ("kitchen_sink.tmx", "kitchen_sink.tmj", "game.tiled-project", "region.tx", "sets/t.tsx")
    },
}


def broken(text, chance):
    for _ in range(chance.randint(1, 3)):
        words = list(re.finditer(chance.choice([r'(?<=")[^"=<>:]*(?=")', r"[\d.]+", r"(?<=:)[^,\n]+|.", ".*\n"]), text))
        if words:
            word = chance.choice(words)
            text = (
                text[: word.start()] + chance.choice([chance.choice(ODD), chance.choice(words)[0]]) + text[word.end() :]
            )
    return text


def outcome(file, chance):
    held = {name: text.encode() for name, text in (WHOLE | {file: broken(WHOLE[file], chance)}).items()}
    try:
        return load_board(Content([SAMPLES], held), file if ".tm" in file else "kitchen_sink.tmx", ASKED)
    except ScenarioError as error:
        return error


@pytest.mark.parametrize("file", WHOLE)
def test_a_broken_map_gives_a_sound_board_or_a_scenario_error(file):
    chance = random.Random(file)
    outcomes = [outcome(file, chance) for _ in range(100)]
    assert any(isinstance(found, ScenarioError) for found in outcomes)
    for found in outcomes:
        if isinstance(found, ScenarioError):
            assert found.problems
            assert all(p.where.line >= 1 and p.where.column >= 1 and p.message.encode() for p in found.problems)
        else:
            ids = [space.id for space in found.spaces]
            assert len(set(ids)) == len(ids) > 0
            assert all(link.a in ids and link.b in ids and link.a != link.b for link in found.links)


def test_a_sheet_with_no_picture_is_one_problem():
    sheet = '<tileset firstgid="900" name="bare" tilewidth="8" tileheight="8" tilecount="4" columns="2"/>'
    tiles = '<layer id="9" name="More" width="2" height="2"><data encoding="csv">900,901,902,903</data></layer>'
    [problem] = problems(tmx("grid", [sheet, layer(".."), tiles]))
    assert '"bare" is a sheet with no picture' in problem.message


def test_a_lost_opening_line_is_placed_where_it_was():
    [problem] = problems('<?xml version="1.0"?>\n <properties/>\n <layer/>\n</map>')
    assert problem.where.line == 2 and "opens the map or tileset is missing" in problem.message


@pytest.mark.parametrize(
    "text",
    [
        '<map width="3000" height="2" tilewidth="8" tileheight="8"><layer><data>1,<<',
        '{"class":"a]}","height":2,"infinite":false,"layers":[{"data":[1,,],"width":2},{"data":"\\/"}],"width":3000}',
    ],
)
def test_an_oversize_map_is_refused_before_its_layers_are_parsed(text):
    [problem] = problems(text)
    assert problem.message == '"width" of the map is "3000"; make it a whole number from 1 to the limit of 512'


def test_squares_are_counted_before_any_layer_is_unpacked():
    [problem] = problems(tmx("grid", [packed("not base64", 512)] * 8))
    assert "limit of 2,000,000" in problem.message
