"""Finds the rule behind each event, and what became of each trigger.

The last decisions are played again on a copy under Python's tracer, so ordinary play pays nothing for this.
"""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from types import FrameType
from typing import Any

from game.engine.history.drawn import as_before
from game.engine.history.entries import TABLE, entries, redo
from game.engine.match import Match
from game.engine.opening import first_state
from game.engine.show import Beat
from game.files.problems import Where
from game.rules.program.outline import Trigger
from game.rules.runtime.running import start
from game.rules.runtime.state import Happening, State
from game.studio.inspecting.notes import Note, shown

DECISIONS = 12
_MOST_EVENTS = 300


@dataclass(frozen=True)
class Traced:
    events: list[Note] = field(default_factory=list)
    triggers: list[Note] = field(default_factory=list)


class _Tracer(list[Happening]):
    """Stands in for a state's list of events, and notes which rule adds each."""

    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match, self.lines, self.outlines = match, match.scenario.functions.lines, match.scenario.outlines
        self.sources: list[tuple[str, Where | None]] = []
        self.calls: Counter[str] = Counter()
        self.tested: set[Where] = set()
        self.ran: dict[str, None] = {}

    def append(self, happening: Happening) -> None:
        super().append(happening)
        frame: FrameType | None = sys._getframe()
        while frame and not (frame.f_code.co_filename in self.lines and frame.f_code.co_name in self.outlines):
            frame = frame.f_back
        self.sources.append((self.outlines[frame.f_code.co_name].title, self._line(frame)) if frame else ("", None))

    def _line(self, frame: FrameType) -> Where:
        return self.lines[frame.f_code.co_filename][frame.f_lineno - 1]

    def on_call(self, frame: FrameType, *_: object) -> Any:
        name = frame.f_code.co_name
        if frame.f_code.co_filename not in self.lines or name not in self.outlines:
            return None
        self.calls[name] += frame.f_locals["frame"] is None
        if name in self.match.scenario.triggers:
            self.ran[name] = None
            return self.on_line
        return None

    def on_line(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            self.tested.add(self._line(frame))
        return self.on_line

    def events(self) -> list[Note]:
        notes = []
        for happening, (rule, where) in list(zip(self, self.sources, strict=True))[-_MOST_EVENTS:]:
            if happening.kind != "decided":
                notes.append(Note(self._words(happening), rule, where))
        return notes

    def _words(self, happening: Happening) -> str:
        if happening.kind == "moved":
            piece, _, to, _ = happening.details
            return f"{piece.id} moves to {to.id}" if to else f"{piece.id} leaves the game"
        beat = Beat(self.match, happening)
        event = next(filter(None, map(beat.event, (None, *range(self.match.players)))), None)
        return event.text if event and event.text else f"{happening.kind}: {shown(happening.details[:1])[1:-1]}"

    def triggers(self) -> list[Note]:
        notes = [self._trigger(trigger) for name in self.ran for trigger in self.match.scenario.triggers[name]]
        return sorted(notes, key=lambda note: ("yes", "no", "plain").index(note.tone))

    def _trigger(self, trigger: Trigger) -> Note:
        title, where, terms = trigger.title, trigger.where, "".join(f"\n{line}" for line in trigger.conditions)
        if times := self.calls[trigger.steps]:
            return Note(title, f"Fired{f' {times} times' * (times > 1)}.{terms}", where, "yes")
        if where in self.tested:
            return Note(title, f"Did not fire: its condition did not hold.{terms}", where, "no")
        return Note(title, f"Not tried here: the procedure was at another stage, or was cancelled.{terms}", where)


def traced(match: Match) -> Traced:
    """For the last decisions, newest first. Raises ScenarioError."""
    match = match.copy()
    match.read_history(DECISIONS)
    scenario, past, found = match.scenario, entries(match.history), Traced()
    recent = [entry for entry in past if entry.seat != TABLE or entry.act.run][-DECISIONS:]
    runs: list[tuple[Note, State, Callable[[State], None]]] = []
    if len(recent) < DECISIONS and match.earlier is None and match.written_origin is None:
        state = first_state(scenario, match.players, match.seed, match.options)
        state.fate = as_before(match.origin.drawn)
        runs.append((Note("Set-up", tone="heading"), state, partial(start, rule=scenario.play)))
    for entry in recent:
        who = "The overlay" if entry.seat == TABLE else match.names[entry.seat]
        heading = Note(f"{who}: {entry.act.id}", shown(entry.choices)[1:-1], entry.act.where, "heading")
        again = partial(redo, code=scenario.functions.named, entry=entry)
        runs.append((heading, match.position_after(entry.before), again))
    for heading, state, run in reversed(runs):
        state.events = tracer = _Tracer(match)
        outer = sys.gettrace()
        with scenario.guard():
            sys.settrace(tracer.on_call)
            try:
                run(state)
            finally:
                sys.settrace(outer)
        found.events.extend([heading, *tracer.events()])
        if triggers := tracer.triggers():
            found.triggers.extend([heading, *triggers])
    return found
