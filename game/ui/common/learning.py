"""What the settings remember of lessons: which are done, and where each of the others was left."""

from typing import NamedTuple

from game.ui.app import App
from game.ui.settings import Settings
from game.views.lessons import LessonStep


class Place(NamedTuple):
    step: int
    trail: tuple[int, ...]


def has_learnt(settings: Settings, game: str, lesson: str | None = None) -> bool:
    """That lesson is done, or else any of the game's."""
    if lesson is not None:
        return f"{game}/{lesson}" in settings.lessons_done
    return any(entry.startswith(f"{game}/") for entry in settings.lessons_done)


def place_in(settings: Settings, game: str, lesson: str) -> Place | None:
    for entry in settings.lesson_places:
        name, _, numbers = entry.rpartition("/")
        words = numbers.split()
        if name == f"{game}/{lesson}" and words and all(w.isascii() and w.isdigit() and len(w) < 9 for w in words):
            return Place(int(words[0]), tuple(map(int, words[1:])))
    return None


def remember(app: App, game: str, step: LessonStep) -> None:
    settings, name = app.settings, f"{game}/{step.lesson}"
    places = tuple(entry for entry in settings.lesson_places if entry.rpartition("/")[0] != name)
    if step.done:
        app.change_settings(
            lesson_places=places, lessons_done=tuple(dict.fromkeys([*settings.lessons_done, name])), last_game=game
        )
    else:
        own = [f"{name}/{' '.join(map(str, (step.number, *step.trail)))}"] if step.trail else []
        app.change_settings(lesson_places=(*places, *own))
