"""Imagines hidden places, and the secret fields whose possible values an expression gives."""

from collections.abc import Callable, Sequence

from game.engine.secrecy.viewer import Viewer, put
from game.files.problems import ScenarioError
from game.rules.program.secrets import Guess, SecretField
from game.rules.runtime.limits import STEPS
from game.rules.runtime.state import SEATS, State
from game.rules.runtime.values import Thing, Value
from game.rules.scenario import Scenario

Draw = Callable[[Sequence[Value], Guess | None, int, int | None], Value]
"""Takes one of the options, which that guess gave for a slot, or for the item at an index of the list in it."""


def guess(scenario: Scenario, state: State, seat: int | None, hidden_slots: set[int], draw: Draw) -> None:
    """All are wiped first, so that no expression can read a real secret. Places come first, then fields."""
    shown, slots = scenario.presentation, state.slots
    pieces = [piece for piece in shown.hidden_places if piece.f_place in hidden_slots]
    fields = [field for field in shown.secret_fields if not field.could_be and field.slot in hidden_slots]
    lengths = [len(slots[field.slot] or ()) if field.by_item else 0 for field in fields]
    for piece in pieces:
        put(slots, piece, None)
    for field in fields:
        slots[field.slot] = scenario.world.slots[field.slot]
    me = None if seat is None else slots[SEATS][seat]
    for piece in pieces:
        rules = shown.hidden_places[piece]
        options = _options(state, rules.guess, piece, me) if rules.guess else list(state.graph.spaces)
        if rules.guess and not all(space in state.graph.near for space in options):
            raise ScenarioError.at(rules.guess.where, '"could_be" must list spaces on the board')
        while options:
            put(slots, piece, space := draw(options, rules.guess, piece.f_place, None))
            if Viewer(scenario, state, seat).misses(piece) or space not in options:
                break
            options = [other for other in options if other is not space]  # There the seat would see it.
    for field, length in zip(fields, lengths, strict=True):
        if field.by_item:
            slots[field.slot] = _items(scenario, state, field, length, me, draw)
        elif field.guess:
            slots[field.slot] = draw(_options(state, field.guess, field.owner, me), field.guess, field.slot, None)


def _options(state: State, rules: Guess, *given: Value) -> list[Value]:
    state.fuel = STEPS
    if not (options := rules.options(state, *given)):
        raise ScenarioError.at(rules.where, "this must list at least one value that the secret could be, and is empty")
    return list(options)


def _items(
    scenario: Scenario, state: State, field: SecretField, length: int, me: Thing | None, draw: Draw
) -> tuple[Value, ...]:
    """From the last to the first, so that a trail leads to where its piece is imagined."""
    items, graph, owner = [], state.graph, field.owner
    later = state.space_of(owner) if owner and scenario.presentation.trails.get(owner) == field.slot else None
    for index in reversed(range(length)):
        if field.guess:
            options = _options(state, field.guess, owner, me, index + 1, later)
        else:
            options = [space for space in graph.spaces if later in graph.near[space]] or list(graph.spaces)
        items.append(later := draw(options, field.guess, field.slot, index))
    return tuple(reversed(items))
