"""Measures how loading and deciding grow on a map with ten times the spaces, for each kind of board.

The same small rules run on both maps: a pawn goes up to a few steps, which needs no more work on a larger board.
`python -m tools.bench_rules` includes this.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Callable
from math import isqrt
from random import Random
from time import process_time

from game import Match
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from
from game.rules.scenario import Scenario

MOST_LOADING, MOST_LOADING_HEXAGONS, MOST_DECIDING = 13, 12, 2
"""Limits on the ratios. Loading may grow about as the map does; a decision meets colder caches, and no more."""
RULES = """
language: 1
name: Stroll
players: 1
map: stroll.tmx
pieces:
  pawn: {form: pawn}
phases:
  main: {once: true}
actions:
  go:
    during: main
    wait: true
    choose:
      route: routes(pawn.place, 3)
    do:
      - move: {piece: pawn, along: route}
play:
  - move: {piece: pawn, to: first(spaces)}
  - while: true
    do:
      - offer: {phase: main, to: first(seats)}
endings:
  never: {title: It goes on for ever}
"""


def _map(kind: str, side: int, body: str) -> str:
    return (
        f'<map version="1.8" orientation="orthogonal" width="{side}" height="{side}" tilewidth="96" tileheight="96">'
        f'<properties><property name="board" value="{kind}"/></properties>{body}</map>'
    )


def _grid(spaces: int) -> str:
    side = isqrt(spaces)
    tiles = '<tileset firstgid="1" name="floor" tilewidth="96" tileheight="96" tilecount="1" columns="1">'
    tiles += '<image source="floor.png" width="96" height="96"/><tile id="0" type="floor"/></tileset>'
    cells = f'<data encoding="csv">{",".join("1" * side * side)}</data>'
    return _map("grid", side, f'{tiles}<layer id="1" name="Floor" width="{side}" height="{side}">{cells}</layer>')


def _hexagons(spaces: int) -> str:
    return _grid(spaces).replace('"orthogonal"', '"hexagonal" hexsidelength="48" staggeraxis="y" staggerindex="odd"')


def _regions(spaces: int) -> str:
    side = isqrt(spaces)
    regions = "".join(
        f'<object id="{n + 1}" name="Field {n}" type="region" x="{n % side * 96}" y="{n // side * 96}">'
        '<polygon points="0,0 96,0 96,96 0,96"/></object>'
        for n in range(side * side)
    )
    return _map("regions", side, f'<objectgroup id="1" name="Regions">{regions}</objectgroup>')


def _rooms(spaces: int) -> str:
    side = isqrt(spaces)
    keys = {"floors": "ground", "doors": "NESW", "start": "ground"}
    properties = "".join(f'<property name="{name}" value="{value}"/>' for name, value in keys.items())
    rooms = "".join(
        f'<object id="{n + 1}" name="Room {n}" type="room" x="{n % side * 96}" y="{n // side * 96}" width="96" '
        f'height="96"><properties>{properties}</properties></object>'
        for n in range(side * side)
    )
    whole = _map("rooms", side, f'<objectgroup id="1" name="Rooms">{rooms}</objectgroup>')
    return whole.replace("<properties>", '<properties><property name="floors" value="ground"/>', 1)


def _load(board: str) -> tuple[Scenario, float]:
    files = {"scenarios/stroll/scenario.yaml": RULES.encode(), "maps/stroll.tmx": board.encode()}
    start = process_time()
    scenario = load_from(Content([shipped_folder()], files), "scenarios/stroll", pictures=False)
    return scenario, process_time() - start


def _seconds_to_decide(match: Match, chance: Callable[[], float]) -> float:
    start = process_time()
    for _ in range(500):
        moves = match.legal_moves()
        match.play(moves[int(chance() * len(moves))])
    return process_time() - start


def report_growth(seconds: float) -> bool:
    met = True
    kinds = ("grid", _grid, 441), ("hexagons", _hexagons, 441), ("regions", _regions, 49), ("rooms", _rooms, 49)
    for name, draw, spaces in kinds:
        boards = draw(spaces), draw(10 * spaces)
        loads = [[_load(board) for board in boards] for _ in range(3)]
        small_load, large_load = (min(run[size][1] for run in loads) for size in (0, 1))
        matches, chance = [Match(scenario) for scenario, _ in loads[0]], Random(0).random
        spent = [0.0, 0.0]
        while sum(spent) < seconds:
            spent = [before + _seconds_to_decide(match, chance) for before, match in zip(spent, matches, strict=True)]
        small, large = (len(match.scenario.board.spaces) for match in matches)
        loading, deciding = large_load / small_load, spent[1] / spent[0]
        most = MOST_LOADING_HEXAGONS if name == "hexagons" else MOST_LOADING
        missed = loading > most or deciding > MOST_DECIDING
        print(f"{name}, {small:,} to {large:,} spaces: loading × {loading:.1f}, a decision × {deciding:.2f}", end="")
        print(f" (limits {most} and {MOST_DECIDING}{', MISSED' * missed})", flush=True)
        met &= not missed
    return met


if __name__ == "__main__":
    ArgumentParser(description=__doc__).parse_args()
    sys.exit(not report_growth(3))
