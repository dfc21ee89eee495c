"""At each new step of an answer, sends the focus and the view to where that step is made."""

from game.ui import kit
from game.ui.app import App
from game.ui.board import BoardView, Target
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.controls import Amount, Control
from game.ui.play.answering.picking import Stage
from game.ui.play.answering.pointing import BOARD, Pointing, hinted, lit, tried
from game.views.questions import PickKind


class Focus:
    def __init__(self, app: App, board: BoardView, pointing: Pointing) -> None:
        self.app, self.board, self.pointing = app, board, pointing
        self.amber: list[str] = []
        """The ids of the buttons that lead."""
        self._stage: tuple[Stage | None, str, Target | None] | None = None

    def forget(self) -> None:
        self._stage = None

    def direct(
        self,
        ui: kit.Ui,
        answer: Answer | None,
        controls: list[Control | Amount],
        led: tuple[str, Target | None] | None = None,
    ) -> None:
        """`led` is where a lesson wants the focus, and the cursor on the board."""
        targets = lit(answer) if answer else []
        lead = self.amber = [
            control.id for control in controls if isinstance(control, Control) and control.kind == "primary"
        ]
        picks = [w.id for w in ui.widgets if w.on_click and w.id.startswith(("word:", "way:", "spread:", "trade:"))]
        if answer and answer.picking.options(PickKind.PIECE, PickKind.SEAT):
            picks += [w.id for w in ui.widgets if w.on_click and w.id.startswith(("card:", "seat:"))]
        if answer and not targets:
            picks += [c.id for c in controls if isinstance(c, Control) and not (c.reason or c.last)]
        ui.first_focus = BOARD if targets and (tried(answer) or not lead) else next(iter(lead + picks), BOARD)
        held = ui.attention.focus or ""
        if ui.attention.keyboard and held.startswith("trade:") and ui.widget(held):
            ui.first_focus = held  # several cards are chosen in a row
        advised = hinted(answer) if answer else None
        if advised:
            ui.first_focus = BOARD
        elif answer and answer.hint:
            ui.first_focus = next((c.id for c in controls if isinstance(c, Control) and c.selected), ui.first_focus)
            direct = answer.hint.offer.direct and answer.hint.picks and not answer.unseen()
            if direct and (card := f"card:{answer.hint.picks[0].id}") in picks:
                ui.first_focus = card
        if led:
            (ui.first_focus, advised), self.amber = led, [led[0]]
        stage = answer.picking.stage if answer else None, ui.first_focus, advised
        if ui is not self.app.ui:
            return
        if not ui.attention.keyboard and (ui.attention.focus or "").startswith("tool:"):
            ui.attention.focus = ui.first_focus  # a click on a tool must not take Enter from the game
        if stage == self._stage:
            return
        self._stage = stage
        ui.focus(ui.first_focus)
        self.app.redraw()
        if answer:
            actor = answer.index.anchor(answer.question.actor)
            laying = answer.dial is not None and answer.dial.kind is PickKind.PLACEMENT
            start = [actor] if actor and not answer.picking.begun and not laying else []
            can_end = any(offer.ends_phase for offer in answer.question.offers)
            if start and targets and not can_end and not self.board.shares_floor(start[0], targets):
                start = []  # every answer is on another floor
            if answer.setting or start or targets:
                self.board.reveal(*answer.setting[::-1], *start, *targets)
        if advised or self.pointing.cursor not in targets:
            self.pointing.cursor = advised
