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
    plays_forced_end: bool = False
    """OpenSpiel makes the last moves by itself, where there is no choice."""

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


def _as_named(state: pyspiel.State, action: int) -> str:
    return str(state.action_to_string(action))


_POINTS = re.findall(r"\w+", "a7 d7 g7  b6 d6 f6  c5 d5 e5  a4 b4 c4 e4 f4 g4  c3 d3 e3  b2 d2 f2  a1 d1 g1")


def _morris_move(state: pyspiel.State, action: int) -> str:
    return " ".join(_POINTS[int(number)] for number in re.findall(r"\d+", state.action_to_string(action)))


def _prize(match: Match, state: pyspiel.State) -> int:
    return _number(match.view(0)["things"]["on_offer"]["pieces"][0]) - 1


def _number(card: object) -> int:
    return int(str(card).rpartition("_")[2])


def _die(match: Match, state: pyspiel.State) -> int:
    """It rolls all of the first seat's dice, and then the second's."""
    views = [match.view(seat)["things"] for seat in (0, 1)]
    dice = [view[die]["shows"] for seat, view in enumerate(views, 1) for die in view[f"seat_{seat}.cup"]["pieces"]]
    return int(dice[len(state.history())]) - 1


def _claim(move: Move) -> str:
    return "Liar" if move.action == "call" else _spaces(move).removeprefix("bid_").replace("_", "-")


def _liars_dice(game: str, **options: object) -> Pairing:
    return Pairing("liars_dice", game, _claim, _as_named, _NO_DRAWS, options, _die)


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
    "goofspiel": Pairing(
        "goofspiel",
        "goofspiel",
        lambda move: f"Bid: {_number(_spaces(move))}",
        lambda state, action: _as_named(state, action).partition("]")[2],
        ("OpenSpiel plays the last cards by itself. Here each seat is asked for its last.",),
        chance=_prize,
        plays_forced_end=True,
    ),
    "liars_dice": _liars_dice("liars_dice"),
    "liars_dice_5": _liars_dice("liars_dice(numdice=5)", dice_each=5),
    "hex": Pairing("hex", "hex", _spaces, _as_named, _NO_DRAWS),
    "hex_swap": Pairing("hex", "hex(swap=true)", _spaces, _as_named, _NO_DRAWS, {"swap": True}),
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
