"""The overlay's page that changes things: the next dice, shortcuts, and writing an example."""

from functools import partial

from pygame import Rect

from game.files.problems import ScenarioError
from game.studio.inspecting.inspector import Inspector
from game.ui import kit
from game.ui.app import App
from game.ui.common.problems import ProblemsScene
from game.ui.common.waiting import WaitingScene
from game.ui.dialog import Dialog
from game.ui.kit import theme

ACROSS, ROW, HEAD, MOST_FACES, MOST_DICE = 8, 44, 38, 104, 24
NO_SHORTCUTS = "This game declares none. Named steps under “shortcuts:” appear here."


class Tools:
    def __init__(self, app: App, inspector: Inspector) -> None:
        self.app, self._inspector = app, inspector

    def draw(self, ui: kit.Ui, rect: Rect) -> None:
        inspector = self._inspector
        faces, queued, shortcuts = inspector.faces()[:MOST_FACES], inspector.queued(), inspector.shortcuts()
        rows = -(-len(faces) // ACROSS) + 1 + max(1, len(shortcuts)) + 1
        with kit.scrolling(ui, "tools", rect, ui.px(ROW) * rows + ui.px(HEAD) * 3) as room:

            def row() -> Rect:
                return kit.cut_top(room, ui.px(ROW) - ui.px(6), ui.px(6))

            def heading(words: str) -> None:
                ui.label(words, kit.cut_top(room, ui.px(HEAD)), theme.HEADING, theme.AMBER_BRIGHT)

            heading("The next dice")
            full = "That is as many as can wait." * (len(queued) >= MOST_DICE)
            for start in range(0, len(faces), ACROSS):
                for face, place in zip(faces[start:], kit.columns(row(), ACROSS, ui.px(6)), strict=False):
                    kit.button(ui, place, str(face), partial(self._queue, face), id=f"face:{face}", reason=full)
            line = row()
            if queued:
                kit.button(ui, kit.cut_right(line, ui.px(90), ui.px(8)), "Clear", partial(inspector.queue, ()))
                ui.label(f"They will show {', '.join(map(str, queued))}", line, theme.STRONG)
            else:
                ui.label("Fair. Click faces in the order that they should fall.", line, theme.SMALL, theme.MUTED)
            heading("Shortcuts")
            for id, label, reason in shortcuts:
                kit.button(ui, row(), label, partial(self._take, id), id=id, icon="skip", reason=reason)
            if not shortcuts:
                ui.paragraph(NO_SHORTCUTS, row(), theme.SMALL, theme.MUTED)
            heading("This position")
            write = WaitingScene(self.app, self._write)
            kit.button(ui, row(), "Write it as an example", partial(self.app.push, write), icon="pencil")

    def _queue(self, face: int) -> None:
        self._inspector.queue([*self._inspector.queued(), face])

    def _take(self, shortcut: str) -> None:
        try:
            refusal = self._inspector.take(shortcut)
        except ScenarioError as error:
            self.app.push(ProblemsScene(self.app, "The shortcut went wrong", error.problems))
            return
        if refusal:
            self.app.notify(refusal)
        else:
            self.app.pop()

    def _write(self) -> None:
        try:
            path = self._inspector.write_example()
        except ScenarioError as error:
            self.app.push(ProblemsScene(self.app, "The example was not written", error.problems))
            return
        beside = path.parent.name == "examples"
        advice = "It runs with the game’s others." if beside else "Put it among the examples of a copy of this game."
        self.app.push(Dialog(self.app, "The example is written, and passes", f"{path}\n\n{advice}"))
