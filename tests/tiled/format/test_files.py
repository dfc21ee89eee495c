"""Maps as Tiled really saves them."""

import copy
import pickle
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from game.files.content import Content
from game.files.problems import ScenarioError
from game.tiled import load_board, load_drawing
from game.tiled.format.map_file import read_map
from game.tiled.format.reading import Reading
from tests.tiled.sketch import ASKED, SAMPLES, board, by_id, layer, only_problem, pairs, problems, spot, tmx

ROOT = SAMPLES.parents[2]


def read(name):
    reading = Reading(Content([SAMPLES]), check_pictures=True)
    tiled = read_map(reading, f"{name}.tmx", ASKED)
    assert not reading.errors
    return tiled


def first_object(name):
    return next(read(name).objects())


def first_tile(name):
    return read(name).layers[0].cells[0, 0].tile


def drawing(name):
    return load_drawing(Content([SAMPLES]), name, ASKED)


def meaning(loaded):
    spaces = [replace(space, where=ASKED) for space in loaded.spaces]
    return loaded.kind, spaces, loaded.links, loaded.properties, loaded.floors


def test_an_object_takes_its_template_with_overrides():
    item = first_object("template")
    assert (item.name, item.tag, item.properties) == ("Forest", "region", {"income": 3})
    assert item.points == ((16, 16), (26, 16), (16, 26))
    own = '<properties><property name="income" type="int" value="9"/></properties>'
    (space,) = board(tmx("regions", things=[f'<object id="?" template="region.tx" name="Wood">{own}</object>'])).spaces
    assert (space.id, space.properties) == ("wood", {"income": 9})


def test_a_templates_tile_comes_from_its_own_tileset():
    template = b'<template><tileset firstgid="9" source="t.tsx"/><object gid="9" width="16" height="16"/></template>'
    text = tmx("grid", [layer("..")], ['<object id="?" template="sets/a.tx" x="16" y="16"/>'])
    assert by_id(board(text, **{"sets/a.tx": template}))["b1"].tags == ("floor", "room")


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("polygon_rotated", ((16, 16), (16, 26), (6, 16))),
        ("polygon_origin_outside", ((26, 26), (36, 26), (26, 36))),
        ("tileobj", ((16, 0), (32, 0), (32, 16), (16, 16))),
        ("tileobj_align_topleft", ((16, 16), (32, 16), (32, 32), (16, 32))),
        ("tileobj_rotated", ((32, 16), (32, 32), (16, 32), (16, 16))),
        ("group_offset", ((32, 24),) * 4),
    ],
)
def test_objects_lie_where_tiled_shows_them(name, points):
    assert first_object(name).points == points


@pytest.mark.parametrize("name", ["class_attr_19", "type_attr_110"])
def test_a_class_is_read_under_either_name(name):
    assert (first_object(name).tag, first_tile(name).tag) == ("region", "room")


def test_a_tile_object_inherits_from_its_tile():
    item = first_object("tileobj_inherits_class")
    assert (item.tag, item.properties) == ("room", {"doors": "NE"})


SCALARS = {"i": -3, "f": 1.5, "b": False, "c": "#ff102030", "c0": "", "fl": "sets/t.tsx", "s": "héllo & 地"}
COST = {"cost": {"gold": 5, "wood": 2}}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("prop_scalars", SCALARS),
        ("prop_empty_string", {"s": ""}),
        ("prop_enum", {"t": "sea", "d": "N,S", "s": "N,S"}),
        ("prop_class_defaults", {"income": 3}),
        ("prop_class_object", COST),
        *((n, {"s": "one\ntwo"}) for n in ("prop_multiline", "prop_multiline_typed", "bom", "crlf", "utf16")),
    ],
)
def test_properties_are_as_typed(name, expected):
    assert first_object(name).properties == expected


