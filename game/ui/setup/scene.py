"""Set-up: how many people there are, which game, who sits where and under which rules."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.host.library import About, Found, Preset, content_of
from game.host.seating import Sharing
from game.ui import kit
from game.ui.app import App, Scene
from game.ui.common.scenery import draw_cover, draw_table, pictures_of
from game.ui.kit import paint, text, theme
from game.ui.kit.intents import Intent
from game.ui.settings import MAX_PEOPLE
from game.ui.setup import opening
from game.ui.setup.boards import BoardPictures, boards_height, draw_boards
from game.ui.setup.choosing import ChoosingScene
from game.ui.setup.house_rules import draw_house_rules
from game.ui.setup.plan import Plan, counts_text, fit_text, players_for
from game.ui.setup.seats import draw_seats

Steps = dict[str, Callable[[kit.Ui, Rect], None]]
"""What draws each step, by its title."""
OPEN_FROM = (1200, 640)
"""In less room than this, the steps after the choice of game share one panel, with a tab each."""


class SetupScene(Scene):
    def __init__(self, app: App, games: Sequence[Found], chosen: str = "") -> None:
        super().__init__(app)
        self.games = [(found, found.about) for found in games if found.about]
        self.found, about = next((game for game in self.games if game[0].id == chosen), self.games[0])
        self.plan = Plan.usual(about, app.settings.people, app.settings.names)
        self.plan.sharing = Sharing.TV if app.settings.shared_tv else Sharing.LAPTOP
        self._unseated = app.settings.people - self.plan.people
        """People for whom the chosen game has no seat."""
        self._boards = BoardPictures()
        self._notice = "", 0
        """Why the number of seats has changed, and to what."""
        self._seats_before: int | None = None
        """How many there were before a board changed that, so that looking at one costs nothing."""
        self._tab = 0

    def enter(self) -> None:
        text.use_games(content_of(found.folder)[0] for found, _ in self.games)

    @property
    def animating(self) -> bool:
        return self._boards.busy

    def update(self, dt: float) -> None:
        if self._boards.collect():
            self.app.redraw()

    @property
    def people(self) -> int:
        full = self.plan.people == max(self.plan.counts)
        return self.plan.people + (self._unseated if full else 0)

    def leave(self) -> None:
        people, tv = min(self.people, MAX_PEOPLE), self.plan.sharing is Sharing.TV
        self.app.change_settings(names=tuple(self.plan.names), people=people, shared_tv=tv, last_game=self.found.id)

    def draw(self, ui: kit.Ui) -> None:
        stage, spread = draw_table(ui, blurred=True), ui.holds(*OPEN_FROM)
        gap = ui.px(14 if spread else 8)
        bar = kit.cut_bottom(stage, ui.px(54 if spread else 46), gap)
        first = kit.cut_left(stage, max(ui.px(316), stage.width * 26 // 100), gap)
        self._draw_people(ui, self._step(ui, kit.cut_top(first, ui.px(140), gap), 1, "How many people?"))
        self._draw_games(ui, self._step(ui, first, 2, "Which game?"))
        steps: Steps = {"Who sits where?": self._draw_seats}
        if self.plan.about.boards:
            steps["Which board?"] = self._draw_boards
        steps["Which rules?"] = self._draw_rules
        if spread:
            self._draw_side_by_side(ui, stage, steps)
        else:
            self._draw_tabbed(ui, stage, steps)
        self._draw_bar(ui, bar)

    def _draw_side_by_side(self, ui: kit.Ui, stage: Rect, steps: Steps) -> None:
        gap = ui.px(14)
        places = [stage, last := kit.cut_right(stage, stage.width * 425 // 1000, gap)]
        if self.plan.about.boards:
            height = boards_height(ui, self.plan, last.width - 2 * ui.px(16)) + 2 * ui.px(16) + ui.px(30) + ui.px(12)
            places.insert(1, kit.cut_top(last, height, gap))
        for number, ((title, draw), place) in enumerate(zip(steps.items(), places, strict=True), 3):
            draw(ui, self._step(ui, place, number, title))

    def _draw_tabbed(self, ui: kit.Ui, stage: Rect, steps: Steps) -> None:
        room, tab = kit.panel(ui, stage, 16, shadow=True), min(self._tab, len(steps) - 1)
        tabs = kit.columns(kit.cut_top(room, ui.px(38), ui.px(10)), len(steps), ui.px(5))
        for index, (title, place) in enumerate(zip(steps, tabs, strict=True)):
            turn, label = partial(setattr, self, "_tab", index), f"{index + 3}. {title}"
            kit.button(ui, place, label, turn, id=f"step:{index}", selected=index == tab, style=theme.STRONG.sized(16))
        list(steps.values())[tab](ui, room)

    def _draw_seats(self, ui: kit.Ui, room: Rect) -> None:
        self._draw_blurb(ui, draw_seats(ui, room, self.plan, pictures_of(self.found), self._open_choices))

    def _draw_boards(self, ui: kit.Ui, room: Rect) -> None:
        room.height = min(room.height, boards_height(ui, self.plan, room.width))
        draw_boards(ui, room, self.found, self.plan, self._boards, self._choose_board)

    def _draw_rules(self, ui: kit.Ui, room: Rect) -> None:
        draw_house_rules(ui, room, self.plan, self._apply)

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
        ui.label("Bots take the other seats. With 0, you watch.", room, theme.SMALL, theme.MUTED)

    def _draw_games(self, ui: kit.Ui, room: Rect) -> None:
        gap = ui.px(8)
        height = min(ui.px(116), max(ui.px(84 if ui.holds(*OPEN_FROM) else 66), (room.height + gap) // len(self.games)))
        room.width += ui.px(kit.scroll.BAR)
        with kit.scrolling(ui, "games", room, height * len(self.games) - gap) as rest:
            for found, about in self.games:
                self._draw_game(ui, kit.cut_top(rest, height - gap, gap), found, about)

    def _draw_game(self, ui: kit.Ui, rect: Rect, found: Found, about: About) -> None:
        chosen = found is self.found
        hot = kit.hotspot(ui, f"game:{found.id}", rect, about.name, partial(self._choose, found, about), tip=about.text)
        edge = theme.AMBER if chosen else theme.EDGE if hot else theme.RAISED
        paint.box(ui.surface, rect, theme.RAISED if chosen or hot else theme.WELL, ui.px(10), edge, ui.px(1 + chosen))
        room = ui.inset(rect, 8, 0)
        draw_cover(ui, ui.inset(kit.cut_left(room, ui.px(92), ui.px(10)), 0, 8), found)
        room = kit.centred(room, room.width, ui.px(54))
        name = theme.HEADING.sized(19)
        ui.label(about.name, kit.cut_top(room, ui.px(29)), name, theme.AMBER_BRIGHT if chosen else theme.TEXT)
        players = len(self.plan.bots) if chosen else players_for(about.players, self.people)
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
        back, book, go = (140, 170, 260) if ui.holds(*OPEN_FROM) else (104, 140, 150)
        kit.button(ui, kit.cut_left(bar, ui.px(back), gap), "Back", app.pop, icon="left", intent=Intent.BACK)
        read = partial(opening.open_rules, app, self.found.folder, self.plan)
        kit.button(ui, kit.cut_left(bar, ui.px(book), gap), "Rule book", read, icon="book")
        crowded = self.people > self.plan.people
        board, most = self.plan.board, max(self.plan.counts)
        name = board.title if board and most < max(about.players) else about.name
        reason = f"{name} has seats for only {most} people." if crowded else self.plan.clash
        start = partial(opening.start_match, app, self.found.folder, self.plan)
        place, style = kit.cut_right(bar, ui.px(go), gap), theme.STRONG.sized(20)
        kit.button(ui, place, "Start", start, kind="primary", icon="play", reason=reason, style=style)
        notice = self._notice[0] * (self._notice[1] == len(self.plan.bots))
        ui.paragraph(reason or notice, bar, theme.STRONG, theme.BAD if reason else theme.AMBER_BRIGHT, "right", True)
        ui.first_focus = f"people:{self.people}"

    def _count(self, people: int) -> None:
        """The seats stay as they are, unless the people need more."""
        seats = len(self.plan.bots)
        self.plan.seat(people, seats if people <= seats else players_for(self.plan.counts, people))
        self._unseated = people - self.plan.people

    def _open_choices(self, seat: int) -> None:
        self.app.push(ChoosingScene(self.app, self.plan, seat, pictures_of(self.found)))

    def _choose_board(self, id: str) -> None:
        plan, people, seats = self.plan, self.people, len(self.plan.bots)
        wanted = self._seats_before if self._seats_before and self._notice[1] == seats else seats
        plan.options["board"] = id
        if wanted in plan.counts and wanted >= plan.people:
            plan.resize(wanted)
        plan.fit_board()
        self._seats_before = wanted
        self._follow_board(people, seats)

    def _apply(self, preset: Preset | None) -> None:
        people, seats, board = self.people, len(self.plan.bots), self.plan.board
        self.plan.apply(preset)
        if self.plan.board is not board:
            self._follow_board(people, seats)

    def _follow_board(self, people: int, seats: int) -> None:
        """Seats again as many of the people as the board holds, and says so if the number of seats has changed."""
        plan = self.plan
        if people != plan.people:
            self._count(people)
        now = len(plan.bots)
        said = f"{plan.board.title} seats {counts_text(plan.counts)}" if plan.board else ""
        self._notice = f"{said}, so the table now has {now} seats, not {seats}." * (now != seats), now

    def _choose(self, found: Found, about: About) -> None:
        if found is not self.found:
            people, sharing = self.people, self.plan.sharing
            self.found, self.plan = found, Plan.usual(about, people, tuple(self.plan.names))
            self.plan.sharing, self._notice = sharing, ("", 0)
            self._count(people)
