"""The play screen: it lays out the parts and passes input to them."""

from functools import partial

import pygame
from pygame import Rect

from game.engine import show
from game.engine.match import Match
from game.host.dealer import Dealer
from game.host.retelling import tell
from game.host.seating import Seating
from game.ui import kit
from game.ui.app import App
from game.ui.board import BoardView, Click, Target
from game.ui.common.scenery import forget_table
from game.ui.designer.banner import draw_banner
from game.ui.designer.reload import Reloader
from game.ui.freeing import hold_memory, release_memory
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent, means, meant, with_shift
from game.ui.kit.pictures import Pictures
from game.ui.pace import Pace
from game.ui.play.answering.controls import Amount, Control
from game.ui.play.answering.guard import Guard
from game.ui.play.answering.picking import Draft, Stage
from game.ui.play.answering.pointing import BOARD, Pointing, choose, hinted, lit
from game.ui.play.cards import draw_aside, draw_spread
from game.ui.play.flow import Flow
from game.ui.play.match_menu import undo
from game.ui.play.panels.layout import lay_out, shape_of
from game.ui.play.playback.player import is_read
from game.ui.play.playback.spotlight import draw_event
from game.ui.play.secrets.traces import Traces
from game.ui.play.surround import Surround
from game.ui.play.toolbar import keys_for, open_designer, open_menu
from game.ui.scene import Scene
from game.views.events import Compared, Rolled
from game.views.questions import PickKind

NUDGES = {Intent.LEFT: -1, Intent.DOWN: -1, Intent.RIGHT: 1, Intent.UP: 1}
MOVES = ("offer:", "word:", "way:", "spread:", "card:", "seat:")
"""How the ids of the widgets that make a pick begin."""


