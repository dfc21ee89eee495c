"""The decisions of a match. Each entry points to the one before, so copies of a match share their past."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.files.problems import Where
from game.rules.runtime.decisions import Act, resume
from game.rules.runtime.limits import STEPS
from game.rules.runtime.state import LAST_ROUND, ROUND, Fate, State
from game.rules.runtime.values import Rule, Value, Verbatim

TABLE = -1
"""In place of a seat, for a call: something that the whole table agrees to, outside the rules."""
_MARKED = (0, 16, 256)
"""How far before its end a replay keeps a position, so that the next one has less to do."""
_MOST_MARKS = 12


def _call(id: str, text: str) -> Act:
    return Act(id, Where(id), lambda *_: (Verbatim(text),), final=True)


LAST_ROUND_CALL = _call("last round", "This is the last round. The highest score wins.")
REWOUND = _call("rewound", "The game was rewound to here. The dice will fall as they did.")
CARRIED_OVER = _call("carried over", "From here the game goes on under changed rules.")
OVERLAY_USED = _call("overlay", "The designer’s overlay was used in this match.")
CALLS = {act.id: act for act in (LAST_ROUND_CALL, REWOUND, CARRIED_OVER, OVERLAY_USED)}


class Entry(NamedTuple):
    before: "Entry | None"
    seat: int
    act: Act
    choices: tuple[Value, ...]
    drawn: tuple[int, ...]
    """What chance gave between this decision and the next."""


Marks = tuple[tuple[Entry, State], ...]
"""Some entries, each with the position after it."""


def entries(last: Entry | None) -> list[Entry]:
    """Oldest first."""
    found = []
    while last is not None:
        found.append(last)
        last = last.before
    return found[::-1]


def as_before(drawn: Iterable[int]) -> Fate:
    """Makes chance give what it gave before."""
    left = iter(drawn)

    def fate(kind: str, options: Sequence[Value], count: int) -> list[int]:
        return [next(left) for _ in range(count)]

    return fate


def make_call(state: State, act: Act) -> None:
    state.fuel = STEPS
    if act is LAST_ROUND_CALL:
        state.d[LAST_ROUND] = max(state.d[ROUND], 1)
    state.tell("said", act.label(), (), None, None, False, "", True)


def redo_shortcut(state: State, code: Mapping[str, Rule], act: Act) -> None:
    """Runs its steps inside the open phase, which then lists its moves again."""
    run, (name, _, *rest) = act.run, state.stack.pop()
    assert run is not None
    state.fuel = STEPS
    state.tell("said", (Verbatim("Shortcut: "), *act.label()), (), None, None, False, "", True)
    state.stack += [(name, False, *rest), ("shortcut",)]
    resume(state, {**code, "shortcut": lambda state, _: run(state, None)}, None)


def redo(state: State, code: Mapping[str, Rule], entry: Entry) -> None:
    """Takes the position before an entry to the one after it."""
    if entry.seat == TABLE and entry.act.run:
        state.fate = as_before(entry.drawn)
        redo_shortcut(state, code, entry.act)
        state.fate = None
        return
    if entry.seat == TABLE:
        make_call(state, entry.act)
        return
    if state.events is not None:
        state.fuel = STEPS
        state.tell("decided", state.decision, entry.act, entry.choices)
    state.fate = as_before(entry.drawn)
    resume(state, code, (entry.act, entry.choices))
    state.fate = None


def position_after(last: Entry | None, origin: State, marks: Marks, code: Mapping[str, Rule]) -> tuple[State, Marks]:
    """Replays from the nearest mark. Gives the position, and the marks to keep."""
    known = {id(entry): state for entry, state in marks}
    due = []
    while last is not None and id(last) not in known:
        due.append(last)
        last = last.before
    state = known.get(id(last), origin).copy()
    while due:
        entry = due.pop()
        redo(state, code, entry)
        if len(due) in _MARKED:
            marks += ((entry, state.copy()),)
    return state, marks[-_MOST_MARKS:]
