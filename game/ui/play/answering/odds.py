"""The odds of each target, and of the amount on the stepper, worked out a few milliseconds a frame."""

from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.picking import POINTED, Draft
from game.views.odds import Forecast, Odds, Outcome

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


def _tag(odds: Odds | None) -> str:
    """The first chance, short enough for a label on the board."""
    return next((figure(o, bool(odds.trials)) for o in odds.outcomes if o.is_chance), "") if odds else ""


class OddsPlate:
    def __init__(self) -> None:
        self._answer: Answer | None = None
        self._aimed: str | None = None
        self._targets: dict[str, str] = {}
        self._forecasts: dict[str, Forecast] = {}
        """For the move that is aimed at, and then for each target's."""

    @property
    def pending(self) -> bool:
        return any(forecast.pending for forecast in self._forecasts.values())

    def tags(self) -> dict[str, str]:
        """A label for each target that would finish a move, by id."""
        return {name: tag for name, move in self._targets.items() if (tag := _tag(self._forecasts[move].odds))}

    def aim(self, answer: Answer | None, pointed: Draft | None) -> None:
        draft = pointed or (answer.preview or (answer.dial and answer.dial.option) if answer else None)
        self._answer, self._aimed = answer, draft.forced()[-1].move if draft and draft.offer.has_odds else None
        targets = [o for o in answer.picking.options(*POINTED) if o.offer.has_odds and o.move] if answer else []
        if len(targets) > MOST_TAGS:
            targets = [option for option in targets if option is pointed]
        self._targets = {option.picks[-1].id: move for option in targets if (move := option.move)}
        moves = filter(None, (self._aimed, *self._targets.values()))
        self._forecasts = {move: answer.asking.odds(move) for move in moves} if answer else {}

    def update(self, answer: Answer | None) -> bool:
        """True if any work was done."""
        move = next((move for move, forecast in self._forecasts.items() if forecast.pending), None)
        if move is None or answer is None or answer is not self._answer:
            return False
        self._forecasts[move] = answer.asking.odds(move, SLICE)
        return True

    def text(self) -> str:
        aimed = self._forecasts.get(self._aimed or "", Forecast())
        odds = aimed.odds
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
