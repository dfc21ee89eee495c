"""A search that builds on earlier ones gives what it gives on a board that remembers nothing."""

from random import Random

from game import Match, load_scenario
from game.rules.runtime.board.reach import distance
from game.rules.runtime.board.walks import walks
from game.rules.runtime.graph import Graph, beside, cell_of, doors_of
from game.rules.runtime.state import State
from game.rules.words.boards.rooms import doors_left, open_doors, sites


def forgetful(graph):
    return State([], Graph(graph.near, graph.joins, graph.cells, graph.placed, graph.doors), 0)


def test_walks_struck_from_a_set_are_those_that_a_search_finds():
    graph, chance = load_scenario("forest").world.graph, Random(0)
    state = forgetful(graph)
    for start in sorted(graph.spaces, key=lambda space: -len(graph.near[space]))[:30:5]:
        near = [space for space in graph.spaces if distance(state, space, start) <= 5]
        for _ in range(40):
            given = chance.randrange(8), *[tuple(chance.sample(near, chance.randrange(5))) for _ in range(5)]
            assert walks(state, start, *given) == walks(forgetful(graph), start, *given)
        assert start in state.graph.walk_sets.made


def test_the_distance_to_several_goals_is_that_to_the_nearest():
    graph, chance = load_scenario("forest").world.graph, Random(0)
    state = forgetful(graph)
    for _ in range(20):
        goals = tuple(chance.sample(graph.spaces, chance.randrange(2, 6)))
        avoid = (*graph.near[goals[0]], goals[1], *chance.sample(graph.spaces, 20))
        nearest = [min(distance(state, start, goal, avoid) for goal in goals) for start in graph.spaces]
        for asked in (state, forgetful(graph)):
            assert [distance(asked, start, goals, avoid) for start in graph.spaces] == nearest


def test_doors_and_distances_stay_right_as_rooms_are_laid_and_moved():
    world, chance = (scenario := load_scenario("yuletide")).world, Random(0)
    state = forgetful(Match(scenario).state.graph)
    goals = state.graph.spaces
    for room in chance.choices([thing for thing in world.things.values() if thing.space], k=60):
        graph = state.graph
        doors = [(laid, side) for laid in graph.spaces for side in graph.open_sides(laid)]
        assert list(open_doors(state, graph.spaces)) == doors
        for goal in (*goals, (room, goals[0])):
            fresh = forgetful(graph)
            assert all(distance(state, start, goal) == distance(fresh, start, goal) for start in graph.spaces)
        if ways := [site for door in open_doors(state, graph.spaces) for site in sites(state, room, door)]:
            site = chance.choice(ways)
            cell = cell_of(site.placement)
            beyond = [beside(cell_of(graph.placed[laid]), side) for laid, side in doors if laid is not room]
            own = [side for side in doors_of(*site) if beside(cell, side) not in graph.cells]
            assert doors_left(state, site) == sum(other[0] == cell[0] and other != cell for other in beyond) + len(own)
            state.graph = graph.laying(*site)
    assert len(state.graph.spaces) > 15
