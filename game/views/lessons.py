"""The step that a lesson has reached, for whoever shows it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LessonStep:
    lesson: str
    """The lesson's id."""
    title: str
    number: int
    steps: int
    trail: tuple[int, ...]
    """What the learner has done so far. It takes the lesson up again from here."""
    text: str = ""
    moves: tuple[str, ...] = ()
    """The ids of those that the learner may make. With none, they read on."""
    wrong: str = ""
    """What to say of any other."""
    things: tuple[str, ...] = ()
    """The ids of the spaces, pieces or seats that it points at."""
    button: str = ""
    """Or the action whose button it points at."""
    panel: str = ""
    """Or a panel's id, or a part of the screen."""
    done: bool = False
    """There are no more steps."""
    fault: str = ""
    """Why the lesson cannot go on from here."""
