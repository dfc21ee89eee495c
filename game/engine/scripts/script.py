"""Plays the lines of an example or a lesson. The first that fails raises a ScenarioError that names it."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NoReturn

from game.engine import show
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.position import restore
from game.engine.replaying.undo import can_undo
from game.engine.scripts.wanted import Search, fits, on_offer, value_in
from game.files.problems import ScenarioError
from game.rules.program.script import Claim, Line, Opening, Wanted
from game.rules.runtime.limits import RuleFault
from game.rules.runtime.running import listed_again, start
from game.rules.runtime.state import SEATS
from game.rules.runtime.values import Rule, Value, plain
from game.rules.scenario import Scenario
from game.views.events import Said


class _Excerpt(Match):
    """A match whose steps may run out before the game ends."""

    def _check_going(self) -> None:
        pass


class Script:
    """It begins at the opening's position, or else by running `given`."""

    what = "example"

    def __init__(self, scenario: Scenario, opening: Opening, given: Rule, names: Sequence[str] | None = None) -> None:
        self.opening, self.where = opening, opening.where
        self.dice: deque[int] = deque()
        self.picks: deque[Value] = deque()
        self.beats: list[show.Beat] = []
        """All that has happened, as far as `gather` has taken it from the match."""
        idle, seed = replace(scenario, play=lambda *_: None), opening.seed or 0
        self.match: Match = _Excerpt(idle, opening.players, seed, opening.options, names=names, watched=True)
        match, state = self.match, self.match.state
        match.scenario, state.fate = scenario, self.fate
        self.run(opening.lines)
        if opening.position is None:
            self._start(given)
            match.origin.drawn = state.drawn
        else:
            restore(scenario, state, dict(opening.position), opening.where)
            match.origin, match.written_origin = state.copy(), dict(opening.position)

    def run(self, lines: Iterable[Line]) -> None:
        for line in lines:
            self.where = line.where
            getattr(self, f"_{line.word}")(*line.parts)

    def finish(self) -> None:
        """From here on, chance is the match's own."""
        self.where, self.match.state.fate = self.opening.where, None
        if self.dice or self.picks:
            self.fail(f"the {self.what} ends with {plain([*self.dice, *self.picks])} not rolled or picked")

    def gather(self) -> list[show.Beat]:
        self.beats += show.beats(self.match)
        return self.beats

    def fail(self, message: str) -> NoReturn:
        raise ScenarioError.at(self.where, message)

    def value(self, rule: Rule) -> Value:
        return value_in(self.match, rule)

    def legal(self, wanted: Wanted) -> list[Move]:
        """The moves that fit, of which there must be one."""
        search = Search(self.match, wanted, self.where)
        if not search.moves:
            self.fail(f"this move is not legal: {search.reason() or on_offer(self.match)}")
        return search.moves

    def fate(self, kind: str, options: Sequence[Value], count: int) -> list[int] | None:
        queue = {"roll": self.dice, "pick": self.picks}.get(kind, deque())
        if not queue and (kind != "roll" or self.opening.seed is not None):
            return None
        if len(queue) < count:
            raise RuleFault(f'this needs {count} more for "{kind}" than the {self.what} "{self.opening.name}" gives')
        given = [queue.popleft() for _ in range(count)]
        if missing := [item for item in given if item not in options]:
            raise RuleFault(f"the {self.what} gives {plain(missing[0])}, but this can give only {plain(options)}")
        return [options.index(item) for item in given]

    def _start(self, rule: Rule) -> None:
        match, state = self.match, self.match.state
        state.stack.clear()
        with match.scenario.guard():
            start(state, rule)
        match.begin_earlier(state.copy(), None, None)

    def _begin_here(self) -> None:
        """No move has led to this position, so the history starts from it."""
        self.match.begin_earlier(self.match.state.copy(), None, None)

    def _dice(self, dice: list[int]) -> None:
        self.dice += dice

    def _picks(self, picks: list[Rule]) -> None:
        self.picks += map(self.value, picks)

    def _do(self, rule: Rule) -> None:
        self._start(rule)
        self._begin_here()

    def _change(self, rule: Rule) -> None:
        state = self.match.state
        stack, decision = state.stack[:], state.decision
        self._start(rule)
        if decision is not None and state.result is None:
            with self.match.scenario.guard():
                state.stack, state.decision = stack, listed_again(state, decision)
            if state.decision is None:
                self.fail(f"after this change, seat_{decision.seat + 1} has no legal move")
        self._begin_here()

    def _play(self, wanted: Wanted) -> None:
        self.match.play(self.legal(wanted)[0])

    def _refuse(self, wanted: Wanted, because: str | None) -> None:
        search = Search(self.match, wanted, self.where)
        if search.moves:
            self.fail(f"{search.moves[0].key} should be refused, but it is legal")
        if because and because.lower() not in (reason := search.reason()).lower():
            self.fail(f'the reason given is "{reason}", with nothing of "{because}"')

    def _offered(self, actions: Mapping[str, Rule]) -> None:
        for name, rule in actions.items():
            options = [move.choices[-1] for move in Search(self.match, Wanted(name), self.where).moves if move.choices]
            wanted = listed(self.value(rule))
            extra = [option for option in options if not any(fits(option, item) for item in wanted)]
            missing = [item for item in wanted if not any(fits(option, item) for option in options)]
            if extra or missing:
                self.fail(f'"{name}" also offers {plain(extra)}, and does not offer {plain(missing)}')

    def _asks(self, rule: Rule) -> None:
        seat = self.match.state.seat_of(self.value(rule))
        if self.match.to_act != (seat and seat.seat):
            self.fail(f"expected {plain(seat) or 'nobody'} to decide, but {on_offer(self.match)}")

    def _expect(self, whole: Rule, claims: Sequence[Claim]) -> None:
        if not self.value(whole):
            false = next(claim for claim in claims if not self.value(claim.holds))
            found = f": {false.left_text} is {plain(self.value(false.left))}" if false.left else ""
            self.fail(f'"{false.text}" does not hold{found}')

    def _said(self, words: str) -> None:
        events = [event for beat in self.gather() if (event := beat.event(None))]
        lines = [f"{event.title} {event.text}" if isinstance(event, Said) else event.text for event in events]
        if not any(words.lower() in line.lower() for line in lines):
            self.fail(f'the log has no "{words}"; it ends with {[line for line in lines if line][-3:]}')

    def _secret(self, which: Rule, seen_by: Rule) -> None:
        piece, audience, match = self.value(which), self.value(seen_by), self.match
        with match.scenario.guard():
            for seat in match.state.slots[SEATS]:
                viewer = match.viewer(seat.seat)
                if (sees := viewer.sees(piece) and not viewer.misses(piece)) != viewer.among(audience):
                    self.fail(f"{seat.id} {'sees' if sees else 'does not see'} {piece.id}")

    def _undo(self, allowed: bool) -> None:
        if can_undo(self.match) != allowed:
            self.fail(f"the last decision {'cannot' if allowed else 'can'} be taken back")

    def _ended(self, ending: str, winners: Rule | None) -> None:
        match, result = self.match, self.match.result
        if result is None or result.ending != ending:
            self.fail(f'expected the ending "{ending}", but {result.ending if result else on_offer(match)}')
        if winners:
            seats = {seat.seat for each in listed(self.value(winners)) if (seat := match.state.seat_of(each))}
            if seats != set(result.winners):
                self.fail(f"the winners are {[f'seat_{seat + 1}' for seat in result.winners]}")


def listed(items: Value) -> tuple[Value, ...]:
    return items if type(items) is tuple else (items,)
