"""Turns the input that no widget took into picks, skips and the play screen's commands."""

from collections.abc import Callable, Mapping

import pygame

from game.ui.board import Click, Target
from game.ui.kit.intents import Intent, means, meant, with_shift
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.errand import Errand, other_aim
from game.ui.play.answering.focus import Focus
from game.ui.play.answering.guard import Guard
from game.ui.play.answering.pointing import BOARD, Pointing, choose, figure_at, lit, meanings
from game.ui.play.flow import Flow
from game.ui.play.sheets.scene import SheetScene
from game.views.events import Compared, Rolled, is_read
from game.views.index import seat_id
from game.views.questions import PickKind
from game.views.sheets import is_figure

NUDGES = {Intent.LEFT: -1, Intent.DOWN: -1, Intent.RIGHT: 1, Intent.UP: 1}
MOVES = ("offer:", "stage:choice:", "word:", "way:", "spread:", "trade:", "card:", "seat:")
"""How the ids of the widgets that make a pick begin."""


class PlayInput:
    def __init__(
        self, flow: Flow, commands: Mapping[Intent, Callable[[], object]], aim_again: Callable[[Errand], object]
    ) -> None:
        """`aim_again` takes back the last move, and has the errand run in its place."""
        self._aim_again = aim_again
        self.app, self.flow, self.board, self._commands = flow.app, flow, flow.board, commands
        self.guard, self._pressed = Guard(), ""
        self.reading = False
        """The pointer has come to rest on a card or an announcement."""
        self.forget()

    def forget(self) -> None:
        """Drops the cursor, and what the pointer and the focus were on."""
        self.pointing = Pointing(self.board)
        self.focus = Focus(self.app, self.board, self.pointing)

    def update(self, dt: float) -> None:
        self.guard.update(dt)
        self.flow.answering.run_errand()
        self.pointing.rested += dt
        if (
            isinstance(event := self.flow.playback.event, Rolled | Compared)
            or is_read(event)
            or self.flow.playback.stopped
        ):
            self.pointing.hush()
        if self.pointing.odds.update(self.flow.answer):
            self.app.redraw()
        self.reading = self.reading and self.app.ui.attention.hover == "reading"

    def intercept(self, event: pygame.Event) -> bool:
        return self.guard.stops(event, self.flow.answer) or self._meant_as_skip(event)

    def _meant_as_skip(self, event: pygame.Event) -> bool:
        """Space also skips, so of the buttons that play a move it presses only the amber one."""
        focus = self.app.ui.attention.focus or ""
        chosen = means(event, Intent.SKIP) and focus.startswith(MOVES)
        if chosen and focus not in self.focus.amber and self.flow.answer:
            self.app.ui.attention.keyboard = True
            return True
        return False

    def handle(self, event: pygame.Event) -> bool:
        answer, ui = self.flow.answer, self.app.ui
        if self._key(event):
            return True
        under = ui.widget_at(ui.pointer)
        on_board = under is not None and under.id == BOARD
        for_board = on_board or event.type not in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)
        if for_board and (click := self.board.handle(event)):
            self._click(click, "")
            return True
        if event.type == pygame.MOUSEBUTTONUP and not on_board and event.button <= pygame.BUTTON_RIGHT:
            if under is not None and under.id == self._pressed:
                self._click(Click(None, event.button, event.pos), under.id)
            elif under is None and not self._pressed and answer is None:  # on words, or on the bare ground
                self._skip()
            return True
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed = under.id if under else ""
        if event.type != pygame.MOUSEMOTION:
            return False
        self.reading = under is not None and under.id == "reading"
        moved = self.pointing.point_at(self.board.hit(event.pos) if on_board else None)
        if moved:
            ui.attention.keyboard = False
        if moved and answer:
            answer.refusal = ""
        return moved or self.board.dragging or (on_board and self.board.animating)

    def _key(self, event: pygame.Event) -> bool:
        flow, answer = self.flow, self.flow.answer
        if means(event, Intent.BACK) and answer and answer.back():
            return True
        if command := meant(event, self._commands):
            command()
        elif means(event, Intent.SHEETS):
            self.open_sheet(self._subject())
        elif means(event, Intent.CONFIRM) and answer is None and flow.moving:
            self._skip()
        elif answer and answer.dial and answer.dial.kind is PickKind.NUMBER and (step := meant(event, NUDGES)):
            answer.dial.turn(step)
        elif means(event, Intent.CONFIRM) and answer and answer.dial and self.app.ui.attention.focus == "amount":
            answer.take(answer.dial.option)
        else:
            return False
        return True

    def board_key(self, event: pygame.Event) -> bool:
        answer, index, shown = self.flow.answer, self.flow.playback.index, self.app.ui.attention.keyboard
        browsing = shown and not self.flow.moving and not (answer and (lit(answer) or answer.dial))
        if browsing and means(event, Intent.CONFIRM) and (figure := figure_at(self.pointing.cursor, index)):
            self.open_sheet(figure)
            return True
        return self.pointing.key(event, answer, index, shown)

    def open_sheet(self, name: str) -> None:
        flow = self.flow
        self.app.push(SheetScene(self.app, flow.pictures, flow.playback.index, flow.host.seating, flow.answer, name))

    def _subject(self) -> str:
        """The figure or seat that is pointed at, or else the one who acts."""
        answer, index, pointing = self.flow.answer, self.flow.playback.index, self.pointing
        keys = self.app.ui.attention.keyboard
        pointed = figure_at(pointing.cursor if keys else pointing.hover, index) or (None if keys else self._owner())
        return pointed or (answer.question.actor if answer else seat_id(index.table.turn or 0))

    def _owner(self) -> str | None:
        """The seat or figure whose panel or portrait is under the pointer."""
        ui = self.app.ui
        top = ui.widget_at(ui.pointer)
        under = (w.id for w in ui.widgets if top and w.layer == top.layer and w.visible.collidepoint(ui.pointer))
        return next((id.partition(":")[2] for id in under if id.startswith(("seat:", "portrait:"))), None)

    def _opens(self, click: Click) -> str | None:
        """The seat or figure whose sheet a click asks for. A pick, a skip and a step back go first."""
        answer, target = self.flow.answer, click.target
        if click.button == pygame.BUTTON_RIGHT:
            if answer and answer.picking.begun:
                return None
            front = target.look if target else None
            return (front.id if front and is_figure(front) else None) or self._owner()
        if click.button != pygame.BUTTON_LEFT:
            return None
        if target is None:
            return self._owner()
        if answer is None:
            return None if self.flow.moving else figure_at(target, self.flow.playback.index)
        ids, side = meanings(target, answer)
        chosen = {*answer.setting, *(pick.id for pick in answer.picking.chosen)}
        return None if answer.picking.accepts(ids, side) or chosen & set(ids) else figure_at(target, answer.index)

    def _peeks(self, click: Click) -> int | None:
        """The person whose own cards, face down on a shared card table, are clicked for a look."""
        flow, target, answer = self.flow, click.target, self.flow.answer
        if not (target and answer and click.button == pygame.BUTTON_LEFT) or answer.picking.accepts(
            *meanings(target, answer), card=True
        ):
            return None
        seats = (pile.seat for pile in answer.index.table.piles if pile.look.id == target.space and not pile.open)
        return next((seat for seat in seats if flow.host.audience.shared and seat in flow.host.seating.people), None)

    def _choose(self, target: Target, answer: Answer) -> bool:
        """False if the click is refused."""
        if choose(target, answer, with_shift()):
            return True
        errand = other_aim(answer, self.flow.answering.played, meanings(target, answer)[0])
        if errand is None or self.flow.host.why_no_undo():
            return False
        self._aim_again(errand)
        return True

    def _skip(self) -> None:
        self.guard.skipped()
        self.flow.skip()

    def _click(self, click: Click, widget: str) -> None:
        """A click on the board, or on a `widget` that does nothing by itself."""
        answer = self.flow.answer
        self.pointing.hush()
        if answer is not None and answer is not self.guard.pressed_on:
            return
        if name := self._opens(click):
            self.app.sounds.play("click")
            self.open_sheet(name)
        elif (seat := self._peeks(click)) is not None:
            self.flow.covers.peek(seat)
        elif answer is None:
            self._skip()
        elif click.button == pygame.BUTTON_RIGHT:
            answer.back()
        elif click.button == pygame.BUTTON_LEFT:
            kind, _, name = widget.partition(":")
            if click.target is not None:
                accepted = self._choose(click.target, answer)
            else:
                accepted = kind != "card" or answer.point([name])
            if click.target is not None or not accepted:
                self.app.sounds.play("click" if accepted else "refuse")
