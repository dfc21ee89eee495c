"""Works out the log and the table again from a match's history, even where a rule of presentation is at fault."""

from collections.abc import Iterable
from contextlib import suppress

from game import Match, ScenarioError
from game.engine import show
from game.engine.replay import Replay
from game.engine.show import Beat
from game.engine.show.views import Look, SeatView, Table
from game.ui.play.chronicle import Chronicle
from game.ui.play.survey import seat_id


def tell(chronicle: Chronicle, beats: Iterable[Beat]) -> None:
    for beat in beats:
        with suppress(ScenarioError):  # it was reported when it happened
            chronicle.add(beat)


def retold(match: Match, people: Iterable[int]) -> Chronicle:
    chronicle = Chronicle(people)
    tell(chronicle, Replay(match).story())
    return chronicle


def drawable(match: Match, viewer: int | None) -> Table:
    """The table; or, if a rule fails to draw it, an earlier one, and at worst the bare seats."""
    with suppress(ScenarioError):
        return show.table(match, viewer)
    replay, back = Replay(match), 1
    while back < 2 * replay.length:
        replay.seek(replay.length - back)
        with suppress(ScenarioError):
            return show.table(replay.match, viewer)
        back *= 2
    seats = tuple(SeatView(seat, Look(seat_id(seat), name)) for seat, name in enumerate(match.names))
    return Table(0, None, {}, seats, ())
