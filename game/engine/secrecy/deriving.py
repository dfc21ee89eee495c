"""Works out again, under a new deal, what the unfinished rules had worked out from hidden pieces and secret fields."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from game.engine.secrecy.dealing import Swaps, exchange, renamed
from game.engine.secrecy.rerunning import Rerunner, Run
from game.engine.secrecy.sight import hidden_things
from game.engine.secrecy.trail import Step, Steps
from game.engine.secrecy.viewer import Viewer, put
from game.rules.runtime.held import Cause
from game.rules.runtime.running import listed_again
from game.rules.runtime.state import State
from game.rules.runtime.values import Site, Thing, Value


def with_pieces_swapped(state: State, swaps: Swaps) -> State:
    """Changes the pieces that the state's unfinished rules hold. Its moves are not listed again."""
    state.stack = [renamed(frame, swaps) for frame in state.stack]
    if (decision := state.decision) is not None:
        actor = swaps.get(decision.actor, decision.actor)
        state.decision = decision._replace(actor=actor, context=renamed(decision.context, swaps))
    return state


@dataclass(frozen=True)
class Deriving:
    rules: Rerunner
    steps: Steps
    now: State

    @cached_property
    def needed(self) -> bool:
        """Not where all that is held is pieces: a hidden one is swapped, and one that has been turned up is known."""
        held, values = self.rules.scenario.secrets.held, []
        for frame in self.now.stack if self.steps else ():
            if found := held.get(frame[:2]):
                if Cause.DEALT in found.reached:
                    return True
                values += [frame[at] for at, cause in found.variables.items() if Cause.DEALT in cause]
        if not values:
            return False
        turned_up = {thing for step in self.steps for thing in self.rules.glimpsed(step)}
        viewer = self._viewer(self.now)
        return not all(
            isinstance(value, Thing) and (value in turned_up or not viewer.sees(value)) for value in _leaves(values)
        )

    @cached_property
    def holds_findings(self) -> bool:
        """Like `needed`, but a rule that has come this far only because of a secret may hold seats and pieces."""
        held = self.rules.scenario.secrets.held
        return any(
            not (Cause.DEALT in found.reached and isinstance(value, Thing) and value.role != "space")
            for frame in self.now.stack
            if (found := held.get(frame[:2]))
            for value in _leaves([frame[at] for at, cause in found.variables.items() if Cause.DEALT in cause])
        )

    @cached_property
    def _never_seen(self) -> set[Thing]:
        unseen = set(hidden_things(self._viewer(self.now)))
        for step in self.steps:
            unseen -= self.rules.glimpsed(step)
            if step.answer is not None:
                unseen.intersection_update(hidden_things(self._viewer(step.before)))
        return unseen

    def _viewer(self, state: State) -> Viewer:
        return Viewer(self.rules.scenario, state, self.rules.seat)

    def under(self, dealt: State, swaps: Swaps, slots: set[int]) -> tuple[Steps, State, bool]:
        """The steps as they would have gone, the position with what its rules would hold, and whether all that the
        viewer saw on the way would have been the same."""
        rules, past = self.rules, self._in_the_past(swaps)
        made, last, fits = [], None, True
        for step in self.steps:
            before = self._dealt_earlier(step, dealt, past, slots)
            if last is not None and step.follows and fits:
                before.stack, before.decision = last.stack, last.decision
            elif last is not None:
                before = rules.holding(before, last.stack, plain_only=True)
            answer = step.answer and (step.answer[0], renamed(step.answer[1], past))
            run = rules.other(step, before, answer, {}, past)
            fits = fits and rules.looks_the_same(step, run)
            last = run.after if run and run.after.decision else last or before
            made.append(Step(before, answer, renamed(step.drawn, past), step.follows, step.idle))
            if not fits and (real := rules.real(step)):  # What was seen of it stays as it was.
                draws = [draw._replace(drawn=renamed(draw.drawn, past)) for draw in real.draws]
                made[-1].notes["run"] = Run(real.after, draws)
        assert last is not None
        if not fits or last.decision is None or dealt.decision is None or last.decision[:2] != dealt.decision[:2]:
            return tuple(made), rules.holding(dealt, last.stack, plain_only=True), False
        state = dealt.copy()
        state.stack, state.decision = last.stack, last.decision
        return tuple(made), with_pieces_swapped(state, {past.get(was, was): to for was, to in swaps.items()}), True

    def _in_the_past(self, swaps: Swaps) -> Swaps:
        """The same swaps, passing over the pieces that the viewer saw during the steps."""
        past = {}
        for was in self._never_seen & swaps.keys():
            past[was] = swaps[was]
            while past[was] not in self._never_seen:
                past[was] = swaps[past[was]]
        return past

    def _dealt_earlier(self, step: Step, dealt: State, past: Swaps, slots: set[int]) -> State:
        before, scenario = step.before.copy(), self.rules.scenario
        if step.answer is None:
            return before
        viewer = self._viewer(step.before)
        exchange(scenario, before, viewer.closed_piles(), past, viewer.face_down())
        for piece in viewer.missing():
            if piece.f_place in slots:
                put(before.slots, piece, dealt.slots[piece.f_place])
        for slot in slots & viewer.hidden_slots():
            before.slots[slot] = dealt.slots[slot]
        if (decision := with_pieces_swapped(before, past).decision) is not None and decision.hides(step.answer[0]):
            before.decision = listed_again(before, decision) or decision  # Another answer may be tried from these.
        return before


def _leaves(values: Value) -> Iterator[Value]:
    for value in values:
        if type(value) is tuple:
            yield from _leaves(value)
        else:
            yield value.c_room if type(value) is Site else value
