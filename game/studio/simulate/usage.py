"""Counts what a game uses: its actions, its cards and the spaces of its board."""

from collections import Counter
from collections.abc import Sequence

from game.engine.match import Match
from game.engine.moves import Move
from game.files.problems import ScenarioError
from game.rules.runtime.decisions import Act
from game.rules.runtime.state import State
from game.rules.runtime.values import Door, Route, Rule, Site, Thing, Value
from game.rules.scenario import Scenario

Counts = Counter[tuple[str, str]]
"""By what is counted and its id. Visits are counted as `visits SIDE`."""


def of_form(scenario: Scenario, form: str) -> list[Thing]:
    def form_of(thing: Thing) -> Value:
        return next((look.form for look in reversed(looks[thing]) if look.form), None)

    looks = scenario.presentation.looks
    return [thing for thing in looks if thing.role == "piece" and form_of(thing) == form]


def actions_of(scenario: Scenario) -> list[Act]:
    return list(dict.fromkeys(act for phase in scenario.phases.values() for act in phase.acts))


def _holds(match: Match, condition: Rule) -> bool:
    try:
        with match.scenario.guard(match.state):
            return bool(condition(match.state))
    except ScenarioError:
        # The game itself may never ask at this moment, so it must not fail; nor may the report hide anything.
        return True


class Usage:
    """Follows one match at a time. It wraps the scenario's actions, so the scenario must be its own."""

    def __init__(self, scenario: Scenario) -> None:
        self.counts: Counts = Counter()
        self._state: State | None = None
        self._cards, self._pawns = set(of_form(scenario, "card")), set(of_form(scenario, "pawn"))
        self._actions = set(actions_of(scenario))
        whiles = {act.condition for act in self._actions} | {scenario.kind_conditions.get(c.kind) for c in self._cards}
        self._conditions = {text: scenario.conditions[text] for text in whiles if text}
        """The `while` of each file that declares an action or a card."""
        for act in self._actions:
            if act.run:
                act.run = self._counting(act.id, act.run)

    def _counting(self, action: str, run: Rule) -> Rule:
        """A forced move is no decision and has no event, so this is the one place where it shows."""

        def counted(state: State, frame: None, me: Thing, *choices: Value) -> Value:
            if state is self._state or (self._state is None and state.events is not None):
                self.counts["action", action] += 1
                self._chosen(choices)
            return run(state, frame, me, *choices)

        return counted

    def begin(self) -> None:
        """Called before the match is made, since it may make forced moves at once."""
        self.counts, self._state = Counter(), None

    def decided(self, match: Match, move: Move) -> None:
        """Called before the move is played."""
        decision, counts, cards = match.state.decision, self.counts, self._cards
        assert decision is not None
        self._state = match.state
        for condition, rule in self._conditions.items():
            if _holds(match, rule):
                counts["in force", condition] = 1
        for act, first, last in decision.groups:
            counts["offered", act.id] = 1
            if cards and last:
                for card in cards.intersection((*first, *last) if isinstance(last[0], Thing) else first):
                    counts["card offered", card.kind] = 1
        if move.act not in self._actions:
            self._chosen(move.choices)

    def _chosen(self, choices: Sequence[Value]) -> None:
        for value in choices:
            if type(value) is tuple:
                self._chosen(value)
                continue
            thing = value.c_end if type(value) is Route else value.c_room if type(value) in (Door, Site) else value
            if isinstance(thing, Thing) and thing.space is not None:
                self.counts["chosen", thing.id] += 1
            elif thing in self._cards:
                self.counts["card chosen", thing.kind] += 1

    def happened(self, match: Match, sides: Sequence[str]) -> None:
        """Reads the match's events, and clears them."""
        counts, events = self.counts, match.state.events
        assert events is not None
        for side in sides:
            counts["side", side] = 1
        for event in events:
            if event.kind == "shown" and event.details[0] in self._cards:
                counts["card drawn", event.details[0].kind] = 1
            elif event.kind == "moved":
                piece, origin, to, route = event.details
                if piece in self._cards:
                    # Putting a new card into a deck, or taking one out of the game, does not bring it into play.
                    if to and to is not origin and (origin or to.role != "pile" or event.after.slots[to.f_place]):
                        counts["card drawn", piece.kind] = 1
                elif piece in self._pawns and origin and to and to.space is not None:
                    owner = event.after.seat_of(piece)
                    layer = f"visits {sides[owner.seat] if owner and 0 <= owner.seat < len(sides) else ''}"
                    for space in route.c_spaces if route else (to,):
                        counts[layer, space.id] += 1
        events.clear()

    def ended(self, match: Match) -> None:
        state = match.state
        assert state.result is not None
        for space in state.graph.spaces:
            if (owner := state.seat_of(space)) and owner.seat in state.result.winners:
                self.counts["held", space.id] = 1
        for slot in match.scenario.world.state.values():
            if isinstance(named := state.slots[slot], Thing) and named in self._cards:
                self.counts["card drawn", named.kind] = 1
        for room in state.graph.placed:
            self.counts["laid", room.id] = 1
