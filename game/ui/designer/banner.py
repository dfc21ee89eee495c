"""Over the board: why saved files were not taken, or that they change set-up."""

from pygame import Rect

from game.files.problems import Problem
from game.studio.inspecting.notes import Note
from game.studio.inspecting.reloader import News
from game.ui import kit
from game.ui.designer.designer import Designer
from game.ui.designer.notes import draw_notes, heights_of
from game.ui.kit import theme

WIDTH, PAD, MOST_PROBLEMS = 640, 16, 100
RESTART = "Restart on the same seed"


def draw_banner(ui: kit.Ui, board: Rect, designer: Designer) -> None:
    reloader = designer.reloader
    if not (reloader.news or reloader.offered):
        return
    news, label, action = reloader.news or News(), RESTART, designer.restart
    title, lead = "The saved files have errors", "Nothing is lost. The match goes on as it was until they are mended."
    if reloader.offered:
        title, lead = "This game’s files have changed", "The match came from a save, and still has its own rules."
        label, action = "Follow the edited files", reloader.follow
    elif news.kept:
        title = "Reloaded, but set-up has changed"
        lead = f"The position is kept. A new match would begin differently: {news.set_up}."
    elif news.where:
        title, lead = "This position cannot take the change", "The match goes on as it was. Undo the edit, or restart."
    notes = [_note(problem, problem.where == news.where) for problem in news.problems]
    width = min(ui.px(WIDTH), board.width - ui.px(20))
    inner = width - 2 * ui.px(PAD)
    heights = heights_of(ui, notes[:MOST_PROBLEMS], inner)
    words, foot = min(ui.px(90), ui.text_height(lead, inner)), ui.px(48) * bool(news.where or reloader.offered)
    height = 2 * ui.px(PAD) + ui.px(44) + words + min(sum(heights), ui.px(260)) + foot
    rect = Rect(board.centerx - width // 2, board.y + ui.px(10), width, height)
    ui.layer += 1
    kit.hotspot(ui, "reload", rect, "")
    colour = theme.BAD if news.problems else theme.AMBER
    room = kit.panel(ui, rect, PAD, colour, shadow=True)
    top = kit.cut_top(room, ui.px(34), ui.px(2))
    kit.button(ui, kit.cut_right(top, top.height), "Dismiss", reloader.dismiss, icon="close", kind="quiet")
    ui.icon("warning", kit.cut_left(top, ui.px(24), ui.px(8)), colour, 22)
    ui.label(title, top, theme.HEADING, colour)
    ui.paragraph(lead, kit.cut_top(room, words, ui.px(8)), theme.BODY, theme.MUTED)
    if foot:
        place = kit.cut_right(kit.cut_bottom(room, ui.px(42), foot - ui.px(42)), kit.button_width(ui, label, True))
        kit.button(ui, place, label, action, icon="again", kind="normal" if news.kept else "primary")
    if notes:
        draw_notes(ui, "reload:problems", room, notes, heights)


def _note(problem: Problem, general: bool) -> Note:
    if general:
        return Note("Why not", problem.message, tone="no")
    where = problem.where
    return Note(f"{Note('', where=where).place}, column {where.column}", problem.message, tone="no")
