import math

from game.ui.board.animation.motion import Gait, journey
from game.ui.board.kinds.borders import Borders
from game.ui.board.layout import Layout, Plan
from game.views.table import Form, Look


def layout_of(table):
    return Layout(Plan(table.board), table.table)


def test_pawns_in_an_area_take_a_square_each_and_leave_its_middle_clear(bench):
    table = bench("grid")
    table.put("yard", "abcde")
    squares = {(slot.centre[0] // 32, slot.centre[1] // 32) for slot in layout_of(table).slots}
    assert len(squares) == 5
    assert squares <= {(x, y) for x in range(3) for y in range(3)} - {(1, 1)}


def test_a_crowd_stays_inside_its_room(bench):
    table = bench("rooms")
    table.put("study", "abcdefghijkl", "mnopq")
    assert all(100 < slot.centre[0] < 200 and 0 < slot.centre[1] < 100 for slot in layout_of(table).slots)


def test_a_walk_steps_between_neighbours_and_jumps_a_teleport(bench):
    table = bench("grid")
    (pawn,) = table.put("8_0", ["pawn"])
    trip = journey(layout_of(table), pawn, "8_0", "1_9", ("8_0", "9_0", "0_9", "1_9"))
    assert [leg.gait for leg in trip.legs] == [Gait.STEP, Gait.VANISH, Gait.APPEAR, Gait.STEP]


def test_a_walk_ends_where_the_piece_will_stand(bench):
    table = bench("grid")
    table.put("5_5", ["other"])
    (pawn,) = table.put("4_5", ["pawn"])
    trip = journey(layout_of(table), pawn, "4_5", "5_5", ("4_5", "5_5"))
    trip.elapsed = trip.seconds
    table.put("4_5")
    table.put("5_5", ["other", "pawn"])
    assert math.dist(trip.pose.centre, layout_of(table).pieces["pawn"].centre) < 1e-6


def test_a_piece_appears_or_vanishes_when_one_end_is_off_the_board(bench):
    layout, look = layout_of(bench("grid")), Look("key", "Key", form=Form.CARD)
    assert [leg.gait for leg in journey(layout, look, "seat_1", "5_5", ()).legs] == [Gait.APPEAR]
    assert [leg.gait for leg in journey(layout, look, "5_5", None, ()).legs] == [Gait.VANISH]
    assert journey(layout, look, "seat_1", "seat_2", ()) is None


def test_a_group_is_outlined_only_where_it_faces_another(bench):
    first, second = Borders(Plan(bench("regions").board)).groups({"west": "A", "middle": "A", "east": "B"})
    lengths = [sum(s.length for stretches in group.outline.values() for s in stretches) for group in (first, second)]
    assert lengths == [200, 200]


def test_a_shared_border_with_no_link_is_one_barrier(bench):
    borders = Borders(Plan(bench("regions").board))
    found = [set(stretch.points) for name in ("west", "middle", "east") for stretch in borders.barriers(name)]
    assert found == [{(400, 0), (400, 200)}]
