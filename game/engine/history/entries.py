"""The decisions of a match. Each entry points to the one before, so copies of a match share their past."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.engine.history.drawn import as_before
from game.files.problems import Where
from game.rules.runtime.decisions import Act
from game.rules.runtime.graph import Graph
from game.rules.runtime.limits import STEPS
from game.rules.runtime.running import resume
from game.rules.runtime.state import LAST_ROUND, ROUND, State
from game.rules.runtime.values import Rule, Value, Verbatim

TABLE = -1
"""In place of a seat, for a call: something that the whole table agrees to, outside the rules."""
_MARKED = (0, 16, 256)
"""How far before its end a replay keeps a position, so that the next one has less to do."""
_MOST_MARKS = 12
LEAST_SPACING, _USUAL_SPACING, MOST_SPACING = 8, 64, 1024
"""Entries from one checkpoint to the next."""
_HEAVY = STEPS - 20_000
_MOST_KEPT_MOVES = 1000


def _call(id: str, text: str) -> Act:
    return Act(id, Where(id), lambda *_: (Verbatim(text),), final=True)


LAST_ROUND_CALL = _call("last round", "This is the last round. The highest score wins.")
REWOUND = _call("rewound", "The game was rewound to here. The dice will fall as they did.")
CARRIED_OVER = _call("carried over", "From here the game goes on under changed rules.")
OVERLAY_USED = _call("overlay", "The designer’s overlay was used in this match.")
CALLS = {act.id: act for act in (LAST_ROUND_CALL, REWOUND, CARRIED_OVER, OVERLAY_USED)}


@dataclass(eq=False, slots=True)
class Checkpoint:
    """The position after an entry. A replay need start no further back, and a chapter of a save ends there."""

    state: State
    chapter: tuple[int, bytes] | None = None
    """Once it has been saved: how many entries come before its chapter, and the chapter's bytes."""

    def position(self) -> State:
        state = self.state.copy()
        if (decision := state.decision) is not None and not decision.groups:
            state.fuel = 100 * STEPS  # They were listed once within the limit, with the help of remembered searches.
            state.decision = decision._replace(groups=decision.point.lister(state, *decision.context))
        return state


def checkpoint(state: State, number: int) -> Checkpoint | None:
    """One if it is due: sooner after a decision that took much work, and later where positions are large."""
    spacing = LEAST_SPACING if state.fuel < _HEAVY else _USUAL_SPACING
    if number % min(spacing << (len(state.slots) >> 13).bit_length(), MOST_SPACING):
        return None
    kept, graph = state.copy(), state.graph
    if graph.placed:  # Each room that is laid makes a new graph, and the old one's searches are not worth keeping.
        kept.graph = Graph(graph.near, graph.joins, graph.cells, graph.placed, graph.doors)
    if state.decision and state.decision.size > _MOST_KEPT_MOVES and not state.slots[LAST_ROUND]:
        kept.decision = state.decision._replace(groups=[])
    return Checkpoint(kept)


class Entry(NamedTuple):
    before: "Entry | None"
    seat: int
    act: Act
    choices: tuple[Value, ...]
    drawn: tuple[Value, ...]
    """What chance gave between this decision and the next."""
    number: int
    """From 1, at the start of the match."""
    round: int
    """The round after it."""
    kept: Checkpoint | None
    open: bool
    """The unfinished rules after it are known to hold nothing that was chosen in secret."""


@dataclass(eq=False)
class Earlier:
    """The part of a loaded match's history that is still as the save had it. Copies of the match share it."""

    chapters: memoryview
    length: int
    calls: tuple[str, ...]
    replayed: "Replayed | None" = None
    """Its last chapter, once that has been replayed to its digest."""
    broken: bool = False
    """Its last chapter has been tried, and cannot be trusted."""


class Replayed(NamedTuple):
    origin: State
    entries: list[Entry]
    earlier: Earlier | None
    written_origin: dict[str, Any] | None = None


Marks = tuple[tuple[Entry, State], ...]
"""Some entries, each with the position after it."""


def entries(last: Entry | None) -> list[Entry]:
    """Oldest first."""
    found = []
    while last is not None:
        found.append(last)
        last = last.before
    return found[::-1]


def make_call(state: State, act: Act) -> None:
    state.fuel = STEPS
    if act is LAST_ROUND_CALL:
        state.slots[LAST_ROUND] = max(state.slots[ROUND], 1)
    state.tell("called", act.label())


def redo_shortcut(state: State, code: Mapping[str, Rule], act: Act) -> None:
    """Runs its steps inside the open phase, which then lists its moves again."""
    run, (name, _, *rest) = act.run, state.stack.pop()
    assert run is not None
    state.fuel = STEPS
    state.tell("called", (Verbatim("Shortcut: "), *act.label()))
    state.stack += [(name, False, *rest), ("shortcut",)]
    resume(state, {**code, "shortcut": lambda state, _: run(state, None)}, None)


def redo(state: State, code: Mapping[str, Rule], entry: Entry) -> None:
    """Takes the position before an entry to the one after it."""
    if entry.seat == TABLE and not entry.act.run:
        make_call(state, entry.act)
        return
    state.fate = as_before(entry.drawn)
    if entry.seat == TABLE:
        redo_shortcut(state, code, entry.act)
    else:
        if state.events is not None:
            state.fuel = STEPS
            state.tell("decided", state.decision, entry.act, entry.choices)
        resume(state, code, (entry.act, entry.choices))
    state.fate = None


def position_after(last: Entry | None, origin: State, marks: Marks, code: Mapping[str, Rule]) -> tuple[State, Marks]:
    """Replays from the nearest mark or checkpoint. Gives the position, and the marks to keep."""
    known = {id(entry): state for entry, state in marks}
    due = []
    while last is not None and last.kept is None and id(last) not in known:
        due.append(last)
        last = last.before
    state = last.kept.position() if last and last.kept else known.get(id(last), origin).copy()
    while due:
        entry = due.pop()
        redo(state, code, entry)
        if len(due) in _MARKED:
            marks += ((entry, state.copy()),)
    return state, marks[-_MOST_MARKS:]
