"""What a scenario says about itself, for menus and set-up."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.files.problems import Problem

OptionValue = bool | int | str


@dataclass(frozen=True)
class Condition:
    """A test of what has been chosen in set-up. An empty one always holds."""

    options: Mapping[str, tuple[OptionValue, ...]] = field(default_factory=dict)
    """The values that each of these options may have."""
    players: tuple[int, ...] = ()

    def holds(self, options: Mapping[str, OptionValue], players: int) -> bool:
        chosen = all(options.get(name) in values for name, values in self.options.items())
        return chosen and (not self.players or players in self.players)


@dataclass(frozen=True)
class OptionWarning:
    text: str
    condition: Condition


@dataclass(frozen=True)
class Option:
    """A house rule: yes or no, a number from `least` to `most`, or one of `choices`."""

    id: str
    label: str
    text: str
    default: OptionValue
    choices: Mapping[str, str] = field(default_factory=dict)
    """Each choice with its label."""
    least: int = 0
    most: int = 1000
    zero: str = ""
    """What 0 is called, such as "Off"."""
    today: bool = False
    """The window fills it in with today's date as month × 100 + day, and does not list it."""
    truth_labels: Mapping[bool, str] = field(default_factory=dict)
    """What false and true are called, if they have names."""
    shown_for: Condition = Condition()
    warnings: tuple[OptionWarning, ...] = ()


@dataclass(frozen=True)
class Preset:
    """A named set of options."""

    id: str
    label: str
    text: str
    options: Mapping[str, OptionValue]
    against_bots: bool = False
    """It suits "people against bots": people, in the first seats, are then on one side."""
    minutes: int | None = None


@dataclass(frozen=True)
class About:
    id: str
    name: str
    text: str
    author: str
    version: str
    players: tuple[int, ...]
    minutes: int
    picture: str | None
    options: tuple[Option, ...] = ()
    presets: tuple[Preset, ...] = ()
    ambience: str = ""
    secrets: bool = False
    """Some seats see what others may not, so set-up asks how the screen is shared."""


@dataclass(frozen=True)
class Found:
    """A scenario's folder. Either `about` or `problems` is filled in. Loading it may yet find more problems."""

    id: str
    folder: Path
    shipped: bool
    about: About | None
    problems: tuple[Problem, ...] = ()
