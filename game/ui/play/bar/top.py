"""Puts the bar together from the state of play, and keeps it while nothing in it changes."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.ui import kit
from game.ui.pace import Pace
from game.ui.play.answering.controls import Control
from game.ui.play.bar.headline import Headline
from game.ui.play.bar.strip import Strip
from game.ui.play.flow import Flow
from game.ui.play.panels.kept import Kept
from game.ui.play.status import headline_of
from game.ui.play.toolbar import tools_for
from game.views.bar import goal_of, latest_news, parts_of, speaker_of
from game.views.events import Compared, Rolled
from game.views.table import Look


class TopBar:
    _strip: Strip
    _headline: Headline
    _tools: list[Control]

    def __init__(self, flow: Flow, pace: Pace, open_menu: Callable[[], object]) -> None:
        self.flow, self._pace, self._open_menu = flow, pace, open_menu
        self.seat: int | None = None
        """The one that the headline names."""
        self._kept_strip: Kept[None] = Kept()
        self._kept_headline: Kept[None] = Kept()
        self._measured: object = None
        self._known: tuple[int | None, Look | None] = None, None

    def measure(self, ui: kit.Ui, width: int, reader: int | None) -> int:
        """Gives its height. It shows the goal of `reader`. Call it before `draw` in each frame."""
        flow, host, asking = self.flow, self.flow.host, self.flow.answer is not None or self.flow.playback.stopped
        table, (self.seat, words) = flow.playback.index.table, headline_of(flow)
        phase = host.status.phase if host.status.to_act == self.seat else ""
        self._tools = tools_for(flow, self._open_menu)
        card = flow.playback.stage.shown and flow.playback.stage.card is not None
        measured = table, host.status.revision, card, self.seat, words, asking, reader, width, ui.unit, len(self._tools)
        if self._measured != measured:
            self._measured, parts = measured, parts_of(table, phase, card)
            people = {seat: host.seating.names[seat] for seat in host.seating.people}
            name = "" if self.seat is None else table.seats[self.seat].look.name
            news = latest_news(reversed(host.feed.story()), name) if flow.answer else None
            speaker = speaker_of(table, next((part for part in parts if part.now), None), self.seat, people, news)
            # It is of the present position, so while events are being shown the last one stands.
            if not flow.playback.busy or reader != self._known[0]:
                self._known = reader, None if reader is None or flow.playback.busy else host.books.shared_goal(reader)
            goal = goal_of(table, reader, people, host.game.about.text, self._known[1])
            self._strip = Strip(ui, width, table.agenda.round, parts, goal)
            self._headline = Headline(ui, width, speaker, words, asking, len(self._tools))
        return self._strip.height + self._headline.height

    def draw(self, ui: kit.Ui, rect: Rect) -> None:
        flow, strip, headline, room = self.flow, self._strip, self._headline, rect.copy()
        top = kit.cut_top(room, strip.height)
        stands = strip.round, strip.parts, strip.goal
        self._kept_strip.draw(ui, [top], stands, partial(strip.draw, ui, top), self._pace)
        playback, tools = flow.playback, self._tools
        roll = None if playback.event is playback.situation.last_roll else playback.situation.last_roll
        if isinstance(roll, Compared) and playback.fight.shown:
            roll = None
        seat = roll.seat if isinstance(roll, Rolled) and roll.seat != self.seat else None
        roller = None if seat is None else playback.index.table.seats[seat].look
        offered = [(tool.id, tool.label, tool.tip, tool.reason) for tool in tools]
        shows = headline.speaker, headline.text, headline.asking, offered, roll, roller
        draw = partial(headline.draw, ui, room, flow.pictures, tools, roll, roller)
        self._kept_headline.draw(ui, [room], shows, draw)
