"""Plays an imagined match on by the hints, and says how well it went for one seat."""

from random import Random

from game.bots.hinted import highest, new_seed
from game.engine.hints import scores
from game.engine.match import Match
from game.engine.sides import sides
from game.files.problems import ScenarioError
from game.rules.runtime.state import ROUND, SEATS, TURN

WORK_PER_DECISION = 30
"""Work is counted in moves scored. Playing one costs about as much as scoring this many."""
_WORK_PER_SPACE = 10
"""A board that changes must be searched afresh."""
LONGEST = 400
"""The most decisions in a roll-out."""
_HASTE = 0.0005
"""What a win loses for each decision that it takes, so that a won game is not dragged out."""
_ALLY = 0.95
"""What an ally's win is worth. At much less, rivals on one side leave each other the risks, and lose together."""


def foresight(match: Match) -> int:
    """How many turns after this one to play. With nothing to judge a position by, only the end will do."""
    scenario = match.scenario
    if scenario.standing is None and not scenario.presentation.score:
        return LONGEST
    turns = scenario.foresight
    return match.players if turns is None else int(turns)


def roll_out(imagined: Match, index: int, seat: int, turns: int, seed: int) -> tuple[float, int]:
    """The worth of the legal move at `index`, from 0 to 1, and the work that it took to find.

    Chance starts afresh from `seed` at each turn, so rival moves meet the same luck however many dice each rolls.
    """
    match, seeds = imagined.copy(), Random(seed)
    state, ties = match.state, Random(seed + 1)
    slots, graph = state.slots, state.graph
    turn, work = (slots[ROUND], slots[TURN]), WORK_PER_DECISION
    try:
        for played in range(LONGEST):
            match.play(match.legal_moves()[index])
            if state.result is not None:
                return (1 - _HASTE * played) * _spoils(imagined, match, seat, state.result.winners), work
            if state.graph is not graph:
                graph = state.graph
                work += _WORK_PER_SPACE * len(graph.spaces)
            if turn != (slots[ROUND], slots[TURN]):
                turn, turns = (slots[ROUND], slots[TURN]), turns - 1
                if turns < 0:
                    break
                state.luck = new_seed(seeds.random)
                ties.seed(state.luck)
            assert state.decision is not None
            work += WORK_PER_DECISION + state.decision.size
            index = highest(scores(match), ties.random) if state.decision.size > 1 else 0
    except ScenarioError:
        # A fault in a game that is only imagined must not stop the real one.
        return 0, work
    worth = standing(match, seat)
    if not worth:
        worth = _ALLY * max((standing(match, ally) for ally in _allies(imagined, match, seat)), default=0)
    return worth * (1 - _HASTE * LONGEST), work


def _spoils(start: Match, match: Match, seat: int, winners: tuple[int, ...]) -> float:
    if seat in winners:
        return 1
    return _ALLY if any(ally in winners for ally in _allies(start, match, seat)) else 0


def _allies(start: Match, match: Match, seat: int) -> list[int]:
    """The rest of its side, whom a seat helps even at its own cost; but nobody, if it was out of the game already."""
    side = sides(match)
    others = [each for each in range(match.players) if each != seat and side[seat] and side[each] == side[seat]]
    return others if others and standing(start, seat) > 0 else []


def standing(match: Match, seat: int) -> float:
    """From 0 to 1: the scenario's own measure, or else the lead in score of the seat's side."""
    scenario, state = match.scenario, match.state
    seats = state.slots[SEATS]
    with scenario.guard(state):
        if scenario.standing is not None:
            return min(max(float(scenario.standing(state, seats[seat]) or 0), 0), 1)
        points = [float(scenario.score(state, each)) for each in seats]
    side = sides(match)
    ours = [each for each in range(match.players) if each == seat or (side[seat] and side[each] == side[seat])]
    own = max(points[each] for each in ours)
    rival = max((points[each] for each in range(match.players) if each not in ours), default=0)
    return 0.5 + 0.5 * (own - rival) / (abs(own) + abs(rival) + 5)
