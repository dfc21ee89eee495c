"""A count stands as figures, which march and fall."""

from dataclasses import replace

import pygame
import pytest

from game import Match, ScenarioError, load_scenario
from game.engine import show
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from
from game.ui.board import BoardView, Marks, Target, TargetKind
from game.ui.board.animation.troops import falls
from game.ui.board.figures.troops import Troop, Troops, places
from game.ui.board.layout import Layout, Plan
from game.ui.kit.pictures import Pictures
from game.views.table import Form, Look, PieceView, SpaceView

HAT = (255, 0, 255)
SOLDIER = b"""<svg width="8" height="20"><rect width="8" height="20" fill="currentColor"/>
<rect width="8" height="3" fill="#ff00ff"/></svg>"""
FIGURES = ("soldier.svg",)


@pytest.fixture
def field(bench):
    table = bench("regions")
    rect, table.view = table.view.rect, BoardView(table.board, Content([], {"soldier.svg": SOLDIER}))
    table.view.resize(rect)
    return table


def manned(table, **armies):
    spaces = {
        name: SpaceView(Look(name, name, colour=colour, count=count, figures=FIGURES))
        for name, (colour, count) in armies.items()
    }
    return replace(table, spaces={**table.spaces, **spaces})


def hats(field):
    field.view.draw(field.surface)
    return pygame.mask.from_threshold(field.surface, HAT, (30, 30, 30)).get_bounding_rects()


@pytest.mark.parametrize("count", [0, 1, 2, 3, 5, 7])
def test_a_small_count_has_a_figure_for_each(field, count):
    field.view.show(manned(field.table, west=("red", count)))
    field.settle()
    assert len(hats(field)) == count


def test_a_group_grows_with_its_count_up_to_twelve_and_no_two_stand_in_one_place():
    sizes = [Troop.of(Look("a", "a", count=count, figures=FIGURES)).size for count in (*range(1, 40), 10**9)]
    assert sizes == sorted(sizes) and set(sizes) == set(range(1, 13))
    assert all(len(set(places(size))) == size for size in sizes)
    assert Troop.of(Look("a", "a", count=-2, figures=FIGURES)) is Troop.of(Look("a", "a", count=2)) is None


def test_the_number_shows_where_the_group_is_the_same(field):
    pictures = set()
    for count in (30, 31, 300):
        field.view.show(manned(field.table, west=("red", count)))
        pictures.add(field.settle())
    assert len(pictures) == 3


def test_a_piece_stands_as_figures_too(field):
    band = Look("band", "band", form=Form.PAWN, count=2, figures=FIGURES)
    field.set("west", SpaceView(Look("west", "west"), (PieceView(band),)))
    field.settle()
    assert len(hats(field)) == 2


def test_a_group_is_put_together_once(field, monkeypatch):
    drawn, draw = [], Troops.drawn
    monkeypatch.setattr(Troops, "drawn", lambda self, troop, height: drawn.append(troop) or draw(self, troop, height))
    for count in (3, 2, 3, 2):
        field.view.show(manned(field.table, west=("red", count), east=("red", count)))
        field.settle()
    assert [troop.size for troop in drawn] == [3, 2]


@pytest.mark.parametrize(
    ("west", "middle", "east", "fallen"),
    [
        (("red", 4), ("red", 1), ("blue", 1), ["blue", "red"]),
        (("red", 2), ("red", 4), ("blue", 2), []),
        (("red", 2), ("red", 1), ("red", 3), ["blue", "blue"]),
        (("red", 9), ("red", 1), ("blue", 2), []),
    ],
    ids=["each loses one", "a move", "a conquest", "reinforcements"],
)
def test_only_figures_that_are_lost_fall(field, west, middle, east, fallen):
    before = manned(field.table, west=("red", 5), middle=("red", 1), east=("blue", 2))
    after, plan = manned(field.table, west=west, middle=middle, east=east), Plan(field.board)
    assert sorted(fall.troop.colour for fall in falls(Layout(plan, before), Layout(plan, after))) == fallen


@pytest.mark.parametrize(("onward", "reduced", "seen"), [(True, False, 2), (False, False, 1), (True, True, 1)])
def test_a_fall_is_seen_in_play_but_not_on_undo_or_with_reduced_motion(field, onward, reduced, seen):
    field.view.reduced_motion = reduced
    field.view.show(manned(field.table, west=("red", 2)))
    field.settle()
    field.view.show(manned(field.table, west=("red", 1)), onward)
    field.view.update(0.4)
    assert len(hats(field)) == seen and not field.view.busy
    field.settle()
    assert len(hats(field)) == 1


def test_figures_march_towards_their_target(field):
    field.view.show(manned(field.table, west=("red", 1)))
    field.settle()
    field.view.march("west", "middle")
    field.view.update(0.16)
    home, away = sorted(hat.centerx for hat in hats(field))
    assert home + 50 < away < field.view.locate("middle")[0]


def test_a_choice_leaves_the_other_regions_as_they_were(field):
    field.view.show(manned(field.table, west=("red", 2), east=("blue", 2)))
    before, east = field.settle(), field.view.box_of("east").clip(field.view.rect)
    calm = pygame.image.tobytes(field.surface.subsurface(east), "RGB")
    field.view.marks = Marks(legal=frozenset({Target(TargetKind.SPACE, "west")}))
    assert field.settle() != before and pygame.image.tobytes(field.surface.subsurface(east), "RGB") == calm


def test_each_side_of_the_county_has_figures_of_its_own():
    table = show.table(Match(load_scenario("conquest"), 5, seed=1), None)
    sides = {(space.look.colour, space.look.figures) for space in table.spaces.values()}
    assert len(sides) == len({picture for _, figures in sides for picture in figures}) / 3 == 5


def test_a_missing_figure_is_named():
    name = "scenarios/outbreak/looks.yaml"
    text = (shipped_folder() / name).read_bytes().replace(b"town_2", b"town_9")
    with pytest.raises(ScenarioError, match=r"looks\.yaml:\d+.*town_9"):
        load_from(Content([shipped_folder()], {name: text}), "scenarios/outbreak")


def test_one_picture_takes_the_colour_of_each_owner(field):
    pictures = Pictures(Content([], {"soldier.svg": SOLDIER}))
    for colour, rgb in (("#ff0000", (255, 0, 0)), ("#0000ff", (0, 0, 255))):
        picture = pictures.get("soldier.svg", 20, colour=colour)
        assert (picture.get_at((4, 10))[:3], picture.get_at((4, 1))[:3]) == (rgb, HAT)
