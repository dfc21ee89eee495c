"""How each worked example lines up with OpenSpiel's game, for tools/compare_openspiel.py."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import pyspiel

from game import Match
from game.engine.moves import Move


def _no_chance(match: Match, state: pyspiel.State) -> int:
    raise NotImplementedError("this game has chance: give its pairing a `chance`")


@dataclass(frozen=True)
class Pairing:
    """`ours` and `theirs` give the same move the same name."""

    example: str
    """Its folder in examples/."""
    game: str
    """As OpenSpiel loads it. Seats that move at once there are made to take turns, the first seat first."""
    ours: Callable[[Move], str]
    theirs: Callable[[pyspiel.State, int], str]
    differences: tuple[str, ...]
    options: Mapping[str, object] = field(default_factory=dict)
    chance: Callable[[Match, pyspiel.State], int] = _no_chance
    """OpenSpiel's outcome for what has been dealt or rolled here."""
    own_draws: tuple[str, ...] = ()
    """The endings that OpenSpiel has no rule for."""
    is_drawn_there: Callable[[pyspiel.State], bool] = lambda state: False
    """Whether it has ended by a rule for draws that we do not have."""

    def load(self) -> pyspiel.Game:
        return pyspiel.load_game_as_turn_based(self.game)


def _spaces(move: Move) -> str:
    return " ".join(map(str, move.args.values())) or move.action


def _draughts_move(state: pyspiel.State, action: int) -> str:
    """It counts rows from the bottom."""
    squares = re.findall(r"([a-h])(\d)", state.action_to_string(action))
    return " ".join(f"{column}{9 - int(row)}" for column, row in squares)


def _forty_quiet_moves(state: pyspiel.State) -> bool:
    moves = [state.action_to_string(0, action) for action in state.history()[-40:]]
    return len(moves) == 40 and all(abs(int(move[1]) - int(move[3])) == 1 for move in moves)


def _hex_move(state: pyspiel.State, action: int) -> str:
    return str(state.action_to_string(action))


_POINTS = re.findall(r"\w+", "a7 d7 g7  b6 d6 f6  c5 d5 e5  a4 b4 c4 e4 f4 g4  c3 d3 e3  b2 d2 f2  a1 d1 g1")


def _morris_move(state: pyspiel.State, action: int) -> str:
    return " ".join(_POINTS[int(number)] for number in re.findall(r"\d+", state.action_to_string(action)))


_NO_DRAWS = ("Nothing. Neither has draws.",)
GAMES = {
    "draughts": Pairing(
        "draughts",
        "checkers",
        _spaces,
        _draughts_move,
        (
            "OpenSpiel draws after 20 turns each with no capture, even if men move or the last move blocks a side.",
            "Here it takes 40 turns each with no capture and no man moved.",
            "Here the third time that a position comes up is a draw. OpenSpiel plays on.",
        ),
        own_draws=("repetition",),
        is_drawn_there=_forty_quiet_moves,
    ),
    "hex": Pairing("hex", "hex", _spaces, _hex_move, _NO_DRAWS),
    "hex_swap": Pairing("hex", "hex(swap=true)", _spaces, _hex_move, _NO_DRAWS, {"swap": True}),
    "morris": Pairing(
        "morris",
        "nine_mens_morris",
        _spaces,
        _morris_move,
        (
            "OpenSpiel draws after 200 turns in all. Here it takes 100 in a row with no man placed or taken.",
            "Here the third time that a position comes up is a draw. OpenSpiel plays on.",
        ),
        own_draws=("repetition", "stalemate"),
        is_drawn_there=lambda state: "Turn number: 200" in str(state),
    ),
}
