"""What a host says of its game, and of how play stands."""

from dataclasses import dataclass

from game.files.content import Content
from game.rules.about import About
from game.tiled.board import Board


@dataclass(frozen=True)
class Game:
    """What the box holds. It is the same for every match and every viewer, and is drawn from files."""

    about: About
    board: Board
    content: Content
    has_guides: bool = False


@dataclass(frozen=True)
class Status:
    """Everyone may know all of it."""

    revision: int
    """Rises whenever the position, or who answers it, changes."""
    to_act: int | None
    over: bool
    asked: bool
    """A person must decide."""
    secret: bool
    """All of their question is for their eyes only."""
    delegated: bool
    """A bot is answering for a person."""
    chore: bool
    in_phase: bool
    """The decision is among a phase's actions, rather than a question along the way."""
    phase: str
    """The id of the innermost phase that is under way, if any."""
    bot_due: bool
    paused: bool
    has_habits: bool
    unaided: bool
    """The deciding seat gets no hints, since a rule went wrong in giving one."""
    fault: str
    """What went wrong in a rule, and has stopped play."""
    thinking_failed: bool
    """The fault came up as a bot was thinking."""
    lesson: bool = False
    """A lesson is under way, and its script plays the other seats."""
