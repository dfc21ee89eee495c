"""The play screen: it lays out the parts and passes input to them."""

from functools import partial

import pygame
from pygame import Rect

from game import Match
from game.engine.show.question import PickKind
from game.engine.show.table import Look
from game.ui import kit
from game.ui.app import App
from game.ui.board import BoardView, Click
from game.ui.kit import paint, theme
from game.ui.kit.input import CONFIRM
from game.ui.kit.pictures import Pictures
from game.ui.play.cards import draw_spread
from game.ui.play.controls import Amount, Control
from game.ui.play.dealer import Dealer
from game.ui.play.dock import draw_dock
from game.ui.play.flow import Flow
from game.ui.play.guard import Guard
from game.ui.play.headline import draw_headline
from game.ui.play.layout import Layout, lay_out, shape_of
from game.ui.play.log import LogView
from game.ui.play.parts import Markers, Parts
from game.ui.play.picking import Stage
from game.ui.play.pointing import BOARD, Pointing, choose, lit
from game.ui.play.side import draw_sides
from game.ui.play.spotlight import draw_event
from game.ui.play.status import dock_of, headline_of
from game.ui.play.toolbar import KEYS, open_menu, tools_for
from game.ui.scene import Scene
from game.ui.seating import Seating

NUDGES = {pygame.K_LEFT: -1, pygame.K_DOWN: -1, pygame.K_RIGHT: 1, pygame.K_UP: 1}


