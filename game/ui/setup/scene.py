"""Set-up: how many people there are, which game, who sits where and under which rules."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.host.library import About, Found
from game.host.seating import Sharing
from game.ui import kit
from game.ui.app import App, Scene
from game.ui.common.scenery import draw_cover, draw_table
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent
from game.ui.settings import MAX_PEOPLE
from game.ui.setup import opening
from game.ui.setup.house_rules import draw_house_rules
from game.ui.setup.plan import Plan, fit_text, players_for
from game.ui.setup.seats import draw_seats


class SetupScene(Scene):
    def __init__(self, app: App, games: Sequence[Found], chosen: str = "") -> None:
        super().__init__(app)
        self.games = [(found, found.about) for found in games if found.about]
        self.found, about = next((game for game in self.games if game[0].id == chosen), self.games[0])
        self.plan = Plan.usual(about, app.settings.people, app.settings.names)
        self.plan.sharing = Sharing.TV if app.settings.shared_tv else Sharing.LAPTOP
        self._unseated = app.settings.people - self.plan.people
        """People for whom the chosen game has no seat."""

    @property
    def people(self) -> int:
        full = self.plan.people == max(self.plan.about.players)
        return self.plan.people + (self._unseated if full else 0)

    def leave(self) -> None:
        people, tv = min(self.people, MAX_PEOPLE), self.plan.sharing is Sharing.TV
        self.app.change_settings(names=tuple(self.plan.names), people=people, shared_tv=tv, last_game=self.found.id)

    def draw(self, ui: kit.Ui) -> None:
        stage = draw_table(ui, blurred=True)
        bar = kit.cut_bottom(stage, ui.px(54), ui.px(14))
        first, second, third = kit.columns(stage, 3, ui.px(14))
        self._draw_people(ui, self._step(ui, kit.cut_top(first, ui.px(140), ui.px(14)), 1, "How many people?"))
        self._draw_games(ui, self._step(ui, first, 2, "Which game?"))
        self._draw_blurb(ui, draw_seats(ui, self._step(ui, second, 3, "Who sits where?"), self.plan))
        draw_house_rules(ui, self._step(ui, third, 4, "Which rules?"), self.plan)
        self._draw_bar(ui, bar)

    def _step(self, ui: kit.Ui, rect: Rect, number: int, title: str) -> Rect:
        room = kit.panel(ui, rect, 16, shadow=True)
        head = kit.cut_top(room, ui.px(30), ui.px(12))
        disc = ui.inset(kit.cut_left(head, head.height, ui.px(10)), 1)
        paint.box(ui.surface, disc, None, disc.height, theme.AMBER, ui.px(1.5))
        ui.label(str(number), disc, theme.STRONG, theme.AMBER_BRIGHT, "centre")
        ui.label(title, head, theme.HEADING)
        return room

    def _draw_people(self, ui: kit.Ui, room: Rect) -> None:
        most = min(MAX_PEOPLE, max(max(about.players) for _, about in self.games))
        counts = {count: str(count) for count in range(most + 1)}
        tips = {0: "Watch the bots play."}
        kit.choice(ui, kit.cut_top(room, ui.px(42), ui.px(5)), "people", self.people, counts, self._count, tips=tips)
        ui.label("Bots take the seats that are left. With 0, you watch.", room, theme.SMALL, theme.MUTED)

    def _draw_games(self, ui: kit.Ui, room: Rect) -> None:
        gap = ui.px(8)
        height = min(ui.px(116), max(ui.px(84), (room.height + gap) // len(self.games)))
        room.width += ui.px(kit.scroll.BAR)
        with kit.scrolling(ui, "games", room, height * len(self.games) - gap) as rest:
            for found, about in self.games:
                self._draw_game(ui, kit.cut_top(rest, height - gap, gap), found, about)

    def _draw_game(self, ui: kit.Ui, rect: Rect, found: Found, about: About) -> None:
        chosen = found is self.found
        hot = kit.hotspot(ui, f"game:{found.id}", rect, about.name, partial(self._choose, found, about), tip=about.text)
        edge = theme.AMBER if chosen else theme.EDGE if hot else theme.RAISED
        paint.box(ui.surface, rect, theme.RAISED if chosen or hot else theme.WELL, ui.px(10), edge, ui.px(1 + chosen))
        room = ui.inset(rect, 8)
        draw_cover(ui, kit.cut_left(room, ui.px(108), ui.px(12)), found)
        room = kit.centred(room, room.width, ui.px(54))
        name = theme.HEADING.sized(19)
        ui.label(about.name, kit.cut_top(room, ui.px(29)), name, theme.AMBER_BRIGHT if chosen else theme.TEXT)
        players = len(self.plan.bots) if chosen else players_for(about, self.people)
        colour = theme.BAD if self.people > players else theme.GOOD if self.people == players else theme.MUTED
        fit = f"{fit_text(about, self.people, players)} · {self.plan.minutes if chosen else about.minutes} min"
        ui.label(fit, room, theme.BODY.sized(15), colour)

    def _draw_blurb(self, ui: kit.Ui, spare: Rect) -> None:
        """The chosen game's card, where the seats leave room for it."""
        about, style, pad = self.plan.about, theme.BODY.sized(15), ui.px(14)
        words = ui.text_height(about.text, spare.width - 2 * pad, style)
        cover = min(spare.width * 4 // 7, spare.height - words - 3 * pad)
        if cover >= ui.px(130):
            room = kit.parchment(ui, kit.cut_bottom(spare, cover + words + 3 * pad), 14, shadow=False)
            draw_cover(ui, kit.cut_top(room, cover, pad), self.found)
            ui.paragraph(about.text, room, style, theme.INK)

    def _draw_bar(self, ui: kit.Ui, bar: Rect) -> None:
        app, about, gap = self.app, self.plan.about, ui.px(12)
        kit.button(ui, kit.cut_left(bar, ui.px(140), gap), "Back", app.pop, icon="left", intent=Intent.BACK)
        read = partial(opening.open_rules, app, self.found.folder, self.plan)
        kit.button(ui, kit.cut_left(bar, ui.px(170), gap), "Rule book", read, icon="book")
        crowded = self.people > self.plan.people
        reason = f"{about.name} has seats for only {max(about.players)} people." if crowded else ""
        start = partial(opening.start_match, app, self.found.folder, self.plan)
        place, style = kit.cut_right(bar, ui.px(260), gap), theme.STRONG.sized(20)
        kit.button(ui, place, "Start", start, kind="primary", icon="play", reason=reason, style=style)
        ui.label(reason, bar, theme.STRONG, theme.BAD, "right")
        ui.first_focus = f"people:{self.people}"

    def _count(self, people: int) -> None:
        """The seats stay as they are, unless the people need more."""
        seats = len(self.plan.bots)
        self.plan.seat(people, seats if people <= seats else players_for(self.plan.about, people))
        self._unseated = people - self.plan.people

    def _choose(self, found: Found, about: About) -> None:
        if found is not self.found:
            people, sharing = self.people, self.plan.sharing
            self.found, self.plan = found, Plan.usual(about, people, tuple(self.plan.names))
            self.plan.sharing = sharing
            self._count(people)
