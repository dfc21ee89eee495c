"""What one viewer may know of a position. Views, the log and the window all ask here."""

from copy import copy

from game.rules.program.secrets import knows
from game.rules.runtime.limits import STEPS
from game.rules.runtime.state import SEATS, State
from game.rules.runtime.values import Thing, Value
from game.rules.scenario import Scenario


def put(slots: list[Value], piece: Thing, place: Thing | None) -> None:
    """Changes where a piece is, with no rule or event."""
    if (old := slots[piece.f_place]) is not None:
        slots[old.f_pieces] = tuple([other for other in slots[old.f_pieces] if other is not piece])
    slots[piece.f_place] = place
    if place is not None:
        slots[place.f_pieces] += (piece,)


class Viewer:
    """A seat, or None for what everyone knows. Once the game is over, a viewer may be given `all_seeing`."""

    def __init__(self, scenario: Scenario, state: State, seat: int | None, all_seeing: bool = False) -> None:
        self.scenario, self.state, self.seat, self.all_seeing = scenario, state, seat, all_seeing
        state.fuel = STEPS
        self._secret_piles = scenario.presentation.secret_piles
        self._face_down = scenario.presentation.face_down
        self._open: dict[Thing, bool] = {}

    def among(self, audience: Value) -> bool:
        """Whether the viewer is in the value of a `seen_by`."""
        seats = self.state.slots[SEATS]
        return self.all_seeing or knows(self.state, audience, seats if self.seat is None else (seats[self.seat],))

    def sees_into(self, pile: Thing) -> bool:
        if pile not in self._secret_piles:
            return pile not in self._face_down or self.sees_face(pile)
        if pile not in self._open:
            self._open[pile] = self.among(self._secret_piles[pile](self.state, self.state.slots[pile.f_place]))
        return self._open[pile]

    def sees_in(self, place: Thing | None) -> bool:
        """Whether what lies there can be told apart."""
        while place is not None:
            if not self.sees_into(place):
                return False
            place = self.state.slots[place.f_place]
        return True

    def sees(self, thing: Thing) -> bool:
        """Whether it can be told what it is, though its place may be a secret."""
        if thing in self._face_down and not self.sees_face(thing):
            return False
        return self.sees_in(self.state.slots[thing.f_place])

    def sees_face(self, piece: Thing) -> bool:
        """By its own `seen_by`, whatever it lies in."""
        rules, state = self._face_down.get(piece), self.state
        return rules is None or state.slots[piece.f_place] is None or self.among(rules.seen_by(state, piece))

    def face_down(self) -> list[Thing]:
        """The pieces that lie in the open with their backs to the viewer, in the order in which they lie."""
        slots = self.state.slots
        places = {slots[piece.f_place] for piece in self._face_down} - {None}
        in_order = sorted(filter(self.sees_in, places), key=lambda place: place.f_place) if places else ()
        return [piece for place in in_order for piece in slots[place.f_pieces] if not self.sees_face(piece)]

    def misses(self, piece: Thing) -> bool:
        """Whether it stands on a space, and the viewer may not know which."""
        rules, place = self.scenario.presentation.hidden_places.get(piece), self.state.slots[piece.f_place]
        if rules is None or place is None or place.space is None:
            return False
        return not self.among(rules.seen_by(self.state, piece))

    def missing(self) -> list[Thing]:
        return list(filter(self.misses, self.scenario.presentation.hidden_places))

    def board_in_sight(self) -> State:
        """The position with the missing pieces off the board. All that the viewer is shown is made from this."""
        if not self.scenario.presentation.hidden_places or not (missing := self.missing()):
            return self.state
        real = self.state
        state = State(copy(real.slots), real.graph, 0)  # The slots keep their class, which may note what is read.
        state.decision, state.result = real.decision, real.result
        for piece in missing:
            put(state.slots, piece, None)
        return state

    def closed_piles(self) -> list[Thing]:
        """The piles that the viewer can see, but not see into."""
        return [pile for pile in self._secret_piles if not self.sees_into(pile) and self.sees(pile)]

    def out_of_sight(self) -> tuple[list[Thing], set[int]]:
        return self.closed_piles(), self.hidden_slots()

    def hidden_slots(self) -> set[int]:
        """The slots of the secret fields and places that the viewer may not see."""
        shown = self.scenario.presentation
        fields = {f.slot for f in shown.secret_fields if not self.among(f.seen_by(self.state, f.owner))}
        return fields | {piece.f_place for piece in self.missing()} if shown.hidden_places else fields
