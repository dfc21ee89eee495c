"""The workshop: every game in a list, and what can be done with the chosen one."""

from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.files.home import home_folder
from game.files.problems import Problem
from game.files.writing import writing_to
from game.host.library import Found, content_of, find_scenarios, find_worked_games
from game.studio.check import check_scenario
from game.studio.making import Identity, copy_game, make_variant
from game.studio.packs import ENDING, Pack, installed_packs, pack_game
from game.ui import kit
from game.ui.app import App, Scene
from game.ui.common.problems import ProblemsScene
from game.ui.common.scenery import draw_cover, draw_table
from game.ui.dialog import Dialog
from game.ui.kit import paint, theme
from game.ui.kit.frame import Action
from game.ui.kit.intents import Intent, means
from game.ui.setup import opening
from game.ui.setup.plan import Plan, credit
from game.ui.workshop.folders import show_folder
from game.ui.workshop.naming import Maker, NamingScene
from game.ui.workshop.packs import PackPathScene, offer_removal
from game.ui.workshop.working import WorkingScene

ROW = 66
ADVICE = "Save a rule, map or picture while you play, and the match takes the change. {} opens the designer’s overlay."
BUILT_IN = "A built-in game is never changed. Copy it, or make a variant."


class WorkshopScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.games: list[Found] = []
        self.packs: dict[str, Pack] = {}
        self.chosen: Path | None = None
        self._author = ""

    def enter(self) -> None:
        """The user's own games come first."""
        self.games = [*sorted(find_scenarios(), key=lambda found: found.shipped), *find_worked_games()]
        self.packs = installed_packs()
        if self.games and all(found.folder != self.chosen for found in self.games):
            self.chosen = self.games[0].folder

    def resume(self) -> None:
        self.enter()

    def handle(self, event: pygame.Event) -> bool:
        if leaving := means(event, Intent.BACK):
            self.app.pop()
        return leaving

    def draw(self, ui: kit.Ui) -> None:
        app, stage = self.app, draw_table(ui, blurred=True)
        top = kit.cut_top(stage, ui.px(50), ui.px(14))
        kit.button(ui, kit.cut_left(top, ui.px(120), ui.px(20)), "Back", app.pop, icon="left")
        new = partial(self._name, "New game", "Start from a small game that already plays.", "", None)
        kit.button(ui, kit.cut_right(top, ui.px(190), ui.px(12)), "New game", new, icon="plus", kind="primary")
        install = partial(app.push, PackPathScene(app, "Install a pack"))
        kit.button(ui, kit.cut_right(top, ui.px(190), ui.px(12)), "Install a pack", install, icon="down")
        ui.label("Workshop", top, theme.TITLE.sized(36), theme.AMBER_BRIGHT)
        ui.label(
            ADVICE.format(Intent.DESIGNER.cap),
            kit.cut_bottom(stage, ui.px(24), ui.px(12)),
            theme.BODY,
            theme.MUTED,
            "centre",
        )
        room = kit.panel(ui, kit.cut_left(stage, min(ui.px(440), stage.width * 36 // 100), ui.px(18)), 10, shadow=True)
        heights = [ui.px(ROW)] * len(self.games)
        kit.scrolling_list(ui, "games", room, heights, lambda index, row: self._draw_row(ui, row, self.games[index]))
        if found := next((found for found in self.games if found.folder == self.chosen), None):
            self._draw_game(ui, kit.parchment(ui, stage, 24), found)
        ui.first_focus = "New game"

    def _pack_of(self, found: Found) -> Pack | None:
        return None if found.shipped else self.packs.get(found.folder.parent.parent.name)

    def _draw_row(self, ui: kit.Ui, row: Rect, found: Found) -> None:
        row.height -= ui.px(6)
        name, chosen = found.about.name if found.about else found.id, found.folder == self.chosen
        hot = kit.hotspot(ui, f"game:{found.id}", row, name, partial(setattr, self, "chosen", found.folder))
        ground = theme.RAISED if chosen or hot else theme.WELL
        paint.box(ui.surface, row, ground, ui.px(8), theme.AMBER if chosen else None, ui.px(2))
        room = ui.inset(row, 6)
        draw_cover(ui, kit.cut_left(room, room.height, ui.px(10)), found)
        line = kit.cut_top(room, ui.px(26))
        origin = "Built in" if found.shipped else "Pack" if self._pack_of(found) else "Yours"
        ink = theme.MUTED if found.shipped else theme.AMBER
        ui.label(origin, kit.cut_right(line, ui.px(60)).move(-ui.px(4), 0), theme.SMALL_STRONG, ink, "right")
        ui.label(
            name, ui.inset(line, 2, 0).move(-ui.px(2), 0), theme.STRONG, theme.AMBER_BRIGHT if chosen else theme.TEXT
        )
        words = credit(found.about) if found.about else "cannot be played yet"
        ui.label(words, room, theme.SMALL, theme.MUTED if found.about else theme.BAD)

    def _draw_game(self, ui: kit.Ui, room: Rect, found: Found) -> None:
        about, actions = found.about, self._actions(found)
        rows = -(-len(actions) // 2)
        captions = ui.holds(1200, 640)
        below = kit.cut_bottom(room, ui.px(80 if captions else 46) * rows - ui.px(8), ui.px(14))
        draw_cover(
            ui, kit.cut_left(room, min(room.height, ui.px(280), room.width // (2 if captions else 5)), ui.px(20)), found
        )
        ui.label(about.name if about else found.id, kit.cut_top(room, ui.px(42)), theme.TITLE, theme.INK)
        words = credit(about) if about else "It cannot be played yet. Check it to see why."
        ui.label(words, kit.cut_top(room, ui.px(24), ui.px(8)), theme.STRONG.sized(15), theme.INK_RED)
        path = "" if found.shipped else str(found.folder.parent.parent)
        height = min(ui.px(56), ui.text_height(path, room.width, theme.SMALL))
        ui.paragraph(path, kit.cut_bottom(room, height, ui.px(6)), theme.SMALL, theme.INK_MUTED)
        ui.paragraph(about.text if about else "", room, theme.BODY.sized(17 if captions else 15), theme.INK)
        places = [place for row in kit.rows(below, rows, ui.px(8)) for place in kit.columns(row, 2, ui.px(16))]
        for (label, icon, what, action, reason), place in zip(actions, places, strict=False):
            kind: kit.Kind = "primary" if label == "Play" and not reason else "ink"
            spot, tip = (kit.cut_top(place, ui.px(44), ui.px(2)), "") if captions else (place, what)
            kit.button(ui, spot, label, action, icon=icon, kind=kind, reason=reason, tip=tip)
            if captions:
                ui.label(what, kit.cut_top(place, ui.px(22)), theme.SMALL, theme.INK_MUTED, "centre")

    def _actions(self, found: Found) -> list[tuple[str, str, str, Action, str]]:
        """Label, icon, what it does, the action, and why it cannot be done."""
        app, folder, name = self.app, found.folder, found.about.name if found.about else found.id
        plain = found.id.removeprefix("my_").replace("_", " ")
        broken, fixed = "" if found.about else "Mend its problems first.", BUILT_IN * found.shipped
        copying = "Your own copy, with its rules, maps and pictures.", f"My {plain}", partial(copy_game, folder)
        varying = "A game that holds only what differs.", f"{plain.capitalize()} variant", partial(make_variant, folder)
        show = partial(show_folder, app, folder.parent.parent)
        actions: list[tuple[str, str, str, Action, str]] = [
            ("Play", "play", "A quick game: you, with bots.", partial(self._play, found), broken),
            ("Check", "check", "Every problem, with its file and line.", partial(self._check, folder, name), ""),
            ("Copy this game", "plus", copying[0], partial(self._name, "Copy this game", *copying), broken),
            ("Make a variant", "pencil", varying[0], partial(self._name, "Make a variant", *varying), broken),
            ("Show the folder", "folder", "For Tiled and your text editor.", show, fixed),
            ("Pack", "save", "One file, to give to a friend.", partial(self._pack, found), fixed),
        ]
        if pack := self._pack_of(found):
            update = partial(app.push, PackPathScene(app, "Update from a pack"))
            actions.append(("Update", "again", "From a newer pack.", update, ""))
            actions.append(("Remove", "close", "Its saves still open.", partial(offer_removal, app, pack), ""))
        return actions

    def _play(self, found: Found) -> None:
        if found.about:
            opening.start_match(self.app, found.folder, Plan.quick(found.about, self.app.settings.names))

    def _name(self, title: str, lead: str, name: str, make: Maker | None) -> None:
        lead += " It will appear in the menu."
        self.app.push(NamingScene(self.app, title, lead, Identity("", name[:40], self._author), make, self._made))

    def _made(self, folder: Path, author: str) -> None:
        self.chosen, self._author = folder, author
        self.app.notify("It is ready to play, and to edit.")

    def _check(self, folder: Path, name: str) -> None:
        def report(problems: list[Problem]) -> None:
            clean = Dialog(self.app, "No problems", f"{name} passes the check.")
            self.app.push(ProblemsScene(self.app, name, problems) if problems else clean)

        self.app.push(WorkingScene(self.app, "Checking…", name, partial(check_scenario, *content_of(folder)), report))

    def _pack(self, found: Found) -> None:
        app, shelf = self.app, home_folder() / "packs"

        def work() -> Path:
            with writing_to(shelf):
                shelf.mkdir(parents=True, exist_ok=True)
            return pack_game(found.folder, shelf / f"{found.id}{ENDING}")

        def report(path: Path) -> None:
            text = f"{path}\n\nA friend drops this file on their Lanternfall window to install it."
            answers = ("OK", None), ("Show the folder", partial(show_folder, app, shelf))
            app.push(Dialog(app, "The game is packed", text, answers))

        app.push(WorkingScene(app, "Checking and packing…", "The game was not packed", work, report))