def test_properties_of_maps_layers_and_tiles():
    assert read("prop_class_map").properties == read("prop_class_layer").layers[0].properties == COST
    assert first_tile("prop_class_tile").properties == COST
    assert first_tile("prop_file_in_tsx").properties == {"art": "room.png"}
    assert [item.target for item in first_object("prop_list").properties["adj"]] == [2, 3]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("clash_obj_*.tmx")), ids=lambda path: path.stem)
def test_a_property_may_share_its_name_with_a_field(path):
    item = first_object(path.stem)
    assert list(item.properties) == [path.stem.split("_")[2]]
    assert (item.id, item.points[0]) == (1, (16, 16))


def test_such_a_property_overwrites_nothing():
    tile = first_tile("clash_tile_silent")
    assert (tile.tag, tile.size) == ("room", (16, 16))
    assert tile.properties == {"width": 2, "frames": 9, "id": "kitchen", "type": "omen"}
    assert first_tile("clash_tile_source").cutout.picture == "t.png"
    assert read("clash_map_name").properties == {"name": "Board"}
    assert read("clash_objlayer_count").layers[0].properties == {"count": 1}


def test_collision_shapes_are_not_map_objects():
    assert [item.name for item in read("embedded_collision").objects()] == ["North", "South"]


def test_shapes_are_told_apart():
    assert [item.shape for item in read("shapes").objects()] == ["rectangle", "ellipse", "point", "text"]


@pytest.mark.parametrize(
    "name",
    ["enc_xml.tmx", "enc_base64.tmx", "enc_gzip.tmx", "enc_zlib.tmx", "enc_zstd.tmx", "json_map.tmj", "ext_tsj.tmx"],
)
def test_every_format_gives_the_same_drawing(name):
    assert drawing(name) == drawing("enc_csv.tmx") == drawing("bad_backslash_path.tmx")


def test_json_gives_the_same_board_as_xml():
    xml, json = (load_board(Content([SAMPLES]), f"kitchen_sink.{kind}", ASKED) for kind in ("tmx", "tmj"))
    assert (meaning(xml), xml.drawing) == (meaning(json), json.drawing)
    assert pairs(json, "route") == {"forest-lake"}
    assert by_id(json)["lake"].properties == {"income": 3, **COST, "deep": True, "twin": "forest"}


def test_json_may_write_a_whole_number_with_a_point():
    text = (SAMPLES / "kitchen_sink.tmj").read_text("utf-8").replace('"value":1\n', '"value":1.0\n')
    assert '"value":1.0' in text
    assert by_id(board(text))["lake"].properties["twin"] == "forest"


@pytest.mark.parametrize("name", ["infinite.tmx", "infinite.tmj"])
def test_an_infinite_map_is_cropped_to_what_is_painted(name):
    found = drawing(name)
    assert (found.width, found.height, found.stamps[0].x, len(found.stamps)) == (256, 256, 0, 256)


def test_cropping_moves_objects_with_the_tiles():
    chunk = '<chunk x="-16" y="16" width="4" height="2">0,0,0,0,0,1,1,0</chunk>'
    text = tmx("grid", [f'<layer><data encoding="csv">{chunk}</data></layer>'], [spot("name", "Gate", -216, 280)])
    loaded = board(text.replace("<map ", '<map infinite="1" '))
    assert {space.id: space.centre for space in loaded.spaces} == {"a1": (8, 8), "gate": (24, 8)}
    assert drawing("infinite_empty_layer.tmx").stamps == drawing("infinite_objects_only.tmx").stamps == ()


def test_a_tile_may_be_a_part_of_its_picture():
    assert {stamp.cutout.area for stamp in drawing("collection_subrect.tmx").stamps} == {(16, 16, 16, 16)}


def test_a_blend_mode_is_a_warning():
    assert "Blend Mode" in drawing("capsule_opacity_112.tmx").warnings[0].message


