"""Functions of seats and pieces."""

import ast
from collections.abc import Sequence

from game.rules.compiler.code import NOTHING, Code
from game.rules.compiler.declarations.kinds import NUMBER, list_of
from game.rules.compiler.expressions.functions import function
from game.rules.compiler.expressions.translator import Translator
from game.rules.compiler.sections.attached import all_of
from game.rules.runtime.state import SEATS, State, among, places
from game.rules.runtime.values import Thing, Value

Given = dict[str, ast.expr]
_KIND = {"kind": "kind"}


@function("seats_after", "seats_after(me)", {"who": "thing"}, gives="list of seat", reads=True)
def _seats_after(state: State, who: Thing) -> tuple[Thing, ...]:
    """All the seats in turn, from the one after this to this one."""
    seats, after = state.slots[SEATS], state.slots[who.f_owner].seat + 1
    return seats[after:] + seats[:after]  # type: ignore[no-any-return]


@function("pieces", "pieces(me.place, coin)", {"place": "thing", **_KIND}, reads=True, in_line=True)
def _of_kind(translator: Translator, given: Given) -> Code:
    """The pieces of a kind that are directly on, in or held by something."""
    unit, kind = translator.unit, translator.kind(given["kind"])
    place = translator.as_a(unit.kinds["thing"].type, given["place"])
    if kind is None:
        return NOTHING
    return Code(f"{unit.constant(among)}(slots[{place.py}.f_pieces], {unit.members(kind)})", list_of(kind.type))


function("places", "places(guards)", {"pieces": "list of thing"}, gives="list of space", reads=True)(places)


@function("every", "every(coin)", _KIND, in_line=True)
def _every(translator: Translator, given: Given) -> Code:
    """All the things of a kind."""
    kind = translator.kind(given["kind"])
    translator.scope.effects.settings |= kind is translator.unit.kinds["seat"]
    return NOTHING if kind is None else Code(all_of(translator.unit, kind), list_of(kind.type))


@function("spare", "spare(coin)", _KIND, reads=True, in_line=True)
def _spare(translator: Translator, given: Given) -> Code:
    """A piece of the kind that is out of the game, or none."""
    kind, unit = translator.kind(given["kind"]), translator.unit
    return NOTHING if kind is None else Code(f"{unit.constant(_unplaced)}(slots, {all_of(unit, kind)})", kind.type)


def _unplaced(slots: list[Value], pieces: Sequence[Thing]) -> Thing | None:
    for piece in pieces:
        if slots[piece.f_place] is None:
            return piece
    return None


@function("score", "score(me)", {"seat": "seat"}, reads=True, in_line=True)
def _score(translator: Translator, given: Given) -> Code:
    """A seat's total from the `score` section."""
    seat = translator.as_a(translator.unit.kinds["seat"].type, given["seat"])
    return Code(f"score(S, {seat.py})", NUMBER)
