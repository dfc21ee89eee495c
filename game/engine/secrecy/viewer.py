"""What one viewer may know of a position. Views, the log and the window all ask here."""

from game.rules.program.secrets import knows
from game.rules.runtime.limits import STEPS
from game.rules.runtime.state import SEATS, State
from game.rules.runtime.values import Thing, Value
from game.rules.scenario import Scenario


class Viewer:
    """A seat, or None for what everyone knows. Once the game is over, a viewer may be given `all_seeing`."""

    def __init__(self, scenario: Scenario, state: State, seat: int | None, all_seeing: bool = False) -> None:
        self.scenario, self.state, self.seat, self.all_seeing = scenario, state, seat, all_seeing
        state.fuel = STEPS
        self._secret_piles = scenario.presentation.secret_piles
        self._open: dict[Thing, bool] = {}

    def among(self, audience: Value) -> bool:
        """Whether the viewer is in the value of a `seen_by`."""
        seats = self.state.slots[SEATS]
        return self.all_seeing or knows(self.state, audience, seats if self.seat is None else (seats[self.seat],))

    def sees_into(self, pile: Thing) -> bool:
        if pile not in self._secret_piles:
            return True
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
        return self.sees_in(self.state.slots[thing.f_place])

    def closed_piles(self) -> list[Thing]:
        """The piles that the viewer can see, but not see into."""
        return [pile for pile in self._secret_piles if not self.sees_into(pile) and self.sees(pile)]

    def out_of_sight(self) -> tuple[list[Thing], set[int]]:
        return self.closed_piles(), self.hidden_slots()

    def hidden_slots(self) -> set[int]:
        """The slots of the secret fields that the viewer may not see."""
        secrets = self.scenario.presentation.secret_fields
        return {field.slot for field in secrets if not self.among(field.seen_by(self.state, field.owner))}
