"""The odds of the move under the pointer, or on the stepper, worked out a few milliseconds a frame."""

from pygame import Rect

from game import ScenarioError
from game.engine import show
from game.engine.moves import Move
from game.engine.odds import Outcome, Reckoning
from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.play.answer import Answer
from game.ui.play.picking import Draft

SLICE = 0.005
"""Seconds of each frame that go to working out odds."""


def figure(outcome: Outcome, estimated: bool) -> str:
    """Only what is certain is shown as 0% or 100%."""
    if not outcome.is_chance:
        return f"{outcome.value:.1f}"
    percent, certain = round(outcome.value * 100), not estimated and outcome.value in (0, 1)
    return f"{percent}%" if certain or 0 < percent < 100 else ">99%" if percent else "<1%"


class OddsPlate:
    def __init__(self) -> None:
        self._move: Move | None = None
        self._reckoning: Reckoning | None = None
        self._fault = ""

    @property
    def pending(self) -> bool:
        return self._reckoning is not None and not self._reckoning.done

    @property
    def tag(self) -> str:
        """The first chance, short enough for a label on the board."""
        odds = self._reckoning and self._reckoning.odds
        return next((figure(o, bool(odds.trials)) for o in odds.outcomes if o.is_chance), "") if odds else ""

    def aim(self, answer: Answer | None, pointed: Draft | None) -> None:
        draft = pointed or (answer.preview or (answer.dial and answer.dial.option) if answer else None)
        move = draft.forced()[-1].move if draft and draft.offer.has_odds else None
        if move is not self._move:
            self._move, self._fault = move, ""
            self._reckoning = show.odds(answer.match, move) if answer and move else None

    def update(self) -> bool:
        """True if any work was done. A fault in the odds is shown in their place, and play goes on."""
        if self._reckoning is None or self._reckoning.done:
            return False
        try:
            self._reckoning.work(SLICE)
        except ScenarioError as error:
            self._fault = str(error.problems[0])
        return True

    def text(self) -> str:
        odds = self._reckoning and self._reckoning.odds
        if self._fault or not odds:
            return f"No odds: {self._fault}" if self._fault else "Working out the odds…" if self.pending else ""
        figures = "  ·  ".join(f"{outcome.label}: {figure(outcome, bool(odds.trials))}" for outcome in odds.outcomes)
        return f"{figures}  ·  estimated" if odds.trials else figures

    def draw(self, ui: kit.Ui, board: Rect) -> None:
        if not (text := self.text()):
            return
        width = min(board.width - ui.px(16), ui.text_width(text, theme.STRONG) + ui.px(28))
        plate = Rect(0, 0, width, ui.px(32)).move_to(midbottom=(board.centerx, board.bottom - ui.px(6)))
        paint.fill(ui.surface, ui.inset(plate, -1), theme.AMBER_DEEP)
        paint.fill(ui.surface, plate, theme.PANEL)
        ui.label(text, ui.inset(plate, 10, 0), theme.STRONG, theme.AMBER_BRIGHT, "centre")
