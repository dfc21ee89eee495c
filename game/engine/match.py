"""One game being played."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, Self, TypeVar

from game.engine.history.entries import (
    LAST_ROUND_CALL,
    LEAST_SPACING,
    TABLE,
    Earlier,
    Entry,
    Marks,
    checkpoint,
    entries,
    make_call,
    position_after,
)
from game.engine.labels import label, why_illegal
from game.engine.moves import IllegalMove, Move, Moves
from game.engine.opening import checked_names, checked_options, checked_players, checked_seed, first_state, on_its_board
from game.engine.position import Position, restore
from game.engine.secrecy import Viewer
from game.engine.secrecy.handles import handles
from game.engine.secrecy.imagining import imagined
from game.engine.secrecy.openness import leaves_open
from game.engine.secrecy.trail import Step, Steps, Trail
from game.engine.secrecy.view import view
from game.files.problems import Problem, ScenarioError, Where
from game.rules.runtime.decisions import Act
from game.rules.runtime.faults import FAULTS
from game.rules.runtime.held import holds_secret
from game.rules.runtime.limits import STEPS
from game.rules.runtime.running import resume, start
from game.rules.runtime.state import LAST_ROUND, ROUND, Fate, Result, State
from game.rules.runtime.values import Value, new_tuple
from game.rules.scenario import Scenario

_Kind = TypeVar("_Kind", bound="Match")
_Values = tuple[Value, ...]


class Match:
    """With `watched`, the match keeps the events that the window shows. `fate` overrules its chance.

    With `position`, it begins there in place of being set up.
    """

    __slots__ = (
        "__weakref__", "_labeller", "_marks", "_trail", "earlier", "history", "judged", "names", "options", "origin",
        "players", "reader", "real", "scenario", "seed", "state", "written_origin",
    )  # fmt: skip

    def __init__(
        self,
        scenario: Scenario,
        players: int | None = None,
        seed: int = 0,
        options: Mapping[str, object] | None = None,
        *,
        names: Sequence[str] | None = None,
        watched: bool = False,
        fate: Fate | None = None,
        position: Position | None = None,
    ) -> None:
        if not isinstance(scenario, Scenario):
            raise ScenarioError.at(Where("Match"), f"{scenario!r} is not a scenario; get one from load_scenario()")
        self.scenario = scenario = on_its_board(scenario, options)
        self.players = checked_players(scenario, players)
        self.seed = seed
        self.options = checked_options(scenario, options, self.players)
        self.names = checked_names(scenario, self.players, names)
        self.history: Entry | None = None
        self.earlier: Earlier | None = None
        """What came before `origin` in a loaded match, until `read_history` brings it into `history`."""
        self.reader: Callable[[Match, int | None], Iterable[float]] = lambda *_: ()
        """Replays so many more entries of `earlier`. Whatever loads the match gives it one."""
        self._marks: Marks = ()
        self._trail = Trail()
        self.judged: Mapping[int, tuple[Entry, bool]] = {}
        """For some recent entries, by their id, whether they let a secret out."""
        self.real = True
        """False for an imagined match, whose history does not go back to the start of a game."""
        self.state = state = first_state(scenario, self.players, seed, self.options)
        self._labeller = partial(label, scenario, self.names, State(state.slots[:], state.graph, 0))
        state.events = [] if watched else None
        state.fate = fate
        self.written_origin = position
        if position is not None:
            restore(scenario, state, position, scenario.where)
        else:
            with scenario.guard():
                start(state, scenario.play)
        self._check_going()
        self.origin = state.copy()
        """The position from which the history starts."""
        self.origin.drawn = state.drawn

    @property
    def start(self) -> int:
        """How many entries come before `origin`."""
        return 0 if self.earlier is None else self.earlier.length

    @property
    def length(self) -> int:
        """How many entries the whole history has."""
        return self.start if self.history is None else self.history.number

    @property
    def calls(self) -> tuple[str, ...]:
        """The ids of what the table has agreed to."""
        since = [entry.act.id for entry in entries(self.history) if entry.seat == TABLE]
        before = () if self.earlier is None else self.earlier.calls
        called = dict.fromkeys([*before, *since])
        return tuple(id for id in called if id != LAST_ROUND_CALL.id or self.state.slots[LAST_ROUND])

    def read_history(self, entries: int | None = None) -> str:
        """Replays the history that came with a save, or at least so many more entries of it, newest first.

        Gives `history_gap`. Undo and replays do this for themselves.
        """
        for _ in self.reader(self, entries):
            pass
        return self.history_gap

    @property
    def history_gap(self) -> str:
        """Says how far back replay and undo go, once the saved history has been found not to replay; else nothing."""
        if self.earlier is None or not self.earlier.broken:
            return ""
        if not self.start:
            return "The replay of this match's set-up is unavailable, as it no longer leads to the saved position."
        return (
            f"Replay and undo are unavailable before decision {self.start + 1:,}, as the saved history no longer leads"
            " there. The position is as it was saved."
        )

    def begin_earlier(self, origin: State, earlier: Earlier | None, last: Entry | None) -> None:
        """Takes a history that reaches further back, and ends at the same position."""
        self.origin, self.earlier, self.history, self._marks, self.judged = origin, earlier, last, (), {}

    @property
    def to_act(self) -> int | None:
        decision = self.state.decision
        return None if decision is None else decision.seat

    @property
    def result(self) -> Result | None:
        return self.state.result

    def legal_moves(self) -> Sequence[Move]:
        decision = self.state.decision
        if decision is None:
            return ()
        moves = Moves()
        moves.decision, moves.groups, moves.labeller, moves.handles = decision, decision.groups, self._labeller, None
        if decision.point in self.scenario.secrets.handling:
            try:
                if found := handles(self.scenario, self.state, decision):
                    moves.groups, moves.handles = found.groups, found
            except FAULTS as error:
                raise self.scenario.fault(error) from error
        return moves

    def play(self, move: Move) -> None:
        """Raises IllegalMove, or ScenarioError for a fault in a rule. Either way the match is as it was."""
        state = self.state
        decision = state.decision
        if type(move) is not Move or move.among.decision is not decision:
            move = self._equal_legal_move(move)
            decision = move.among.decision
        act, choices, options = move.group
        if options is not None:
            choices += (move.last,)
        if state.events is not None:
            told = len(state.events)
            state.fuel = STEPS
            state.tell("decided", decision, act, choices)
        try:
            resume(state, self.scenario.functions.named, (act, choices))
            if state.decision is None:
                self._check_going()
        except (*FAULTS, ScenarioError) as error:
            self.state = self.position_after(self.history)
            self.state.fate = state.fate
            self.state.events = None if state.events is None else state.events[:told]
            if isinstance(error, ScenarioError):
                raise
            raise self.scenario.fault(error, act.where) from error
        secrets = self.scenario.secrets
        is_open = leaves_open(secrets, self.history, decision, act, state) if secrets.prying else False
        self.record(decision.seat, act, choices, state.drawn, is_open)

    def record(self, seat: int, act: Act, choices: _Values, drawn: _Values, is_open: bool = False) -> None:
        """Adds to the history what has just led to `state`."""
        last, state = self.history, self.state
        number = (self.start if last is None else last.number) + 1
        kept = None if number % LEAST_SPACING or not self.real else checkpoint(state, number)
        self.history = new_tuple(Entry, (last, seat, act, choices, drawn, number, state.slots[ROUND], kept, is_open))

    def view(self, seat: int | None) -> dict[str, Any]:
        with self.scenario.guard():
            return view(self.viewer(seat))

    def viewer(self, seat: int | None) -> Viewer:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.players):
            raise ScenarioError.at(self.scenario.where, f"the seats are 0 to {self.players - 1}, not {seat!r}")
        return Viewer(self.scenario, self.state, seat)

    def copy(self) -> Self:
        """The copy is not watched."""
        return self.copy_as(type(self))

    def copy_as(self, kind: type[_Kind]) -> _Kind:
        twin = object.__new__(kind)
        twin.scenario, twin.players, twin.seed, twin.names = self.scenario, self.players, self.seed, self.names
        twin.options, twin.history, twin.origin = dict(self.options), self.history, self.origin
        twin._labeller, twin.real, twin._marks, twin.judged = self._labeller, self.real, self._marks, self.judged
        twin.state, twin.written_origin, twin.earlier = self.state.copy(), self.written_origin, self.earlier
        twin._trail, twin.reader = self._trail, self.reader
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def imagine(self, seat: int | None, seed: int, *, held: bool = True) -> Self:
        """The same view for the seat, with its secrets dealt again, fresh dice and no past.

        Without `held`, the unfinished rules keep what they know, so it is fit for scoring moves but not playing on.
        """
        twin = self.copy()
        twin.seed, twin.history, twin.real = checked_seed(self.scenario, seed), None, False
        twin._marks, twin.judged, twin.written_origin, twin.earlier = (), {}, None, None
        try:
            twin.state, opening = imagined(self.viewer(seat), seed, self.secret_steps() if held else ())
        except FAULTS as error:
            raise self.scenario.fault(error) from error
        twin._trail = Trail(opening)
        twin._check_going()
        twin.origin = twin.state.copy()
        return twin

    def secret_steps(self) -> Steps:
        """Those since the unfinished rules last held no secret."""
        if not holds_secret(self.state.stack, self.scenario.secrets.held):
            return ()
        while True:
            steps, cut_short = self._trail.steps(self, self.history, self._set_up)
            if not cut_short or self.earlier is None or self.history_gap:
                return steps
            self.read_history(self.length - self.start + 1)

    def _set_up(self) -> Steps:
        if not self.real or self.written_origin is not None or self.earlier is not None:
            return ()
        return (Step(first_state(self.scenario, self.players, self.seed, self.options), None, self.origin.drawn),)

    @property
    def can_call_last_round(self) -> bool:
        return self.scenario.ends_on_score and self.result is None and not self.state.slots[LAST_ROUND]

    def call_last_round(self) -> None:
        """When this round is over, so is the game, and the highest score wins."""
        if not self.can_call_last_round:
            raise IllegalMove("a last round needs a game with rounds and a score, that is not already ending")
        self.call(LAST_ROUND_CALL)

    def call(self, agreed: Act) -> None:
        """Puts one of the table's calls into effect, and into the history."""
        make_call(self.state, agreed)
        self.record(TABLE, agreed, (), ())

    def broken_invariants(self) -> list[Problem]:
        """Each line of the scenario's `always` that does not hold now."""
        with self.scenario.guard(self.state):
            broken = [need for need in self.scenario.always if not need.holds(self.state)]
        return [Problem(need.where, f'"{need.text}" must always hold, and does not') for need in broken]

    def position_after(self, last: Entry | None) -> State:
        """Replays the history up to an entry of it."""
        state, self._marks = position_after(last, self.origin, self._marks, self.scenario.functions.named)
        return state

    def _check_going(self) -> None:
        if self.state.decision is None and self.state.result is None:
            raise ScenarioError.at(self.scenario.where, 'the steps under "play" ran out before any "end"')

    def _equal_legal_move(self, move: object) -> Move:
        decision = self.state.decision
        if decision is None:
            raise IllegalMove("the game is over")
        if not isinstance(move, Move):
            raise IllegalMove(f"{move!r} is not a move; take one from legal_moves()")
        for legal in self.legal_moves():
            if legal == move:
                return legal
        raise IllegalMove(why_illegal(self.viewer(decision.seat), self.names, decision, move))
