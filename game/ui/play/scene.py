"""The play screen: it lays out the parts and passes input to them."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect

from game.host.host import Host
from game.host.lessons.tutor import Tutor
from game.ui import kit
from game.ui.app import App, Scene
from game.ui.board import CardTableView, view_of
from game.ui.common.scenery import forget_table
from game.ui.designer.banner import draw_banner
from game.ui.designer.designer import Designer
from game.ui.freeing import hold_memory, release_memory
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent
from game.ui.kit.pictures import Pictures
from game.ui.menus.pause import Entry, PauseScene
from game.ui.pace import Pace
from game.ui.play.answering.characters import draw_characters
from game.ui.play.answering.errand import Errand
from game.ui.play.answering.picking import Draft
from game.ui.play.answering.pointing import BOARD, lit
from game.ui.play.cards import draw_spread
from game.ui.play.fight.screen import FightScreen
from game.ui.play.flow import Flow
from game.ui.play.input import PlayInput
from game.ui.play.lesson.coach import Coach
from game.ui.play.match_menu import entries
from game.ui.play.panels.layout import shape_of
from game.ui.play.panels.parts import Parts
from game.ui.play.playback.spotlight import draw_event
from game.ui.play.secrets.traces import Traces
from game.ui.play.sheets.trade import draw_trade
from game.ui.play.stage.screen import draw_stage, takes_buttons
from game.ui.play.surround import Surround
from game.ui.play.toolbar import keys_for, redo, undo
from game.ui.saving import thumbnail
from game.ui.saving.autosaving import Autosaving
from game.views.sheets import is_figure


class PlayScene(Scene):
    heavy = True

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        self.host, self._game = host, host.game
        self._use_fonts(telling=False)
        self.pictures = Pictures(self._game.content)
        self.board = view_of(self._game.board, self._game.content, self.pictures)
        self.designer = Designer(app, host, lambda: self.board)
        self._pace, self._traces, self._autosaving = Pace(), Traces(app), Autosaving(app, host.autosave)
        self._viewer: int | None = None
        self._build()
        host.on_restart = self._restart

    def _use_fonts(self, telling: bool) -> None:
        for fonts in kit.text.use_games([self._game.content], self.host.seating.names):
            if telling and fonts.problems:
                self.app.notify(f"A font is not used: {fonts.problems[0].message}.")

    def _build(self) -> None:
        self.keys, self._shape = keys_for(self._game.board), shape_of(self._game.board)
        self.flow = flow = Flow(self.app, self.host, self.board, self.pictures, self._follow_view)
        commands = {Intent.BACK: self._open_menu, Intent.DESIGNER: self._open_designer}
        commands |= {Intent.UNDO: partial(undo, flow), Intent.REDO: partial(redo, flow)}
        self.input = PlayInput(flow, commands, self._aim_again)
        self.surround = Surround(flow, self._pace, self._open_menu)
        self.fight = FightScreen(flow.playback, self.pictures, self._game.board.kind, self._pace)
        host = self.host
        self.coach = Coach(flow, host, host.step) if isinstance(host, Tutor) and host.step else None
        self._placed: tuple[Rect, float] | None = None
        self._preview: Draft | None = None

    def _restart(self) -> None:
        """Play goes on from another position or seating, or under reloaded files. The view of the board stays."""
        old, board, self._game, ended = self._game, self.board, self.host.game, self.flow.ended
        game, markers = self._game, self.surround.markers
        reloaded = game.content is not old.content
        self._use_fonts(telling=reloaded)
        if new_pictures := reloaded and self.designer.reloader.new_pictures:
            self.pictures = Pictures(game.content)
        if new_pictures or game.board is not old.board:
            self.board = view_of(game.board, game.content, self.pictures)
            if not new_pictures:
                self.board.inherit(board)
        self._build()
        self.flow.ended, self.surround.markers = ended and self.host.status.over, markers
        self._follow_view()
        if reloaded:
            self._open_sounds()
            release_memory()
            self.board.look_like(board)
        self.board.sharpen()
        self.app.redraw()

    def _follow_view(self) -> None:
        """Nothing that one person did alone may stay on the screen for the next."""
        if self.host.audience.unveiled is not None:
            self._traces.begin(self.board)
        elif self._traces.end(self.board):
            self._preview = None
            self.input.forget()
            self.surround.forget()

    def _aim_again(self, errand: Errand) -> None:
        self.host.undo()
        self.flow.answering.errand = errand

    def _open_menu(self) -> None:
        last = (
            Entry("Designer’s overlay", "search", self._open_designer, self._why_no_designer)
            if self.designer.offered
            else None
        )
        self.app.push(PauseScene(self.app, self.host, entries(self.app, self.host, self.flow.finish_by_bots), last))

    @property
    def _why_no_designer(self) -> str:
        return "The overlay opens once the lesson is played on." if self.coach else ""

    def _open_designer(self) -> None:
        from game.ui.designer.scene import open_overlay

        if self.coach:
            self.app.notify(self._why_no_designer)
        else:
            open_overlay(self.designer)

    @property
    def animating(self) -> bool:
        pointing = self.input.pointing
        pending = pointing.tip_pending or pointing.odds.pending or self.host.feed.filling
        pending |= self.coach is not None and self.coach.animating
        waits = self.flow.playback.stopped
        moving = self.flow.moving and not waits and not self.designer.reloader.busy
        return moving or self.board.animating or self.surround.markers.sliding or pending

    def enter(self) -> None:
        self._use_fonts(telling=True)
        forget_table()
        hold_memory()
        self._open_sounds()

    def _open_sounds(self) -> None:
        about, sounds = self._game.about, self.app.sounds
        sounds.open_game(self._game.content, about.sounds, about.music, self._in_secret)
        sounds.prepare()
        sounds.ambience(about.ambience)

    def _in_secret(self) -> bool:
        """Others in the room would hear what one person does, or is told, behind the cover."""
        return self.host.audience.shared and self.host.audience.unveiled is not None

    def resume(self) -> None:
        self.input.pointing.point_at(None)
        self.input.focus.forget()
        self._placed = None

    def leave(self) -> None:
        self.flow.enter_in_record(again=True)
        self.host.autosave.finish()
        self.app.sounds.close_game()
        if self.coach:
            self.coach.keep_place()

    def update(self, dt: float) -> None:
        self._pace.begin(self.app.ui.rect.width * self.app.ui.rect.height)
        if self.coach:
            self.coach.update(dt)
        else:
            self.designer.reloader.update(dt)
        if notice := self.host.feed.fill(0.004):
            self.app.notify(notice)
        settings = self.app.settings
        self.board.speed, self.board.reduced_motion = settings.speed, settings.reduced_motion
        self.board.update(dt)
        self.surround.markers.update(1000 if settings.reduced_motion else dt * settings.speed)
        self.input.update(dt)
        if self._placed is not None and not self.designer.reloader.busy:
            self.flow.update(dt, self.input.reading and self.flow.playback.elapsed > 1)
            self._autosaving.update()
            self.flow.enter_in_record()

    def draw(self, ui: kit.Ui) -> None:
        flow, layout = self.flow, self.surround.lay_out(ui, self._shape, self.coach.height(ui) if self.coach else 0)
        answer, playback, audience = flow.answer, flow.playback, self.host.audience
        self._traces.clear_attention(ui)
        if self._placed != (layout.board, ui.unit):
            self._placed = layout.board, ui.unit
            self.board.resize(layout.board, ui.unit)
        if isinstance(self.board, CardTableView):
            self.board.seat_near(self.surround.near)
        kit.hotspot(ui, BOARD, layout.board, "", on_key=self.input.board_key)
        self.input.pointing.mark(ui, answer, playback.index, self.fight.places, self.app.settings.guides)
        self.board.marks = replace(self.board.marks, past=self.surround.past, guides=self.surround.guides)
        # One seat's secrets must never linger for another, and the still picture behind an overlay must be whole.
        passing = flow.moving and not answer and not playback.stopped
        self._pace.begin_drawing(passing and self._viewer == audience.viewer and ui is self.app.ui)
        self._viewer = audience.viewer
        self.board.draw(ui.surface, self._pace)
        if not flow.moving and playback.index.table.piles:
            self._autosaving.look_aside(self._public_table, playback.index.table.round)
        elif not flow.moving and audience.unveiled is None:
            self._autosaving.look(ui.surface, layout.board, playback.index.table.round)
        controls = self.surround.draw(ui, layout)
        if self.coach and layout.coach:
            self.coach.draw(ui, layout.coach)
        if answer and answer.preview is not self._preview:  # the dock found it after the board was drawn
            self._preview = answer.preview
            self.app.redraw()
        ui.layer += 1
        self.fight.draw(ui, layout.board, layout.right, answer, self.input.pointing.odds, layout.legend)
        unseen = answer.unseen() if answer else []
        trade = answer.question.trade if answer and not unseen else None
        on_board = answer is not None and bool(lit(answer))
        buttons = bool(takes_buttons(playback, answer, controls))
        to_read = not on_board and bool(playback.stage.card or buttons or unseen or trade)
        stage = layout.stage(dock_free=buttons or not controls) if to_read else layout.board
        if unseen and not on_board:
            paint.fill(ui.surface, stage, theme.WELL, 150)
            self.input.pointing.hush()
        area = stage if trade else draw_stage(ui, self.pictures, stage, playback, answer, controls)
        if answer and trade:
            draw_trade(Parts(ui, self.pictures, self.surround.markers, answer), layout.widened(stage), trade)
            self.input.pointing.point_at(None)
        elif answer and unseen:
            cards = [(answer.face(option), partial(answer.take, option)) for option in unseen]
            draw = draw_characters if all(is_figure(look) for look, _ in cards) else draw_spread
            draw(ui, self.pictures, kit.cut_bottom(area, ui.px(260)) if on_board else area, cards)
        draw_event(ui, self.pictures, layout.board, playback)
        draw_banner(ui, layout.board, self.designer)
        self.input.focus.direct(ui, answer, controls, self.coach.lead() if self.coach else None)
        if self.coach:
            self.coach.point(ui, layout)

    def _public_table(self) -> pygame.Surface:
        view, picture = view_of(self._game.board, self._game.content, self.pictures), pygame.Surface(thumbnail.SIZE)
        view.resize(picture.get_rect(), picture.height / 500)
        view.show(self.host.table(None, at_any_cost=True))
        view.draw(picture)
        return picture

    def intercept(self, event: pygame.Event) -> bool:
        return self._traces.stops(event) or self.fight.intercept(event) or self.input.intercept(event)

    def handle(self, event: pygame.Event) -> bool:
        return self.input.handle(event)
