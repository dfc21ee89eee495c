"""Plays random games of the worked examples beside OpenSpiel: the same seat, legal moves and winner throughout.

`python -m tools.compare_openspiel [GAME ...]` needs `pip install -e ".[bench]"`. It also counts the ways to play the
first turns of draughts. To add a game, describe it in tools/openspiel_games.py.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from random import Random

import pyspiel

from game import Match, load_scenario
from game.files.home import shipped_folder
from game.rules.scenario import Scenario
from tools.openspiel_games import GAMES, Pairing
from tools.turn_counts import DRAUGHTS, turn_counts


class DifferenceError(Exception):
    pass


def _load(name: str) -> Scenario:
    return load_scenario(shipped_folder() / "examples" / name / "scenarios" / name)


def play_one(pairing: Pairing, scenario: Scenario, seed: int, tally: Counter[str]) -> None:
    """Raises DifferenceError. A game in which only one side has declared a draw is followed that far."""
    chance, match = Random(seed), Match(scenario, 2, seed, pairing.options)
    state = pairing.load().new_initial_state()
    while True:
        while state.is_chance_node():
            state.apply_action(pairing.chance(match, state))
        if match.result or state.is_terminal():
            break
        ours = {pairing.ours(move): move for move in match.legal_moves()}
        theirs = {pairing.theirs(state, action): action for action in state.legal_actions()}
        if match.to_act != state.current_player() or len(ours) != len(match.legal_moves()):
            raise DifferenceError(f"seat {match.to_act} has {len(match.legal_moves())} moves here, in\n{state}")
        if apart := ours.keys() ^ theirs.keys():
            raise DifferenceError(f"only one side has {sorted(apart)}, in\n{state}")
        name = chance.choice(sorted(theirs))
        match.play(ours[name])
        state.apply_action(theirs[name])
        tally["decisions"] += 1
    while pairing.plays_forced_end and match.result is None and len(match.legal_moves()) == 1:
        match.play(match.legal_moves()[0])
    tally[_verdict(pairing, match, state)] += 1


def _verdict(pairing: Pairing, match: Match, state: pyspiel.State) -> str:
    here = match.result.winners if match.result else None
    there = tuple(seat for seat, gain in enumerate(state.returns()) if gain > 0) if state.is_terminal() else None
    if here == there:
        return "games with the same winner" if here else "games drawn in both"
    if there == () and pairing.is_drawn_there(state):
        return "games drawn by OpenSpiel's own rule"
    if match.result and there is None and match.result.ending in pairing.own_draws:
        return f"games drawn here alone, by {match.result.ending}"
    raise DifferenceError(f"the winners are {here} here and {there} in OpenSpiel, in\n{state}")


def compare(name: str, games: int) -> bool:
    pairing, tally = GAMES[name], Counter[str]()
    scenario = _load(pairing.example)
    for seed in range(games):
        try:
            play_one(pairing, scenario, seed, tally)
        except DifferenceError as error:
            print(f"{name}, seed {seed}: DIFFERENT: {error}")
            return False
    print(f"{name}: {games:,} games", *(f"{count:,} {what}" for what, count in tally.items() if count), sep="\n  ")
    print(*(f"  Differs: {line}" for line in pairing.differences), sep="\n", flush=True)
    return True


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help=f"of {', '.join(GAMES)}; the default is all")
    parser.add_argument("--games", type=int, default=1000, help="how many of each (default 1000)")
    given = parser.parse_args()
    if unknown := [name for name in given.names if name not in GAMES]:
        parser.error(f"there is no game {unknown[0]}")
    names = given.names or list(GAMES)
    same = [compare(name, given.games) for name in names]
    if "draughts" in names:
        counts = turn_counts(Match(_load("draughts"), 2), len(DRAUGHTS))
        same.append(counts == DRAUGHTS)
        print(f"draughts: ways to play 1 to {len(counts)} turns: {counts}{'' if same[-1] else ': DIFFERENT'}")
    return int(not all(same))


if __name__ == "__main__":
    sys.exit(main())
