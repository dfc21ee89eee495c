"""The checks made at a decision. Each raises Broken, or ScenarioError for a fault in a rule, and changes nothing."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from game.engine.history.entries import TABLE
from game.engine.match import Match
from game.engine.moves import IllegalMove, Move
from game.engine.position import exactly
from game.engine.replaying.transcript import stable
from game.engine.replaying.undo import can_undo, undo
from game.engine.saves.loading import load
from game.engine.saves.writing import save
from game.engine.show.replay import Replay
from game.files.problems import ScenarioError
from game.rules.runtime.values import plain
from game.studio.conformance.leaks import check_guesses, check_log, check_shown, check_unseen_moves

FUTURE = 12
"""Decisions for which two matches are played side by side."""
OTHER_DEALS = 2


class Broken(Exception):
    """A promise is not kept."""


@dataclass
class Probe:
    match: Match
    random: Random
    scratch: Path
    most_moves: int
    """Of a longer list of moves, so many are tried."""
    seen: list[Move] = field(default_factory=list)
    """Moves that were legal earlier."""
    trying: tuple[Match, Move] | None = None
    """The move being played, and the match that it is played in."""

    def play(self, match: Match, move: Move) -> None:
        self.trying = match, move
        match.play(move)
        self.trying = None


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Broken(otherwise)


def position(match: Match) -> Any:
    """All of a position, secrets and dice included, in a form that is equal across compilations."""
    state = match.state
    moves = [(move.action, stable(move.choices)) for move in match.legal_moves()]
    laid = [(room.id, at) for room, at in state.graph.placed.items()]
    return plain(state.slots), laid, plain(state.graph.joins), state.luck, state.result, match.to_act, moves


def same_future(probe: Probe, first: Match, second: Match, what: str) -> None:
    """Plays both on."""
    expect(position(first) == position(second), f"{what} is not in the same position")
    for _ in range(FUTURE):
        if first.result is not None:
            break
        index = probe.random.randrange(len(first.legal_moves()))
        expect(len(first.legal_moves()) == len(second.legal_moves()), f"{what} goes on differently")
        probe.play(first, first.legal_moves()[index])
        probe.play(second, second.legal_moves()[index])
    expect(position(first) == position(second), f"{what} goes on differently")


def has_a_move(probe: Probe) -> None:
    match = probe.match
    if match.result is None:
        expect(len(match.legal_moves()) > 0, "there is no legal move, though the game is not over")
        expect(match.to_act in range(match.players), "whoever is to act has no seat")
    else:
        expect(match.to_act is None and not match.legal_moves(), "the game is over, but there is still a decision")
        expect(set(match.result.winners) <= set(range(match.players)), "a winner has no seat")


def invariants_hold(probe: Probe) -> None:
    if broken := probe.match.broken_invariants():
        raise ScenarioError(broken)


def listed_moves_play(probe: Probe) -> None:
    match, before = probe.match, position(probe.match)
    moves = list(match.legal_moves())
    expect(len(set(moves)) == len(moves), "a move is listed twice; does a list to choose from have repeats?")
    for move in moves if len(moves) <= probe.most_moves else probe.random.sample(moves, probe.most_moves):
        expect(move.label.strip(), f'a move of "{move.action}" has no label')
        json.dumps(move.args)
        twin = match.copy()
        probe.play(twin, move)
        if broken := twin.broken_invariants():
            probe.trying = match, move
            raise ScenarioError(broken)
    expect(position(match) == before, "playing a copy changed the original")


def other_moves_are_refused(probe: Probe) -> None:
    match, before = probe.match, position(probe.match)
    legal, history = set(match.legal_moves()), match.history
    others: list[Any] = [move for move in probe.seen if move not in legal]
    others = [*probe.random.sample(others, min(len(others), 6)), None, "pass"]
    for move in others:
        try:
            match.play(move)
        except IllegalMove as refusal:
            expect(str(refusal), "a move is refused with no reason")
        else:
            raise Broken(f"{move!r} is not listed, but was accepted")
    expect(position(match) == before and match.history is history, "a refused move changed the match")


def copies_have_the_same_future(probe: Probe) -> None:
    expect(list(probe.match.copy().legal_moves()) == list(probe.match.legal_moves()), "a copy has other moves")
    same_future(probe, probe.match.copy(), probe.match.copy(), "a copy")


def saves_have_the_same_future(probe: Probe) -> None:
    path = probe.scratch / "conformance.lantern"
    save(probe.match, path)
    loaded, _ = load(path)
    expect(not loaded.copy().read_history(1), "the history of a loaded save does not lead to its position")
    known = [exactly(each.scenario, each.state).get("known") for each in (probe.match, loaded)]
    expect(known[0] == known[1], "in a loaded save, the seats remember something else")
    same_future(probe, probe.match.copy(), loaded, "a loaded save")


def replays_have_the_same_future(probe: Probe) -> None:
    replay = Replay(probe.match)
    replay.seek(replay.length - 1)
    replay.step()
    same_future(probe, probe.match.copy(), replay.match, "a replay")


def undo_goes_back(probe: Probe) -> None:
    match = probe.match
    if match.result is None:
        twin = match.copy()
        probe.play(twin, probe.random.choice(twin.legal_moves()))
        if can_undo(twin):
            expect(twin.history and twin.history.seat != TABLE and not twin.history.drawn, "chance can be undone")
            undo(twin)
            same_future(probe, match.copy(), twin, "a match after undo")


def imagining_keeps_the_view(probe: Probe) -> None:
    """An imagined match differs from the real one only in secrets, so imagining from either must give the same."""
    match, seed = probe.match, probe.random.getrandbits(32)
    for seat in {match.to_act or 0, probe.random.randrange(match.players)}:
        view, other = match.view(seat), match.imagine(seat, seed)
        json.dumps(view)
        expect(other.view(seat) == view, f"an imagined match does not look the same to seat {seat}")
        if broken := other.broken_invariants():
            raise Broken(
                f"in an imagined match, {broken[0]}; pieces with the same back are dealt in each other's place"
            )
        same_future(probe, match.imagine(seat, seed + 1), other.imagine(seat, seed + 1), "a match imagined twice")


def the_truth_can_be_imagined(probe: Probe) -> None:
    for seat in (*range(probe.match.players), None) if probe.match.result is None else ():
        check_guesses(probe.match, seat)


def nothing_shown_tells_a_secret(probe: Probe) -> None:
    match, random = probe.match, probe.random
    if match.to_act is None or not match.scenario.has_secrets:
        return
    check_unseen_moves(match, random)
    for seat in {match.to_act, random.randrange(match.players)}:
        for _ in range(OTHER_DEALS):
            other = match.imagine(seat, random.getrandbits(32))
            check_shown(match, other, seat, random)
            check_log(match, other, seat, random)


Check = Callable[[Probe], None]
QUICK: Sequence[Check] = (has_a_move, invariants_hold)
THOROUGH: Sequence[Check] = (
    listed_moves_play,
    other_moves_are_refused,
    copies_have_the_same_future,
    saves_have_the_same_future,
    replays_have_the_same_future,
    undo_goes_back,
    the_truth_can_be_imagined,
    imagining_keeps_the_view,
    nothing_shown_tells_a_secret,
)
