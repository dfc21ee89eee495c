"""The odds of each target, of each answer, and of the amount on the stepper, worked out a few milliseconds a frame."""

import re
from collections.abc import Sequence

from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.picking import POINTED, Draft
from game.views.odds import Forecast, Odds, Outcome
from game.views.questions import PickKind

SLICE = 0.005
"""Seconds of each frame that go to working out odds."""
MOST_TAGS = 10
"""With more targets than this, only the one under the pointer is labelled."""
MOST_ROWS = 4
NARROWEST, WIDEST = 190, 270
STACKED, STACKED_BELOW = theme.SMALL_STRONG.sized(13), 300

OddsRow = tuple[str, str]
"""An answer, and its odds."""
_AVERAGE = re.compile(r": (\S+) on average")


def figure(outcome: Outcome, estimated: bool) -> str:
    """Only what is certain is shown as 0% or 100%."""
    if not outcome.is_chance:
        return f"{outcome.value:.1f}"
    percent, certain = round(outcome.value * 100), not estimated and outcome.value in (0, 1)
    return f"{percent}%" if certain or 0 < percent < 100 else ">99%" if percent else "<1%"


def _tag(odds: Odds | None) -> str:
    """The first chance, short enough for a label on the board."""
    return next((figure(o, bool(odds.trials)) for o in odds.outcomes if o.is_chance), "") if odds else ""


def in_words(forecast: Forecast) -> str:
    odds = forecast.odds
    if reason := forecast.fault or forecast.instead:
        return f"No odds: {reason}"
    if not odds:
        return "Working out the odds…" if forecast.pending else ""
    figures = "  ·  ".join(
        f"{o.label}: {figure(o, bool(odds.trials))}{'' if o.is_chance else ' on average'}" for o in odds.outcomes
    )
    return f"{figures}  ·  estimated" if odds.trials else figures


def _listed(answer: Answer) -> list[str]:
    """The moves that a button makes. Of more than a few amounts, only the one on the stepper."""
    bare = [] if answer.picking.begun else [o.moves[0][1] for o in answer.able if o.has_odds and len(o.moves) == 1]
    options = answer.picking.options(PickKind.NUMBER, PickKind.WORD)
    chosen = [option.move for option in reversed(options) if option.offer.has_odds]
    if len(chosen) > 2 and answer.dial:
        chosen = [answer.dial.option.move]
    return [move for move in dict.fromkeys((*chosen, *bare)) if move][:MOST_ROWS]


def _shorter(words: str) -> str:
    return _AVERAGE.sub(r": about \1", words).replace("  ", " ")


def _stacked(ui: kit.Ui, width: int, rows: Sequence[OddsRow]) -> list[int]:
    """In a narrow room the odds go under their answers. Gives the heights of those odds, or else none."""
    return [ui.text_height(_shorter(words), width, STACKED) for _, words in rows if width < ui.px(STACKED_BELOW)]


def rows_height(ui: kit.Ui, width: int, rows: Sequence[OddsRow]) -> int:
    return ui.px(20) * len(rows) + sum(_stacked(ui, width, rows))


