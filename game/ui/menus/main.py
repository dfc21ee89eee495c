"""The main menu: a card for each game, on a lantern-lit table."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import Rect

from game.host.library import (
    About,
    Found,
    Listed,
    content_of,
    describe,
    find_scenarios,
    find_worked_games,
    lesson_files,
    lesson_titles,
    to_continue,
)
from game.ui import kit
from game.ui.app import App, Scene
from game.ui.common.learning import has_learnt
from game.ui.common.problems import ProblemsScene
from game.ui.common.scenery import art, draw_cover, draw_table
from game.ui.kit import paint, text, theme
from game.ui.kit.frame import Action
from game.ui.kit.intents import Intent
from game.ui.menus.keys import KeysScene
from game.ui.menus.lessons import LessonsScene
from game.ui.menus.settings import SettingsScene
from game.ui.saving.load import LoadScene
from game.ui.saving.opening import open_save
from game.ui.setup import opening
from game.ui.setup.plan import Plan, credit, seats_text
from game.ui.setup.scene import SetupScene

MOST_CARDS, LEAST_BESIDE_BLURB = 4, 270
NAME = theme.HEADING.sized(23)
BLURB = theme.BODY.sized(15)


class MenuScene(Scene):
    def __init__(self, app: App, games: Sequence[Found] | None = None) -> None:
        """Without `games`, it lists those installed, and looks again each time that it is returned to."""
        super().__init__(app)
        self._given = games
        self.games: Sequence[Found] = ()
        self._taught: set[Path] = set()
        """The folders of the games that have lessons."""
        self._page = 0
        self._more = False
        """The worked games are showing. They are not read until then, so the menu opens no slower for them."""
        self._unfinished: Listed | None = None
        self._suggested = ""

    def enter(self) -> None:
        self._unfinished = to_continue()
        if self._given is None:
            self.games = find_worked_games() if self._more else find_scenarios(brief=True)
        else:
            self.games = self._given
        contents = {found.folder: content_of(found.folder) for found in self.games}
        self._taught = {folder for folder, game in contents.items() if lesson_files(*game)}
        text.use_games(content for content, _ in contents.values())

    def resume(self) -> None:
        self.enter()
        self.app.sounds.close_game()

    def entries(self) -> list[tuple[str, str, Action]]:
        """The buttons along the bottom: label, icon and action. The first is the suggested one."""
        app, unfinished = self.app, self._unfinished
        return [
            *([("Continue", "play", partial(open_save, app, unfinished))] if unfinished else []),
            ("New game", "plus" if unfinished else "play", partial(self._set_up, app.settings.last_game)),
            ("Load", "folder", lambda: app.push(LoadScene(app))),
            ("Record", "crown", self._open_record),
            ("Workshop", "pencil", self._open_workshop),
            ("Settings", "settings", lambda: app.push(SettingsScene(app))),
            ("Keys", "keys", lambda: app.push(KeysScene(app))),
            ("Quit", "exit", app.quit),
        ]

    def draw(self, ui: kit.Ui) -> None:
        stage, tall = draw_table(ui), ui.holds(height=660)
        bar = kit.cut_bottom(stage, ui.px(54 if tall else 44), ui.px(26 if tall else 24))
        top = kit.cut_top(stage, stage.height * 27 // 100 if tall else ui.px(56), ui.px(8))
        self._draw_title(ui, top, large=tall)
        if self._given is None:
            place = kit.cut_right(kit.cut_bottom(top, ui.px(48)), ui.px(190 if ui.holds(1100) else 160)).move(
                0, -ui.px(6)
            )
            label, icon = ("Main games", "left") if self._more else ("More games", "right")
            kit.button(ui, place, label, self._switch, id="more games", icon=icon)
        self._draw_games(ui, stage)
        entries = self.entries()
        bar = kit.centred(bar, ui.px(190) * len(entries), bar.height)
        icons = bar.width >= ui.px(138) * len(entries)
        places = kit.columns(bar, len(entries), ui.px(12 if icons else 6))
        for index, ((label, icon, action), place) in enumerate(zip(entries, places, strict=True)):
            kit.button(ui, place, label, action, icon=icon * icons, kind="normal" if index else "primary")
        ui.first_focus = entries[0][0]
        if ui is self.app.ui and self._suggested != ui.first_focus:
            self._suggested = ui.first_focus
            ui.focus(ui.first_focus)

    def _draw_title(self, ui: kit.Ui, rect: Rect, large: bool) -> None:
        style = theme.DISPLAY.sized(76 if large else 40)
        lamp = rect.height * 3 // 4 if large else rect.height
        row = kit.centred(rect, lamp + ui.text_width("Lanternfall", style) + ui.px(4), rect.height)
        spot = kit.cut_left(row, lamp)
        ui.picture(paint.glow(rect.height, theme.AMBER, 105), spot.move(0, rect.height // 10))
        paint.fill(ui.surface, Rect(spot.centerx - ui.px(1.5), 0, ui.px(3), spot.top + ui.px(4)), (92, 68, 44))
        ui.picture(art().get("sprites/ui/lantern.svg", spot.size), spot)
        if not large:
            ui.label("Lanternfall", row, style, theme.AMBER_BRIGHT)
            return
        words = kit.centred(row, row.width, ui.px(126)).move(0, ui.px(6))
        ui.label("Lanternfall", kit.cut_top(words, ui.px(99)), style, theme.AMBER_BRIGHT)
        ui.label("Board games for a dark evening", words.move(ui.px(4), 0), theme.BODY.sized(19), theme.TEXT)

    def _draw_games(self, ui: kit.Ui, rect: Rect) -> None:
        if not self.games:
            room = kit.panel(ui, kit.centred(rect, ui.px(560), ui.px(90)), shadow=True)
            ui.label("No games were found. Install Lanternfall again to restore them.", room, align="centre")
            return
        cards = MOST_CARDS if len(self.games) <= MOST_CARDS or ui.holds(1100) else MOST_CARDS - 1
        pages, gap = -(-len(self.games) // cards), ui.px(20 if ui.holds(1100) else 10)
        self._page %= pages
        if pages > 1:
            first = self._page * cards
            count = f"Games {first + 1} to {min(first + cards, len(self.games))} of {len(self.games)}"
            ui.label(
                count, Rect(rect.x, rect.bottom + ui.px(3), rect.width, ui.px(20)), theme.SMALL, theme.TEXT, "centre"
            )
            turns = (("Earlier games", "left", kit.cut_left, -1), ("Later games", "right", kit.cut_right, 1))
            for label, icon, cut, step in turns:
                place = kit.centred(cut(rect, ui.px(40), ui.px(10)), ui.px(40), ui.px(72))
                intent = Intent.PAGE_UP if step < 0 else Intent.PAGE_DOWN
                kit.button(ui, place, label, partial(self._turn, step), icon=icon, intent=intent)
        shown = self.games[self._page * cards :][:cards]
        row = kit.centred(rect, (rect.width + gap) * len(shown) // cards - gap, ui.px(456))
        places = kit.columns(row, len(shown), gap)
        blurb = self._blurb_height(ui, places[0], shown)
        for found, place in zip(shown, places, strict=True):
            if found.about:
                self._draw_game(ui, place, found, found.about, blurb)
            else:
                self._draw_broken(ui, place, found)

    def _blurb_height(self, ui: kit.Ui, card: Rect, shown: Sequence[Found]) -> int:
        """The same on every card. Where it would leave too little of the cover, the blurb is a tooltip."""
        needs = [ui.text_height(found.about.text, card.width - ui.px(32), BLURB) for found in shown if found.about]
        height = max(ui.px(90), min(ui.px(120), max(needs, default=0)))
        return height * (card.height - height >= ui.px(LEAST_BESIDE_BLURB))

    def _draw_game(self, ui: kit.Ui, rect: Rect, found: Found, about: About, blurb: int) -> None:
        taught = found.folder in self._taught
        face = Rect(rect.x, rect.y, rect.width, rect.height - ui.px(60 + 46 * taught))
        choose, tip = partial(self._set_up, found.id), "" if blurb else about.text
        if hot := kit.hotspot(ui, f"game:{found.id}", face, about.name, choose, tip=tip):
            paint.halo(ui.surface, rect, ui.px(22), theme.AMBER, 120)
        room = kit.parchment(ui, rect, 12)
        buttons = kit.cut_bottom(room, ui.px(42 + 46 * taught), ui.px(8))
        cover = kit.cut_top(room, room.height - blurb - ui.px(66 if found.shipped else 88), ui.px(6))
        draw_cover(ui, cover, found)
        if hot:
            tag = kit.centred(kit.cut_bottom(cover, ui.px(48)), ui.px(190), ui.px(32))
            paint.box(ui.surface, tag, theme.PANEL, tag.height, theme.AMBER, ui.px(1.5))
            ui.label("Choose seats and rules", tag, theme.STRONG.sized(15), theme.AMBER_BRIGHT, "centre")
        room = ui.inset(room, 4, 0)
        ui.label(about.name, kit.cut_top(room, ui.px(32)), NAME, theme.INK)
        facts = kit.cut_top(room, ui.px(24), ui.px(4))
        for icon, words in (("person", f"{seats_text(about)} players"), ("clock", f"{about.minutes} min")):
            ui.icon(icon, kit.cut_left(facts, ui.px(16), ui.px(5)), theme.INK_RED, 15)
            width = min(ui.text_width(words, theme.SMALL_STRONG), ui.px(120))
            ui.label(words, kit.cut_left(facts, width, ui.px(14)), theme.SMALL_STRONG, theme.INK_RED)
        if not found.shipped:
            ui.label(credit(about), kit.cut_top(room, ui.px(20), ui.px(2)), theme.SMALL_STRONG, theme.INK)
        if blurb:
            ui.paragraph(about.text, room, BLURB, theme.INK_MUTED)
        self._draw_ways_in(ui, buttons, found, taught)

    def _draw_ways_in(self, ui: kit.Ui, buttons: Rect, found: Found, taught: bool) -> None:
        """A game's lessons come first until one of them has been done."""
        new = taught and not has_learnt(self.app.settings, found.id)

        def learn(place: Rect) -> None:
            choose, tip = partial(self._choose_lesson, found), "Short lessons on the real board, with no rule book."
            kind: kit.Kind = "primary" if new else "ink"
            kit.button(ui, place, "Learn to play", choose, id=f"learn:{found.id}", kind=kind, tip=tip)

        if new:
            learn(kit.cut_top(buttons, ui.px(42), ui.px(6)))
        later = kit.cut_bottom(buttons, ui.px(40), ui.px(6)) if taught and not new else None
        book = kit.cut_right(buttons, buttons.height, ui.px(8))
        start, tip = partial(self._quickly, opening.start_match, found), "Start at once: you, with bots."
        kit.button(ui, buttons, "Quick game", start, id=f"quick:{found.id}", kind="ink" if new else "primary", tip=tip)
        read = partial(self._quickly, opening.open_rules, found)
        kit.button(ui, book, "Rule book", read, id=f"rules:{found.id}", icon="book", kind="ink")
        if later:
            learn(later)

    def _choose_lesson(self, found: Found) -> None:
        if found.about and (lessons := list(lesson_titles(*content_of(found.folder)))):
            self.app.push(LessonsScene(self.app, found.folder, found.about, lessons))
        else:
            self.app.notify("None of the files in this game’s lessons folder has any steps.")

    def _draw_broken(self, ui: kit.Ui, rect: Rect, found: Found) -> None:
        room = kit.panel(ui, rect, 14, theme.BAD, shadow=True)
        ui.icon("warning", kit.cut_top(room, ui.px(64)), theme.BAD, 44)
        ui.label(found.id, kit.cut_top(room, ui.px(32)), NAME, align="centre")
        ui.label("cannot be played yet", kit.cut_top(room, ui.px(24), ui.px(12)), BLURB, theme.MUTED, "centre")
        problems = ProblemsScene(self.app, f"{found.id} cannot start", found.problems)
        place = kit.cut_bottom(room, ui.px(42), ui.px(8))
        kit.button(ui, place, "Show problems", partial(self.app.push, problems), id=f"problems:{found.id}")
        for problem in found.problems[:1]:
            file = problem.where.file.replace("\\", "/").rpartition("/")[2]
            where = f"{file}, line {problem.where.line}"
            ui.label(where, kit.cut_top(room, ui.px(24)), theme.SMALL_STRONG, theme.BAD)
            ui.paragraph(problem.message, room, BLURB)

    def _switch(self) -> None:
        self._more, self._page = not self._more, 0
        self.enter()

    def _turn(self, step: int) -> None:
        self._page += step

    def _open_record(self) -> None:
        from game.ui.record.scene import RecordScene

        self.app.push(RecordScene(self.app))

    def _open_workshop(self) -> None:
        from game.ui.workshop.scene import WorkshopScene

        self.app.push(WorkshopScene(self.app))

    def _in_full(self, found: Found) -> Found:
        return describe(found.folder, found.shipped) if self._given is None and not self._more else found

    def _quickly(self, then: Callable[[App, Path, Plan], None], found: Found) -> None:
        found = self._in_full(found)
        if found.about:
            then(self.app, found.folder, Plan.quick(found.about, self.app.settings.names))
        else:
            self.app.push(ProblemsScene(self.app, f"{found.id} cannot start", found.problems))

    def _set_up(self, game: str) -> None:
        games = self.games
        if game and self._given is None and not self._more and all(found.id != game for found in games):
            worked = find_worked_games()  # the last game played may be one of these
            games = worked if any(found.id == game for found in worked) else games
        if playable := [found for found in map(self._in_full, games) if found.about]:
            self.app.push(SetupScene(self.app, playable, game))
        else:
            self.app.notify("There is no game that can be played.")
