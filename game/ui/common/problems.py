"""What is wrong with a scenario: each problem's file, line and cause."""

from collections.abc import Sequence

from pygame import Rect

from game.files.phrases import quantity
from game.files.problems import Problem
from game.ui import kit
from game.ui.app import App
from game.ui.common.sheet import Sheet
from game.ui.kit import paint, theme

WIDTH, PAD, GAP = 860, 12, 8


class ProblemsScene(Sheet):
    def __init__(self, app: App, title: str, problems: Sequence[Problem]) -> None:
        super().__init__(app)
        self.title, self.problems = title, sorted(problems, key=lambda problem: problem.warning)

    def draw(self, ui: kit.Ui) -> None:
        width = ui.px(WIDTH) - ui.px(kit.scroll.BAR) - 2 * ui.px(PAD)
        heights = [
            ui.text_height(_place(problem), width, theme.SMALL_STRONG)
            + ui.text_height(problem.message, width)
            + 2 * ui.px(PAD)
            + ui.px(GAP)
            for problem in self.problems
        ]
        room = self.frame(ui, self.title, ui.px(WIDTH), min(sum(heights), ui.px(700)) + ui.px(44) + ui.px(10))
        foot = kit.cut_bottom(room, ui.px(44), ui.px(10))
        kit.scrolling_list(ui, "problems", room, heights, lambda index, row: self._draw(ui, row, self.problems[index]))
        kit.button(ui, kit.cut_right(foot, ui.px(140), ui.px(10)), "Back", self.app.pop, kind="primary")
        count = quantity(len(self.problems), "problem")
        ui.label(f"{count}. Correct the files, then try again.", foot, theme.BODY, theme.MUTED)
        ui.first_focus = "Back"

    def _draw(self, ui: kit.Ui, row: Rect, problem: Problem) -> None:
        row.height -= ui.px(GAP)
        paint.box(ui.surface, row, theme.WELL, ui.px(8))
        room = ui.inset(row, PAD)
        place = ui.paragraph(_place(problem), room, theme.SMALL_STRONG, theme.AMBER if problem.warning else theme.BAD)
        kit.cut_top(room, place.height)
        ui.paragraph(problem.message, room)


def _place(problem: Problem) -> str:
    where = problem.where
    return f"{'Warning: ' * problem.warning}{where.file}, line {where.line}, column {where.column}"
