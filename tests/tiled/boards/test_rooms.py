import pytest

from game.tiled.board import Link, Placement
from tests.tiled.sketch import board, by_id, layer, only_problem, thing, tmx


def room(name, x, y, side=32, **values):
    return thing("room", name, x, y, side, side, **values)


def house(*extra, hall="NE", link=3):
    things = [
        room("Great Hall", 0, 0, doors=hall, start="Ground"),
        room("Stairs", 32, 0, doors="W", start="ground", link=link),
        room("Landing", 0, 64, doors="north, south", start="upper"),
        room("Study", 64, 64, doors="S,W", floors="Ground, upper", symbol="book"),
    ]
    return tmx("rooms", [layer("~*")], [*things, *extra], floors="ground, Upper")


def test_rooms_have_doors_floors_and_starting_places():
    loaded = board(house())
    rooms = by_id(loaded)
    assert loaded.floors == ("ground", "upper")
    assert {name: space.start for name, space in rooms.items()} == {
        "great_hall": Placement("ground", 0, 0),
        "stairs": Placement("ground", 1, 0),
        "landing": Placement("upper", 0, 0),
        "study": None,
    }
    assert (rooms["study"].doors, rooms["study"].floors) == ((2, 3), ("ground", "upper"))
    assert (rooms["landing"].doors, rooms["landing"].floors) == ((0, 2), ("upper",))
    assert (rooms["study"].properties["symbol"], rooms["study"].centre) == ("book", (80, 80))
    assert rooms["great_hall"].tags == ("room", "deep_water")
    assert rooms["stairs"].properties["link"] == "landing"


def test_links_go_both_ways_unless_told():
    loaded = board(house(room("Chute", 0, 128, doors="N", floors="upper", link=1, one_way=True)))
    assert loaded.links == (Link("stairs", "landing", "link"), Link("chute", "great_hall", "link", one_way=True))


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        (room("Odd", 0, 128, doors="NX", floors="upper"), ['"NX"', "NESW"]),
        (room("Odd", 0, 128, doors="N", floors="uper"), ['did you mean "upper"']),
        (room("Odd", 0, 128, doors="N"), ["no floor"]),
        (room("Odd", 0, 128, floors="upper"), ["no door or link leads"]),
        (room("Odd", 0, 128, 48, doors="N", floors="upper"), ["48 × 48", "32 × 32"]),
        (room("Odd", 70, 70, doors="N", floors="upper"), ['overlaps room "Study"']),
        (room("Odd", 70, 10, doors="N", start="ground"), ["edge to edge"]),
        (room("Odd", 0, 128, doors="N", floors="upper", link=99), ["leads nowhere", "99"]),
        (room("Odd", 0, 128, doors="N", floors="upper", link=5), ["choose another room"]),
        (room("Odd", 0, 128, doors="N", floors="upper", link="Study"), ["type object"]),
    ],
)
def test_a_broken_room_is_named(extra, words):
    only_problem(house(extra), '"Odd"', *words, at='"Odd"')


def test_a_starting_door_may_not_meet_a_wall():
    only_problem(house(hall="N"), 'west door of room "Stairs"', 'wall of "Great Hall"', at='"Stairs"')


def test_the_map_lists_its_floors_and_starts_with_a_room():
    only_problem(tmx("rooms", things=[room("A", 0, 0)]), '"floors"')
    only_problem(tmx("rooms", things=[room("A", 0, 0, doors="N", floors="x")], floors="x"), "no room starts")
