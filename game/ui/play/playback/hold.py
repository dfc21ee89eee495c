"""The event that holds the table, its clock, and what it waits for."""

import math

from game.ui.app import App
from game.ui.play.playback.dice import SETTLED, TUMBLE
from game.views.events import Compared, Event, Rolled, Said, Shown


class Hold:
    def __init__(self, app: App) -> None:
        self.app = app
        self.event: Event | None = None
        self.elapsed = self.duration = 0.0
        self.to_roll = False
        """`event` is a person's roll, and time stands still until they `throw` the dice."""
        self.to_go_on = False
        """There is no more to tell, and what is showing stays until its person goes on."""
        self._rate = 1.0

    @property
    def waiting(self) -> bool:
        """An announcement stays until people dismiss it."""
        return self.event is not None and self.duration == math.inf

    @property
    def age(self) -> float:
        """How far the event's animation has come, in seconds at the usual speed. Below 0, dice wait to be thrown."""
        settings = self.app.settings
        return -1.0 if self.to_roll else SETTLED if settings.reduced_motion else self.elapsed * settings.speed

    @property
    def tumbling(self) -> bool:
        """The event has a line in the log, which would give away dice that have not yet settled."""
        return isinstance(self.event, Rolled | Compared) and self.age < TUMBLE and bool(self.event.text)

    def hold(self, event: Event, duration: float, rate: float = 1.0) -> None:
        """Its clock runs `rate` times as fast as the window's."""
        self.event, self.elapsed, self.duration, self._rate = event, 0.0, duration, rate
        if isinstance(event, Said):
            self.app.sounds.play(event.sound or ("dread" if event.wait else "magic" if event.title else ""))
        elif isinstance(event, Rolled | Compared | Shown) and not self.to_roll:
            self.app.sounds.play("card" if isinstance(event, Shown) else "dice")

    def pass_time(self, dt: float) -> None:
        self.throw()
        self.to_go_on = False
        self.elapsed += dt * self._rate

    def throw(self) -> None:
        if self.to_roll:
            self.to_roll = False
            self.app.sounds.play("dice")

    def dismiss(self) -> None:
        self.event = None
