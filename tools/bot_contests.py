"""One game of each contest in the table of tools/bench_bots.py. Hard's seat goes round with the seed."""

from dataclasses import dataclass, field
from functools import cache
from time import process_time

from game import Match, load_scenario, make_bot
from game.rules.runtime.chance import luck_from
from tools.hintless import without_hints

_load, _load_bare = cache(load_scenario), cache(without_hints)
_EXPLORATION, _MEGABYTES = 2.0, 1000
_THOUGHTS = 10


@dataclass
class Game:
    points: float = 0
    """Hard's: 1 for a win, and a half for a draw between two."""
    ours: list[float] = field(default_factory=list)
    theirs: list[float] = field(default_factory=list)
    """The processor time of each decision that had more than one move."""

    def timed(self, hard: bool, began: float, match: Match) -> None:
        if len(match.legal_moves()) > 1:
            (self.ours if hard else self.theirs).append(round(process_time() - began, 4))


def against_mcts(name: str, seed: int, effort: int, playouts: int) -> Game:
    """A draw by either program's rules is a draw. `MCTSBot` runs in C++, with its solver and one playout a leaf."""
    import pyspiel

    from tools.openspiel_games import GAMES

    pairing, seat, game = GAMES[name], seed % 2, Game(0.5)
    match, rules = Match(_load(pairing.example), 2, seed, pairing.options), pairing.load()
    state, hard = rules.new_initial_state(), make_bot("hard", seed, effort=effort)
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    rival = pyspiel.MCTSBot(rules, evaluator, _EXPLORATION, playouts, _MEGABYTES, True, seed, False)
    while match.result is None and not state.is_terminal():
        ours = {pairing.ours(move): move for move in match.legal_moves()}
        theirs = {pairing.theirs(state, action): action for action in state.legal_actions()}
        began = process_time()
        if len(ours) == 1:
            [chosen] = ours
        elif match.to_act == seat:
            chosen = pairing.ours(hard.choose(match))
        else:
            chosen = pairing.theirs(state, rival.step(state))
        game.timed(match.to_act == seat, began, match)
        match.play(ours[chosen])
        state.apply_action(theirs[chosen])
    if match.result and match.result.winners:
        game.points = float(seat in match.result.winners)
    return game


def thoughts(name: str, seed: int, effort: int) -> Game:
    """Times hard at positions spread evenly over a game of normal bots."""
    match, normal, positions, game = Match(_load(name), None, seed), make_bot("normal", seed), [], Game()
    while match.result is None:
        if len(match.legal_moves()) > 1:
            positions.append(match.copy())
        match.play(normal.choose(match))
    for part in range(_THOUGHTS):
        position, began = positions[(2 * part + 1) * len(positions) // (2 * _THOUGHTS)], process_time()
        make_bot("hard", seed, effort=effort).choose(position)
        game.timed(True, began, position)
    return game


def against_bots(
    name: str, seed: int, effort: int, players: int | None = None, hints: bool = True, level: str = "normal"
) -> Game:
    """Without `hints`, hard plays the same moves in a twin match whose rules have none."""
    match = Match(_load(name), players, seed)
    twin = Match(_load(name) if hints else _load_bare(name), players, seed)
    seat, game = seed % match.players, Game()
    bots = [
        make_bot("hard" if each == seat else level, luck_from("bot", seed, each), effort=effort)
        for each in range(match.players)
    ]
    while (acting := match.to_act) is not None:
        position, began = twin if acting == seat else match, process_time()
        move = bots[acting].choose(position)
        game.timed(acting == seat, began, match)
        index = position.legal_moves().index(move)
        for each in match, twin:
            each.play(each.legal_moves()[index])
    assert match.result is not None and match.result == twin.result
    winners = match.result.winners
    game.points = 0.5 if match.players == 2 and len(winners) != 1 else float(seat in winners)
    return game
