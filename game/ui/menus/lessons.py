"""The choice among a game's lessons."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import Rect

from game.host.library import About, LessonTitle
from game.ui import kit
from game.ui.app import App, Scene
from game.ui.common.learning import has_learnt, place_in
from game.ui.common.sheet import Sheet
from game.ui.kit import paint, theme
from game.ui.setup.opening import OpeningScene

WIDTH, ROW, GAP = 860, 92, 10


def learner(app: App) -> str:
    return next(iter(app.settings.names), "")


class LessonsScene(Sheet):
    def __init__(self, app: App, folder: Path, about: About, lessons: Sequence[LessonTitle]) -> None:
        super().__init__(app)
        self._folder, self._about, self._lessons = folder, about, lessons

    def draw(self, ui: kit.Ui) -> None:
        settings, game = self.app.settings, self._about.id
        height = len(self._lessons) * (ui.px(ROW) + ui.px(GAP))
        room = self.frame(ui, f"Learn {self._about.name}", ui.px(WIDTH), height + ui.px(36))
        words = "You make every move yourself. Leave whenever you like: your place is kept."
        ui.label(words, kit.cut_top(room, ui.px(24), ui.px(12)), theme.BODY, theme.MUTED)
        due = next((each for each in self._lessons if not has_learnt(settings, game, each.id)), self._lessons[0])
        with kit.scrolling(ui, "lessons", room, height - ui.px(GAP)) as content:
            for number, lesson in enumerate(self._lessons, 1):
                self._draw_lesson(ui, kit.cut_top(content, ui.px(ROW), ui.px(GAP)), number, lesson, lesson is due)
        ui.first_focus = f"lesson:{due.id}"

    def _draw_lesson(self, ui: kit.Ui, rect: Rect, number: int, lesson: LessonTitle, due: bool) -> None:
        settings, game = self.app.settings, self._about.id
        done, place = has_learnt(settings, game, lesson.id), place_in(settings, game, lesson.id)
        room = ui.inset(kit.parchment(ui, rect, 10, shadow=False), 8, 0)
        medal = kit.centred(kit.cut_left(room, ui.px(46), ui.px(14)), ui.px(46), ui.px(46))
        colour = theme.SEAT_COLOURS["green"] if done else theme.INK_RED
        paint.box(ui.surface, medal, colour, medal.width // 2, theme.OUTLINE, ui.px(1.5))
        if done:
            ui.icon("check", medal, theme.PARCHMENT, 26)
        else:
            ui.label(str(number), medal, theme.HEADING, theme.PARCHMENT, "centre")
        label = f"Go on from step {place.step}" if place else "Take it again" if done else "Begin"
        spot = kit.centred(kit.cut_right(room, ui.px(176), ui.px(8)), ui.px(176), ui.px(44))
        start = partial(self._start, lesson, place.trail if place else ())
        kit.button(ui, spot, label, start, id=f"lesson:{lesson.id}", kind="primary" if due else "ink")
        if place:
            spot = kit.centred(kit.cut_right(room, ui.px(44), ui.px(8)), ui.px(44), ui.px(44))
            again = partial(self._start, lesson, ())
            kit.button(ui, spot, "Start again", again, id=f"again:{lesson.id}", icon="again", kind="ink")
        style = theme.BODY.sized(15)
        room = kit.centred(room, room.width, ui.px(30) + ui.text_height(lesson.text, room.width, style))
        ui.label(lesson.name, kit.cut_top(room, ui.px(30)), theme.HEADING, theme.INK)
        ui.paragraph(lesson.text, room, style, theme.INK_MUTED)

    def _start(self, lesson: LessonTitle, trail: tuple[int, ...]) -> None:
        def make() -> Scene:
            from game.host.lessons.opening import new_lesson

            return self.app.play_scene(new_lesson(self._folder, lesson.id, learner(self.app), trail))

        self.app.push(OpeningScene(self.app, self._about, make, afresh=True))
