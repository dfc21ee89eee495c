"""What the hounds imagine, against clues that are worked out here from the map's file and the moves."""

from itertools import pairwise
from math import dist
from random import Random
from xml.etree import ElementTree

import pytest

from game import Match, load_scenario, make_bot
from game.files.home import shipped_folder

OBJECTS = list(ElementTree.parse(shipped_folder() / "examples/fugitive/maps/saltmarket.tmx").iter("object"))
PLACES = {
    spot.get("name").lower().replace(" ", "_"): [float(spot.get(axis)) + float(spot.get("width")) / 2 for axis in "xy"]
    for spot in OBJECTS
    if spot.get("type") == "spot"
}
TREASURES = {"observatory", "bell_tower", "palace", "mint", "guildhall", "library", "museum"}


def ends(route):
    points = [[*map(float, point.split(","))] for point in route.find("polyline").get("points").split()]
    return frozenset(min(PLACES, key=lambda name: dist(PLACES[name], point)) for point in points)


WAYS = {ends(way): way.find(".//property").get("value") for way in OBJECTS if way.get("type") == "route"}


def leads(here, there, kinds):
    return WAYS.get(frozenset((here, there))) in kinds


def hounds(match):
    return {match.view(None)["things"][name]["place"] for name in ("bramble", "pepper")}


class Clues:
    def __init__(self, match):
        self.treasures = set(TREASURES)
        near = {place for place in PLACES for post in hounds(match) if leads(post, place, {"lane", "canal"})}
        self.allowed = [PLACES.keys() - near - hounds(match) - TREASURES]
        """For each stop of the Fox, the places that nothing seen at the time rules out."""
        self.heard = []
        """For each of her moves, the kinds of way that it may have taken."""

    def fox_moves(self, match, here, move):
        to = move.args["to"]
        self.heard.append(set(WAYS.values()) if move.action == "tiptoe" else {WAYS[frozenset((here, to))]})
        self.allowed.append({to} if to in self.treasures else PLACES.keys() - self.treasures - hounds(match))
        self.treasures.discard(to)

    def fit(self, path):
        stops = all(place in allowed for place, allowed in zip(path, self.allowed, strict=True))
        return stops and all(leads(*step, kinds) for step, kinds in zip(pairwise(path), self.heard, strict=True))

    def possible(self):
        places = self.allowed[0]
        for kinds, allowed in zip(self.heard, self.allowed[1:], strict=True):
            places = {there for there in allowed if any(leads(here, there, kinds) for here in places)}
        return places


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 16), marks=pytest.mark.slow)])
def test_every_imagined_place_and_trail_fits_the_clues(seeds):
    scenario, actions, elsewhere = load_scenario("fugitive"), set(), 0
    for seed in seeds:
        match = Match(scenario, 2, seed=seed, options={"role_1": "fox"})
        clues, random, bot = Clues(match), Random(seed), make_bot("easy", seed)
        match.play(random.choice(match.legal_moves()))
        while match.result is None:
            here, possible = match.view(0)["things"]["fox"]["place"], clues.possible()
            assert set(match.view(1)["state"]["suspects"]) == possible
            for deal in range(6):
                fox = match.imagine(1, deal).view(0)["things"]["fox"]
                assert fox["place"] in possible and clues.fit([*fox["trail"], fox["place"]])
                elsewhere += fox["place"] != here
            move = bot.choose(match) if match.to_act == 0 else random.choice(match.legal_moves())
            actions.add(move.action)
            if match.to_act == 0:
                clues.fox_moves(match, here, move)
            elif move.action == "chase":
                clues.allowed[-1].discard(move.args["to"])
            match.play(move)
    assert actions == {"run", "tiptoe", "chase", "stay"} and elsewhere > 30


def test_two_hounds_can_never_leave_the_fox_without_a_move():
    assert min(sum(place in way for way in WAYS) for place in PLACES) >= 3