class PlayScene(Scene):
    heavy = True

    def __init__(self, app: App, match: Match, seating: Seating) -> None:
        super().__init__(app)
        self.dealer = Dealer(match, seating)
        self.pictures = Pictures(match.scenario.content)
        self.board = BoardView(match.scenario.board, match.scenario.content, self.pictures)
        self._pace = Pace()
        self._viewer: int | None = None
        self._traces = Traces(app)
        self._build()
        self.reloader = Reloader(self)
        self.overlay_page = "Space"

    def _build(self) -> None:
        app, scenario = self.app, self.dealer.match.scenario
        self.keys = keys_for(scenario.board)
        self.flow = Flow(app, self.dealer, self.board, self.pictures)
        self.pointing, self.surround, self.guard = Pointing(self.board), Surround(self.flow, self._pace), Guard()
        self._shape = shape_of(scenario.board)
        self._placed: tuple[Rect, float] | None = None
        self._preview: Draft | None = None
        self._stage: tuple[Stage | None, str, Target | None] | None = None
        self._pressed = ""
        self._amber: list[str] = []
        self._reading = False
        self.flow.on_view = self._follow_view

    def _follow_view(self) -> None:
        """Nothing that one person did alone may stay on the screen for the next."""
        if self.flow.secrecy.unveiled is not None:
            self._traces.begin(self.board)
        elif self._traces.end(self.board):
            self.pointing, self._stage, self._preview = Pointing(self.board), None, None
            self.surround.forget()

    def catch_up(self) -> None:
        """Puts all that has happened in the log, unplayed, and shows the match as it stands."""
        flow, dealer = self.flow, self.dealer
        flow.rush.stop()
        tell(flow.playback.chronicle, [*flow.playback.unplayed(), *show.beats(dealer.match)])
        dealer.replace(dealer.match, dealer.seating)
        ended = flow.ended
        flow.retell(flow.playback.chronicle)
        flow.ended = ended
        flow.playback.show(flow.playback.survey.table, quietly=True)

    def take(self, match: Match, new_pictures: bool) -> None:
        """Goes on with the same position under reloaded files. The log, the autosave and the view stay."""
        self.catch_up()
        release_memory()
        flow, board, old = self.flow, self.board, self.dealer.match
        beats, match.state.fate = show.beats(match), old.state.fate
        if not (old.history and match.history and old.history.act is match.history.act):
            tell(flow.playback.chronicle, beats)
        self.dealer.replace(match, self.dealer.seating)
        if new_pictures:
            self.pictures = Pictures(match.scenario.content)
        if new_pictures or match.scenario.board is not old.scenario.board:
            self.board = BoardView(match.scenario.board, match.scenario.content, self.pictures)
            if not new_pictures:
                self.board.inherit(board)
        self._build()
        self.flow.keeper, self.flow.ended, self.flow.playback.chronicle = (
            flow.keeper,
            flow.ended,
            flow.playback.chronicle,
        )
        self.board.look_like(board)

    @property
    def animating(self) -> bool:
        pending = self.pointing.tip_pending or self.pointing.odds.pending
        pending = pending or self.flow.playback.chronicle.pending is not None
        moving = self.flow.moving and not self.reloader.busy
        return moving or self.board.animating or self.surround.markers.sliding or pending

    def enter(self) -> None:
        forget_table()
        hold_memory()
        self.app.sounds.prepare()
        self.app.sounds.ambience(self.dealer.match.scenario.about.ambience)

    def resume(self) -> None:
        self.pointing.point_at(None)
        self._placed = self._stage = None

    def leave(self) -> None:
        self.flow.keeper.finish()

    def update(self, dt: float) -> None:
        self._pace.begin(self.app.ui.rect.width * self.app.ui.rect.height)
        self.reloader.update(dt)
        if notice := self.flow.playback.chronicle.catch_up(0.004):
            self.app.notify(notice)
        settings = self.app.settings
        self.board.speed, self.board.reduced_motion = settings.speed, settings.reduced_motion
        self.board.update(dt)
        self.surround.markers.update(1000 if settings.reduced_motion else dt * settings.speed)
        self.guard.update(dt)
        self.pointing.rested += dt
        if isinstance(event := self.flow.playback.event, Rolled | Compared) or is_read(event):
            self.pointing.hush()
        if self.pointing.odds.update():
            self.app.redraw()
        self._reading = self._reading and self.app.ui.attention.hover == "reading"
        if self._placed is not None and not self.reloader.busy:
            self.flow.update(dt, self._reading and self.flow.playback.elapsed > 1)
            self.flow.keeper.update()

    def draw(self, ui: kit.Ui) -> None:
        flow, layout = self.flow, lay_out(ui, self._shape)
        answer, playback = flow.answer, flow.playback
        self._traces.clear_attention(ui)
        if self._placed != (layout.board, ui.unit):
            self._placed = layout.board, ui.unit
            self.board.resize(layout.board, ui.unit)
        kit.hotspot(ui, BOARD, layout.board, "", on_key=self._board_key)
        self.pointing.mark(ui, answer, playback.survey, playback.locus if isinstance(playback.event, Compared) else ())
        # One seat's secrets must never linger for another, and the still picture behind an overlay must be whole.
        self._pace.may_lag = flow.moving and not answer and self._viewer == playback.viewer and ui is self.app.ui
        self._viewer = playback.viewer
        self.board.draw(ui.surface, self._pace)
        if not flow.moving and flow.secrecy.unveiled is None:
            flow.keeper.look(ui.surface, layout.board, playback.survey.table.round)
        self.pointing.odds.draw(ui, layout.board)
        controls = self.surround.draw(ui, layout)
        if answer and answer.preview is not self._preview:  # the dock found it after the board was drawn
            self._preview = answer.preview
            self.app.redraw()
        ui.layer += 1
        if answer and (unseen := answer.unseen()):
            cards = [(answer.face(option), partial(answer.take, option)) for option in unseen]
            area = ui.inset(layout.board, 10)
            if not lit(answer):
                paint.fill(ui.surface, layout.board, theme.WELL, 150)
                self.pointing.hush()
            draw_spread(ui, self.pictures, kit.cut_bottom(area, ui.px(260)) if lit(answer) else area, cards)
        elif answer and playback.resolving and answer.incidental and not lit(answer):
            draw_aside(ui, self.pictures, playback.resolving, layout.board)
        draw_event(ui, self.pictures, layout.board, playback)
        draw_banner(ui, layout.board, self.reloader)
        self._direct_attention(ui, controls)

    def _direct_attention(self, ui: kit.Ui, controls: list[Control | Amount]) -> None:
        """At each new step of an answer, the focus and the view go to where that step is made."""
        answer = self.flow.answer
        targets = lit(answer) if answer else []
        lead = self._amber = [
            control.id for control in controls if isinstance(control, Control) and control.kind == "primary"
        ]
        picks = [w.id for w in ui.widgets if w.on_click and w.id.startswith(("word:", "way:", "spread:"))]
        if answer and answer.picking.options(PickKind.PIECE, PickKind.SEAT):
            picks += [w.id for w in ui.widgets if w.on_click and w.id.startswith(("card:", "seat:"))]
        if answer and not targets:
            picks += [c.id for c in controls if isinstance(c, Control) and not (c.reason or c.last)]
        ui.first_focus = BOARD if targets and not lead else next(iter(lead + picks), BOARD)
        advised = hinted(answer) if answer else None
        if advised:
            ui.first_focus = BOARD
        elif answer and answer.hint:
            ui.first_focus = next((c.id for c in controls if isinstance(c, Control) and c.selected), ui.first_focus)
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
            actor = answer.survey.anchor(answer.question.actor)
            start = [actor] if actor and not answer.picking.begun and not answer.dial else []
            can_end = any(offer.ends_phase for offer in answer.question.offers)
            if start and targets and not can_end and not self.board.shares_floor(start[0], targets):
                start = []  # every answer is on another floor
            if start or targets:
                self.board.reveal(*start, *targets)
        if advised or self.pointing.cursor not in targets:
            self.pointing.cursor = advised

    def intercept(self, event: pygame.Event) -> bool:
        return self._traces.stops(event) or self.guard.stops(event, self.flow.answer) or self._meant_as_skip(event)

    def _meant_as_skip(self, event: pygame.Event) -> bool:
        """Space also skips, so of the buttons that play a move it presses only the amber one."""
        focus = self.app.ui.attention.focus or ""
        chosen = means(event, Intent.SKIP) and focus.startswith(MOVES)
        if chosen and focus not in self._amber and self.flow.answer:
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
        if means(event, Intent.BACK):
            if not (answer and answer.back()):
                open_menu(flow)
        elif means(event, Intent.DESIGNER):
            open_designer(flow)
        elif means(event, Intent.UNDO):
            undo(flow)
        elif means(event, Intent.CONFIRM) and answer is None and flow.moving:
            self._skip()
        elif answer and answer.dial and answer.dial.kind is PickKind.NUMBER and (step := meant(event, NUDGES)):
            answer.dial.turn(step)
        elif means(event, Intent.CONFIRM) and answer and answer.dial and self.app.ui.attention.focus == "amount":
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
                accepted = choose(click.target, answer, with_shift())
            else:
                accepted = kind not in ("card", "seat") or answer.point([name])
            if click.target is not None or not accepted:
                self.app.sounds.play("click" if accepted else "refuse")