@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("bad_csv_short", 5, ['layer "g"', "3 tiles", "needs 4"]),
        ("bad_gid_past_tileset", 4, ['layer "g"', "tile 99"]),
        ("bad_truncated", 4, ["stops short"]),
        ("embedded_collision_dangling", 6, ['"adj"', '"South"']),
        ("missing_image", 3, ["nope.png"]),
        ("missing_tsx", 3, ["sets/nope.tsx"]),
        ("prop_object", 4, ['"deleted"', "17", 'layer "o"']),
        ("template_missing", 4, ["nope.tx", 'layer "o"']),
    ],
)
def test_a_broken_file_is_reported_at_its_line(name, line, words):
    with pytest.raises(ScenarioError) as caught:
        drawing(f"{name}.tmx")
    (problem,) = caught.value.problems
    assert problem.where.file.endswith(f"{name}.tmx")
    assert problem.where.line == line
    assert all(word in problem.message for word in words)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"t.png"', '"T.PNG"', ['spelt "t.png"']),
        ('"t.png"', '"Sets/t.tsx"', ['spelt "sets/t.tsx"']),
        ('"t.png"', '"../t.png"', ["outside the content folder"]),
        ('"t.png"', '"region.tx"', ["not a picture"]),
        ('"grid"', '"gird"', ['did you mean "grid"']),
        ('"board"', '"baord"', ["what kind of board"]),
        ('value="2"', 'value="two"', ["whole number"]),
        ('name="Ground"', 'name="Ground" opactiy="1"', ['did you mean "opacity"']),
        ("1,3,1", "1,3", ["needs 6"]),
        ("1,3,1", "1,x,1", ['"x"']),
    ],
)
def test_a_slip_is_reported_at_its_line(old, new, words):
    only_problem(tmx("grid", [layer("...", ".~.")]).replace(old, new), *words, at=new)


def test_a_missing_map_is_reported_where_it_is_asked_for():
    with pytest.raises(ScenarioError) as caught:
        drawing("nowhere.tmx")
    assert caught.value.problems[0].where == ASKED


def test_text_that_is_not_utf8_must_say_so():
    text = tmx("grid", [layer(".")], [spot("name", "Höhle", 8, 8)])
    assert "UTF-8" in problems(text.encode("cp1252"))[0].message
    assert board(f'<?xml version="1.0" encoding="windows-1252"?>{text}'.encode("cp1252")).spaces[0].id == "höhle"


@pytest.mark.parametrize("path", sorted((ROOT / "maps").glob("*.tmx")), ids=lambda path: path.stem)
def test_a_shipped_map_gives_the_same_board_from_its_texts_alone(path):
    content, name = Content([ROOT]), f"maps/{path.name}"
    loaded = load_board(content, name, ASKED)
    assert not loaded.warnings
    assert not set(content.used) & set(loaded.drawing.pictures)
    resaved = {
        file: data.decode().replace("\r\n", "\n").replace("\n", "\r\n").encode("utf-16")
        for file, data in content.used.items()
    }
    again = load_board(Content([], resaved), name, ASKED, check_pictures=False)
    assert (meaning(again), again.drawing) == (meaning(loaded), loaded.drawing)


def test_a_held_map_is_untouched_by_a_project_that_appears_later(tmp_path):
    shutil.copy(SAMPLES / "game.tiled-project", tmp_path)
    text = tmx("regions", things=['<object id="?" type="region" name="A" width="9" height="9"/>'])
    content = Content([tmp_path], {"m.tmx": text.encode()})
    assert load_board(content, "m.tmx", ASKED, check_pictures=False).spaces[0].properties == {}


def test_a_board_is_plain_data():
    loaded = load_board(Content([SAMPLES]), "kitchen_sink.tmx", ASKED)
    assert pickle.loads(pickle.dumps(loaded)) == copy.deepcopy(loaded) == loaded


def test_importing_is_silent_and_leaves_pygame_alone():
    code = "import sys, game.tiled; assert 'pygame' not in sys.modules"
    run = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=False)
    assert (run.returncode, run.stdout, run.stderr) == (0, b"", b"")