class PlayScene(Scene):
    keys = KEYS

    def __init__(self, app: App, match: Match, seating: Seating) -> None:
        super().__init__(app)
        scenario = match.scenario
        self.pictures = Pictures(scenario.content)
        self.board = BoardView(scenario.board, scenario.content, self.pictures)
        self.dealer = Dealer(match, seating)
        self.flow = Flow(app, self.dealer, self.board, self.pictures)
        self.pointing, self.markers, self.log, self.guard = Pointing(self.board), Markers(), LogView(), Guard()
        self._shape = shape_of(scenario.board)
        self._placed: tuple[Rect, float] | None = None
        self._docked = seating.people[0] if seating.people else None
        self._stage: tuple[Stage | None, str] | None = None
        self._pressed = ""
        self._reading = False

    @property
    def animating(self) -> bool:
        return self.flow.moving or self.board.animating or self.markers.sliding or self.pointing.tip_pending

    def enter(self) -> None:
        self.app.sounds.ambience(self.dealer.match.scenario.about.ambience)

    def resume(self) -> None:
        self.pointing.point_at(None)

    def update(self, dt: float) -> None:
        settings = self.app.settings
        self.board.speed, self.board.reduced_motion = settings.speed, settings.reduced_motion
        self.board.update(dt)
        self.markers.update(1000 if settings.reduced_motion else dt * settings.speed)
        self.guard.update(dt)
        self.pointing.rested += dt
        self._reading = self._reading and self.app.ui.attention.hover == "reading"
        if self._placed is not None:
            self.flow.update(dt, self._reading and self.flow.playback.elapsed > 1)

    def draw(self, ui: kit.Ui) -> None:
        flow, layout = self.flow, lay_out(ui, self._shape)
        answer, playback, table = flow.answer, flow.playback, flow.playback.survey.table
        if self._placed != (layout.board, ui.unit):
            self._placed = layout.board, ui.unit
            self.board.resize(layout.board, ui.unit)
        for column in (layout.right, *([layout.left.union(layout.dock)] if layout.left else [])):
            paint.fill(ui.surface, ui.inset(column, -6), theme.GROUND)
        kit.hotspot(ui, BOARD, layout.board, "", on_key=self._board_key)
        parts, (seat, words), (controls, idle) = (
            Parts(ui, self.pictures, self.markers, answer),
            headline_of(flow),
            dock_of(flow),
        )
        self._docked = answer.question.seat if answer else self._docked if self.dealer.seating.people else table.turn
        draw_dock(parts, layout.dock, None if self._docked is None else table.seats[self._docked], controls, idle)
        secrets = flow.secrecy.shared and self.dealer.match.scenario.about.secrets
        peek = flow.secrecy.peek if secrets else None
        log = draw_sides(parts, table, self.dealer.seating, layout.right, layout.left, self._docked, seat, peek)
        roll = None if playback.event is playback.last_roll else playback.last_roll
        who = None if seat is None else table.seats[seat].look
        draw_headline(ui, layout.headline, who, words, answer is not None, roll, tools_for(flow))
        self.pointing.mark(ui, answer, playback.survey)
        self.board.draw(ui.surface)
        self._draw_log_and_tip(ui, log, layout)
        ui.layer += 1
        if answer and (unseen := answer.unseen()):
            looks = [o.picks[-1].look or Look("", o.picks[-1].label, o.picks[-1].note) for o in unseen]
            cards = [(look, partial(answer.take, option)) for look, option in zip(looks, unseen, strict=True)]
            area = ui.inset(layout.board, 10)
            draw_spread(ui, self.pictures, kit.cut_bottom(area, ui.px(260)) if lit(answer) else area, cards)
        draw_event(ui, self.pictures, layout.board, playback)
        self._direct_attention(ui, controls)

    def _draw_log_and_tip(self, ui: kit.Ui, log: Rect, layout: Layout) -> None:
        """A tip goes above the dock if there is room, else in the log's place, else over a corner of the board."""
        flow, board = self.flow, layout.board
        height = flow.tips.height(ui, layout.left.width if layout.left else log.width)
        beside = next((room for room in (layout.left, log) if room is not None and height <= room.height), None)
        corner = Rect(board.right - log.width - ui.px(8), board.bottom - height - ui.px(8), log.width, height)
        tip = kit.cut_bottom(beside, height, ui.px(4)) if height and beside else corner
        if log.height >= ui.px(34):
            self.log.draw(ui, log, flow.playback.chronicle.log(flow.secrecy.viewer), flow.playback.survey.table)
        if height:
            ui.layer += beside is None
            flow.tips.draw(ui, tip, lambda page: flow.secrecy.open_book(flow.secrecy.viewer, page))

    def _direct_attention(self, ui: kit.Ui, controls: list[Control | Amount]) -> None:
        """At each new step of an answer, the focus and the view go to where that step is made."""
        answer = self.flow.answer
        targets = lit(answer) if answer else []
        lead = [control.id for control in controls if isinstance(control, Control) and control.kind == "primary"]
        picks = [w.id for w in ui.widgets if w.on_click and w.id.startswith(("word:", "way:", "spread:"))]
        if answer and answer.picking.options(PickKind.PIECE, PickKind.SEAT):
            picks += [w.id for w in ui.widgets if w.on_click and w.id.startswith(("card:", "seat:"))]
        if answer and not targets:
            picks += [c.id for c in controls if isinstance(c, Control) and not (c.reason or c.last)]
        ui.first_focus = BOARD if targets and not lead else next(iter(lead + picks), BOARD)
        stage = answer.picking.stage if answer else None, ui.first_focus
        if ui is not self.app.ui or stage == self._stage:
            return
        self._stage = stage
        ui.focus(ui.first_focus)
        self.app.redraw()
        if answer:
            actor = answer.survey.anchor(answer.question.actor)
            start = [actor] if actor and not answer.picking.begun and not answer.dial else []
            if start or targets:
                self.board.reveal(*start, *targets)
            if self.pointing.cursor not in targets:
                self.pointing.cursor = None

    def intercept(self, event: pygame.Event) -> bool:
        return self.guard.stops(event, self.flow.answer)

    def handle(self, event: pygame.Event) -> bool:
        answer, ui = self.flow.answer, self.app.ui
        if event.type == pygame.KEYDOWN and self._key(event):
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
            return True
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed = under.id if under else ""
        if event.type != pygame.MOUSEMOTION:
            return False
        self._reading = under is not None and under.id == "reading"
        moved = self.pointing.point_at(self.board.hit(event.pos) if on_board else None)
        if moved:
            ui.attention.keyboard = False
        if moved and answer:
            answer.refusal = ""
        return moved or self.board.dragging or (on_board and self.board.animating)

    def _key(self, event: pygame.Event) -> bool:
        flow, answer = self.flow, self.flow.answer
        if event.key == pygame.K_ESCAPE:
            if not (answer and answer.back()):
                open_menu(flow)
        elif event.key in CONFIRM and answer is None and flow.moving:
            self._skip()
        elif answer and answer.dial and answer.dial.kind is PickKind.NUMBER and event.key in NUDGES:
            answer.dial.turn(NUDGES[event.key])
        elif event.key in CONFIRM and answer and answer.dial and self.app.ui.attention.focus == "amount":
            answer.take(answer.dial.option)
        else:
            return False
        return True

    def _board_key(self, event: pygame.Event) -> bool:
        return self.pointing.key(event, self.flow.answer, self.flow.playback.survey, self.app.ui.attention.keyboard)

    def _skip(self) -> None:
        self.guard.skipped()
        self.flow.skip()

    def _click(self, click: Click, widget: str) -> None:
        """A click on the board, or on a `widget` that does nothing by itself."""
        answer = self.flow.answer
        self.pointing.hush()
        if answer is None:
            self._skip()
        elif answer is not self.guard.pressed_on:
            return
        elif click.button == pygame.BUTTON_RIGHT:
            answer.back()
        elif click.button == pygame.BUTTON_LEFT:
            kind, _, name = widget.partition(":")
            if click.target is not None:
                accepted = choose(click.target, answer, bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
            else:
                accepted = kind not in ("card", "seat") or answer.point([name])
            if click.target is not None or not accepted:
                self.app.sounds.play("click" if accepted else "refuse")
