"""Draws all that surrounds the board: dock, seats, panels, bar, summary, log and tip."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.tiled.board import BoardKind
from game.ui import kit
from game.ui.board.marks import Past, TargetKind
from game.ui.kit import paint, theme
from game.ui.pace import Pace
from game.ui.play.answering.controls import Amount, Control
from game.ui.play.bar.top import TopBar
from game.ui.play.flow import Flow
from game.ui.play.history.key import draw_key, entries_of, size_of
from game.ui.play.history.watching import marks_of, watch_again
from game.ui.play.panels.dock import draw_dock
from game.ui.play.panels.kept import Kept
from game.ui.play.panels.layout import Layout, bar_width, lay_out
from game.ui.play.panels.legend import draw_legend, legend_width
from game.ui.play.panels.log import LogView
from game.ui.play.panels.parts import Markers, Parts
from game.ui.play.panels.side import LEAST_LOG, draw_sides
from game.ui.play.panels.summary import Summary
from game.ui.play.stage.screen import takes_buttons
from game.ui.play.status import dock_of
from game.views.guides import Guide
from game.views.sheets import commanded

LEAST_SUMMARY, FOLDED_SUMMARY, TWO_LOG_LINES = 110, 64, 52


class Surround:
    def __init__(self, flow: Flow, pace: Pace, open_menu: Callable[[], object]) -> None:
        self.flow, self._pace, self._open_menu = flow, pace, open_menu
        self._docked: int | None = None
        self._tight: set[Hashable] = set()
        self.forget()

    def forget(self) -> None:
        """Drops the markers' places, the place in the log and all that was kept from earlier frames."""
        self._actor: tuple[object, str] | None = None
        """Who was last commanded, and in which turn. It stays in the dock while its move plays out."""
        self.markers, self._log = Markers(), LogView(lambda deed: self._watch(deed.decisions))
        self._kept_sides: Kept[tuple[Rect, Rect | None]] = Kept()
        self._kept_log: Kept[None] = Kept()
        self._kept_summary: Kept[None] = Kept()
        self._kept_key: Kept[None] = Kept()
        self._bar = TopBar(self.flow, self._pace, self._open_menu)
        self._kept_dock: Kept[None] = Kept()
        self._kept_legend: Kept[None] = Kept()
        self._kept_parts: dict[Hashable, Kept[None]] = {}

    def lay_out(self, ui: kit.Ui, shape: float, coach: int = 0) -> Layout:
        """Call it before `draw` in each frame."""
        flow, playback = self.flow, self.flow.playback
        answer, table, people = flow.answer, playback.index.table, flow.host.seating.people
        if answer:
            self._docked = answer.question.seat
        elif table.turn in people:
            self._docked = table.turn
        elif self._docked not in people:
            self._docked = people[0] if people else table.turn
        bar = self._bar.measure(ui, bar_width(ui), self._docked)
        # A card table needs its height, so the summary goes beside it.
        return lay_out(
            ui, shape, bar, bool(people and not table.piles), bool(people) and flow.host.game.has_guides, coach
        )

    @property
    def near(self) -> int:
        """The seat at the foot of a card table. Among bots alone, the table does not turn."""
        return (self._docked or 0) if self.flow.host.seating.people else 0

    def draw(self, ui: kit.Ui, layout: Layout) -> list[Control | Amount]:
        """Returns the buttons, which are in the dock unless the stage takes them."""
        flow = self.flow
        parts = Parts(ui, flow.pictures, self.markers, flow.answer, self._kept_parts)
        controls, idle = dock_of(flow)
        if layout.folded and flow.playback.stage.shown and flow.playback.stage.card:
            idle = ""  # the card would cut it in half
        self._dock(parts, layout, [] if takes_buttons(flow.playback, flow.answer, controls) else controls, idle)
        log, spare = self._sides(parts, layout, self._bar.seat)
        self._bar.draw(ui, layout.headline)
        log, spare = log.copy(), spare and spare.copy()
        if not layout.coach:
            self._summary(ui, layout, log, spare)
        legend = layout.legend and layout.legend.copy()
        self._past_key(ui, layout.board, legend)
        if legend:
            self._legend(ui, legend)
        self._log_and_tip(ui, log, spare, layout)
        return controls

    @property
    def _peek(self) -> Callable[[int], object] | None:
        flow = self.flow
        return flow.covers.peek if flow.host.audience.shared and flow.host.game.about.secrets else None

    def _dock(self, parts: Parts, layout: Layout, controls: list[Control | Amount], idle: str) -> None:
        """It is kept only while it has no buttons, since a button's effect belongs to one frame."""
        ui = parts.ui
        index = self.flow.playback.index
        turn = index.table.round, index.table.turn, self._docked
        if parts.answer:
            self._actor = turn, parts.answer.question.actor
        actor = self._actor[1] if self._actor and self._actor[0] == turn else None
        seat = None if self._docked is None else commanded(index, self._docked, actor)
        area = ui.inset(layout.dock, -6).clip(ui.rect) if layout.left else layout.dock
        if seat and self._peek and seat.seat in self.flow.host.seating.people:
            parts = replace(parts, peek=partial(self._peek, seat.seat))

        def draw() -> None:
            if layout.left:
                paint.fill(ui.surface, area, theme.GROUND)
            draw_dock(parts, layout.dock, seat, controls, idle)

        if parts.answer or controls:
            self._kept_dock = Kept()
            draw()
        else:
            self._kept_dock.draw(ui, [area], (seat, idle, seat and self.markers.of(seat.look)), draw, self._pace)

    def _sides(self, parts: Parts, layout: Layout, active: int | None) -> tuple[Rect, Rect | None]:
        """Returns the room for the log, and what is left of the left column."""
        flow, ui, answer = self.flow, parts.ui, parts.answer
        table, seating = flow.playback.index.table, flow.host.seating
        areas = [ui.inset(column, -6).clip(ui.rect) for column in (layout.right, layout.left) if column]

        def draw() -> tuple[Rect, Rect | None]:
            for area in areas:
                paint.fill(ui.surface, area, theme.GROUND)
            left = layout.left and layout.left.copy()
            kept = ui.px(FOLDED_SUMMARY) * (layout.folded and not layout.coach and bool(seating.people))
            log = draw_sides(
                parts, table, seating, layout.right, left, self._docked, active, self._peek, self._tight, kept
            )
            return log, left

        picking = answer and (answer.picking.stage, answer.dial and answer.dial.at)
        shows = table.seats, table.panels, seating, self._docked, active, picking, self.markers.places, len(self._tight)
        return self._kept_sides.draw(ui, areas, shows, draw, self._pace)

    @property
    def past(self) -> Past:
        """The marks that go with the summary."""
        flow, seat = self.flow, self._docked
        if seat is None or seat not in flow.host.seating.people or flow.fast_forward.on:
            return Past()
        return marks_of(flow.playback.since(seat), seat)

    @property
    def guides(self) -> tuple[Guide, ...]:
        """They are worked out only while they are on and a person is deciding."""
        flow = self.flow
        return flow.answer.asking.guides() if flow.answer and flow.app.settings.guides else ()

    def _legend(self, ui: kit.Ui, rect: Rect) -> None:
        flow, guides, on = self.flow, self.guides, self.flow.app.settings.guides
        switch = partial(flow.app.change_settings, guides=not on)
        draw = partial(draw_legend, ui, rect, guides, flow.host.game.board.kind, flow.pictures, on, switch)
        self._kept_legend.draw(ui, [rect], (guides, on), draw)

    def _past_key(self, ui: kit.Ui, board: Rect, legend: Rect | None) -> None:
        """It is cut from the legend's row if there is room. Or else it lies in a corner of the board, if one is clear
        of all that can be picked and of every figure."""
        view, answer = self.flow.board, self.flow.answer
        entries = entries_of(view.marks.past, self.flow.host.game.board.kind is BoardKind.REGIONS)
        if not (answer and entries):
            return
        pictures, width = self.flow.pictures, size_of(ui, entries, across=True)[0]
        if legend and legend_width(ui, self.guides) + width <= legend.width:
            place = kit.cut_right(legend, width)
            self._kept_key.draw(ui, [place], entries, partial(draw_key, ui, place, entries, pictures, across=True))
            return
        rect = Rect((0, 0), size_of(ui, entries))
        for place in (rect.move_to(**{corner: getattr(board, corner)}) for corner in ("bottomright", "topright")):
            probes = [(x, y) for x in (place.left, place.centerx) for y in (place.top, place.centery, place.bottom - 1)]
            under = [hit for probe in probes if (hit := view.hit(probe))]
            if not any(hit in view.marks.legal or hit.kind is not TargetKind.SPACE for hit in under):
                self._kept_key.draw(ui, [place], entries, partial(draw_key, ui, place, entries, pictures))
                return

    def _watch(self, decisions: tuple[int, int]) -> None:
        watch_again(self.flow.app, self.flow.host, decisions)

    def _summary(self, ui: kit.Ui, layout: Layout, log: Rect, spare: Rect | None) -> None:
        """With no strip, it is cut off the top of the log's room; or, where that is too small, of the spare room."""
        playback, seat = self.flow.playback, self._docked
        if seat is None or seat not in self.flow.host.seating.people:
            return
        summary = Summary.of(playback.since(seat), seat, playback.index.table)
        if strip := layout.strip:
            draw = partial(summary.draw_strip, ui, strip, self._watch)
            self._kept_summary.draw(ui, [strip], summary, draw, self._pace)
            return
        room, most = log, min(log.height - ui.px(LEAST_LOG), log.height * 2 // 3)
        if layout.folded:
            most = max(most, min(ui.px(LEAST_SUMMARY), log.height - ui.px(TWO_LOG_LINES)))
        if spare and most < min(ui.px(LEAST_SUMMARY), spare.height):
            room, most = spare, spare.height
        if height := summary.height(ui, room.width, most):
            place = kit.cut_top(room, height, ui.px(4))
            self._kept_summary.draw(ui, [place], summary, partial(summary.draw_column, ui, place, self._watch))

    def _log_and_tip(self, ui: kit.Ui, log: Rect, spare: Rect | None, layout: Layout) -> None:
        """A tip goes above the dock if there is room, else under the log, else over a corner of the board.
        In little room it lies over the foot of the column instead."""
        flow, table, board = self.flow, self.flow.playback.index.table, layout.board
        height = flow.answering.tips.height(ui, spare.width if spare else log.width)
        beside = spare if spare and height <= spare.height else log if height + ui.px(LEAST_LOG) <= log.height else None
        if layout.folded and not beside and height <= log.height:
            beside = log
        if height and not beside and (column := (layout.right.size, ui.unit)) not in self._tight:
            self._tight.add(column)  # smaller panels may leave it room
            flow.app.redraw()
        foot = layout.right if layout.folded else ui.inset(board, 8)
        corner = Rect(0, 0, log.width, height).move_to(bottomright=foot.bottomright)
        tip = kit.cut_bottom(beside, height, ui.px(4)) if height and beside else corner
        if log.height >= ui.px(34):
            deeds = flow.playback.deeds()
            colours = [seat.look.colour for seat in table.seats]
            shows = flow.playback, flow.host.audience.viewer, len(deeds), deeds[-1:], self._log.state, colours
            self._kept_log.draw(ui, [log], shows, lambda: self._log.draw(ui, log, deeds, table), self._pace)
        if height:
            ui.layer += beside is None
            flow.answering.tips.draw(ui, tip, flow.covers.open_book)
