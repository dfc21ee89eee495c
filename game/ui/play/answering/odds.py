"""The odds of each target, and of the amount on the stepper, worked out a few milliseconds a frame."""

from dataclasses import dataclass

from pygame import Rect

from game import ScenarioError
from game.engine import show
from game.engine.moves import Move
from game.engine.odds import Outcome, Reckoning
from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.picking import POINTED, Draft

SLICE = 0.005
"""Seconds of each frame that go to working out odds."""
MOST_TAGS = 10
"""With more targets than this, only the one under the pointer is labelled."""


def figure(outcome: Outcome, estimated: bool) -> str:
    """Only what is certain is shown as 0% or 100%."""
    if not outcome.is_chance:
        return f"{outcome.value:.1f}"
    percent, certain = round(outcome.value * 100), not estimated and outcome.value in (0, 1)
    return f"{percent}%" if certain or 0 < percent < 100 else ">99%" if percent else "<1%"


@dataclass
class _Forecast:
    reckoning: Reckoning | None
    fault: str = ""

    @property
    def pending(self) -> bool:
        return self.reckoning is not None and not self.reckoning.done

    @property
    def tag(self) -> str:
        """The first chance, short enough for a label on the board."""
        odds = self.reckoning and self.reckoning.odds
        return next((figure(o, bool(odds.trials)) for o in odds.outcomes if o.is_chance), "") if odds else ""


class OddsPlate:
    def __init__(self) -> None:
        self._answer: Answer | None = None
        self._known: dict[int, _Forecast] = {}
        self._aimed = _Forecast(None)
        self._targets: dict[str, _Forecast] = {}

    @property
    def pending(self) -> bool:
        return any(forecast.pending for forecast in (self._aimed, *self._targets.values()))

    def tags(self) -> dict[str, str]:
        """A label for each target that would finish a move, by id."""
        return {name: forecast.tag for name, forecast in self._targets.items() if forecast.tag}

    def aim(self, answer: Answer | None, pointed: Draft | None) -> None:
        if answer is not self._answer:
            self._answer, self._known = answer, {}
        draft = pointed or (answer.preview or (answer.dial and answer.dial.option) if answer else None)
        self._aimed = self._forecast(draft.forced()[-1].move if draft and draft.offer.has_odds else None)
        targets = [o for o in answer.picking.options(*POINTED) if o.offer.has_odds and o.move] if answer else []
        if len(targets) > MOST_TAGS:
            targets = [option for option in targets if option is pointed]
        self._targets = {option.picks[-1].id: self._forecast(option.move) for option in targets}

    def _forecast(self, move: Move | None) -> _Forecast:
        if move is None or self._answer is None:
            return _Forecast(None)
        if id(move) not in self._known:
            self._known[id(move)] = _Forecast(show.odds(self._answer.match, move, in_public=self._answer.veiled))
        return self._known[id(move)]

    def update(self) -> bool:
        """True if any work was done. A fault in the odds is shown in their place, and play goes on."""
        forecast = next((f for f in (self._aimed, *self._targets.values()) if f.pending), None)
        if forecast is None or forecast.reckoning is None:
            return False
        try:
            forecast.reckoning.work(SLICE)
        except ScenarioError as error:
            forecast.fault = str(error.problems[0])
        return True

    def text(self) -> str:
        aimed = self._aimed
        odds = aimed.reckoning and aimed.reckoning.odds
        if aimed.fault or not odds:
            return f"No odds: {aimed.fault}" if aimed.fault else "Working out the odds…" if aimed.pending else ""
        figures = "  ·  ".join(
            f"{o.label}: {figure(o, bool(odds.trials))}{'' if o.is_chance else ' on average'}" for o in odds.outcomes
        )
        return f"{figures}  ·  estimated" if odds.trials else figures

    def draw(self, ui: kit.Ui, board: Rect) -> None:
        if not (text := self.text()):
            return
        width = min(board.width - ui.px(16), ui.text_width(text, theme.STRONG) + ui.px(28))
        plate = Rect(0, 0, width, ui.px(32)).move_to(midbottom=(board.centerx, board.bottom - ui.px(6)))
        paint.fill(ui.surface, ui.inset(plate, -1), theme.AMBER_DEEP)
        paint.fill(ui.surface, plate, theme.PANEL)
        ui.label(text, ui.inset(plate, 10, 0), theme.STRONG, theme.AMBER_BRIGHT, "centre")