def draw_rows(ui: kit.Ui, room: Rect, rows: Sequence[OddsRow]) -> None:
    if room.height >= rows_height(ui, room.width, rows) and (heights := _stacked(ui, room.width, rows)):
        for (label, words), height in zip(rows, heights, strict=True):
            paint.fill(ui.surface, Rect(room.topleft, (room.width, 1)), theme.RAISED)
            ui.label(label, kit.cut_top(room, ui.px(20)), theme.SMALL)
            ui.paragraph(_shorter(words), kit.cut_top(room, height), STACKED, theme.AMBER_BRIGHT)
        return
    figures = max((ui.text_width(words, theme.SMALL_STRONG) for _, words in rows), default=0)
    most = max(room.width * 2 // 5, room.width - ui.px(16) - figures)
    width = min(most, max((ui.text_width(label, theme.SMALL) for label, _ in rows), default=0))
    style, left = theme.SMALL_STRONG, room.width - width - ui.px(16)

    def too_long() -> bool:
        return any(ui.text_width(words, style) > left for _, words in rows)

    if too_long():
        rows = [(label, _shorter(words)) for label, words in rows]
    if too_long():
        style = style.sized(12)
    for label, words in rows:
        row = kit.cut_top(room, ui.px(20))
        paint.fill(ui.surface, Rect(row.topleft, (row.width, 1)), theme.RAISED)
        ui.label(label, kit.cut_left(row, width, ui.px(16)), theme.SMALL)
        ui.label(words, row, style, theme.AMBER_BRIGHT)


class OddsPlate:
    def __init__(self) -> None:
        self._answer: Answer | None = None
        self._aimed: str | None = None
        self._targets: dict[str, str] = {}
        self._listed: list[str] = []
        self._forecasts: dict[str, Forecast] = {}
        """For the move that is aimed at, and then for each answer's and target's."""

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
        self._listed = _listed(answer) if answer else []
        moves = filter(None, (self._aimed, *self._listed, *self._targets.values()))
        self._forecasts = {move: answer.asking.odds(move) for move in moves} if answer else {}

    def update(self, answer: Answer | None) -> bool:
        """True if any work was done."""
        move = next((move for move, forecast in self._forecasts.items() if forecast.pending), None)
        if move is None or answer is None or answer is not self._answer:
            return False
        self._forecasts[move] = answer.asking.odds(move, SLICE)
        return True

    def text(self) -> str:
        return in_words(self._forecasts.get(self._aimed or "", Forecast()))

    def rows(self) -> list[OddsRow]:
        found = [(move, in_words(self._forecasts[move])) for move in self._listed]
        return [(self._answer.asking.label(move), words) for move, words in found if words and self._answer]

    def draw(self, ui: kit.Ui, board: Rect, margin: Rect | None = None, foot: Rect | None = None) -> None:
        """The odds of what is aimed at, or else of each answer. They go in the `margin` if they fit there.
        Only those of an aim, which pass with the pointer, may cover the row at the board's `foot`."""
        text = self.text()
        if margin and margin.width >= ui.px(NARROWEST) and _beside(ui, margin, [("", text)] if text else self.rows()):
            return
        if text:
            room = board.union(foot.move(0, ui.px(5))) if foot else board
            plate = _plate(ui, room, ui.text_width(text, theme.STRONG), ui.px(32))
            ui.label(text, plate, theme.STRONG, theme.AMBER_BRIGHT, "centre")
        elif rows := self.rows():
            width = sum(max(ui.text_width(row[n], theme.SMALL_STRONG) for row in rows) for n in (0, 1)) + ui.px(80)
            draw_rows(ui, _plate(ui, board, width, ui.px(20) * len(rows)), rows)


def _beside(ui: kit.Ui, margin: Rect, rows: Sequence[OddsRow]) -> bool:
    """Each answer above its odds. False if there are none, or too many."""
    width = min(margin.width - ui.px(12), ui.px(WIDEST))
    inks = (theme.SMALL, theme.TEXT), (theme.SMALL_STRONG, theme.AMBER_BRIGHT)
    lines = [(text, *ink) for row in rows for text, ink in zip(row, inks, strict=True) if text]
    heights = [ui.text_height(text, width - ui.px(20), style) + ui.px(2) for text, style, _ in lines]
    plate = Rect(margin.right - width - ui.px(6), margin.top + ui.px(6), width, sum(heights) + ui.px(12))
    if not (lines and margin.contains(plate)):
        return False
    paint.box(ui.surface, plate, theme.PANEL, ui.px(8), theme.AMBER_DEEP, ui.px(1))
    room = ui.inset(plate, 10, 6)
    for (text, style, ink), height in zip(lines, heights, strict=True):
        ui.paragraph(text, kit.cut_top(room, height), style, ink)
    return True


def _plate(ui: kit.Ui, board: Rect, width: int, height: int) -> Rect:
    plate = Rect(0, 0, min(board.width - ui.px(16), width + ui.px(28)), height)
    plate.midbottom = board.centerx, board.bottom - ui.px(6)
    paint.fill(ui.surface, ui.inset(plate, -1), theme.AMBER_DEEP)
    paint.fill(ui.surface, plate, theme.PANEL)
    return ui.inset(plate, 10, 0)
