"""A fault in a rule: where it is, and the ways on from the position before it."""

from collections.abc import Callable
from functools import partial

from game.files.phrases import quantity
from game.files.problems import ScenarioError
from game.host.host import Host
from game.host.library import SaveError
from game.host.opening import under_installed_rules
from game.ui import kit
from game.ui.app import App
from game.ui.common.problems import ProblemsScene
from game.ui.common.sheet import Sheet
from game.ui.common.waiting import WaitingScene
from game.ui.dialog import Dialog
from game.ui.kit import paint, theme
from game.ui.play.history.rewind import open_rewind

WIDTH, ROW = 780, 54
LEAD = "This is a mistake in the game’s rule files, not in your play. The position is kept."


class FaultScene(Sheet):
    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        self.host, self.text = host, host.status.fault

    def ways(self) -> list[tuple[str, str, str, Callable[[], object]]]:
        """Label, icon, what it does, and the action."""
        again = ("Try again", "again", "Ask again. Another move may get round it.")
        if self.host.status.thinking_failed:
            again = ("Go on without hints", "bot", "This seat gets no hints, and a bot in it moves at random.")
        return [
            (*again, self._retry),
            ("Rewind", "undo", "Go back to an earlier decision, if everyone agrees.", self._rewind),
            ("Use the installed rules", "book", "Once the files are corrected, go on under them.", self._carry),
            ("Write a report", "save", "A file with this position, for the game’s author.", self._report),
            ("Look at the board", "eye", "“What went wrong?” brings this back.", self.app.pop),
        ]

    def draw(self, ui: kit.Ui) -> None:
        ways, height = self.ways(), ui.text_height(self.text, ui.px(WIDTH) - ui.px(kit.scroll.BAR) - 2 * ui.px(12))
        well = min(height, ui.px(180)) + 2 * ui.px(12)
        room = self.frame(ui, "A rule went wrong", ui.px(WIDTH), well + ui.px(50) + ui.px(ROW) * len(ways))
        ui.label(LEAD, kit.cut_top(room, ui.px(26), ui.px(10)))
        box = kit.cut_top(room, well, ui.px(16))
        paint.box(ui.surface, box, theme.WELL, ui.px(8))
        with kit.scrolling(ui, "fault", ui.inset(box, 12), height) as content:
            ui.paragraph(self.text, content, theme.BODY, theme.BAD)
        for index, (label, icon, what, action) in enumerate(ways):
            row = kit.cut_top(room, ui.px(ROW - 8), ui.px(8))
            place = kit.cut_left(row, ui.px(260), ui.px(16))
            kit.button(ui, place, label, action, icon=icon, kind="normal" if index else "primary")
            ui.label(what, row, theme.BODY, theme.MUTED)
        ui.first_focus = ways[0][0]

    def _retry(self) -> None:
        self.app.pop()
        self.host.retry()

    def _rewind(self) -> None:
        self.app.pop()
        open_rewind(self.app, self.host)

    def _report(self) -> None:
        try:
            path = self.host.autosave.write_report()
        except SaveError as error:
            self.app.push(Dialog(self.app, "The report was not written", f"{error}."))
            return
        text = f"{path}\n\nIt holds the rules and the whole match, with the players’ names and secrets."
        self.app.push(Dialog(self.app, "The report is written", text))

    def _carry(self) -> None:
        self.app.push(WaitingScene(self.app, self._try_installed))

    def _try_installed(self) -> None:
        app = self.app
        try:
            carried = under_installed_rules(self.host)
        except ScenarioError as error:
            app.push(ProblemsScene(app, "The installed rules cannot be used", error.problems))
            return
        if carried is None:
            text = "They are the rules that this match has. Correct the line or update the game, then try again."
            app.push(Dialog(app, "The installed rules are the same", text))
        elif carried.host is None:
            app.push(Dialog(app, "This match does not fit the installed rules", carried.why))
        elif carried.why:
            text = f"{carried.why}\n\nGoing on from there takes back {quantity(carried.lost, 'decision')}."
            answers = (("Stay here", None), ("Go on from there", partial(self._go_on, carried.host)))
            app.push(Dialog(app, "Only part of this match fits", text, answers))
        else:
            self._go_on(carried.host)

    def _go_on(self, host: Host) -> None:
        """The map and the pictures may have changed too, so the play screen is made anew."""
        scene = self.app.play_scene(host)
        host.restart()
        self.app.pop()
        self.app.replace(scene)
        self.app.notify("The game goes on under the installed rules.")
