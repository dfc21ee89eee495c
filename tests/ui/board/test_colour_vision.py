"""Owners, and water, can be told apart by colour alone, in the pixels that the window draws.

The simulations are coloraide's, of Machado, Oliveira and Fernandes (2009) at full severity. Differences are CIEDE2000.
"""

from dataclasses import replace
from itertools import combinations
from statistics import median

import pygame
import pytest
from coloraide import Color

from game import Match, load_scenario
from game.engine import show
from game.tiled.geometry import between
from game.ui.board import BoardView
from game.ui.board.camera import Lens
from game.ui.board.kinds.regions import RegionScenery
from game.ui.board.layout import Layout, Plan
from game.ui.kit import theme

CLEARLY = 14
"""About 2 is the least that anyone can see."""
WATER = {"classic": (420, 1000), "valley": (380, 620), "coast": (1000, 820)}


def difference(one, other):
    """The least, among usual sight, protanopia, deuteranopia and tritanopia."""
    pair = [Color("srgb", [level / 255 for level in colour[:3]]) for colour in (one, other)]
    kinds = ("protan", "deutan", "tritan")
    seen = [pair, *([each.filter(kind, 1, method="machado").clip("srgb") for each in pair] for kind in kinds)]
    return min(a.delta_e(b, method="2000") for a, b in seen)


def usual(surface, points):
    pixels = [surface.get_at((round(x), round(y))) for x, y in points]
    return [median(pixel[channel] for pixel in pixels) for channel in range(3)]


def held(table, names, look):
    change = {"colour": look.colour, "count": 3, "figures": look.figures, "picture": None}
    spaces = {name: replace(table.spaces[name], look=replace(table.spaces[name].look, **change)) for name in names}
    return replace(table, spaces={**table.spaces, **spaces})


def opening(board):
    match = Match(load_scenario("outbreak"), 2, seed=1, options={"board": board})
    table = show.table(match, None)
    return match.scenario, table, next(space.look for space in table.spaces.values() if space.look.count)


def test_the_measure_finds_colours_that_are_confused():
    assert difference((74, 143, 224), (160, 106, 212)) < 3


def test_every_two_owners_differ_in_their_edges_and_in_the_bases_of_their_figures(bench):
    scenario, table, walkers = opening("classic")
    view, surface = BoardView(scenario.board, scenario.content), pygame.Surface((1000, 700))
    view.resize(surface.get_rect())
    owners = [walkers, *(replace(walkers, colour=colour) for colour in theme.SEAT_COLOURS)]
    regions = ("wolf_hollow", "barley_rise", "crow_peak", "heron_point", "motel", "truck_stop", "market", "rail_yard")
    for region, owner in zip(regions, owners, strict=True):
        table = held(table, [region], owner)
    view.show(table)
    view.draw(surface)
    plan, drawn = Plan(scenario.board), []
    for site in map(plan.sites.get, regions):
        box = view.box_of(site.id)
        zoom, (x, y) = box.width / plan.unit, box.center
        corners = [(x + (a - site.centre[0]) * zoom, y + (b - site.centre[1]) * zoom) for a, b in site.outline]
        edge = [(a + 4.5 * across, b + 4.5 * down) for (a, b), (across, down) in zip(corners, site.inward, strict=True)]
        base = [(x + side * reach * box.width, y - 0.02 * box.width) for side in (-1, 1) for reach in (0.17, 0.18)]
        drawn.append((usual(surface, edge), usual(surface, base)))
    for (one, a), (other, b) in combinations(zip(owners, drawn, strict=True), 2):
        assert min(map(difference, a, b)) > CLEARLY, (one.colour, other.colour)


@pytest.mark.parametrize("board", WATER)
def test_water_is_unlike_blue_and_unlike_any_land_that_blue_holds(bench, board):
    scenario, table, look = opening(board)
    plan, lens = Plan(scenario.board), Lens(0.25, 0, 0)
    layout, surface = Layout(plan, held(table, table.spaces, replace(look, colour="blue"))), pygame.Surface((560, 350))
    RegionScenery(plan, scenario.content).ground(layout, "").paint(surface, lens)
    water = usual(surface, [lens.point(WATER[board])])
    assert not any(site.holds(WATER[board]) for site in plan.sites.values())
    assert difference(water, theme.colour_of("blue")) > CLEARLY
    for site in plan.sites.values():
        land = usual(surface, [lens.point(between(site.centre, corner, 0.5)) for corner in site.outline])
        assert difference(water, land) > CLEARLY, site.id
