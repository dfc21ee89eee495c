"""Reminds the table where a loaded match stands, from what everyone may know."""

from dataclasses import replace

from game.host.host import Host
from game.host.library import Header
from game.ui import kit
from game.ui.app import App
from game.ui.common.moments import moments, recap
from game.ui.common.sheet import Sheet
from game.ui.common.story import Story
from game.ui.kit import paint, theme
from game.ui.kit.pictures import Pictures
from game.ui.saving.summary import players, progress, when


class RecapScene(Sheet):
    def __init__(self, app: App, host: Host, header: Header, warning: str) -> None:
        super().__init__(app)
        self.header, self.warning, self.table = header, warning, host.table(None, at_any_cost=True)
        self.told = [replace(m, round=m.round or host.feed.first_round) for m in recap(moments(host.feed.story()))]
        self._story = Story(self.told, Pictures(host.game.content))
        self._scrolled = False

    def draw(self, ui: kit.Ui) -> None:
        header, width = self.header, ui.px(640)
        warning = min(ui.px(92), ui.text_height(self.warning, width)) if self.warning else 0
        room = self.frame(ui, header.game, width, ui.px(540 if self.told else 200) + warning)
        ui.label(f"{progress(header)}  ·  {when(header.date)}", kit.cut_top(room, ui.px(24)), theme.STRONG)
        ui.label(players(header), kit.cut_top(room, ui.px(24), ui.px(12)), theme.BODY, theme.MUTED)
        if warning:
            ui.paragraph(self.warning, kit.cut_top(room, warning, ui.px(10)), theme.BODY, theme.BAD)
        foot = kit.cut_bottom(room, ui.px(50), ui.px(16))
        page = kit.parchment(ui, room, 18, shadow=False)
        if self.told:
            ui.label("Where you left off", kit.cut_top(page, ui.px(32), ui.px(2)), theme.HEADING, theme.INK)
            if ui is self.app.ui and not self._scrolled:
                self._scrolled = True
                kit.scroll_to(ui, "recap", 100_000)
            self._story.draw(ui, "recap", page)
        else:
            words = "Play goes on where it was saved." if self.table.round > 1 else "The match has only just begun."
            ui.label(words, page, theme.BODY, theme.INK, "centre")
        place = kit.cut_right(foot, ui.px(190), ui.px(12))
        kit.button(ui, place, "Play on", self.app.pop, icon="play", kind="primary")
        if self.table.turn is not None:
            look = self.table.seats[self.table.turn].look
            ui.picture(paint.seat_mark(look.colour, ui.px(22)), kit.cut_left(foot, ui.px(24), ui.px(8)))
            ui.label(f"It is {look.name}’s turn.", foot, theme.HEADING)
        ui.first_focus = "Play on"
