"""The overlay's page that changes things: the next dice, shortcuts, and writing an example."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game import IllegalMove, ScenarioError
from game.engine import show
from game.engine.shortcuts import take_shortcut, why_no_shortcut
from game.rules.runtime.decisions import Act
from game.studio.inspecting.dice import LoadedDice
from game.studio.inspecting.example import write_example
from game.ui import kit
from game.ui.common.problems import ProblemsScene
from game.ui.dialog import Dialog
from game.ui.kit import theme
from game.ui.saving.opening import WaitingScene

if TYPE_CHECKING:
    from game.ui.play import PlayScene

ACROSS, ROW, HEAD, MOST_FACES, MOST_DICE = 8, 44, 38, 104, 24
NO_SHORTCUTS = "This game declares none. Named steps under “shortcuts:” appear here."


class Tools:
    def __init__(self, play: "PlayScene") -> None:
        self.play, self.app = play, play.app

    def draw(self, ui: kit.Ui, rect: Rect) -> None:
        match = self.play.dealer.match
        scenario, fate = match.scenario, match.state.fate
        faces = sorted({face for die in scenario.dice.values() for face in die})[:MOST_FACES]
        queued = fate.faces if isinstance(fate, LoadedDice) else []
        rows = -(-len(faces) // ACROSS) + 1 + max(1, len(scenario.shortcuts)) + 1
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
                kit.button(ui, kit.cut_right(line, ui.px(90), ui.px(8)), "Clear", queued.clear)
                ui.label(f"They will show {', '.join(map(str, queued))}", line, theme.STRONG)
            else:
                ui.label("Fair. Click faces in the order that they should fall.", line, theme.SMALL, theme.MUTED)
            heading("Shortcuts")
            for act in scenario.shortcuts.values():
                take = partial(self._take, act)
                kit.button(ui, row(), act.label()[0], take, id=act.id, icon="skip", reason=self._why_not(act))
            if not scenario.shortcuts:
                ui.paragraph(NO_SHORTCUTS, row(), theme.SMALL, theme.MUTED)
            heading("This position")
            write = WaitingScene(self.app, self._write)
            kit.button(ui, row(), "Write it as an example", partial(self.app.push, write), icon="pencil")

    def _why_not(self, act: Act) -> str:
        try:
            return why_no_shortcut(self.play.dealer.match, act)
        except ScenarioError as error:
            return str(error)

    def _queue(self, face: int) -> None:
        state = self.play.dealer.match.state
        if not isinstance(state.fate, LoadedDice):
            state.fate = LoadedDice(state.luck)
        state.fate.faces.append(face)

    def _take(self, act: Act) -> None:
        dealer, flow = self.play.dealer, self.play.flow
        try:
            take_shortcut(dealer.match, act)
        except IllegalMove as refusal:
            self.app.notify(str(refusal))
        except ScenarioError as error:
            self.app.push(ProblemsScene(self.app, "The shortcut went wrong", error.problems))
        else:
            beats = show.beats(dealer.match)
            dealer.replace(dealer.match, dealer.seating)
            flow.retell(flow.playback.chronicle)
            flow.playback.add(beats)
            self.app.pop()

    def _write(self) -> None:
        try:
            path = write_example(self.play.dealer.match)
        except ScenarioError as error:
            self.app.push(ProblemsScene(self.app, "The example was not written", error.problems))
            return
        beside = path.parent.name == "examples"
        advice = "It runs with the game’s others." if beside else "Put it among the examples of a copy of this game."
        self.app.push(Dialog(self.app, "The example is written, and passes", f"{path}\n\n{advice}"))
