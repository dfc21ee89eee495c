"""Follows a lesson's steps on the play screen: what is said, what is pointed at, and the ways on."""

from functools import cached_property

from pygame import Rect

from game.host.lessons.opening import another_lesson, following
from game.host.lessons.tutor import Tutor
from game.host.library import LessonTitle
from game.tiled.board import BoardKind
from game.ui import kit
from game.ui.board import CardTableView, Target, TargetKind
from game.ui.common.learning import remember
from game.ui.kit.intents import Intent
from game.ui.kit.scroll import reveal
from game.ui.menus.lessons import learner
from game.ui.play.answering.controls import Control
from game.ui.play.answering.pointing import BOARD, lit
from game.ui.play.fight.screen import PANEL
from game.ui.play.flow import Flow
from game.ui.play.lesson.leading import Spot, next_clicks
from game.ui.play.lesson.panel import Speech, draw_panel, panel_height
from game.ui.play.lesson.pointer import MOST_ARROWS, NODDING, draw_pointer
from game.ui.play.panels.layout import Layout, bar_width
from game.ui.setup.opening import OpeningScene
from game.views.lessons import LessonStep

NEXT = "lesson:next"
SPOT, REGION = 56, 88
"""The widths of the rings round things that have no neat outline."""


class Coach:
    """It lasts as long as its flow."""

    def __init__(self, flow: Flow, tutor: Tutor, step: LessonStep) -> None:
        self._flow, self._tutor, self._app = flow, tutor, flow.app
        self.step = step
        """The one on the screen. The host's is a later one until all that has happened has been shown."""
        self.spots: list[Spot] = []
        """What is pointed at."""
        self.places: list[Rect] = []
        """Where those lie."""
        self._age, self._aimed = 0.0, object()
        self._turn = self._now
        """The round and turn in which the step was said. In a later one its words would mislead."""

    @property
    def ready(self) -> bool:
        return self._flow.settled and self.step is self._tutor.step

    @property
    def animating(self) -> bool:
        return bool(self.places) and self._age < NODDING

    def update(self, dt: float) -> None:
        self._age += NODDING if self._app.settings.reduced_motion else dt
        self._catch_up()

    @property
    def _now(self) -> tuple[object, ...]:
        table = self._flow.playback.index.table
        return table.round, table.turn, table.agenda.whose

    def _catch_up(self) -> None:
        if self._flow.settled:
            self._turn = self._now
        if self._flow.settled and (step := self._tutor.step) and step is not self.step:
            self.step = step
            if step.done:
                self.keep_place()
            self._app.redraw()

    def keep_place(self) -> None:
        remember(self._app, self._tutor.game.about.id, self._tutor.step or self.step)

    def height(self, ui: kit.Ui) -> int:
        """Call it before `draw` in each frame."""
        self._catch_up()
        return panel_height(ui, bar_width(ui), self._speech())

    def _speech(self) -> Speech:
        step, flow = self.step, self._flow
        heading = step.title, f"Step {step.number} of {step.steps}", step.number / (step.steps + 1)
        if step.fault:
            return Speech(*heading, f"The lesson cannot go on from here. {step.fault}", wide=True)
        correction = flow.answer.correction if flow.answer else ""
        if step.done:
            on = "Play on from here against bots" if not self._tutor.status.over else "Start a game from the main menu"
            later = f", or take the next lesson: {self._next.name}" if self._next else ""
            text = f"Well played: that is the end of the lesson. {on}{later}."
            return Speech(step.title, "Complete", 1.0, text, correction=correction, wide=True)
        if not self.ready:
            note = "Click to roll" if flow.playback.to_roll else "Click to go on" if flow.playback.stopped else "Watch…"
            text = step.text if self._turn == self._now else "Follow what happens next."
            return Speech(*heading, text, note, past=True)
        return Speech(*heading, step.text, "Your move", correction)

    @cached_property
    def _next(self) -> LessonTitle | None:
        return following(self._tutor)

    def _onward(self) -> list[Control]:
        step, tutor = self.step, self._tutor
        if step.done or step.fault:
            ways = [("lesson:more", "Next lesson", self._take_next)] if self._next and step.done else []
            ways += [] if tutor.status.over else [("lesson:play", "Play on", self._play_on)]
            ways += [("lesson:leave", "Main menu", self._app.home)] if len(ways) < 2 else []
            return [Control(*way, kind="ink" if at else "primary") for at, way in enumerate(ways)]
        if step.moves or not self.ready:
            return []
        return [Control(NEXT, "Next", self._read_on, "primary")]

    def _read_on(self) -> None:
        self._tutor.read_on()
        self._flow.update(0)

    def _play_on(self) -> None:
        self.keep_place()
        self._flow.board.look_closely(False)
        self._tutor.play_on()

    def _take_next(self) -> None:
        app, tutor, title = self._app, self._tutor, self._next
        if title is not None:
            make = lambda: app.play_scene(another_lesson(tutor, title, learner(app)))  # noqa: E731
            app.push(OpeningScene(app, tutor.game.about, make, afresh=True))

    def draw(self, ui: kit.Ui, rect: Rect) -> None:
        tip, why = f"Key: {Intent.UNDO.cap}", self._tutor.why_no_undo()
        back = Control("lesson:back", "Step back", self._tutor.undo, "ink", why, tip, icon="left")
        draw_panel(ui, rect, self._speech(), back, self._onward())

    def lead(self) -> tuple[str, Target | None] | None:
        """Where the keyboard's focus and its cursor on the board belong."""
        if onward := self._onward():
            return onward[0].id, None
        clicks = next_clicks(answer) if self.ready and (answer := self._flow.answer) else []
        for spot in clicks[:1]:
            if isinstance(spot, Target):
                return BOARD, spot
            return spot.removesuffix(":more").removesuffix(":less"), None
        return None

    def point(self, ui: kit.Ui, layout: Layout) -> None:
        """Call it when all else has been drawn."""
        board, self.spots = self._flow.board, self._wanted() if self.ready else []
        targets = [spot for spot in self.spots if isinstance(spot, Target)]
        if ui is self._app.ui and self._aimed != (aim := (self.step, self.spots, layout.board)):
            self._aimed, self._age = aim, 0.0
            if self.ready and (targets or not self.step.moves):
                board.look_closely(bool(targets))
            if targets:
                board.reveal(*targets)
            for widget in filter(None, (ui.widget(spot) for spot in self.spots if isinstance(spot, str))):
                reveal(ui, widget)
            self._uncover(ui, layout)
            self._app.redraw()
        self.places = self._places(ui, layout)
        within = layout.board if targets and len(targets) == len(self.spots) else ui.rect
        ui.surface.set_clip(ui.inset(within, -9))
        filled = [*board.filled, *board.tabs.values(), layout.coach or Rect()] if self.places else []
        draw_pointer(ui, self.places, within, filled, self._age)
        ui.in_view = self.places
        ui.surface.set_clip(None)

    def _uncover(self, ui: kit.Ui, layout: Layout) -> None:
        """A fight that is over gives way to what is pointed at."""
        fighting, panel = self._flow.playback.fight, ui.widget(PANEL)
        if panel and fighting.shown and fighting.shown.over and panel.rect.collidelist(self._places(ui, layout)) >= 0:
            fighting.close()

    def _wanted(self) -> list[Spot]:
        step, answer, index = self.step, self._flow.answer, self._flow.playback.index
        if answer and step.moves and (answer.picking.begun or not (step.things or step.button or step.panel)):
            clicks = next_clicks(answer)
            any_lit = len(clicks) > MOST_ARROWS and set(clicks) == set(lit(answer))
            return [] if any_lit else clicks
        if step.button or step.panel:
            return [f"offer:{step.button}" if step.button else f"panel:{step.panel}"]
        unseen = [option.picks[-1].id for option in answer.unseen()] if answer else []

        def spot(name: str) -> Spot:
            if name in unseen:
                return f"spread:{unseen.index(name)}"
            if name in index.held or name in index.pawns:
                return f"{'card' if name in index.held else 'seat'}:{name}"
            return Target(TargetKind.SPACE if name in index.table.spaces else TargetKind.PIECE, name)

        return [spot(name) for name in step.things]

    def _places(self, ui: kit.Ui, layout: Layout) -> list[Rect]:
        places = [place for spot in self.spots if (place := self._place(ui, layout, spot))]
        return [place for at, place in enumerate(places) if place not in places[:at]]

    def _place(self, ui: kit.Ui, layout: Layout, spot: Spot) -> Rect | None:
        if isinstance(spot, Target):
            board = self._flow.board
            if outline := board.outline_of(spot.id) if isinstance(board, CardTableView) else board.tab_of(spot):
                return outline
            region = spot.kind is TargetKind.SPACE and self._tutor.game.board.kind is BoardKind.REGIONS
            box = board.box_of(spot.id) if spot.kind in (TargetKind.SPACE, TargetKind.PIECE) and not region else None
            if (middle := box.center if box else board.locate(spot)) is None or not board.rect.collidepoint(middle):
                return None
            if box is None:
                side = ui.px(REGION if region else SPOT)
                return Rect(0, 0, side, side).move_to(center=middle).clamp(board.rect)
            side = max(box.size)
            return box if abs(box.width - box.height) > side // 3 else Rect(0, 0, side, side).move_to(center=box.center)
        if widget := ui.widget(spot):
            return widget.visible or None
        log = ui.widget("log")
        parts = {
            "panel:bar": ui.inset(layout.headline, 7),
            "panel:hand": _around(ui, ("track:", "card:"), layout.dock) or ui.inset(layout.dock, 7),
            "panel:guides": _around(ui, ("guide",), layout.legend or Rect()),
            "panel:tools": _around(ui, ("tool:",), layout.headline),
            "panel:seats": _around(ui, ("seat:",), ui.rect),
            "panel:log": log.visible if log else None,
        }
        # An action that is begun on the table has no button.
        return parts.get(spot)


def _around(ui: kit.Ui, names: tuple[str, ...], area: Rect) -> Rect | None:
    """All the widgets in an area whose ids begin so."""
    found = [
        widget.visible for widget in ui.widgets if widget.id.startswith(names) and area.colliderect(widget.visible)
    ]
    return found[0].unionall(found) if found else None
