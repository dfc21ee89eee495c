"""The program that a match runs. It holds nothing of what read or compiled it."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field

from game.files.content import Content
from game.files.fonts.own import font_names
from game.files.problems import Problem, ScenarioError, Where
from game.rules.about import About
from game.rules.program.functions import Functions
from game.rules.program.guides import GuideRules
from game.rules.program.outline import Outline, Trigger
from game.rules.program.presentation import Presentation
from game.rules.program.review import ReviewRules
from game.rules.program.script import Lesson
from game.rules.program.secrets import SecretRule, Secrets
from game.rules.program.world import Settings, World
from game.rules.runtime.decisions import Act, Need, Point
from game.rules.runtime.faults import fault, guarded
from game.rules.runtime.limits import STEPS
from game.rules.runtime.state import State
from game.rules.runtime.values import Rule
from game.tiled.board import Board


@dataclass(frozen=True, eq=False)
class Scenario:
    """A game, checked and compiled. Any number of matches share it."""

    about: About
    board: Board
    content: Content
    folder: str
    """Its folder's name in the content, such as `scenarios/chess`."""
    where: Where
    map: str
    """As the rules name it."""
    files: Mapping[str, bytes]
    """The rules and maps as they were when it was compiled."""
    pictures: tuple[str, ...]
    """Those that the rules name."""
    warnings: tuple[Problem, ...]
    world: World
    settings: Settings
    names: frozenset[str]
    """What its expressions may name, apart from variables and queries."""
    terms: Mapping[str, str]
    """Each with its label."""
    dice: Mapping[str, tuple[int, ...]]
    functions: Functions
    play: Rule
    has_rounds: bool
    points: Mapping[str, Point]
    phases: Mapping[str, Point]
    """The points that are no `choose` or `ask`."""
    shortcuts: Mapping[str, Act]
    outlines: Mapping[str, Outline]
    """For each compiled list of steps, by its Python name."""
    triggers: Mapping[str, list[Trigger]]
    """By the Python name of their procedure, in the order in which they are tried."""
    only_rolling: frozenset[str]
    """The Python names of the procedures that use chance, but neither look at the position nor change it."""
    conditions: Mapping[str, Rule]
    """Each file's `while`, by its text."""
    kind_conditions: Mapping[str, str]
    """That text, for each kind that is declared in such a file."""
    always: tuple[Need, ...]
    presentation: Presentation
    guides: Mapping[str, GuideRules]
    secrets: Secrets
    secret_rules: Mapping[str, SecretRule]
    score: Rule
    standing: Rule | None
    standing_recurses: bool
    """Whether it, or `side`, leads to a query that calls itself, and so may cost as much as a great many moves."""
    side: Rule | None
    foresight: int | None
    effort: int
    review: ReviewRules
    board_id: str | None = None
    """The value of the option `board` that it was compiled for; None if it offers no choice of boards."""
    load_on: "Callable[[str], Scenario] | None" = None
    """Compiles the same files for another board."""
    _on_boards: "dict[str, Scenario]" = field(default_factory=dict)
    lesson: Lesson | None = None
    """Set if these are the rules as one of the game's lessons has them."""

    def __repr__(self) -> str:
        return f"Scenario({self.id!r})"

    @property
    def id(self) -> str:
        return self.about.id

    @property
    def players(self) -> tuple[int, ...]:
        """The numbers of players that suit its board."""
        return self.about.players_on(self.board_id)

    def on_board(self, board: object) -> "Scenario":
        """The same game for a value of the option `board`, compiled when first wanted. Raises ScenarioError."""
        try:
            chosen = None if board is None else self.about.board_named(board)
        except ValueError as error:
            raise ScenarioError.at(self.where, str(error)) from None
        if chosen is None or chosen.id == self.board_id:
            return self
        if chosen.id not in self._on_boards:
            if self.load_on is None:
                raise ScenarioError.at(self.where, f'these rules were compiled for the board "{self.board_id}" alone')
            self._on_boards[chosen.id] = self.load_on(chosen.id)
        return self._on_boards[chosen.id]

    @property
    def lesson_file(self) -> str:
        return self.lesson.file if self.lesson else ""

    def folder_of(self, where: Where) -> str:
        """Of the scenario whose rules have that place: this one, or one that it extends."""
        file = "/" + where.file.replace("\\", "/")
        name = max((name for name in self.files if file.endswith(f"/{name}")), key=len, default="")
        inherited = name.startswith("scenarios/") and not name.startswith(f"{self.folder}/")
        base = "/".join(name.split("/")[:2])
        return base if inherited and f"{base}/scenario.yaml" in self.files else self.folder

    @property
    def all_pictures(self) -> list[str]:
        """Those of the rules, those that the map draws, and any that its properties may name."""
        around = [name for name in self.board.properties.values() if isinstance(name, str) and "/" in name]
        return list(dict.fromkeys([*self.board.drawing.pictures, *self.pictures, *around]))

    @property
    def media(self) -> list[str]:
        """The pictures, the sounds and then the fonts: the files that only the window reads."""
        return [*self.all_pictures, *self.about.sound_files, *font_names(self.content)]

    @property
    def ends_on_score(self) -> bool:
        """Whether the table may agree on a last round."""
        return self.has_rounds and bool(self.presentation.score)

    @property
    def has_secrets(self) -> bool:
        return self.presentation.hides or bool(self.secrets.held)

    def guard(self, state: State | None = None) -> AbstractContextManager[None]:
        """Goes around any call of compiled rules, and turns their faults into ScenarioError.

        A `state` is given a fresh budget of steps.
        """
        if state is not None:
            state.fuel = STEPS
        return guarded(self.functions.lines, self.where)

    def fault(self, error: Exception, fallback: Where | None = None) -> ScenarioError:
        """For one of `FAULTS`, caught where `guard` would cost too much or name the wrong place."""
        return fault(error, self.functions.lines, fallback or self.where)
