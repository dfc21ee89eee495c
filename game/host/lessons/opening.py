"""Makes the host for a lesson."""

from collections.abc import Sequence
from pathlib import Path

from game.engine.replaying.carrying import installed_content
from game.engine.scripts.walkthrough import Walkthrough
from game.files.content import Content
from game.files.problems import ScenarioError
from game.host.lessons.tutor import Tutor
from game.host.seating import bot_name, person_name
from game.rules.about import LessonTitle
from game.rules.library import content_of, find_lesson, lesson_titles, load_from


def new_lesson(game: Path, id: str | None = None, name: str = "", trail: Sequence[int] = ()) -> Tutor:
    """The first lesson, if no id is given. `name` is the learner's. Raises ScenarioError."""
    content, folder = content_of(game)
    return _begun(content, folder, find_lesson(content, folder, id).file, name, trail)


def _begun(content: Content, folder: str, file: str, name: str, trail: Sequence[int] = ()) -> Tutor:
    scenario = load_from(content, folder, lesson=file)
    first = Walkthrough(scenario)
    usual = [name or person_name(0) if seat == first.seat else bot_name(seat) for seat in range(first.match.players)]
    return Tutor(scenario, first.lesson.names or usual, trail)


def following(old: Tutor) -> LessonTitle | None:
    """The lesson that comes after this one, among those that are installed."""
    scenario = old.dealer.match.scenario
    try:
        titles = list(lesson_titles(*installed_content(scenario)))
    except ScenarioError:
        return None
    ids = [title.id for title in titles]
    later = titles[ids.index(old.step.lesson) + 1 :] if old.step and old.step.lesson in ids else []
    return later[0] if later else None


def another_lesson(old: Tutor, title: LessonTitle, name: str) -> Tutor:
    """Of the same game. Raises ScenarioError."""
    return _begun(*installed_content(old.dealer.match.scenario), title.file, name)
