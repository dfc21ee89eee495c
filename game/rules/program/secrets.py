"""Who may see what, and where a scenario's rules may handle a secret."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.files.problems import Where
from game.rules.runtime.decisions import Act, Point
from game.rules.runtime.held import Cause, Holdings
from game.rules.runtime.state import SEATS, State
from game.rules.runtime.values import Rule, Thing, Value

Fields = frozenset[tuple[str | None, str]]
"""The names of changing fields, each after the role that its owner is declared to have; None for `state`."""


@dataclass(frozen=True)
class Secrets:
    held: Holdings
    blind: Mapping[Act, bool]
    """The acts whose options may hang on what is face down; true where they are taken straight from a secret pile."""
    handling: frozenset[Point]
    """Where a move may choose, or its label quote, something that is face down."""
    prying: Mapping[Rule, Cause]
    """The hints that use a variable which may be secret, and why it may."""
    quoting: frozenset[Where]
    """Each `say` that has no `seen_by`, and may quote a hidden piece's face or a secret field."""
    rolls: bool
    """Whether some roll is not for all to see."""
    read_by_hints: Mapping[Point, Fields]
    """All that they could read, where the compiler can tell."""


@dataclass(frozen=True)
class Guess:
    options: Rule
    """Takes the owner and the seat that imagines; for an item of a list, also its number and the item after it."""
    where: Where


@dataclass(frozen=True)
class HiddenPlace:
    seen_by: Rule
    """Takes the piece."""
    guess: Guess | None


@dataclass(frozen=True)
class FaceDown:
    seen_by: Rule
    """Takes the piece."""
    form: str


@dataclass(frozen=True)
class SecretField:
    slot: int
    owner: Thing | None
    name: str
    seen_by: Rule
    """Takes the owner."""
    could_be: tuple[Value, ...]
    """Empty where they are worked out."""
    guess: Guess | None
    by_item: bool
    """It is a list whose length is no secret."""


@dataclass(frozen=True)
class SecretRule:
    slot: int
    """Holds whether it has been disclosed."""
    in_force: Rule
    seen_by: Rule
    """Who knows it now."""
    title: Rule | None
    text: Rule | None
    picture: str | None
    page: str | None

    def disclose(self, state: State) -> None:
        """Explains it to everyone, unless they all know it."""
        if state.slots[self.slot]:
            return
        news = state.events is not None and not knows(state, self.seen_by(state))
        state.slots[self.slot] = True
        if news and self.title and self.text:
            state.tell("said", self.text(state), self.title(state), self.picture, None, True, "magic", True)


def knows(state: State, audience: Value, readers: Sequence[Thing] | None = None) -> bool:
    """Whether the readers, by default all who are reading now, are in the value of a `seen_by`."""
    if audience is True:
        return True
    listed = audience if type(audience) is tuple else (audience,) if audience else ()
    readers = readers or (state.slots[SEATS] if state.readers is None else state.readers)
    return set(map(state.seat_of, listed)).issuperset(readers)
