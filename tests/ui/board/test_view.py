import pygame
import pytest

from game.tiled.board import Placement
from game.ui.board import Marks, Target, TargetKind
from game.views.table import Badge

BOARDS = [("grid", "4_5", "5_5"), ("regions", "west", "middle"), ("rooms", "hall", "study")]


def dress(table, a, b):
    table.put(a, ["pawn"], ["token"])
    table.restyle(b, colour="blue", count=3, group="Hills", light="#80ff80", badges=(Badge(None, "2", ""),))
    legal = frozenset({Target(TargetKind.SPACE, b), Target(TargetKind.PIECE, "pawn")})
    table.view.marks = Marks(legal=legal, path=(a, b), arrow=(a, b), acting="pawn", labels={b: "+1"})


@pytest.mark.parametrize(("kind", "a", "b"), BOARDS)
def test_what_is_kept_between_frames_never_shows_in_the_picture_at_rest(bench, kind, a, b):
    worked, fresh = bench(kind), bench(kind)
    worked.settle()
    worked.restyle(a, colour="green", dimmed=True)
    worked.wheel((300, 200), 3)
    worked.settle()
    worked.stroke((300, 200), (340, 190), (500, 320))
    worked.restyle(a, colour=None, dimmed=False)
    worked.view.fit()
    worked.settle()
    for table in (worked, fresh):
        dress(table, a, b)
    assert worked.settle() == fresh.settle()


@pytest.mark.parametrize(("kind", "a", "b"), BOARDS)
def test_it_paints_its_whole_rectangle_and_nothing_else(bench, kind, a, b):
    table, pink = bench(kind), (255, 0, 255)
    dress(table, a, b)
    table.settle()
    table.view.march(a, b)
    table.view.float_text(a, "-1")
    table.view.pulse(b)
    for turn in (4, -4):
        table.wheel((300, 200), turn)
        for _ in range(6):
            table.surface.fill(pink)
            table.view.update(0.04)
            table.view.draw(table.surface)
            assert pygame.mask.from_threshold(table.surface, pink, (1, 1, 1)).count() == 800 * 500 - 600 * 400


def test_each_mark_looks_different(bench):
    table, space = bench("grid"), Target(TargetKind.SPACE, "5_5")
    one, pictures = frozenset({space}), set()
    for marks in (Marks(), Marks(legal=one), Marks(legal=one, hover=space), Marks(selected=one), Marks(focus=space)):
        table.view.marks = marks
        pictures.add(table.settle())
    assert len(pictures) == 5


def frames_busy(table):
    (pawn,) = table.put("3_5", ["pawn"])
    table.view.move(pawn, "3_5", "7_5", ("3_5", "4_5", "5_5", "6_5", "7_5"))
    frames = 0
    while table.view.busy:
        table.view.update(0.001)
        frames += 1
    return frames


def test_speed_shortens_an_animation_and_reduced_motion_drops_it(bench):
    plain, quick, still = bench("grid"), bench("grid"), bench("grid")
    quick.view.speed, still.view.reduced_motion = 2, True
    assert frames_busy(plain) == pytest.approx(2 * frames_busy(quick), abs=2)
    assert frames_busy(still) == 0


def test_skipping_ends_everything_on_the_floor_where_it_ends(bench):
    table = bench("rooms")
    (pawn,) = table.put("study", ["pawn"])
    table.view.lay("porch", Placement("lower", 0, -1, 2))
    table.view.move(pawn, "study", "loft", ("study", "hall", "loft"))
    table.view.float_text("hall", "+1")
    assert table.view.busy
    table.view.skip()
    table.view.draw(table.surface)
    assert (table.view.animating, table.view.floor) == (False, "upper")


def test_floating_text_outlives_the_table_and_holds_nothing_up(bench):
    table = bench("regions")
    before = table.settle()
    table.view.float_text("west", "-2")
    table.view.show(table.table)
    table.view.draw(table.surface)
    assert table.view.animating and not table.view.busy
    assert pygame.image.tobytes(table.surface, "RGB") != before
    assert table.settle() == before
