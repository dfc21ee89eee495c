from game.files.content import Content
from game.tiled import load_drawing
from game.tiled.format.normal_map import pytmx
from tests.tiled.sketch import ASKED, SAMPLES, board, layer, problems, spot, tmx


def watch_pytmx(monkeypatch):
    loads, parse = [], pytmx.TiledMap.parse_xml
    monkeypatch.setattr(pytmx.TiledMap, "parse_xml", lambda map, root: loads.append((parse(map, root), root)))
    return loads


def test_pytmx_loads_all_layers_and_objects_as_one_map(monkeypatch):
    loads = watch_pytmx(monkeypatch)
    board(tmx("grid", [layer("..", ".#"), layer("~ ", "  ")], [spot("name", "Well", 8, 24)]))
    ((loaded, _),) = loads
    tiles = [[loaded.tiledgidmap.get(key, 0) for _, _, key in loaded.layers[n]] for n in loaded.visible_tile_layers]
    assert tiles == [[1, 1, 1, 2], [3, 0, 0, 0]]
    assert [(item.x, item.y) for item in loaded.objects] == [(8, 24)]


def test_pytmx_is_given_no_file_to_open_and_nothing_to_decompress(monkeypatch):
    loads = watch_pytmx(monkeypatch)
    for name in ("ext_tsx", "template", "kitchen_sink", "enc_gzip"):
        load_drawing(Content([SAMPLES]), f"{name}.tmx", ASKED)
    assert [loaded.filename for loaded, _ in loads] == [None] * 4
    keys = {key for _, root in loads for element in root.iter() for key in element.attrib}
    assert not keys & {"source", "template", "compression"}


def test_a_map_past_a_limit_never_reaches_pytmx(monkeypatch):
    loads = watch_pytmx(monkeypatch)
    (problem,) = problems(tmx("grid", [layer("..")], ["<object/>"] * 20_001))
    assert "limit of 20,000 objects" in problem.message
    assert not loads
